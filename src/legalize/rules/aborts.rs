//! Moves a call that stands for `OpAbortKHR` to the end of a block of its own, since that instruction is a terminator.

use crate::legalize::Context;
use crate::legalize::rewrite::control::leave_if;
use crate::legalize::rewrite::{Rule, Site};
use crate::llvm::{Call, Opcode};
use crate::mapping::intrinsics::is_abort;

pub fn rule<'c>(context: &Context<'_, 'c>, call: Call<'c>) -> Option<Rule> {
    let is_last = || call.next().is_some_and(|next| next.opcode() == Opcode::Unreachable);
    (is_abort(call.function()?, &context.options.extensions) && !is_last()).then_some(Rule::Effect(in_own_block))
}

fn in_own_block(site: &Site) {
    let call = site.as_call();
    let callee = call.function().expect("the rule is for direct calls");
    leave_if(site, site.int(1).constant(1), || {
        site.call_as_declared(callee, &Vec::from_iter(call.arguments()));
        site.unreachable();
    });
}
