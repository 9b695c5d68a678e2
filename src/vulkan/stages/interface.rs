//! Checks the `Input` and `Output` variables of one entry point.

use std::collections::BTreeSet;

use super::locations::{Locations, Space};
use super::mesh::Outputs;
use super::wrong_stage;
use crate::diagnostic::cause::VulkanError;
use crate::llvm::{FloatKind, Global, Instruction, Module, Type, TypeKind};
use crate::mapping::address_space::OUTPUT;
use crate::mapping::decorations::{add_decoration, stated, stated_builtin};
use crate::mapping::interface::{BUILTINS, MemberDecoration, is_per_primitive, is_per_vertex, member_decorations};
use crate::mapping::stages::{DISPATCHED, RAY_TRACING};
use crate::spirv::ExecutionModel::{self, *};
use crate::spirv::{BuiltIn, Capability, Decoration, Version};

type Result<T = ()> = std::result::Result<T, VulkanError>;

pub struct Interface<'a, 'c> {
    module: Module<'c>,
    stage: ExecutionModel,
    version: Version,
    capabilities: &'a mut BTreeSet<Capability>,
    locations: Locations,
    /// The built-ins so far, each with whether it is an output.
    builtins: BTreeSet<(BuiltIn, bool)>,
    pub writes_depth: bool,
    /// What a mesh shader's modes say of its outputs.
    pub mesh: Outputs,
}

/// A variable, or a member of a block.
#[derive(Clone, Copy)]
struct Part<'a, 'c> {
    variable: Global<'c>,
    /// The member's index, and the decorations of all members.
    member: Option<(u32, &'a [MemberDecoration])>,
    ty: Type<'c>,
}

impl Part<'_, '_> {
    fn is_output(self) -> bool {
        self.variable.ty().address_space() == Some(OUTPUT)
    }

    /// The first operand of the part's own decoration, or zero for a decoration that has none.
    fn own(self, decoration: Decoration) -> Option<u32> {
        let operands = match self.member {
            Some((index, all)) => {
                all.iter().find(|it| it.member == index && it.decoration == Some(decoration))?.operands.clone()
            }
            None => stated(self.variable.value(), decoration)?,
        };
        Some(operands.first().copied().unwrap_or(0))
    }

    /// Whether the part or its variable has a decoration.
    fn has(self, decoration: Decoration) -> bool {
        self.own(decoration).or(Self { member: None, ..self }.own(decoration)).is_some()
    }

    fn builtin(self) -> Option<BuiltIn> {
        match self.member {
            Some(_) => BuiltIn::from_u32(self.own(Decoration::BuiltIn)?),
            None => stated_builtin(self.variable),
        }
    }
}

pub(super) fn malformed<T>(rule: &'static str) -> Result<T> {
    Err(VulkanError::MalformedInterface { rule })
}

impl<'a, 'c> Interface<'a, 'c> {
    pub fn new(
        module: Module<'c>,
        stage: ExecutionModel,
        version: Version,
        capabilities: &'a mut BTreeSet<Capability>,
    ) -> Self {
        let (locations, builtins) = Default::default();
        Self {
            module,
            stage,
            version,
            capabilities,
            locations,
            builtins,
            writes_depth: false,
            mesh: Outputs::default(),
        }
    }

    /// Adds a variable, with the instructions of the entry point that use it.
    pub fn add(&mut self, variable: Global<'c>, uses: &[Instruction<'c>]) -> Result {
        let (whole, members) =
            (Part { variable, member: None, ty: variable.value_type() }, member_decorations(variable));
        if [Decoration::NonReadable, Decoration::NonWritable, Decoration::Binding].into_iter().any(|it| whole.has(it)) {
            return malformed("have none of a resource's decorations");
        }
        let is_arrayed = self.is_arrayed(whole, members.as_deref().unwrap_or_default());
        let ty = match whole.ty.kind() {
            TypeKind::Array(element, _) if is_arrayed => element,
            _ if is_arrayed => return malformed("be an array with an element for each vertex, in this stage"),
            _ => whole.ty,
        };
        if self.stage == MeshEXT && whole.is_output() {
            let of_members = members.iter().flatten().filter(|it| it.decoration == Some(Decoration::BuiltIn));
            let of_members = of_members.filter_map(|it| BuiltIn::from_u32(*it.operands.first()?));
            of_members
                .chain(whole.builtin())
                .try_for_each(|it| self.mesh.check_builtin(it, whole.ty.member_count()))?;
        }
        match members {
            Some(members) => self.add_blocks(Part { ty, ..whole }, &members, uses, is_arrayed),
            None => self.add_part(Part { ty, ..whole }, &mut whole.own(Decoration::Location), !uses.is_empty()),
        }
    }

