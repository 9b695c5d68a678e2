//! OpenCL's functions on integers.

use crate::legalize::rewrite::{Site, number, width};
use crate::llvm::IntPredicate::LLVMIntEQ;
use crate::llvm::{Builder, Opcode, Value};
use crate::spirv::{Op, OpenclStd100Op as Cl, grammar};

/// An instruction of OpenCL.std, on arguments that have the lanes of its result.
pub fn function<'c>(site: &Site<'_, 'c>, op: Cl, arguments: &[Value<'c>]) -> Option<Value<'c>> {
    let (is_signed, name) = match grammar::opencl_name(op).split_at_checked(2) {
        Some((sign @ ("s_" | "u_"), name)) => (sign == "s_", name),
        _ => (false, grammar::opencl_name(op)),
    };
    let call = |name: &str, x, y| site.intrinsic(&format!("{}{name}", if is_signed { 's' } else { 'u' }), &[x, y]);
    let halve = |value| site.binary(if is_signed { Opcode::AShr } else { Opcode::LShr }, value, number(value, 1u8));
    let is_defined_at_zero = site.int(1).zero();
    Some(match (name, arguments) {
        ("abs", &[x]) if !is_signed => x,
        ("abs", &[x]) => site.intrinsic("abs", &[x, is_defined_at_zero]),
        ("clz", &[x]) => site.intrinsic("ctlz", &[x, is_defined_at_zero]),
        ("ctz", &[x]) => site.intrinsic("cttz", &[x, is_defined_at_zero]),
        ("popcount", &[x]) => site.intrinsic("ctpop", &[x]),
        ("abs_diff", &[x, y]) => site.sub(call("max", x, y), call("min", x, y)),
        ("add_sat", &[x, y]) => call("add.sat", x, y),
        ("sub_sat", &[x, y]) => call("sub.sat", x, y),
        ("hadd", &[x, y]) => site.add(site.and(x, y), halve(site.xor(x, y))),
        ("rhadd", &[x, y]) => site.sub(site.or(x, y), halve(site.xor(x, y))),
        ("max" | "min", &[x, y]) => call(name, x, y),
        ("clamp", &[x, low, high]) => call("min", call("max", x, low), high),
        ("rotate", &[x, steps]) => site.intrinsic("fshl", &[x, x, steps]),
        ("mul24", &[x, y]) => site.mul(x, y),
        ("mad24", &[x, y, z]) => site.add(site.mul(x, y), z),
        ("mul_hi", &[x, y]) => high_product(site, x, y, is_signed),
        ("mad_hi", &[x, y, z]) => site.add(high_product(site, x, y, is_signed), z),
        ("mad_sat", &[x, y, z]) => {
            let bits = width(x);
            let [x, y, z] = [x, y, z].map(|value| site.resize(value, 2 * bits, is_signed));
            saturate(site, site.add(site.mul(x, y), z), is_signed, bits, is_signed)
        }
        ("upsample", &[high, low]) if high.ty() == low.ty() => {
            let bits = width(low);
            let [high, low] = [high, low].map(|value| site.resize(value, 2 * bits, false));
            site.or(site.shl(high, number(high, bits)), low)
        }
        _ => return None,
    })
}

fn high_product<'c>(builder: &Builder<'c>, x: Value<'c>, y: Value<'c>, is_signed: bool) -> Value<'c> {
    let (bits, scalar) = (width(x), x.ty().scalar());
    if bits < 32 {
        let product = builder.mul(builder.resize(x, 32, is_signed), builder.resize(y, 32, is_signed));
        return builder.resize(builder.lshr(product, number(product, bits)), bits, false);
    }
    let (name, pair) = (if is_signed { "SMulExtended" } else { "UMulExtended" }, scalar.structure(&[scalar; 2], false));
    builder
        .by_lanes(x.ty(), |lane| builder.member(builder.spirv(name, pair, &[x, y].map(|it| builder.lane(it, lane))), 1))
}

