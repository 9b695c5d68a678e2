//! LLVM's own utilities for rewriting a function: the inliner, mem2reg and the SSA updater.

use super::erase::erased;
use crate::llvm::ir::{Call, Function, Instruction, Opcode, Value};
use crate::llvm::shim::checked_calls;

impl<'c> Function<'c> {
    /// Runs mem2reg on each of these `alloca`s that is only loaded and stored, and returns how many it has promoted.
    pub fn promote_allocas(self, variables: &[Instruction<'c>]) -> usize {
        shim_promote(self, &Vec::from_iter(variables.iter().map(|variable| variable.value())))
    }

    /// Adds phis wherever an instruction no longer dominates its uses.
    pub fn repair_dominance(self) {
        shim_repair_dominance(self)
    }
}

impl Call<'_> {
    /// Replaces the call with its function's body, and says whether LLVM could. If not, a clone takes the call's place.
    pub fn inline(self) -> bool {
        shim_inline(self)
    }
}

impl Instruction<'_> {
    /// Replaces an `alloca` that is only loaded and stored with SSA values. Unlike mem2reg, this visits only the blocks
    /// in which the variable is live.
    pub fn promote_where_live(self) {
        shim_promote_where_live(self)
    }
}

fn has_opcode(value: Value, opcodes: &[Opcode]) -> bool {
    value.as_instruction().is_some_and(|instruction| opcodes.contains(&instruction.opcode()))
}

checked_calls! {
    fn shim_promote(function: Function, variables: &[Value]) -> usize,
        assert variables.iter().all(|&variable| has_opcode(variable, &[Opcode::Alloca]))
        => (erased(), function, variables, variables.len());
    fn shim_promote_where_live(variable: Instruction),
        assert variable.opcode() == Opcode::Alloca
            && variable.users().all(|user| has_opcode(user, &[Opcode::Load, Opcode::Store]))
        => (erased(), variable);
    fn shim_repair_dominance(function: Function) => (erased(), function);
    fn shim_inline(call: Call) -> bool => (erased(), call);
}
