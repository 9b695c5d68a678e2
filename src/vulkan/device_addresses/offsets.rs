//! Rewrites a `getelementptr` on a device address as steps that SPIR-V can take.

use crate::analysis::addresses::collect_offset;
use crate::llvm::{Builder, Detail, Instruction, Module, Opcode, Type, Value};
use crate::mapping::device_addresses::is_device_address;

/// How many instructions of a wide index are looked through to find its narrow terms.
const MAX_DEPTH: u32 = 6;

/// The numbers that a step may count in, the smallest first. They are those that the module accesses through device
/// addresses anyway, so no step needs a further feature of the device.
pub struct Units<'c>(Vec<Type<'c>>);

/// An offset in bytes: a constant, and signed indices with their strides. All arithmetic wraps at 64 bits.
#[derive(Default)]
struct Sum<'c> {
    constant: u64,
    terms: Vec<(Value<'c>, u64)>,
    /// The wide instructions that the terms stand in for, users first.
    bypassed: Vec<Instruction<'c>>,
}

impl<'c> Units<'c> {
    pub fn accessed_by(module: Module<'c>, instructions: &[Instruction<'c>]) -> Self {
        let accesses = instructions.iter().filter_map(|found| found.access());
        let scalars = accesses.filter(|access| is_device_address(access.0.ty())).map(|access| access.1.scalar());
        let mut units = Vec::from_iter(scalars.filter(|&ty| module.size_of(ty) < 4).chain([module.int(32)]));
        units.sort_by_key(|&unit| module.size_of(unit));
        units.dedup();
        Self(units)
    }

    pub fn lower(&self, address: Instruction<'c>) {
        let builder = Builder::before(address);
        let (constant, scaled) = collect_offset(builder.module(), *address);
        let mut sum = Sum { constant, ..Sum::default() };
        scaled.into_iter().for_each(|(index, stride)| sum.add(&builder, index, stride, MAX_DEPTH));
        let mut pointer = address.operand(0);
        for (index, stride) in sum.terms.into_iter().filter(|term| term.1 != 0) {
            pointer = self.step(&builder, pointer, index, stride);
        }
        if sum.constant != 0 {
            let direction = builder.int(32).constant(sum.constant.cast_signed().signum().cast_unsigned());
            pointer = self.step(&builder, pointer, direction, sum.constant.cast_signed().unsigned_abs());
        }
        address.replace_all_uses_with(pointer);
        address.erase();
        sum.bypassed.into_iter().filter(|found| found.is_in_block() && !found.is_used()).for_each(Instruction::erase);
    }

    fn step(&self, builder: &Builder<'c>, pointer: Value<'c>, index: Value<'c>, stride: u64) -> Value<'c> {
        let module = builder.module();
        let unit = self.0.iter().copied().find(|&unit| stride.is_multiple_of(module.size_of(unit)));
        let Some(unit) = unit.filter(|_| i32::try_from(stride).is_ok()) else {
            let (long, index) = (builder.int(64), builder.resize(index, 64, true));
            let sum =
                builder.add(builder.cast(Opcode::PtrToInt, pointer, long), builder.mul(index, long.constant(stride)));
            return builder.cast(Opcode::IntToPtr, sum, pointer.ty());
        };
        // A constant counts single units, so that constants do not need a pointer type each.
        let (element, index) = match (stride / module.size_of(unit), index.as_i64()) {
            (count, Some(direction @ (-1 | 1))) => {
                (unit, builder.int(32).constant(count.wrapping_mul(direction as u64)))
            }
            (1, _) => (unit, index),
            (count, _) => (unit.array(count), index),
        };
        let step = builder.operation(Opcode::GetElementPtr, &[pointer, index], Detail::Address(element, false), false);
        step.expect("the index is an integer")
    }
}

impl<'c> Sum<'c> {
    fn add(&mut self, builder: &Builder<'c>, index: Value<'c>, stride: u64, depth: u32) {
        if let Some(number) = index.as_i64() {
            self.constant = self.constant.wrapping_add(number.cast_unsigned().wrapping_mul(stride));
            return;
        }
        let Some(wide) = index.as_instruction().filter(|_| depth > 0 && index.ty().int_width() == Some(64)) else {
            return self.add_term(builder, index, stride);
        };
        let (left, right) = (|| wide.operand(0), || wide.operand(1));
        let parts = match wide.opcode() {
            Opcode::SExt | Opcode::ZExt => Vec::new(),
            Opcode::Add => vec![(left(), stride), (right(), stride)],
            Opcode::Sub => vec![(left(), stride), (right(), stride.wrapping_neg())],
            Opcode::Mul if let Some(factor) = right().as_u64() => vec![(left(), stride.wrapping_mul(factor))],
            Opcode::Shl if let Some(count @ ..64) = right().as_u64() => vec![(left(), stride << count)],
            _ => return self.add_term(builder, index, stride),
        };
        self.bypassed.push(wide);
        match wide.opcode() {
            // An index has a sign, so an unsigned word is counted as its pairs and the rest.
            Opcode::ZExt if left().ty().int_width() == Some(32) && !wide.is_non_negative() => {
                let one = left().ty().constant(1);
                self.add_term(builder, builder.lshr(left(), one), stride.wrapping_mul(2));
                self.add_term(builder, builder.and(left(), one), stride);
            }
            Opcode::SExt | Opcode::ZExt => {
                self.add_term(builder, builder.resize(left(), 32, wide.opcode() == Opcode::SExt), stride)
            }
            _ => parts.into_iter().for_each(|(part, stride)| self.add(builder, part, stride, depth - 1)),
        }
    }

    /// SPIR-V has no negative stride. The negation of the most negative index is that index again, so half of the
    /// index is negated, and then the rest.
    fn add_term(&mut self, builder: &Builder<'c>, index: Value<'c>, stride: u64) {
        let index = builder.resize(index, index.ty().int_width().unwrap_or(32).max(32), true);
        // An optimiser folds a stride into its index. That factor is moved back, so that the step can count in words.
        let shift = trailing_zeros(index, MAX_DEPTH).min(2u32.saturating_sub(stride.trailing_zeros()));
        let (index, stride) = match shift {
            0 => (index, stride),
            _ => (builder.binary(Opcode::AShr, index, index.ty().constant(shift.into())), stride << shift),
        };
        if stride.cast_signed() >= 0 {
            return self.terms.push((index, stride));
        }
        let (zero, one) = (index.ty().zero(), index.ty().constant(1));
        self.terms
            .push((builder.sub(zero, builder.binary(Opcode::AShr, index, one)), stride.wrapping_neg().wrapping_mul(2)));
        self.terms.push((builder.sub(zero, builder.and(index, one)), stride.wrapping_neg()));
    }
}

/// How many of an integer's lowest bits are known to be zero, up to 64.
fn trailing_zeros(value: Value, depth: u32) -> u32 {
    let Some(source) = value.as_instruction().filter(|_| depth > 0) else {
        return value.as_u64().map_or(0, u64::trailing_zeros);
    };
    let of = |index| trailing_zeros(source.operand(index), depth - 1);
    match source.opcode() {
        Opcode::Mul => (of(0) + of(1)).min(64),
        Opcode::Shl => (of(0) + source.operand(1).as_u64().map_or(0, |count| count.min(64) as u32)).min(64),
        Opcode::Add | Opcode::Sub | Opcode::Or => of(0).min(of(1)),
        Opcode::And => of(0).max(of(1)),
        Opcode::Select => of(1).min(of(2)),
        _ => 0,
    }
}
