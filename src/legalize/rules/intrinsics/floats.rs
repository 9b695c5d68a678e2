//! Floating-point intrinsics whose rules differ from those of the nearest OpenCL.std instruction.

use crate::diagnostic::Result;
use crate::legalize::rewrite::Arithmetic;
use crate::legalize::rewrite::{Site, number, opaque_copy, width};
use crate::llvm::FloatPredicate::*;
use crate::llvm::IntPredicate::*;
use crate::llvm::{Call, FastMath, FloatKind, Instruction, Opcode, Value, ValueKind};
use crate::target::Quirk;

/// Whether a minimum or a maximum may have to choose between -0 and +0.
pub fn may_compare_zeros(call: Call) -> bool {
    let is_never_zero = |operand: Value| {
        let is_nonzero =
            |lane: Value| matches!(lane.kind(), ValueKind::Float(bits) if bits << (64 - sign_bit(lane)) != 0);
        if operand.ty().lanes().is_some() {
            operand.is_plain_data() && operand.members().all(is_nonzero)
        } else {
            is_nonzero(operand)
        }
    };
    !call.fast_math().contains(FastMath::NO_SIGNED_ZEROS) && !call.arguments().any(is_never_zero)
}

/// Whether an operand is a constant with a -0 whose sign matters.
pub fn has_negative_zero(call: Call) -> bool {
    let is_it = |lane: Value| matches!(lane.kind(), ValueKind::Float(bits) if bits == 1 << sign_bit(lane));
    let has_it =
        |it: Value| if it.ty().lanes().is_some() { it.is_plain_data() && it.members().any(is_it) } else { is_it(it) };
    !call.fast_math().contains(FastMath::NO_SIGNED_ZEROS) && call.arguments().any(has_it)
}

fn sign_bit(float: Value) -> u32 {
    float.ty().float_kind().map_or(64, FloatKind::width) - 1
}

/// LLVM's minima and maxima of floats. All of them order -0 below +0, and `minimum` and `maximum` also propagate a NaN.
pub fn extremum<'c>(site: &Site<'_, 'c>) -> Result<()> {
    let ([a, b], is_max) = (site.operands(), site.name().starts_with("max"));
    let mut result = site.with_flags(match site.context.target.has_glsl_library() {
        true if site.context.target.has_quirk(Quirk::LavapipeDropsSignOfConstantZero)
            && may_compare_zeros(site.as_call()) =>
        {
            let wins = site.compare_floats(if is_max { LLVMRealOGT } else { LLVMRealOLT }, a, b);
            site.select(site.or(wins, site.compare_floats(LLVMRealUNO, b, b)), a, b)
        }
        true => site.intrinsic(if is_max { "maxnum" } else { "minnum" }, &[a, b]),
        false => site.spirv(if is_max { "ocl_fmax" } else { "ocl_fmin" }, a.ty(), &[a, b]),
    });
    if may_compare_zeros(site.as_call()) {
        // Equal floats have the same bits, but for the sign of a zero.
        let merged = site.binary(if is_max { Opcode::And } else { Opcode::Or }, site.bits_of(a), site.bits_of(b));
        result = site.select(site.compare_floats(LLVMRealOEQ, a, b), site.bitcast(merged, a.ty()), result);
    }
    if !site.name().ends_with("num") && !site.instruction.fast_math().contains(FastMath::NO_NANS) {
        result = site.select(site.compare_floats(LLVMRealUNO, a, b), a.ty().float_constant(f64::NAN), result);
    }
    site.replace(site.instruction, result);
    Ok(())
}

/// `arithmetic.fence` without its extension, as a copy through volatile memory. Some drivers ignore `volatile` on a
/// variable, so the fence's users lose their fast-math flags too.
pub fn fence<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    site.instruction.users().filter_map(Value::as_instruction).for_each(Instruction::drop_fast_math);
    opaque_copy(site, site.instruction.operand(0), site.context.target)
}

/// `is.fpclass`.
pub fn classify<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    classify_with(site, |name| site.spirv(name, site.instruction.ty(), &[site.instruction.operand(0)]))
}

/// `is.fpclass` for Vulkan, which lacks `OpSignBitSet` and `OpIsNormal`.
pub fn classify_by_bits<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let [value] = site.operands();
    let (bits, kind) = (site.bits_of(value), value.ty().float_kind().unwrap_or(FloatKind::Double));
    classify_with(site, |name| match name {
        "SignBitSet" => site.compare(LLVMIntSLT, bits, bits.ty().zero()),
        "IsNormal" => {
            let exponent =
                site.and(site.lshr(bits, number(bits, kind.fraction_bits())), number(bits, 2 * kind.bias() + 1));
            site.compare(LLVMIntULT, site.sub(exponent, number(bits, 1u8)), number(bits, 2 * kind.bias()))
        }
        _ => site.spirv(name, site.instruction.ty(), &[value]),
    })
}

