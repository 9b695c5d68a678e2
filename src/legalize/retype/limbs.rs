//! Arithmetic on an integer of any width that is held in native integers, its *limbs*.
//!
//! An integer of up to 64 bits has one limb, of the narrowest native width that fits. A wider integer has limbs of 64
//! bits, lowest first. Between operations, the bits above the integer's width are zero.

use crate::legalize::rewrite::{number, width};
use crate::legalize::types::container;
use crate::llvm::IntPredicate::{self, *};
use crate::llvm::Opcode::{self, *};
use crate::llvm::{Builder, Value};
use crate::target::Target;

#[derive(Clone)]
pub struct Limbs<'b, 'c> {
    builder: &'b Builder<'c>,
    pub width: u32,
    pub parts: Vec<Value<'c>>,
}

impl<'b, 'c> Limbs<'b, 'c> {
    pub fn new(builder: &'b Builder<'c>, width: u32, parts: Vec<Value<'c>>) -> Self {
        Self { builder, width, parts }
    }

    fn with(&self, parts: impl IntoIterator<Item = Value<'c>>) -> Self {
        Self::new(self.builder, self.width, Vec::from_iter(parts))
    }

    fn top(&self) -> Value<'c> {
        self.parts[self.parts.len() - 1]
    }

    /// Applies `change` to the top limb if that has spare bits above the integer's width. `change` gets their number.
    fn with_top(mut self, change: impl FnOnce(Value<'c>, u32) -> Value<'c>) -> Self {
        let (top, count) = (self.top(), self.parts.len());
        let spare = width(top) * count as u32 - self.width;
        self.parts[count - 1] = if spare == 0 { top } else { change(top, spare) };
        self
    }

    /// Clears the bits above the width.
    pub fn wrapped(self) -> Self {
        let builder = self.builder;
        self.with_top(|top, spare| builder.and(top, top.ty().low_bits(width(top) - spare)))
    }

    /// For a signed integer, fills the bits above the width with its sign.
    pub fn extended(self, signed: bool) -> Self {
        let builder = self.builder;
        if signed {
            self.with_top(|top, spare| builder.ashr(builder.shl(top, number(top, spare)), number(top, spare)))
        } else {
            self
        }
    }

    /// The limb that would follow the top limb of an extended integer: copies of its sign, or zero.
    fn filler(&self, signed: bool) -> Value<'c> {
        let top = self.top();
        if signed { self.builder.ashr(top, number(top, width(top) - 1)) } else { top.ty().zero() }
    }

    pub fn resize(self, to: u32, signed: bool) -> Self {
        let (builder, limb, count) = (self.builder, if to == 1 { 1 } else { container(to) }, to.div_ceil(64) as usize);
        let is_clean = !signed && to > self.width;
        let mut resized = self.extended(signed);
        resized.parts = resized.parts.iter().take(count).map(|&part| builder.resize(part, limb, signed)).collect();
        if resized.parts.len() < count {
            resized.parts.resize(count, resized.filler(signed));
        }
        resized.width = to;
        if is_clean { resized } else { resized.wrapped() }
    }

    /// Applies an operation limb by limb. That is right for bitwise logic, and for the division of an integer that has
    /// one limb.
    pub fn by_limbs(self, opcode: Opcode, other: Self) -> Self {
        let signed = matches!(opcode, SDiv | SRem);
        let (a, b) = (self.extended(signed), other.extended(signed));
        let result = a.with(a.parts.iter().zip(b.parts).map(|(&x, y)| a.builder.binary(opcode, x, y)));
        if signed { result.wrapped() } else { result }
    }

    /// The sum or the difference of two limbs, and the carry or the borrow as a limb. The latter is zero unless
    /// `carries` is set.
    fn step(&self, opcode: Opcode, a: Value<'c>, b: Value<'c>, carries: bool) -> (Value<'c>, Value<'c>) {
        let result = self.builder.binary(opcode, a, b);
        if !carries || b.is_zero() || opcode == Add && a.is_zero() {
            return (result, a.ty().zero());
        }
        let wrapped = self.builder.compare(if opcode == Add { LLVMIntULT } else { LLVMIntUGT }, result, a);
        (result, self.builder.resize(wrapped, width(a), false))
    }

    /// Adds `b` and a carry to `a`, or takes both from it.
    fn step_with_carry(&self, opcode: Opcode, [a, b, carry]: [Value<'c>; 3], carries: bool) -> (Value<'c>, Value<'c>) {
        let (partial, first) = self.step(opcode, a, b, carries);
        let (result, second) = self.step(opcode, partial, carry, carries);
        (result, self.builder.add(first, second))
    }

    pub fn add_or_subtract(mut self, opcode: Opcode, other: &Self) -> Self {
        let (mut carry, count) = (self.top().ty().zero(), self.parts.len());
        for index in 0..count {
            (self.parts[index], carry) =
                self.step_with_carry(opcode, [self.parts[index], other.parts[index], carry], index + 1 < count);
        }
        self.wrapped()
    }

    /// Long multiplication.
    pub fn multiply(self, other: &Self, target: Target) -> Self {
        let (builder, zero, count) = (self.builder, self.top().ty().zero(), self.parts.len());
        let mut product = vec![zero; count];
        for (row, &a) in self.parts.iter().enumerate().filter(|(_, a)| !a.is_zero()) {
            let mut carry = zero;
            for (column, &b) in (row..count).zip(&other.parts) {
                let carries = column + 1 < count;
                (product[column], carry) =
                    self.step_with_carry(Add, [product[column], builder.mul(a, b), carry], carries);
                if carries && !b.is_zero() {
                    let high = match !target.has_opencl_library() {
                        true => builder
                            .member(builder.spirv("UMulExtended", a.ty().structure(&[a.ty(); 2], false), &[a, b]), 1),
                        false => builder.spirv("ocl_u_mul_hi", a.ty(), &[a, b]),
                    };
                    carry = builder.add(carry, high);
                }
            }
        }
        self.with(product).wrapped()
    }

    /// Shifts by whole limbs, in a step for each bit of the distance, and then by the bits that remain.
    pub fn shift(self, opcode: Opcode, distance: Value<'c>) -> Self {
        let (builder, signed) = (self.builder, opcode == AShr);
        let mut value = self.extended(signed);
        if let [only] = value.parts[..] {
            value.parts[0] = builder.binary(opcode, only, distance);
            return if opcode == LShr { value } else { value.wrapped() };
        }
        // With the limbs reversed, a left shift moves them in the same direction as a right shift.
        let (filler, mut limbs) = (value.filler(signed), value.parts.clone());
        let orient = |limbs: &mut Vec<_>| (opcode == Shl).then(|| limbs.reverse());
        orient(&mut limbs);
        let after = |limbs: &[Value<'c>], index: usize| limbs.get(index).copied().unwrap_or(filler);
        for step in (0..).map(|level| 1usize << level).take_while(|&step| step < value.parts.len()) {
            let moves = builder.compare(
                LLVMIntNE,
                builder.and(distance, number(distance, step as u64 * 64)),
                distance.ty().zero(),
            );
            limbs = (0..limbs.len())
                .map(|index| builder.select(moves, after(&limbs, index + step), limbs[index]))
                .collect();
        }
        let funnel = |index: usize| match (limbs[index], after(&limbs, index + 1)) {
            (own, _) if distance.as_u64().is_some_and(|bits| bits % 64 == 0) => own,
            (own, next) if own == next && own == filler => own,
            (own, next) if opcode == Shl => builder.intrinsic("fshl", &[own, next, distance]),
            (own, next) => builder.intrinsic("fshr", &[next, own, distance]),
        };
        value.parts = (0..limbs.len()).map(funnel).collect();
        orient(&mut value.parts);
        if opcode == LShr { value } else { value.wrapped() }
    }

    /// Compares two integers. The highest limb that differs decides, and only the top limb has a sign.
    pub fn compare(self, predicate: IntPredicate, other: Self) -> Value<'c> {
        let unsigned = match predicate {
            LLVMIntSLT => LLVMIntULT,
            LLVMIntSLE => LLVMIntULE,
            LLVMIntSGT => LLVMIntUGT,
            LLVMIntSGE => LLVMIntUGE,
            same => same,
        };
        let (builder, a, b) =
            (self.builder, self.extended(unsigned != predicate), other.extended(unsigned != predicate));
        let decide = |index: usize| {
            builder.compare(
                if index + 1 == a.parts.len() { predicate } else { unsigned },
                a.parts[index],
                b.parts[index],
            )
        };
        let consult = |lower, index: usize| {
            builder.select(builder.compare(LLVMIntEQ, a.parts[index], b.parts[index]), lower, decide(index))
        };
        (1..a.parts.len()).fold(decide(0), consult)
    }
}
