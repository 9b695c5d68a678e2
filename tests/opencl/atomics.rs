//! Atomic functions, old and new.

use judges::Launch;

use crate::program::Program;
use crate::run::Run;

// The two differ in sign, so that signed and unsigned comparisons disagree.
const CELL: i32 = 0b1100;
const OPERAND: i32 = -0b0110;

fn histogram() -> Run {
    let samples: Vec<u8> = (0..1024_u32).map(|i| (i * i / 7) as u8).collect();
    let mut bins = [0_u32; 16];
    for &sample in &samples {
        bins[usize::from(sample % 16)] += 1;
    }
    Run::from(Launch::new("histogram", &[samples.len()]).local(&[64])).input(&samples).update(&[0; 16], &bins)
}

/// Each function must give back [`CELL`] and leave its entry of `results` in its place.
fn every_function(results: &[i32]) -> Run {
    let before = vec![CELL; results.len()];
    Run::new("every_function", 1).value(OPERAND).update(&before, results).output(&before)
}

#[test]
fn histogram_in_opencl_1_2() {
    Program::new("atomics.cl").check(&[histogram()]);
}

#[test]
fn histogram_with_c11_atomics() {
    for standard in ["-cl-std=CL2.0", "-cl-std=CL3.0"] {
        Program::with_flags("c11_atomics.cl", &[standard]).check(&[histogram()]);
    }
}

#[test]
fn every_opencl_1_2_function() {
    Program::new("atomics.cl").check(&[every_function(&[
        CELL + OPERAND,
        CELL - OPERAND,
        CELL + 1,
        CELL - 1,
        CELL & OPERAND,
        CELL | OPERAND,
        CELL ^ OPERAND,
        OPERAND, // Signed minimum.
        CELL,    // Signed maximum.
        CELL,    // Unsigned minimum.
        OPERAND, // Unsigned maximum.
        OPERAND, // Exchange.
        OPERAND, // Exchange of floats.
        OPERAND, // A comparison that holds.
        CELL,    // One that does not.
    ])]);
}

#[test]
fn every_c11_function() {
    Program::with_flags("c11_atomics.cl", &["-cl-std=CL2.0"]).check(&[every_function(&[
        CELL + OPERAND,
        CELL - OPERAND,
        CELL & OPERAND,
        CELL | OPERAND,
        CELL ^ OPERAND,
        OPERAND, // Signed minimum.
        CELL,    // Signed maximum.
        CELL,    // Unsigned minimum.
        OPERAND, // Unsigned maximum.
        OPERAND, // Exchange.
        OPERAND, // Store.
    ])]);
}

#[test]
fn compare_exchange_reports_success_and_what_it_found() {
    let expecting = |expected: i32| Run::new("compare_exchange", 1).value(expected).value(OPERAND);
    Program::with_flags("c11_atomics.cl", &["-cl-std=CL3.0"]).check(&[
        expecting(CELL).update(&[CELL], &[OPERAND]).output(&[1, CELL]),
        expecting(CELL + 1).update(&[CELL], &[CELL]).output(&[0, CELL]),
    ]);
}
