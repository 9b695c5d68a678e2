//! Images, samplers, events and the other types whose values are only handed on.
//!
//! LLVM spells one as `target("spirv.<Name>", operands...)`, which is `OpType<Name>` with the same operands. IR from
//! before target extension types has a plain pointer instead, and the type shows only in mangled names.

use super::Table;
use super::mangling::Scalar;
use crate::llvm::{Global, Type};
use crate::spirv::{AccessQualifier, Dim, Op, grammar};

pub const EVENT: &str = "spirv.Event";
pub const DEVICE_EVENT: &str = "spirv.DeviceEvent";
pub const QUEUE: &str = "spirv.Queue";
pub const RESERVE_ID: &str = "spirv.ReserveId";
pub const SAMPLER: &str = "spirv.Sampler";
pub const IMAGE: &str = "spirv.Image";
pub const PIPE_STORAGE: &str = "spirv.PipeStorage";
pub const MANGLED_SAMPLER: &str = "ocl_sampler";

/// Types with no operands, by their mangled names.
const MANGLED: Table<&str, &str> = Table(&[
    (MANGLED_SAMPLER, SAMPLER),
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

/// The target extension type that a pointer to a mangled name such as `__spirv_Pipe__0` stands for.
pub fn from_mangled_pointee<'c>(name: &str, any: Type<'c>) -> Option<Type<'c>> {
    let mut parts = name.strip_prefix("__spirv_")?.split('_').filter(|part| !part.is_empty()).peekable();
    let name = format!("spirv.{}", parts.next()?);
    let sampled = parts.next_if(|part| part.parse::<u32>().is_err()).map(|part| match Scalar::of_type_name(part) {
        Some(scalar) => scalar.to_llvm(any),
        None => any.void(),
    });
    let integers: Vec<u32> = parts.map(|part| part.parse().ok()).collect::<Option<_>>()?;
    // A name that leaves operands out does not say which type it is.
    let is_whole = grammar::inputs(type_op(name.as_bytes())?).is_empty() == integers.is_empty();
    is_whole.then(|| any.target(&name, sampled.as_slice(), &integers))
}

/// Whether a global stands for an `OpConstantPipeStorage`, whose three operands are its fields.
pub fn is_pipe_storage(global: Global) -> bool {
    global.value_type().name() == Some(b"spirv.ConstantPipeStorage")
}
