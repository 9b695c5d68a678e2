//! Khronos' llvm-spirv, as it comes with PoCL.

use std::process::Command;

use crate::installation::{skip, tools};
use crate::process::with_time_limit;

/// A command for llvm-spirv 19. Gives `None`, after a skip note, when it is not installed.
pub fn incumbent() -> Option<Command> {
    let program = tools().join("pocl/bin/llvm-spirv-19");
    if !program.is_file() {
        skip("comparing with llvm-spirv", "it is not installed; scripts/test installs it where there is micromamba");
        return None;
    }
    Some(with_time_limit(program))
}
