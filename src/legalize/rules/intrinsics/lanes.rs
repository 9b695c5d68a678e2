//! Intrinsics that make vectors lane by lane.

use crate::legalize::rewrite::{Site, number, width};
use crate::llvm::IntPredicate::*;
use crate::llvm::{Type, Value};

/// Scalarises a call on vectors that OpenCL's library has no form for: each lane gets a call of its own.
pub fn scalarize<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let (call, ty) = (site.as_call(), site.instruction.ty());
    let scalar = if ty.is_aggregate() {
        ty.structure(&Vec::from_iter(ty.members().map(Type::scalar)), false)
    } else {
        ty.scalar()
    };
    let of_lane = |lane| {
        let argument = |value| site.lane(value, lane);
        site.with_flags(site.intrinsic_as(site.name(), scalar, &Vec::from_iter(call.arguments().map(argument))))
    };
    if !ty.is_aggregate() {
        return site.vector(ty, of_lane);
    }
    let results = Vec::from_iter((0..call.operand(0).ty().lanes().unwrap_or(1)).map(of_lane));
    let fields =
        (0..).zip(ty.members()).map(|(field, ty)| site.vector(ty, |lane| site.member(results[lane as usize], field)));
    site.compose(ty, &Vec::from_iter(fields))
}

/// `vector.reverse`, `vector.extract`, `vector.insert` and `vector.splice`.
pub fn rearrange<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let (call, ty) = (site.as_call(), site.instruction.ty());
    let (first, count) = (call.operand(0), call.operand(0).ty().member_count() as u32);
    let position = call.arguments().last().and_then(Value::as_word).unwrap_or_default();
    let joined = |lane: u32| site.member(call.operand(lane / count), lane % count);
    site.vector(ty, |lane| match site.name() {
        "vector.reverse" => site.member(first, count - 1 - lane),
        "vector.extract" | "vector.splice.left" => joined(lane + position),
        "vector.splice.right" => joined(lane + count - position),
        _ => match lane.checked_sub(position).filter(|&inner| u64::from(inner) < call.operand(1).ty().member_count()) {
            Some(inner) => site.member(call.operand(1), inner),
            None => site.member(first, lane),
        },
    })
}

pub fn interleave<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let (call, ways) = (site.as_call(), site.as_call().argument_count());
    site.vector(call.ty(), |lane| site.member(call.operand(lane % ways), lane / ways))
}

pub fn deinterleave<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ([source], ty) = (site.operands(), site.instruction.ty());
    let way = |(way, vector)| site.vector(vector, |lane| site.member(source, lane * ty.member_count() as u32 + way));
    site.compose(ty, &Vec::from_iter((0..).zip(ty.members()).map(way)))
}

/// `stepvector`.
pub fn steps<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ty = site.instruction.ty();
    site.vector(ty, |lane| ty.scalar().constant(lane.into()))
}

/// `get.active.lane.mask`: whether `base + lane < end`, in numbers that do not wrap.
pub fn active_mask<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let [base, end] = site.operands();
    let remaining = site.intrinsic("usub.sat", &[end, base]);
    let remaining = site.resize(remaining, width(remaining).max(32), false);
    site.vector(site.instruction.ty(), |lane| site.compare(LLVMIntULT, number(remaining, lane), remaining))
}

/// `vector.compress`: the lanes that the mask selects, followed by the remaining lanes of the pass-through vector.
pub fn compress<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ([source, mask, rest], module) = (site.operands(), site.module());
    let (ty, alignment) = (source.ty().scalar(), module.alignment_of(source.ty().scalar()));
    let (count, index) = (source.ty().member_count(), module.size_type());
    // Lanes that are not chosen go to an element past the end.
    let buffer = site.variable(ty.array(count + 1), alignment);
    let element = |index| site.offset(ty, buffer, index);
    for (lane, value) in (0..).zip(site.members(rest)) {
        site.store(value, element(index.constant(lane)), alignment, false);
    }
    site.members(source).into_iter().zip(site.members(mask)).fold(index.zero(), |next, (value, is_chosen)| {
        site.store(value, element(site.select(is_chosen, next, index.constant(count))), alignment, false);
        site.add(next, site.resize(is_chosen, module.pointer_width(), false))
    });
    site.vector(source.ty(), |lane| site.load(ty, element(index.constant(lane.into())), alignment, false).value())
}
