//! The fates of LLVM's attributes, flags, operand bundles and metadata, on the way to SPIR-V.
//!
//! Every linkage is kept: [`Linkage::of`](crate::llvm::Linkage::of) matches on LLVM's own enumeration.

use super::Fate::{Hint, Kept};
use super::{Fate, Fates, refused};

const HOST_ABI: Fate =
    refused("it belongs to a host's calling convention", "compile the source for a SPIR or SPIR-V target");
const COROUTINE: Fate = refused("a device has no coroutines", "run LLVM's coroutine passes first, as in `opt -O1`");
pub(super) const EXCEPTIONS: Fate = refused("a device has no exceptions", "compile with -fno-exceptions");
pub(super) const RUNTIME: Fate = refused(
    "it needs a language's runtime, such as a garbage collector",
    "lower it before translation, or keep such code off the device",
);
pub(super) const HARDENING: Fate = refused(
    "a device cannot make the checks of a sanitiser or of pointer authentication",
    "compile the device's code without that option",
);

/// The attributes that LLVM defines. A `"key"="value"` pair that we do not know is for another target, and is a hint.
#[rustfmt::skip]
pub const ATTRIBUTES: Fates<&str> = Fates(&[
    // How an argument is passed.
    (Kept, &["byref", "byval", "elementtype", "signext", "sret", "zeroext"]),
    // A consumer must treat every call as if it had these, since SPIR-V cannot say the opposite.
    (Kept, &["convergent", "noduplicate"]),
    // The constrained intrinsics carry its meaning.
    (Kept, &["strictfp"]),
    // Promises, which only widen what an optimiser may do.
    (Hint, &[
        "align", "allocalign", "allockind", "allocptr", "allocsize", "captures", "dead_on_return", "dead_on_unwind",
        "dereferenceable", "dereferenceable_or_null", "immarg", "initializes", "memory", "mustprogress", "noalias",
        "nocallback", "nocreateundeforpoison", "nodivergencesource", "nofpclass", "nofree", "nonnull", "norecurse",
        "noreturn", "nosync", "noundef", "nounwind", "range", "readnone", "readonly", "returned", "speculatable",
        "vscale_range", "willreturn", "writable", "writeonly",
    ]),
    // No object of SPIR-V lies at the null pointer, so no access through one is defined.
    (Hint, &["null_pointer_is_valid"]),
    // Advice to an optimiser.
    (Hint, &[
        "alwaysinline", "builtin", "cold", "coro_elide_safe", "coro_only_destroy_when_complete", "hot", "inlinehint",
        "minsize", "nobuiltin", "noimplicitfloat", "noinline", "nomerge", "optdebug", "optforfuzzing", "optnone",
        "optsize",
    ]),
    // Registers, stack frames and machine code, all of which the driver chooses.
    (Hint, &[
        "alignstack", "fn_ret_thunk_extern", "hybrid_patchable", "inreg", "jumptable", "nest", "nocf_check", "noext",
        "nonlazybind", "noredzone", "safestack", "shadowcallstack", "speculative_load_hardening", "ssp", "sspreq",
        "sspstrong", "swiftself", "uwtable",
    ]),
    // Requests to instrumentation passes, which have either run already or will never run.
    (Hint, &[
        "disable_sanitizer_instrumentation", "noprofile", "nosanitize_bounds", "nosanitize_coverage",
        "sanitize_address", "sanitize_alloc_token", "sanitize_hwaddress", "sanitize_memory", "sanitize_memtag",
        "sanitize_numerical_stability", "sanitize_realtime", "sanitize_realtime_blocking", "sanitize_thread",
        "sanitize_type", "skipprofile",
    ]),
    (HOST_ABI, &["inalloca", "preallocated", "swiftasync", "swifterror"]),
    (COROUTINE, &["presplitcoroutine"]),
    (refused("its body is machine code", "write the function without `__attribute__((naked))`"), &["naked"]),
    (refused("a device has no `setjmp`", "leave by returning from each function"), &["returns_twice"]),
]);

