//! Integer built-ins, at every width and with either sign.

use crate::program::Program;
use crate::run::Run;
use crate::table::{Table, pairs};

/// An integer type of OpenCL C. The host computes in `i128`, and values travel as their low 64 bits.
#[derive(Clone, Copy)]
struct Type {
    name: &'static str,
    bits: u32,
    min: i128,
    max: i128,
}

impl Type {
    fn signed(name: &'static str, bits: u32) -> Self {
        Self { name, bits, min: -(1 << (bits - 1)), max: (1 << (bits - 1)) - 1 }
    }

    fn unsigned(name: &'static str, bits: u32) -> Self {
        Self { name, bits, min: 0, max: (1 << bits) - 1 }
    }

    /// The bits of `value` that the type keeps, as an unsigned number.
    fn pattern(self, value: i128) -> i128 {
        value & ((1 << self.bits) - 1)
    }

    fn wrap(self, value: i128) -> i128 {
        self.pattern(value - self.min) + self.min
    }

    fn saturate(self, value: i128) -> i128 {
        value.clamp(self.min, self.max)
    }

    /// The upper half of a product. One of two `ulong`s overflows an `i128`, but no bit of it is lost.
    fn mul_hi(self, x: i128, y: i128) -> i128 {
        self.wrap(x.wrapping_mul(y) >> self.bits)
    }

    fn rotate(self, value: i128, count: i128) -> i128 {
        let count = count.rem_euclid(self.bits.into()) as u32;
        self.wrap(self.pattern(self.pattern(value) << count) | self.pattern(value) >> (self.bits - count))
    }

    /// Values with the top bit set and clear, at and away from the ends of the range.
    fn samples(self) -> [i128; 8] {
        let top_bit = 1 << (self.bits - 1);
        [0, 1, 5, 100, -1, -7, top_bit - 1, top_bit + 1].map(|value| self.wrap(value))
    }

    fn program(self) -> Program {
        let (scalar, vector) = (format!("-DT={}", self.name), format!("-DT4={}4", self.name));
        Program::with_flags("integers.cl", &["-cl-std=CL1.2", &scalar, &vector])
    }
}

fn scalars(ty: Type) -> Run {
    let samples = ty.samples();
    let thirds = samples.iter().cycle().step_by(3).skip(1);
    let rows: Vec<_> = pairs(&samples, &samples).into_iter().zip(thirds).map(|([x, y], &z)| [x, y, z]).collect();
    let table = Table::over(&rows)
        .column("abs", |[x, ..]| x.abs() as i64)
        .column("abs_diff", |[x, y, _]| x.abs_diff(y) as i64)
        .column("add_sat", |[x, y, _]| ty.saturate(x + y) as i64)
        .column("sub_sat", |[x, y, _]| ty.saturate(x - y) as i64)
        .column("hadd", |[x, y, _]| ((x + y) >> 1) as i64)
        .column("rhadd", |[x, y, _]| ((x + y + 1) >> 1) as i64)
        .column("min", |[x, y, _]| x.min(y) as i64)
        .column("max", |[x, y, _]| x.max(y) as i64)
        .column("clamp", |[x, y, z]| x.clamp(y.min(z), y.max(z)) as i64)
        .column("mul_hi", |[x, y, _]| ty.mul_hi(x, y) as i64)
        .column("mad_hi", |[x, y, z]| ty.wrap(ty.mul_hi(x, y) + z) as i64)
        .column("mad_sat", |[x, y, z]| ty.saturate(x.saturating_mul(y).saturating_add(z)) as i64)
        .column("clz", |[x, ..]| (ty.pattern(x).leading_zeros() + ty.bits - i128::BITS).into())
        .column("popcount", |[x, ..]| ty.pattern(x).count_ones().into())
        .column("rotate", |[x, y, _]| ty.rotate(x, y) as i64)
        .column("bitselect", |[x, y, z]| (x & !z | y & z) as i64);
    let operands: Vec<_> = rows.as_flattened().iter().map(|&operand| operand as i64).collect();
    Run::new("scalars", rows.len()).input(&operands).table(table)
}

fn vector_with_scalars(ty: Type) -> Run {
    let rows = ty.samples();
    let (low, high) = (ty.min + 3, ty.max - 3);
    let table = Table::over(&rows)
        .column("min", |x| x.min(high) as i64)
        .column("max", |x| x.max(low) as i64)
        .column("clamp", |x| x.clamp(low, high) as i64);
    let run = Run::new("vector_with_scalars", rows.len() / 4).input(&rows.map(|x| x as i64));
    run.value(low as i64).value(high as i64).table(table)
}

fn check(ty: Type) {
    ty.program().check(&[scalars(ty), vector_with_scalars(ty)]);
}

#[test]
fn chars() {
    check(Type::signed("char", 8));
    check(Type::unsigned("uchar", 8));
}

#[test]
fn shorts() {
    check(Type::signed("short", 16));
    check(Type::unsigned("ushort", 16));
}

#[test]
fn ints() {
    check(Type::signed("int", 32));
    check(Type::unsigned("uint", 32));
}

#[test]
fn longs() {
    check(Type::signed("long", 64));
    check(Type::unsigned("ulong", 64));
}

#[test]
fn upsampling_and_24_bit_products() {
    let rows = pairs(&[3, -2, 30_000], &[200, -1, -20_000]);
    let table = Table::over(&rows)
        .column("upsample(char)", |[x, y]| i64::from(x as i8) << 8 | i64::from(y as u8))
        .column("upsample(uchar)", |[x, y]| i64::from(x as u8) << 8 | i64::from(y as u8))
        .column("upsample(int)", |[x, y]| i64::from(x) << 32 | i64::from(y as u32))
        .column("mul24(int)", |[x, y]| i64::from(x * y))
        .column("mad24(int)", |[x, y]| i64::from(x * y + 5))
        .column("mad24(uint)", |[x, y]| i64::from(x & 0xffff) * i64::from(y & 0xffff) + 5);
    let run = Run::new("narrow", rows.len()).input::<i32>(rows.as_flattened()).table(table);
    Type::signed("int", 32).program().check(&[run]);
}
