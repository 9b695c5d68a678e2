//! Warnings.

use std::fmt;

use super::cause::WarningCause;
use super::{Diagnostic, Location, Snippet};

/// Something that the user should know about a translation that succeeded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    cause: WarningCause,
    diagnostic: Diagnostic,
    count: usize,
    is_error: bool,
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

impl WarningKind {
    /// The name by which a [`WarningPolicy`](super::WarningPolicy) knows all warnings of this kind.
    pub fn name(self) -> &'static str {
        match self {
            Self::Annotation => "annotation",
            Self::Dropped => "dropped",
            Self::Limit => "limit",
            Self::Invalid => "invalid",
        }
    }
}

impl Warning {
    pub(super) fn with_cause(cause: WarningCause, location: Location) -> Self {
        Self { diagnostic: Diagnostic { location, ..cause.diagnostic() }, cause, count: 1, is_error: false }
    }

    pub(crate) fn with_snippet(mut self, snippet: Snippet) -> Self {
        self.diagnostic.snippet = Some(snippet);
        self
    }

    pub(super) fn with_severity(self, is_error: bool) -> Self {
        Self { is_error, ..self }
    }

    /// Counts further occurrences. A warning about the whole module occurs once, however often it is found.
    pub(crate) fn add_repeats(&mut self, repeats: usize) {
        if self.diagnostic.location != Location::default() {
            self.count += repeats;
        }
    }

    /// What a warning shares with its repeats: its words, and its source line or else its place in the module.
    pub(super) fn identity(&self) -> (&'static str, String, Location, Option<Snippet>) {
        let Diagnostic { message, location, snippet, .. } = self.diagnostic.clone();
        let line = location.source.clone().map(|line| Location { source: Some(line), ..Location::default() });
        (self.code(), message, line.unwrap_or(location), snippet)
    }

    /// How often the warning occurs. Inlining, unrolling and templates repeat a line of the source, and its warning.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Whether the [`WarningPolicy`](super::WarningPolicy) makes an error of the warning.
    pub fn is_error(&self) -> bool {
        self.is_error
    }

    /// The class of the warning.
    pub fn kind(&self) -> WarningKind {
        self.cause.kind()
    }

    /// Exactly what the warning is about, with its data.
    pub fn cause(&self) -> &WarningCause {
        &self.cause
    }

    /// A name for the cause, such as `broken-debug-info`, that stays the same from one release to the next.
    pub fn code(&self) -> &'static str {
        self.cause.code()
    }

    /// What is wrong, where, and what would help.
    pub fn diagnostic(&self) -> &Diagnostic {
        &self.diagnostic
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let times = if self.count > 1 { format!(" ({} times)", self.count) } else { String::new() };
        let severity = if self.is_error { "-Werror," } else { "" };
        self.diagnostic.write(f, &format!("{times} [{severity}-W{}]", self.code()))
    }
}
