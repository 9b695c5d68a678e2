//! Drops the personality of a function that handles no exceptions. rustc leaves one wherever it has inlined the
//! standard library, even with `panic=abort`, and SPIR-V could not declare it.

use super::Context;
use crate::diagnostic::Result;
use crate::llvm::Opcode;

pub(super) fn run(context: &mut Context) -> Result<()> {
    for function in context.module.definitions().filter(|function| function.has_personality()) {
        if function.instructions().all(|instruction| instruction.opcode() != Opcode::Other) {
            function.drop_personality();
        }
    }
    Ok(())
}
