//! The fields of structs that hold a pipe's storage.
//!
//! OpenCL C++ keeps that storage in a global of the type `%spirv.ConstantPipeStorage`, and the global's address in a
//! struct. In SPIR-V the field is no pointer, but the storage itself.

use rustc_hash::FxHashSet;

use crate::llvm::{Module, Type};
use crate::mapping::opaque::is_pipe_storage;

/// Each struct that holds a pipe's storage, with the index of that field.
pub fn pipe_storage_fields(module: Module<'_>) -> FxHashSet<(Type<'_>, u64)> {
    let structs = module.globals().filter_map(|global| global.initializer()).filter(|value| value.ty().is_struct());
    let fields =
        structs.flat_map(|value| (0..).zip(value.members()).map(move |(index, field)| (value.ty(), index, field)));
    fields
        .filter(|(_, _, field)| field.as_global().is_some_and(is_pipe_storage))
        .map(|(ty, index, _)| (ty, index))
        .collect()
}
