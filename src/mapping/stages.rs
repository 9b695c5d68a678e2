//! The stages of a Vulkan pipeline: their names in LLVM IR, and the instructions, memory and modes that each allows.

use super::Table;
use super::shader::STAGE;
use crate::llvm::Function;
use crate::spirv::ExecutionModel::{self, *};
use crate::spirv::images::takes_derivatives;
use crate::spirv::{Capability, ExecutionMode, Op, StorageClass};

/// The values of the attribute [`STAGE`]. They also end a triple.
pub const STAGES: Table<&str, ExecutionModel> = Table(&[
    ("compute", GLCompute),
    ("vertex", Vertex),
    ("hull", TessellationControl),
    ("domain", TessellationEvaluation),
    ("geometry", Geometry),
    ("pixel", Fragment),
    ("amplification", TaskEXT),
    ("mesh", MeshEXT),
    ("raygeneration", RayGenerationKHR),
    ("intersection", IntersectionKHR),
    ("anyhit", AnyHitKHR),
    ("closesthit", ClosestHitKHR),
    ("miss", MissKHR),
    ("callable", CallableKHR),
]);

pub type Stages = &'static [ExecutionModel];

/// The stages whose invocations wait for each other at a barrier.
pub const WITH_WORKGROUPS: Stages = &[GLCompute, TessellationControl, TaskEXT, MeshEXT];
/// The stages that are dispatched in workgroups of a size that they state.
pub const DISPATCHED: Stages = &[GLCompute, TaskEXT, MeshEXT];
pub const RAY_TRACING: Stages = &[RayGenerationKHR, IntersectionKHR, AnyHitKHR, ClosestHitKHR, MissKHR, CallableKHR];
const TRACING: Stages = &[RayGenerationKHR, ClosestHitKHR, MissKHR];
const CALLING: Stages = &[RayGenerationKHR, ClosestHitKHR, MissKHR, CallableKHR];

/// The capabilities that `-r` lists in `!spirv.Capability`, because the code need not show that a module relies on them.
/// The first two offer what other capabilities offer too, and the last allows flags that may be computed.
pub const STATED_CAPABILITIES: [Capability; 3] =
    [Capability::RayTracingNV, Capability::MeshShadingEXT, Capability::RayTraversalPrimitiveCullingKHR];

/// The stage of an entry point, if it is one that we translate.
pub fn stage_of(entry: Function) -> Option<ExecutionModel> {
    STAGES.spirv(std::str::from_utf8(entry.string_attribute(STAGE)?).ok()?)
}

/// The terminators that end an invocation. LLVM IR has a SPIR-V-friendly call, and then `unreachable`.
pub fn ends_invocation(op: Op) -> bool {
    matches!(op, Op::Kill | Op::TerminateInvocation)
        || matches!(op, Op::EmitMeshTasksEXT | Op::IgnoreIntersectionKHR | Op::TerminateRayKHR)
}

/// The stages that have an instruction, or `None` if all have it.
pub fn stages_with_op(op: Op) -> Option<Stages> {
    match op {
        Op::EmitVertex | Op::EndPrimitive | Op::EmitStreamVertex | Op::EndStreamPrimitive => Some(&[Geometry]),
        Op::DemoteToHelperInvocation | Op::IsHelperInvocationEXT => Some(&[Fragment]),
        Op::Kill | Op::TerminateInvocation => Some(&[Fragment]),
        Op::EmitMeshTasksEXT => Some(&[TaskEXT]),
        Op::SetMeshOutputsEXT => Some(&[MeshEXT]),
        Op::TraceRayKHR | Op::TraceNV => Some(TRACING),
        Op::ExecuteCallableKHR | Op::ExecuteCallableNV => Some(CALLING),
        Op::ReportIntersectionKHR => Some(&[IntersectionKHR]),
        Op::IgnoreIntersectionKHR | Op::IgnoreIntersectionNV => Some(&[AnyHitKHR]),
        Op::TerminateRayKHR | Op::TerminateRayNV => Some(&[AnyHitKHR]),
        _ => takes_derivatives(op).then_some(&[Fragment]),
    }
}

