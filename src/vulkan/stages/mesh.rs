//! Checks a mesh shader's outputs against its execution modes. The walker reports a mode that is missing.

use super::interface::malformed;
use crate::diagnostic::cause::VulkanError;
use crate::llvm::{Function, Instruction, Metadata, Module};
use crate::mapping::interface::is_per_vertex;
use crate::mapping::metadata::STATED_MODES;
use crate::spirv::BuiltIn::{self, *};
use crate::spirv::ExecutionMode::{self, *};

/// Each kind of primitive, with the built-in that lists its vertices.
const INDICES: [(ExecutionMode, BuiltIn); 3] = [
    (OutputPoints, PrimitivePointIndicesEXT),
    (OutputLinesEXT, PrimitiveLineIndicesEXT),
    (OutputTrianglesEXT, PrimitiveTriangleIndicesEXT),
];

#[derive(Clone, Copy, Default)]
pub struct Outputs {
    vertices: Option<u32>,
    primitives: Option<u32>,
    indices: Option<BuiltIn>,
}

impl Outputs {
    pub fn of(entry: Function) -> Self {
        let stated = |mode: ExecutionMode| {
            Module::of(entry).named_metadata(STATED_MODES).into_iter().find_map(|node| match node.operands()[..] {
                [Metadata::Value(owner), number, ref operands @ ..]
                    if owner.strip_casts() == entry.value() && number.as_word() == Some(mode as u32) =>
                {
                    Some(operands.first().and_then(|count| count.as_word()))
                }
                _ => None,
            })
        };
        Self {
            vertices: stated(OutputVertices).flatten(),
            primitives: stated(OutputPrimitivesEXT).flatten(),
            indices: INDICES.into_iter().find(|row| stated(row.0).is_some()).map(|row| row.1),
        }
    }

    /// Checks a built-in output, whose array has `length` elements.
    pub fn check_builtin(self, builtin: BuiltIn, length: u64) -> Result<(), VulkanError> {
        let count = if is_per_vertex(builtin) { self.vertices } else { self.primitives };
        if INDICES.iter().any(|row| row.1 == builtin) && self.indices.is_some_and(|own| own != builtin) {
            malformed("hold the indices for the kind of primitive that the execution mode names")
        } else if count.is_some_and(|count| count != 0 && u64::from(count) != length) {
            malformed("have as many elements as OutputVertices or OutputPrimitivesEXT says")
        } else {
            Ok(())
        }
    }

    /// Checks the constant arguments of a call that stands for `OpSetMeshOutputsEXT`.
    pub fn check_counts(self, call: Instruction) -> Result<(), VulkanError> {
        let limits = [(OutputVertices, self.vertices), (OutputPrimitivesEXT, self.primitives)];
        for (count, (mode, limit)) in call.operands().zip(limits) {
            if let Some((count, limit)) = count.as_word().zip(limit).filter(|(count, limit)| count > limit) {
                return Err(VulkanError::TooManyMeshOutputs { count, mode, limit });
            }
        }
        Ok(())
    }
}
