//! Changing functions: their calling conventions, their signatures and their blocks.
//!
//! LLVM cannot change a function's type, so a new signature takes a new function, to which the body is moved.

use super::Builder;
use super::builder::UNNAMED;
use crate::llvm::ir::Module;
use crate::llvm::ir::{Block, Call, Function, Instruction, Linkage, Node, Opcode, Type, Value};
use crate::llvm::shim::checked_calls;
use crate::llvm::shim::sys::{LLVMCallConv, LLVMTailCallKind};

impl<'c> Function<'c> {
    /// Gives the function the convention `spir_kernel`, or else `spir_func`.
    pub fn set_convention(self, is_kernel: bool) {
        let convention =
            if is_kernel { LLVMCallConv::LLVMSPIRKERNELCallConv } else { LLVMCallConv::LLVMSPIRFUNCCallConv };
        LLVMSetFunctionCallConv(self, convention as u32)
    }

    /// Gives the function C's calling convention, which is what a shader's entry point has.
    pub fn set_c_calling_convention(self) {
        LLVMSetFunctionCallConv(self, LLVMCallConv::LLVMCCallConv as u32)
    }

    /// Leaves an intrinsic with only the calling convention and the attributes that LLVM gives it. Any other function
    /// is left as it is.
    pub fn adopt_intrinsic_conventions(self) {
        if self.is_intrinsic() {
            shim_reset_intrinsic(self)
        }
    }

    pub fn drop_personality(self) {
        LLVMSetPersonalityFn(self, None)
    }

    /// Declares an unnamed function like this one, with the function type `ty` and at least as many parameters.
    fn declare_like(self, ty: Type<'c>) -> Self {
        let function = shim_declare_like(self, ty);
        shim_copy_attachments(self, function);
        function
    }

    /// Hands the name, the uses and the body to a new function of type `ty`.
    ///
    /// The body still uses the old parameters. The caller replaces those uses, and then erases this function.
    pub fn recreate_with_type(self, ty: Type<'c>) -> Self {
        let successor = self.declare_like(ty);
        successor.take_name(self.value());
        successor.parameters().zip(self.parameters()).for_each(|(new, old)| new.take_name(old));
        self.replace_all_uses_with(successor.value());
        shim_move_body(self, successor);
        successor
    }

    /// Moves the body to a new, unnamed function that takes a last parameter of type `extra`, and no variable
    /// arguments.
    ///
    /// This function keeps its name and its uses. Returns the new function and its new parameter.
    pub fn with_extra_parameter(self, extra: Type<'c>) -> (Self, Value<'c>) {
        let types = Vec::from_iter(self.parameters().map(Value::ty).chain([extra]));
        let longer = self.declare_like(self.return_type().function(&types));
        for (old, new) in self.parameters().zip(longer.parameters()) {
            new.set_name(old.name());
            old.replace_all_uses_with(new);
        }
        shim_move_body(self, longer);
        // `musttail` demands that the caller and the callee have the same type. In SPIR-V it means nothing.
        let calls = longer.instructions().filter_map(Instruction::as_call).filter(|call| call.is_must_tail());
        calls.for_each(|call| LLVMSetTailCallKind(call, LLVMTailCallKind::LLVMTailCallKindNone));
        // The new function has the `DISubprogram` now, and two functions may not share it.
        LLVMSetSubprogram(self, None);
        (longer, longer.parameters().last().expect("a parameter was added"))
    }

    /// Hands the name, the body and the debug information to a new `void ()` function, which has no attributes.
    ///
    /// The body still uses the old parameters. The caller replaces those uses, and then erases this function.
    pub fn without_parameters(self) -> Self {
        let module = Module::of(self);
        let successor = module.add_function(self.ty().void().function(&[]), module.program_address_space());
        successor.take_name(self.value());
        self.attachment("dbg").inspect(|&subprogram| successor.attach("dbg", subprogram));
        LLVMSetSubprogram(self, None);
        shim_move_body(self, successor);
        successor
    }

