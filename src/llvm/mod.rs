//! `Copy` handles to LLVM IR, over inkwell's `llvm_sys` and a small C++ shim.
//!
//! inkwell's own value enums panic on images, events and tokens, so the rest of the crate uses these handles instead.
//! Each folder adds methods to the handles, and uses only the folders before it:
//!
//! | Folder | Job |
//! |---|---|
//! | `shim` | The C++ functions that LLVM's C API lacks, and the wrappers that make a call to either safe |
//! | `ir` | The handles, and reading what they point to |
//! | `io` | Parsing, lazy loading, verifying and writing, and the limits on nesting |
//! | `edit` | Building, changing and erasing |
//! | `debug` | Debug information |
//!
//! # Safety
//!
//! This is the library's only module with `unsafe` code. It rests on three facts.
//!
//! 1. A handle is never null, and its lifetime `'c` ties it to the context that owns the object.
//! 2. LLVM casts and indexes without checking. So a handle's type says which class it points to ([`Function`],
//!    [`Global`], [`Instruction`]), and each file ends with a table that gives every call its handle types and its
//!    conditions. `shim/checked.rs` explains the tables.
//! 3. An erased value lives on, detached, until the end of [`Module::edit`], so a handle does not outlive its value.
//!
//! The rest of the crate must see to what is too costly to check in each call: a builder is placed before it writes, an
//! erased value is not asked for its neighbours, a name is not borrowed across a renaming, and the operands of a new
//! instruction have types that fit.
#![allow(unsafe_code)]
#![warn(clippy::undocumented_unsafe_blocks)]

mod debug;
mod edit;
mod io;
mod ir;
mod shim;

pub use self::debug::{DebugLocation, Entity, Kind, Record};
pub use self::edit::{Attribute, Builder, Detail};
pub use self::io::{
    Owned, PortableTypes, TypeExporter, list_debug_nodes, nesting, read, verify, verify_function, version,
};
pub use self::ir::{
    Assembly, AttributeListId, AttributeSite, Block, Call, EnumAttribute, FastMath, FloatKind, FloatPredicate,
    Function, Global, Instruction, IntPredicate, Linkage, Metadata, Module, Node, Opcode, Operation, Ordering, RmwOp,
    Type, TypeKind, Value, ValueKind,
};
