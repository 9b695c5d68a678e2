//! What a program may contain.

use clap::ValueEnum;

use crate::flavour::Flavour;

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
    /// Narrow stores, and variables and buffers that are accessed otherwise than their types say.
    Unions,
    /// Checks that stop the work-item when they fail.
    Traps,
}

/// A set of features, and the flavour that limits them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Features {
    set: u32,
    flavour: Flavour,
}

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
        Self { set: features.iter().fold(0, |set, &feature| set | 1 << feature as u32), flavour: Flavour::Kernel }
    }

    /// These too.
    pub fn with(self, features: &[Feature]) -> Self {
        Self { set: self.set | Self::of(features).set, ..self }
    }

    /// All but these.
    pub fn without(self, features: &[Feature]) -> Self {
        Self { set: self.set & !Self::of(features).set, ..self }
    }

    /// The same, as far as `flavour` has them. Without this they are a kernel's.
    pub fn in_flavour(self, flavour: Flavour) -> Self {
        Self { flavour, ..self }
    }

    /// What the programs are written for.
    pub fn flavour(self) -> Flavour {
        self.flavour
    }

    /// Whether `feature` is in the set.
    pub fn has(self, feature: Feature) -> bool {
        self.set & 1 << feature as u32 != 0
    }
}
