//! Connects the shader passes to [`fpga::shader`](crate::fpga::shader), which removes the annotations that cannot land.

use super::holds_opaque;
use crate::diagnostic::Warning;
use crate::fpga::shader;
pub use crate::fpga::shader::{is_annotation, remove_all};
use crate::llvm::Function;

/// See [`shader::bypass`]. A variable that holds a pointer or a handle becomes SSA values, so it cannot be decorated.
pub fn bypass(function: Function, warnings: &mut Vec<Warning>) {
    shader::bypass(function, |ty| !holds_opaque(ty), warnings);
}
