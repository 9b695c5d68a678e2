//! The generic intrinsics that are refused. Each of the others has a [row](super::super::intrinsics), or a rule in
//! `legalize::rules::intrinsics`, whose test holds that the two sets make up LLVM's list.

use super::llvm::{EXCEPTIONS, HARDENING, RUNTIME};
use super::{Fate, Fates, Refusal, refused};

/// A name that ends in a dot stands for all that start with it.
#[rustfmt::skip]
const REFUSED: Fates<&str> = Fates(&[
    (EXCEPTIONS, &["callbr.landingpad", "eh.", "localaddress", "localescape", "localrecover", "seh."]),
    (RUNTIME, &[
        "coro.", "experimental.deoptimize", "experimental.gc.", "experimental.guard", "experimental.patchpoint",
        "experimental.patchpoint.void", "experimental.stackmap", "gcread", "gcroot", "gcwrite",
        "memcpy.element.unordered.atomic", "memmove.element.unordered.atomic", "memset.element.unordered.atomic",
        "objc.", "swift.", "xray.",
    ]),
    (HARDENING, &[
        "alloc.token.id", "asan.", "hwasan.", "icall.branch.funnel", "protected.field.ptr", "ptrauth.",
        "public.type.test", "stackguard", "stackprotector", "type.",
    ]),
    (refused("a kernel cannot reach the machine's stack, registers or code", "keep such code off the device"), &[
        "addressofreturnaddress", "adjust.trampoline", "call.preallocated.", "clear_cache", "get.dynamic.area.offset",
        "init.trampoline", "read_register", "read_volatile_register", "sponentry", "stackaddress", "thread.pointer",
        "write_register",
    ]),
    (refused("a device has no floating-point environment to read or set", "give each conversion its rounding mode"), &[
        "get.fpenv", "get.fpmode", "reset.fpenv", "reset.fpmode", "set.fpenv", "set.fpmode", "set.rounding",
    ]),
    (refused("it is made for another target", "optimise with the device's triple"), &[
        "experimental.get.vector.length", "experimental.vector.histogram.", "experimental.vector.match",
        "experimental.vp.", "load.relative", "loop.", "preserve.array.access.index", "preserve.struct.access.index",
        "preserve.union.access.index", "set.loop.iterations", "start.loop.iterations", "test.set.loop.iterations",
        "test.start.loop.iterations", "vp.", "vscale",
    ]),
    (refused("LLVM's matrices must be lowered first", "run `opt -passes=lower-matrix-intrinsics`"), &["matrix."]),
]);

/// Why a generic intrinsic is refused, if it is. The name lacks `llvm.` and the overloaded types.
pub fn refusal_of_intrinsic(name: &str) -> Option<Refusal> {
    let matches = |&row: &&str| row == name || row.ends_with('.') && name.starts_with(row);
    REFUSED.0.iter().find_map(|&(fate, names)| match fate {
        Fate::Refused(refusal) if names.iter().any(matches) => Some(refusal),
        _ => None,
    })
}
