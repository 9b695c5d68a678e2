//! The handles, and reading what they point to.
//!
//! Nothing here changes a module. Types and constants are made here, since they belong to the context.

mod assembly;
mod attributes;
mod call;
mod constants;
mod fields;
mod function;
mod global;
mod instruction;
mod metadata;
mod module;
mod opcode;
mod types;
mod value;

pub use self::assembly::Assembly;
pub use self::attributes::{AttributeKind, AttributeListId, AttributeRef, AttributeSite, EnumAttribute};
pub use self::call::Call;
pub use self::function::{Block, Function};
pub use self::global::{Global, Linkage};
pub(super) use self::instruction::without_slot_numbers;
pub use self::instruction::{Instruction, MEMORY_ACCESSES, ORDERED, Operation, WRAPPING};
pub use self::metadata::{Metadata, Node};
pub use self::module::{Context, Module};
pub use self::opcode::{FastMath, Opcode};
pub use self::types::{FloatKind, Type, TypeKind};
pub use self::value::{Value, ValueKind};
pub use super::shim::sys::{
    LLVMAtomicOrdering as Ordering, LLVMAtomicRMWBinOp as RmwOp, LLVMIntPredicate as IntPredicate,
    LLVMRealPredicate as FloatPredicate,
};

/// Walks one of LLVM's linked lists. The next link is read before an item is yielded, so the item may be erased.
#[inline]
fn linked<T: Copy>(first: Option<T>, next: impl Fn(T) -> Option<T>) -> impl Iterator<Item = T> {
    std::iter::successors(first, move |&item| next(item))
}
