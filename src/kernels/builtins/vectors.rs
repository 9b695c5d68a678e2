//! OpenCL's relational functions, and those that load, store, choose and rearrange lanes.

use super::soft_float::Format;
use crate::legalize::rewrite::Arithmetic;
use crate::legalize::rewrite::{Site, number};
use crate::llvm::FloatPredicate::{self, *};
use crate::llvm::{Builder, FloatKind, Opcode, Value};
use crate::mapping::Table;
use crate::spirv::{FPRoundingMode, Op, OpenclStd100Op as Cl};

const COMPARISONS: Table<FloatPredicate, Op> = Table(&[
    (LLVMRealOEQ, Op::FOrdEqual),
    (LLVMRealUNE, Op::FUnordNotEqual),
    (LLVMRealOGT, Op::FOrdGreaterThan),
    (LLVMRealOGE, Op::FOrdGreaterThanEqual),
    (LLVMRealOLT, Op::FOrdLessThan),
    (LLVMRealOLE, Op::FOrdLessThanEqual),
    (LLVMRealONE, Op::FOrdNotEqual),
    (LLVMRealORD, Op::Ordered),
    (LLVMRealUNO, Op::Unordered),
]);

pub fn is_relational(op: Op) -> bool {
    (Op::IsNan..=Op::SignBitSet).contains(&op) || COMPARISONS.llvm(op).is_some()
}

/// A test of floats. In OpenCL C a true lane of a vector has all bits set.
pub fn relation<'c>(site: &Site<'_, 'c>, op: Op, is_friendly: bool, arguments: &[Value<'c>]) -> Option<Value<'c>> {
    let (ty, x) = (site.instruction.ty(), *arguments.first()?);
    let kind = x.ty().float_kind()?;
    let is_finite = || site.is_less(site.fabs(x), x.ty().float_constant(f64::INFINITY));
    let truth = match (op, arguments) {
        (Op::IsNan, _) => site.is_nan(x),
        (Op::IsInf, _) => site.is_infinite(x),
        (Op::IsFinite, _) => is_finite(),
        (Op::IsNormal, _) => {
            let smallest = x.ty().float_constant(0.5f64.powi(kind.bias() as i32 - 1));
            site.and(is_finite(), site.compare_floats(LLVMRealOGE, site.fabs(x), smallest))
        }
        (Op::SignBitSet, _) => site.has_sign(x),
        (_, &[_, y]) if y.ty() == x.ty() => site.compare_floats(COMPARISONS.llvm(op)?, x, y),
        _ => return None,
    };
    Some(site.resize(truth, ty.int_width()?, ty.lanes().is_some() && !is_friendly))
}

/// `any` and `all`.
pub fn sign_bits<'c>(site: &Site<'_, 'c>, op: Op, arguments: &[Value<'c>]) -> Option<Value<'c>> {
    let value = *arguments.first().filter(|value| value.ty().int_width().is_some())?;
    let lanes = (0..value.ty().lanes().unwrap_or(1)).map(|lane| site.lane(value, lane));
    let joined =
        lanes.reduce(|all, lane| site.binary(if op == Op::Any { Opcode::Or } else { Opcode::And }, all, lane))?;
    Some(site.resize(site.has_sign(joined), site.instruction.ty().int_width()?, false))
}

pub fn dot<'c>(builder: &Builder<'c>, arguments: &[Value<'c>]) -> Option<Value<'c>> {
    let &[x, y] = arguments else { return None };
    x.ty().float_kind().filter(|_| x.ty() == y.ty())?;
    let first = builder.fmul(builder.lane(x, 0), builder.lane(y, 0));
    let add = |sum, lane| builder.intrinsic("fmuladd", &[builder.lane(x, lane), builder.lane(y, lane), sum]);
    Some((1..x.ty().lanes().unwrap_or(1)).fold(first, add))
}

/// `select` and `bitselect`.
pub fn select<'c>(site: &Site<'_, 'c>, op: Cl, arguments: &[Value<'c>]) -> Option<Value<'c>> {
    let &[x, y, choice] = arguments else { return None };
    let ty = Some(x.ty()).filter(|&ty| ty == y.ty() && ty.lanes() == choice.ty().lanes())?;
    let [x_bits, y_bits, choice] = [x, y, choice].map(|value| site.bits_of(value));
    x_bits.ty().int_width().and(choice.ty().int_width())?;
    Some(match op {
        Cl::select if ty.lanes().is_some() => site.select(site.has_sign(choice), y, x),
        Cl::select => site.select(site.is_zero(choice), x, y),
        _ if choice.ty() == x_bits.ty() => {
            site.bitcast(site.xor(x_bits, site.and(site.xor(x_bits, y_bits), choice)), ty)
        }
        _ => return None,
    })
}

