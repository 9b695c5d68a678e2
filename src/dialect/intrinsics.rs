//! Intrinsics that have changed their parameters or their names, and those that the reader lacks.
//!
//! A reader takes an intrinsic that it lacks for an external function, and fails only when it links or compiles the
//! call.

use super::{Dialect, Feature};
use crate::diagnostic::Result;
use crate::llvm::{AttributeSite, Call, Function, Module, Opcode};
use crate::options::LlvmVersion::{self, *};

/// The intrinsics that each release introduced, apart from target-specific intrinsics.
#[rustfmt::skip]
const INTRODUCED: &[(LlvmVersion, &[&str])] = &[
    (V18, &[
        "coro.end.results", "exp10", "experimental.cttz.elts", "experimental.vp.reverse", "get.fpmode",
        "instrprof.mcdc.parameters", "instrprof.mcdc.tvbitmap.update", "preserve.static.offset", "reset.fpmode",
        "set.fpmode", "vp.is.fpclass", "vp.maximum", "vp.minimum",
    ]),
    (V19, &[
        "acos", "allow.runtime.check", "allow.ubsan.check", "asin", "atan", "coro.await.suspend.bool",
        "coro.await.suspend.handle", "coro.await.suspend.void", "cosh", "experimental.constrained.acos",
        "experimental.constrained.asin", "experimental.constrained.atan", "experimental.constrained.cosh",
        "experimental.constrained.sinh", "experimental.constrained.tan", "experimental.constrained.tanh",
        "experimental.patchpoint", "experimental.vector.compress", "experimental.vector.histogram.add",
        "hwasan.check.memaccess.fixedshadow", "hwasan.check.memaccess.shortgranules.fixedshadow", "instrprof.callsite",
        "readsteadycounter", "scmp", "sinh", "tan", "tanh", "ucmp", "vector.deinterleave2", "vector.interleave2",
        "vector.reverse", "vp.cttz.elts", "vp.llrint", "vp.lrint", "vp.reduce.fmaximum", "vp.reduce.fminimum",
        "vp.sadd.sat", "vp.ssub.sat", "vp.uadd.sat", "vp.usub.sat",
    ]),
    (V20, &[
        "atan2", "coro.begin.custom.abi", "experimental.constrained.atan2", "experimental.memset.pattern",
        "experimental.vector.extract.last.active", "experimental.vector.match", "fake.use", "maximumnum", "minimumnum",
        "sincos", "stepvector",
    ]),
    (V21, &[
        "experimental.vector.histogram.uadd.sat", "experimental.vector.histogram.umax",
        "experimental.vector.histogram.umin", "modf", "objc.claimAutoreleasedReturnValue", "sincospi",
        "vector.deinterleave3", "vector.deinterleave4", "vector.deinterleave5", "vector.deinterleave6",
        "vector.deinterleave7", "vector.deinterleave8", "vector.interleave3", "vector.interleave4", "vector.interleave5",
        "vector.interleave6", "vector.interleave7", "vector.interleave8",
    ]),
    (V22, &[
        "alloc.token.id", "allow.sanitize.address", "allow.sanitize.hwaddress", "allow.sanitize.memory",
        "allow.sanitize.thread", "clmul", "coro.is_in_ramp", "loop.dependence.raw.mask", "loop.dependence.war.mask",
        "protected.field.ptr", "reloc.none", "stackaddress", "vector.partial.reduce.add", "vector.partial.reduce.fadd",
        "vector.splice.left", "vector.splice.right", "vp.load.ff",
    ]),
];

/// The size that a lifetime marker gives a variable whose size is not constant.
const UNKNOWN_SIZE: u64 = u64::MAX;

pub fn respell(module: Module, dialect: Dialect) -> Result<()> {
    for intrinsic in Vec::from_iter(module.functions().filter(|function| function.is_intrinsic())) {
        match intrinsic.intrinsic_name().unwrap_or_default() {
            "lifetime.start" | "lifetime.end" => add_size(intrinsic),
            "masked.load" | "masked.gather" => add_alignment(intrinsic, 0),
            "masked.store" | "masked.scatter" => add_alignment(intrinsic, 1),
            // LLVM 17 has these for the default address space only, and so without a suffix.
            "stacksave" | "stackrestore" if dialect.predates(V18) => match intrinsic.name().strip_suffix(b".p0") {
                Some(name) => intrinsic.set_name(&Vec::from(name)),
                None => require(intrinsic, V18, dialect)?,
            },
            name if let Some(row) = INTRODUCED.iter().find(|row| row.1.contains(&name)) => {
                require(intrinsic, row.0, dialect)?;
            }
            _ => {}
        }
    }
    Ok(())
}

fn require(intrinsic: Function, since: LlvmVersion, dialect: Dialect) -> Result<()> {
    let Some(call) = intrinsic.calls().next() else { return Ok(()) };
    let name = format!("the intrinsic `{}`", intrinsic.display_name());
    dialect.require(Feature { name: &name, since }).map_err(|error| error.at(|| call.location()))
}

/// Before LLVM 22, a lifetime marker starts with the size of its variable.
fn add_size(marker: Function) {
    let module = Module::of(marker);
    let size = |call: Call| {
        let variable = call.operand(0).as_instruction().filter(|variable| variable.opcode() == Opcode::Alloca)?;
        variable.operand(0).as_u64()?.checked_mul(module.size_of(variable.allocated_type()))
    };
    add_parameter(marker, 0, 64, |call| size(call).unwrap_or(UNKNOWN_SIZE));
}

/// Before LLVM 22, the alignment of a masked access is an argument that follows the pointer, and not its attribute.
fn add_alignment(access: Function, pointer: u32) {
    add_parameter(access, pointer + 1, 32, |call| {
        let alignment = call.argument_alignment(pointer).unwrap_or(1);
        call.remove_attribute(AttributeSite::Parameter(pointer), "align");
        alignment.into()
    });
}

/// Replaces an intrinsic with one of the same name that also takes an integer of `width` bits at `position`.
fn add_parameter<'c>(intrinsic: Function<'c>, position: u32, width: u32, argument: impl Fn(Call<'c>) -> u64) {
    let ty = intrinsic.ty().int(width);
    let calls = Vec::from_iter(intrinsic.calls().map(|call| (call, argument(call))));
    // The verifier checks an intrinsic's parameters only where it is called.
    if !calls.is_empty() {
        let older = intrinsic.redeclare_with_parameter(position, ty);
        calls.into_iter().for_each(|(call, number)| call.insert_argument(older, position, ty.constant(number)));
    }
    intrinsic.erase();
}

/// Erases the calls of `llvm.dbg.*`, which LLVM 22 no longer looks for when it strips debug information.
pub fn erase_debug_calls(module: Module) {
    for intrinsic in module.functions().filter(|function| function.name().starts_with(b"llvm.dbg.")) {
        Vec::from_iter(intrinsic.calls()).into_iter().for_each(|call| call.erase());
        intrinsic.erase();
    }
}
