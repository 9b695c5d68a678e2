//! Each correspondence between LLVM IR and SPIR-V, stated once, as rows that can be read from either side.

pub mod accuracy;
pub mod address_space;
pub mod atomics;
pub mod attributes;
pub mod auxiliary;
pub mod builtin;
pub mod debug;
pub mod decorations;
pub mod entry_points;
pub mod fates;
pub mod instructions;
pub mod intrinsics;
pub mod kernel_arguments;
pub mod linkage;
pub mod loops;
pub mod mangling;
pub mod metadata;
pub mod opaque;
pub mod shader;
pub mod vector_compute;

/// Pairs of an LLVM spelling and a SPIR-V one. Where a side repeats, its first row is the one to write.
pub struct Table<L: 'static, S: 'static>(pub &'static [(L, S)]);

impl<L, S: Copy> Table<L, S> {
    pub fn spirv<K>(&self, llvm: K) -> Option<S>
    where
        L: PartialEq<K>,
    {
        self.0.iter().find(|row| row.0 == llvm).map(|row| row.1)
    }

    pub fn llvm<K>(&self, spirv: K) -> Option<L>
    where
        L: Copy,
        S: PartialEq<K>,
    {
        self.0.iter().find(|row| row.1 == spirv).map(|row| row.0)
    }

    pub fn rows(&self) -> impl Iterator<Item = &'static (L, S)> + use<L, S> {
        self.0.iter()
    }
}

impl<S: Copy> Table<&str, S> {
    /// The row that `name` starts with, and the rest of `name`.
    pub fn strip_prefix<'n>(&self, name: &'n str) -> Option<(S, &'n str)> {
        self.0.iter().find_map(|&(prefix, spirv)| Some((spirv, name.strip_prefix(prefix)?)))
    }
}
