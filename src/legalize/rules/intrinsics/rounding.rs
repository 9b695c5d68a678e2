//! Emulates arithmetic in a rounding mode that SPIR-V has only for conversions.
//!
//! The operation is done in the default mode. An exact residual then says on which side of that result the exact result
//! lies, and the result moves to its neighbour if the mode asks for that. A quotient or a root is therefore as accurate
//! as the device's own.

use crate::legalize::rewrite::Arithmetic;
use crate::legalize::rewrite::Site;
use crate::llvm::FloatPredicate::*;
use crate::llvm::Opcode::{self, *};
use crate::llvm::Value;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Upward,
    Downward,
    TowardZero,
    TiesAway,
}

/// A result in the default mode, and how the exact result compares with it in magnitude.
struct Nearest<'c> {
    result: Value<'c>,
    is_smaller: Value<'c>,
    is_larger: Value<'c>,
    /// Whether the exact result is larger by half a unit in the last place. This is computed only for sums,
    /// products and conversions.
    is_tie: Option<Value<'c>>,
}

/// The constrained operation `name` in `mode`, if we can compute that.
pub fn rounded<'c>(site: &Site<'_, 'c>, name: &str, operands: &[Value<'c>], mode: Mode) -> Option<Value<'c>> {
    let nearest = match (name, operands) {
        ("fadd", &[a, b]) => sum(site, a, b, mode),
        ("fsub", &[a, b]) => sum(site, a, negated(site, b), mode),
        ("fmul", &[a, b]) => product(site, a, b, mode),
        ("fmuladd", &[a, b, c]) => sum(site, rounded(site, "fmul", &[a, b], mode)?, c, mode),
        ("fdiv", &[a, b]) => quotient(site, site.binary(FDiv, a, b), a, b),
        ("fptrunc", &[a]) => narrowed(site, a),
        // No root lies halfway between two floats.
        ("sqrt", &[a]) if mode == Mode::TiesAway => return Some(site.intrinsic("sqrt", &[a])),
        ("sqrt", &[a]) => {
            let root = site.intrinsic("sqrt", &[a]);
            quotient(site, root, a, root)
        }
        ("rint" | "nearbyint", &[a]) => return Some(to_integral(site, a, mode)),
        ("lrint" | "llrint", &[a]) => {
            return Some(site.cast(FPToSI, to_integral(site, a, mode), site.instruction.ty()));
        }
        _ => return None,
    };
    let Nearest { result, is_smaller, is_larger, is_tie } = nearest;
    let (is_negative, never) = (site.has_sign(result), is_smaller.ty().zero());
    let (grows, shrinks) = match mode {
        Mode::Upward => (site.and(is_larger, site.not(is_negative)), site.and(is_smaller, is_negative)),
        Mode::Downward => (site.and(is_larger, is_negative), site.and(is_smaller, site.not(is_negative))),
        Mode::TowardZero => (never, is_smaller),
        Mode::TiesAway => (site.and(is_larger, is_tie?), never),
    };
    // Floats of one sign are ordered as their bits are, from zero to infinity.
    let word = site.bits_of(result);
    let [up, down] = [grows, shrinks].map(|step| site.cast(Opcode::ZExt, step, word.ty()));
    Some(site.bitcast(site.sub(site.add(word, up), down), result.ty()))
}

fn sum<'c>(site: &Site<'_, 'c>, a: Value<'c>, b: Value<'c>, mode: Mode) -> Nearest<'c> {
    let (mut result, zero) = (site.binary(FAdd, a, b), a.ty().zero());
    let is_ordered = site.compare_floats(LLVMRealOGE, site.fabs(a), site.fabs(b));
    let (larger, smaller) = (site.select(is_ordered, a, b), site.select(is_ordered, b, a));
    let error = site.binary(FSub, smaller, site.binary(FSub, result, larger));
    let excess = site.select(site.has_sign(result), negated(site, error), error);
    let is_tie = (mode == Mode::TiesAway).then(|| {
        site.compare_floats(LLVMRealOEQ, site.binary(FAdd, excess, excess), next_up(site, site.fabs(result)).1)
    });
    if mode == Mode::Downward {
        // In this mode alone, operands that cancel give -0.
        result = negated(site, site.binary(FAdd, negated(site, a), negated(site, b)));
    }
    let [is_smaller, is_larger] = [LLVMRealOLT, LLVMRealOGT].map(|side| site.compare_floats(side, excess, zero));
    Nearest { result, is_smaller, is_larger, is_tie }
}

