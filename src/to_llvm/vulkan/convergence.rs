//! Convergence tokens, for loops where LLVM's control flow says less about convergence than SPIR-V's.
//!
//! In SPIR-V the code before a `break` is inside the loop construct, so only the invocations of one iteration run it
//! together. In LLVM that code is outside the loop, unless a token ties it to the iteration. A function must have
//! tokens on all its convergent calls or on none, and inlining must not mix the two kinds. So if one function needs
//! tokens, every function of the module gets them.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::diagnostic::Result;
use crate::llvm::{Attribute, AttributeSite, Block, Builder, Call, Function, Instruction, Opcode, Value};
use crate::spirv::Op;
use crate::to_llvm::Walker;

impl<'c> Walker<'_, 'c> {
    /// The header and the merge block of each loop in the current body. Empty unless control flow is structured.
    pub fn loop_constructs(&self) -> Result<Vec<(Block<'c>, Block<'c>)>> {
        let merges = self
            .body
            .loops
            .iter()
            .filter(|(hint, _)| hint.op() == Op::LoopMerge && self.target.needs_structured_control_flow());
        merges.map(|&(hint, header)| Ok((header, self.block(hint.word(0)?)?))).collect()
    }
}

/// A function with each loop's header and merge block, outer loops first.
pub type Loops<'c> = (Function<'c>, Vec<(Block<'c>, Block<'c>)>);

/// How the loop constructs of a function nest. A loop is known by its header.
struct Nesting<'c> {
    /// The innermost loop of each block.
    innermost: FxHashMap<Block<'c>, Block<'c>>,
    /// The loop that encloses each loop, in the order of [`Loops`].
    outer: Vec<Option<Block<'c>>>,
    /// Whether a convergent call is in a loop's construct, but not in its cycle.
    needs_tokens: bool,
}

/// Adds tokens to all functions with convergent calls, if any function needs them.
pub fn add_convergence_tokens(functions: &[Loops]) {
    let has_calls = |(function, _): &&Loops| function.blocks().any(|block| convergent_calls(block).next().is_some());
    let nestings = Vec::from_iter(functions.iter().filter(has_calls).map(|loops| (loops, nesting(&loops.1))));
    if nestings.iter().any(|(_, nesting)| nesting.needs_tokens) {
        nestings.into_iter().for_each(|(loops, nesting)| add_to_function(loops, nesting));
    }
}

fn nesting<'c>(loops: &[(Block<'c>, Block<'c>)]) -> Nesting<'c> {
    let (mut innermost, mut outer, mut needs_tokens) = (FxHashMap::default(), Vec::new(), false);
    for &(header, merge) in loops {
        let construct =
            reached(header, |block| block.terminator().successors().filter(|&next| next != merge).collect());
        let cycle = reached(header, |block| block.predecessors().filter(|source| construct.contains(source)).collect());
        needs_tokens |= construct.difference(&cycle).any(|&block| convergent_calls(block).next().is_some());
        outer.push(innermost.get(&header).copied());
        innermost.extend(construct.into_iter().map(|block| (block, header)));
    }
    Nesting { innermost, outer, needs_tokens }
}

fn add_to_function<'c>(&(function, ref loops): &Loops<'c>, Nesting { innermost, outer, .. }: Nesting<'c>) {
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
    [None].into_iter().chain(loops.iter().map(|&(header, _)| Some(header))).for_each(|key| pin(tokens[&key]));
}

/// Uses a token in its own block. If that block precedes a loop which does not use the token, LLVM 22's `indvars`
/// otherwise sinks the token past the loop, where the verifier rejects it.
fn pin(token: Value) {
    let next = token.as_instruction().and_then(Instruction::next).expect("a call ends no block");
    let user = Builder::before(next).intrinsic_as("sideeffect", token.ty().void(), &[]);
    user.put_attribute(AttributeSite::Function, Attribute::Number("convergent", 0));
    user.as_instruction().and_then(Instruction::as_call).expect("an intrinsic is called").with_convergence_token(token);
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
