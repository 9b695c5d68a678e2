//! A module that is read into a context of its own. The bodies of bitcode are loaded only on request.

use std::ffi::c_char;
use std::marker::PhantomData;

use inkwell::context::Context;

use super::shim::{self, Bytes, take_message};
use super::{Function, Module, read, sys::*};
use crate::diagnostic::Result;

pub struct Owned<'b> {
    /// Its context frees it.
    module: LLVMModuleRef,
    context: Context,
    /// Bodies are loaded from there.
    bitcode: PhantomData<&'b [u8]>,
}

impl<'b> Owned<'b> {
    /// Reads text whole, and bitcode [lazily](Module::is_lazy).
    pub fn open(bytes: &'b [u8]) -> Result<Self> {
        if read::is_bitcode(bytes) {
            read::check_producer(bytes)?;
            let context = Context::create();
            let module = unsafe { shim::shim_open(context.raw(), Bytes::new(bytes)) };
            if !module.is_null() {
                return Ok(Self { module, context, bitcode: PhantomData });
            }
        }
        // The full reader explains what is wrong with bitcode that does not open, and upgrades `llvm.dbg.label`.
        let context = Context::create();
        let module = std::mem::ManuallyDrop::new(read::read(&context, bytes)?).as_mut_ptr();
        Ok(Self { module, context, bitcode: PhantomData })
    }

    pub fn module(&self) -> Module<'_> {
        Module::from_raw(self.module)
    }

    /// Frees the context, unless the caller would rather leak it and save the time.
    pub fn dispose(self, leaks: bool) {
        if leaks {
            std::mem::forget(self.context);
        }
    }
}

/// The outcome of loading, from the reader's message or null.
fn loaded(message: *mut c_char) -> Result<()> {
    if message.is_null() { Ok(()) } else { Err(read::damaged_bitcode(unsafe { take_message(message) })) }
}

impl Module<'_> {
    /// Whether bodies are loaded one at a time. A function whose body is not loaded has no blocks and no metadata, and
    /// the uses in that body are in no list of uses.
    pub fn is_lazy(self) -> bool {
        unsafe { shim::shim_is_lazy(self.raw()) }
    }

    /// Loads every body. Afterwards the module is no longer lazy.
    pub fn load_all(self) -> Result<()> {
        if self.is_lazy() {
            loaded(unsafe { shim::shim_load_all(self.raw()) })?;
            read::upgrade_kernel_calls(self);
        }
        Ok(())
    }
}

impl Function<'_> {
    /// Loads one body of a lazy module.
    pub fn load(self) -> Result<()> {
        loaded(unsafe { shim::shim_load(self.raw()) })?;
        // LLVM keeps all attachments in one table, and these, which SPIR-V has no use for, would make it slow.
        let kind = unsafe { LLVMGetMDKindIDInContext(self.ty().context(), c"tbaa".as_ptr(), 4) };
        for instruction in self.instructions() {
            if instruction.has_attachments() {
                unsafe { LLVMSetMetadata(instruction.raw(), kind, std::ptr::null_mut()) };
            }
            instruction.as_call().inspect(|&call| read::upgrade_kernel_call(call));
        }
        Ok(())
    }

    pub fn has_subprogram(self) -> bool {
        !unsafe { LLVMGetSubprogram(self.raw()) }.is_null()
    }

    /// Removes the function's debug information, and says whether it had any.
    pub fn strip_debug_info(self) -> bool {
        unsafe { shim::shim_strip_function_debug_info(self.raw()) }
    }
}
