//! Vulkan's rules for the offsets and strides in a buffer, and HLSL's for those in its own buffers.

use super::Member;
use crate::llvm::{Module, Type, TypeKind};
use crate::spirv::StorageClass;

/// The size in bytes of a row of a `cbuffer`. Vulkan's rules use the same unit.
pub const ROW: u64 = 16;

/// How the offsets that the host sees follow from a block's LLVM type. They differ from LLVM's own in HLSL, where a vector
/// of three lanes takes the room of three.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Packing {
    /// As LLVM has them.
    Stated,
    /// In rows, as in a `cbuffer`. See [`pack`].
    Rows,
    /// Each part at the next multiple of its largest scalar. See [`is_structured`].
    Scalars,
}

/// Whether a block is a `StructuredBuffer` or the push constants of HLSL, and holds a vector of three lanes.
///
/// clang leaves no gap in such a type. So a type that has one, even a padding of no bytes, states its own offsets.
pub fn is_structured<'c>(module: Module<'c>, class: StorageClass, block: Type<'c>) -> bool {
    fn has_three_lanes(ty: Type) -> bool {
        ty.lanes() == Some(3) || ty.is_aggregate() && ty.member_types().any(has_three_lanes)
    }
    fn has_gap<'c>(module: Module<'c>, ty: Type<'c>) -> bool {
        ty.kind() == TypeKind::Target
            || ty.is_struct() && ty.members().map(|member| module.size_of(member)).sum::<u64>() != module.size_of(ty)
            || ty.is_aggregate() && ty.member_types().any(|member| has_gap(module, member))
    }
    let is_open_array =
        || block.member_count() == 1 && matches!(block.member(0).map(Type::kind), Some(TypeKind::Array(_, 0)));
    block.is_struct()
        && (class == StorageClass::PushConstant || class == StorageClass::StorageBuffer && is_open_array())
        && has_three_lanes(block)
        && !has_gap(module, block)
}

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

    /// The first offset from `end` on that is aligned to each scalar of this type.
    fn aligned_after(self, end: u64) -> u64 {
        end.next_multiple_of(self.fits[Rules::Scalar as usize].alignment)
    }

    /// The stride of an array of this type, for which LLVM has the stride `stated`.
    pub fn stride(self, packing: Packing, stated: u64, count: Option<u64>) -> u64 {
        match packing {
            Packing::Stated => stated,
            // clang pads the elements of each array in a `cbuffer`. Scalars with no padding are a matrix.
            Packing::Rows if !self.is_aggregate && stated == self.size && count != Some(1) => stated,
            Packing::Rows => self.size.next_multiple_of(ROW),
            Packing::Scalars => self.aligned_after(self.size),
        }
    }

    /// The offset that HLSL gives this type in a `cbuffer`, after a member that ends at `end`.
    fn packed_after(self, end: u64) -> u64 {
        let start = self.aligned_after(end);
        if self.is_aggregate || straddles(start, self.size) { end.next_multiple_of(ROW) } else { start }
    }
}

/// Moves the members of a struct as close together as their scalars allow. A struct ends with the padding that aligns it.
pub fn pack_scalars(placed: &mut [(u64, Footprint)]) {
    let mut end = 0;
    for (offset, footprint) in placed {
        *offset = footprint.aligned_after(end);
        end = footprint.aligned_after(offset.saturating_add(footprint.size));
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
