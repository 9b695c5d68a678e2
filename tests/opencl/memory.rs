//! Built-ins that load, store and copy.

use judges::Launch;

use crate::program::Program;
use crate::run::Run;

/// The half-precision number `1 + steps / 1024`. Those between 1 and 2 are that far apart.
fn half(steps: u16) -> u16 {
    0x3c00 + steps
}

/// The same number as a float, which can also lie between two halves.
fn float(steps: f32) -> f32 {
    1.0 + steps / 1024.0
}

const SIGN: u16 = 0x8000;

#[test]
fn vload_and_vstore() {
    let (source, table): (Vec<i32>, Vec<i32>) = ((0..20).collect(), (100..120).collect());
    let expected = [&source[7..9], &table[7..10], &source[9..17]].concat();
    Program::new("memory.cl").check(&[Run::new("vectors", 1).input(&source).input(&table).output(&expected)]);
}

#[test]
fn loading_halves() {
    let halves: Vec<_> = (0..8).map(half).collect();
    let expected = [1.0, 2.0, 3.0, 3.0, 4.0, 5.0, 4.0, 5.0, 6.0].map(float);
    Program::new("memory.cl").check(&[Run::new("load_halves", 1).input(&halves).output(&expected)]);
}

#[test]
fn storing_halves() {
    let [x, y, z] = [1, 2, 3].map(half);
    let run = Run::new("store_halves", 1)
        .values(&[1.0, 2.0, 3.0, 4.0].map(float))
        .update(&[0; 8], &[0, 0, 0, x, y, z, 0, 0])
        .update(&[0; 8], &[0, 0, 0, 0, x, y, z, 0]);
    Program::new("memory.cl").check(&[run]);
}

#[test]
fn rounding_to_halves() {
    let values = [float(0.25), float(1.5), -float(0.25), -float(1.5)];
    let nearest_even = [half(0), half(2), SIGN | half(0), SIGN | half(2)];
    let to_zero = [half(0), half(1), SIGN | half(0), SIGN | half(1)];
    let up = [half(1), half(2), SIGN | half(0), SIGN | half(1)];
    let down = [half(0), half(1), SIGN | half(1), SIGN | half(2)];
    let expected = [&nearest_even[..], &nearest_even, &to_zero, &up, &down, &up[..1]].concat();
    Program::new("memory.cl").check(&[Run::new("round_halves", 1).values(&values).output(&expected)]);
}

#[test]
fn async_copies() {
    let (work_items, group) = (16, 8);
    let source: Vec<i32> = (1..).take(3 * work_items).collect();
    let parts = source.chunks(3 * group);
    let expected: Vec<_> = parts.flat_map(|part| part.iter().step_by(3).rev()).map(|value| 2 * value).collect();
    let run = Run::from(Launch::new("async_copies", &[work_items]).local(&[group]));
    Program::new("memory.cl").check(&[run.input(&source).output(&expected)]);
}

#[test]
fn initialised_private_arrays() {
    Program::new("memory.cl").check(&[Run::new("private_arrays", 1).value(3).output(&[2, 3, 105, -7, 11, 13, 17, 19])]);
}
