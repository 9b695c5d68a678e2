//! Builds branches and loops for the rules that need them. Each function leaves the builder before the same instruction
//! as it found it, so calls can nest.

use rustc_hash::FxHashSet;

use super::{Site, number};
use crate::llvm::IntPredicate::*;
use crate::llvm::{Block, Builder, Function, Value};

/// Inserts an empty block at the builder's insertion point. Returns the new block's predecessor, and the new block.
fn open_block<'c>(builder: &Builder<'c>) -> (Block<'c>, Block<'c>) {
    (builder.anchor().split_block_before(), builder.anchor().split_block_before())
}

fn end_with_branch<'c>(block: Block<'c>, condition: Value<'c>, if_true: Block<'c>, if_false: Block<'c>) {
    let jump = block.terminator();
    Builder::before(jump).branch(condition, if_true, if_false);
    jump.erase();
}

/// `if condition { then() } else { otherwise }`.
pub fn if_then<'c, const N: usize>(
    builder: &Builder<'c>,
    condition: Value<'c>,
    otherwise: [Value<'c>; N],
    then: impl FnOnce() -> [Value<'c>; N],
) -> [Value<'c>; N] {
    if let Some(bit) = condition.as_u64() {
        return if bit == 0 { otherwise } else { then() };
    }
    let (anchor, (head, body)) = (builder.anchor(), open_block(builder));
    end_with_branch(head, condition, body, anchor.block());
    builder.move_before(body.terminator());
    let (values, last) = (then(), builder.anchor().block());
    builder.move_before(anchor);
    std::array::from_fn(|index| {
        let phi = builder.phi(values[index].ty());
        phi.add_incoming(otherwise[index], head);
        phi.add_incoming(values[index], last);
        phi.value()
    })
}

/// `if condition { last() }`, where `last` writes a terminator that never comes back. Even for a constant condition,
/// the code after the insertion point keeps its edge, so no phi or use has to change.
pub fn leave_if<'c>(builder: &Builder<'c>, condition: Value<'c>, last: impl FnOnce()) {
    let (anchor, (head, body)) = (builder.anchor(), open_block(builder));
    end_with_branch(head, condition, body, anchor.block());
    let jump = body.terminator();
    builder.move_before(jump);
    last();
    builder.move_before(anchor);
    jump.erase();
}

/// A loop that runs at least once. `step` takes the state, and returns the next state and whether to go on. Returns the
/// last state.
pub fn do_while<'c, const N: usize>(
    builder: &Builder<'c>,
    initial: [Value<'c>; N],
    step: impl FnOnce([Value<'c>; N]) -> ([Value<'c>; N], Value<'c>),
) -> [Value<'c>; N] {
    let (anchor, (head, body)) = (builder.anchor(), open_block(builder));
    builder.move_before(body.terminator());
    let phis = initial.map(|value| builder.phi(value.ty()));
    let (next, again) = step(phis.map(|phi| phi.value()));
    let latch = builder.anchor().block();
    for index in 0..N {
        phis[index].add_incoming(initial[index], head);
        phis[index].add_incoming(next[index], latch);
    }
    builder.move_before(anchor);
    end_with_branch(latch, again, phis[0].block(), anchor.block());
    next
}

/// `for index in 0..count { body(index) }`.
pub fn counted_loop<'c>(builder: &Builder<'c>, count: Value<'c>, body: impl FnOnce(Value<'c>)) {
    if_then(builder, builder.compare(LLVMIntNE, count, count.ty().zero()), [], || {
        do_while(builder, [count.ty().zero()], |[index]| {
            body(index);
            let next = builder.add(index, number(index, 1u8));
            ([next], builder.compare(LLVMIntNE, next, count))
        });
        []
    });
}

/// Expands a `select` that SPIR-V forbids into a branch and a phi.
pub fn select<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let [condition, if_true, if_false] = site.operands();
    if_then(site, condition, [if_false], || [if_true])[0]
}

/// Empties the blocks that cannot be reached, and says whether there were any. An unreachable instruction may use its
/// own result, which no rewrite should have to handle.
pub fn clear_unreachable_blocks(function: Function) -> bool {
    let mut pending = Vec::from_iter(function.blocks().next());
    let mut reached = FxHashSet::from_iter(pending.clone());
    while let Some(block) = pending.pop() {
        pending.extend(block.terminator().successors().filter(|&next| reached.insert(next)));
    }
    function.blocks().filter(|block| !reached.contains(block)).map(Block::clear).count() > 0
}
