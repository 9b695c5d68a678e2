//! The bits of numbers, chosen to hit edges: zero, the extremes, carries between words, NaNs and ties.

use super::types::Type;
use crate::random::Random;

/// The lowest bit comes first.
#[derive(Clone, PartialEq)]
pub struct Bits(pub Vec<bool>);

impl Bits {
    pub fn from_fn(width: usize, bit: impl FnMut(usize) -> bool) -> Self {
        Self((0..width).map(bit).collect())
    }

    /// `value`, cut or sign-extended to `width` bits.
    pub fn of(width: usize, value: i64) -> Self {
        Self::from_fn(width, |place| value >> place.min(63) & 1 == 1)
    }

    /// A value for a lane of `ty`.
    pub fn random(random: &mut Random, ty: &Type) -> Self {
        if ty.is_float() { Self::float(random, ty.width()) } else { Self::integer(random, ty.width()) }
    }

    fn integer(random: &mut Random, width: usize) -> Self {
        let edge = random.below(width);
        match random.below(16) {
            0 => Self::of(width, 0),
            1 => Self::of(width, -1),
            2 => Self::from_fn(width, |place| place == width - 1),
            3 => Self::from_fn(width, |place| place != width - 1),
            4 | 5 => Self::of(width, random.below(17) as i64 - 8),
            6 => Self::from_fn(width, |place| place == edge),
            7 => Self::from_fn(width, |place| place <= edge),
            8 => Self::from_fn(width, |place| place >= edge),
            9 | 10 => Self::from_fn(width, |place| place <= edge && random.one_in(2)),
            11 => Self::from_fn(width, |place| place > edge || random.one_in(2)),
            // Halfway between two floats or two doubles, or just past that.
            12 => {
                let (tie, is_past) = (edge.saturating_sub(random.pick(&[24, 53])), random.one_in(2));
                Self::from_fn(width, |place| place == edge || place == tie || place == 0 && is_past)
            }
            _ => Self::from_fn(width, |_| random.one_in(2)),
        }
    }

    fn float(random: &mut Random, width: usize) -> Self {
        let (exponent_width, bias) = if width == 32 { (8, 127) } else { (11, 1023) };
        let highest = 2 * bias + 1;
        let exponent = match random.below(12) {
            0 | 1 => 0,
            2 | 3 => highest,
            4 => random.below(highest),
            5 => bias + random.pick(&[7, 8, 15, 16, 31, 32, 63, 64, 127]),
            6 | 7 => (bias + random.below(140)).min(highest - 1),
            _ => bias - 2 + random.below(12),
        };
        let fraction_width = fraction_width(width);
        let fraction =
            if random.one_in(3) { Self::of(fraction_width, 0) } else { Self::integer(random, fraction_width) };
        Self([fraction.0, Self::of(exponent_width, exponent as i64).0, vec![random.one_in(2)]].concat())
    }

    /// A float, with zero of its sign in place of a denormal.
    pub fn flushed(mut self) -> Self {
        let (width, fraction) = (self.0.len(), fraction_width(self.0.len()));
        if !self.0[fraction..width - 1].contains(&true) {
            self.0[..fraction].fill(false);
        }
        self
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.0.chunks(8).map(|byte| byte.iter().rfold(0, |high, &bit| high << 1 | u8::from(bit))).collect()
    }

    /// How LLVM spells a lane of `ty` with these bits. A NaN loses its payload.
    pub fn literal(&self, ty: &Type) -> String {
        let low = self.0.iter().take(64).rfold(0, |high, &bit| high << 1 | u64::from(bit));
        let signed = (low << 64_usize.saturating_sub(self.0.len())) as i64 >> 64_usize.saturating_sub(self.0.len());
        match ty.lane() {
            Type::Float(32) => float_literal(f32::from_bits(low as u32).into()),
            Type::Float(_) => float_literal(f64::from_bits(low)),
            Type::Int(1) => self.0[0].to_string(),
            _ if *self == Self::of(self.0.len(), signed) => signed.to_string(),
            _ => self.bytes().iter().rfold("u0x".to_owned(), |text, byte| format!("{text}{byte:02X}")),
        }
    }
}

/// The bits below the exponent of a float of `width` bits.
pub fn fraction_width(width: usize) -> usize {
    if width == 32 { 23 } else { 52 }
}

/// LLVM spells floats of both widths with the bits of a double.
pub fn float_literal(value: f64) -> String {
    format!("0x{:016X}", if value.is_nan() { 0x7ff8 << 48 } else { value.to_bits() })
}
