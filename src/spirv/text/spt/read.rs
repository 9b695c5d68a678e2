//! Parses the text form into words.

use super::names::{Names, Vocabulary};
use super::tokens::{Kind, Token, Tokens};
use crate::diagnostic::Result;
use crate::diagnostic::cause::SpirvError;
use crate::spirv::read::{Frame, words_of};
use crate::spirv::{MAGIC_NUMBER, Word};

pub fn read(text: &[u8]) -> Result<Vec<Word>> {
    if text.get(..size_of::<Word>()).is_some_and(|magic| words_of(magic).is_ok()) {
        return Err(SpirvError::SptIsBinary.into());
    }
    let (mut tokens, mut names) = (Tokens::new(text), Names::default());
    let mut words = header(&mut tokens)?;
    while let Some(instruction) = instruction(&mut tokens, &names)? {
        names.learn(Frame(&instruction));
        words.extend(instruction);
    }
    Ok(words)
}

fn header(tokens: &mut Tokens) -> Result<Vec<Word>> {
    let line = tokens.line()?;
    let first = line.first().ok_or(SpirvError::SptEmpty)?;
    match line.iter().map(number).collect::<Option<Vec<_>>>() {
        Some(words) if matches!(words[..], [MAGIC_NUMBER, _, _, _, _]) => Ok(words),
        _ => Err(tokens.fault(first, |line| SpirvError::SptBadHeader { line })),
    }
}

fn number(token: &Token) -> Option<Word> {
    if let Kind::Number(word) = token.kind { Some(word) } else { None }
}

/// The words of the next line, or `None` at the end.
pub(super) fn instruction(tokens: &mut Tokens, names: &Names) -> Result<Option<Vec<Word>>> {
    let line = tokens.line()?;
    let Some(first) = line.first() else { return Ok(None) };
    let (Some(length @ 1..=0xFFFF), Some(second)) = (number(first), line.get(1)) else {
        return Err(tokens.fault(first, |line| SpirvError::SptBadInstructionStart { line }));
    };
    let opcode = match second.kind {
        Kind::Number(word @ ..=0xFFFF) => Some(word),
        Kind::Name(name) => Vocabulary::Opcode.word(name, false),
        _ => None,
    };
    let unknown = |token: &Token, vocabulary: Vocabulary| {
        tokens.fault(token, |line| SpirvError::SptUnknownName { line, expected: vocabulary.noun() })
    };
    let mut words = vec![length << 16 | opcode.ok_or_else(|| unknown(second, Vocabulary::Opcode))?];
    for (index, token) in line.iter().enumerate().skip(2) {
        match &token.kind {
            Kind::Number(word) => words.push(*word),
            Kind::String(bytes) => words.extend(string_words(bytes)),
            Kind::Name(name) => {
                let misplaced = || tokens.fault(token, |line| SpirvError::SptMisplacedName { line });
                let vocabulary = names.vocabulary(Frame(&words)).ok_or_else(misplaced)?;
                let word = vocabulary.word(name, line.get(index + 1).and_then(number).is_some());
                words.push(word.ok_or_else(|| unknown(token, vocabulary))?);
            }
        }
    }
    if words.len() != length as usize {
        return Err(tokens.fault(first, |line| SpirvError::SptWrongWordCount {
            line,
            actual: words.len(),
            stated: length,
        }));
    }
    Ok(Some(words))
}

/// Encodes a string as words, including its terminating null.
fn string_words(bytes: &[u8]) -> impl Iterator<Item = Word> {
    let (whole, rest) = bytes.as_chunks();
    let last = rest.iter().rfold(0, |word, &byte| word << 8 | Word::from(byte));
    whole.iter().copied().map(Word::from_le_bytes).chain([last])
}
