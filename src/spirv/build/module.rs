//! A module as words, and its conversions to a binary and to rspirv's data structures.

use std::io::{self, Write};
use std::ops::{Index, IndexMut};

use rspirv::binary::Assemble;
use rspirv::dr;

use super::Code;
use crate::spirv::grammar;
use crate::spirv::read::HEADER_WORDS;
use crate::spirv::{Op, Word};

/// The parts of a module that come before its functions, in their order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Section {
    Capabilities,
    Extensions,
    InstructionSets,
    MemoryModel,
    EntryPoints,
    ExecutionModes,
    /// Strings, and what is said of the source.
    Sources,
    Names,
    Processes,
    /// The declarations of alias domains, scopes and scope lists.
    Aliasing,
    /// The decorations that the translator has derived.
    Decorations,
    /// The decorations that the input has asked for.
    ExplicitDecorations,
    /// Types, constants, global variables and debug information.
    Declarations,
}

pub(super) const SECTIONS: usize = Section::Declarations as usize + 1;

#[derive(Clone, Debug, Default)]
pub struct Module {
    /// Set when the module is finished.
    pub(super) header: Option<dr::ModuleHeader>,
    pub(super) sections: [Code; SECTIONS],
    /// The functions with no body, which come first.
    pub(super) imports: Vec<Code>,
    /// The functions with a body. The last entry may instead hold the non-semantic instructions that follow them.
    pub(super) functions: Vec<Code>,
    /// The most cases that one switch has.
    pub(super) most_cases: usize,
}

impl Index<Section> for Module {
    type Output = Code;
    fn index(&self, section: Section) -> &Code {
        &self.sections[section as usize]
    }
}

impl IndexMut<Section> for Module {
    fn index_mut(&mut self, section: Section) -> &mut Code {
        &mut self.sections[section as usize]
    }
}

impl Module {
    fn code(&self) -> impl Iterator<Item = &Code> {
        self.sections.iter().chain(&self.imports).chain(&self.functions)
    }

    fn header_words(&self) -> Vec<Word> {
        self.header.as_ref().map(Assemble::assemble).unwrap_or_default()
    }

    pub fn word_count(&self) -> usize {
        HEADER_WORDS + self.code().map(Code::end).sum::<usize>()
    }

    pub fn to_words(&self) -> Vec<Word> {
        Vec::from_iter([&self.header_words()[..]].into_iter().chain(self.code().map(Code::words))).concat()
    }

    /// Writes the words in little-endian order, without making a copy of the whole module.
    pub fn write_to(&self, writer: impl Write) -> io::Result<()> {
        let (header, mut writer) = (self.header_words(), io::BufWriter::with_capacity(1 << 16, writer));
        let mut pieces = [&header[..]].into_iter().chain(self.code().map(Code::words));
        // The library builds only for little-endian machines.
        pieces.try_for_each(|words| writer.write_all(bytemuck::cast_slice(words)))?;
        writer.flush()
    }

    pub fn to_rspirv(&self) -> dr::Module {
        use Section::*;
        let list = |section| Vec::from_iter(self[section].instructions());
        dr::Module {
            header: self.header.clone(),
            capabilities: list(Capabilities),
            extensions: list(Extensions),
            ext_inst_imports: list(InstructionSets),
            memory_model: list(MemoryModel).pop(),
            entry_points: list(EntryPoints),
            execution_modes: list(ExecutionModes),
            debug_string_source: list(Sources),
            debug_names: list(Names),
            debug_module_processed: list(Processes),
            annotations: [Aliasing, Decorations, ExplicitDecorations].into_iter().flat_map(list).collect(),
            types_global_values: list(Declarations),
            functions: self.imports.iter().chain(&self.functions).map(function).collect(),
        }
    }
}

fn function(code: &Code) -> dr::Function {
    let mut function = dr::Function::default();
    for instruction in code.instructions() {
        match (instruction.class.opcode, function.blocks.last_mut()) {
            (Op::Function, _) => function.def = Some(instruction),
            (Op::FunctionParameter, _) => function.parameters.push(instruction),
            (Op::FunctionEnd, _) => function.end = Some(instruction),
            (Op::Label, _) => function.blocks.push(dr::Block { label: Some(instruction), instructions: Vec::new() }),
            (_, Some(block)) => block.instructions.push(instruction),
            (_, None) => function.blocks.push(dr::Block { label: None, instructions: vec![instruction] }),
        }
    }
    function
}

/// Encodes a module as words. rspirv's own assembler would write each instruction that its grammar lacks as `OpNop`.
pub fn assemble(module: &dr::Module) -> Vec<Word> {
    let mut words = module.header.as_ref().map(Assemble::assemble).unwrap_or_default();
    for instruction in module.all_inst_iter() {
        let start = words.len();
        instruction.assemble_into(&mut words);
        words[start] |= Word::from(grammar::number(instruction.class));
    }
    words
}
