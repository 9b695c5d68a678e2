//! Warnings. Their wording is of bounded length however long the input, since one huge block can be named by many.

use std::fmt::{self, Display, Write};
use std::ops::Range;

/// A warning about part of an annotation's text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Diagnostic {
    /// What is wrong. It names the block, shortened if that is long.
    pub message: String,
    /// The bytes of the bad part in the text, on character boundaries.
    pub span: Range<usize>,
    /// What to do about it.
    pub help: Option<String>,
    /// The extension that is needed, if the text is right and only that is missing.
    pub missing_extension: Option<&'static str>,
}

impl Diagnostic {
    /// A warning about the bytes in `span`, with no help.
    pub fn new(span: Range<usize>, message: String) -> Self {
        Self { message, span, help: None, missing_extension: None }
    }

    /// Says what to do about it.
    pub fn with_help(self, help: impl Into<Option<String>>) -> Self {
        Self { help: help.into(), ..self }
    }

    /// Says that the cause is a missing extension, and how to allow it.
    pub fn for_want_of(self, extension: &'static str) -> Self {
        Self { missing_extension: Some(extension), ..self.with_help(format!("add --spirv-ext=+{extension}")) }
    }

    /// Adds that the offending text survives as text.
    pub(crate) fn kept(mut self) -> Self {
        self.message.push_str("; it is kept as UserSemantic");
        self
    }
}

/// The start of `subject` in backticks, on one line. The rest of it is never formatted.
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
