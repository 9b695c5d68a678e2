//! Changing a value's name and uses, and an instruction's operands and flags.

use std::slice;

use crate::llvm::ir::{Block, FastMath, Instruction, ORDERED, Opcode, Ordering, Value, WRAPPING};
use crate::llvm::shim::checked_calls;

impl Value<'_> {
    pub fn set_name(self, name: &[u8]) {
        LLVMSetValueName2(self, name)
    }

    pub fn take_name(self, from: Self) {
        let name = from.name().to_vec();
        if !name.is_empty() {
            from.set_name(&[]);
            self.set_name(&name);
        }
    }

    pub fn replace_all_uses_with(self, replacement: Self) {
        LLVMReplaceAllUsesWith(self, replacement)
    }
}

impl<'c> Instruction<'c> {
    /// Gives the instruction's uses to `replacement`, and its name too if `replacement` is an unnamed instruction.
    pub fn replace_all_uses_and_name(self, replacement: Value<'c>) {
        // In unreachable code an instruction may be its own operand.
        let replacement = if replacement == self.value() { self.ty().poison() } else { replacement };
        self.replace_all_uses_with(replacement);
        if replacement.as_instruction().is_some() && replacement.name().is_empty() {
            replacement.take_name(self.value());
        }
    }

    pub fn set_operand(self, index: u32, value: Value<'c>) {
        LLVMSetOperand(self, index, value)
    }

    pub fn add_incoming(self, value: Value<'c>, block: Block<'c>) {
        LLVMAddIncoming(self, value, block)
    }

    /// Sets a target of a terminator. The phis in the old and the new target are left as they are.
    pub fn set_successor(self, index: usize, block: Block<'c>) {
        LLVMSetSuccessor(self, index, block)
    }

    /// Sets where a switch goes when no case matches. The phis in the old and the new target are left as they are.
    pub fn set_default(self, block: Block<'c>) {
        assert!(self.opcode() == Opcode::Switch);
        self.set_successor(0, block)
    }

    /// Sets the value of a switch's case, counted from zero.
    pub fn set_case(self, index: u32, value: Value<'c>) {
        LLVMSetSwitchCaseValue(self, index + 1, value)
    }

    pub fn set_alignment(self, bytes: u32) {
        LLVMSetAlignment(self, bytes)
    }

    pub fn set_ordering(self, ordering: Ordering) {
        LLVMSetOrdering(self, ordering)
    }

    /// Sets the ordering of a `cmpxchg` that fails, without any release: a failed `cmpxchg` only loads.
    pub fn set_failure_ordering(self, ordering: Ordering) {
        let ordering = match ordering {
            Ordering::LLVMAtomicOrderingRelease => Ordering::LLVMAtomicOrderingMonotonic,
            Ordering::LLVMAtomicOrderingAcquireRelease => Ordering::LLVMAtomicOrderingAcquire,
            other => other,
        };
        LLVMSetCmpXchgFailureOrdering(self, ordering)
    }

    /// Sets `nsw` if `signed`, or else `nuw`, and says whether the instruction can have such a flag.
    pub fn set_no_wrap(self, signed: bool) -> bool {
        let has_flags = WRAPPING.contains(&self.opcode());
        if has_flags {
            if signed { LLVMSetNSW(self, true) } else { LLVMSetNUW(self, true) }
        }
        has_flags
    }

    /// Drops `nsw`, `inbounds` and the other promises that make poison when they are broken.
    pub fn drop_poison_flags(self) {
        shim_drop_poison_flags(self)
    }

    pub fn set_fast_math(self, flags: FastMath) {
        LLVMSetFastMathFlags(self, flags.0)
    }

    pub fn drop_fast_math(self) {
        shim_drop_fast_math(self)
    }
}

checked_calls! {
    fn LLVMSetValueName2(value: Value, name: &[u8]) => (value, name, name.len());
    fn LLVMReplaceAllUsesWith(old: Value<'c>, new: Value<'c>), assert old.ty() == new.ty() && old != new;
    fn LLVMSetOperand(user: Instruction<'c>, index: u32, value: Value<'c>),
        assert user.operand(index).ty() == value.ty();
    fn LLVMAddIncoming(phi: Instruction<'c>, value: Value<'c>, block: Block),
        assert phi.opcode() == Opcode::Phi && value.ty() == phi.ty()
        => (phi, slice::from_ref(&value), slice::from_ref(&block), 1u32);
    fn LLVMSetSuccessor(terminator: Instruction, index: usize, block: Block),
        assert index < terminator.successors().len();
    fn LLVMSetSwitchCaseValue(switch: Instruction<'c>, index: u32, value: Value<'c>),
        assert switch.has_case_at(index) && value.is_constant() && value.ty() == switch.operand(0).ty();

    fn LLVMSetAlignment(instruction: Instruction, bytes: u32),
        assert bytes.is_power_of_two() && instruction.has_alignment();
    fn LLVMSetOrdering(atomic: Instruction, ordering: Ordering), assert ORDERED.contains(&atomic.opcode());
    fn LLVMSetCmpXchgFailureOrdering(atomic: Instruction, ordering: Ordering),
        assert atomic.opcode() == Opcode::CmpXchg;
    fn LLVMSetNSW(instruction: Instruction, is_set: bool), assert WRAPPING.contains(&instruction.opcode());
    fn LLVMSetNUW(instruction: Instruction, is_set: bool), assert WRAPPING.contains(&instruction.opcode());
    fn shim_drop_poison_flags(instruction: Instruction);
    fn LLVMSetFastMathFlags(instruction: Instruction, flags: u32), if instruction.takes_fast_math();
    fn shim_drop_fast_math(instruction: Instruction), if instruction.takes_fast_math();
}
