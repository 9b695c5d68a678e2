//! Rewrites of whole functions and of their control flow.

use super::erase::erased;
use super::shim;
use super::{Block, Call, Function, Instruction, Opcode, Ordering, Value, sys::*};

impl<'c> Function<'c> {
    /// Replaces those of the `alloca`s that are only loaded and stored with SSA values, and counts them.
    pub fn promote(self, variables: &[Instruction<'c>]) -> usize {
        assert!(variables.iter().all(|variable| variable.opcode() == Opcode::Alloca));
        let variables = Vec::from_iter(variables.iter().map(|variable| variable.value()));
        unsafe { shim::shim_promote(erased(), self.raw(), Value::raw_slice(&variables), variables.len()) }
    }

    /// Adds phis wherever an instruction no longer dominates its uses.
    pub fn repair_dominance(self) {
        unsafe { shim::shim_repair_dominance(erased(), self.raw()) }
    }

    /// Whether only the program that this module is linked into can see the function.
    pub fn is_hidden(self) -> bool {
        unsafe { LLVMGetVisibility(self.raw()) == LLVMVisibility::LLVMHiddenVisibility }
    }
}

impl<'c> Call<'c> {
    /// Replaces the call with one whose only operand bundle is `convergencectrl` of `token`.
    pub fn with_convergence_token(self, token: Value<'c>) -> Instruction<'c> {
        assert!(token.ty().is_token());
        Instruction::new(unsafe { shim::shim_with_convergence_token(erased(), self.raw(), token.raw()) })
    }

    /// Replaces the call with its function's body, and says whether LLVM could. If not, a clone takes the call's place.
    pub fn inline(self) -> bool {
        unsafe { shim::shim_inline(erased(), self.raw()) }
    }

    /// Replaces the call with one that has no operand bundles, if it has any.
    pub fn drop_bundles(self) {
        unsafe { shim::shim_drop_bundles(erased(), self.raw()) }
    }
}

impl<'c> Instruction<'c> {
    /// Replaces an `alloca` that is only loaded and stored with SSA values, at a cost that follows its live range.
    pub fn promote_where_live(self) {
        let is_access = |user: Value<'c>| {
            user.as_instruction().is_some_and(|user| matches!(user.opcode(), Opcode::Load | Opcode::Store))
        };
        assert!(self.opcode() == Opcode::Alloca && self.users().all(is_access));
        unsafe { shim::shim_promote_where_live(erased(), self.raw()) }
    }

    /// Phis are not told.
    pub fn set_successor(self, index: usize, block: Block<'c>) {
        assert!(index < self.successors().len());
        unsafe { LLVMSetSuccessor(self.raw(), index as u32, block.raw()) }
    }

    pub fn drop_fast_math(self) {
        if self.takes_fast_math() {
            unsafe { shim::shim_drop_fast_math(self.raw()) }
        }
    }

    /// A `cmpxchg` that fails only loads, so it cannot release.
    pub fn set_failure_ordering(self, ordering: Ordering) {
        assert!(self.opcode() == Opcode::CmpXchg);
        let ordering = match ordering {
            Ordering::LLVMAtomicOrderingRelease => Ordering::LLVMAtomicOrderingMonotonic,
            Ordering::LLVMAtomicOrderingAcquireRelease => Ordering::LLVMAtomicOrderingAcquire,
            other => other,
        };
        unsafe { LLVMSetCmpXchgFailureOrdering(self.raw(), ordering) }
    }

    pub fn is_unsigned_address(self) -> bool {
        self.opcode() == Opcode::GetElementPtr && unsafe { LLVMGEPGetNoWrapFlags(self.raw()) } & LLVMGEPFlagNUW != 0
    }
}

impl Block<'_> {
    pub fn move_to_end(self) {
        let last = unsafe { LLVMGetLastBasicBlock(self.function().raw()) };
        if last != self.raw() {
            unsafe { LLVMMoveBasicBlockAfter(self.raw(), last) }
        }
    }
}
