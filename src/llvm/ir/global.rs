//! Global variables, and the linkage of any symbol.

use std::ffi::CStr;

use super::{Type, Value};
use crate::diagnostic::Location;
use crate::llvm::shim::sys::{LLVMLinkage, LLVMUnnamedAddr};
use crate::llvm::shim::{checked_calls, subclass};

/// A global variable.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Global<'c>(Value<'c>);
subclass!(Global, Value);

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
        match global.llvm_linkage() {
            _ if LLVMIsDeclaration(global) => Self::Imported,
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

    /// The linkage that a symbol has been given, though it may have no body or initialiser yet.
    pub fn of_definition(global: Value) -> Self {
        match global.llvm_linkage() {
            LLVMLinkage::LLVMInternalLinkage | LLVMLinkage::LLVMPrivateLinkage => Self::Local,
            _ => Self::of(global),
        }
    }
}

impl Value<'_> {
    /// A symbol's linkage, with all of LLVM's distinctions.
    pub(in crate::llvm) fn llvm_linkage(self) -> LLVMLinkage {
        LLVMGetLinkage(self)
    }

    /// Whether this is an `extern_weak` function or variable, which is null unless some other module defines it.
    pub fn is_extern_weak(self) -> bool {
        self.is_global_value() && LLVMGetLinkage(self) == LLVMLinkage::LLVMExternalWeakLinkage
    }
}

impl<'c> Global<'c> {
    pub fn value(self) -> Value<'c> {
        self.0
    }

    pub fn value_type(self) -> Type<'c> {
        LLVMGlobalGetValueType(self)
    }

    pub fn initializer(self) -> Option<Value<'c>> {
        LLVMGetInitializer(self)
    }

    /// Whether the variable is declared `constant`.
    pub fn is_constant_variable(self) -> bool {
        LLVMIsGlobalConstant(self)
    }

    pub fn is_thread_local(self) -> bool {
        LLVMIsThreadLocal(self)
    }

    /// Whether the host may write the variable before any code runs.
    pub fn is_externally_initialized(self) -> bool {
        LLVMIsExternallyInitialized(self)
    }

    /// Whether the variable lacks `unnamed_addr`, so that the program may tell it from an equal one by its address.
    pub fn has_significant_address(self) -> bool {
        LLVMGetUnnamedAddress(self) == LLVMUnnamedAddr::LLVMNoUnnamedAddr
    }

    pub fn linkage(self) -> Linkage {
        Linkage::of(self.0)
    }

    /// Whether the variable is in the section `llvm.metadata`, which LLVM never emits.
    pub fn is_metadata(self) -> bool {
        LLVMGetSection(self) == Some(c"llvm.metadata")
    }

    /// The alignment in bytes, if the IR states it.
    pub fn alignment(self) -> Option<u32> {
        Some(LLVMGetAlignment(self)).filter(|&bytes| bytes != 0)
    }

    pub fn location(self) -> Location {
        Location { global: Some(self.display_name().into_owned()), ..Location::default() }
    }
}

checked_calls! {
    fn LLVMGetLinkage(symbol: Value) -> LLVMLinkage, assert symbol.is_global_value();
    fn LLVMIsDeclaration(symbol: Value) -> bool, assert symbol.is_global_value();
    fn LLVMGlobalGetValueType(global: Global<'c>) -> Type<'c>;
    fn LLVMGetInitializer(global: Global<'c>) -> Option<Value<'c>>;
    fn LLVMIsGlobalConstant(global: Global) -> bool;
    fn LLVMIsThreadLocal(global: Global) -> bool;
    fn LLVMIsExternallyInitialized(global: Global) -> bool;
    fn LLVMGetUnnamedAddress(global: Global) -> LLVMUnnamedAddr;
    fn LLVMGetSection(global: Global<'c>) -> Option<&'c CStr>;
    fn LLVMGetAlignment(global: Global) -> u32;
}
