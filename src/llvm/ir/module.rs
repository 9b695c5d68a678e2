//! Modules: their symbols, their triple and their data layout.

use std::ffi::CStr;
use std::marker::PhantomData;

use super::{Function, Global, Type, TypeKind, Value, linked};
use crate::llvm::shim::sys::{LLVMByteOrdering, LLVMContextRef, LLVMModuleRef, LLVMTargetDataRef};
use crate::llvm::shim::{checked_calls, checked_texts, handle};

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Module<'c>(LLVMModuleRef, PhantomData<&'c ()>);
handle!(Module, LLVMModuleRef);

/// An `LLVMContext`, which owns modules, types, constants and metadata.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Context<'c>(LLVMContextRef, PhantomData<&'c ()>);
handle!(Context, LLVMContextRef);

#[derive(Clone, Copy)]
#[repr(transparent)]
struct DataLayout<'c>(LLVMTargetDataRef, PhantomData<&'c ()>);
handle!(DataLayout, LLVMTargetDataRef);

impl<'c> Module<'c> {
    pub fn new(module: &'c inkwell::module::Module) -> Self {
        Self(module.as_mut_ptr(), PhantomData)
    }

    pub fn of(function: Function<'c>) -> Self {
        LLVMGetGlobalParent(function)
    }

    pub(in crate::llvm) fn context(self) -> Context<'c> {
        LLVMGetModuleContext(self)
    }

    /// Whether bodies are loaded one at a time. A function whose body is not loaded has no blocks and no metadata, and
    /// the uses in that body are in no list of uses.
    pub fn is_lazy(self) -> bool {
        shim_is_lazy(self)
    }

    pub fn triple(self) -> String {
        LLVMGetTarget(self).unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Whether there is any `module asm`.
    pub fn has_assembly(self) -> bool {
        !LLVMGetModuleInlineAsm(self).trim_ascii().is_empty()
    }

    pub fn functions(self) -> impl Iterator<Item = Function<'c>> {
        linked(LLVMGetFirstFunction(self), LLVMGetNextFunction)
    }

    pub fn definitions(self) -> impl Iterator<Item = Function<'c>> {
        self.functions().filter(|function| !function.is_declaration())
    }

    pub fn globals(self) -> impl Iterator<Item = Global<'c>> {
        linked(LLVMGetFirstGlobal(self), LLVMGetNextGlobal)
    }

    pub fn aliases(self) -> impl Iterator<Item = Value<'c>> {
        linked(LLVMGetFirstGlobalAlias(self), LLVMGetNextGlobalAlias)
    }

    /// The indirect functions, whose addresses a resolver chooses when the program is loaded.
    pub fn ifuncs(self) -> impl Iterator<Item = Value<'c>> {
        linked(LLVMGetFirstGlobalIFunc(self), LLVMGetNextGlobalIFunc)
    }

    pub fn global(self, name: &str) -> Option<Global<'c>> {
        LLVMGetNamedGlobalWithLength(self, name)
    }

    /// The function, variable or alias `name`.
    pub fn symbol(self, name: &[u8]) -> Option<Value<'c>> {
        shim_symbol(self, name)
    }
}

/// The data layout.
impl<'c> Module<'c> {
    pub fn has_layout(self) -> bool {
        !LLVMGetDataLayoutStr(self).unwrap_or_default().is_empty()
    }

    pub fn is_big_endian(self) -> bool {
        LLVMByteOrder(self.layout()) == LLVMByteOrdering::LLVMBigEndian
    }

    /// The address space of functions.
    pub fn program_address_space(self) -> u32 {
        let layout = LLVMGetDataLayoutStr(self).unwrap_or_default().to_str().unwrap_or_default();
        layout.split('-').find_map(|part| part.strip_prefix('P')?.parse().ok()).unwrap_or(0)
    }

    /// The width of a pointer into the default address space, in bits.
    pub fn pointer_width(self) -> u32 {
        self.size_of(self.int(8).pointer(0)) as u32 * 8
    }