    /// Whether a variable has an element for each vertex of a primitive, or in a mesh shader for each vertex or
    /// primitive. That array takes no locations.
    fn is_arrayed(&self, variable: Part<'_, 'c>, members: &[MemberDecoration]) -> bool {
        let is_patch =
            variable.has(Decoration::Patch) || members.iter().any(|it| it.decoration == Some(Decoration::Patch));
        let sees_vertices = self.stage == TessellationControl
            || matches!(self.stage, TessellationEvaluation | Geometry) && !variable.is_output();
        sees_vertices && !is_patch && variable.builtin().is_none_or(is_per_vertex)
            || self.stage == MeshEXT && variable.is_output()
    }

    /// Adds a block, or an array of blocks, member by member.
    fn add_blocks(
        &mut self,
        whole: Part<'_, 'c>,
        members: &[MemberDecoration],
        uses: &[Instruction<'c>],
        is_arrayed: bool,
    ) -> Result {
        let (mut block, mut arrays, mut copies) = (whole.ty, usize::from(is_arrayed), 1u64);
        while let TypeKind::Array(element, count) = block.kind() {
            (block, arrays, copies) = (element, arrays + 1, copies.saturating_mul(count));
        }
        if !block.is_struct() || block.member_count() == 0 {
            return malformed("be a struct with members if it has !spirv.MemberDecorations");
        }
        // Each use of a block is an access chain: of the variable, an index for each array, and then the member.
        let accessed = BTreeSet::from_iter(uses.iter().filter_map(|chain| chain.operands().nth(1 + arrays)?.as_word()));
        let mut location = whole.own(Decoration::Location);
        for _ in 0..copies {
            for (index, ty) in (0..).zip(block.members()) {
                let member = Part { member: Some((index, members)), ty, variable: whole.variable };
                location = member.own(Decoration::Location).or(location);
                self.add_part(member, &mut location, accessed.contains(&index))?;
            }
        }
        Ok(())
    }

    /// `location` is where the part starts, and afterwards where the next one would.
    fn add_part(&mut self, part: Part<'_, 'c>, location: &mut Option<u32>, is_accessed: bool) -> Result {
        self.check_interpolation(part)?;
        if part.own(Decoration::Index).is_some_and(|index| index > 1 || self.stage != Fragment || !part.is_output()) {
            return malformed("have an Index only as a fragment's output, and then 0 or 1");
        }
        if part.has(Decoration::PerPrimitiveEXT) && self.stage != if part.is_output() { MeshEXT } else { Fragment } {
            return malformed("be PerPrimitiveEXT only as a mesh shader's output or a fragment's input");
        }
        let has_locations = !DISPATCHED.contains(&self.stage) && !RAY_TRACING.contains(&self.stage)
            || self.stage == MeshEXT && part.is_output();
        match (part.builtin(), location) {
            (Some(builtin), None) => self.add_builtin(part, builtin, is_accessed),
            (None, _) if !has_locations => {
                let class = if part.is_output() { "Output" } else { "Input" };
                Err(wrong_stage(format!("{class} variables of its own"), self.stage))
            }
            (None, Some(location)) => {
                if holds(part.ty, &|ty| self.module.bits_in(ty) == 16) {
                    self.capabilities.insert(Capability::StorageInputOutput16);
                }
                let (is_patch, index) = (part.has(Decoration::Patch), part.own(Decoration::Index).unwrap_or(0));
                let space = Space { is_output: part.is_output(), is_patch, index };
                self.locations.take(self.module, space, part.ty, location, part.own(Decoration::Component).unwrap_or(0))
            }
            _ => malformed("have either a Location or a BuiltIn in its !spirv.Decorations"),
        }
    }

    fn add_builtin(&mut self, part: Part<'_, 'c>, builtin: BuiltIn, is_accessed: bool) -> Result {
        let (is_output, stage) = (part.is_output(), self.stage);
        let row =
            BUILTINS.spirv(builtin).filter(|row| if is_output { row.output_of } else { row.input_of }.contains(&stage));
        let direction = if is_output { "output" } else { "input" };
        let row = row.ok_or_else(|| wrong_stage(format!("built-in {direction} {builtin:?}"), stage))?;
        if !row.has_type(part.ty) {
            return Err(VulkanError::BuiltinType { name: format!("{builtin:?}"), ty: row.ty.to_owned() });
        } else if !self.builtins.insert((builtin, is_output)) {
            return malformed("be the only one for its built-in");
        }
        if matches!(builtin, BuiltIn::TessLevelOuter | BuiltIn::TessLevelInner) && !part.has(Decoration::Patch) {
            add_decoration(self.module, part.variable, &[Decoration::Patch as u32]);
        }
        if stage == MeshEXT && is_per_primitive(builtin) && !part.has(Decoration::PerPrimitiveEXT) {
            if part.member.is_some() {
                return malformed("have PerPrimitiveEXT on each member that is a built-in of a primitive");
            }
            add_decoration(self.module, part.variable, &[Decoration::PerPrimitiveEXT as u32]);
        }
        self.writes_depth |= builtin == BuiltIn::FragDepth;
        // glslang puts all four built-ins of a vertex into its block, and a device needs only those that are accessed.
        let capability = match (builtin, stage) {
            (BuiltIn::ClipDistance, _) => Capability::ClipDistance,
            (BuiltIn::CullDistance, _) => Capability::CullDistance,
            (BuiltIn::PointSize, Geometry) => Capability::GeometryPointSize,
            (BuiltIn::PointSize, TessellationControl | TessellationEvaluation) => Capability::TessellationPointSize,
            (BuiltIn::Layer | BuiltIn::ViewportIndex, Vertex | TessellationEvaluation) => match builtin {
                _ if self.version < Version::V1_5 => Capability::ShaderViewportIndexLayerEXT,
                BuiltIn::Layer => Capability::ShaderLayer,
                _ => Capability::ShaderViewportIndex,
            },
            _ => return Ok(()),
        };
        self.capabilities.extend(is_accessed.then_some(capability));
        Ok(())
    }

    /// Nothing is interpolated on the way into a pipeline or out of it. Between stages, integers and doubles cannot be,
    /// so they become `Flat`, as in HLSL.
    fn check_interpolation(&self, part: Part<'_, 'c>) -> Result {
        use Decoration::{Centroid, Flat, NoPerspective, Sample};
        let is_at_end = self.stage == if part.is_output() { Fragment } else { Vertex };
        let is_discrete = |ty: Type| ty.int_width() > Some(1) || ty.float_kind() == Some(FloatKind::Double);
        if is_at_end && [Flat, NoPerspective, Centroid, Sample].into_iter().any(|decoration| part.has(decoration)) {
            return malformed("not say how it is interpolated, as a vertex's input or a fragment's output");
        } else if self.stage != Fragment || part.is_output() || part.has(Flat) || !holds(part.ty, &is_discrete) {
            return Ok(());
        } else if part.member.is_some() {
            return malformed("have Flat on each member that is an integer or a double, as a fragment's input");
        }
        add_decoration(self.module, part.variable, &[Flat as u32]);
        Ok(())
    }
}

/// Whether any scalar in a type passes a test.
fn holds<'c>(ty: Type<'c>, test: &dyn Fn(Type<'c>) -> bool) -> bool {
    if ty.is_aggregate() { ty.member_types().any(|member| holds(member, test)) } else { test(ty.scalar()) }
}
