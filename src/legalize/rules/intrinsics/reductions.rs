//! Intrinsics that combine the lanes of a vector.

use crate::legalize::rewrite::Site;
use crate::llvm::{IntPredicate, Opcode, Value};

pub const PREFIX: &str = "vector.reduce.";

/// `vector.reduce.*`, lane by lane from the first, which is the order that the float forms need.
pub fn reduce<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let operation = &site.name()[PREFIX.len()..];
    let combine = |a, b| {
        site.with_flags(match (operation, Opcode::binary_named(operation)) {
            (_, Some(opcode)) => site.binary(opcode, a, b),
            ("fmax", _) => site.intrinsic("maxnum", &[a, b]),
            ("fmin", _) => site.intrinsic("minnum", &[a, b]),
            _ => site.intrinsic(operation.trim_start_matches('f'), &[a, b]),
        })
    };
    // `fadd` and `fmul` have a start value before their vector.
    let terms = site
        .as_call()
        .arguments()
        .flat_map(|value| if value.ty().lanes().is_some() { site.members(value) } else { vec![value] });
    terms.reduce(combine).expect("a vector has lanes")
}

/// `vector.partial.reduce.*`, which may add each lane of a long vector to any lane of a short vector.
pub fn partial_sums<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let [sums, terms] = site.operands();
    let (mut lanes, opcode) =
        (site.members(sums), if site.name().ends_with("fadd") { Opcode::FAdd } else { Opcode::Add });
    for (lane, term) in (0..lanes.len()).cycle().zip(site.members(terms)) {
        lanes[lane] = site.binary(opcode, lanes[lane], term);
    }
    site.compose(sums.ty(), &lanes)
}

/// `cttz.elts`.
pub fn first_set_lane<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ([vector], ty) = (site.operands(), site.instruction.ty());
    let are_set = site.members(site.compare(IntPredicate::LLVMIntNE, vector, vector.ty().zero()));
    let choose = |later, (lane, &is_set): (usize, _)| site.select(is_set, ty.constant(lane as u64), later);
    are_set.iter().enumerate().rev().fold(ty.constant(are_set.len() as u64), choose)
}

/// `vector.extract.last.active`.
pub fn last_active<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let [vector, mask, otherwise] = site.operands();
    site.members(vector)
        .into_iter()
        .zip(site.members(mask))
        .fold(otherwise, |earlier, (lane, is_on)| site.select(is_on, lane, earlier))
}
