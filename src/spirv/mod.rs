//! Building, reading and writing SPIR-V modules. Nothing here knows of LLVM.
//!
//! rspirv gives us the data structures and the grammar. Its own builder takes time quadratic in the number of types
//! and its assembler corrupts long instructions, so interning and the checks of limits are ours.

pub mod binary;
mod builder;
mod code;
mod constants;
mod decorations;
mod extension;
pub mod grammar;
mod interface;
mod limits;
mod link;
mod module;
mod requirements;
pub mod spt;
mod text;
mod type_requirements;
mod types;
mod typing;
pub mod unlisted;
mod version;

pub use builder::{Builder, Typed};
pub use code::Code;
pub use decorations::decoration_slot;
pub use extension::{Extension, Extensions, KnownExtension};
pub use limits::{MOST_CONSTITUENTS, check_length, limit_warnings};
pub use link::{Linker, Part};
pub use module::{Module, assemble};
pub use rspirv::dr::Operand;
pub use rspirv::spirv::*;
pub use text::disassemble;
pub use types::{Ty, TypeDef};
pub use typing::Consumer;
pub use version::Version;

/// The result id of an instruction.
pub type Id = Word;

/// Whether a module may write memory of this class. A uniform buffer is one that Vulkan lets no shader write.
pub fn is_writable(class: StorageClass) -> bool {
    use StorageClass::*;
    !matches!(class, UniformConstant | Input | PushConstant | Uniform)
}
