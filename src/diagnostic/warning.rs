//! Warnings.

use std::fmt;

use super::cause::WarningCause;
use super::{Diagnostic, Location, Snippet};

/// Something that the user should know about a translation that succeeded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    cause: WarningCause,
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

impl Warning {
    pub(super) fn with_cause(cause: WarningCause, location: Location) -> Self {
        Self { diagnostic: Diagnostic { location, ..cause.diagnostic() }, cause }
    }

    pub(crate) fn with_snippet(mut self, snippet: Snippet) -> Self {
        self.diagnostic.snippet = Some(snippet);
        self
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
        self.diagnostic.fmt(f)
    }
}
