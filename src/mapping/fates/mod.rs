//! What becomes of each thing that an input can say: it is kept, it is a hint and may go, or it is refused.
//!
//! Whatever a table does not name is refused, so a later LLVM or grammar cannot add something that is dropped in
//! silence. The tests walk LLVM's and the grammar's own lists.

mod intrinsics;
mod llvm;
mod spirv;

use std::fmt::Display;

pub use self::intrinsics::refusal_of_intrinsic;
pub use self::llvm::{ATTRIBUTES, FLAGS, OPERAND_BUNDLES};
pub use self::spirv::{MEMORY_OPERANDS, fate_of_decoration, fate_of_mode};
use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvError;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Fate {
    /// The thing affects what the program computes, so the output must say the same. Where it cannot, that is an error.
    Kept,
    /// The program computes the same without the thing. The output keeps it where there is a place for it.
    Hint,
    /// The thing has no translation, and is always an error.
    Refused(Refusal),
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Refusal {
    pub reason: &'static str,
    pub remedy: &'static str,
}

const UNCLASSIFIED: Refusal = Refusal {
    reason: "the translator does not know what it means",
    remedy: "remove it, if the program can do without it",
};

const fn refused(reason: &'static str, remedy: &'static str) -> Fate {
    Fate::Refused(Refusal { reason, remedy })
}

impl Fate {
    /// An error if `what` is refused.
    pub fn check(self, what: impl Display) -> Result<()> {
        match self {
            Self::Refused(Refusal { reason, remedy }) => {
                Err(ToSpirvError::RefusedFeature { feature: what.to_string(), reason, remedy }.into())
            }
            Self::Kept | Self::Hint => Ok(()),
        }
    }
}

/// Each fate, with the things that have it.
pub struct Fates<K: 'static>(&'static [(Fate, &'static [K])]);

impl<K> Fates<K> {
    pub fn of<Q>(&self, key: Q) -> Fate
    where
        K: PartialEq<Q>,
    {
        let row = self.0.iter().find(|(_, keys)| keys.iter().any(|known| *known == key));
        row.map_or(Fate::Refused(UNCLASSIFIED), |row| row.0)
    }
}

/// What the first group of `pattern` matches in one of LLVM's headers.
#[cfg(test)]
pub fn listed_in(header: &str, pattern: &str) -> Vec<&'static str> {
    let text: &str = std::fs::read_to_string(format!("{}/llvm/{header}", env!("LLVM_INCLUDE_DIR"))).unwrap().leak();
    regex::Regex::new(pattern).unwrap().captures_iter(text).map(|found| found.get(1).unwrap().as_str()).collect()
}

#[cfg(test)]
impl<K: PartialEq + std::fmt::Debug> Fates<K> {
    /// Asserts that the table names each of `all` once, and nothing else.
    fn assert_covers(&self, all: &[K]) {
        let named = Vec::from_iter(self.0.iter().flat_map(|row| row.1));
        let missing = Vec::from_iter(all.iter().filter(|key| !named.contains(key)));
        let unknown = Vec::from_iter(named.iter().filter(|key| !all.contains(key)));
        assert!(missing.is_empty() && unknown.is_empty(), "not classified: {missing:?}; not in the list: {unknown:?}");
        assert_eq!(named.len(), all.len(), "something is classified twice");
    }
}
