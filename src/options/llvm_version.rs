//! The releases of LLVM that a file can be written for.

use std::fmt;
use std::str::FromStr;

use crate::diagnostic::cause::InputError;
use crate::diagnostic::{Error, Result};

/// A major release of LLVM.
///
/// ```
/// use llvm_spirv::LlvmVersion;
///
/// assert_eq!("19".parse::<LlvmVersion>()?, LlvmVersion::V19);
/// assert_eq!(LlvmVersion::from_major(16), None);
/// # Ok::<(), llvm_spirv::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum LlvmVersion {
    V17 = 17,
    V18,
    V19,
    V20,
    V21,
    V22,
}

impl LlvmVersion {
    /// The oldest release that a file can be written for.
    pub const OLDEST: Self = Self::V17;
    /// The release that is linked in.
    pub const NEWEST: Self = Self::V22;

    /// The release with this major version, if a file can be written for it.
    pub fn from_major(major: u32) -> Option<Self> {
        let all = [Self::V17, Self::V18, Self::V19, Self::V20, Self::V21, Self::V22];
        all.into_iter().find(|version| version.major() == major)
    }

    /// The major version, such as 19.
    pub fn major(self) -> u32 {
        self as u32
    }
}

impl fmt::Display for LlvmVersion {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.major().fmt(f)
    }
}

impl FromStr for LlvmVersion {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text.parse().ok().and_then(Self::from_major).ok_or_else(|| {
            InputError::UnknownLlvmVersion {
                text: text.to_owned(),
                oldest: Self::OLDEST.to_string(),
                newest: Self::NEWEST.to_string(),
            }
            .into()
        })
    }
}
