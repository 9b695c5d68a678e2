//! The macros that turn a table of causes into an enum with its kinds, its codes and its words.
//!
//! ```text
//! errors! {
//!     /// What the enum covers.
//!     Input(InputError) {
//!         Empty => InvalidInput "empty-input" { "the input is empty" }
//!         UnknownTriple { triple: String } => Unsupported "unknown-triple" {
//!             "the target triple `{triple}` is not one of SPIR-V's";
//!             help "compile for {}", KNOWN.join(" or ")
//!         }
//!     }
//! }
//! ```
//!
//! A row has the variant with its data, the kind, the code, and the message. The message and the `help` take the
//! arguments of `format!`, and see the fields by reference. Where only some values have a remedy, `maybe_help` takes an
//! `Option<String>` in place of `help`.

macro_rules! causes {
    (
        $kinds:ident;
        $(#[$doc:meta])*
        $name:ident {$(
            $(#[$variant_doc:meta])*
            $variant:ident $({ $($field:ident: $ty:ty),* $(,)? })? => $kind:ident $code:literal {
                $message:literal $(, $argument:expr)*
                $(; help $help:literal $(, $help_argument:expr)*)?
                $(; maybe_help $maybe_help:expr)?
            }
        )*}
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "a variant's message shows what its fields are")]
        pub enum $name {$(
            $(#[$variant_doc])*
            #[doc = concat!("\n```text\n", $code, ": ", $message, "\n```")]
            $variant $({ $($field: $ty),* })?,
        )*}

        impl $name {
            #[allow(dead_code, reason = "only a test lists the errors")]
            pub(super) const CODES: &[(&str, $crate::diagnostic::$kinds)] =
                &[$(($code, $crate::diagnostic::$kinds::$kind)),*];

            pub(super) fn kind(&self) -> $crate::diagnostic::$kinds {
                match *self { $(Self::$variant { .. } => $crate::diagnostic::$kinds::$kind,)* }
            }

            pub(super) fn code(&self) -> &'static str {
                match *self { $(Self::$variant { .. } => $code,)* }
            }

            #[allow(unused_variables, reason = "a field may be only for callers")]
            pub(super) fn diagnostic(&self) -> $crate::diagnostic::Diagnostic {
                match *self {$(
                    Self::$variant { $($(ref $field),*)? } => $crate::diagnostic::Diagnostic {
                        message: format!($message $(, $argument)*),
                        $(help: Some(format!($help $(, $help_argument)*)),)?
                        $(help: $maybe_help,)?
                        ..Default::default()
                    },
                )*}
            }
        }
    };
}

/// A table of errors. Each converts to an `Error` with `into` or `?`.
macro_rules! errors {
    ($(#[$doc:meta])* $subject:ident($name:ident) $rows:tt) => {
        $crate::diagnostic::cause::table::causes! { ErrorKind; $(#[$doc])* $name $rows }

        impl From<$name> for $crate::diagnostic::Error {
            fn from(cause: $name) -> Self {
                Self::with_cause($crate::diagnostic::cause::ErrorCause::$subject(cause))
            }
        }

        impl $name {
            /// The error, at a place that the caller knows better than its own callers do.
            #[allow(dead_code, reason = "some tables leave every place to a loop")]
            pub(crate) fn at(self, location: $crate::diagnostic::Location) -> $crate::diagnostic::Error {
                $crate::diagnostic::Error::from(self).at(|| location)
            }
        }
    };
}

/// A table of warnings. Each becomes a `Warning` with `at`, or with `into` if it is about the whole module.
macro_rules! warnings {
    ($(#[$doc:meta])* $subject:ident($name:ident) $rows:tt) => {
        $crate::diagnostic::cause::table::causes! { WarningKind; $(#[$doc])* $name $rows }

        impl From<$name> for $crate::diagnostic::Warning {
            fn from(cause: $name) -> Self {
                cause.at(Default::default())
            }
        }

        impl $name {
            pub(crate) fn at(self, location: $crate::diagnostic::Location) -> $crate::diagnostic::Warning {
                $crate::diagnostic::Warning::with_cause($crate::diagnostic::cause::WarningCause::$subject(self), location)
            }
        }
    };
}

/// The enum over all tables of errors, or of warnings.
macro_rules! subjects {
    ($(#[$doc:meta])* $name:ident: $kinds:ident { $($(#[$subject_doc:meta])* $subject:ident($table:ident),)* }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $name { $($(#[$subject_doc])* $subject($table),)* }

        impl $name {
            #[allow(dead_code, reason = "only a test lists the errors")]
            pub(super) const CODES: &[&[(&str, $crate::diagnostic::$kinds)]] = &[$($table::CODES),*];

            pub(super) fn kind(&self) -> $crate::diagnostic::$kinds {
                match self { $(Self::$subject(cause) => cause.kind(),)* }
            }

            pub(super) fn code(&self) -> &'static str {
                match self { $(Self::$subject(cause) => cause.code(),)* }
            }

            pub(super) fn diagnostic(&self) -> $crate::diagnostic::Diagnostic {
                match self { $(Self::$subject(cause) => cause.diagnostic(),)* }
            }
        }
    };
}

pub(super) use {causes, errors, subjects, warnings};
