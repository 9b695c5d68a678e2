//! Expands masked loads and stores into a branch around the access of each lane.

use crate::legalize::rewrite::Site;
use crate::legalize::rewrite::access::alignment_at;
use crate::legalize::rewrite::control::if_then;
use crate::llvm::{Type, Value};

/// Calls `access` with each lane's number, mask bit, address and alignment. `pointer` is the index of the address
/// argument.
fn each_lane<'c>(
    site: &Site<'_, 'c>,
    ty: Type<'c>,
    pointer: u32,
    mut access: impl FnMut(u32, Value<'c>, Value<'c>, u32),
) {
    let (call, module, element) = (site.as_call(), site.module(), ty.scalar());
    let (mut base, mask, alignment) =
        (call.operand(pointer), call.operand(pointer + 1), call.argument_alignment(pointer));
    for (lane, is_on) in (0..).zip(site.members(mask)) {
        match site.name() {
            "masked.gather" | "masked.scatter" => {
                access(lane, is_on, site.member(base, lane), alignment.unwrap_or_else(|| module.alignment_of(element)));
            }
            "masked.load" | "masked.store" => {
                let offset = u64::from(lane) * module.bits_in(element) / 8;
                access(lane, is_on, site.offset_by_bytes(base, offset), alignment_at(alignment.unwrap_or(1), offset));
            }
            // In `expandload` and `compressstore`, the active lanes are consecutive in memory.
            _ => {
                access(lane, is_on, base, alignment_at(alignment.unwrap_or(1), module.size_of(element)));
                base = site.offset(element, base, site.resize(is_on, module.pointer_width(), false));
            }
        }
    }
}

/// Whether lanes share bytes. They cannot then be accessed one by one.
fn is_packed_in_bits(site: &Site, ty: Type) -> bool {
    matches!(site.name(), "masked.load" | "masked.store") && ty.int_width().is_some_and(|width| width % 8 != 0)
}

pub fn load<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ([pointer, mask, otherwise], ty) = (site.operands(), site.instruction.ty());
    if is_packed_in_bits(site, ty) {
        let any = site.intrinsic_as("vector.reduce.or", site.int(1), &[mask]);
        return if_then(site, any, [otherwise], || {
            [site.select(mask, site.load(ty, pointer, 1, false).value(), otherwise)]
        })[0];
    }
    let mut lanes = Vec::new();
    each_lane(site, ty, 0, |lane, is_on, address, alignment| {
        lanes.extend(if_then(site, is_on, [site.member(otherwise, lane)], || {
            [site.load(ty.scalar(), address, alignment, false).value()]
        }));
    });
    site.compose(ty, &lanes)
}

pub fn store(site: &Site) {
    let [value, pointer, mask] = site.operands();
    if is_packed_in_bits(site, value.ty()) {
        if_then(site, site.intrinsic_as("vector.reduce.or", site.int(1), &[mask]), [], || {
            site.store(site.select(mask, value, site.load(value.ty(), pointer, 1, false).value()), pointer, 1, false);
            []
        });
        return;
    }
    each_lane(site, value.ty(), 1, |lane, is_on, address, alignment| {
        if_then(site, is_on, [], || {
            site.store(site.member(value, lane), address, alignment, false);
            []
        });
    });
}
