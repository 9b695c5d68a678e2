//! The linter's warnings. A message has a bounded length, because many warnings can quote the same huge block.

use std::fmt::{self, Display, Write};
use std::ops::Range;

/// A warning about part of an annotation's text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Diagnostic {
    /// Which check found the fault.
    pub kind: DiagnosticKind,
    /// What is wrong. It names the block, shortened if that is long.
    pub message: String,
    /// The bytes of the bad part in the text, on character boundaries.
    pub span: Range<usize>,
    /// What to do about it.
    pub help: Option<String>,
    /// The extension that is needed, if the text is right and only that is missing.
    pub missing_extension: Option<&'static str>,
}

/// The kinds of fault that the linter finds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DiagnosticKind {
    /// The block needs an extension that the target has not enabled.
    MissingExtension,
    /// The block does not apply on this intrinsic, as with a buffer location on a variable.
    WrongCarrier,
    /// A latency control is on a pointer that reaches no access.
    LatencyWithoutAccess,
    /// The key is unknown: `{numbank:4}`.
    UnknownKey,
    /// The text looks like a block, but breaks the grammar: `{numbanks: 4}`.
    MalformedBlock,
    /// Text that is no block stands beside an FPGA block: `{pump:1} checked`.
    StrayText,
    /// The block has too many or too few operands: `{merge:a}`.
    WrongOperandCount,
    /// An operand is empty, or is not the number or the string that belongs there: `{numbanks:four}`.
    MalformedOperand,
    /// SPIR-V has no decoration for the value: `{pump:3}`.
    InvalidValue,
    /// The value is valid SPIR-V and is applied, but looks mistaken: `{memory:MLBA}`.
    UnusualValue,
    /// A `params` mask has bits with no meaning: `{params:385}`.
    UnknownMaskBits,
    /// A cache has a size, but no `params` block asks for the cache: `{params:1}{cache-size:64}`.
    SizeWithoutCache,
    /// The value already has the same decoration with other operands: `{numbanks:4}{numbanks:8}`.
    Conflict,
    /// No hardware can honour both of two decorations: `{pump:1}{pump:2}`.
    Contradiction,
    /// A latency constraint refers to a label that nothing defines.
    UndefinedLabel,
    /// A warning that the caller made with [`Diagnostic::new`].
    Other,
}

impl Diagnostic {
    /// A warning about the bytes in `span`, with no help.
    pub fn new(span: Range<usize>, message: String) -> Self {
        Self::of(DiagnosticKind::Other, span, message)
    }

    pub(crate) fn of(kind: DiagnosticKind, span: Range<usize>, message: String) -> Self {
        Self { kind, message, span, help: None, missing_extension: None }
    }

    /// Says what to do about it.
    pub fn with_help(self, help: impl Into<Option<String>>) -> Self {
        Self { help: help.into(), ..self }
    }

    /// Says that the cause is a missing extension, and how to allow it.
    pub fn for_want_of(self, extension: &'static str) -> Self {
        let help = format!("add --spirv-ext=+{extension}");
        Self { kind: DiagnosticKind::MissingExtension, missing_extension: Some(extension), ..self.with_help(help) }
    }

    /// Adds to the message that the faulty block is kept as `UserSemantic`.
    pub(crate) fn kept(mut self) -> Self {
        self.message.push_str("; it is kept as UserSemantic");
        self
    }
}

/// Quotes the start of `subject` in backticks, on one line. Formatting stops there, so a long subject costs no more.
pub(crate) fn cite(subject: impl Display) -> String {
    let mut excerpt = Excerpt(String::new());
    let ellipsis = if write!(excerpt, "{subject}").is_err() { "..." } else { "" };
    format!("`{}{ellipsis}`", excerpt.0)
}

/// A writer that fails once it is full.
struct Excerpt(String);

impl Write for Excerpt {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        const CAPACITY: usize = 60;
        for c in text.chars() {
            if self.0.len() >= CAPACITY {
                return Err(fmt::Error);
            } else if c.is_control() {
                self.0.extend(c.escape_default());
            } else {
                self.0.push(c);
            }
        }
        Ok(())
    }
}

/// The items as prose: `a, b or c`.
pub(crate) fn alternatives(items: impl Iterator<Item = String>) -> String {
    let mut items: Vec<_> = items.collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} or {last}", items.join(", ")) }
}
