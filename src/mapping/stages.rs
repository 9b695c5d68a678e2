//! The stages of a Vulkan pipeline: their names in LLVM IR, and the instructions and execution modes that each allows.

use super::Table;
use super::shader::STAGE;
use crate::llvm::Function;
use crate::spirv::ExecutionModel::{self, *};
use crate::spirv::images::takes_derivatives;
use crate::spirv::{ExecutionMode, Op};

/// The values of the attribute [`STAGE`]. They also end a triple.
pub const STAGES: Table<&str, ExecutionModel> = Table(&[
    ("compute", GLCompute),
    ("vertex", Vertex),
    ("hull", TessellationControl),
    ("domain", TessellationEvaluation),
    ("geometry", Geometry),
    ("pixel", Fragment),
]);

pub type Stages = &'static [ExecutionModel];

/// The stages whose invocations wait for each other at a barrier.
pub const WITH_WORKGROUPS: Stages = &[GLCompute, TessellationControl];

/// The stage of an entry point, if it is one that we translate.
pub fn stage_of(entry: Function) -> Option<ExecutionModel> {
    STAGES.spirv(std::str::from_utf8(entry.string_attribute(STAGE)?).ok()?)
}

/// The terminators that end an invocation. LLVM IR has a SPIR-V-friendly call, and then `unreachable`.
pub fn ends_invocation(op: Op) -> bool {
    matches!(op, Op::Kill | Op::TerminateInvocation)
}

/// The stages that have an instruction, or `None` if all have it.
pub fn stages_with_op(op: Op) -> Option<Stages> {
    match op {
        Op::EmitVertex | Op::EndPrimitive | Op::EmitStreamVertex | Op::EndStreamPrimitive => Some(&[Geometry]),
        Op::DemoteToHelperInvocation | Op::IsHelperInvocationEXT => Some(&[Fragment]),
        _ => (ends_invocation(op) || takes_derivatives(op)).then_some(&[Fragment]),
    }
}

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
        optional(&[LocalSize], &[GLCompute, Kernel]),
        optional(&[LocalSizeId], &[GLCompute, Kernel]),
        needed(&[OriginUpperLeft], &[Fragment]),
        optional(&[EarlyFragmentTests], &[Fragment]),
        optional(&[DepthReplacing], &[Fragment]),
        optional(&[DepthGreater, DepthLess, DepthUnchanged], &[Fragment]),
        needed(&[InputPoints, InputLines, InputLinesAdjacency, Triangles, InputTrianglesAdjacency], &[Geometry]),
        needed(&[OutputPoints, OutputLineStrip, OutputTriangleStrip], &[Geometry]),
        needed(&[OutputVertices], &[Geometry]),
        optional(&[Invocations], &[Geometry]),
        optional(&[OutputVertices], TESSELLATION),
        optional(&[Triangles, Quads, Isolines], TESSELLATION),
        optional(&[SpacingEqual, SpacingFractionalEven, SpacingFractionalOdd], TESSELLATION),
        optional(&[VertexOrderCw, VertexOrderCcw], TESSELLATION),
        optional(&[PointMode], TESSELLATION),
    ]
};