    /// A function like this one with the name and linkage of `alias`, whose body is `unreachable`.
    pub fn clone_for_alias(self, alias: Value<'c>) -> Self {
        assert!(alias.is_alias());
        let function = self.declare_like(self.function_type());
        function.take_name(alias);
        function.set_llvm_linkage(alias.llvm_linkage());
        // Two functions may not share a `DISubprogram`.
        LLVMSetSubprogram(function, None);
        function.append_block().clear();
        function
    }

    /// Moves a kernel's body to a new local function, which the kernel then calls.
    pub fn split_off_body(self) -> Self {
        let inner = self.declare_like(self.function_type());
        inner.set_name(&[self.name(), b".body"].concat());
        inner.set_convention(false);
        Linkage::Local.set_on(inner.value());
        shim_move_body(self, inner);
        self.parameters().zip(inner.parameters()).for_each(|(outer, inner)| outer.replace_all_uses_with(inner));
        let builder = Builder::at_end(self.append_block());
        builder.ret(builder.call_as_declared(inner, &Vec::from_iter(self.parameters())).value());
        inner
    }

    pub fn append_block(self) -> Block<'c> {
        LLVMAppendBasicBlockInContext(self)
    }
}

impl<'c> Block<'c> {
    /// Adds a phi after the block's other phis.
    pub fn add_phi(self, ty: Type<'c>) -> Instruction<'c> {
        let last = self.last_instruction();
        let is_phi = |instruction: &Instruction| instruction.opcode() == Opcode::Phi;
        let other = last.filter(|last| !is_phi(last)).and_then(|_| self.instructions().find(|found| !is_phi(found)));
        other.map_or_else(|| Builder::at_end(self), Builder::before).phi(ty)
    }

    pub fn move_to_end(self) {
        if let Some(last) = LLVMGetLastBasicBlock(self.function()).filter(|&last| last != self) {
            LLVMMoveBasicBlockAfter(self, last)
        }
    }

    /// Replaces the block's instructions with `unreachable`, and takes the block out of its successors' phis.
    pub fn clear(self) {
        for instruction in Vec::from_iter(self.instructions()).into_iter().rev() {
            instruction.successors().for_each(|next| shim_forget_predecessor(next, self));
            instruction.erase();
        }
        Builder::at_end(self).unreachable();
    }
}

impl<'c> Instruction<'c> {
    /// Moves what precedes this instruction, and the edges into its block, to a new block that branches here.
    pub fn split_block_before(self) -> Block<'c> {
        shim_split_before(self)
    }
}

checked_calls! {
    fn LLVMSetTailCallKind(call: Call, kind: LLVMTailCallKind);
    fn LLVMSetFunctionCallConv(function: Function, convention: u32);
    fn LLVMSetPersonalityFn(function: Function, personality: Option<Function>);
    fn LLVMSetSubprogram(function: Function, subprogram: Option<Node>), assert subprogram.is_none();
    fn shim_reset_intrinsic(function: Function);
    fn shim_declare_like(model: Function<'c>, ty: Type) -> Function<'c>,
        assert ty.parameter_count() >= model.parameters().len();
    fn shim_copy_attachments(from: Function, to: Function);
    fn shim_move_body(from: Function, to: Function);

    fn LLVMAppendBasicBlockInContext(function: Function<'c>) -> Block<'c>
        => (function.ty().context(), function, UNNAMED);
    fn LLVMGetLastBasicBlock(function: Function<'c>) -> Option<Block<'c>>;
    fn LLVMMoveBasicBlockAfter(block: Block, predecessor: Block);
    fn shim_forget_predecessor(block: Block, predecessor: Block);
    fn shim_split_before(instruction: Instruction<'c>) -> Block<'c>, assert instruction.opcode() != Opcode::Phi;
}
