//! Promotes local variables to SSA values, if the options ask for that.

use crate::diagnostic::Result;
use crate::legalize::{Context, Pass, Scope, State};
use crate::llvm::{Block, Function, Opcode};

pub const PASS: Pass = Pass { name: "mem2reg", scope: Scope::Body(run) };

fn run<'c>(context: &Context<'_, 'c>, _: &mut State<'c>, function: Function<'c>) -> Result<()> {
    if context.options.promote_variables {
        let entry = function.blocks().take(1).flat_map(Block::instructions);
        function.promote_allocas(&Vec::from_iter(entry.filter(|instruction| instruction.opcode() == Opcode::Alloca)));
    }
    Ok(())
}
