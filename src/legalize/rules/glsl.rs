//! Rules for what Vulkan lacks or leaves undefined, and for the intrinsics of HLSL that are no single instruction.

use super::exact_maths::{self, must_be_exact};
use crate::legalize::rewrite::control::do_while;
use crate::legalize::rewrite::{Rule, Site, number, width};
use crate::legalize::types::Legality;
use crate::llvm::FloatPredicate::*;
use crate::llvm::IntPredicate::*;
use crate::llvm::{FloatKind, Instruction, Opcode, Type, Value};
use crate::mapping::shader::NON_UNIFORM;
use crate::spirv::{GroupOperation, Scope};

pub fn for_instruction<'c>(instruction: Instruction<'c>, legality: &Legality<'c>) -> Option<Rule> {
    Some(Rule::Value(match instruction.opcode() {
        Opcode::SRem if !instruction.ty().is_bool() => remainder,
        Opcode::FRem if must_be_exact(instruction) => exact_maths::remainder,
        // Retyping does not scalarise a built-in, so a rule that calls a built-in waits until the vector has been
        // scalarised.
        _ if legality.of(instruction.ty()).vectors => return None,
        Opcode::FCmp if matches!(instruction.float_predicate(), LLVMRealORD | LLVMRealUNO) => ordering,
        Opcode::Call if instruction.as_call()?.intrinsic_name() == Some("pow") && must_be_exact(instruction) => {
            exact_maths::power
        }
        _ => return None,
    }))
}

/// The rule for an intrinsic in a shader. `operand` is the type of the first operand, which is legal.
pub fn for_intrinsic(name: &str, operand: Option<Type>) -> Option<Rule> {
    let has_words = operand.and_then(Type::int_width) == Some(32);
    Some(Rule::Value(match name {
        "ctlz" | "cttz" if has_words => count_zeros,
        "ctlz" | "cttz" | "ctpop" if !has_words => count_by_words,
        "copysign" => copy_sign,
        "round" => round,
        "frexp" | "modf" => two_results,
        "powi" => integer_power,
        "sincos" => |site| {
            let results = ["sin", "cos"].map(|name| site.intrinsic(name, &site.operands::<1>()));
            site.compose(site.instruction.ty(), &results)
        },
        "exp10" => {
            |site| site.intrinsic("exp2", &[scaled(site, site.instruction.operand(0), std::f64::consts::LOG2_10)])
        }
        "log10" => {
            |site| scaled(site, site.intrinsic("log2", &[site.instruction.operand(0)]), std::f64::consts::LOG10_2)
        }
        "spv.all" | "spv.any" => truth_of_lanes,
        "spv.saturate" => |site| {
            let [value] = site.operands();
            site.intrinsic("spv.nclamp", &[value, value.ty().zero(), value.ty().float_constant(1.0)])
        },
        "spv.sign" => sign,
        "spv.sdot" | "spv.udot" => {
            |site| sum_of_lanes(site, site.mul(site.instruction.operand(0), site.instruction.operand(1)))
        }
        "spv.dot4add.i8packed" | "spv.dot4add.u8packed" => packed_dot,
        "spv.firstbitlow" | "spv.firstbituhigh" | "spv.firstbitshigh" if !has_words => first_bit,
        NON_UNIFORM => |site| site.instruction.operand(0),
        _ if name.starts_with("spv.wave.") && name != "spv.wave.get.lane.count" => wave,
        _ => return None,
    }))
}

/// Vulkan leaves `OpSRem` undefined for a negative operand.
fn remainder<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let [dividend, divisor] = site.operands();
    site.sub(dividend, site.mul(site.binary(Opcode::SDiv, dividend, divisor), divisor))
}

fn ordering<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let [left, right] = site.operands().map(|value| site.spirv("IsNan", site.instruction.ty(), &[value]));
    let is_unordered = site.or(left, right);
    if site.instruction.float_predicate() == LLVMRealUNO { is_unordered } else { site.not(is_unordered) }
}

