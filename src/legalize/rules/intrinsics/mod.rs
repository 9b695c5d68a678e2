//! Chooses the rule for each intrinsic that, with its types, is not a single SPIR-V instruction.
//!
//! An expansion may call other intrinsics, which are expanded in turn. The walker refuses an intrinsic that has neither
//! a rule here nor a row in `mapping::intrinsics`.

mod bits;
mod constrained;
mod floats;
mod integers;
mod lanes;
mod masked;
mod memory;
mod queries;
mod reductions;
mod rounding;
mod saturating;

use super::va_lists;
use crate::legalize::rewrite::Expansion;
use crate::legalize::rewrite::Rule::{self, *};
use crate::legalize::types::{Legality, is_native_length, is_native_width};
use crate::llvm::{self, Function, Type};
use crate::mapping::intrinsics::{self, Intrinsic};
use crate::options::Options;
use crate::spirv::{Extension, Op};
use crate::target::{Quirk, Target};

/// The intrinsics of HLSL in which a lane of the result depends on other lanes, so that they cannot be scalarised.
#[rustfmt::skip]
const ACROSS_LANES: [&str; 13] = [
    "spv.all", "spv.any", "spv.sdot", "spv.udot", "spv.fdot", "spv.length", "spv.distance", "spv.normalize", "spv.cross",
    "spv.reflect", "spv.refract", "spv.faceforward", "spv.unpackhalf2x16",
];

pub fn rule<'c>(
    intrinsic: Function<'c>,
    target: Target,
    options: &Options,
    legality: &Legality<'c>,
) -> Option<Expansion> {
    // GLSL.std.450 orders the zeros as LLVM does, and OpenCL.std does not.
    let misorders_zeros = || {
        intrinsic
            .return_type()
            .float_kind()
            .filter(|_| matches!(intrinsic.intrinsic_name(), Some("minnum" | "maxnum")))?;
        let drops_sign =
            target.has_quirk(Quirk::LavapipeDropsSignOfConstantZero).then_some(floats::has_negative_zero as _);
        target.has_opencl_library().then_some(floats::may_compare_zeros as _).or(drops_sign)
    };
    if is_plain_funnel_shift(intrinsic, target) {
        return Some(Expansion::If(|call| intrinsics::funnel_distance(call).is_none(), Value(bits::funnel_shift)));
    }
    rule_for_every_call(intrinsic, target, options, legality)
        .map(Expansion::Always)
        .or_else(|| misorders_zeros().map(|needs_it| Expansion::If(needs_it, Custom(floats::extremum))))
}

/// Whether the walker can take the calls that shift by a constant. Optimised hashes and ciphers are full of those, and
/// expanding them here would be a tenth of the time and a fifth of the memory. The passes for logical pointers must see
/// the shifts.
fn is_plain_funnel_shift(intrinsic: Function, target: Target) -> bool {
    let ty = intrinsic.return_type();
    intrinsic.intrinsic_name().and_then(|name| intrinsics::row(name, target)) == Some(Intrinsic::FunnelShift)
        && !target.has_logical_pointers()
        && ty.lanes().is_none()
        && ty.int_width().is_some_and(is_native_width)
}

