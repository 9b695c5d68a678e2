//! Keeps what convergence tokens say of loops until the control flow is structured.
//!
//! A call that carries a loop's token is made together by the invocations that are in the same iteration, even where
//! the call is on a path out of the loop. The call must then be written inside the loop's construct, as the code before
//! a `break` is in HLSL. Tokens survive neither inlining nor the rules, so plain marker calls take their place:
//!
//! ```text
//! %t = call token @llvm.experimental.convergence.loop()    =>    %t = call i32 @__spirv_Round()
//! call void @sum() [ "convergencectrl"(token %t) ]               call void @__spirv_InRound(i32 %t)
//!                                                                call void @sum()
//! ```

use crate::llvm::{Block, Builder, Call, Function, Instruction, Module, Value};

const ROUND: &str = "__spirv_Round";
const IN_ROUND: &str = "__spirv_InRound";

pub fn mark_iterations(function: Function) {
    let (module, calls) = (Module::of(function), function.instructions().filter_map(Instruction::as_call));
    let is_token = |call: &Call| call.intrinsic_name() == Some("experimental.convergence.loop") && call.is_used();
    for token in Vec::from_iter(calls.filter(is_token)) {
        let word = module.int(32);
        let round = Builder::before(*token).call(module.declare(ROUND, word.function(&[])), &[]);
        for user in token.users().filter_map(Value::as_instruction) {
            Builder::before(user).call(module.declare(IN_ROUND, word.void().function(&[word])), &[round]);
        }
    }
}

/// Removes a function's markers. Returns pairs of a loop's header and a block that must be in that loop.
pub fn take_marks(function: Function<'_>) -> Vec<(Block<'_>, Block<'_>)> {
    let calls = function.instructions().filter_map(Instruction::as_call);
    let mut members = Vec::new();
    for round in Vec::from_iter(calls.filter(|call| call.callee().name() == ROUND.as_bytes())) {
        for mark in Vec::from_iter(round.users().filter_map(Value::as_instruction)) {
            members.push((round.block(), mark.block()));
            mark.erase();
        }
        round.erase();
    }
    members
}

pub fn remove_declarations(module: Module) {
    [ROUND, IN_ROUND]
        .into_iter()
        .filter_map(|name| module.symbol(name.as_bytes())?.as_function())
        .for_each(Function::discard);
}
