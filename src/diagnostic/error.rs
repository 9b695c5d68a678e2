//! Errors.

use std::fmt;

use super::cause::{ErrorCause, InternalError};
use super::{Diagnostic, Location, Snippet, Warning};

/// Why a translation failed.
///
/// ```
/// use llvm_spirv::cause::{ErrorCause, InputError};
/// use llvm_spirv::{ErrorKind, Options};
///
/// let error = llvm_spirv::bytes_to_spirv(br#"target triple = "x86_64-linux-gnu""#, &Options::default()).unwrap_err();
/// assert_eq!((error.kind(), error.code()), (ErrorKind::Unsupported, "unknown-triple"));
/// assert!(error.diagnostic().message.contains("x86_64"));
///
/// let ErrorCause::Input(InputError::UnknownTriple { triple }) = error.cause() else { panic!("{error}") };
/// assert_eq!(triple, "x86_64-linux-gnu");
/// ```
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

/// Boxed, so that a `Result` stays small.
#[derive(Clone, Debug)]
struct Details {
    cause: ErrorCause,
    diagnostic: Diagnostic,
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
    /// A program that the translator needs is missing. The input is not at fault.
    Installation,
    /// The translator has a bug.
    Internal,
}

impl ErrorKind {
    /// The name that stands for the kind outside Rust.
    pub fn name(self) -> &'static str {
        match self {
            Self::InvalidInput => "invalid-input",
            Self::Unsupported => "unsupported",
            Self::NotAllowed => "not-allowed",
            Self::Limit => "limit",
            Self::Installation => "installation",
            Self::Internal => "internal",
        }
    }
}

impl Error {
    #[cold]
    pub(super) fn with_cause(cause: ErrorCause) -> Self {
        Self(Box::new(Details { diagnostic: cause.diagnostic(), cause, warnings: Vec::new() }))
    }

    /// A bug of ours. A caller can do nothing about one, so all share one cause.
    pub(crate) fn internal(message: impl fmt::Display) -> Self {
        InternalError::Bug { message: message.to_string() }.into()
    }

    pub(crate) fn with_snippet(mut self, snippet: Snippet) -> Self {
        self.0.diagnostic.snippet = Some(snippet);
        self
    }

    pub(crate) fn at_line(self, line: i32) -> Self {
        self.at(|| Location { line: line.try_into().ok(), ..Location::default() })
    }

    /// Adds the place, unless a closer one is known.
    pub(crate) fn at(mut self, location: impl FnOnce() -> Location) -> Self {
        if self.0.diagnostic.location == Location::default() {
            self.0.diagnostic.location = location();
        }
        self
    }

    /// Attaches the warnings that came before the error.
    pub(crate) fn after(mut self, warnings: Vec<Warning>) -> Self {
        self.0.warnings = warnings;
        self
    }

    /// The warnings up to the error. One of them may explain it.
    pub fn warnings(&self) -> &[Warning] {
        &self.0.warnings
    }

    /// The class of the error.
    pub fn kind(&self) -> ErrorKind {
        self.0.cause.kind()
    }

    /// Exactly what went wrong, with its data.
    pub fn cause(&self) -> &ErrorCause {
        &self.0.cause
    }

    /// A name for the cause, such as `unknown-triple`, that stays the same from one release to the next.
    pub fn code(&self) -> &'static str {
        self.0.cause.code()
    }

    /// What is wrong, where, and what would help.
    pub fn diagnostic(&self) -> &Diagnostic {
        &self.0.diagnostic
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.diagnostic.fmt(f)
    }
}

impl std::error::Error for Error {}
