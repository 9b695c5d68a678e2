//! Summarises what a SPIR-V module asks of its consumer: its version, capabilities and extensions.

use std::fmt;

use super::read::{self, string};
use super::text::spt::Vocabulary;
use super::{AddressingModel, MemoryModel, Op, Version, Word};
use crate::diagnostic::cause::SpirvError;
use crate::diagnostic::{Result, printable};

/// What a SPIR-V module asks of its consumer. Each list is in the module's order.
///
/// Enumerants are numbers, because a module may have some that the grammar lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The version of SPIR-V.
    pub version: Version,
    /// The memory model.
    pub memory_model: u32,
    /// The addressing model.
    pub addressing_model: u32,
    /// The capabilities that it declares, without those that they imply.
    pub capabilities: Vec<u32>,
    /// The names of its extensions.
    pub extensions: Vec<String>,
    /// The names of the extended instruction sets that it imports.
    pub instruction_sets: Vec<String>,
}

impl Summary {
    pub(crate) fn of(words: &[Word]) -> Result<Self> {
        let (header, instructions) = read::frames(words)?;
        let all = |op| instructions.iter().filter(move |frame| frame.op() == Some(op)).map(|frame| frame.operands());
        let text = |words| String::from_utf8_lossy(&string(words)).into_owned();
        let version = read::version(header[1])?;
        let Some(&[addressing_model, memory_model]) = all(Op::MemoryModel).next() else {
            return Err(SpirvError::MalformedMemoryModel.into());
        };
        Ok(Self {
            version,
            memory_model,
            addressing_model,
            capabilities: all(Op::Capability).flatten().copied().collect(),
            extensions: all(Op::Extension).map(text).collect(),
            instruction_sets: all(Op::ExtInstImport).filter_map(|words| words.get(1..)).map(text).collect(),
        })
    }
}

/// The lines that `--spirv-print-report` prints.
impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let or_number = |name: Option<String>, number: Word| name.unwrap_or_else(|| number.to_string());
        let memory = MemoryModel::from_u32(self.memory_model).map(|model| format!("{model:?}"));
        let addressing = AddressingModel::from_u32(self.addressing_model).map(|model| format!("{model:?}"));
        writeln!(f, "SPIR-V module report:\n Version: {}", self.version)?;
        writeln!(f, " Memory model: {}", or_number(memory, self.memory_model))?;
        writeln!(f, " Addressing model: {}", or_number(addressing, self.addressing_model))?;

        let capabilities = self.capabilities.iter().map(|&word| or_number(Vocabulary::Capability.name(word), word));
        for (plural, singular, names) in [
            ("capabilities", "Capability", &capabilities.collect()),
            ("extensions", "Extension", &self.extensions),
            ("extended instruction sets", "Extended Instruction Set", &self.instruction_sets),
        ] {
            writeln!(f, " Number of {plural}: {}", names.len())?;
            names.iter().try_for_each(|name| writeln!(f, "  {singular}: {}", printable(name)))?;
        }
        Ok(())
    }
}
