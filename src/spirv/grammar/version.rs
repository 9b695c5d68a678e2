//! SPIR-V versions.

use std::fmt;
use std::str::FromStr;

use crate::diagnostic::cause::SpirvError;
use crate::diagnostic::{Error, Result};

/// A version of SPIR-V.
///
/// ```
/// use llvm_spirv::Version;
///
/// assert_eq!("1.4".parse::<Version>()?, Version::V1_4);
/// assert!(Version::V1_4 < Version::V1_6);
/// # Ok::<(), llvm_spirv::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Version {
    V1_0,
    V1_1,
    V1_2,
    V1_3,
    V1_4,
    V1_5,
    V1_6,
}

impl Version {
    const ALL: [Self; 7] = [Self::V1_0, Self::V1_1, Self::V1_2, Self::V1_3, Self::V1_4, Self::V1_5, Self::V1_6];

    pub(crate) fn from_word(word: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|version| version.word() == word)
    }

    /// The version as a module's header holds it.
    pub(crate) fn word(self) -> u32 {
        1 << 16 | (self as u32) << 8
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "1.{}", *self as u32)
    }
}

impl FromStr for Version {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let found = Self::ALL.into_iter().find(|version| version.to_string() == text);
        found.ok_or_else(|| SpirvError::UnknownMaxVersion { text: text.to_owned() }.into())
    }
}
