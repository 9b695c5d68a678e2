//! Modules, their global variables and their data layout.

use std::ffi::{CStr, CString};
use std::marker::PhantomData;
use std::ops::Deref;

use super::{Function, Type, TypeKind, Value, linked, shim, sys::*};
use crate::diagnostic::Location;

#[derive(Clone, Copy)]
pub struct Module<'c>(LLVMModuleRef, PhantomData<&'c ()>);

/// A global variable.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Global<'c>(Value<'c>);

/// The distinctions among LLVM's linkages that SPIR-V can make.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Linkage {
    /// `internal` or `private`.
    Local,
    /// Defined elsewhere, `available_externally` included.
    Imported,
    Exported,
    LinkOnceOdr,
    WeakOdr,
    /// `weak`, `linkonce` or `common`: another module's definition may replace this one, and may differ from it.
    Weak,
}

impl Linkage {
    /// The linkage of a function, a variable or an alias.
    pub fn of(global: Value) -> Self {
        use LLVMLinkage::*;
        assert!(!unsafe { LLVMIsAGlobalValue(global.raw()) }.is_null());
        match unsafe { LLVMGetLinkage(global.raw()) } {
            _ if unsafe { LLVMIsDeclaration(global.raw()) } != 0 => Self::Imported,
            LLVMAvailableExternallyLinkage => Self::Imported,
            LLVMInternalLinkage | LLVMPrivateLinkage => Self::Local,
            LLVMLinkOnceODRLinkage => Self::LinkOnceOdr,
            LLVMWeakODRLinkage => Self::WeakOdr,
            LLVMWeakAnyLinkage | LLVMLinkOnceAnyLinkage | LLVMCommonLinkage => Self::Weak,
            LLVMExternalLinkage | LLVMAppendingLinkage => Self::Exported,
            LLVMExternalWeakLinkage => Self::Imported,
            LLVMLinkOnceODRAutoHideLinkage
            | LLVMDLLImportLinkage
            | LLVMDLLExportLinkage
            | LLVMGhostLinkage
            | LLVMLinkerPrivateLinkage
            | LLVMLinkerPrivateWeakLinkage => unreachable!("only the C API still has these names"),
        }
    }
}

impl<'c> Module<'c> {
    pub fn new(module: &'c inkwell::module::Module) -> Self {
        Self(module.as_mut_ptr(), PhantomData)
    }

