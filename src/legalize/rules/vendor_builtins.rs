//! Replaces the functions of AMD's and Arm's extensions to OpenCL C with the arithmetic that their specifications give.
//!
//! ```text
//! %r = call i32 @amd_bitalign(i32 %a, i32 %b, i32 %n)    =>    %r = call i32 @llvm.fshr(i32 %a, i32 %b, i32 %n)
//! ```

use crate::diagnostic::cause::LegalizeError;
use crate::diagnostic::{Error, Result};
use crate::legalize::rewrite::{Rule, Site, number};
use crate::llvm::{FloatKind, Function, IntPredicate, Opcode, Value};
use crate::mapping::builtin::expanded::{BYTE_DIFFERENCES, Differences, Expansion};
use crate::mapping::builtin::{Action, Builtin};
use crate::mapping::mangling::Scalar;

pub fn rule(callee: Function) -> Option<Rule> {
    matches!(Builtin::of(callee)?.action, Action::Expanded(_)).then_some(Rule::Custom(expand))
}

fn expand<'c>(site: &Site<'_, 'c>) -> Result<()> {
    let call = site.as_call();
    let Some(Builtin { action: Action::Expanded(expansion), signature }) =
        call.callee().as_function().and_then(Builtin::of)
    else {
        return Err(Error::internal("the callee has no expansion"));
    };
    let named_types = signature.parameters.iter().map(|parameter| parameter.to_llvm(call.ty()));
    let value = named_types
        .eq(call.arguments().map(|argument| Some(argument.ty())))
        .then(|| compute(site, expansion, matches!(signature.scalar(0), Some(Scalar::Signed(_)))))
        .filter(|value| value.ty() == call.ty())
        .ok_or_else(|| LegalizeError::VendorBuiltinTypes { name: signature.name.to_string() })?;
    site.replace(site.instruction, value);
    Ok(())
}

fn compute<'c>(site: &Site<'_, 'c>, expansion: Expansion, is_signed: bool) -> Value<'c> {
    let argument = |index| site.instruction.operand(index);
    let first = argument(0);
    let [minimum, maximum] = match first.ty().float_kind() {
        Some(_) => ["minnum", "maxnum"],
        None if is_signed => ["smin", "smax"],
        None => ["umin", "umax"],
    };
    let pick = |name, left, right| site.intrinsic(name, &[left, right]);
    match expansion {
        Expansion::Align(step) => {
            site.intrinsic("fshr", &[first, argument(1), site.shl(argument(2), number(first, step.ilog2()))])
        }
        Expansion::Average => sum(site, (0..32).step_by(8), |offset| {
            let parts = [field(site, first, offset, 8), field(site, argument(1), offset, 8)];
            let total = site.add(site.add(parts[0], parts[1]), field(site, argument(2), offset, 1));
            site.shl(site.lshr(total, number(total, 1u32)), number(total, offset))
        }),
        Expansion::Pack => sum(site, 0..4, |lane| {
            let byte = field(site, site.cast(Opcode::FPToUI, site.member(first, lane), site.int(32)), 0, 8);
            site.shl(byte, number(byte, 8 * lane))
        }),
        Expansion::Unpack(index) => {
            let floats = first.ty().with_scalar(first.ty().float(FloatKind::Float));
            site.cast(Opcode::UIToFP, field(site, first, 8 * index, 8), floats)
        }
        Expansion::Differences(manner) => site.add(argument(2), differences(site, first, argument(1), manner)),
        Expansion::DifferencesOfVectors => {
            site.add(argument(2), sum_of_lanes(site, differences(site, first, argument(1), BYTE_DIFFERENCES)))
        }
        Expansion::SlidingDifferences(manner) => sum(site, 0..4, |index| {
            let window = site.resize(site.lshr(first, number(first, 8 * index)), 32, false);
            let distance = site.resize(differences(site, window, argument(1), manner), 64, false);
            let total = site.add(distance, field(site, argument(2), 16 * index, 16));
            site.shl(field(site, total, 0, 16), number(total, 16 * index))
        }),
        Expansion::ExtractField => extract_field(site, is_signed),
        Expansion::FieldMask => site.shl(low_bits(site, field(site, first, 0, 5)), field(site, argument(1), 0, 5)),
        Expansion::Minimum => pick(minimum, pick(minimum, first, argument(1)), argument(2)),
        Expansion::Maximum => pick(maximum, pick(maximum, first, argument(1)), argument(2)),
        Expansion::Median => {
            let (low, high) = (pick(minimum, first, argument(1)), pick(maximum, first, argument(1)));
            pick(maximum, low, pick(minimum, high, argument(2)))
        }
        Expansion::Dot { saturates } => {
            let [left, right] = site.operands().map(|factor| site.resize(factor, 32, is_signed));
            let product = sum_of_lanes(site, site.mul(left, right));
            match site.as_call().argument(2) {
                Some(addend) if saturates => pick(if is_signed { "sadd.sat" } else { "uadd.sat" }, addend, product),
                Some(addend) => site.add(addend, product),
                None => product,
            }
        }
    }
}

fn sum<'c>(site: &Site<'_, 'c>, indices: impl Iterator<Item = u32>, term: impl Fn(u32) -> Value<'c>) -> Value<'c> {
    indices.map(term).reduce(|total, term| site.add(total, term)).expect("every sum has a term")
}

fn sum_of_lanes<'c>(site: &Site<'_, 'c>, vector: Value<'c>) -> Value<'c> {
    sum(site, 0..vector.ty().member_count() as u32, |lane| site.member(vector, lane))
}

fn field<'c>(site: &Site<'_, 'c>, word: Value<'c>, offset: u32, width: u32) -> Value<'c> {
    site.and(site.lshr(word, number(word, offset)), word.ty().low_bits(width))
}

/// A mask of `count` bits, which must be fewer than the word has.
fn low_bits<'c>(site: &Site<'_, 'c>, count: Value<'c>) -> Value<'c> {
    site.not(site.shl(count.ty().all_ones(), count))
}

fn differences<'c>(site: &Site<'_, 'c>, left: Value<'c>, right: Value<'c>, manner: Differences) -> Value<'c> {
    let total = sum(site, (0..32).step_by(manner.width as usize), |offset| {
        let [left, right] = [left, right].map(|word| field(site, word, offset, manner.width));
        let is_less = site.compare(IntPredicate::LLVMIntULT, left, right);
        let distance = site.select(is_less, site.sub(right, left), site.sub(left, right));
        match manner.is_masked {
            true => site.select(site.compare(IntPredicate::LLVMIntEQ, right, right.ty().zero()), right, distance),
            false => distance,
        }
    });
    site.shl(total, number(total, manner.shift))
}

/// `amd_bfe`. A field that reaches past the word is filled as a shift to the right would fill it.
fn extract_field<'c>(site: &Site<'_, 'c>, is_signed: bool) -> Value<'c> {
    let [word, offset, width] = site.operands();
    let (offset, mask) = (field(site, offset, 0, 5), low_bits(site, field(site, width, 0, 5)));
    if !is_signed {
        return site.and(site.lshr(word, offset), mask);
    }
    let sign = site.xor(mask, site.lshr(mask, number(mask, 1u32)));
    site.sub(site.xor(site.and(site.ashr(word, offset), mask), sign), sign)
}
