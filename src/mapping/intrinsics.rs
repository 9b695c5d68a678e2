//! LLVM intrinsics that need no expansion in IR, by their names without `llvm.` and the overloaded types.
//!
//! `legalize` rewrites other intrinsics in terms of these. An intrinsic that has neither a row nor a rewrite is
//! refused.

use super::mangling::Signature;
use super::{Table, shader};
use crate::llvm::{Call, Function};
use crate::spirv::{BuiltIn, Extension, Extensions, GlslStd450Op, Op, OpenclStd100Op as Cl};
use crate::target::Target;

#[derive(Clone, Copy, PartialEq)]
pub enum Intrinsic {
    /// An OpenCL.std instruction. Its operands are the leading arguments, and any further arguments are ignored.
    Extended(Cl),
    /// A GLSL.std.450 instruction, whose operands are likewise the leading arguments.
    Glsl(GlslStd450Op),
    /// Reads a built-in variable.
    Variable(BuiltIn),
    GroupBarrier,
    /// A core instruction whose operands are the arguments.
    Core(Op),
    /// A core instruction that has no result.
    Statement(Op),
    /// A gather or a scatter.
    Masked(Op),
    /// `llvm.fpbuiltin.*`: an operation with a bound on its error.
    FpBuiltin,
    /// A conversion that saturates.
    Saturating(Op),
    /// Two shifts and an `OpBitwiseOr`, for a call that has a [`funnel_distance`] and that legalisation has left.
    FunnelShift,
    /// The result is the first argument.
    Identity,
    /// A hint that SPIR-V has no use for. Any result is undefined.
    Dropped,
    /// Stops the work-item. Legalisation removes it, unless it [is an abort](is_abort).
    Trap,
    Lifetime(Op),
    MemoryCopy,
    Annotation,
}

use Intrinsic::*;

/// How the intrinsic with this name is translated for `target`.
pub fn row(name: &str, target: Target) -> Option<Intrinsic> {
    let of_work_items = || {
        let barrier = (name == shader::GROUP_BARRIER.0).then_some(GroupBarrier);
        shader::VARIABLES.spirv(name).map(Variable).or(barrier)
    };
    if !target.uses_hlsl_conventions() {
        return INTRINSICS.spirv(name).or_else(|| KERNEL_VARIABLES.spirv(name).map(Variable)).or_else(of_work_items);
    }
    let core = shader::CORE.spirv(name).or(shader::DERIVATIVES.spirv(name)).map(Core);
    let discard = (name == shader::DISCARD.0).then_some(Statement(shader::DISCARD.1));
    let own = shader::MATHS.spirv(name).map(Glsl).or(core).or(discard);
    let shared = INTRINSICS.spirv(name).filter(|row| matches!(row, Identity | Dropped | Trap | Annotation));
    own.or_else(of_work_items).or(shared)
}

/// Intrinsics that read a built-in variable which only kernels have.
const KERNEL_VARIABLES: Table<&str, BuiltIn> = Table(&[
    ("spv.workgroup.size", BuiltIn::WorkgroupSize),
    ("spv.global.size", BuiltIn::GlobalSize),
    ("spv.global.offset", BuiltIn::GlobalOffset),
    ("spv.subgroup.max.size", BuiltIn::SubgroupMaxSize),
]);

/// Intrinsics that an extension has an instruction for.
pub const OF_EXTENSIONS: Table<&str, (Op, Extension)> = Table(&[
    ("arithmetic.fence", (Op::ArithmeticFenceEXT, Extension::ExtArithmeticFence)),
    ("assume", (Op::AssumeTrueKHR, Extension::KhrExpectAssume)),
    ("expect", (Op::ExpectKHR, Extension::KhrExpectAssume)),
    ("fma", (Op::FmaKHR, Extension::KhrFma)),
    ("masked.gather", (Op::MaskedGatherINTEL, Extension::IntelMaskedGatherScatter)),
    ("masked.scatter", (Op::MaskedScatterINTEL, Extension::IntelMaskedGatherScatter)),
    ("stackrestore", (Op::RestoreMemoryINTEL, Extension::IntelVariableLengthArray)),
    ("stacksave", (Op::SaveMemoryINTEL, Extension::IntelVariableLengthArray)),
]);

/// How far a call of `llvm.fshl` or `llvm.fshr` shifts its first operand to the left, if that is a constant and both
/// operands have bits in the result.
pub fn funnel_distance(call: Call) -> Option<u64> {
    let width = u64::from(call.ty().int_width()?);
    let count = call.operand(2).as_u64()? % width;
    (count != 0).then(|| if call.intrinsic_name() == Some("fshl") { count } else { width - count })
}

/// The built-in that stands for `OpAbortKHR`. Its argument is the message.
pub const ABORT: &str = "__spirv_AbortKHR";

/// Whether a call of `function` becomes `OpAbortKHR`.
pub fn is_abort(function: Function, extensions: &Extensions) -> bool {
    extensions.allows(Extension::KhrAbort)
        && match function.intrinsic_name() {
            Some(name) => matches!(INTRINSICS.spirv(name), Some(Trap)) && extensions.prefers(Extension::KhrAbort),
            None => {
                let name = std::str::from_utf8(function.name()).unwrap_or_default();
                let is_named = name.contains(ABORT) && Signature::parse(name).name == ABORT;
                is_named && function.is_declaration() && function.return_type().is_void()
            }
        }
}

