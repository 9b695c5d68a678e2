//! Drops the personality of a function that handles no exceptions. rustc leaves a personality wherever it has inlined
//! the standard library, even with `panic=abort`, and SPIR-V could not declare that function.

use crate::diagnostic::Result;
use crate::legalize::{Context, Pass, Scope, State};
use crate::llvm::{Function, Opcode};

pub const PASS: Pass = Pass {
    name: "personalities",
    scope: Scope::Module { has_work: |context| context.module.functions().any(Function::has_personality), run },
};

fn run(context: &Context, _: &mut State) -> Result<()> {
    for function in context.module.definitions().filter(|function| function.has_personality()) {
        if function.instructions().all(|instruction| instruction.opcode() != Opcode::Other) {
            function.drop_personality();
        }
    }
    Ok(())
}
