//! The `Input` and `Output` variables through which a stage meets its neighbours and the fixed functions.
//!
//! Vulkan matches these by their types, and LLVM's types say less than SPIR-V's. Metadata on the variable says the rest.

use super::Table;
use super::stages::{DISPATCHED, RAY_TRACING, Stages};
use crate::llvm::{Function, Global, Metadata, Node, Type, TypeKind};
use crate::spirv::ExecutionModel::*;
use crate::spirv::{BuiltIn, Decoration};

/// On a variable whose struct, within any arrays, is a `Block`: a list of `!{i32 member, i32 decoration, operands...}`.
pub const MEMBER_DECORATIONS: &str = "spirv.MemberDecorations";
/// On a variable: the parts of its type that are signed integers, or vectors of those. The parts are numbered from zero
/// in the order in which LLVM prints them, and a vector is one part.
pub const SIGNED_PARTS: &str = "spirv.SignedParts";
/// On a variable: the arrays of vectors in its type that are matrices, numbered as for [`SIGNED_PARTS`].
pub const MATRIX_PARTS: &str = "spirv.MatrixParts";
/// On an entry point: variables that it has even if it never uses them.
pub const INTERFACE: &str = "spirv.Interface";

/// The decorations that only a variable between stages has, or a member of its block.
pub const INTERFACE_DECORATIONS: &[Decoration] = {
    use Decoration::*;
    &[
        BuiltIn,
        Location,
        Component,
        Index,
        Flat,
        NoPerspective,
        Centroid,
        Sample,
        Patch,
        Invariant,
        Stream,
        PerPrimitiveEXT,
    ]
};

/// An entry of [`MEMBER_DECORATIONS`].
pub struct MemberDecoration {
    pub member: u32,
    /// `None` if the entry is not one of [`INTERFACE_DECORATIONS`].
    pub decoration: Option<Decoration>,
    pub operands: Vec<u32>,
}

/// The decorations of a variable's members, or `None` if the variable is no block.
pub fn member_decorations(variable: Global) -> Option<Vec<MemberDecoration>> {
    let entry = |node: Node| match node.words().as_deref() {
        Some(&[member, number, ref operands @ ..]) => {
            let decoration = Decoration::from_u32(number).filter(|it| INTERFACE_DECORATIONS.contains(it));
            MemberDecoration { member, decoration, operands: operands.to_vec() }
        }
        _ => MemberDecoration { member: 0, decoration: None, operands: Vec::new() },
    };
    Some(variable.attachment(MEMBER_DECORATIONS)?.children().map(entry).collect())
}

/// Whether a variable is a block such as `gl_PerVertex`.
pub fn is_block_of_builtins(variable: Global) -> bool {
    member_decorations(variable).is_some_and(|all| all.iter().any(|it| it.decoration == Some(Decoration::BuiltIn)))
}