fn rule_for_every_call<'c>(
    intrinsic: Function<'c>,
    target: Target,
    options: &Options,
    legality: &Legality<'c>,
) -> Option<Rule> {
    let (name, result) = (intrinsic.intrinsic_name()?, intrinsic.return_type());
    let results = if result.is_aggregate() { result.member_types().collect() } else { vec![result] };
    let types = Vec::from_iter(results.into_iter().chain(intrinsic.parameters().map(llvm::Value::ty)));
    // Scalable vectors and the wider floats are refused by the walker.
    if types.iter().any(|ty| ty.scalar().kind() == llvm::TypeKind::Other && ty.is_sized()) {
        return None;
    }
    let (row, is_illegal) = (intrinsics::row(name, target), types.iter().any(|&ty| legality.of(ty).needs_retyping()));
    match intrinsics::extended_row(intrinsic, &options.extensions) {
        Some(Intrinsic::FpBuiltin) => return None,
        Some(Intrinsic::Masked(_)) if !is_illegal => return None,
        Some(Intrinsic::Core(Op::ArithmeticFenceEXT)) if !is_illegal => return None,
        _ => {}
    }
    match row {
        Some(Intrinsic::Identity) => return is_illegal.then_some(Value(|site| site.instruction.operand(0))),
        Some(Intrinsic::Dropped) => return None,
        // With logical pointers, `vulkan::pointers` expands the memory intrinsics once the types of their variables are
        // final.
        None if target.has_logical_pointers() && name.starts_with("mem") => return None,
        Some(Intrinsic::MemoryCopy) => return (is_illegal || types[3].is_bool()).then_some(Effect(memory::copy)),
        // If the options import these queries, they stay, since the driver may have a better answer.
        _ if queries::OF_THE_TARGET.contains(&name) => {
            return (!options.imports(intrinsic.name())).then_some(Value(queries::answer));
        }
        _ if let Some(rule) = on_whole_values(name) => return Some(rule),
        _ => {}
    }
    let is_odd = |ty: &Type| ty.int_width().is_some_and(|width| !is_native_width(width));
    let rule = match target.has_glsl_library() {
        true if is_odd(&types[0]) && !name.starts_with("spv.") && name != "is.fpclass" => {
            on_each_lane(name, true, types.last().copied(), options)
        }
        true => for_shader(name, &types, row, options),
        false => on_each_lane(name, is_odd(&types[0]), types.last().copied(), options),
    };
    let is_odd_vector = |&ty: &Type<'c>| {
        ty.lanes().is_some_and(|lanes| {
            !(is_native_length(lanes) || legality.any_length && rule.is_none()) || legality.of(ty).vectors
        })
    };
    if (row.is_some() || rule.is_some()) && !ACROSS_LANES.contains(&name) && types.iter().any(is_odd_vector) {
        Some(Value(lanes::scalarize))
    } else {
        rule
    }
}

/// The rule for an intrinsic in a shader. Where Vulkan has no instruction, the expansion for integers of odd widths
/// serves.
fn for_shader(name: &str, types: &[Type], row: Option<Intrinsic>, options: &Options) -> Option<Rule> {
    match name {
        "bitreverse" if types[0].int_width() == Some(32) => None,
        "is.fpclass" => Some(Value(floats::classify_by_bits)),
        "umul.with.overflow" | "smul.with.overflow" => Some(Value(integers::extended_product_overflow)),
        _ => super::glsl::for_intrinsic(name, types.get(1).copied())
            .or_else(|| on_each_lane(name, row.is_none(), types.last().copied(), options)),
    }
}

