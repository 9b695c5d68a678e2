//! Intrinsics that ask the compiler something, with the answers that LLVM gives when it does not know.

use crate::legalize::site::Site;
use crate::llvm::Value;

/// Those whose answer is one, or true. A device always rounds to nearest, which is mode 1.
const ONE: [&str; 4] = ["allow.runtime.check", "allow.ubsan.check", "experimental.widenable.condition", "get.rounding"];

/// Those whose answer is zero, null or false. A device has no clock that LLVM knows, and no stack.
const ZERO: [&str; 5] = ["is.constant", "readcyclecounter", "readsteadycounter", "returnaddress", "frameaddress"];

pub fn is_one(name: &str) -> bool {
    ONE.contains(&name) || ZERO.contains(&name) || name.starts_with("allow.sanitize.") || name == "objectsize"
}

pub fn answer<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ty = site.instruction.ty();
    match site.name() {
        // An upper bound is asked for, and not a lower one.
        "objectsize" if site.instruction.operand(1).is_zero() => ty.all_ones(),
        name if ONE.contains(&name) => ty.constant(1),
        _ => ty.zero(),
    }
}
