//! Reading `call` instructions.

use super::{Function, Instruction, Opcode, Type, Value};
use crate::llvm::shim::sys::LLVMTailCallKind;
use crate::llvm::shim::{checked_calls, checked_lists, subclass};

/// A `call` instruction.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Call<'c>(Instruction<'c>);
subclass!(Call, Instruction);

impl<'c> Instruction<'c> {
    pub fn as_call(self) -> Option<Call<'c>> {
        (self.opcode() == Opcode::Call).then_some(Call(self))
    }
}

impl<'c> Call<'c> {
    pub fn callee(self) -> Value<'c> {
        self.operand(self.operand_count() - 1)
    }

    /// The function that is called, if the call is direct and has that function's type.
    pub fn function(self) -> Option<Function<'c>> {
        let ty = LLVMGetCalledFunctionType(self);
        self.callee().as_function().filter(|function| function.function_type() == ty)
    }

    /// The name of the intrinsic that is called: see [`Function::intrinsic_name`].
    pub fn intrinsic_name(self) -> Option<&'c str> {
        self.function()?.intrinsic_name()
    }

    /// Whether this is a `memcpy`, a `memmove` or a `memset`.
    pub fn is_memory_intrinsic(self) -> bool {
        matches!(self.intrinsic_name(), Some("memcpy" | "memcpy.inline" | "memmove" | "memset" | "memset.inline"))
    }

    pub fn argument_count(self) -> u32 {
        LLVMGetNumArgOperands(self)
    }

    pub fn arguments(self) -> impl ExactSizeIterator<Item = Value<'c>> {
        self.operands().take(self.argument_count() as usize)
    }

    pub fn argument(self, index: u32) -> Option<Value<'c>> {
        (index < self.argument_count()).then(|| self.operand(index))
    }

    /// The tag of each operand bundle.
    pub fn bundle_tags(self) -> impl Iterator<Item = &'c [u8]> {
        bundle_tags(self)
    }

    pub fn is_must_tail(self) -> bool {
        LLVMGetTailCallKind(self) == LLVMTailCallKind::LLVMTailCallKindMustTail
    }
}

checked_calls! {
    fn LLVMGetCalledFunctionType(call: Call<'c>) -> Type<'c>;
    fn LLVMGetNumArgOperands(call: Call) -> u32;
    fn LLVMGetNumOperandBundles(call: Call) -> u32;
    fn LLVMGetTailCallKind(call: Call) -> LLVMTailCallKind;
}

checked_lists! {
    fn bundle_tags(call: Call<'c>) -> [&'c [u8]; LLVMGetNumOperandBundles(call)] = shim_bundle_tag;
}
