//! Cooperative matrices, and the tensor layouts and views that address them.
//!
//! Each is `target("spirv.<Name>", operands...)`, with the operands of `OpType<Name>`. Only the driver knows its bits,
//! but unlike a handle it is a plain value, which a shader may keep in its own variables.

use super::opaque::MATRIX;
use crate::llvm::{Type, TypeKind};
use crate::spirv::Op::{self, *};

const TENSOR_TYPES: [&str; 2] = ["spirv.TensorLayoutNV", "spirv.TensorViewNV"];

fn is_named(ty: Type, name: &str) -> bool {
    ty.kind() == TypeKind::Target && ty.name() == Some(name.as_bytes())
}

pub fn is_matrix(ty: Type) -> bool {
    is_named(ty, MATRIX)
}

/// The type of a matrix's components, or `None` for any other type.
pub fn component(ty: Type<'_>) -> Option<Type<'_>> {
    is_matrix(ty).then(|| ty.target_parameters().0.first().copied()).flatten()
}

/// Whether a type is a matrix, a tensor layout or a tensor view.
pub fn is_cooperative(ty: Type) -> bool {
    is_matrix(ty) || TENSOR_TYPES.iter().any(|name| is_named(ty, name))
}

pub fn holds_cooperative(ty: Type) -> bool {
    is_cooperative(ty) || ty.is_aggregate() && ty.member_types().any(holds_cooperative)
}

pub fn declares_cooperative(op: Op) -> bool {
    matches!(op, TypeCooperativeMatrixKHR | TypeTensorLayoutNV | TypeTensorViewNV)
}

/// Whether an instruction loads or stores a matrix. Its first operand points to an element of an array.
pub fn moves_matrix(op: Op) -> bool {
    matches!(op, CooperativeMatrixLoadKHR | CooperativeMatrixStoreKHR) || moves_tensor(op)
}

/// Whether an instruction loads or stores a matrix through a tensor layout. Its pointer's pointee does not matter.
pub fn moves_tensor(op: Op) -> bool {
    matches!(op, CooperativeMatrixLoadTensorNV | CooperativeMatrixStoreTensorNV)
}

/// Whether an instruction may take a function, and call it for the components of a matrix.
pub fn calls_back(op: Op) -> bool {
    matches!(op, CooperativeMatrixLoadTensorNV | CooperativeMatrixPerElementOpNV | CooperativeMatrixReduceNV)
}
