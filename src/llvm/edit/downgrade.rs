//! Edits that give a module the forms of older releases. After some of them LLVM 22 can write the module, but its
//! verifier would reject it.

use super::erase::erased;
use crate::llvm::ir::{Call, Function, Instruction, Module, Opcode, Type, Value};
use crate::llvm::shim::checked_calls;
use crate::llvm::shim::sys::{LLVMGEPFlagInBounds, LLVMGEPFlagNUSW};

/// Neither method writes to an instruction that it leaves as it is. After a `fork`, that would copy its page.
impl Instruction<'_> {
    /// Drops the fast-math flags and the flags that make poison.
    pub fn clear_flags(self) {
        shim_clear_flags(self)
    }

    /// Drops the flags of a `getelementptr` other than `inbounds`.
    pub fn keep_only_in_bounds(self) {
        if self.is_nuw_gep() || self.gep_flags() == LLVMGEPFlagNUSW {
            LLVMGEPSetNoWrapFlags(self, self.gep_flags() & LLVMGEPFlagInBounds)
        }
    }
}

impl<'c> Function<'c> {
    /// Declares a function that takes over this one's name, and has one more parameter at `position`.
    pub fn redeclare_with_parameter(self, position: u32, ty: Type<'c>) -> Self {
        let mut parameters = Vec::from_iter(self.parameters().map(Value::ty));
        parameters.insert(position as usize, ty);
        let function = Module::of(self).add_function(self.return_type().function(&parameters), 0);
        function.take_name(self.value());
        function
    }
}

impl<'c> Call<'c> {
    /// Replaces this call with a call of `callee`, which takes one more argument at `position`.
    pub fn insert_argument(self, callee: Function<'c>, position: u32, argument: Value<'c>) {
        let mut arguments = Vec::from_iter(self.arguments());
        arguments.insert(position as usize, argument);
        assert!(callee.function_type() == self.ty().function_of(&arguments));
        shim_insert_argument(self, callee, position, argument)
    }
}

checked_calls! {
    fn shim_clear_flags(instruction: Instruction);
    fn LLVMGEPSetNoWrapFlags(gep: Instruction, flags: u32), assert gep.opcode() == Opcode::GetElementPtr;
    fn shim_insert_argument(call: Call, callee: Function, position: u32, argument: Value),
        assert position <= call.argument_count() => (erased(), call, callee, position, argument);
}
