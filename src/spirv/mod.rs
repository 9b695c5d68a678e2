//! Building, reading and writing SPIR-V modules. Nothing here knows of LLVM.
//!
//! rspirv gives us the data structures and the grammar. Its own builder takes time quadratic in the number of types
//! and its assembler corrupts long instructions, so interning and the checks of limits are ours.
//!
//! `grammar` uses no other folder, and `read` uses only `grammar`. `build`, `text` and `variants` use those two.

mod build;
pub mod grammar;
pub mod images;
pub mod read;
pub mod specialization;
pub mod summary;
pub mod text;
pub mod variants;

pub use self::build::{
    Builder, Code, Consumer, Linker, Module, Part, Ty, TypeDef, Typed, assemble, decoration_slot, limit_warnings,
};
pub use self::grammar::extension::{Extension, Extensions, KnownExtension};
pub use self::grammar::limits::{MAX_CONSTITUENTS, check_length};
pub use self::grammar::version::Version;
pub use self::grammar::{Flavour, Id, is_writable};
pub use self::text::assembly::disassemble;
pub use rspirv::dr::Operand;
pub use rspirv::spirv::*;
