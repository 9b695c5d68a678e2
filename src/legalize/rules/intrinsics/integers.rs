//! Integer intrinsics: comparisons, and arithmetic that also reports an overflow.

use crate::legalize::rewrite::{Site, number, width};
use crate::legalize::types::is_native_width;
use crate::llvm::IntPredicate::*;
use crate::llvm::{Opcode, Value};

/// `abs`.
pub fn magnitude<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let [value] = site.operands();
    site.select(site.compare(LLVMIntSLT, value, value.ty().zero()), site.negate(value), value)
}

/// `smax`, `smin`, `umax` and `umin`.
pub fn extremum<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let [a, b] = site.operands();
    let is_less = site.compare(if site.is_signed() { LLVMIntSLT } else { LLVMIntULT }, a, b);
    if site.name().ends_with("min") { site.select(is_less, a, b) } else { site.select(is_less, b, a) }
}

/// `ptrmask`, as an offset, so that the result still points into the same object.
pub fn mask_pointer<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let [pointer, mask] = site.operands();
    let cleared = site.and(site.cast(Opcode::PtrToInt, pointer, mask.ty()), site.not(mask));
    site.offset(site.int(8), pointer, site.negate(cleared))
}

pub fn three_way_compare<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ([a, b], ty) = (site.operands(), site.instruction.ty());
    let less = if site.is_signed() { LLVMIntSLT } else { LLVMIntULT };
    let zero_or_one = site.select(site.compare(less, b, a), ty.constant(1), ty.zero());
    site.select(site.compare(less, a, b), ty.all_ones(), zero_or_one)
}

/// `uadd.with.overflow` and `usub.with.overflow`. SPIR-V has `OpIAddCarry` for this, but PoCL cannot link it.
pub fn carry<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ([a, b], is_sum) = (site.operands(), site.name().starts_with("uadd"));
    let result = if is_sum { site.add(a, b) } else { site.sub(a, b) };
    let wrapped = site.compare(if is_sum { LLVMIntULT } else { LLVMIntUGT }, result, a);
    site.compose(site.instruction.ty(), &[result, wrapped])
}

/// `sadd.with.overflow` and `ssub.with.overflow`.
pub fn signed_overflow<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ([a, b], is_sum) = (site.operands(), site.name().starts_with("sadd"));
    let result = if is_sum { site.add(a, b) } else { site.sub(a, b) };
    // The result overflows if its sign differs from the first operand's, although the second operand moved it away from
    // zero.
    let same_way = site.xor(b, if is_sum { result } else { a });
    let overflow = site.compare(LLVMIntSLT, site.and(site.xor(a, result), same_way), a.ty().zero());
    site.compose(site.instruction.ty(), &[result, overflow])
}

/// `umul.with.overflow` and `smul.with.overflow`. The product overflows if its high half is not the extension of its
/// low half.
pub fn product_overflow<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    overflow_from(site, |[a, b]| {
        site.spirv(if site.is_signed() { "ocl_s_mul_hi" } else { "ocl_u_mul_hi" }, a.ty(), &[a, b])
    })
}

/// [`product_overflow`] for Vulkan, which has no OpenCL.std.
pub fn extended_product_overflow<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let name = if site.is_signed() { "SMulExtended" } else { "UMulExtended" };
    overflow_from(site, |[a, b]| site.member(site.spirv(name, a.ty().structure(&[a.ty(); 2], false), &[a, b]), 1))
}

/// A product and its overflow bit. `high_half` computes the high half of a product of factors of a native width.
fn overflow_from<'c>(site: &Site<'_, 'c>, high_half: impl Fn([Value<'c>; 2]) -> Value<'c>) -> Value<'c> {
    let ([a, b], signed) = (site.operands(), site.is_signed());
    let (width, low) = (width(a), site.mul(a, b));
    let high = if is_native_width(width) {
        high_half([a, b])
    } else {
        let [a, b] = [a, b].map(|factor| site.resize(factor, (2 * width).next_multiple_of(8), signed));
        site.resize(site.lshr(site.mul(a, b), number(a, width)), width, false)
    };
    let extension = if signed { site.ashr(low, a.ty().constant((width - 1).into())) } else { a.ty().zero() };
    site.compose(site.instruction.ty(), &[low, site.compare(LLVMIntNE, high, extension)])
}
