//! Building, reading and writing SPIR-V modules. Nothing here knows of LLVM.
//!
//! rspirv gives us the data structures and the grammar. Its own builder takes time quadratic in the number of types
//! and its assembler corrupts long instructions, so interning and the checks of limits are ours.

mod build;
pub mod grammar;
pub mod read;
pub mod specialization;
pub mod summary;
pub mod text;
pub mod variants;

pub use self::build::code::Code;
pub use self::build::decorations::decoration_slot;
pub use self::build::link::{Linker, Part};
pub use self::build::module::{Module, assemble};
pub use self::build::types::{Ty, TypeDef};
pub use self::build::typing::Consumer;
pub use self::build::universal_limits::limit_warnings;
pub use self::build::{Builder, Typed};
pub use self::grammar::Flavour;
pub use self::grammar::extension::{Extension, Extensions, KnownExtension};
pub use self::grammar::limits::{MOST_CONSTITUENTS, check_length};
pub use self::grammar::version::Version;
pub use self::text::assembly::disassemble;
pub use rspirv::dr::Operand;
pub use rspirv::spirv::*;

/// The result id of an instruction.
pub type Id = Word;

/// Whether a module may write memory of this class. A uniform buffer is one that Vulkan lets no shader write.
pub fn is_writable(class: StorageClass) -> bool {
    use StorageClass::*;
    !matches!(class, UniformConstant | Input | PushConstant | Uniform)
}