/// `ctlz` and `cttz` of 32 bits. GLSL's `FindUMsb` and `FindILsb` give -1 for zero.
fn count_zeros<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let [value] = site.operands();
    match site.name() {
        "ctlz" => site.sub(number(value, 31u8), site.intrinsic("spv.firstbituhigh", &[value])),
        _ => site.intrinsic("umin", &[site.intrinsic("spv.firstbitlow", &[value]), number(value, 32u8)]),
    }
}

/// Vulkan counts the bits of 32-bit words only.
fn count_by_words<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ([value], name) = (site.operands(), site.name());
    let (bits, low) = (width(value), site.resize(value, 32, false));
    let count = |word| {
        if name == "ctpop" { site.intrinsic(name, &[word]) } else { site.intrinsic(name, &[word, site.int(1).zero()]) }
    };
    let result = match name {
        "ctlz" if bits < 32 => site.sub(count(low), number(low, 32 - bits)),
        "cttz" if bits < 32 => count(site.or(low, number(low, 1u64 << bits))),
        _ if bits < 32 => count(low),
        _ => {
            let high = site.resize(site.lshr(value, number(value, 32u8)), 32, false);
            let (near, far) = if name == "ctlz" { (high, low) } else { (low, high) };
            let goes_on = site.compare(LLVMIntEQ, near, near.ty().zero());
            site.add(
                count(near),
                if name == "ctpop" { count(far) } else { site.select(goes_on, count(far), far.ty().zero()) },
            )
        }
    };
    site.resize(result, bits, false)
}

fn first_bit<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ([mut value], ty) = (site.operands(), site.instruction.ty());
    if site.name() == "spv.firstbitshigh" {
        value = site.xor(value, site.ashr(value, number(value, width(value) - 1)));
    }
    let count = |name| site.resize(site.intrinsic(name, &[value, site.int(1).zero()]), width(ty.zero()), false);
    match site.name() {
        "spv.firstbitlow" => {
            site.select(site.compare(LLVMIntEQ, value, value.ty().zero()), ty.all_ones(), count("cttz"))
        }
        _ => site.sub(ty.constant((width(value) - 1).into()), count("ctlz")),
    }
}

fn copy_sign<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ty = site.instruction.ty();
    let bits = ty.float_kind().map_or(128, FloatKind::width);
    let [magnitude, sign] = site.operands().map(|value| site.bitcast(value, ty.with_int_width(bits)));
    let mask = sign.ty().low_bits(bits - 1);
    site.bitcast(site.or(site.and(magnitude, mask), site.and(sign, site.not(mask))), ty)
}

/// `round`, which takes a tie away from zero. GLSL's `Round` may take a tie either way.
fn round<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ([value], ty) = (site.operands(), site.instruction.ty());
    let whole = site.intrinsic("trunc", &[value]);
    let fraction = site.intrinsic("fabs", &[site.binary(Opcode::FSub, value, whole)]);
    let next = site.binary(Opcode::FAdd, whole, site.intrinsic("copysign", &[ty.float_constant(1.0), value]));
    site.select(site.compare_floats(LLVMRealOGE, fraction, ty.float_constant(0.5)), next, whole)
}

fn two_results<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ([value], ty) = (site.operands(), site.instruction.ty());
    if site.name() == "modf" {
        return site.spirv("glsl_ModfStruct", ty, &[value]);
    }
    let pair =
        site.spirv("glsl_FrexpStruct", ty.structure(&[value.ty(), value.ty().with_int_width(32)], false), &[value]);
    let wanted = ty.member(1).and_then(Type::int_width).unwrap_or(32);
    site.compose(ty, &[site.member(pair, 0), site.resize(site.member(pair, 1), wanted, true)])
}

