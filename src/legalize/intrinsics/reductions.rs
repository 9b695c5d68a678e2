//! `vector.reduce.*`, lane by lane from the first, which is the order that the float forms need.

use super::Site;
use crate::llvm::{Opcode, Value};

pub(super) const PREFIX: &str = "vector.reduce.";

pub(super) fn reduce<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let (builder, operation) = (site.builder, &site.name[PREFIX.len()..]);
    let combine = |a, b| {
        site.with_flags(match (operation, Opcode::binary_named(operation)) {
            (_, Some(opcode)) => builder.binary(opcode, a, b),
            ("fmax", _) => site.intrinsic("maxnum", &[a, b]),
            ("fmin", _) => site.intrinsic("minnum", &[a, b]),
            _ => site.intrinsic(operation.trim_start_matches('f'), &[a, b]),
        })
    };
    // `fadd` and `fmul` have a start value before their vector.
    let terms = site
        .call
        .arguments()
        .flat_map(|value| if value.ty().lanes().is_some() { builder.members(value) } else { vec![value] });
    terms.reduce(combine).expect("a vector has lanes")
}
