//! The results of translations.

use rspirv::dr;

use crate::diagnostic::Warning;
use crate::report::Report;
use crate::{Timings, llvm, spirv};

/// A SPIR-V module, with what the user should know about it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SpirvTranslation {
    pub(crate) module: spirv::Module,
    /// What did not come through as it was written.
    pub warnings: Vec<Warning>,
    /// What became of each annotation, if the options asked for that.
    pub annotation_report: Option<Report>,
    /// Where the time went.
    pub timings: Timings,
}

impl SpirvTranslation {
    /// The module's binary form, as a driver takes it.
    pub fn to_words(&self) -> Vec<u32> {
        self.module.to_words()
    }

    /// The module's binary form, as a `.spv` file holds it: little-endian.
    pub fn to_bytes(&self) -> Vec<u8> {
        spirv::binary::bytes_of(&self.to_words())
    }

    /// Writes the bytes of [`Self::to_bytes`], in large pieces and with no copy of them all.
    pub fn write_to(&self, writer: impl std::io::Write) -> std::io::Result<()> {
        self.module.write_to(writer)
    }

    /// The module in rspirv's data structures, which take ten times the memory of its words.
    ///
    /// An instruction that rspirv does not know has its own name here but the opcode `Nop`, so rspirv cannot assemble it.
    pub fn to_module(&self) -> dr::Module {
        self.module.to_rspirv()
    }

    /// The module as assembly, in the syntax of SPIRV-Tools.
    pub fn disassemble(&self) -> String {
        spirv::disassemble(&self.to_module())
    }
}

/// An LLVM module that has passed the verifier, with what the user should know about it.
#[derive(Debug)]
#[non_exhaustive]
pub struct LlvmTranslation<'c> {
    /// The module.
    pub module: inkwell::module::Module<'c>,
    /// What did not come through as it was written.
    pub warnings: Vec<Warning>,
    /// Where the time went.
    pub timings: Timings,
}

impl LlvmTranslation<'_> {
    /// The module as a `.bc` file holds it.
    pub fn to_bitcode(&self) -> Vec<u8> {
        llvm::Module::new(&self.module).to_bitcode()
    }

    /// The module as a `.ll` file holds it.
    pub fn to_text(&self) -> String {
        llvm::Module::new(&self.module).to_text()
    }
}