/// `powi`, by repeated squaring, since GLSL's `Pow` takes no negative base.
fn integer_power<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let [base, exponent] = site.operands();
    let (one, zero) = (base.ty().float_constant(1.0), exponent.ty().zero());
    let is_negative = site.compare(LLVMIntSLT, exponent, zero);
    let magnitude = site.select(is_negative, site.negate(exponent), exponent);
    let [power, ..] = do_while(site, [one, base, magnitude], |[power, square, bits]| {
        let is_odd = site.compare(LLVMIntNE, site.and(bits, number(bits, 1u8)), zero);
        let power = site.select(is_odd, site.binary(Opcode::FMul, power, square), power);
        let rest = site.lshr(bits, number(bits, 1u8));
        ([power, site.binary(Opcode::FMul, square, square), rest], site.compare(LLVMIntNE, rest, zero))
    });
    site.select(is_negative, site.binary(Opcode::FDiv, one, power), power)
}

fn scaled<'c>(site: &Site<'_, 'c>, value: Value<'c>, factor: f64) -> Value<'c> {
    site.with_flags(site.binary(Opcode::FMul, value, value.ty().float_constant(factor)))
}

fn truth_of_lanes<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ([value], is_all) = (site.operands(), site.name() == "spv.all");
    let truth = match value.ty().int_width() {
        Some(1) => value,
        Some(_) => site.compare(LLVMIntNE, value, value.ty().zero()),
        None => site.compare_floats(LLVMRealUNE, value, value.ty().zero()),
    };
    match truth.ty().lanes() {
        None => truth,
        Some(2..=4) => site.spirv(if is_all { "All" } else { "Any" }, site.int(1), &[truth]),
        Some(_) => {
            site.intrinsic_as(if is_all { "vector.reduce.and" } else { "vector.reduce.or" }, site.int(1), &[truth])
        }
    }
}

fn sign<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ([value], ty) = (site.operands(), site.instruction.ty());
    match value.ty().int_width() {
        Some(_) => site.resize(site.spirv("glsl_SSign", value.ty(), &[value]), width(ty.zero()), true),
        None => site.cast(Opcode::FPToSI, site.spirv("glsl_FSign", value.ty(), &[value]), ty),
    }
}

fn sum_of_lanes<'c>(site: &Site<'_, 'c>, vector: Value<'c>) -> Value<'c> {
    site.intrinsic_as("vector.reduce.add", vector.ty().scalar(), &[vector])
}

fn packed_dot<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ([sum, left, right], extension) =
        (site.operands(), if site.name().contains(".i8") { Opcode::AShr } else { Opcode::LShr });
    let byte = |word, lane: u8| site.binary(extension, site.shl(word, number(word, 24 - 8 * lane)), number(word, 24u8));
    (0..4).fold(sum, |sum, lane| site.add(sum, site.mul(byte(left, lane), byte(right, lane))))
}

/// HLSL's wave intrinsics, which are SPIR-V's non-uniform operations on the sub-group.
fn wave<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let (ty, word) = (site.instruction.ty(), |value: u32| site.int(32).constant(value.into()));
    let arguments = Vec::from_iter(site.as_call().arguments());
    let call = |name: &str, ty, arguments: &[Value<'c>]| {
        site.spirv(&format!("GroupNonUniform{name}"), ty, &[&[word(Scope::Subgroup as u32)], arguments].concat())
    };
    let reduce = |name: &str, value| call(name, ty, &[word(GroupOperation::Reduce as u32), value]);
    let by_class =
        |integer: &'static str, float| reduce(if ty.float_kind().is_some() { float } else { integer }, arguments[0]);
    match site.name().trim_start_matches("spv.wave.") {
        "all" => call("All", ty, &arguments),
        "any" => call("Any", ty, &arguments),
        "ballot" => call("Ballot", ty, &arguments),
        "is.first.lane" => call("Elect", ty, &[]),
        "readlane" => call("Shuffle", ty, &arguments),
        "active.countbits" => reduce("BallotBitCount", call("Ballot", site.int(32).vector(4), &arguments)),
        "reduce.sum" => by_class("IAdd", "FAdd"),
        "reduce.max" => by_class("SMax", "FMax"),
        "reduce.min" => by_class("SMin", "FMin"),
        "reduce.umax" => by_class("UMax", "FMax"),
        _ => by_class("UMin", "FMin"),
    }
}
