//! Rules for the operations that integers of over 64 bits cannot do limb by limb: division, and conversion to and from
//! floats.

use crate::diagnostic::Result;
use crate::legalize::rewrite::control::do_while;
use crate::legalize::rewrite::{Site, number, width};
use crate::llvm::IntPredicate::*;
use crate::llvm::Opcode::*;
use crate::llvm::{FloatKind, Value};
use crate::mapping::decorations::DECORATIONS;

/// All ones for a negative number, and else zero.
fn sign<'c>(site: &Site<'_, 'c>, value: Value<'c>, signed: bool) -> Value<'c> {
    if signed { site.ashr(value, number(value, width(value) - 1)) } else { value.ty().zero() }
}

fn with_sign<'c>(site: &Site<'_, 'c>, value: Value<'c>, sign: Value<'c>) -> Value<'c> {
    site.sub(site.xor(value, sign), sign)
}

/// Long division. The dividend is shifted into the remainder bit by bit, and the quotient takes its place.
pub fn divide<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ([a, b], opcode) = (site.operands(), site.instruction.opcode());
    let [sign_a, sign_b] = [a, b].map(|value| sign(site, value, matches!(opcode, SDiv | SRem)));
    let (dividend, divisor) = (with_sign(site, a, sign_a), with_sign(site, b, sign_b));
    let (one, top, steps) = (number(a, 1u8), number(a, width(a) - 1), site.int(32).constant(width(a).into()));
    let [quotient, remainder, _] = do_while(site, [dividend, a.ty().zero(), steps], |[bits, remainder, steps]| {
        // The remainder has at most as many bits as there have been steps, so this loses none.
        let remainder = site.or(site.shl(remainder, one), site.lshr(bits, top));
        let fits = site.compare(LLVMIntUGE, remainder, divisor);
        let bits = site.or(site.shl(bits, one), site.resize(fits, width(a), false));
        let steps = site.sub(steps, number(steps, 1u8));
        (
            [bits, site.select(fits, site.sub(remainder, divisor), remainder), steps],
            site.compare(LLVMIntNE, steps, steps.ty().zero()),
        )
    });
    match opcode {
        UDiv | SDiv => with_sign(site, quotient, site.xor(sign_a, sign_b)),
        _ => with_sign(site, remainder, sign_a),
    }
}

/// Converts the 64 most significant bits, and scales the result. The lowest of those bits is a sticky bit, which
/// records whether any lower bit is set, so that the single rounding is right in every mode.
pub fn to_float<'c>(site: &Site<'_, 'c>) -> Result<()> {
    let ([mut value], ty, signed) = (site.operands(), site.instruction.ty(), site.instruction.opcode() == SIToFP);
    let kind = ty.float_kind().expect("the rule is for floats that SPIR-V has");
    // Some rounding modes stop at the greatest float, so it must be the rounding that overflows, and not the scaling.
    if site.instruction.attachment(DECORATIONS).is_some() && width(value) > kind.bias() + 1 {
        let bound = value.ty().low_bits(kind.bias() + 1);
        value = match signed {
            true => site.intrinsic("smax", &[site.intrinsic("smin", &[value, bound]), site.negate(bound)]),
            false => site.intrinsic("umin", &[value, bound]),
        };
    }
    let zeros = site.intrinsic("ctlz", &[site.xor(value, sign(site, value, signed)), site.int(1).zero()]);
    let zeros = site.resize(zeros, 64, false);
    let shift = site.intrinsic("usub.sat", &[number(zeros, width(value) + u32::from(signed) - 64), zeros]);
    let distance = site.resize(shift, width(value), false);
    let top = site.binary(if signed { AShr } else { LShr }, value, distance);
    let is_inexact = site.compare(LLVMIntNE, site.shl(top, distance), value);
    let top = site.or(site.resize(top, 64, false), site.resize(is_inexact, 64, false));
    let rounded = site.clone_with(*site.instruction, ty, &[top]).value();

    // The exponent is clamped, since the greatest factor already overflows wherever a larger factor would.
    let bias = number(shift, kind.bias());
    let exponent = site.add(site.intrinsic("umin", &[shift, bias]), bias);
    let factor = site.resize(site.shl(exponent, number(shift, kind.fraction_bits())), kind.width(), false);
    // The decorations stay on the conversion, as a product can have no rounding mode.
    site.instruction.replace_all_uses_and_name(site.binary(FMul, rounded, site.bitcast(factor, ty)));
    site.remove(site.instruction);
    Ok(())
}

/// Converts a float to a wide integer, by shifting the significand as the exponent says.
pub fn from_float<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ([float], ty) = (site.operands(), site.instruction.ty());
    let kind = float.ty().float_kind().filter(|&kind| kind == FloatKind::Double).unwrap_or(FloatKind::Float);
    let float = site.cast(FPExt, float, ty.float(kind));
    let (bits, fraction) = (site.bitcast(float, site.int(kind.width())), kind.fraction_bits());
    let significand = site.or(site.and(bits, bits.ty().low_bits(fraction)), number(bits, 1u64 << fraction));
    let exponent = site.and(site.lshr(bits, number(bits, fraction)), number(bits, 2 * kind.bias() + 1));
    let (point, widen) = (number(bits, kind.bias() + fraction), |value| site.resize(value, width(ty.zero()), false));
    let right =
        site.intrinsic("umin", &[site.intrinsic("usub.sat", &[point, exponent]), number(bits, kind.width() - 1)]);
    let magnitude =
        site.shl(widen(site.lshr(significand, right)), widen(site.intrinsic("usub.sat", &[exponent, point])));
    with_sign(
        site,
        magnitude,
        site.resize(sign(site, bits, site.instruction.opcode() == FPToSI), width(magnitude), true),
    )
}
