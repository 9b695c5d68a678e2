//! Divides a module into instructions by their lengths alone, for tools that must get past an unknown opcode.

use super::{HEADER_WORDS, at_word};
use crate::diagnostic::Result;
use crate::diagnostic::cause::SpirvError;
use crate::spirv::{Op, Word};

/// The words of one instruction, the first included.
#[derive(Clone, Copy)]
pub struct Frame<'w>(pub &'w [Word]);

impl<'w> Frame<'w> {
    pub fn opcode(self) -> u16 {
        self.0[0] as u16
    }

    /// `None` for an opcode that rspirv's grammar lacks.
    pub fn op(self) -> Option<Op> {
        Op::from_u32(self.opcode().into())
    }

    /// The words after the first.
    pub fn operands(self) -> &'w [Word] {
        &self.0[1..]
    }
}

/// Splits a module into its header and its instructions. The words must be in host byte order.
pub fn frames(words: &[Word]) -> Result<(&[Word; HEADER_WORDS], Vec<Frame<'_>>)> {
    let truncated = || SpirvError::TruncatedHeader.at(at_word(words.len()));
    let (header, mut rest) = words.split_first_chunk().ok_or_else(truncated)?;
    let mut frames = Vec::new();
    while let Some(first) = rest.first() {
        let offset = words.len() - rest.len();
        match rest.split_off(..(first >> 16) as usize) {
            Some([]) => return Err(SpirvError::ZeroWordCount { opname: None }.at(at_word(offset))),
            Some(words) => frames.push(Frame(words)),
            None => return Err(SpirvError::TruncatedInstruction { opname: None }.at(at_word(offset))),
        }
    }
    Ok((header, frames))
}