/// How an intrinsic is translated with these extensions, where that differs from its [`row`].
pub fn extended_row(intrinsic: Function, extensions: &Extensions) -> Option<Intrinsic> {
    let name = intrinsic.intrinsic_name()?;
    if name.starts_with("fpbuiltin.") {
        return Some(FpBuiltin);
    }
    let (op, extension) = OF_EXTENSIONS.spirv(name)?;
    let is_on = extensions.prefers(extension) || extension.forerunner().is_some_and(|older| extensions.prefers(older));
    is_on.then(|| match op {
        Op::MaskedGatherINTEL | Op::MaskedScatterINTEL => Masked(op),
        _ if intrinsic.return_type().is_void() => Statement(op),
        _ => Core(op),
    })
}

pub const INTRINSICS: Table<&str, Intrinsic> = Table(&[
    ("abs", Extended(Cl::s_abs)),
    ("smax", Extended(Cl::s_max)),
    ("smin", Extended(Cl::s_min)),
    ("umax", Extended(Cl::u_max)),
    ("umin", Extended(Cl::u_min)),
    ("sadd.sat", Extended(Cl::s_add_sat)),
    ("ssub.sat", Extended(Cl::s_sub_sat)),
    ("uadd.sat", Extended(Cl::u_add_sat)),
    ("usub.sat", Extended(Cl::u_sub_sat)),
    ("ctlz", Extended(Cl::clz)),
    ("cttz", Extended(Cl::ctz)),
    ("ctpop", Core(Op::BitCount)),
    ("bitreverse", Core(Op::BitReverse)),
    ("fshl", FunnelShift),
    ("fshr", FunnelShift),
    ("acos", Extended(Cl::acos)),
    ("asin", Extended(Cl::asin)),
    ("atan", Extended(Cl::atan)),
    ("atan2", Extended(Cl::atan2)),
    ("ceil", Extended(Cl::ceil)),
    ("copysign", Extended(Cl::copysign)),
    ("cos", Extended(Cl::cos)),
    ("cosh", Extended(Cl::cosh)),
    ("exp", Extended(Cl::exp)),
    ("exp2", Extended(Cl::exp2)),
    ("exp10", Extended(Cl::exp10)),
    ("fabs", Extended(Cl::fabs)),
    ("floor", Extended(Cl::floor)),
    ("fma", Extended(Cl::fma)),
    ("fmuladd", Extended(Cl::mad)),
    ("ldexp", Extended(Cl::ldexp)),
    ("log", Extended(Cl::log)),
    ("log2", Extended(Cl::log2)),
    ("log10", Extended(Cl::log10)),
    ("maxnum", Extended(Cl::fmax)),
    ("minnum", Extended(Cl::fmin)),
    ("pow", Extended(Cl::pow)),
    ("powi", Extended(Cl::pown)),
    ("rint", Extended(Cl::rint)),
    ("nearbyint", Extended(Cl::rint)),
    ("roundeven", Extended(Cl::rint)),
    ("round", Extended(Cl::round)),
    ("sin", Extended(Cl::sin)),
    ("sinh", Extended(Cl::sinh)),
    ("sqrt", Extended(Cl::sqrt)),
    ("tan", Extended(Cl::tan)),
    ("tanh", Extended(Cl::tanh)),
    ("trunc", Extended(Cl::trunc)),
    ("fptosi.sat", Saturating(Op::ConvertFToS)),
    ("fptoui.sat", Saturating(Op::ConvertFToU)),
    ("memcpy", MemoryCopy),
    ("memcpy.inline", MemoryCopy),
    ("lifetime.start", Lifetime(Op::LifetimeStart)),
    ("lifetime.end", Lifetime(Op::LifetimeStop)),
    ("annotation", Annotation),
    ("ptr.annotation", Annotation),
    ("var.annotation", Annotation),
    ("expect", Identity),
    ("expect.with.probability", Identity),
    ("launder.invariant.group", Identity),
    ("strip.invariant.group", Identity),
    ("preserve.static.offset", Identity),
    ("ssa.copy", Identity),
    ("threadlocal.address", Identity),
    ("trap", Trap),
    ("ubsantrap", Trap),
    ("assume", Dropped),
    ("codeview.annotation", Dropped),
    ("debugtrap", Dropped),
    ("donothing", Dropped),
    ("experimental.convergence.anchor", Dropped),
    ("experimental.convergence.entry", Dropped),
    ("experimental.convergence.loop", Dropped),
    ("experimental.noalias.scope.decl", Dropped),
    ("fake.use", Dropped),
    ("instrprof.callsite", Dropped),
    ("instrprof.cover", Dropped),
    ("instrprof.increment", Dropped),
    ("instrprof.increment.step", Dropped),
    ("instrprof.mcdc.parameters", Dropped),
    ("instrprof.mcdc.tvbitmap.update", Dropped),
    ("instrprof.timestamp", Dropped),
    ("instrprof.value.profile", Dropped),
    ("invariant.start", Dropped),
    ("invariant.end", Dropped),
    ("pcmarker", Dropped),
    ("prefetch", Dropped),
    ("pseudoprobe", Dropped),
    ("reloc.none", Dropped),
    ("sideeffect", Dropped),
    ("va_end", Dropped),
    // Every variable has a fixed place, so there is nothing to free.
    ("stackrestore", Dropped),
    ("stacksave", Dropped),
]);
