//! The objects that pointers lead into, and the pointers that are stored in them.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Pointer;
use crate::llvm::{Module, Type, TypeKind};

/// The size of the usual access, in bytes.
const NARROW: u64 = 8;

/// A local variable in one frame, a global, or the memory behind a parameter of the root.
#[derive(Default)]
pub struct Object<'c> {
    /// `None` for the memory behind a pointer parameter.
    pub ty: Option<Type<'c>>,
    /// Whether only the traced code can store pointers in it.
    pub(super) is_private: bool,
    /// Whether it is the storage of a pipe.
    pub is_pipe: bool,
    pub escapes: bool,
    pub accesses: Vec<usize>,
    /// The same accesses, each by its start and with its end. Those of more than [`NARROW`] bytes come second.
    pub(super) extents: [BTreeMap<(u64, usize), u64>; 2],
    /// Whether a load may have read one of its pointers without the trace seeing which.
    pub(super) leaks_contents: bool,
    pub(super) slots: BTreeMap<u64, Slot>,
    /// Whether a copy has read it, which may have missed a slot that is filled later.
    pub(super) is_copied: bool,
}

/// The pointers that are stored at one offset.
#[derive(Default)]
pub(super) struct Slot {
    pub pointers: Vec<Pointer>,
    pub is_read: bool,
}

impl<'c> Object<'c> {
    pub(super) fn add_access(&mut self, access: usize, start: u64, size: Option<u64>) {
        let size = size.unwrap_or(u64::MAX);
        self.accesses.extend((self.accesses.last() != Some(&access)).then_some(access));
        self.extents[usize::from(size > NARROW)].insert((start, access), start.saturating_add(size));
    }

    /// The accesses that touch `size` bytes from `offset` on.
    pub fn accesses_within(&self, offset: u64, size: u64) -> impl Iterator<Item = usize> {
        let ([narrow, wide], end) = (&self.extents, (offset.saturating_add(size), 0));
        let near = narrow.range((offset.saturating_sub(NARROW), 0)..end).chain(wide.range(..end));
        near.filter(move |&(_, &end)| end > offset).map(|(&(_, access), _)| access)
    }

    pub(super) fn contents(&self) -> impl Iterator<Item = Pointer> {
        self.slots.values().flat_map(|slot| &slot.pointers).copied()
    }

    pub(super) fn holds_pointers_in(&self, bytes: Range<u64>) -> bool {
        self.slots.range(bytes).any(|(_, slot)| !slot.pointers.is_empty())
    }

    /// Where the scalar at `offset` starts, with every array index taken for 0. So an object has only as many offsets
    /// as its type has members, however a loop steps through it.
    pub(super) fn fold(&self, module: Module<'c>, offset: u64) -> u64 {
        let Some(mut ty) = self.ty else { return 0 };
        let (mut start, mut rest) =
            (0, offset.cast_signed().rem_euclid(module.size_of(ty).cast_signed().max(1)) as u64);
        while rest > 0 {
            match ty.kind() {
                TypeKind::Array(element, _) => (ty, rest) = (element, rest % module.size_of(element).max(1)),
                TypeKind::Struct if let Some((member, at)) = member_at(module, ty, rest) => {
                    (ty, start, rest) = (member, start + at, rest - at);
                }
                _ => break,
            }
        }
        start
    }
}

/// The type and the offset of the last member of a struct that starts at or before `offset`.
pub fn member_at<'c>(module: Module<'c>, ty: Type<'c>, offset: u64) -> Option<(Type<'c>, u64)> {
    let (mut low, mut high) = (0, ty.member_count());
    while high - low > 1 {
        let middle = low.midpoint(high);
        if module.offset_of(ty, middle) <= offset { low = middle } else { high = middle }
    }
    (high > 0).then(|| Some((ty.member(low)?, module.offset_of(ty, low)))).flatten()
}