    /// A copy of a verified module. inkwell's `clone` would verify it again, and panic on broken debug information.
    pub fn duplicate<'x>(module: &inkwell::module::Module<'x>) -> inkwell::module::Module<'x> {
        unsafe { inkwell::module::Module::new(LLVMCloneModule(module.as_mut_ptr())) }
    }

    pub(super) fn from_raw(raw: LLVMModuleRef) -> Self {
        Self(raw, PhantomData)
    }

    pub(super) fn raw(self) -> LLVMModuleRef {
        self.0
    }

    pub(super) fn context(self) -> LLVMContextRef {
        unsafe { LLVMGetModuleContext(self.0) }
    }

    pub fn of(function: Function<'c>) -> Self {
        Self(unsafe { LLVMGetGlobalParent(function.raw()) }, PhantomData)
    }

    /// The integer type of `width` bits, from which [`Type`]'s constructors reach every other type.
    pub fn int(self, width: u32) -> Type<'c> {
        Type::new(unsafe { LLVMVoidTypeInContext(self.context()) }).int(width)
    }

    /// The address space of functions, from the data layout.
    pub fn program_address_space(self) -> u32 {
        let layout = unsafe { CStr::from_ptr(LLVMGetDataLayoutStr(self.0)) }.to_str().unwrap_or_default();
        layout.split('-').find_map(|part| part.strip_prefix('P')?.parse().ok()).unwrap_or(0)
    }

    pub fn triple(self) -> String {
        unsafe { CStr::from_ptr(LLVMGetTarget(self.0)) }.to_string_lossy().into_owned()
    }

    /// Whether there is any `module asm`.
    pub fn has_assembly(self) -> bool {
        let text = shim::Bytes::from_getter(|length| unsafe { LLVMGetModuleInlineAsm(self.0, length) });
        !unsafe { text.get() }.trim_ascii().is_empty()
    }

    pub fn functions(self) -> impl Iterator<Item = Function<'c>> {
        linked(unsafe { LLVMGetFirstFunction(self.0) }, LLVMGetNextFunction).map(Function::new)
    }

    pub fn definitions(self) -> impl Iterator<Item = Function<'c>> {
        self.functions().filter(|function| !function.is_declaration())
    }

    pub fn globals(self) -> impl Iterator<Item = Global<'c>> {
        linked(unsafe { LLVMGetFirstGlobal(self.0) }, LLVMGetNextGlobal).map(Global::new)
    }

    pub fn aliases(self) -> impl Iterator<Item = Value<'c>> {
        linked(unsafe { LLVMGetFirstGlobalAlias(self.0) }, LLVMGetNextGlobalAlias).map(Value::new)
    }

    /// The functions that a dynamic loader chooses among.
    pub fn ifuncs(self) -> impl Iterator<Item = Value<'c>> {
        linked(unsafe { LLVMGetFirstGlobalIFunc(self.0) }, LLVMGetNextGlobalIFunc).map(Value::new)
    }

    /// Points every alias at a hidden byte, so that what it stood for can be erased. No alias may have a use.
    pub fn detach_aliases(self) {
        for alias in self.aliases() {
            let byte = self.add_constant(self.int(8).zero(), alias.ty().address_space().unwrap_or_default(), 1);
            byte.hide();
            unsafe { LLVMAliasSetAliasee(alias.raw(), byte.value().raw()) }
        }
    }

    pub fn global(self, name: &str) -> Option<Global<'c>> {
        Value::optional(unsafe { LLVMGetNamedGlobalWithLength(self.0, name.as_ptr().cast(), name.len()) }).map(Global)
    }

    /// The function `name`, which is declared if the module lacks it.
    pub fn declare(self, name: &str, ty: Type<'c>) -> Function<'c> {
        assert!(ty.kind() == TypeKind::Function);
        let existing = unsafe { LLVMGetNamedFunctionWithLength(self.0, name.as_ptr().cast(), name.len()) };
        Value::optional(existing).and_then(Value::as_function).filter(|f| f.function_type() == ty).unwrap_or_else(
            || {
                let function = self.add_function(ty, self.program_address_space());
                function.set_name(name.as_bytes());
                function
            },
        )
    }

    /// The form of `llvm.<name>` that has the function type `ty`, if there is one.
    pub fn intrinsic(self, name: &str, ty: Type<'c>) -> Option<Function<'c>> {
        let name = format!("llvm.{name}");
        let id = unsafe { LLVMLookupIntrinsicID(name.as_ptr().cast(), name.len()) };
        assert!(id != 0 && ty.kind() == TypeKind::Function, "LLVM has no intrinsic `{name}`");
        Value::optional(unsafe { shim::shim_declare_intrinsic(self.0, id, ty.raw()) })?.as_function()
    }

    /// Adds an unnamed constant that only this module sees.
    pub fn add_constant(self, initializer: Value<'c>, address_space: u32, alignment: u32) -> Global<'c> {
        assert!(initializer.is_constant() && alignment.is_power_of_two());
        let global = self.add_global(initializer.ty(), address_space);
        global.set_initializer(initializer);
        global.set_immutable();
        global.make_private();
        global.set_alignment(alignment);
        global
    }
}

/// The data layout.
impl<'c> Module<'c> {
    pub fn has_layout(self) -> bool {
        !unsafe { CStr::from_ptr(LLVMGetDataLayoutStr(self.0)) }.is_empty()
    }

    pub fn is_big_endian(self) -> bool {
        unsafe { LLVMByteOrder(LLVMGetModuleDataLayout(self.0)) == LLVMByteOrdering::LLVMBigEndian }
    }

    pub fn set_layout(self, layout: &str) {
        let layout = CString::new(layout).expect("layouts are ours");
        unsafe { LLVMSetDataLayout(self.0, layout.as_ptr()) }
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
        unsafe { LLVMSizeOfTypeInBits(self.layout_for(ty), ty.raw()) }
    }

    fn layout_for(self, ty: Type<'c>) -> LLVMTargetDataRef {
        assert!(ty.is_sized());
        unsafe { LLVMGetModuleDataLayout(self.0) }
    }

    /// The distance between two elements of an array of `ty`.
    pub fn size_of(self, ty: Type<'c>) -> u64 {
        unsafe { LLVMABISizeOfType(self.layout_for(ty), ty.raw()) }
    }

    pub fn alignment_of(self, ty: Type<'c>) -> u32 {
        unsafe { LLVMABIAlignmentOfType(self.layout_for(ty), ty.raw()) }
    }

    /// Where member `index` of a struct, an array or a vector starts, in bytes.
    pub fn offset_of(self, ty: Type<'c>, index: u64) -> u64 {
        let member = ty.member(index).expect("the index is in range");
        match ty.kind() {
            TypeKind::Struct => unsafe { LLVMOffsetOfElement(self.layout_for(ty), ty.raw(), index as u32) },
            _ => self.size_of(member) * index,
        }
    }
}

impl<'c> Deref for Global<'c> {
    type Target = Value<'c>;
    fn deref(&self) -> &Value<'c> {
        &self.0
    }
}

impl<'c> Global<'c> {
    pub(super) fn new(raw: LLVMValueRef) -> Self {
        Self(Value::new(raw))
    }

    pub fn value(self) -> Value<'c> {
        self.0
    }

    pub fn value_type(self) -> Type<'c> {
        Type::new(unsafe { LLVMGlobalGetValueType(self.raw()) })
    }

    pub fn initializer(self) -> Option<Value<'c>> {
        Value::optional(unsafe { LLVMGetInitializer(self.raw()) })
    }

    pub fn is_immutable(self) -> bool {
        unsafe { LLVMIsGlobalConstant(self.raw()) != 0 }
    }

    pub fn is_thread_local(self) -> bool {
        unsafe { LLVMIsThreadLocal(self.raw()) != 0 }
    }

    /// Whether the host may write the variable before any code runs.
    pub fn is_externally_initialized(self) -> bool {
        unsafe { LLVMIsExternallyInitialized(self.raw()) != 0 }
    }

    /// Whether the program may tell this variable from an equal one by its address.
    pub fn has_significant_address(self) -> bool {
        unsafe { LLVMGetUnnamedAddress(self.raw()) == LLVMUnnamedAddr::LLVMNoUnnamedAddr }
    }

    pub fn linkage(self) -> Linkage {
        Linkage::of(self.0)
    }

    /// Whether the variable is in the section that LLVM never emits.
    pub fn is_metadata(self) -> bool {
        let section = unsafe { LLVMGetSection(self.raw()) };
        !section.is_null() && unsafe { CStr::from_ptr(section) } == c"llvm.metadata"
    }

    /// The alignment in bytes, if the IR states one.
    pub fn alignment(self) -> Option<u32> {
        Some(unsafe { LLVMGetAlignment(self.raw()) }).filter(|&bytes| bytes != 0)
    }

    pub fn location(self) -> Location {
        Location { global: Some(self.display_name().into_owned()), ..Location::default() }
    }

    /// Declares an unnamed variable like this one, of another type or in another address space.
    pub fn declare_like(self, ty: Type<'c>, address_space: u32) -> Self {
        Self::new(unsafe { shim::shim_variable_like(self.raw(), ty.raw(), address_space) })
    }

    pub fn set_initializer(self, initializer: Value<'c>) {
        assert!(initializer.is_constant() && initializer.ty() == self.value_type());
        unsafe { LLVMSetInitializer(self.raw(), initializer.raw()) }
    }

    pub fn set_alignment(self, bytes: u32) {
        assert!(bytes.is_power_of_two());
        unsafe { LLVMSetAlignment(self.raw(), bytes) }
    }

    pub fn make_private(self) {
        unsafe { LLVMSetLinkage(self.raw(), LLVMLinkage::LLVMPrivateLinkage) }
    }

    /// Takes over the name and the linkage of `other`.
    pub fn take_name_and_linkage(self, other: Self) {
        self.take_name(other.0);
        unsafe { LLVMSetLinkage(self.raw(), LLVMGetLinkage(other.raw())) }
    }

    /// Moves the variable to the section that is never emitted.
    pub fn hide(self) {
        unsafe { LLVMSetSection(self.raw(), c"llvm.metadata".as_ptr()) }
    }
}
