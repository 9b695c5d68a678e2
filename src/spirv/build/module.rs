//! A finished module, whose functions are already encoded as words, and its conversions to a binary and to rspirv's.

use std::io::{self, Write};

use rspirv::binary::Assemble;
use rspirv::dr;

use super::Code;
use crate::spirv::grammar::{self, limits};
use crate::spirv::read::HEADER_WORDS;
use crate::spirv::{Op, Word};

#[derive(Clone, Debug, Default)]
pub struct Module {
    /// All that comes before the functions.
    pub(super) head: dr::Module,
    /// The functions with no body, which come first.
    pub(super) imports: Vec<Code>,
    /// The functions with a body. The last entry may instead hold the non-semantic instructions that follow them.
    pub(super) functions: Vec<Code>,
    /// The most cases that one switch has.
    pub(super) most_cases: usize,
}

impl Module {
    pub(super) fn code(&self) -> impl Iterator<Item = &Code> {
        self.imports.iter().chain(&self.functions)
    }

    pub fn word_count(&self) -> usize {
        let head = self.head.all_inst_iter().map(limits::word_count);
        HEADER_WORDS + head.chain(self.code().map(Code::end)).sum::<usize>()
    }

    pub fn to_words(&self) -> Vec<Word> {
        let head = assemble(&self.head);
        Vec::from_iter([&head[..]].into_iter().chain(self.code().map(Code::words))).concat()
    }

    /// Writes the words in little-endian order, without making a copy of the whole module.
    pub fn write_to(&self, mut writer: impl Write) -> io::Result<()> {
        const CHUNK_WORDS: usize = 1 << 14;
        let (head, mut chunk) = (assemble(&self.head), Vec::new());
        for words in
            [&head[..]].into_iter().chain(self.code().map(Code::words)).flat_map(|words| words.chunks(CHUNK_WORDS))
        {
            chunk.extend(words.iter().map(|word| word.to_le_bytes()));
            if chunk.len() >= CHUNK_WORDS {
                writer.write_all(chunk.as_flattened())?;
                chunk.clear();
            }
        }
        writer.write_all(chunk.as_flattened())
    }

    pub fn to_rspirv(&self) -> dr::Module {
        dr::Module { functions: self.code().map(function).collect(), ..self.head.clone() }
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
