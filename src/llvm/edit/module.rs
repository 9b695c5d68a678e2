//! Changing a module: its target, its symbols, and the properties of its global variables.

use std::ffi::{CStr, CString};

use super::builder::UNNAMED;
use crate::llvm::ir::{Function, Global, Linkage, Module, Type, Value};
use crate::llvm::shim::sys::{self, LLVMLinkage};
use crate::llvm::shim::{FromRaw, IntoRaw, checked_calls};

impl<'c> Module<'c> {
    /// A copy of a verified module. inkwell's `clone` would verify it again, and panic on broken debug information.
    pub fn duplicate<'x>(module: &inkwell::module::Module<'x>) -> inkwell::module::Module<'x> {
        // SAFETY: the clone is a new module in the same context, and inkwell becomes its only owner.
        unsafe { inkwell::module::Module::new(sys::LLVMCloneModule(module.as_mut_ptr())) }
    }

    pub fn set_triple(self, triple: &str) {
        LLVMSetTarget(self, &CString::new(triple).expect("triples are ours"))
    }

    pub fn set_layout(self, layout: &str) {
        LLVMSetDataLayout(self, &CString::new(layout).expect("layouts are ours"))
    }

    /// Declares an unnamed function.
    pub fn add_function(self, ty: Type<'c>, address_space: u32) -> Function<'c> {
        shim_add_function(self, ty, address_space)
    }

    /// The function `name`, which is declared if the module has no function of this name and type.
    pub fn declare(self, name: &str, ty: Type<'c>) -> Function<'c> {
        assert!(ty.is_function());
        let existing = LLVMGetNamedFunctionWithLength(self, name).filter(|function| function.function_type() == ty);
        existing.unwrap_or_else(|| {
            let function = self.add_function(ty, self.program_address_space());
            function.set_name(name.as_bytes());
            function
        })
    }

    /// Declares the overload of `llvm.<name>` that has the function type `ty`, if there is such an overload.
    pub fn intrinsic(self, name: &str, ty: Type<'c>) -> Option<Function<'c>> {
        let name = format!("llvm.{name}");
        let id = LLVMLookupIntrinsicID(&name);
        assert!(id != 0 && ty.is_function(), "LLVM has no intrinsic `{name}`");
        // SAFETY: the id is that of an intrinsic, and the type is that of a function.
        unsafe { Option::<Value>::from_raw(sys::shim_declare_intrinsic(self.into_raw(), id, ty.into_raw())) }?
            .as_function()
    }

    /// Declares an unnamed variable.
    pub fn add_global(self, ty: Type<'c>, address_space: u32) -> Global<'c> {
        LLVMAddGlobalInAddressSpace(self, ty, address_space)
    }

    /// Adds an unnamed constant that only this module sees.
    pub fn add_constant(self, initializer: Value<'c>, address_space: u32, alignment: u32) -> Global<'c> {
        assert!(initializer.is_constant() && alignment.is_power_of_two());
        let global = self.add_global(initializer.ty(), address_space);
        global.set_initializer(initializer);
        global.set_constant();
        global.make_private();
        global.set_alignment(alignment);
        global
    }

    /// Points every alias at a byte that is never emitted, so that its aliasee can be erased. No alias may have a use.
    pub fn detach_aliases(self) {
        for alias in self.aliases() {
            let byte = self.add_constant(self.int(8).zero(), alias.ty().address_space().unwrap_or_default(), 1);
            byte.move_to_metadata_section();
            LLVMAliasSetAliasee(alias, byte)
        }
    }
}

impl Value<'_> {
    pub(super) fn set_llvm_linkage(self, linkage: LLVMLinkage) {
        LLVMSetLinkage(self, linkage)
    }
}

impl Linkage {
    /// Gives a function or a variable this linkage.
    pub fn set_on(self, global: Value) {
        let linkage = match self {
            Self::Local => LLVMLinkage::LLVMInternalLinkage,
            Self::Imported | Self::Exported => LLVMLinkage::LLVMExternalLinkage,
            Self::LinkOnceOdr => LLVMLinkage::LLVMLinkOnceODRLinkage,
            Self::WeakOdr => LLVMLinkage::LLVMWeakODRLinkage,
            Self::Weak => LLVMLinkage::LLVMWeakAnyLinkage,
        };
        global.set_llvm_linkage(linkage)
    }
}

impl<'c> Global<'c> {
    /// Declares an unnamed variable like this one, of another type or in another address space.
    pub fn declare_like(self, ty: Type<'c>, address_space: u32) -> Self {
        shim_variable_like(self, ty, address_space)
    }

    pub fn move_before(self, other: Self) {
        shim_move_variable(self, other)
    }

    pub fn set_initializer(self, initializer: Value<'c>) {
        LLVMSetInitializer(self, initializer)
    }

    pub fn set_alignment(self, bytes: u32) {
        LLVMSetAlignment(self, bytes)
    }

    /// Declares the variable `constant`.
    pub fn set_constant(self) {
        LLVMSetGlobalConstant(self, true)
    }

    pub fn make_private(self) {
        self.set_llvm_linkage(LLVMLinkage::LLVMPrivateLinkage)
    }

    /// Gives the linkage `appending` to one of LLVM's special arrays, which a linker joins across modules.
    pub fn make_appending(self) {
        self.set_llvm_linkage(LLVMLinkage::LLVMAppendingLinkage)
    }

    pub fn take_name_and_linkage(self, other: Self) {
        self.take_name(other.value());
        self.set_llvm_linkage(other.llvm_linkage())
    }

    /// Moves the variable to the section `llvm.metadata`, which LLVM never emits.
    pub fn move_to_metadata_section(self) {
        LLVMSetSection(self, c"llvm.metadata")
    }
}

checked_calls! {
    fn LLVMSetTarget(module: Module, triple: &CStr);
    fn LLVMSetDataLayout(module: Module, layout: &CStr);
    fn LLVMGetNamedFunctionWithLength(module: Module<'c>, name: &str) -> Option<Function<'c>>
        => (module, name, name.len());
    fn LLVMLookupIntrinsicID(name: &str) -> u32 => (name, name.len());
    fn shim_add_function(module: Module<'c>, ty: Type, address_space: u32) -> Function<'c>, assert ty.is_function();
    fn LLVMAddGlobalInAddressSpace(module: Module<'c>, ty: Type, address_space: u32) -> Global<'c>
        => (module, ty, UNNAMED, address_space);
    fn LLVMAliasSetAliasee(alias: Value, aliasee: Global), assert alias.is_alias();
    fn LLVMSetLinkage(symbol: Value, linkage: LLVMLinkage), assert symbol.is_global_value();

    fn shim_move_variable(variable: Global, next: Global), assert variable != next;
    fn shim_variable_like(model: Global<'c>, ty: Type, address_space: u32) -> Global<'c>;
    fn LLVMSetInitializer(global: Global<'c>, initializer: Value<'c>),
        assert initializer.is_constant() && initializer.ty() == global.value_type();
    fn LLVMSetAlignment(global: Global, bytes: u32), assert bytes.is_power_of_two();
    fn LLVMSetGlobalConstant(global: Global, is_constant: bool);
    fn LLVMSetSection(global: Global, section: &CStr);
}