/// Memory that only some stages have.
#[derive(Clone, Copy)]
pub struct Memory {
    /// In words that follow "has no".
    pub name: &'static str,
    pub used_in: Stages,
    pub written_in: Stages,
    /// Whether an entry point has at most one such variable.
    pub is_single: bool,
}

pub const MEMORIES: Table<StorageClass, Memory> = {
    use StorageClass::*;
    const fn several(name: &'static str, stages: Stages) -> Memory {
        Memory { name, used_in: stages, written_in: stages, is_single: false }
    }
    const fn single(name: &'static str, used_in: Stages, written_in: Stages) -> Memory {
        Memory { name, used_in, written_in, is_single: true }
    }
    const TRACED: Stages = &[AnyHitKHR, ClosestHitKHR, MissKHR];
    Table(&[
        (Workgroup, several("workgroup memory", DISPATCHED)),
        (TaskPayloadWorkgroupEXT, single("task payload", &[TaskEXT, MeshEXT], &[TaskEXT])),
        (RayPayloadKHR, several("outgoing ray payload", TRACING)),
        (IncomingRayPayloadKHR, single("incoming ray payload", TRACED, TRACED)),
        (HitAttributeKHR, single("hit attribute", &[IntersectionKHR, AnyHitKHR, ClosestHitKHR], &[IntersectionKHR])),
        (CallableDataKHR, several("outgoing callable data", CALLING)),
        (IncomingCallableDataKHR, single("incoming callable data", &[CallableKHR], &[CallableKHR])),
        (ShaderRecordBufferKHR, single("shader record", RAY_TRACING, &[])),
    ])
};

/// Execution modes that exclude each other.
pub struct ModeChoice {
    pub modes: &'static [ExecutionMode],
    pub allowed_in: Stages,
    /// The stages that must have one of the modes.
    pub needed_in: Stages,
}

/// The modes that only some stages have. A pipeline may state a mode for tessellation in either of its two stages.
pub const MODE_CHOICES: &[ModeChoice] = {
    use ExecutionMode::*;
    const TESSELLATION: Stages = &[TessellationControl, TessellationEvaluation];
    const fn optional(modes: &'static [ExecutionMode], allowed_in: Stages) -> ModeChoice {
        ModeChoice { modes, allowed_in, needed_in: &[] }
    }
    const fn needed(modes: &'static [ExecutionMode], stages: Stages) -> ModeChoice {
        ModeChoice { modes, allowed_in: stages, needed_in: stages }
    }
    &[
        optional(&[LocalSize], &[GLCompute, TaskEXT, MeshEXT, Kernel]),
        optional(&[LocalSizeId], &[GLCompute, TaskEXT, MeshEXT, Kernel]),
        needed(&[OriginUpperLeft], &[Fragment]),
        optional(&[EarlyFragmentTests], &[Fragment]),
        optional(&[DepthReplacing], &[Fragment]),
        optional(&[DepthGreater, DepthLess, DepthUnchanged], &[Fragment]),
        needed(&[InputPoints, InputLines, InputLinesAdjacency, Triangles, InputTrianglesAdjacency], &[Geometry]),
        needed(&[OutputPoints, OutputLineStrip, OutputTriangleStrip], &[Geometry]),
        needed(&[OutputVertices], &[Geometry, MeshEXT]),
        needed(&[OutputPrimitivesEXT], &[MeshEXT]),
        needed(&[OutputPoints, OutputLinesEXT, OutputTrianglesEXT], &[MeshEXT]),
        optional(&[Invocations], &[Geometry]),
        optional(&[OutputVertices], TESSELLATION),
        optional(&[Triangles, Quads, Isolines], TESSELLATION),
        optional(&[SpacingEqual, SpacingFractionalEven, SpacingFractionalOdd], TESSELLATION),
        optional(&[VertexOrderCw, VertexOrderCcw], TESSELLATION),
        optional(&[PointMode], TESSELLATION),
    ]
};

/// The modes whose operand counts something, and must not be zero.
pub const COUNTING_MODES: [ExecutionMode; 3] =
    [ExecutionMode::OutputVertices, ExecutionMode::OutputPrimitivesEXT, ExecutionMode::Invocations];
