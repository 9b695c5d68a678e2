//! The result of a translation to SPIR-V.

use rspirv::binary::Assemble;
use rspirv::dr;

use crate::diagnostic::Warning;
use crate::report::Report;
use crate::spirv;

/// A SPIR-V module, with what the user should know about it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SpirvTranslation {
    /// The module.
    pub module: dr::Module,
    /// What did not come through as it was written.
    pub warnings: Vec<Warning>,
    /// What became of each annotation, if the options asked for that.
    pub annotation_report: Option<Report>,
}

impl SpirvTranslation {
    /// The module's binary form, as a driver takes it.
    pub fn to_words(&self) -> Vec<u32> {
        self.module.assemble()
    }

    /// The module's binary form, as a `.spv` file holds it: little-endian.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.to_words().into_iter().map(u32::to_le_bytes).collect::<Vec<_>>().into_flattened()
    }

    /// The module as assembly, in the syntax of SPIRV-Tools.
    pub fn disassemble(&self) -> String {
        spirv::disassemble(&self.module)
    }
}
