//! A module that is read into a context of its own. The bodies of bitcode are loaded only on request.

use std::marker::PhantomData;
use std::mem::ManuallyDrop;

use super::{read, releases};
use crate::diagnostic::Result;
use crate::diagnostic::cause::LlvmError;
use crate::llvm::ir::{Function, Module};
use crate::llvm::shim::sys::{self, LLVMModuleRef};
use crate::llvm::shim::{Bytes, FromRaw, checked_calls};

pub struct Owned<'b> {
    /// The context frees the module.
    module: LLVMModuleRef,
    context: inkwell::context::Context,
    /// The bytes from which bodies are loaded.
    bitcode: PhantomData<&'b [u8]>,
}

impl<'b> Owned<'b> {
    /// Reads text whole, and bitcode [lazily](Module::is_lazy).
    pub fn open(bytes: &'b [u8]) -> Result<Self> {
        if let Some(lazy) = Self::open_lazily(bytes) {
            return Ok(lazy);
        }
        // The full reader explains what is wrong with bitcode that does not open, and upgrades `llvm.dbg.label`.
        let context = inkwell::context::Context::create();
        let module = ManuallyDrop::new(read::read(&context, bytes)?).as_mut_ptr();
        Ok(Self { module, context, bitcode: PhantomData })
    }

    /// `None` for text, and for bitcode that only the full reader can take or explain.
    pub fn open_lazily(bytes: &'b [u8]) -> Option<Self> {
        (read::is_bitcode(bytes) && releases::check_bitcode(bytes).is_ok()).then_some(())?;
        let context = inkwell::context::Context::create();
        // SAFETY: the module keeps a pointer to the bytes, which `'b` keeps alive.
        let module = unsafe { sys::shim_open(context.raw(), Bytes::new(bytes)) };
        (!module.is_null()).then_some(Self { module, context, bitcode: PhantomData })
    }

    pub fn module(&self) -> Module<'_> {
        // SAFETY: the module lives as long as `self.context`.
        unsafe { Module::from_raw(self.module) }
    }

    /// Frees the context, unless the caller would rather leak it and save the time.
    pub fn dispose(self, leaks: bool) {
        if leaks {
            std::mem::forget(self.context);
        }
    }
}

/// A copy of bitcode in which the named metadata `name` lists the debug nodes that no single body owns, but for
/// expressions. Every context that opens the copy has the same list.
///
/// `None` for text, for bitcode with no debug information, and where those nodes take more room than the bodies do.
pub fn list_debug_nodes(bytes: &[u8], name: &str) -> Option<Vec<u8>> {
    shim_list_debug_nodes(bytes, name)
}

/// The outcome of loading, from the reader's message.
fn loaded(message: Option<String>) -> Result<()> {
    message.map_or(Ok(()), |message| Err(LlvmError::DamagedBitcode { message }.into()))
}

impl Module<'_> {
    /// Loads every body, without `!tbaa`. Afterwards the module is no longer lazy.
    pub fn load_all(self) -> Result<()> {
        if self.is_lazy() {
            self.definitions().next().map_or(Ok(()), Function::load)?;
            loaded(shim_load_all(self))?;
            self.upgrade_kernel_calls();
        }
        Ok(())
    }
}

impl Function<'_> {
    /// Loads one body of a lazy module, without `!tbaa`. Does nothing if it is loaded already.
    pub fn load(self) -> Result<()> {
        loaded(shim_load(self))
    }
}

checked_calls! {
    fn shim_list_debug_nodes(bytes: &[u8], name: &str) -> Option<Vec<u8>>;
    fn shim_load(function: Function) -> Option<String>;
    fn shim_load_all(module: Module) -> Option<String>;
}
