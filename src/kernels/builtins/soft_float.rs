//! Floats taken apart into integers, for the operations that OpenCL wants rounded exactly and Vulkan does not.
//!
//! The bits of a float are held in an integer of at least 32 bits, so that `half` needs no feature of the device.

use crate::legalize::rewrite::Arithmetic;
use crate::legalize::rewrite::{number, width};
use crate::llvm::IntPredicate::*;
use crate::llvm::{Builder, FloatKind, Value};
use crate::spirv::FPRoundingMode;

/// The number `significand * 2^exponent`, with a sign. The exponent is an `i32`, and the significand has any width.
#[derive(Clone, Copy)]
pub struct Unpacked<'c> {
    pub is_negative: Value<'c>,
    pub exponent: Value<'c>,
    pub significand: Value<'c>,
}

/// A format of floats, and a place to write arithmetic on it.
#[derive(Clone, Copy)]
pub struct Format<'b, 'c> {
    pub builder: &'b Builder<'c>,
    pub kind: FloatKind,
}

fn signed(like: Value<'_>, value: i64) -> Value<'_> {
    like.ty().constant(value.cast_unsigned())
}

impl<'c> Format<'_, 'c> {
    fn storage_width(self) -> u32 {
        self.kind.width().max(32)
    }

    fn infinity(self) -> u64 {
        u64::from(2 * self.kind.bias() + 1) << self.kind.fraction_bits()
    }

    pub fn bits(self, float: Value<'c>) -> Value<'c> {
        self.builder.resize(self.builder.bits_of(float), self.storage_width(), false)
    }

    pub fn float(self, bits: Value<'c>) -> Value<'c> {
        let bits = self.builder.resize(bits, self.kind.width(), false);
        self.builder.bitcast(bits, bits.ty().with_scalar(bits.ty().float(self.kind)))
    }

    fn magnitude(self, bits: Value<'c>) -> Value<'c> {
        self.builder.and(bits, bits.ty().low_bits(self.kind.width() - 1))
    }

    fn with_sign(self, magnitude: Value<'c>, is_negative: Value<'c>) -> Value<'c> {
        let sign = self.builder.resize(is_negative, width(magnitude), false);
        self.builder.or(magnitude, self.builder.shl(sign, number(sign, self.kind.width() - 1)))
    }

    fn is_finite(self, bits: Value<'c>) -> Value<'c> {
        self.builder.compare(LLVMIntULT, self.magnitude(bits), number(bits, self.infinity()))
    }

    /// Whether a float is neither zero, nor infinite, nor NaN.
    fn is_ordinary(self, bits: Value<'c>) -> Value<'c> {
        self.builder.and(self.is_finite(bits), self.builder.not(self.builder.is_zero(self.magnitude(bits))))
    }

    fn unpack(self, bits: Value<'c>) -> Unpacked<'c> {
        let (b, fraction_bits) = (self.builder, self.kind.fraction_bits());
        let magnitude = self.magnitude(bits);
        // A subnormal number has the lowest exponent, and no leading one.
        let steps = b.intrinsic("umax", &[b.lshr(magnitude, number(bits, fraction_bits)), number(bits, 1u8)]);
        let steps = b.sub(steps, number(bits, 1u8));
        let exponent = b.resize(steps, 32, false);
        Unpacked {
            is_negative: b.compare(LLVMIntNE, magnitude, bits),
            exponent: b.sub(exponent, number(exponent, self.kind.bias() + fraction_bits - 1)),
            significand: b.sub(magnitude, b.shl(steps, number(bits, fraction_bits))),
        }
    }

    /// Widens the significand, and shifts it until `spare` zeros are left above it.
    fn normalize(self, value: Unpacked<'c>, bits: u32, spare: u32) -> Unpacked<'c> {
        let b = self.builder;
        let significand = b.resize(value.significand, bits, false);
        let zeros = b.intrinsic("ctlz", &[b.or(significand, number(significand, 1u8)), b.int(1).zero()]);
        let shift = b.sub(zeros, number(zeros, spare));
        let exponent = b.sub(value.exponent, b.resize(shift, 32, false));
        Unpacked { exponent, significand: b.shl(significand, shift), ..value }
    }

    /// The bits of the float that a number rounds to.
    pub fn pack(self, value: Unpacked<'c>, mode: FPRoundingMode) -> Value<'c> {
        let (b, fraction_bits) = (self.builder, self.kind.fraction_bits());
        let wide = width(value.significand).max(self.storage_width());
        let Unpacked { is_negative, exponent, significand } = self.normalize(value, wide, 0);
        let word = |value: u32| number(exponent, value);
        let biased = b.add(exponent, word(wide - 1 + self.kind.bias()));
        let normal = b.intrinsic("smax", &[biased, word(1)]);
        let dropped = b.add(word(wide - 1 - fraction_bits), b.sub(normal, biased));
        let is_tiny = b.compare(LLVMIntUGT, dropped, word(wide));
        let dropped = b.resize(b.select(is_tiny, word(wide), dropped), wide, false);
        let one = number(significand, 1u8);
        let kept = b.lshr(b.lshr(significand, one), b.sub(dropped, one));
        let rest = b.select(is_tiny, one, b.shl(significand, b.sub(number(one, wide), dropped)));

        let away = match mode {
            FPRoundingMode::RTE => is_negative.ty().all_ones(),
            FPRoundingMode::RTZ => is_negative.ty().zero(),
            FPRoundingMode::RTP => b.not(is_negative),
            FPRoundingMode::RTN => is_negative,
        };
        let grows = match mode {
            FPRoundingMode::RTE => {
                b.compare(LLVMIntUGT, b.or(rest, b.and(kept, one)), b.shl(one, number(one, wide - 1)))
            }
            _ => b.and(away, b.not(b.is_zero(rest))),
        };
        // The leading one and any carry add to the exponent's field.
        let [field, kept, grows] =
            [b.sub(normal, word(1)), kept, grows].map(|it| b.resize(it, self.storage_width(), false));
        let finite = b.add(b.add(b.shl(field, number(field, fraction_bits)), kept), grows);
        let largest = b.select(away, number(field, self.infinity()), number(field, self.infinity() - 1));
        let magnitude = b.select(b.compare(LLVMIntSGT, biased, word(2 * self.kind.bias())), largest, finite);
        self.with_sign(b.select(b.is_zero(significand), field.ty().zero(), magnitude), is_negative)
    }

    /// The bits that a float of this format has in the format `kind`.
    pub fn convert(self, bits: Value<'c>, kind: FloatKind, mode: FPRoundingMode) -> Value<'c> {
        let (b, target, value) = (self.builder, Self { kind, ..self }, self.unpack(bits));
        let finite = target.pack(value, mode);
        let is_nan = b.compare(LLVMIntUGT, self.magnitude(bits), number(bits, self.infinity()));
        let nan = target.infinity() | 1 << (kind.fraction_bits() - 1);
        let special = b.select(is_nan, number(finite, nan), number(finite, target.infinity()));
        b.select(self.is_finite(bits), finite, target.with_sign(special, value.is_negative))
    }

    pub fn ldexp(self, float: Value<'c>, steps: Value<'c>) -> Value<'c> {
        // This many steps take any float out of range, and cannot overflow the exponent.
        const FAR: i64 = 1 << 12;
        let (b, bits) = (self.builder, self.bits(float));
        let (value, steps) = (self.unpack(bits), b.resize(steps, width(steps).max(32), true));
        let steps = b.intrinsic("smin", &[b.intrinsic("smax", &[steps, signed(steps, -FAR)]), signed(steps, FAR)]);
        let scaled = Unpacked { exponent: b.add(value.exponent, b.resize(steps, 32, true)), ..value };
        self.float(b.select(self.is_finite(bits), self.pack(scaled, FPRoundingMode::RTE), bits))
    }

    /// The fraction and the exponent.
    pub fn frexp(self, float: Value<'c>) -> [Value<'c>; 2] {
        let (b, bits, wide) = (self.builder, self.bits(float), self.storage_width());
        let value = self.normalize(self.unpack(bits), wide, 0);
        let fraction =
            self.pack(Unpacked { exponent: signed(value.exponent, -i64::from(wide)), ..value }, FPRoundingMode::RTE);
        let (exponent, is_ordinary) = (b.add(value.exponent, number(value.exponent, wide)), self.is_ordinary(bits));
        [self.float(b.select(is_ordinary, fraction, bits)), b.select(is_ordinary, exponent, exponent.ty().zero())]
    }

    /// `x * y + z`, rounded once.
    pub fn fma(self, x: Value<'c>, y: Value<'c>, z: Value<'c>) -> Value<'c> {
        let (b, wide) = (self.builder, 2 * self.kind.width());
        let bits = [x, y, z].map(|float| self.bits(float));
        let [left, right, addend] = bits.map(|bits| self.unpack(bits));
        let product = Unpacked {
            is_negative: b.xor(left.is_negative, right.is_negative),
            exponent: b.add(left.exponent, right.exponent),
            significand: b.mul(b.resize(left.significand, wide, false), b.resize(right.significand, wide, false)),
        };
        let [product, addend] = [product, addend].map(|term| self.normalize(term, wide, 1));
        let product_is_larger = b.select(
            b.compare(LLVMIntEQ, product.exponent, addend.exponent),
            b.compare(LLVMIntUGT, product.significand, addend.significand),
            b.compare(LLVMIntSGT, product.exponent, addend.exponent),
        );
        let product_is_larger = b.or(product_is_larger, b.is_zero(addend.significand));
        let choose = |first: Unpacked<'c>, second: Unpacked<'c>| Unpacked {
            is_negative: b.select(product_is_larger, first.is_negative, second.is_negative),
            exponent: b.select(product_is_larger, first.exponent, second.exponent),
            significand: b.select(product_is_larger, first.significand, second.significand),
        };
        let (larger, smaller) = (choose(product, addend), choose(addend, product));

        // The lowest bit says whether the alignment has lost any. It lies far below the bits that are kept.
        let distance = b.sub(larger.exponent, smaller.exponent);
        let distance = b.resize(b.intrinsic("umin", &[distance, number(distance, wide - 1)]), wide, false);
        let aligned = b.lshr(smaller.significand, distance);
        let has_lost = b.compare(LLVMIntNE, b.shl(aligned, distance), smaller.significand);
        let aligned = b.or(aligned, b.resize(has_lost, wide, false));
        let significand = b.add(
            larger.significand,
            b.select(b.xor(larger.is_negative, smaller.is_negative), b.negate(aligned), aligned),
        );
        let is_negative = b.and(larger.is_negative, b.not(b.is_zero(significand)));
        let sum = self.float(self.pack(Unpacked { is_negative, significand, ..larger }, FPRoundingMode::RTE));
        let has_ordinary_factors = b.and(self.is_ordinary(bits[0]), self.is_ordinary(bits[1]));
        b.select(has_ordinary_factors, b.select(self.is_finite(bits[2]), sum, z), b.fadd(b.fmul(x, y), z))
    }

    pub fn next_after(self, from: Value<'c>, toward: Value<'c>) -> Value<'c> {
        let (b, [start, goal]) = (self.builder, [from, toward].map(|float| self.bits(float)));
        let (one, [size, goal_size]) = (number(start, 1u8), [start, goal].map(|bits| self.magnitude(bits)));
        let shrinks = b.or(b.xor(b.has_sign(from), b.has_sign(toward)), b.compare(LLVMIntUGT, size, goal_size));
        let next = b.select(shrinks, b.sub(start, one), b.add(start, one));
        let next = b.select(b.is_zero(size), self.with_sign(one, b.has_sign(toward)), next);
        let has_arrived = b.or(b.compare(LLVMIntEQ, start, goal), b.is_zero(b.or(size, goal_size)));
        let next = self.float(b.select(has_arrived, goal, next));
        b.select(b.is_nan(from), from, b.select(b.is_nan(toward), toward, next))
    }
}
