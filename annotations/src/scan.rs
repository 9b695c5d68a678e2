//! Cuts a text into blocks and the runs of other text between them. It knows no keys.
//!
//! A block opens with `{` and a letter, digit or `_`, goes on with those characters, `:`, `,`, `-` or double-quoted
//! runs, and closes with `}`.
//!
//! One search is linear, and so is the series of them: an attempt that never closes ends at the next `{` outside its
//! quotes, so no byte is read by more than two attempts, one on each side of the quotes.

use std::fmt;
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

static BLOCK: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"\{[0-9A-Za-z_](?:[0-9A-Za-z_:,-]|"[^"]*")*\}"#).expect("the block pattern is valid")
});

/// Part of an annotation's text that remembers where it lies.
#[derive(Clone, Copy)]
pub(crate) struct Fragment<'t> {
    pub text: &'t str,
    start: usize,
}

impl<'t> Fragment<'t> {
    pub fn new(text: &'t str) -> Self {
        Self { text, start: 0 }
    }

    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub fn slice(self, range: Range<usize>) -> Self {
        Self { start: self.start + range.start, text: &self.text[range] }
    }

    pub fn tail(self, from: usize) -> Self {
        self.slice(from..self.text.len())
    }

    pub fn trim(self) -> Self {
        let rest = self.tail(self.text.len() - self.text.trim_start().len());
        rest.slice(0..rest.text.trim_end().len())
    }

    /// Removes a pair of enclosing quotes.
    pub fn unquote(self) -> Self {
        match self.text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(inner) => self.slice(1..1 + inner.len()),
            None => self,
        }
    }

    /// Splits at each `separator` outside quotes.
    pub fn split(self, separator: char) -> Vec<Self> {
        let (mut parts, mut start, mut quoted) = (Vec::new(), 0, false);
        for (at, c) in self.text.char_indices() {
            quoted ^= c == '"';
            if c == separator && !quoted {
                parts.push(self.slice(start..at));
                start = at + separator.len_utf8();
            }
        }
        parts.push(self.tail(start));
        parts
    }
}

impl fmt::Display for Fragment<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text)
    }
}

/// `{key}` or `{key:value}`.
pub(crate) struct Block<'t> {
    pub whole: Fragment<'t>,
    pub key: Fragment<'t>,
    /// What follows the first colon, unless that is nothing.
    pub value: Option<Fragment<'t>>,
}

impl<'t> Block<'t> {
    /// The block that is all of `text`, if it is one.
    pub fn spanning(text: &'t str) -> Option<Self> {
        BLOCK.find(text).filter(|found| found.len() == text.len()).map(|_| Self::new(Fragment::new(text)))
    }

    fn new(whole: Fragment<'t>) -> Self {
        let inner = whole.slice(1..whole.text.len() - 1);
        let (key, value) = match inner.text.find(':') {
            Some(colon) => (inner.slice(0..colon), Some(inner.tail(colon + 1))),
            None => (inner, None),
        };
        Self { whole, key, value: value.filter(|value| !value.text.is_empty()) }
    }
}

pub(crate) enum Token<'t> {
    Block(Block<'t>),
    Other(Fragment<'t>),
}

/// The tokens of `text`, which cover it in order. None is empty.
pub(crate) fn scan(text: &str) -> Vec<Token<'_>> {
    let all = Fragment::new(text);
    let (mut tokens, mut end) = (Vec::new(), 0);
    // A module whose annotations are all plain words never pays for compiling the pattern.
    if text.contains('{') {
        for found in BLOCK.find_iter(text) {
            if end < found.start() {
                tokens.push(Token::Other(all.slice(end..found.start())));
            }
            tokens.push(Token::Block(Block::new(all.slice(found.range()))));
            end = found.end();
        }
    }
    if end < text.len() {
        tokens.push(Token::Other(all.tail(end)));
    }
    tokens
}
