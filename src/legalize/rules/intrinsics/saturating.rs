//! Expands saturating arithmetic and conversions, and fixed-point arithmetic.

use crate::legalize::rewrite::{Site, number, width};
use crate::legalize::types::container;
use crate::llvm::FloatPredicate::*;
use crate::llvm::IntPredicate::*;
use crate::llvm::Opcode::*;
use crate::llvm::{Type, Value};

/// The least and the greatest integer of `width` bits, as constants of `ty`, which is at least that wide.
fn range<'c>(site: &Site<'_, 'c>, ty: Type<'c>, width: u32, signed: bool) -> (Value<'c>, Value<'c>) {
    let greatest = ty.low_bits(width - u32::from(signed));
    (if signed { site.not(greatest) } else { ty.zero() }, greatest)
}

/// Narrows an integer to the result's width, or to the nearer end of its range.
fn clamp<'c>(site: &Site<'_, 'c>, value: Value<'c>, signed: bool) -> Value<'c> {
    let to = width(site.instruction.value());
    let (least, greatest) = range(site, value.ty(), to, signed);
    let clamped = match signed {
        true => site.intrinsic("smax", &[site.intrinsic("smin", &[value, greatest]), least]),
        false => site.intrinsic("umin", &[value, greatest]),
    };
    site.resize(clamped, to, false)
}

/// The end of the range on the side of `value`'s sign.
fn end_towards<'c>(site: &Site<'_, 'c>, value: Value<'c>) -> Value<'c> {
    let (least, greatest) = range(site, value.ty(), width(value), site.is_signed());
    if site.is_signed() {
        site.select(site.compare(LLVMIntSLT, value, value.ty().zero()), least, greatest)
    } else {
        greatest
    }
}

/// `sadd.sat`, `ssub.sat`, `uadd.sat` and `usub.sat`.
pub fn sum<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ([a, b], ty) = (site.operands(), site.instruction.ty());
    let name = site.name().replace("sat", "with.overflow");
    let outcome = site.intrinsic_as(&name, ty.structure(&[ty, ty.with_int_width(1)], false), &[a, b]);
    let end = if site.name() == "usub.sat" { ty.zero() } else { end_towards(site, a) };
    site.select(site.member(outcome, 1), end, site.member(outcome, 0))
}

/// `sshl.sat` and `ushl.sat`.
pub fn shift<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let [value, distance] = site.operands();
    let shifted = site.shl(value, distance);
    let restored = site.binary(if site.is_signed() { AShr } else { LShr }, shifted, distance);
    site.select(site.compare(LLVMIntEQ, restored, value), shifted, end_towards(site, value))
}

/// `fptosi.sat` and `fptoui.sat`.
pub fn from_float<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ([float], ty, signed) = (site.operands(), site.instruction.ty(), site.name().starts_with("fptos"));
    let to = width(site.instruction.value());
    if to < container(to) {
        return clamp(site, site.intrinsic_as(site.name(), ty.with_int_width(container(to)), &[float]), signed);
    }
    let (least, greatest) = range(site, ty, to, signed);
    let end = 2f64.powi((to - u32::from(signed)) as i32);
    let is = |predicate, bound| site.compare_floats(predicate, float, float.ty().float_constant(bound));
    let value = site.select(is(LLVMRealOGE, end), greatest, site.cast(if signed { FPToSI } else { FPToUI }, float, ty));
    let value = site.select(is(LLVMRealOLE, if signed { -end } else { 0.0 }), least, value);
    site.select(is(LLVMRealUNO, 0.0), ty.zero(), value)
}

/// Products and quotients of fixed-point numbers, computed at twice the width and rounded down.
pub fn fixed_point<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ([a, b, scale], signed) = (site.operands(), site.is_signed());
    let (own, doubled) = (width(a), (2 * width(a)).next_power_of_two());
    let [a, b] = [a, b].map(|value| site.resize(value, doubled, signed));
    let scale = number(a, scale.as_u64().unwrap_or_default());
    let exact = match (site.name().contains("mul"), signed) {
        (true, _) => site.binary(if signed { AShr } else { LShr }, site.mul(a, b), scale),
        (false, false) => site.binary(UDiv, site.shl(a, scale), b),
        (false, true) => {
            let (dividend, zero) = (site.shl(a, scale), a.ty().zero());
            let quotient = site.binary(SDiv, dividend, b);
            let is_inexact = site.compare(LLVMIntNE, site.mul(quotient, b), dividend);
            let was_raised = site.and(is_inexact, site.compare(LLVMIntSLT, site.xor(a, b), zero));
            site.sub(quotient, site.resize(was_raised, doubled, false))
        }
    };
    if site.name().ends_with("sat") { clamp(site, exact, signed) } else { site.resize(exact, own, false) }
}
