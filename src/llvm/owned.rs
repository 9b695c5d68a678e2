//! A module that is read into a context of its own, whole or one body at a time.

use std::marker::PhantomData;

use inkwell::context::Context;

use super::shim::{self, Bytes};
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
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let context = Context::create();
        let module = std::mem::ManuallyDrop::new(read::read(&context, bytes)?).as_mut_ptr();
        Ok(Self { module, context, bitcode: PhantomData })
    }

    /// Reads all but the bodies. `None` for text, and for bitcode with a fault, which [`Self::read`] explains.
    pub fn open(bitcode: &'b [u8]) -> Option<Self> {
        read::check_producer(bitcode).ok()?;
        let context = Context::create();
        let module = unsafe { shim::shim_open(context.raw(), Bytes::new(bitcode)) };
        (!module.is_null()).then_some(Self { module, context, bitcode: PhantomData })
    }

    /// Loads every body of a module that has been opened. `None` if one is damaged.
    pub fn load_all(self) -> Option<Self> {
        unsafe { shim::shim_load_all(self.module) }.then(|| read::upgrade_kernel_calls(self.module()))?;
        Some(self)
    }

    pub fn module(&self) -> Module<'_> {
        Module::from_raw(self.module)
    }

    pub fn dispose(self, leaks: bool) {
        if leaks {
            std::mem::forget(self.context);
        }
    }
}

impl Function<'_> {
    /// A declaration has none, and neither has a body that is not loaded. That has no metadata either.
    pub fn has_blocks(self) -> bool {
        self.blocks().next().is_some()
    }

    /// Loads and verifies the body. `None` if it is damaged or invalid, or has debug information.
    pub fn load(self) -> Option<()> {
        unsafe { shim::shim_load(self.raw()) && LLVMGetSubprogram(self.raw()).is_null() }.then_some(())?;
        // LLVM keeps all attachments in one table, and these, which SPIR-V has no use for, would make it slow.
        let kind = unsafe { LLVMGetMDKindIDInContext(self.ty().context(), c"tbaa".as_ptr(), 4) };
        for instruction in self.instructions() {
            if instruction.has_attachments() {
                unsafe { LLVMSetMetadata(instruction.raw(), kind, std::ptr::null_mut()) };
            }
            instruction.as_call().inspect(|&call| read::upgrade_kernel_call(call));
        }
        (!unsafe { shim::shim_function_is_broken(self.raw()) }).then_some(())
    }
}