/// The keywords that modify an instruction, or its inline assembly.
#[rustfmt::skip]
pub const FLAGS: Fates<&str> = Fates(&[
    (Kept, &["atomic", "sideeffect", "syncscope", "volatile"]),
    // Each gives poison when its promise is broken, and the plain result is a valid choice for poison.
    (Hint, &["disjoint", "exact", "inbounds", "inrange", "nneg", "nsw", "nusw", "nuw", "samesign"]),
    // Each allows more results than the exact one.
    (Hint, &["afn", "arcp", "contract", "fast", "ninf", "nnan", "nsz", "reassoc", "weak"]),
    // The driver lays out the stack.
    (Hint, &["alignstack", "musttail", "notail", "tail", "unwind"]),
    (refused("SPIR-V names no syntax for assembly", "write it in the device's own syntax"), &["inteldialect"]),
]);

/// On `llvm.assume`, a bundle with any tag is a hint.
#[rustfmt::skip]
pub const OPERAND_BUNDLES: Fates<&str> = Fates(&[
    (Kept, &["convergencectrl"]),
    (Hint, &["align"]),
    (EXCEPTIONS, &["funclet"]),
    (HOST_ABI, &["preallocated"]),
    (RUNTIME, &["clang.arc.attachedcall", "deopt", "gc-live", "gc-transition"]),
    (HARDENING, &["cfguardtarget", "deactivation-symbol", "kcfi", "ptrauth"]),
]);

/// The kinds that LLVM defines. Any other kind is a front end's own: it is kept if [`metadata`](super::super::metadata)
/// names it, and is otherwise a hint, as LLVM's own passes take it to be. None is refused, so only the test reads this.
#[cfg(test)]
#[rustfmt::skip]
const METADATA: Fates<&str> = Fates(&[
    // For a debugger or a profiler.
    (Hint, &["DIAssignID", "annotation", "callsite", "dbg", "memprof", "pcsections", "prof"]),
    // Promises.
    (Hint, &[
        "absolute_symbol", "alias.scope", "align", "callback", "callee_type", "callees", "captures", "dereferenceable",
        "dereferenceable_or_null", "invariant.group", "invariant.load", "llvm.access.group",
        "llvm.mem.parallel_loop_access", "noalias", "noalias.addrspace", "nofree", "nonnull", "noundef", "range", "tbaa",
        "tbaa.struct", "type", "vcall_visibility",
    ]),
    // Each allows less accuracy or less order than the plain instruction has.
    (Hint, &["fpmath", "mmra"]),
    // Advice to an optimiser.
    (Hint, &["coro.outside.frame", "irr_loop", "llvm.loop", "make.implicit", "nontemporal", "unpredictable"]),
    // For an object file's sections, and for passes that instrument or relocate.
    (Hint, &[
        "alloc_token", "associated", "exclude", "func_sanitize", "implicit.ref", "kcfi_type",
        "llvm.preserve.access.index", "nosanitize", "section_prefix",
    ]),
]);

#[cfg(test)]
mod tests {
    use super::super::listed_in;
    use super::*;

    #[test]
    fn every_attribute_is_classified() {
        ATTRIBUTES.assert_covers(&listed_in("IR/Attributes.inc", r"(?m)^ATTRIBUTE_ENUM\(\w+, *(\w+)\)"));
    }

    #[test]
    fn every_operand_bundle_is_classified() {
        OPERAND_BUNDLES.assert_covers(&listed_in("IR/LLVMContext.h", r#"OB_\w+ = \d+, +// "(.+)""#));
    }

    #[test]
    fn every_kind_of_metadata_is_classified() {
        METADATA.assert_covers(&listed_in("IR/FixedMetadataKinds.def", r#"\(MD_\w+,\s+"(.+)""#));
    }

    /// The parser lists the flags of operators together, between these two keywords.
    #[test]
    fn every_flag_of_an_operator_is_classified() {
        let keywords = listed_in("AsmParser/LLToken.h", r"kw_(\w+),").into_iter();
        let flags =
            Vec::from_iter(keywords.skip_while(|&word| word != "syncscope").take_while(|&word| word != "addrspace"));
        assert!(flags.contains(&"samesign"));
        flags.into_iter().for_each(|flag| FLAGS.of(flag).check(flag).unwrap());
    }
}
