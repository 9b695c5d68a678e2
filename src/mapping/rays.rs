//! Ray tracing and ray queries. Each instruction is a SPIR-V-friendly call, and each opaque type a target extension
//! type.

use crate::llvm::{Type, TypeKind};
use crate::spirv::{Op, grammar};

/// A handle, which comes from a binding as an image's does, or from an address.
pub const ACCELERATION_STRUCTURE: &str = "spirv.AccelerationStructureKHR";
/// What a variable holds. There are no values of this type, so instructions take the variable's address.
pub const RAY_QUERY: &str = "spirv.RayQueryKHR";

fn is_named(ty: Type, name: &str) -> bool {
    ty.kind() == TypeKind::Target && ty.name() == Some(name.as_bytes())
}

pub fn is_acceleration_structure(ty: Type) -> bool {
    is_named(ty, ACCELERATION_STRUCTURE)
}

pub fn is_ray_query(ty: Type) -> bool {
    is_named(ty, RAY_QUERY)
}

pub fn holds_ray_query(ty: Type) -> bool {
    is_ray_query(ty) || ty.is_aggregate() && ty.member_types().any(holds_ray_query)
}

/// Whether an instruction's first operand points to a ray query.
pub fn takes_ray_query(op: Op) -> bool {
    grammar::class(op).opname.starts_with("RayQuery")
}

/// Whether an instruction starts other shaders, and its last operand may be the whole variable of their payload.
pub fn takes_payload(op: Op) -> bool {
    matches!(op, Op::TraceRayKHR | Op::ExecuteCallableKHR | Op::EmitMeshTasksEXT)
}

/// Whether an instruction of SPV_NV_ray_tracing names its payload by a constant, which is that variable's `Location`.
pub fn names_payload(op: Op) -> bool {
    matches!(op, Op::TraceNV | Op::ExecuteCallableNV)
}

/// Whether an instruction gives a matrix, which in LLVM IR is the array of its columns.
pub fn gives_matrix(op: Op) -> bool {
    matches!(op, Op::RayQueryGetIntersectionObjectToWorldKHR | Op::RayQueryGetIntersectionWorldToObjectKHR)
}
