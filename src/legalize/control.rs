//! Control flow for rewrites that turn one instruction into a loop.

use crate::llvm::{Block, Builder, Instruction, IntPredicate::*, Value};

/// Cuts the flow before `instruction`, and leaves the builder at the end of the first half. That half has no
/// terminator yet; the second, which starts with `instruction`, is returned.
fn cut<'c>(builder: &Builder<'c>, instruction: Instruction<'c>) -> Block<'c> {
    let head = instruction.split_block_before();
    head.terminator().erase();
    builder.move_to_end(head);
    instruction.block()
}

/// Inserts `for index in 0..count { body(index) }` before `instruction`.
pub fn repeat<'c>(builder: &Builder<'c>, instruction: Instruction<'c>, count: Value<'c>, body: impl FnOnce(Value<'c>)) {
    let exit = cut(builder, instruction);
    let (head, looped, zero) = (builder.block(), builder.function().append_block(), count.ty().zero());
    builder.branch(builder.compare(LLVMIntNE, count, zero), looped, exit);

    builder.move_to_end(looped);
    let index = builder.phi(count.ty());
    body(index.value());
    let next = builder.add(index.value(), count.ty().constant(1));
    index.add_incoming(zero, head);
    index.add_incoming(next, builder.block());
    builder.branch(builder.compare(LLVMIntNE, next, count), looped, exit);
    builder.move_before(instruction);
}