fn product<'c>(site: &Site<'_, 'c>, a: Value<'c>, b: Value<'c>, mode: Mode) -> Nearest<'c> {
    let result = site.binary(FMul, a, b);
    let [a, b, size] = [a, b, result].map(|value| site.fabs(value));
    let [is_smaller, is_larger] = compare_product(site, a, b, size);
    // Adding one unit in the last place swaps which neighbour is even, so a tie that rounded down now rounds up.
    let is_tie = (mode == Mode::TiesAway).then(|| {
        let (next, step) = next_up(site, size);
        site.compare_floats(LLVMRealOGT, site.intrinsic("fma", &[a, b, step]), next)
    });
    Nearest { result, is_smaller, is_larger, is_tie }
}

fn narrowed<'c>(site: &Site<'_, 'c>, value: Value<'c>) -> Nearest<'c> {
    let result = site.cast(FPTrunc, value, site.instruction.ty());
    let (size, widen) = (site.fabs(result), |narrow| site.cast(FPExt, narrow, value.ty()));
    let excess = site.binary(FSub, site.fabs(value), widen(size));
    let [is_smaller, is_larger] =
        [LLVMRealOLT, LLVMRealOGT].map(|side| site.compare_floats(side, excess, excess.ty().zero()));
    let step = site.binary(FSub, widen(next_up(site, size).0), widen(size));
    let is_tie = site.compare_floats(LLVMRealOEQ, site.binary(FAdd, excess, excess), step);
    Nearest { result, is_smaller, is_larger, is_tie: Some(is_tie) }
}

fn quotient<'c>(site: &Site<'_, 'c>, result: Value<'c>, dividend: Value<'c>, divisor: Value<'c>) -> Nearest<'c> {
    let [size, dividend, divisor] = [result, dividend, divisor].map(|value| site.fabs(value));
    let [is_larger, is_smaller] = compare_product(site, size, divisor, dividend);
    Nearest { result, is_smaller, is_larger, is_tie: None }
}

/// Whether the exact `a * b` is below `c`, and whether it is above. A difference that underflows keeps its sign.
fn compare_product<'c>(site: &Site<'_, 'c>, a: Value<'c>, b: Value<'c>, c: Value<'c>) -> [Value<'c>; 2] {
    [[a, b, negated(site, c)], [negated(site, a), b, c]].map(|operands| {
        let difference = site.intrinsic("fma", &operands);
        site.and(site.has_sign(difference), site.compare_floats(LLVMRealORD, difference, difference))
    })
}

/// The next float above a magnitude, and the distance to it.
fn next_up<'c>(site: &Site<'_, 'c>, size: Value<'c>) -> (Value<'c>, Value<'c>) {
    let word = site.bits_of(size);
    let next = site.bitcast(site.add(word, word.ty().constant(1)), size.ty());
    (next, site.binary(FSub, next, size))
}

fn to_integral<'c>(site: &Site<'_, 'c>, value: Value<'c>, mode: Mode) -> Value<'c> {
    let name = match mode {
        Mode::Upward => "ceil",
        Mode::Downward => "floor",
        Mode::TowardZero => "trunc",
        Mode::TiesAway => "round",
    };
    site.intrinsic(name, &[value])
}

fn negated<'c>(site: &Site<'_, 'c>, value: Value<'c>) -> Value<'c> {
    site.binary(FSub, value.ty().float_constant(-0.0), value)
}
