//! Expands the intrinsics that reorder, shift or count bits.

use crate::legalize::rewrite::control::do_while;
use crate::legalize::rewrite::{Site, number, width};
use crate::legalize::types::container;
use crate::llvm::{Builder, IntPredicate, Opcode, Value};
use crate::mapping::intrinsics::funnel_distance;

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

pub fn swap_bytes<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    reverse_groups(site, site.instruction.operand(0), 8)
}

pub fn reverse<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    reverse_groups(site, site.instruction.operand(0), 1)
}

/// `fshl` and `fshr`. A shift by the whole width is undefined, so the operand that may need one shifts in two steps.
pub fn funnel_shift<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ([high, low, count], is_left) = (site.operands(), site.name() == "fshl");
    let (width, number) = (u64::from(width(high)), |value| high.ty().constant(value));
    if let Some(left) = funnel_distance(site.as_call()) {
        return site.or(site.shl(high, number(left)), site.lshr(low, number(width - left)));
    } else if width == 1 || count.as_u64().is_some() {
        // The count is a multiple of the width.
        return if is_left { high } else { low };
    }
    let count = match width.is_power_of_two() {
        true => site.and(count, number(width - 1)),
        false => site.binary(Opcode::URem, count, number(width)),
    };
    let rest = site.sub(number(width - 1), count);
    if is_left {
        site.or(site.shl(high, count), site.lshr(site.lshr(low, number(1)), rest))
    } else {
        site.or(site.shl(site.shl(high, number(1)), rest), site.lshr(low, count))
    }
}

/// `ctpop`, `ctlz` and `cttz` of any width, from the counts of native pieces.
pub fn count<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ([value], name) = (site.operands(), site.name());
    let (own, native) = (width(value), container(width(value)));
    let mut starts = Vec::from_iter((0..own).step_by(64));
    if name == "cttz" {
        starts.reverse();
    }
    let ty = value.ty().with_int_width(native);
    // For a count of zeros, the pieces are visited towards the end where the count starts, and the last piece that is
    // not zero decides.
    let total =
        starts.into_iter().fold(if name == "ctpop" { ty.zero() } else { ty.constant(own.into()) }, |total, start| {
            let piece = site.resize(site.lshr(value, number(value, start)), native, false);
            if name == "ctpop" {
                return site.add(total, site.intrinsic(name, &[piece]));
            }
            let before = if name == "cttz" { start.into() } else { i64::from(own) - i64::from(start + native) };
            let zeros = site.add(site.intrinsic(name, &[piece, site.int(1).zero()]), ty.constant(before as u64));
            site.select(site.compare(IntPredicate::LLVMIntEQ, piece, ty.zero()), total, zeros)
        });
    site.resize(total, own, false)
}

/// `clmul`.
pub fn carryless_product<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ([a, b], steps) = (site.operands(), site.int(32).constant(width(site.instruction.value()).into()));
    if width(a) == 1 {
        return site.and(a, b);
    }
    let (zero, one) = (a.ty().zero(), number(a, 1u8));
    do_while(site, [zero, a, b, steps], |[sum, a, b, steps]| {
        let (term, steps) = (site.select(site.resize(b, 1, false), a, zero), site.sub(steps, number(steps, 1u8)));
        (
            [site.xor(sum, term), site.shl(a, one), site.lshr(b, one), steps],
            site.compare(IntPredicate::LLVMIntNE, steps, steps.ty().zero()),
        )
    })[0]
}
