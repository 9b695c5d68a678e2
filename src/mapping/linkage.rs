//! Linkage, and the lists of functions that run when a module is loaded or unloaded.

use super::Table;
use crate::llvm::{Function, Global, Linkage, Value};
use crate::spirv::grammar::unlisted;
use crate::spirv::{ExecutionMode, LinkageType, Word};

pub const LINKAGES: Table<Linkage, Word> = Table(&[
    (Linkage::Exported, LinkageType::Export as Word),
    (Linkage::Imported, LinkageType::Import as Word),
    (Linkage::LinkOnceOdr, LinkageType::LinkOnceODR as Word),
    (Linkage::Weak, unlisted::WEAK_LINKAGE),
]);

/// Each list is an array of `{ i32 priority, ptr function, ptr data }`. A kernel in a list gets the row's execution
/// mode.
pub const CONSTRUCTOR_LISTS: Table<&[u8], ExecutionMode> =
    Table(&[(b"llvm.global_ctors", ExecutionMode::Initializer), (b"llvm.global_dtors", ExecutionMode::Finalizer)]);

/// The priority of a constructor that asks for none.
pub const DEFAULT_PRIORITY: u32 = 65535;

pub fn listed_functions<'c>(list: Global<'c>) -> impl Iterator<Item = Function<'c>> {
    let entries = list.initializer().into_iter().flat_map(Value::members);
    entries.filter_map(|entry| entry.member(1)?.strip_casts().as_function())
}
