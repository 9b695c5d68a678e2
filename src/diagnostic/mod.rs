//! Errors and warnings: what is wrong, where, and what would help.
//!
//! The code that finds a problem names its [cause], which is a typed value. The loop that called that code adds the
//! place. All words are in the tables under `cause/`.

pub mod cause;
pub(crate) mod demangle;
mod error;
mod policy;
mod text;
mod warning;

pub use self::error::{Error, ErrorKind};
pub use self::policy::WarningPolicy;
pub(crate) use self::text::printable;
pub use self::text::{Diagnostic, Location, Snippet, SourceLine};
pub use self::warning::{Warning, WarningKind};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;
