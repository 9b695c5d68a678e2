//! The words and the place of an error or a warning, and how they are printed.

use std::fmt;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::demangle::readable;

/// What an [`Error`](super::Error) or a [`Warning`](super::Warning) says, and where it points.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Diagnostic {
    /// What is wrong.
    pub message: String,
    /// Where in the module it is.
    pub location: Location,
    /// The text at fault.
    pub snippet: Option<Snippet>,
    /// What would put it right.
    pub help: Option<String>,
}

/// A place in the input, as far as it is known.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Location {
    /// The function's name.
    pub function: Option<String>,
    /// The global variable's name.
    pub global: Option<String>,
    /// In SPIR-V, the offset from the start of the module, in 32-bit words.
    pub word: Option<usize>,
    /// In LLVM's text that does not parse, the line, counted from 1.
    pub line: Option<u32>,
    /// The instruction, as text.
    pub instruction: Option<String>,
    /// The line of the source program.
    pub source: Option<SourceLine>,
}

/// A line of the source program, from debug information or from an annotation call.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SourceLine {
    /// The file, as the front end named it.
    pub file: String,
    /// The line, counted from 1.
    pub line: u32,
}

/// A piece of text with one part marked.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Snippet {
    /// The text. A long one is cut down to the surroundings of the marked part.
    pub text: String,
    /// The bytes of `text` that are at fault.
    pub span: Range<usize>,
}

impl SourceLine {
    pub(crate) fn new(file: impl Into<String>, line: u32) -> Self {
        Self { file: file.into(), line }
    }
}

/// How much of a text is shown on either side of the marked part, and of that part, in bytes.
const SURROUNDINGS: usize = 60;
/// How much of an instruction is shown, in bytes.
const INSTRUCTION_LENGTH: usize = 240;
const ELLIPSIS: &str = "...";

impl Snippet {
    pub(crate) fn new(text: impl AsRef<str>, span: Range<usize>) -> Self {
        let text = text.as_ref();
        let start = text.floor_char_boundary(span.start);
        let end = text.ceil_char_boundary(span.end.min(start + SURROUNDINGS));
        let from = text.floor_char_boundary(start.saturating_sub(SURROUNDINGS));
        let to = text.ceil_char_boundary(end + SURROUNDINGS);
        let before = if from > 0 { ELLIPSIS } else { "" };
        let after = if to < text.len() { ELLIPSIS } else { "" };
        let shift = |offset: usize| offset - from + before.len();
        Self { text: format!("{before}{}{after}", &text[from..to]), span: shift(start)..shift(end) }
    }
}

/// Text from the input, with its control characters escaped so that a terminal shows them and obeys none.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        // The others reverse the text after them.
        if character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

impl fmt::Display for SourceLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", printable(&self.file), self.line)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write(f, "")
    }
}

impl Diagnostic {
    /// Writes the diagnostic, with `tag` after its message.
    pub(super) fn write(&self, f: &mut fmt::Formatter, tag: &str) -> fmt::Result {
        write!(f, "{}{tag}", self.message.split('\n').map(printable).collect::<Vec<_>>().join("\n"))?;
        // A message about a line of the input names it itself.
        let Location { function, global, word, instruction, source, line: _ } = &self.location;
        // Without a source line, only the symbol tells overloads apart.
        let named = |symbol: &str| match readable(symbol) {
            name if name == symbol || source.is_some() => format!("`{}`", printable(&name)),
            name => format!("`{}` ({})", printable(&name), printable(symbol)),
        };
        let places = [
            source.as_ref().map(|source| format!("at {source}")),
            word.map(|word| format!("at word {word}")),
            function.as_ref().map(|name| format!("in function {}", named(name))),
            global.as_ref().map(|name| format!("in global {}", named(name))),
        ];
        if places.iter().any(Option::is_some) {
            write!(f, "\n  {}", places.into_iter().flatten().collect::<Vec<_>>().join(", "))?;
        }
        if let Some(text) = instruction {
            let shown = &text[..text.floor_char_boundary(INSTRUCTION_LENGTH)];
            write!(f, "\n  | {}{}", printable(shown), if shown.len() < text.len() { ELLIPSIS } else { "" })?;
        }
        if let Some(Snippet { text, span }) = &self.snippet {
            let width = |part: Option<&str>| printable(part.unwrap_or_default()).chars().count();
            let (indent, marked) = (width(text.get(..span.start)), width(text.get(span.clone())).max(1));
            write!(f, "\n  | {}\n  | {}{}", printable(text), " ".repeat(indent), "^".repeat(marked))?;
        }
        if let Some(help) = &self.help {
            write!(f, "\n  help: {}", printable(help))?;
        }
        Ok(())
    }
}
