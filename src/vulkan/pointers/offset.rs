//! Symbolic byte offsets and indices: a constant plus a sum of scaled values.
//!
//! The ranges and the strides of the terms decide which members of a type an offset can reach. No instruction is
//! written before [`Offset::emit`], which computes in 32 bits, since no buffer is larger.

use std::rc::Rc;

use super::bounds::bound_of;
use crate::llvm::{Builder, Opcode, Value};
use crate::vulkan::layout::UNBOUNDED;

/// The least and the greatest value.
pub type Range = (i64, i64);

pub const ANY: Range = (-(UNBOUNDED as i64), UNBOUNDED as i64);

#[derive(Clone, Default)]
pub struct Offset<'c> {
    pub constant: i64,
    pub terms: Vec<Term<'c>>,
}

#[derive(Clone)]
pub struct Term<'c> {
    factor: Factor<'c>,
    stride: i64,
    /// The range of the factor.
    range: Range,
}

#[derive(Clone)]
enum Factor<'c> {
    /// A signed integer of any width.
    Value(Value<'c>),
    /// An operation on an offset and a constant.
    Computed(Opcode, Rc<Offset<'c>>, i64),
}

pub fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a.saturating_abs() } else { gcd(b, a % b) }
}

impl<'c> Offset<'c> {
    pub fn constant(constant: i64) -> Self {
        Self { constant, terms: Vec::new() }
    }

    /// `stride` times an integer, which is known to lie in `range`.
    pub fn scaled(index: Value<'c>, stride: i64, range: Range) -> Self {
        if let Some(known) = index.as_i64() {
            return Self::constant(known.wrapping_mul(stride));
        }
        let (own, multiple) = range_and_multiple(index, 4);
        let range = (range.0.max(own.0), range.1.min(own.1));
        match multiple {
            _ if stride == 0 => Self::default(),
            // A known multiple helps only where the stride is less than a word, as in an offset in bytes.
            2.. if stride < 4 => Self::of(Factor::Value(index), 1, ANY).multiple_of(multiple, range).times(stride),
            _ => Self::of(Factor::Value(index), stride, range),
        }
    }

    fn of(factor: Factor<'c>, stride: i64, range: Range) -> Self {
        Self { constant: 0, terms: vec![Term { factor, stride, range }] }
    }

    /// The same offset, where it is known to be a multiple of `step` in `range`.
    pub fn multiple_of(self, step: i64, range: Range) -> Self {
        let range = (range.0.div_euclid(step), range.1.div_euclid(step));
        Self::of(Factor::Computed(Opcode::SDiv, Rc::new(self), step), step, range)
    }

    /// The same offset, where it is known to be a multiple of `step`. The terms that show as much already stay apart.
    pub fn aligned_to(self, step: i64) -> Self {
        if self.step() % step == 0 {
            return self;
        }
        let (whole, rest) = self.terms.into_iter().partition(|term| term.stride % step == 0);
        let rest = Self { constant: self.constant, terms: rest };
        let (low, high) = rest.range();
        Self { constant: 0, terms: whole }.plus(rest.multiple_of(step, ((low + step - 1).min(high), high)))
    }

    fn times(mut self, factor: i64) -> Self {
        self.terms.iter_mut().for_each(|term| term.stride = term.stride.wrapping_mul(factor));
        Self { constant: self.constant.wrapping_mul(factor), ..self }
    }

