//! Writing a module as LLVM 22's bitcode or text.

use crate::llvm::ir::Module;
use crate::llvm::shim::checked_calls;

impl Module<'_> {
    pub fn to_bitcode(self) -> Vec<u8> {
        LLVMWriteBitcodeToMemoryBuffer(self)
    }

    pub fn to_text(self) -> String {
        LLVMPrintModuleToString(self)
    }
}

checked_calls! {
    fn LLVMWriteBitcodeToMemoryBuffer(module: Module) -> Vec<u8>;
    fn LLVMPrintModuleToString(module: Module) -> String;
}
