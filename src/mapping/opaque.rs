//! Images, samplers, events and the other types whose values are only handed on.
//!
//! LLVM spells one as `target("spirv.<Name>", operands...)`, which is `OpType<Name>` with the same operands. IR from
//! before target extension types has a plain pointer instead, and the type shows only in mangled names.

use super::Table;
use crate::llvm::Type;
use crate::spirv::{AccessQualifier, Dim, Op, grammar};

pub const EVENT: &str = "spirv.Event";
pub const DEVICE_EVENT: &str = "spirv.DeviceEvent";
pub const QUEUE: &str = "spirv.Queue";
pub const RESERVE_ID: &str = "spirv.ReserveId";
pub const SAMPLER: &str = "spirv.Sampler";
pub const IMAGE: &str = "spirv.Image";

/// Types with no operands, by their mangled names.
const MANGLED: Table<&str, &str> = Table(&[
    ("ocl_sampler", SAMPLER),
    ("ocl_event", EVENT),
    ("ocl_clkevent", DEVICE_EVENT),
    ("ocl_queue", QUEUE),
    ("ocl_reserveid", RESERVE_ID),
]);

const IMAGE_DIMENSIONS: Table<&str, Dim> =
    Table(&[("1d_buffer", Dim::DimBuffer), ("1d", Dim::Dim1D), ("2d", Dim::Dim2D), ("3d", Dim::Dim3D)]);

const IMAGE_ACCESS: Table<&str, AccessQualifier> = Table(&[
    ("_ro", AccessQualifier::ReadOnly),
    ("_wo", AccessQualifier::WriteOnly),
    ("_rw", AccessQualifier::ReadWrite),
]);

/// The opcode that declares the target extension type `name`.
pub fn type_op(name: &[u8]) -> Option<Op> {
    let name = std::str::from_utf8(name).ok()?.strip_prefix("spirv.")?;
    grammar::op_named(&format!("Type{name}"))
}

/// The target extension type that a mangled name such as `ocl_image2d_ro` stands for. `any` lends its context.
pub fn from_mangled<'c>(name: &str, any: Type<'c>) -> Option<Type<'c>> {
    let Some(image) = name.strip_prefix("ocl_image") else {
        return Some(any.target(MANGLED.spirv(name)?, &[], &[]));
    };
    let dim = IMAGE_DIMENSIONS.rows().find(|row| image.starts_with(row.0))?.1;
    let access = IMAGE_ACCESS.rows().find(|row| image.ends_with(row.0)).map_or(AccessQualifier::ReadOnly, |row| row.1);
    let has = |part: &str| u32::from(image.contains(part));
    Some(any.target(IMAGE, &[any.void()], &[dim as u32, has("depth"), has("array"), has("msaa"), 0, 0, access as u32]))
}
