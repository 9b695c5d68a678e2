//! Intrinsics that ask the compiler something, with the answers that LLVM gives when it does not know.

use crate::legalize::rewrite::Site;
use crate::llvm::Value;

/// The queries whose answer is one, or true. A device always rounds to nearest, which is mode 1.
const ONE: [&str; 4] = ["allow.runtime.check", "allow.ubsan.check", "experimental.widenable.condition", "get.rounding"];

/// The queries for a clock or a stack. LLVM lets a target that has neither answer zero.
pub const OF_THE_TARGET: [&str; 4] = ["readcyclecounter", "readsteadycounter", "returnaddress", "frameaddress"];

pub fn is_query(name: &str) -> bool {
    ONE.contains(&name) || name.starts_with("allow.sanitize.") || matches!(name, "is.constant" | "objectsize")
}

pub fn answer<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ty = site.instruction.ty();
    match site.name() {
        // The call asks for an upper bound, not a lower bound.
        "objectsize" if site.instruction.operand(1).is_zero() => ty.all_ones(),
        name if ONE.contains(&name) => ty.constant(1),
        _ => ty.zero(),
    }
}