/// Expands `is.fpclass`. `test` emits one of SPIR-V's tests of a float, given the instruction's name.
fn classify_with<'c>(site: &Site<'_, 'c>, test: impl Fn(&str) -> Value<'c>) -> Value<'c> {
    let ([value, mask], ty) = (site.operands(), site.instruction.ty());
    let fraction_bits = value.ty().float_kind().map_or(1, FloatKind::fraction_bits);
    let magnitude = || {
        let bits = site.bits_of(value);
        site.and(bits, site.lshr(bits.ty().all_ones(), bits.ty().constant(1)))
    };
    let is_below = |value: Value<'c>, limit| site.compare(LLVMIntULT, value, value.ty().constant(limit));
    let is_subnormal = || {
        let magnitude = magnitude();
        is_below(site.sub(magnitude, magnitude.ty().constant(1)), (1 << fraction_bits) - 1)
    };
    let is_quiet = || {
        let bits = site.bits_of(value);
        site.resize(site.lshr(bits, bits.ty().constant((fraction_bits - 1).into())), 1, false)
    };
    let is_negative = || test("SignBitSet");

    // Each row has the test for a class, a test that splits the class in two, and the mask's bit for each half: first
    // the half where the second test holds.
    type Test<'a, 'c> = &'a dyn Fn() -> Value<'c>;
    let classes: [(Test, Test, u32, u32); 5] = [
        (&|| test("IsNan"), &is_quiet, 1, 0),
        (&|| test("IsInf"), &is_negative, 2, 9),
        (&|| test("IsNormal"), &is_negative, 3, 8),
        (&is_subnormal, &is_negative, 4, 7),
        (&|| is_below(magnitude(), 1), &is_negative, 5, 6),
    ];
    let wants = |bit: u32| mask.as_u64().is_some_and(|mask| mask >> bit & 1 != 0);
    let terms = classes.into_iter().filter_map(|(is_in_class, is_first_half, first, second)| {
        match (wants(first), wants(second)) {
            (true, true) => Some(is_in_class()),
            (true, false) => Some(site.and(is_in_class(), is_first_half())),
            (false, true) => Some(site.and(is_in_class(), site.not(is_first_half()))),
            (false, false) => None,
        }
    });
    terms.reduce(|a, b| site.or(a, b)).unwrap_or(ty.zero())
}

/// `frexp` and `modf`, whose second result OpenCL gives through a pointer.
pub fn two_results<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ([value], is_exponent) = (site.operands(), site.name() == "frexp");
    let ty = if is_exponent { value.ty().with_int_width(32) } else { value.ty() };
    let alignment = site.module().alignment_of(ty);
    let slot = site.variable(ty, alignment);
    let first = site.spirv(&format!("ocl_{}", site.name()), value.ty(), &[value, slot]);
    let mut second = site.load(ty, slot, alignment, false).value();
    if let Some(width) = site.instruction.ty().member(1).and_then(|exponent| exponent.int_width()) {
        second = site.resize(second, width, true);
    }
    site.compose(site.instruction.ty(), &[first, second])
}

/// `sincos` and `sincospi`.
pub fn sine_and_cosine<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ([angle], suffix) = (site.operands(), site.name().trim_start_matches("sincos"));
    let results = ["sin", "cos"].map(|name| site.spirv(&format!("ocl_{name}{suffix}"), angle.ty(), &[angle]));
    site.compose(site.instruction.ty(), &results)
}

/// `lround`, `lrint` and their `ll` forms.
pub fn round_to_integer<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let rounded = site.intrinsic(site.name().trim_start_matches('l'), &site.operands::<1>());
    site.cast(Opcode::FPToSI, rounded, site.instruction.ty())
}

/// LLVM defines `canonicalize` as what a multiplication by one does.
pub fn canonicalize<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    site.binary(Opcode::FMul, site.instruction.operand(0), site.instruction.ty().float_constant(1.0))
}

/// `ldexp` and `powi` with the 32-bit exponent that OpenCL takes. A wider exponent is clamped, since past that range
/// only its sign and its parity matter.
pub fn with_native_exponent<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let [base, mut exponent] = site.operands();
    if width(exponent) > 32 {
        let bound = number(exponent, 1u32 << 30);
        let clamped = site.intrinsic("smax", &[site.intrinsic("smin", &[exponent, bound]), site.negate(bound)]);
        exponent = site.or(clamped, site.and(exponent, number(exponent, 1u8)));
    }
    site.with_flags(site.intrinsic(site.name(), &[base, site.resize(exponent, 32, true)]))
}

/// `convert.from.fp16` and `convert.to.fp16`.
pub fn convert_half_bits<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ([value], ty) = (site.operands(), site.instruction.ty());
    match ty.float_kind() {
        Some(_) => site.cast(Opcode::FPExt, site.bitcast(value, ty.float(FloatKind::Half)), ty),
        None => site.bitcast(site.cast(Opcode::FPTrunc, value, ty.float(FloatKind::Half)), ty),
    }
}

/// `fmuladd` as two operations, which a consumer may still fuse.
pub fn multiply_and_add<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let [left, right, addend] = site.operands();
    let contracting = |value: Value<'c>| {
        value
            .as_instruction()
            .inspect(|made| made.set_fast_math(site.instruction.fast_math().union(FastMath::CONTRACT)));
        value
    };
    contracting(site.binary(Opcode::FAdd, contracting(site.binary(Opcode::FMul, left, right)), addend))
}
