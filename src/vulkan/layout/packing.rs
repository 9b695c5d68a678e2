//! Vulkan's rules for the offsets and strides in a buffer, and HLSL's for those in a `cbuffer`.

use super::Member;
use crate::llvm::{Module, Type};

/// The size in bytes of a row of a `cbuffer`. Vulkan's rules use the same unit.
pub const ROW: u64 = 16;

/// Vulkan's extended, base and scalar alignment rules. Each allows every layout that the earlier rules allow.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rules {
    /// Arrays and structs are aligned to a row, as a uniform buffer needs by default.
    Extended,
    Base,
    Scalar,
}

const RULES: [Rules; 3] = [Rules::Extended, Rules::Base, Rules::Scalar];

/// Where a type may be placed under one set of rules.
#[derive(Clone, Copy)]
struct Fit {
    alignment: u64,
    /// Bit `n` is set if the type may start `n` bytes after a multiple of 32, which is the greatest alignment.
    starts: u32,
}

/// The size of a type, and where each set of rules lets it be placed.
#[derive(Clone, Copy)]
pub struct Footprint {
    /// The size in bytes, up to the end of the last scalar.
    pub size: u64,
    is_aggregate: bool,
    /// The placement under each of [`RULES`].
    fits: [Fit; 3],
}

fn starts(is_allowed: impl Fn(u64) -> bool) -> u32 {
    (0..32).filter(|&start| is_allowed(start)).map(|start| 1 << start).sum()
}

fn straddles(start: u64, size: u64) -> bool {
    start % ROW + size.min(ROW) > ROW
}

impl Footprint {
    /// A scalar is a vector of one lane. Since Vulkan 1.1 the rules are relaxed: a vector need only stay within a row.
    pub fn vector(lane: u64, lanes: u64, is_relaxed: bool) -> Self {
        let size = lane * lanes;
        let fit = |rules| {
            let alignment = if rules == Rules::Scalar { lane } else { size.next_power_of_two() };
            let is_allowed =
                |start| start % alignment == 0 || is_relaxed && start % lane == 0 && !straddles(start, size);
            Fit { alignment, starts: starts(is_allowed) }
        };
        Self { size, is_aggregate: false, fits: RULES.map(fit) }
    }

    pub fn array(element: Self, count: Option<u64>, stride: u64) -> Self {
        // The offsets of the elements modulo 32 repeat after 32 elements.
        let elements = Vec::from_iter((0..count.unwrap_or(32).min(32)).map(|index| (index * stride, element)));
        let mut array = Self::structure(&elements);
        array.fits.iter_mut().filter(|fit| !stride.is_multiple_of(fit.alignment)).for_each(|fit| fit.starts = 0);
        Self { size: (count.unwrap_or(1) - 1).saturating_mul(stride).saturating_add(element.size), ..array }
    }

    /// The footprint of a struct. `members` has each member's offset and footprint, in order.
    pub fn structure(members: &[(u64, Self)]) -> Self {
        let fit = |rules: Rules| {
            let least = if rules == Rules::Extended { ROW } else { 1 };
            let alignment =
                members.iter().map(|(_, member)| member.fits[rules as usize].alignment).fold(least, u64::max);
            let (mut allowed, mut end) = (starts(|start| start % alignment == 0), 0);
            for &(offset, member) in members {
                let own = member.fits[rules as usize];
                allowed &= if offset < end { 0 } else { own.starts.rotate_right((offset % 32) as u32) };
                // Nothing may lie in the padding that ends an array or a struct.
                let unit = if member.is_aggregate && rules != Rules::Scalar { own.alignment } else { 1 };
                end = offset.saturating_add(member.size).checked_next_multiple_of(unit).unwrap_or(u64::MAX);
            }
            Fit { alignment, starts: allowed }
        };
        let size = members.last().map_or(0, |(offset, last)| offset.saturating_add(last.size));
        Self { size, is_aggregate: true, fits: RULES.map(fit) }
    }

    /// The strictest rules that a block follows.
    pub fn rules(self) -> Option<Rules> {
        RULES.into_iter().find(|&rules| self.fits[rules as usize].starts & 1 == 1)
    }

    /// The offset that HLSL gives this type in a `cbuffer`, after a member that ends at `end`.
    fn packed_after(self, end: u64) -> u64 {
        let start = end.next_multiple_of(self.fits[Rules::Scalar as usize].alignment);
        if self.is_aggregate || straddles(start, self.size) { end.next_multiple_of(ROW) } else { start }
    }
}

/// Moves the members of a struct in a `cbuffer` to where HLSL has them.
///
/// clang pads such a struct as if a vector of three lanes took the room of three lanes, but LLVM gives it the room of
/// four. So a gap that only aligns its member is worked out again. Any other gap comes from `packoffset`, and is kept.
pub fn pack<'c>(module: Module<'c>, members: &[Member<'c>], placed: &mut [(u64, Footprint)]) {
    let (mut end, mut end_for_clang, mut excess) = (0, 0, 0);
    let size_for_clang =
        |ty: Type<'c>, footprint: Footprint| if ty.is_aggregate() { module.size_of(ty) } else { footprint.size };
    for (member, (offset, footprint)) in members.iter().zip(placed) {
        let (stated, size) = (member.offset - excess, size_for_clang(member.ty, *footprint));
        *offset = if stated == footprint.packed_after(end_for_clang) { footprint.packed_after(end) } else { stated };
        (end, end_for_clang) = (*offset + footprint.size, stated + size);
        excess += module.size_of(member.ty) - size;
    }
}
