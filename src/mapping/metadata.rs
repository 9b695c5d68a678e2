//! Metadata of kernels.

use super::Table;
use crate::llvm::{FloatKind, Type, TypeKind};
use crate::spirv::ExecutionMode;

/// Kernel metadata whose integers are the operands of an execution mode. Sizes that are left out are 1.
pub const EXECUTION_MODES: Table<&str, ExecutionMode> = Table(&[
    ("reqd_work_group_size", ExecutionMode::LocalSize),
    ("work_group_size_hint", ExecutionMode::LocalSizeHint),
    ("intel_reqd_sub_group_size", ExecutionMode::SubgroupSize),
]);

/// The operand of `VecTypeHint`: the lane count above the number of the scalar type.
pub fn vector_type_hint(ty: Type) -> Option<u32> {
    const SCALARS: [TypeKind; 7] = [
        TypeKind::Int(8),
        TypeKind::Int(16),
        TypeKind::Int(32),
        TypeKind::Int(64),
        TypeKind::Float(FloatKind::Half),
        TypeKind::Float(FloatKind::Float),
        TypeKind::Float(FloatKind::Double),
    ];
    let scalar = SCALARS.iter().position(|&kind| kind == ty.scalar().kind())?;
    Some(ty.lanes().unwrap_or(0) << 16 | scalar as u32)
}
