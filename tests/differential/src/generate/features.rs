//! What a program may contain.

use clap::ValueEnum;

/// A family of types or of statements. Arithmetic on `i8` to `i64` needs none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Feature {
    /// Integers of 2 to 63 bits that OpenCL lacks.
    OddWidths,
    /// Integers of 65 to 256 bits.
    Wide,
    /// `i1` as a number.
    Booleans,
    /// `float` and `double`.
    Floats,
    /// Vectors of 2, 3, 4, 8 and 16 lanes, with shuffles and lane access.
    Vectors,
    /// Vectors of other lengths.
    OddLengths,
    /// Bit casts between integers, floats and vectors.
    Bitcasts,
    /// Intrinsics on numbers and vectors.
    Intrinsics,
    /// Loads and stores in private, global, local and generic memory.
    Memory,
    /// `memset`, `memcpy` and `memmove`.
    Transfers,
    /// Masked loads and stores, in a row and compressed.
    Masked,
    /// Pointers and their vectors as values, gathers and scatters.
    Pointers,
    /// `atomicrmw`, `cmpxchg`, and atomic loads and stores.
    Atomics,
    /// Structs and arrays.
    Aggregates,
    /// Branches, switches, loops and calls.
    Control,
    /// Tables, variables, aliases, and initialisers that point into other globals.
    Globals,
    /// Late allocas, repeated predecessors, dead blocks, `freeze`, unused poison, empty arrays, names of built-ins.
    Oddities,
}

/// A set of features.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Features(u32);

impl Features {
    /// Every feature.
    pub fn all() -> Self {
        Self::of(Feature::value_variants())
    }

    /// What SPIR-V can say without much rewriting.
    pub fn plain() -> Self {
        Self::of(&[Feature::Floats, Feature::Vectors, Feature::Memory, Feature::Control])
    }

    /// Just these.
    pub fn of(features: &[Feature]) -> Self {
        Self(features.iter().fold(0, |set, &feature| set | 1 << feature as u32))
    }

    /// These too.
    pub fn with(self, features: &[Feature]) -> Self {
        Self(self.0 | Self::of(features).0)
    }

    /// All but these.
    pub fn without(self, features: &[Feature]) -> Self {
        Self(self.0 & !Self::of(features).0)
    }

    /// Whether `feature` is in the set.
    pub fn has(self, feature: Feature) -> bool {
        self.0 & 1 << feature as u32 != 0
    }
}
