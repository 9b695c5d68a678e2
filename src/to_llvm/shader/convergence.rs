//! Convergence tokens, where LLVM's loops would say less than SPIR-V's.
//!
//! The code before a `break` is in the loop's construct, so only the invocations of one round run it together. To LLVM it
//! follows the loop, unless a token ties it to the round. A function has tokens on all its convergent calls or on none.

use rustc_hash::{FxHashMap, FxHashSet};

use super::super::Walker;
use crate::diagnostic::Result;
use crate::llvm::{AttributeSite, Block, Builder, Call, Function, Instruction, Opcode};
use crate::spirv::Op;

impl<'c> Walker<'_, 'c> {
    /// The header and the merge block of each loop of the body, if it is a shader's.
    pub(in super::super) fn loop_constructs(&self) -> Result<Vec<(Block<'c>, Block<'c>)>> {
        let merges = self.body.loops.iter().filter(|(hint, _)| hint.op() == Op::LoopMerge && self.target.is_shader());
        merges.map(|&(hint, header)| Ok((header, self.block(hint.word(0)?)?))).collect()
    }
}

/// `loops` has each loop's header with its merge block, outer loops first.
pub fn add_tokens<'c>(function: Function<'c>, loops: &[(Block<'c>, Block<'c>)]) {
    if loops.is_empty() || !function.blocks().any(|block| convergent_calls(block).next().is_some()) {
        return;
    }
    let (mut innermost, mut outer, mut is_needed) = (FxHashMap::default(), Vec::new(), false);
    for &(header, merge) in loops {
        let construct =
            reached(header, |block| block.terminator().successors().filter(|&next| next != merge).collect());
        let cycle = reached(header, |block| block.predecessors().filter(|source| construct.contains(source)).collect());
        is_needed |= construct.difference(&cycle).any(|&block| convergent_calls(block).next().is_some());
        outer.push(innermost.get(&header).copied());
        innermost.extend(construct.into_iter().map(|block| (block, header)));
    }
    if !is_needed {
        return;
    }
    let calls = Vec::from_iter(function.blocks().flat_map(convergent_calls));
    let token = |builder: Builder<'c>, name| builder.intrinsic_as(name, function.ty().token(), &[]);
    let mut tokens =
        FxHashMap::from_iter([(None, token(Builder::at_entry(function), "experimental.convergence.entry"))]);
    for (&(header, _), outer) in loops.iter().zip(outer) {
        let start = header.instructions().find(|found| found.opcode() != Opcode::Phi).unwrap_or(header.terminator());
        let own = token(Builder::before(start), "experimental.convergence.loop");
        let own = own.as_instruction().and_then(Instruction::as_call).expect("an intrinsic is called");
        tokens.insert(Some(header), own.with_convergence_token(tokens[&outer]).value());
    }
    for call in calls {
        call.with_convergence_token(tokens[&innermost.get(&call.block()).copied()]);
    }
}

fn convergent_calls(block: Block<'_>) -> impl Iterator<Item = Call<'_>> {
    let is_convergent = |callee: Function| callee.attribute_value(AttributeSite::Function, "convergent").is_some();
    block.instructions().filter_map(Instruction::as_call).filter(move |call| call.function().is_some_and(is_convergent))
}

fn reached<'c>(start: Block<'c>, next: impl Fn(Block<'c>) -> Vec<Block<'c>>) -> FxHashSet<Block<'c>> {
    let (mut seen, mut pending) = (FxHashSet::from_iter([start]), vec![start]);
    while let Some(block) = pending.pop() {
        pending.extend(next(block).into_iter().filter(|&block| seen.insert(block)));
    }
    seen
}
