//! `Copy` handles to LLVM IR, over inkwell's `llvm_sys` and a small C++ shim.
//!
//! inkwell's own value enums panic on images, events and tokens, so the rest of the crate uses these instead.
//!
//! # Safety
//!
//! This is the only module with `unsafe` code, and every call in it rests on the same three facts.
//!
//! 1. A handle is never null, and its lifetime `'c` ties it to the context that owns the object.
//! 2. LLVM's getters cast without checking. So a handle's type says which class it points to ([`Function`],
//!    [`Global`], [`Instruction`]), and a getter that needs more asserts the opcode, the kind or the index.
//! 3. A value that is erased lives on, detached, until the end of [`Module::edit`], so a handle does not outlive it.
#![allow(unsafe_code)]

mod assembly;
mod attributes;
mod builder;
mod construct;
mod debug;
mod downgrade;
mod erase;
mod function;
mod instruction;
mod metadata;
mod module;
pub mod nesting;
mod owned;
mod portable;
pub mod read;
mod shim;
mod signatures;
mod transform;
mod types;
mod value;

pub use self::assembly::Assembly;
pub use self::builder::Builder;
pub use self::construct::{Attribute, Detail};
pub use self::debug::{Entity, Kind, Record};
pub use self::downgrade::{AttributeListId, EnumAttribute};
pub use self::function::{AttributeSite, Block, Function};

pub use self::instruction::{Call, FastMath, Instruction, Operation};
pub use self::metadata::{Metadata, Node};
pub use self::module::{Global, Linkage, Module};
pub use self::owned::Owned;
pub use self::portable::{PortableTypes, TypeExporter};
pub use self::read::{read, verify, verify_function};
pub use sys::{LLVMAtomicOrdering as Ordering, LLVMAtomicRMWBinOp as RmwOp};
pub use sys::{LLVMIntPredicate as IntPredicate, LLVMRealPredicate as FloatPredicate};
pub use types::{FloatKind, Type, TypeKind};
pub use value::{Value, ValueKind};

pub use instruction::Opcode;

mod sys {
    pub use inkwell::llvm_sys::{bit_writer::*, core::*, debuginfo::*, prelude::*, target::*, *};
}

/// Walks one of LLVM's linked lists. The next link is read before an item is yielded, so the item may be erased.
fn linked<T>(first: *mut T, next: unsafe extern "C" fn(*mut T) -> *mut T) -> impl Iterator<Item = *mut T> {
    let present = |raw: *mut T| (!raw.is_null()).then_some(raw);
    std::iter::successors(present(first), move |&raw| present(unsafe { next(raw) }))
}

/// The version of the LLVM that is linked in.
pub fn version() -> (u32, u32, u32) {
    let (mut major, mut minor, mut patch) = (0, 0, 0);
    unsafe { sys::LLVMGetVersion(&mut major, &mut minor, &mut patch) };
    (major, minor, patch)
}
