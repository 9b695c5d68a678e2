//! Functions and their basic blocks.

use std::marker::PhantomData;

use super::{Call, Instruction, Linkage, Type, Value, linked};
use crate::diagnostic::Location;
use crate::llvm::shim::sys::LLVMUnnamedAddr;
use crate::llvm::shim::sys::{self, LLVMBasicBlockRef, LLVMCallConv, LLVMVisibility};
use crate::llvm::shim::{checked_calls, checked_lists, handle, subclass};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Function<'c>(Value<'c>);
subclass!(Function, Value);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Block<'c>(LLVMBasicBlockRef, PhantomData<&'c ()>);
handle!(Block, LLVMBasicBlockRef);

impl<'c> Function<'c> {
    pub fn value(self) -> Value<'c> {
        self.0
    }

    pub fn function_type(self) -> Type<'c> {
        LLVMGlobalGetValueType(self)
    }

    pub fn return_type(self) -> Type<'c> {
        LLVMGetReturnType(self)
    }

    pub fn is_variadic(self) -> bool {
        LLVMIsFunctionVarArg(self)
    }

    pub fn is_declaration(self) -> bool {
        LLVMIsDeclaration(self)
    }

    pub fn is_kernel(self) -> bool {
        LLVMGetFunctionCallConv(self) == LLVMCallConv::LLVMSPIRKERNELCallConv as u32
    }

    /// Whether the visibility is `hidden`: only the program that this module is linked into can see the function.
    pub fn is_hidden(self) -> bool {
        LLVMGetVisibility(self) == LLVMVisibility::LLVMHiddenVisibility
    }

    /// Whether the function has `prefix` or `prologue` data.
    pub fn has_prefix_or_prologue(self) -> bool {
        LLVMHasPrefixData(self) || LLVMHasPrologueData(self)
    }

    pub fn has_personality(self) -> bool {
        LLVMHasPersonalityFn(self)
    }

    /// Whether this is an intrinsic that LLVM knows.
    pub fn is_intrinsic(self) -> bool {
        LLVMGetIntrinsicID(self) != 0
    }

    /// An intrinsic's name without `llvm.` and the types that it is overloaded on.
    pub fn intrinsic_name(self) -> Option<&'c str> {
        let name = match LLVMGetIntrinsicID(self) {
            0 => self.name(),
            // SAFETY: the id is that of an intrinsic, whose name is in a static table.
            id => unsafe { sys::shim_intrinsic_base_name(id).get() },
        };
        std::str::from_utf8(name.strip_prefix(b"llvm.")?).ok()
    }

    pub fn linkage(self) -> Linkage {
        Linkage::of(self.0)
    }

    pub fn parameters(self) -> impl ExactSizeIterator<Item = Value<'c>> {
        parameters(self)
    }

    pub fn blocks(self) -> impl Iterator<Item = Block<'c>> {
        linked(LLVMGetFirstBasicBlock(self), LLVMGetNextBasicBlock)
    }

    pub fn instructions(self) -> impl Iterator<Item = Instruction<'c>> {
        self.blocks().flat_map(Block::instructions)
    }

    /// The direct calls of this function.
    pub fn calls(self) -> impl Iterator<Item = Call<'c>> {
        self.users().filter_map(|user| user.as_instruction()?.as_call()).filter(move |call| call.callee() == self.0)
    }

    /// Whether an optimiser has been over the function. Every pipeline infers `local_unnamed_addr`, and no front end
    /// writes it.
    pub fn is_optimised(self) -> bool {
        LLVMGetUnnamedAddress(self) == LLVMUnnamedAddr::LLVMLocalUnnamedAddr
    }

    pub fn location(self) -> Location {
        Location { function: Some(self.display_name().into_owned()), ..Location::default() }
    }
}

impl<'c> Block<'c> {
    pub fn value(self) -> Value<'c> {
        LLVMBasicBlockAsValue(self)
    }

    pub fn function(self) -> Function<'c> {
        LLVMGetBasicBlockParent(self)
    }

    pub fn instructions(self) -> impl Iterator<Item = Instruction<'c>> {
        linked(LLVMGetFirstInstruction(self), Instruction::next)
    }

    pub fn last_instruction(self) -> Option<Instruction<'c>> {
        LLVMGetLastInstruction(self)
    }

    pub fn terminator(self) -> Instruction<'c> {
        LLVMGetBasicBlockTerminator(self).expect("the block is unfinished")
    }

    /// The blocks that branch here, once for each edge.
    pub fn predecessors(self) -> impl Iterator<Item = Self> {
        self.value().users().filter_map(|user| Some(user.as_instruction()?.block()))
    }
}

checked_calls! {
    fn LLVMGetUnnamedAddress(function: Function) -> LLVMUnnamedAddr;
    fn LLVMGlobalGetValueType(function: Function<'c>) -> Type<'c>;
    fn LLVMGetReturnType(function: Function<'c>) -> Type<'c> => (function.function_type());
    fn LLVMIsFunctionVarArg(function: Function) -> bool => (function.function_type());
    fn LLVMIsDeclaration(function: Function) -> bool;
    fn LLVMGetFunctionCallConv(function: Function) -> u32;
    fn LLVMGetVisibility(function: Function) -> LLVMVisibility;
    fn LLVMHasPrefixData(function: Function) -> bool;
    fn LLVMHasPrologueData(function: Function) -> bool;
    fn LLVMHasPersonalityFn(function: Function) -> bool;
    fn LLVMGetIntrinsicID(function: Function) -> u32;
    fn LLVMCountParams(function: Function) -> u32;
    fn LLVMGetFirstBasicBlock(function: Function<'c>) -> Option<Block<'c>>;

    fn LLVMGetNextBasicBlock(block: Block<'c>) -> Option<Block<'c>>;
    fn LLVMBasicBlockAsValue(block: Block<'c>) -> Value<'c>;
    fn LLVMGetBasicBlockParent(block: Block<'c>) -> Function<'c>;
    fn LLVMGetFirstInstruction(block: Block<'c>) -> Option<Instruction<'c>>;
    fn LLVMGetLastInstruction(block: Block<'c>) -> Option<Instruction<'c>>;
    fn LLVMGetBasicBlockTerminator(block: Block<'c>) -> Option<Instruction<'c>>;
}

checked_lists! {
    fn parameters(function: Function<'c>) -> [Value<'c>; LLVMCountParams(function)] = LLVMGetParam;
}
