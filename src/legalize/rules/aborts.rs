//! Moves a call that stands for a terminator, such as `OpAbortKHR` or `OpKill`, to the end of a block of its own.

use crate::legalize::Context;
use crate::legalize::rewrite::control::leave_if;
use crate::legalize::rewrite::{Rule, Site};
use crate::llvm::{Call, Opcode};
use crate::mapping::builtin::{Action, Builtin};
use crate::mapping::intrinsics::is_abort;
use crate::mapping::stages::ends_invocation;

pub fn rule<'c>(context: &Context<'_, 'c>, call: Call<'c>) -> Option<Rule> {
    let is_last = || call.next().is_some_and(|next| next.opcode() == Opcode::Unreachable);
    let callee = call.function()?;
    let is_ending = |builtin: Builtin| matches!(builtin.action, Action::Core(core) if ends_invocation(core.op));
    let is_terminator = is_abort(callee, &context.options.extensions)
        || context.target.has_stages() && call.ty().is_void() && Builtin::of(callee).is_some_and(is_ending);
    (is_terminator && !is_last()).then_some(Rule::Effect(in_own_block))
}

fn in_own_block(site: &Site) {
    let call = site.as_call();
    let callee = call.function().expect("the rule is for direct calls");
    leave_if(site, site.int(1).constant(1), || {
        site.call_as_declared(callee, &Vec::from_iter(call.arguments()));
        site.unreachable();
    });
}
