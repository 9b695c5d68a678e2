//! From the text form to words.

use super::names::{Names, Vocabulary};
use super::tokens::{Kind, Token, Tokens};
use crate::diagnostic::{Error, Result};
use crate::spirv::read::Frame;
use crate::spirv::{MAGIC_NUMBER, Word};

pub fn read(text: &[u8]) -> Result<Vec<Word>> {
    if text.get(..size_of::<Word>()).is_some_and(|magic| crate::spirv::read::words_of(magic).is_ok()) {
        return Err(Error::invalid("the input is a SPIR-V binary, not text")
            .with_help("leave out --spirv-text, or make text of it with --to-text"));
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
    let first = line.first().ok_or_else(|| Error::invalid("the input is empty, or has only comments"))?;
    match line.iter().map(number).collect::<Option<Vec<_>>>() {
        Some(words) if matches!(words[..], [MAGIC_NUMBER, _, _, _, _]) => Ok(words),
        _ => {
            Err(tokens.fault(first, &format!("the header must be five numbers, of which the first is {MAGIC_NUMBER}")))
        }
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
        return Err(tokens.fault(first, "an instruction must start with its length, from 1 to 65535, and its opcode"));
    };
    let opcode = match second.kind {
        Kind::Number(word @ ..=0xFFFF) => Some(word),
        Kind::Name(name) => Vocabulary::Opcode.word(name, false),
        _ => None,
    };
    let mut words = vec![length << 16 | opcode.ok_or_else(|| tokens.fault(second, "this is no known opcode"))?];
    for (index, token) in line.iter().enumerate().skip(2) {
        match &token.kind {
            Kind::Number(word) => words.push(*word),
            Kind::String(bytes) => words.extend(string_words(bytes)),
            Kind::Name(name) => {
                let misplaced = || tokens.fault(token, "a number or a string belongs here, or the length is wrong");
                let vocabulary = names.vocabulary(Frame(&words)).ok_or_else(misplaced)?;
                let word = vocabulary.word(name, line.get(index + 1).and_then(number).is_some());
                let unknown = || tokens.fault(token, &format!("this is no known {}", vocabulary.noun()));
                words.push(word.ok_or_else(unknown)?);
            }
        }
    }
    if words.len() != length as usize {
        return Err(tokens.fault(first, &format!("the instruction has {} words, not {length}", words.len())));
    }
    Ok(Some(words))
}

/// With the null at its end.
fn string_words(bytes: &[u8]) -> impl Iterator<Item = Word> {
    let (whole, rest) = bytes.as_chunks();
    let last = rest.iter().rfold(0, |word, &byte| word << 8 | Word::from(byte));
    whole.iter().copied().map(Word::from_le_bytes).chain([last])
}