    pub fn plus(mut self, other: Self) -> Self {
        for term in other.terms {
            // A pointer that takes the same step many times has one term for them all.
            let is_alike = |known: &&mut Term<'c>| {
                matches!((&known.factor, &term.factor), (Factor::Value(a), Factor::Value(b)) if a == b)
                    && known.range == term.range
                    && known.stride.wrapping_add(term.stride) != 0
            };
            match self.terms.last_mut().filter(is_alike) {
                Some(known) => known.stride = known.stride.wrapping_add(term.stride),
                None => self.terms.push(term),
            }
        }
        self.shifted(other.constant)
    }

    pub fn shifted(self, bytes: i64) -> Self {
        Self { constant: self.constant.wrapping_add(bytes), ..self }
    }

    pub fn as_constant(&self) -> Option<i64> {
        self.terms.is_empty().then_some(self.constant)
    }

    /// The greatest common divisor of the strides. Any two values of the offset differ by a multiple of it. It is zero
    /// for a constant.
    pub fn step(&self) -> i64 {
        self.terms.iter().fold(0, |step, term| gcd(step, term.stride))
    }

    pub fn range(&self) -> Range {
        let (low, high) = self.terms.iter().fold((self.constant, self.constant), |(low, high), term| {
            let ends =
                [term.range.0, term.range.1].map(|end| end.saturating_mul(term.stride).clamp(2 * ANY.0, 2 * ANY.1));
            (low.saturating_add(ends[0].min(ends[1])), high.saturating_add(ends[0].max(ends[1])))
        });
        (low.clamp(ANY.0, ANY.1), high.clamp(ANY.0, ANY.1))
    }

    /// The least and the greatest value that the offset can have in `bounds`.
    pub fn within(&self, bounds: Range) -> Option<Range> {
        let (own, step) = (self.range(), self.step().max(1));
        let (low, high, residue) = (own.0.max(bounds.0), own.1.min(bounds.1), self.constant.rem_euclid(step));
        let (low, high) = (low + (residue - low).rem_euclid(step), high - (high - residue).rem_euclid(step));
        (low <= high).then_some((low, high))
    }

    /// Splits the offset into the index of an element of `stride` bytes, and the offset within that element. The offset
    /// must not be negative.
    pub fn divide(&self, stride: i64) -> (Self, Self) {
        let (whole, rest): (Vec<_>, Vec<_>) = self.terms.iter().cloned().partition(|term| term.stride % stride == 0);
        let rest = Self { constant: self.constant, terms: rest };
        let (low, high) = rest.range();
        let skipped = low.div_euclid(stride);
        if skipped == high.div_euclid(stride) {
            let terms = whole.into_iter().map(|term| Term { stride: term.stride / stride, ..term }).collect();
            return (Self { constant: skipped, terms }, rest.shifted(-skipped * stride));
        }
        let (all, step) = (Rc::new(self.clone()), gcd(self.step(), stride));
        let remainder = Self::of(Factor::Computed(Opcode::URem, all.clone(), stride), 1, ANY);
        let steps = Self::of(Factor::Computed(Opcode::UDiv, Rc::new(remainder), step), step, (0, stride / step - 1));
        (Self::of(Factor::Computed(Opcode::UDiv, all, stride), 1, ANY), steps.shifted(self.constant.rem_euclid(step)))
    }

    pub fn emit(&self, builder: &Builder<'c>) -> Value<'c> {
        let number = |value: i64| builder.int(32).constant(value as u64);
        let term = |term: &Term<'c>| {
            let factor = match &term.factor {
                Factor::Value(value) => narrowed(builder, *value),
                // Scaling undoes an exact division.
                Factor::Computed(Opcode::SDiv, offset, step) if *step == term.stride => return offset.emit(builder),
                Factor::Computed(Opcode::SDiv | Opcode::UDiv, offset, 1) => offset.emit(builder),
                Factor::Computed(opcode, offset, constant) => {
                    builder.binary(*opcode, offset.emit(builder), number(*constant))
                }
            };
            if term.stride == 1 { factor } else { builder.mul(factor, number(term.stride)) }
        };
        builder
            .add(self.terms.iter().map(term).fold(number(0), |sum, term| builder.add(sum, term)), number(self.constant))
    }
}

/// An index as 32 bits, without the extension that only made it as wide as a pointer.
fn narrowed<'c>(builder: &Builder<'c>, index: Value<'c>) -> Value<'c> {
    match index.as_instruction().filter(|cast| matches!(cast.opcode(), Opcode::ZExt | Opcode::SExt)) {
        Some(cast) => builder.resize(cast.operand(0), 32, cast.opcode() == Opcode::SExt),
        None => builder.resize(index, 32, true),
    }
}

/// The range of a signed integer, and a power of two that it is a multiple of. The search goes at most `depth`
/// instructions back, like LLVM's `computeKnownBits`.
fn range_and_multiple(value: Value, depth: u32) -> (Range, i64) {
    let power = |number: i64| 1 << number.trailing_zeros().min(16);
    if let Some(number) = value.as_i64() {
        return ((number.clamp(ANY.0, ANY.1), number.clamp(ANY.0, ANY.1)), power(number));
    }
    if let Some(count) = bound_of(value) {
        return ((0, count - 1), 1);
    }
    let Some(instruction) = value.as_instruction().filter(|_| depth > 0) else { return (ANY, 1) };
    let of = |index| range_and_multiple(instruction.operand(index), depth - 1);
    let right = || instruction.operand(1).as_i64().filter(|number| (0..ANY.1).contains(number));
    // A product keeps a range only where it cannot wrap.
    let times = |factor: i64| {
        let ((low, high), width) = (of(0).0, instruction.ty().int_width().unwrap_or(1).min(32));
        let greatest = high.saturating_mul(factor);
        if low >= 0 && greatest < 1 << (width - 1) { (low * factor, greatest) } else { ANY }
    };
    match instruction.opcode() {
        Opcode::ZExt => match of(0) {
            ((0.., _), _) => of(0),
            (_, multiple) => ((0, (1 << instruction.operand(0).ty().int_width().unwrap_or(64).min(40)) - 1), multiple),
        },
        Opcode::SExt => of(0),
        Opcode::And if let Some(mask) = right() => ((0, mask), power(mask).max(of(0).1)),
        Opcode::URem if let Some(divisor @ 1..) = right() => ((0, divisor - 1), 1),
        Opcode::Shl if let Some(count) = right() => (times(1 << count.min(40)), power(of(0).1 << count.min(16))),
        Opcode::Mul if let Some(factor) = right() => (times(factor), power(of(0).1 * power(factor))),
        Opcode::Mul => (ANY, power(of(0).1 * of(1).1)),
        Opcode::Add | Opcode::Sub | Opcode::Or => (ANY, of(0).1.min(of(1).1)),
        Opcode::Select | Opcode::Phi if instruction.operand_count() <= 16 => {
            let choices = (u32::from(instruction.opcode() == Opcode::Select)..instruction.operand_count()).map(of);
            choices.reduce(|a, b| ((a.0.0.min(b.0.0), a.0.1.max(b.0.1)), a.1.min(b.1))).unwrap_or((ANY, 1))
        }
        _ => (ANY, 1),
    }
}
