//! The two text forms of a module: SPIRV-Tools' assembly, and llvm-spirv's `.spt`.

pub(super) mod assembly;
pub mod spt;
