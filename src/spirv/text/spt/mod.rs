//! llvm-spirv's own text form, that of `.spt` files.
//!
//! The first line has the five words of the header. Each later line has an instruction: its length in words, its
//! opcode by name, and then its operands. These are decimal words, except for quoted strings and the few enumerants
//! that have a [`Vocabulary`].
//!
//! ```text
//! 119734787 65536 0 9 0
//! 2 Capability Kernel
//! 6 Decorate 4 LinkageAttributes "scale" Export
//! 6 ExtInst 2 8 1 sqrt 7
//! ```
//!
//! A number may stand for any word. The writer falls back on numbers, so every module survives a round trip word for
//! word, even an invalid one. Neither direction checks more than the lengths of instructions.

mod names;
mod read;
mod tokens;
mod write;

pub(in crate::spirv) use self::names::Vocabulary;
pub use self::read::read;
pub use self::write::write;
