//! Writing a module as LLVM 22's bitcode or text.

use crate::llvm::ir::Module;
use crate::llvm::shim::{IntoRaw, checked_calls, sys};

impl Module<'_> {
    pub fn to_bitcode(self) -> Vec<u8> {
        // SAFETY: the buffer is ours, and its bytes are copied before it is freed.
        unsafe {
            let buffer = sys::LLVMWriteBitcodeToMemoryBuffer(self.into_raw());
            let (start, size) = (sys::LLVMGetBufferStart(buffer), sys::LLVMGetBufferSize(buffer));
            let bytes = std::slice::from_raw_parts(start.cast(), size).to_vec();
            sys::LLVMDisposeMemoryBuffer(buffer);
            bytes
        }
    }

    pub fn to_text(self) -> String {
        LLVMPrintModuleToString(self)
    }
}

checked_calls! {
    fn LLVMPrintModuleToString(module: Module) -> String;
}