pub fn stated_interface(entry: Function<'_>) -> impl Iterator<Item = Global<'_>> {
    let listed = entry.attachment(INTERFACE).into_iter().flat_map(Node::operands);
    listed.filter_map(Metadata::as_value).filter_map(|variable| variable.strip_casts().as_global())
}

/// Where a built-in variable exists, and its type.
#[derive(Clone, Copy)]
pub struct Variable {
    pub input_of: Stages,
    pub output_of: Stages,
    /// As LLVM prints it. `N` is any length.
    pub ty: &'static str,
}

impl Variable {
    pub fn has_type(self, ty: Type) -> bool {
        match ty.kind() {
            TypeKind::Array(element, 1..) if self.ty == format!("[N x {element}]") => true,
            _ => self.ty == ty.to_string(),
        }
    }
}

/// Whether a built-in belongs to a vertex, so that a stage which sees several vertices has an array of it.
pub fn is_per_vertex(builtin: BuiltIn) -> bool {
    matches!(builtin, BuiltIn::Position | BuiltIn::PointSize | BuiltIn::ClipDistance | BuiltIn::CullDistance)
}

/// Whether a built-in that a mesh shader writes must be `PerPrimitiveEXT`.
pub fn is_per_primitive(builtin: BuiltIn) -> bool {
    use BuiltIn::*;
    matches!(builtin, PrimitiveId | Layer | ViewportIndex | CullPrimitiveEXT | PrimitiveShadingRateKHR)
}

/// Whether a built-in is a matrix, and not only an array of vectors.
pub fn is_matrix(builtin: BuiltIn) -> bool {
    matches!(builtin, BuiltIn::ObjectToWorldKHR | BuiltIn::WorldToObjectKHR)
}

/// The stages in which a built-in input changes while the shader runs, and so must be volatile. An invocation may move
/// to another subgroup when it starts another shader, and a ray ends at the last hit that was accepted.
pub fn volatile_in(builtin: BuiltIn) -> Stages {
    use BuiltIn::*;
    match builtin {
        SubgroupSize
        | SubgroupLocalInvocationId
        | SubgroupEqMask
        | SubgroupGeMask
        | SubgroupGtMask
        | SubgroupLeMask
        | SubgroupLtMask => &[RayGenerationKHR, IntersectionKHR, ClosestHitKHR, MissKHR, CallableKHR],
        RayTmaxKHR => &[IntersectionKHR],
        _ => &[],
    }
}

#[rustfmt::skip]
const ALL: Stages = &[
    Vertex, TessellationControl, TessellationEvaluation, Geometry, Fragment, GLCompute, TaskEXT, MeshEXT,
    RayGenerationKHR, IntersectionKHR, AnyHitKHR, ClosestHitKHR, MissKHR, CallableKHR,
];
const GRAPHICS: Stages = &[Vertex, TessellationControl, TessellationEvaluation, Geometry, Fragment, MeshEXT];
const AFTER_VERTEX: Stages = &[TessellationControl, TessellationEvaluation, Geometry, Fragment];
const BEFORE_FRAGMENT: Stages = &[Vertex, TessellationControl, TessellationEvaluation, Geometry, MeshEXT];
const BETWEEN: Stages = &[TessellationControl, TessellationEvaluation, Geometry];
/// The stages that can be the last before the rasteriser.
const LAST: Stages = &[Vertex, TessellationEvaluation, Geometry, MeshEXT];
const WITH_PRIMITIVE: Stages =
    &[TessellationControl, TessellationEvaluation, Geometry, Fragment, IntersectionKHR, AnyHitKHR, ClosestHitKHR];
const WITH_RAY: Stages = &[IntersectionKHR, AnyHitKHR, ClosestHitKHR, MissKHR];
const WITH_OBJECT: Stages = &[IntersectionKHR, AnyHitKHR, ClosestHitKHR];
const WITH_HIT: Stages = &[AnyHitKHR, ClosestHitKHR];

const fn input(input_of: Stages, ty: &'static str) -> Variable {
    both(input_of, &[], ty)
}

const fn both(input_of: Stages, output_of: Stages, ty: &'static str) -> Variable {
    Variable { input_of, output_of, ty }
}

pub const BUILTINS: Table<BuiltIn, Variable> = Table(&[
    (BuiltIn::GlobalInvocationId, input(DISPATCHED, "<3 x i32>")),
    (BuiltIn::WorkgroupId, input(DISPATCHED, "<3 x i32>")),
    (BuiltIn::LocalInvocationId, input(DISPATCHED, "<3 x i32>")),
    (BuiltIn::NumWorkgroups, input(DISPATCHED, "<3 x i32>")),
    (BuiltIn::LocalInvocationIndex, input(DISPATCHED, "i32")),
    (BuiltIn::NumSubgroups, input(DISPATCHED, "i32")),
    (BuiltIn::SubgroupId, input(DISPATCHED, "i32")),
    (BuiltIn::SubgroupSize, input(ALL, "i32")),
    (BuiltIn::SubgroupLocalInvocationId, input(ALL, "i32")),
    (BuiltIn::SubgroupEqMask, input(ALL, "<4 x i32>")),
    (BuiltIn::SubgroupGeMask, input(ALL, "<4 x i32>")),
    (BuiltIn::SubgroupGtMask, input(ALL, "<4 x i32>")),
    (BuiltIn::SubgroupLeMask, input(ALL, "<4 x i32>")),
    (BuiltIn::SubgroupLtMask, input(ALL, "<4 x i32>")),
    (BuiltIn::DeviceIndex, input(ALL, "i32")),
    (BuiltIn::ViewIndex, input(GRAPHICS, "i32")),
    (BuiltIn::VertexIndex, input(&[Vertex], "i32")),
    (BuiltIn::InstanceIndex, input(&[Vertex], "i32")),
    (BuiltIn::BaseVertex, input(&[Vertex], "i32")),
    (BuiltIn::BaseInstance, input(&[Vertex], "i32")),
    (BuiltIn::DrawIndex, input(&[Vertex, TaskEXT, MeshEXT], "i32")),
    (BuiltIn::Position, both(BETWEEN, BEFORE_FRAGMENT, "<4 x float>")),
    (BuiltIn::PointSize, both(BETWEEN, BEFORE_FRAGMENT, "float")),
    (BuiltIn::ClipDistance, both(AFTER_VERTEX, BEFORE_FRAGMENT, "[N x float]")),
    (BuiltIn::CullDistance, both(AFTER_VERTEX, BEFORE_FRAGMENT, "[N x float]")),
    (BuiltIn::InvocationId, input(&[TessellationControl, Geometry], "i32")),
    (BuiltIn::PatchVertices, input(&[TessellationControl, TessellationEvaluation], "i32")),
    (BuiltIn::TessLevelOuter, both(&[TessellationEvaluation], &[TessellationControl], "[4 x float]")),
    (BuiltIn::TessLevelInner, both(&[TessellationEvaluation], &[TessellationControl], "[2 x float]")),
    (BuiltIn::TessCoord, input(&[TessellationEvaluation], "<3 x float>")),
    (BuiltIn::PrimitiveId, both(WITH_PRIMITIVE, &[Geometry, MeshEXT], "i32")),
    (BuiltIn::Layer, both(&[Fragment], LAST, "i32")),
    (BuiltIn::ViewportIndex, both(&[Fragment], LAST, "i32")),
    (BuiltIn::PrimitiveShadingRateKHR, both(&[], &[Vertex, Geometry, MeshEXT], "i32")),
    (BuiltIn::ShadingRateKHR, input(&[Fragment], "i32")),
    (BuiltIn::FragCoord, input(&[Fragment], "<4 x float>")),
    (BuiltIn::PointCoord, input(&[Fragment], "<2 x float>")),
    (BuiltIn::BaryCoordKHR, input(&[Fragment], "<3 x float>")),
    (BuiltIn::BaryCoordNoPerspKHR, input(&[Fragment], "<3 x float>")),
    (BuiltIn::FrontFacing, input(&[Fragment], "i1")),
    (BuiltIn::HelperInvocation, input(&[Fragment], "i1")),
    (BuiltIn::SampleId, input(&[Fragment], "i32")),
    (BuiltIn::SamplePosition, input(&[Fragment], "<2 x float>")),
    (BuiltIn::SampleMask, both(&[Fragment], &[Fragment], "[N x i32]")),
    (BuiltIn::FragDepth, both(&[], &[Fragment], "float")),
    (BuiltIn::PrimitivePointIndicesEXT, both(&[], &[MeshEXT], "i32")),
    (BuiltIn::PrimitiveLineIndicesEXT, both(&[], &[MeshEXT], "<2 x i32>")),
    (BuiltIn::PrimitiveTriangleIndicesEXT, both(&[], &[MeshEXT], "<3 x i32>")),
    (BuiltIn::CullPrimitiveEXT, both(&[], &[MeshEXT], "i1")),
    (BuiltIn::LaunchIdKHR, input(RAY_TRACING, "<3 x i32>")),
    (BuiltIn::LaunchSizeKHR, input(RAY_TRACING, "<3 x i32>")),
    (BuiltIn::WorldRayOriginKHR, input(WITH_RAY, "<3 x float>")),
    (BuiltIn::WorldRayDirectionKHR, input(WITH_RAY, "<3 x float>")),
    (BuiltIn::RayTminKHR, input(WITH_RAY, "float")),
    (BuiltIn::RayTmaxKHR, input(WITH_RAY, "float")),
    (BuiltIn::IncomingRayFlagsKHR, input(WITH_RAY, "i32")),
    (BuiltIn::CullMaskKHR, input(WITH_RAY, "i32")),
    (BuiltIn::ObjectRayOriginKHR, input(WITH_OBJECT, "<3 x float>")),
    (BuiltIn::ObjectRayDirectionKHR, input(WITH_OBJECT, "<3 x float>")),
    (BuiltIn::ObjectToWorldKHR, input(WITH_OBJECT, "[4 x <3 x float>]")),
    (BuiltIn::WorldToObjectKHR, input(WITH_OBJECT, "[4 x <3 x float>]")),
    (BuiltIn::InstanceId, input(WITH_OBJECT, "i32")),
    (BuiltIn::InstanceCustomIndexKHR, input(WITH_OBJECT, "i32")),
    (BuiltIn::RayGeometryIndexKHR, input(WITH_OBJECT, "i32")),
    (BuiltIn::HitKindKHR, input(WITH_HIT, "i32")),
    (BuiltIn::HitTNV, input(WITH_HIT, "float")),
    (BuiltIn::HitTriangleVertexPositionsKHR, input(WITH_HIT, "[3 x <3 x float>]")),
]);
