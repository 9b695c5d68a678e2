//! Expands a `bitcast` to or from a vector that is illegal or boolean into shifts of single lanes.

use crate::legalize::rewrite::{Site, number};
use crate::legalize::types::Legality;
use crate::llvm::{Type, Value};

pub fn is_illegal<'c>(legality: &Legality<'c>, from: Type<'c>, to: Type<'c>) -> bool {
    from.lanes().or(to.lanes()).is_some() && (legality.of(from) | legality.of(to)).in_memory
}

/// Lane 0 holds the lowest bits.
pub fn by_lanes<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ([source], ty) = (site.operands(), site.instruction.ty());
    if source.ty() == ty {
        return source;
    }
    let lanes = if source.ty().lanes().is_some() { site.members(source) } else { vec![source] };
    let [from, to] = [source.ty(), ty].map(|ty| site.module().bits_in(ty.scalar()) as u32);
    let lane = |index: u32| {
        if from == to {
            return site.bitcast(lanes[index as usize], ty.scalar());
        }
        let start = index * to;
        let piece = |overlapping: u32| {
            let bits = site.bitcast(lanes[overlapping as usize], site.int(from));
            let bits = site.resize(site.lshr(bits, number(bits, start.saturating_sub(overlapping * from))), to, false);
            site.shl(bits, number(bits, (overlapping * from).saturating_sub(start)))
        };
        let pieces = (start / from..(start + to).div_ceil(from)).map(piece);
        site.bitcast(pieces.fold(site.int(to).zero(), |all, piece| site.or(all, piece)), ty.scalar())
    };
    if ty.lanes().is_some() { site.vector(ty, lane) } else { lane(0) }
}