/// The rule for an intrinsic that works on each lane by itself. `is_odd` says that the result is an integer of no
/// native width.
fn on_each_lane(name: &str, is_odd: bool, last_operand: Option<Type>, options: &Options) -> Option<Rule> {
    Some(Value(match name {
        "abs" if is_odd => integers::magnitude,
        "smax" | "smin" | "umax" | "umin" if is_odd => integers::extremum,
        "scmp" | "ucmp" => integers::three_way_compare,
        "uadd.with.overflow" | "usub.with.overflow" => integers::carry,
        "sadd.with.overflow" | "ssub.with.overflow" => integers::signed_overflow,
        "umul.with.overflow" | "smul.with.overflow" => integers::product_overflow,
        "ptrmask" => integers::mask_pointer,

        "sadd.sat" | "ssub.sat" | "uadd.sat" | "usub.sat" if is_odd => saturating::sum,
        "sshl.sat" | "ushl.sat" => saturating::shift,
        "fptosi.sat" | "fptoui.sat" if is_odd => saturating::from_float,
        "smul.fix" | "umul.fix" | "sdiv.fix" | "udiv.fix" => saturating::fixed_point,
        "smul.fix.sat" | "umul.fix.sat" | "sdiv.fix.sat" | "udiv.fix.sat" => saturating::fixed_point,

        "ctpop" | "ctlz" | "cttz" if is_odd => bits::count,
        "bswap" => bits::swap_bytes,
        "bitreverse" if is_odd || !options.extensions.allows(Extension::KhrBitInstructions) => bits::reverse,
        "fshl" | "fshr" => bits::funnel_shift,
        "clmul" => bits::carryless_product,

        "maximum" | "minimum" | "maximumnum" | "minimumnum" => return Some(Custom(floats::extremum)),
        "is.fpclass" => floats::classify,
        "frexp" | "modf" => floats::two_results,
        "sincos" | "sincospi" => floats::sine_and_cosine,
        "lround" | "llround" | "lrint" | "llrint" => floats::round_to_integer,
        "ldexp" | "powi" if last_operand.and_then(Type::int_width) != Some(32) => floats::with_native_exponent,
        "fmuladd" if !options.use_mad => floats::multiply_and_add,
        "canonicalize" => floats::canonicalize,
        "convert.from.fp16" | "convert.to.fp16" => floats::convert_half_bits,
        _ => return None,
    }))
}

/// The rule for an intrinsic that must not be scalarised first.
fn on_whole_values(name: &str) -> Option<Rule> {
    Some(match name {
        "memset" | "memset.inline" => Custom(memory::fill),
        "memmove" => Effect(memory::move_bytes),
        "experimental.memset.pattern" => Effect(memory::fill_with_pattern),

        "arithmetic.fence" => Value(floats::fence),
        "va_copy" => Effect(va_lists::copy_list),

        "masked.load" | "masked.gather" | "masked.expandload" => Value(masked::load),
        "masked.store" | "masked.scatter" | "masked.compressstore" => Effect(masked::store),

        "vector.reverse" | "vector.extract" | "vector.insert" | "vector.splice.left" | "vector.splice.right" => {
            Value(lanes::rearrange)
        }
        _ if name.starts_with("vector.interleave") => Value(lanes::interleave),
        _ if name.starts_with("vector.deinterleave") => Value(lanes::deinterleave),
        "stepvector" => Value(lanes::steps),
        "get.active.lane.mask" => Value(lanes::active_mask),
        "experimental.vector.compress" => Value(lanes::compress),

        _ if name.starts_with(reductions::PREFIX) => Value(reductions::reduce),
        "vector.partial.reduce.add" | "vector.partial.reduce.fadd" => Value(reductions::partial_sums),
        "experimental.cttz.elts" => Value(reductions::first_set_lane),
        "experimental.vector.extract.last.active" => Value(reductions::last_active),

        _ if name.starts_with(constrained::PREFIX) || name == "fptrunc.round" => Custom(constrained::relax),
        _ if queries::is_query(name) => Value(queries::answer),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mapping::fates::{listed_in, refusal_of_intrinsic};

    #[test]
    fn every_generic_intrinsic_is_either_translated_or_refused() {
        let is_translated = |name: &str| {
            intrinsics::INTRINSICS.spirv(name).is_some()
                || on_whole_values(name).or(on_each_lane(name, true, None, &Options::default())).is_some()
                || queries::OF_THE_TARGET.contains(&name)
                // The pass over variadic functions removes `va_start`, and LLVM reads `dbg.*` as debug records.
                || name == "va_start"
                || name.starts_with("dbg.")
        };
        let mut names = listed_in("IR/IntrinsicEnums.inc", r"// llvm\.(\S+)");
        assert!(names.len() > 400);
        names.retain(|name| is_translated(name) == refusal_of_intrinsic(name).is_some());
        assert!(names.is_empty(), "neither or both: {names:?}");
    }
}
