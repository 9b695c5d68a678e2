//! Which functions are entry points.

use super::shader::STAGE;
use crate::llvm::{Function, Module};
use crate::target::Target;

/// HLSL marks an entry point with an attribute, and OpenCL C with its calling convention.
pub fn is_entry_point(function: Function, target: Target) -> bool {
    if target.uses_hlsl_conventions() { function.string_attribute(STAGE).is_some() } else { function.is_kernel() }
}

/// Whether a module has no entry point, and so is only of use to a linker.
pub fn is_library(module: Module, target: Target) -> bool {
    !module.definitions().any(|function| is_entry_point(function, target))
}
