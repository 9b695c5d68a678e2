//! Intrinsics that move bits about.

use super::{Site, width};
use crate::llvm::{Builder, Opcode, Value};

/// Reverses the order of a value's groups of `group` bits, by swapping halves, then quarters, and so on.
fn reverse_groups<'c>(builder: &Builder<'c>, value: Value<'c>, group: u32) -> Value<'c> {
    let (own, padded) = (width(value), width(value).next_power_of_two().max(8));
    let mut value = builder.resize(value, padded, false);
    let ty = value.ty();
    for step in (group.ilog2()..padded.ilog2()).map(|level| 1u32 << level) {
        // Ones in the lower half of every `2 * step` bits.
        let word = |index: u32| (0..64).filter(|bit| (index * 64 + bit) & step == 0).map(|bit| 1u64 << bit).sum();
        let (mask, distance) =
            (ty.wide_constant(&Vec::from_iter((0..padded.div_ceil(64)).map(word))), ty.constant(step.into()));
        value = builder
            .or(builder.shl(builder.and(value, mask), distance), builder.and(builder.lshr(value, distance), mask));
    }
    if own == padded {
        value
    } else {
        builder.resize(builder.lshr(value, ty.constant((padded - own).into())), own, false)
    }
}

pub(super) fn swap_bytes<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    reverse_groups(site.builder, site.call.operand(0), 8)
}

pub(super) fn reverse<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    reverse_groups(site.builder, site.call.operand(0), 1)
}

/// `fshl` and `fshr`. A shift by the whole width is undefined, so the operand that may need one shifts in two steps.
pub(super) fn funnel_shift<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let (builder, [high, low, count], is_left) = (site.builder, site.arguments(), site.name == "fshl");
    let (width, number) = (u64::from(width(high)), |value| high.ty().constant(value));
    let unshifted = if is_left { high } else { low };
    if width == 1 {
        return unshifted;
    }
    if let Some(count) = count.as_u64().map(|count| count % width) {
        let left = if is_left { count } else { width - count };
        return if count == 0 {
            unshifted
        } else {
            builder.or(builder.shl(high, number(left)), builder.lshr(low, number(width - left)))
        };
    }
    let count = match width.is_power_of_two() {
        true => builder.and(count, number(width - 1)),
        false => builder.binary(Opcode::URem, count, number(width)),
    };
    let rest = builder.sub(number(width - 1), count);
    if is_left {
        builder.or(builder.shl(high, count), builder.lshr(builder.lshr(low, number(1)), rest))
    } else {
        builder.or(builder.shl(builder.shl(high, number(1)), rest), builder.lshr(low, count))
    }
}
