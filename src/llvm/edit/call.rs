//! Building calls, and replacing a call with another.

use super::Builder;
use super::builder::UNNAMED;
use super::erase::erased;
use crate::llvm::ir::{Call, Function, Instruction, Type, Value};
use crate::llvm::shim::checked_calls;
use crate::llvm::shim::sys::LLVMCallConv;

impl<'c> Builder<'c> {
    /// A call with C's calling convention and no attributes, as an intrinsic takes it.
    pub fn call(&self, function: Function<'c>, arguments: &[Value<'c>]) -> Value<'c> {
        LLVMBuildCall2(self, function.function_type(), function.value(), arguments).value()
    }

    /// A call that repeats its function's calling convention and attributes.
    pub fn call_as_declared(&self, function: Function<'c>, arguments: &[Value<'c>]) -> Call<'c> {
        let call = self.call_pointer(function.function_type(), function.value(), arguments);
        shim_copy_convention(function, call);
        call
    }

    /// A call of any callee with the function type `ty`, in the calling convention `spir_func`.
    pub fn call_pointer(&self, ty: Type<'c>, callee: Value<'c>, arguments: &[Value<'c>]) -> Call<'c> {
        assert!(ty.parameter_count() <= arguments.len());
        let call = LLVMBuildCall2(self, ty, callee, arguments);
        LLVMSetInstructionCallConv(call, LLVMCallConv::LLVMSPIRFUNCCallConv as u32);
        call
    }

    /// Calls `llvm.<name>`, in its overload for these types.
    pub fn intrinsic_as(&self, name: &str, result: Type<'c>, arguments: &[Value<'c>]) -> Value<'c> {
        self.try_intrinsic(name, result, arguments)
            .unwrap_or_else(|| panic!("`llvm.{name}` has no form for these types"))
    }

    /// Like [`Self::intrinsic_as`], but gives `None` if there is no such overload, as types from the input may cause.
    pub fn try_intrinsic(&self, name: &str, result: Type<'c>, arguments: &[Value<'c>]) -> Option<Value<'c>> {
        Some(self.call(self.module().intrinsic(name, result.function_of(arguments))?, arguments))
    }

    /// Calls an intrinsic whose result has the type of its first argument.
    pub fn intrinsic(&self, name: &str, arguments: &[Value<'c>]) -> Value<'c> {
        self.intrinsic_as(name, arguments[0].ty(), arguments)
    }

    /// Calls `__spirv_<name>`, which is how SPIR-V-friendly IR spells an instruction that LLVM lacks.
    pub fn spirv(&self, name: &str, result: Type<'c>, arguments: &[Value<'c>]) -> Value<'c> {
        let ty = result.function_of(arguments);
        self.call(self.module().declare(&format!("__spirv_{name}.{ty}"), ty), arguments)
    }
}

impl<'c> Call<'c> {
    /// Replaces this call with a call of `function`, which has the same result type. The metadata stays.
    pub fn redirect(self, function: Function<'c>, arguments: &[Value<'c>]) -> Self {
        let call = Builder::before(*self).call_as_declared(function, arguments);
        shim_copy_attachments(self, call);
        call.set_fast_math(self.fast_math());
        self.replace_all_uses_and_name(call.value());
        self.erase();
        call
    }

    /// Replaces this call with a call whose only operand bundle is `convergencectrl` of `token`.
    pub fn with_convergence_token(self, token: Value<'c>) -> Instruction<'c> {
        shim_with_convergence_token(self, token)
    }

    /// If this call has operand bundles, replaces it with a call that has none.
    pub fn drop_bundles(self) {
        shim_drop_bundles(self)
    }
}

checked_calls! {
    fn LLVMBuildCall2(builder: &Builder<'c>, ty: Type, callee: Value, arguments: &[Value]) -> Call<'c>,
        assert ty.is_function() => (builder, ty, callee, arguments, arguments.len(), UNNAMED);
    fn LLVMSetInstructionCallConv(call: Call, convention: u32);
    fn shim_copy_convention(from: Function, to: Call);
    fn shim_copy_attachments(from: Call, to: Call);
    fn shim_with_convergence_token(call: Call<'c>, token: Value) -> Instruction<'c>,
        assert token.ty().is_token() => (erased(), call, token);
    fn shim_drop_bundles(call: Call) => (erased(), call);
}