/// `vload*`, `vstore*`, `shuffle`, `shuffle2` and `prefetch`.
pub fn move_lanes<'c>(
    site: &Site<'_, 'c>,
    op: Cl,
    rounding: Option<FPRoundingMode>,
    arguments: &[Value<'c>],
) -> Option<Value<'c>> {
    let ty = site.instruction.ty();
    let (value, offset, pointer) = match (op, arguments) {
        (Cl::prefetch, _) => return Some(site.int(1).zero()),
        (Cl::shuffle | Cl::shuffle2, [sources @ .., mask]) => return shuffle(site, sources, *mask),
        (Cl::vloadn | Cl::vload_half | Cl::vload_halfn | Cl::vloada_halfn, &[offset, pointer, ..]) => {
            (None, offset, pointer)
        }
        (_, &[value, offset, pointer, ..]) => (Some(value), offset, pointer),
        _ => return None,
    };
    pointer.ty().address_space().and(offset.ty().int_width())?;
    let moved = value.map_or(ty, Value::ty);
    let float = if matches!(op, Cl::vloadn | Cl::vstoren) { None } else { Some(moved.float_kind()?) };
    let element = if float.is_some() { site.int(16) } else { Some(moved.scalar()).filter(|it| it.is_sized())? };
    let lanes = moved.lanes().unwrap_or(1);
    let is_aligned = matches!(op, Cl::vloada_halfn | Cl::vstorea_halfn | Cl::vstorea_halfn_r);
    let stride = if is_aligned { lanes.next_power_of_two() } else { lanes };
    let start = site.offset(element.array(stride.into()), pointer, offset);
    let address = |lane: u32| site.offset(element, start, site.int(32).constant(lane.into()));
    let (alignment, half) = (site.module().alignment_of(element), Format { builder: site, kind: FloatKind::Half });

    let Some(mut value) = value else {
        let loaded = site
            .by_lanes(moved.with_scalar(element), |lane| site.load(element, address(lane), alignment, false).value());
        let widen = |kind| {
            Format { kind, ..half }.float(half.convert(site.resize(loaded, 32, false), kind, FPRoundingMode::RTE))
        };
        return Some(float.map_or(loaded, widen));
    };
    if let Some(kind) = float {
        let mode =
            rounding.or_else(|| FPRoundingMode::from_u32(arguments.get(3)?.as_word()?)).unwrap_or(FPRoundingMode::RTE);
        let format = Format { kind, ..half };
        value = site.resize(format.convert(format.bits(value), half.kind, mode), 16, false);
    }
    (0..lanes).map(|lane| site.store(site.lane(value, lane), address(lane), alignment, false).value()).last()
}

fn shuffle<'c>(site: &Site<'_, 'c>, sources: &[Value<'c>], mask: Value<'c>) -> Option<Value<'c>> {
    let (ty, first) = (site.instruction.ty(), *sources.first()?);
    let count = first
        .ty()
        .lanes()
        .filter(|_| sources.iter().all(|it| it.ty() == first.ty() && it.ty().scalar() == ty.scalar()))?;
    mask.ty().int_width().and(ty.lanes()).filter(|&lanes| mask.ty().lanes() == Some(lanes))?;
    Some(site.vector(ty, |lane| {
        let index = site.resize(site.member(mask, lane), 32, false);
        let pick = |source| site.extract_element(source, site.and(index, number(index, count - 1)));
        let is_in_first = site.is_zero(site.and(index, number(index, count)));
        sources.get(1).map_or_else(|| pick(first), |&second| site.select(is_in_first, pick(first), pick(second)))
    }))
}