/// The nearest integer of `bits` bits.
pub fn saturate<'c>(
    builder: &Builder<'c>,
    mut value: Value<'c>,
    is_signed: bool,
    bits: u32,
    to_signed: bool,
) -> Value<'c> {
    let (ty, magnitude) = (value.ty(), bits - u32::from(to_signed));
    if is_signed && (!to_signed || bits < width(value)) {
        let lowest = if to_signed { builder.not(ty.low_bits(magnitude)) } else { ty.zero() };
        value = builder.intrinsic("smax", &[value, lowest]);
    }
    if magnitude < width(value) - u32::from(is_signed) {
        value = builder.intrinsic(if is_signed { "smin" } else { "umin" }, &[value, ty.low_bits(magnitude)]);
    }
    builder.resize(value, bits, is_signed)
}

/// The instructions on bits, which Vulkan has for words only.
pub fn bits<'c>(site: &Site<'_, 'c>, op: Op, arguments: &[Value<'c>]) -> Option<Value<'c>> {
    let base = *arguments.first().filter(|_| arguments.iter().all(|argument| argument.ty().int_width().is_some()))?;
    let (ty, bits) = (base.ty(), width(base));
    let spread = |amount| site.by_lanes(ty, |lane| site.resize(site.lane(amount, lane), bits, false));
    // A shift by the whole width is undefined, and only an empty field asks for one.
    let unless_empty = |count, value, empty| site.select(site.compare(LLVMIntEQ, count, ty.zero()), empty, value);
    Some(match (op, arguments) {
        (Op::BitCount, [_]) => site.resize(site.intrinsic("ctpop", &[base]), site.instruction.ty().int_width()?, false),
        (Op::BitReverse, [_]) => site.intrinsic("bitreverse", &[base]),
        (Op::BitFieldInsert, &[_, field, offset, count]) if field.ty() == ty => {
            let [offset, count] = [offset, count].map(spread);
            let mask = site.shl(site.lshr(ty.all_ones(), site.sub(number(base, bits), count)), offset);
            unless_empty(count, site.xor(base, site.and(site.xor(base, site.shl(field, offset)), mask)), base)
        }
        (Op::BitFieldSExtract | Op::BitFieldUExtract, &[_, offset, count]) => {
            let [offset, count] = [offset, count].map(spread);
            let rest = site.sub(number(base, bits), count);
            let extension = if op == Op::BitFieldSExtract { Opcode::AShr } else { Opcode::LShr };
            unless_empty(count, site.binary(extension, site.shl(base, site.sub(rest, offset)), rest), ty.zero())
        }
        _ => return None,
    })
}

/// A dot product of integers, or of the bytes in two words, with any saturating addition.
pub fn dot<'c>(site: &Site<'_, 'c>, op: Op, swap: bool, arguments: &[Value<'c>]) -> Option<Value<'c>> {
    let (bits, &[first, second, ref addend @ ..]) = (site.instruction.ty().int_width()?, arguments) else {
        return None;
    };
    let signs = match op {
        Op::SDot | Op::SDotAccSat => [true, true],
        Op::UDot | Op::UDotAccSat => [false, false],
        _ => [!swap, swap],
    };
    let lanes = |factor: Value<'c>, is_signed| {
        let is_packed = factor.ty() == site.int(32);
        let vector = if is_packed { site.bitcast(factor, site.int(8).vector(4)) } else { factor };
        vector.ty().lanes().and(vector.ty().int_width()).map(|_| site.resize(vector, bits, is_signed))
    };
    let (first, second) = lanes(first, signs[0]).zip(lanes(second, signs[1])).filter(|(x, y)| x.ty() == y.ty())?;
    let sum = site.intrinsic_as("vector.reduce.add", site.int(bits), &[site.mul(first, second)]);
    let name = if signs.contains(&true) { "sadd.sat" } else { "uadd.sat" };
    addend.first().map_or(Some(sum), |&addend| site.try_intrinsic(name, sum.ty(), &[sum, addend]))
}
