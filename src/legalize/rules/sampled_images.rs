//! SPIR-V demands that a sampled image is made in the block that uses it. An optimiser moves the call that makes one as it
//! moves any other, such as out of a loop.

use indexmap::IndexSet;

use crate::diagnostic::Result;
use crate::legalize::rewrite::{Expansion, Rule, Site};
use crate::llvm::{Builder, Call, Function, Instruction, Opcode, Value};
use crate::mapping::builtin::{Action, Builtin};
use crate::spirv::Op;

pub fn rule(callee: Function) -> Option<Expansion> {
    matches!(Builtin::of(callee)?.action, Action::Core(core) if core.op == Op::SampledImage)
        .then_some(Expansion::If(|call| users_elsewhere(call).next().is_some(), Rule::Custom(repeat_at_users)))
}

/// The walker refuses a phi of sampled images.
fn users_elsewhere(call: Call<'_>) -> impl Iterator<Item = Instruction<'_>> {
    let users = call.users().filter_map(Value::as_instruction);
    users.filter(move |user| user.block() != call.block() && user.opcode() != Opcode::Phi)
}

fn repeat_at_users(site: &Site) -> Result<()> {
    let call = site.as_call();
    for user in IndexSet::<_>::from_iter(users_elsewhere(call)) {
        let copy = Builder::before(user).clone_with(**call, call.ty(), &Vec::from_iter(call.operands()));
        let uses = (0..).zip(user.operands()).filter(|&(_, operand)| operand == call.value());
        Vec::from_iter(uses).into_iter().for_each(|(index, _)| user.set_operand(index, copy.value()));
    }
    if !call.is_used() {
        site.remove(*call);
    }
    Ok(())
}
