//! `frem` and `llvm.pow` in a shader. Vulkan's own instructions give other values than LLVM's, so they serve only under
//! the flag `afn`, which allows an approximation. clang's HLSL and `-r` both set it.

use crate::legalize::rewrite::Site;
use crate::legalize::rewrite::control::do_while;
use crate::llvm::FloatPredicate::*;
use crate::llvm::IntPredicate::LLVMIntSLT;
use crate::llvm::Opcode::{FAdd, FMul, FNeg, FSub};
use crate::llvm::{Detail, FastMath, FloatKind, Instruction, Value};

pub fn must_be_exact(instruction: Instruction) -> bool {
    instruction.ty().float_kind().is_some() && !instruction.fast_math().contains(FastMath::APPROXIMATE)
}

/// `frem`, by long division. Vulkan's `OpFRem` rounds the quotient, which spoils the result once that is large.
pub fn remainder<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ([dividend, divisor], ty) = (site.operands(), site.instruction.ty());
    let lane = |vector, index: u32| site.extract_element(vector, site.int(32).constant(index.into()));
    match ty.lanes() {
        Some(_) => site.vector(ty, |index| scalar_remainder(site, lane(dividend, index), lane(divisor, index))),
        None => scalar_remainder(site, dividend, divisor),
    }
}

fn scalar_remainder<'c>(site: &Site<'_, 'c>, dividend: Value<'c>, divisor: Value<'c>) -> Value<'c> {
    let number = |value| dividend.ty().float_constant(value);
    let [rest, unit] = [dividend, divisor].map(|value| site.intrinsic("fabs", &[value]));
    let is_defined = site.and(
        site.compare_floats(LLVMRealOLT, rest, number(f64::INFINITY)),
        site.compare_floats(LLVMRealOGT, unit, number(0.0)),
    );
    // The largest multiple of the divisor by a power of two that fits. Doubling, halving and each subtraction are exact.
    let [multiple] = do_while(site, [unit], |[multiple]| {
        let double = site.binary(FAdd, multiple, multiple);
        let fits = site.and(is_defined, site.compare_floats(LLVMRealOLE, double, rest));
        ([site.select(fits, double, multiple)], fits)
    });
    let [rest, _] = do_while(site, [rest, multiple], |[rest, multiple]| {
        let fits = site.compare_floats(LLVMRealOLE, multiple, rest);
        let rest = site.select(fits, site.binary(FSub, rest, multiple), rest);
        ([rest, site.binary(FMul, multiple, number(0.5))], site.compare_floats(LLVMRealOGT, multiple, unit))
    });
    site.select(is_defined, site.intrinsic("copysign", &[rest, dividend]), number(f64::NAN))
}

/// `llvm.pow`, with the special cases of C. GLSL's `Pow` is undefined for a base that is negative or zero.
pub fn power<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ([base, exponent], ty) = (site.operands(), site.instruction.ty());
    let number = |value| ty.float_constant(value);
    let is = |value, predicate, other| site.compare_floats(predicate, value, number(other));
    let is_integer = |value| site.compare_floats(LLVMRealOEQ, site.intrinsic("trunc", &[value]), value);
    let size = site.intrinsic("fabs", &[base]);
    let plain = site.intrinsic("pow", &[size, exponent]);
    plain.as_instruction().inspect(|call| call.set_fast_math(FastMath::APPROXIMATE));

    // Where the base or the exponent is extreme, the result is zero or infinite.
    let is_extreme =
        [is(size, LLVMRealOEQ, f64::INFINITY), is(site.intrinsic("fabs", &[exponent]), LLVMRealOEQ, f64::INFINITY)]
            .into_iter()
            .fold(is(size, LLVMRealOEQ, 0.0), |any, one| site.or(any, one));
    let shrinks = site.xor(is(size, LLVMRealOGT, 1.0), is(exponent, LLVMRealOGT, 0.0));
    let result = site.select(is_extreme, site.select(shrinks, number(0.0), number(f64::INFINITY)), plain);
    let result = site.select(is(size, LLVMRealOEQ, 1.0), number(1.0), result);

    let bits = site.bitcast(base, ty.with_int_width(ty.float_kind().map_or(32, FloatKind::width)));
    let is_odd = site.and(is_integer(exponent), site.not(is_integer(site.binary(FMul, exponent, number(0.5)))));
    let is_negative = site.and(site.compare(LLVMIntSLT, bits, bits.ty().zero()), is_odd);
    let negated = site.operation(FNeg, &[result], Detail::None, false).expect("the operand is a float");
    let result = site.select(is_negative, negated, result);

    let has_no_root =
        site.and(site.and(is(base, LLVMRealOLT, 0.0), site.not(is_extreme)), site.not(is_integer(exponent)));
    let is_nan = site.or(has_no_root, site.compare_floats(LLVMRealUNO, base, exponent));
    let is_one = site.or(is(base, LLVMRealOEQ, 1.0), is(exponent, LLVMRealOEQ, 0.0));
    site.select(is_one, number(1.0), site.select(is_nan, number(f64::NAN), result))
}
