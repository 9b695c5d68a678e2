//! The faults that are found in annotations, and how each becomes a typed warning.

use std::ops::Range;

use llvm_spirv_annotations::{self as text, DiagnosticKind};

use crate::diagnostic::cause::{AnnotationLint, FpgaWarning};
use crate::diagnostic::{Location, Warning};

/// A fault in one annotation. It has no location yet, because most findings repeat an earlier one and are never shown.
pub enum Finding {
    /// The linter found the fault in the text.
    Lint(text::Diagnostic),
    /// The IR around the annotation shows the fault. The range has the bytes of the text to underline.
    InIr(FpgaWarning, Range<usize>),
}

impl Finding {
    pub fn cause(&self) -> FpgaWarning {
        match self {
            Self::Lint(diagnostic) => cause_of_lint(diagnostic, false),
            Self::InIr(cause, _) => cause.clone(),
        }
    }

    pub fn message(&self) -> String {
        match self {
            Self::Lint(diagnostic) => diagnostic.message.clone(),
            Self::InIr(cause, _) => Warning::from(cause.clone()).diagnostic().message.clone(),
        }
    }

    pub fn span(&self) -> Range<usize> {
        match self {
            Self::Lint(diagnostic) => diagnostic.span.clone(),
            Self::InIr(_, span) => span.clone(),
        }
    }

    /// The extension that is needed, if the annotation is right and only the extension is missing.
    pub fn missing_extension(&self) -> Option<&'static str> {
        match *self {
            Self::Lint(ref diagnostic) => diagnostic.missing_extension,
            Self::InIr(FpgaWarning::RegisterNeedsExtension { extension }, _) => Some(extension),
            Self::InIr(..) => None,
        }
    }
}

/// The warning for a fault that the linter found in the settings of metadata.
pub fn warning_in_metadata(diagnostic: &text::Diagnostic, location: &Location) -> Warning {
    cause_of_lint(diagnostic, true).at(location.clone())
}

fn cause_of_lint(diagnostic: &text::Diagnostic, in_metadata: bool) -> FpgaWarning {
    let lint = AnnotationLint { message: diagnostic.message.clone(), help: diagnostic.help.clone(), in_metadata };
    match diagnostic.kind {
        _ if let Some(extension) = diagnostic.missing_extension => FpgaWarning::MissingExtension { extension, lint },
        DiagnosticKind::WrongCarrier => FpgaWarning::WrongCarrier { lint },
        DiagnosticKind::LatencyWithoutAccess => FpgaWarning::LatencyWithoutAccess { lint },
        DiagnosticKind::UnknownKey => FpgaWarning::UnknownKey { lint },
        DiagnosticKind::MalformedBlock => FpgaWarning::MalformedBlock { lint },
        DiagnosticKind::StrayText => FpgaWarning::StrayText { lint },
        DiagnosticKind::WrongOperandCount => FpgaWarning::WrongOperandCount { lint },
        DiagnosticKind::MalformedOperand => FpgaWarning::MalformedOperand { lint },
        DiagnosticKind::InvalidValue => FpgaWarning::InvalidValue { lint },
        DiagnosticKind::UnusualValue => FpgaWarning::UnusualValue { lint },
        DiagnosticKind::UnknownMaskBits => FpgaWarning::UnknownMaskBits { lint },
        DiagnosticKind::SizeWithoutCache => FpgaWarning::SizeWithoutCache { lint },
        DiagnosticKind::Conflict => FpgaWarning::Conflict { lint },
        DiagnosticKind::Contradiction => FpgaWarning::Contradiction { lint },
        DiagnosticKind::UndefinedLabel => FpgaWarning::UndefinedLabel { lint },
        _ => FpgaWarning::OtherLint { lint },
    }
}
