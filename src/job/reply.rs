//! The answer to a job as plain data, which can cross to another process or language.

use serde::{Deserialize, Serialize};

use crate::diagnostic::{Diagnostic, Error, Warning};

/// What a [`Translator`](super::Translator) gives back.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reply {
    /// Why there is no output.
    pub error: Option<Message>,
    /// The warnings, up to the error if there is one.
    pub warnings: Vec<Message>,
    /// What the program would write to its output.
    #[serde(skip)]
    pub output: Vec<u8>,
    /// With `--fnvar-spec-enable`, the SPIR-V with its function variants chosen.
    #[serde(skip)]
    pub specialized: Vec<u8>,
    /// With `--annotation-report`, the FPGA report. It is JSON, unless `--annotation-report-format` says otherwise.
    pub annotation_report: Option<String>,
    /// How a host runs the kernels, as JSON, if they have become compute shaders.
    pub reflection: Option<String>,
}

/// An [`Error`] or a [`Warning`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Message {
    /// The name of the cause, such as `unknown-triple`, which stays the same from one release to the next.
    pub code: String,
    /// The name of its [`ErrorKind`](crate::ErrorKind) or its [`WarningKind`](crate::WarningKind).
    pub kind: String,
    /// Whether this is an error, or a warning that the flags make one.
    pub is_error: bool,
    /// How often it occurs.
    pub count: usize,
    /// What is wrong, where, and what would help.
    pub diagnostic: Diagnostic,
    /// All of that as the program shows it.
    pub rendered: String,
}

impl From<&Error> for Message {
    fn from(error: &Error) -> Self {
        Self {
            code: error.code().to_owned(),
            kind: error.kind().name().to_owned(),
            is_error: true,
            count: 1,
            diagnostic: error.diagnostic().clone(),
            rendered: error.to_string(),
        }
    }
}

impl From<&Warning> for Message {
    fn from(warning: &Warning) -> Self {
        Self {
            code: warning.code().to_owned(),
            kind: warning.kind().name().to_owned(),
            is_error: warning.is_error(),
            count: warning.count(),
            diagnostic: warning.diagnostic().clone(),
            rendered: warning.to_string(),
        }
    }
}

impl From<Error> for Reply {
    fn from(error: Error) -> Self {
        let warnings = error.warnings().iter().map(Message::from).collect();
        Self { error: Some((&error).into()), warnings, ..Self::default() }
    }
}
