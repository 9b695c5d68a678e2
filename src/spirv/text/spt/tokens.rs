//! Divides the text form into lines of tokens.

use std::ops::Range;

use crate::diagnostic::cause::SpirvError;
use crate::diagnostic::{Error, Result, Snippet};
use crate::spirv::Word;

const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

pub struct Token<'t> {
    pub kind: Kind<'t>,
    span: Range<usize>,
}

pub enum Kind<'t> {
    Number(Word),
    Name(&'t str),
    String(Vec<u8>),
}

pub struct Tokens<'t> {
    text: &'t [u8],
    offset: usize,
    /// Whether the lines end in CRLF. If so, the file was converted after it was written, and a CRLF within a string
    /// stands for a plain newline.
    has_crlf: bool,
}

impl<'t> Tokens<'t> {
    pub fn new(text: &'t [u8]) -> Self {
        let text = text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text);
        let first_line = text.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
        Self { text, offset: 0, has_crlf: first_line.ends_with(b"\r\n") }
    }

    /// The tokens of the next line that has any, or none at the end. A string may go on over several lines.
    pub fn line(&mut self) -> Result<Vec<Token<'t>>> {
        let mut tokens = Vec::new();
        while let Some(&byte) = self.text.get(self.offset) {
            match byte {
                b'\n' if !tokens.is_empty() => break,
                b';' => self.skip_until(|byte| byte == b'\n'),
                b'"' => tokens.push(self.string()?),
                _ if byte.is_ascii_whitespace() => self.offset += 1,
                _ => tokens.push(self.bare()?),
            }
        }
        Ok(tokens)
    }

    fn skip_until(&mut self, is_end: impl Fn(u8) -> bool) {
        self.offset += self.text[self.offset..].iter().take_while(|&&byte| !is_end(byte)).count();
    }

    fn bare(&mut self) -> Result<Token<'t>> {
        let start = self.offset;
        self.skip_until(|byte| byte.is_ascii_whitespace() || byte == b';' || byte == b'"');
        let span = start..self.offset;
        let kind = match str::from_utf8(&self.text[span.clone()]) {
            Ok(name) if name.starts_with(|c: char| c.is_ascii_alphabetic()) => Some(Kind::Name(name)),
            Ok(number) => number.parse().or_else(|_| number.parse().map(i32::cast_unsigned)).ok().map(Kind::Number),
            Err(_) => None,
        };
        let kind = kind.ok_or_else(|| self.fault_in(&span, |line| SpirvError::SptBadToken { line }))?;
        Ok(Token { kind, span })
    }

    /// The only escape is `\"`. Any other backslash stands for itself.
    fn string(&mut self) -> Result<Token<'t>> {
        let (start, mut bytes) = (self.offset, Vec::new());
        let mut rest = &self.text[start + 1..];
        loop {
            let byte;
            (byte, rest) = match rest {
                [b'"', ..] => break,
                [b'\\', b'"', rest @ ..] => (b'"', rest),
                [b'\r', b'\n', rest @ ..] if self.has_crlf => (b'\n', rest),
                [] | [0, ..] => {
                    return Err(self.fault_in(&(start..start + 1), |line| SpirvError::SptUnclosedString { line }));
                }
                [byte, rest @ ..] => (*byte, rest),
            };
            bytes.push(byte);
        }
        self.offset = self.text.len() - rest.len() + 1;
        Ok(Token { kind: Kind::String(bytes), span: start..self.offset })
    }

    /// An error whose snippet marks the token. `cause` is given the number of the token's line.
    pub fn fault(&self, token: &Token, cause: impl FnOnce(usize) -> SpirvError) -> Error {
        self.fault_in(&token.span, cause)
    }

    fn fault_in(&self, span: &Range<usize>, cause: impl FnOnce(usize) -> SpirvError) -> Error {
        let (before, after) = self.text.split_at(span.start);
        let is_newline = |byte: &u8| *byte == b'\n';
        let number = before.split(is_newline).count();
        let before = String::from_utf8_lossy(before.rsplit(is_newline).next().unwrap_or_default());
        let after = String::from_utf8_lossy(after.split(is_newline).next().unwrap_or_default().trim_ascii_end());
        let marked = before.len()..before.len() + span.len();
        Error::from(cause(number)).with_snippet(Snippet::new(before + after, marked))
    }
}
