//! Errors and warnings: what is wrong, where, and what would help.
//!
//! The code that finds a problem says what it is. The loop that called it adds the place.

use std::fmt;
use std::ops::Range;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a translation failed.
///
/// ```
/// use llvm_spirv::{ErrorKind, Options};
///
/// let error = llvm_spirv::bytes_to_spirv(br#"target triple = "x86_64-linux-gnu""#, &Options::default()).unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::Unsupported);
/// assert!(error.diagnostic().message.contains("x86_64"));
/// ```
#[derive(Clone, Debug)]
pub struct Error {
    kind: ErrorKind,
    diagnostic: Box<Diagnostic>,
    warnings: Vec<Warning>,
}

/// The classes of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input, or an option, is malformed.
    InvalidInput,
    /// The input is valid, but holds something that has no translation.
    Unsupported,
    /// The input needs an extension or a SPIR-V version that the options do not allow.
    NotAllowed,
    /// The input is past a limit of SPIR-V or of the translator.
    Limit,
    /// The translator has a bug.
    Internal,
}

/// Something that the user should know about a translation that succeeded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    kind: WarningKind,
    diagnostic: Diagnostic,
}

/// The classes of [`Warning`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WarningKind {
    /// An annotation, or a decoration in metadata, did not land as it was written, or looks mistaken.
    Annotation,
    /// Something in the input has no counterpart in the output.
    Dropped,
    /// The output is larger than every consumer must accept.
    Limit,
    /// The output keeps something of the input that SPIR-V forbids.
    Invalid,
}

/// The account of an [`Error`] or a [`Warning`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location {
    /// The function's name.
    pub function: Option<String>,
    /// The global variable's name.
    pub global: Option<String>,
    /// In SPIR-V, the offset from the start of the module, in 32-bit words.
    pub word: Option<usize>,
    /// The instruction, as text.
    pub instruction: Option<String>,
    /// The line of the source program.
    pub source: Option<SourceLine>,
}

/// A line of the source program, from debug information or from an annotation call.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SourceLine {
    /// The file, as the front end named it.
    pub file: String,
    /// The line, counted from 1.
    pub line: u32,
}

/// A piece of text with one part marked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Snippet {
    /// The text. A long one is cut down to the surroundings of the marked part.
    pub text: String,
    /// The bytes of `text` that are at fault.
    pub span: Range<usize>,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, diagnostic: Diagnostic) -> Self {
        Self { kind, diagnostic: Box::new(diagnostic), warnings: Vec::new() }
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::InvalidInput, Diagnostic::new(message))
    }

    pub(crate) fn unsupported(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Unsupported, Diagnostic::new(message))
    }

    pub(crate) fn limit(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, Diagnostic::new(message))
    }

    pub(crate) fn internal(message: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Internal, Diagnostic::new(format!("internal error: {message}")))
            .with_help("this is a bug in the translator; please report it, with the input")
    }

    pub(crate) fn with_help(mut self, help: impl Into<String>) -> Self {
        self.diagnostic.help = Some(help.into());
        self
    }

    pub(crate) fn with_snippet(mut self, snippet: Snippet) -> Self {
        self.diagnostic.snippet = Some(snippet);
        self
    }

    /// Adds the place, unless a closer one is known.
    pub(crate) fn at(mut self, location: impl FnOnce() -> Location) -> Self {
        if self.diagnostic.location == Location::default() {
            self.diagnostic.location = location();
        }
        self
    }

    pub(crate) fn after(self, warnings: Vec<Warning>) -> Self {
        Self { warnings, ..self }
    }

    /// The warnings up to the error. One of them may be its cause.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The class of the error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// What is wrong, where, and what would help.
    pub fn diagnostic(&self) -> &Diagnostic {
        &self.diagnostic
    }
}

impl Warning {
    pub(crate) fn new(kind: WarningKind, diagnostic: Diagnostic) -> Self {
        Self { kind, diagnostic }
    }

    pub(crate) fn dropped(message: impl Into<String>, location: Location) -> Self {
        Self::new(WarningKind::Dropped, Diagnostic { location, ..Diagnostic::new(message) })
    }

    pub(crate) fn decoration(message: impl Into<String>, location: Location) -> Self {
        Self::dropped(message, location).with_kind(WarningKind::Annotation)
    }

    pub(crate) fn with_kind(self, kind: WarningKind) -> Self {
        Self { kind, ..self }
    }

    pub(crate) fn with_help(mut self, help: impl Into<String>) -> Self {
        self.diagnostic.help = Some(help.into());
        self
    }

    /// The class of the warning.
    pub fn kind(&self) -> WarningKind {
        self.kind
    }

    /// What is wrong, where, and what would help.
    pub fn diagnostic(&self) -> &Diagnostic {
        &self.diagnostic
    }
}

impl Diagnostic {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }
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
        if character.is_control() {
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
        f.write_str(&self.message.split('\n').map(printable).collect::<Vec<_>>().join("\n"))?;
        let Location { function, global, word, instruction, source } = &self.location;
        let places = [
            source.as_ref().map(|source| format!("at {source}")),
            word.map(|word| format!("at word {word}")),
            function.as_ref().map(|name| format!("in function `{}`", printable(name))),
            global.as_ref().map(|name| format!("in global `{}`", printable(name))),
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

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.diagnostic.fmt(f)
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.diagnostic.fmt(f)
    }
}

impl std::error::Error for Error {}
