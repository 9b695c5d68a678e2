//! Arithmetic of arbitrary precision, which FPGA back ends know by unmangled names such as `intel_arbitrary_float_add`.

use crate::spirv::{Op, grammar};

const FAMILIES: [(&str, &str); 2] = [("intel_arbitrary_float_", "ArbitraryFloat"), ("intel_arbitrary_fixed_", "Fixed")];

pub fn precision_name(op: Op) -> Option<String> {
    let name = grammar::class(op).opname.trim_end_matches("ALTERA").trim_end_matches("INTEL");
    let (prefix, name) = FAMILIES.iter().find_map(|(prefix, family)| Some((prefix, name.strip_prefix(family)?)))?;
    Some(format!("{prefix}{}", name.replace("FromInt", "_from_int").replace("ToInt", "_to_int").to_lowercase()))
}

/// The operand that says whether a number is signed, which is passed as an `i1`.
pub fn sign_operand(op: Op) -> Option<usize> {
    match op {
        Op::ArbitraryFloatCastFromIntALTERA | Op::ArbitraryFloatCastToIntALTERA => Some(2),
        Op::ArbitraryFloatPowNINTEL => Some(3),
        _ => grammar::class(op).opname.starts_with("Fixed").then_some(1),
    }
}

pub(super) fn resolve(name: &str) -> Option<Op> {
    let is_of_family = FAMILIES.iter().any(|family| name.starts_with(family.0));
    is_of_family.then(|| grammar::opcodes().find(|&op| precision_name(op).as_deref() == Some(name))).flatten()
}
