//! Integer arithmetic that also reports an overflow, and three-way comparison.

use super::{Site, width};
use crate::llvm::{IntPredicate::*, Value};

pub(super) fn three_way_compare<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let (builder, [a, b], ty) = (site.builder, site.arguments(), site.call.ty());
    let less = if site.is_signed() { LLVMIntSLT } else { LLVMIntULT };
    let zero_or_one = builder.select(builder.compare(less, b, a), ty.constant(1), ty.zero());
    builder.select(builder.compare(less, a, b), ty.all_ones(), zero_or_one)
}

/// `uadd.with.overflow` and `usub.with.overflow`. SPIR-V has `OpIAddCarry` for this, but PoCL cannot link it.
pub(super) fn carry<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let (builder, [a, b], is_sum) = (site.builder, site.arguments(), site.name.starts_with("uadd"));
    let result = if is_sum { builder.add(a, b) } else { builder.sub(a, b) };
    let wrapped = builder.compare(if is_sum { LLVMIntULT } else { LLVMIntUGT }, result, a);
    builder.compose(site.call.ty(), &[result, wrapped])
}

/// `sadd.with.overflow` and `ssub.with.overflow`.
pub(super) fn signed_overflow<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let (builder, [a, b], is_sum) = (site.builder, site.arguments(), site.name.starts_with("sadd"));
    let result = if is_sum { builder.add(a, b) } else { builder.sub(a, b) };
    // The result's sign differs from the first term's, though the second term pushed the same way.
    let same_way = builder.xor(b, if is_sum { result } else { a });
    let overflow = builder.compare(LLVMIntSLT, builder.and(builder.xor(a, result), same_way), a.ty().zero());
    builder.compose(site.call.ty(), &[result, overflow])
}

/// `umul.with.overflow` and `smul.with.overflow`: whether the high half of the product says more than the low one.
pub(super) fn product_overflow<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let (builder, [a, b], signed) = (site.builder, site.arguments(), site.is_signed());
    let (width, low) = (width(a), builder.mul(a, b));
    let high = site.spirv(if signed { "ocl_s_mul_hi" } else { "ocl_u_mul_hi" }, a.ty(), &[a, b]);
    let extension = if signed { builder.ashr(low, a.ty().constant((width - 1).into())) } else { a.ty().zero() };
    builder.compose(site.call.ty(), &[low, builder.compare(LLVMIntNE, high, extension)])
}