    /// The integer type that is as wide as a pointer.
    pub fn size_type(self) -> Type<'c> {
        self.int(self.pointer_width())
    }

    /// The number of bits in a value of `ty`, without any padding after it.
    pub fn bits_in(self, ty: Type<'c>) -> u64 {
        LLVMSizeOfTypeInBits(self.layout(), ty)
    }

    /// The distance in bytes between two elements of an array of `ty`, which LLVM calls the alloc size.
    pub fn size_of(self, ty: Type<'c>) -> u64 {
        LLVMABISizeOfType(self.layout(), ty)
    }

    /// Whether the type is a struct with padding between or after its members.
    pub fn has_gaps(self, ty: Type<'c>) -> bool {
        ty.is_struct() && ty.members().map(|member| self.size_of(member)).sum::<u64>() < self.size_of(ty)
    }

    pub fn alignment_of(self, ty: Type<'c>) -> u32 {
        LLVMABIAlignmentOfType(self.layout(), ty)
    }

    /// Where member `index` of a struct, an array or a vector starts, in bytes.
    pub fn offset_of(self, ty: Type<'c>, index: u64) -> u64 {
        let member = ty.member(index).expect("the index is in range");
        match ty.kind() {
            TypeKind::Struct => LLVMOffsetOfElement(self.layout(), ty, index as u32),
            _ => self.size_of(member) * index,
        }
    }

    fn layout(self) -> DataLayout<'c> {
        LLVMGetModuleDataLayout(self)
    }
}

checked_calls! {
    fn LLVMGetGlobalParent(function: Function<'c>) -> Module<'c>;
    fn LLVMGetModuleContext(module: Module<'c>) -> Context<'c>;
    fn LLVMGetTarget(module: Module<'c>) -> Option<&'c CStr>;
    fn shim_is_lazy(module: Module) -> bool;

    fn LLVMGetFirstFunction(module: Module<'c>) -> Option<Function<'c>>;
    fn LLVMGetNextFunction(function: Function<'c>) -> Option<Function<'c>>;
    fn LLVMGetFirstGlobal(module: Module<'c>) -> Option<Global<'c>>;
    fn LLVMGetNextGlobal(global: Global<'c>) -> Option<Global<'c>>;
    fn LLVMGetFirstGlobalAlias(module: Module<'c>) -> Option<Value<'c>>;
    fn LLVMGetNextGlobalAlias(alias: Value<'c>) -> Option<Value<'c>>, assert alias.is_alias();
    fn LLVMGetFirstGlobalIFunc(module: Module<'c>) -> Option<Value<'c>>;
    fn LLVMIsAGlobalIFunc(value: Value<'c>) -> Option<Value<'c>>;
    fn LLVMGetNextGlobalIFunc(ifunc: Value<'c>) -> Option<Value<'c>>, assert LLVMIsAGlobalIFunc(ifunc).is_some();
    fn LLVMGetNamedGlobalWithLength(module: Module<'c>, name: &str) -> Option<Global<'c>> => (module, name, name.len());
    fn shim_symbol(module: Module<'c>, name: &[u8]) -> Option<Value<'c>>;

    fn LLVMGetDataLayoutStr(module: Module<'c>) -> Option<&'c CStr>;
    fn LLVMGetModuleDataLayout(module: Module<'c>) -> DataLayout<'c>;
    fn LLVMByteOrder(layout: DataLayout) -> LLVMByteOrdering;
    fn LLVMSizeOfTypeInBits(layout: DataLayout, ty: Type) -> u64, assert ty.is_sized();
    fn LLVMABISizeOfType(layout: DataLayout, ty: Type) -> u64, assert ty.is_sized();
    fn LLVMABIAlignmentOfType(layout: DataLayout, ty: Type) -> u32, assert ty.is_sized();
    fn LLVMOffsetOfElement(layout: DataLayout, ty: Type, index: u32) -> u64,
        assert ty.is_sized() && ty.is_struct() && u64::from(index) < ty.member_count();
}

checked_texts! {
    fn LLVMGetModuleInlineAsm(module: Module<'c>);
}
