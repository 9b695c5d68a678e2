//! Floating-point, common and geometric built-ins.

use judges::Launch;

use crate::program::Program;
use crate::run::Run;
use crate::table::{Table, pairs};

/// Values of either sign, with ties for the rounding functions.
const SAMPLES: [f32; 8] = [-7.25, -2.5, -0.75, 0.125, 0.5, 1.5, 2.5, 9.0];

fn exponent(x: f32) -> f32 {
    x.abs().log2().floor() + 1.0
}

fn mantissa(x: f32) -> f32 {
    x / exponent(x).exp2()
}

fn remainder(x: f32, y: f32) -> f32 {
    x - y * (x / y).round_ties_even()
}

#[test]
fn scalars() {
    let rows = pairs(&SAMPLES, &[0.25, 2.0, 3.0]);
    let table = Table::over(&rows)
        .column("floor", |[x, _]| x.floor())
        .column("ceil", |[x, _]| x.ceil())
        .column("trunc", |[x, _]| x.trunc())
        .column("round", |[x, _]| x.round())
        .column("rint", |[x, _]| x.round_ties_even())
        .column("sign", |[x, _]| x.signum())
        .column("copysign", |[x, y]| y.copysign(x))
        .column("fdim", |[x, y]| (x - y).max(0.0))
        .column("fmod", |[x, y]| x % y)
        .column("remainder", |[x, y]| remainder(x, y))
        .column("maxmag", |[x, y]| if x.abs() > y { x } else { y })
        .column("fma", |[x, y]| x.mul_add(y, 3.0))
        .near("mad", |[x, y]| x * y + 3.0)
        .near("atan2", |[x, y]| x.atan2(y))
        .near("pow", |[x, y]| y.powf(x))
        .near("pown", |[x, _]| x.powi(3))
        .near("rootn", |[x, _]| x.cbrt())
        .near("rsqrt", |[_, y]| y.sqrt().recip())
        .near("exp2", |[x, _]| x.exp2())
        .near("log10", |[_, y]| y.log10())
        .column("ilogb", |[_, y]| exponent(y) - 1.0)
        .near("degrees", |[x, _]| x.to_degrees());
    Program::new("maths.cl").check(&[Run::new("scalars", rows.len()).input(rows.as_flattened()).table(table)]);
}

#[test]
fn vector_with_scalars() {
    let (low, high, power) = (-1.0_f32, 2.0_f32, 3);
    let table = Table::over(&SAMPLES)
        .column("min", |x| x.min(high))
        .column("max", |x| x.max(low))
        .column("fmin", |x| x.min(high))
        .column("fmax", |x| x.max(low))
        .column("clamp", |x| x.clamp(low, high))
        .near("mix", |x| x + (x * x - x) * 0.25)
        .column("step", |x| f32::from(x >= low))
        .near("smoothstep", |x| {
            let t = ((x - low) / (high - low)).clamp(0.0, 1.0);
            t * t * (3.0 - 2.0 * t)
        })
        .column("ldexp", |x| x * 2_f32.powi(power));
    let run = Run::new("vector_with_scalars", SAMPLES.len() / 4).input(&SAMPLES);
    Program::new("maths.cl").check(&[run.value(low).value(high).value(power).table(table)]);
}

fn second_results() -> [Run; 2] {
    let private = Table::over(&SAMPLES)
        .column("fract", |x| x - x.floor())
        .column("fract's floor", f32::floor)
        .column("modf", f32::fract)
        .column("modf's whole part", f32::trunc)
        .near("sincos", f32::sin)
        .near("sincos's cosine", f32::cos)
        .column("frexp", mantissa)
        .column("frexp's exponent", exponent)
        .column("remquo", |x| remainder(x, 2.0))
        .column("remquo's quotient", |x| (x / 2.0).round_ties_even());
    let in_memory = Table::over(&SAMPLES)
        .column("fract", |x| x - x.floor())
        .column("frexp", mantissa)
        .column("frexp's exponent", exponent);
    let vectors = Launch::new("second_results_in_memory", &[SAMPLES.len() / 4]).local(&[2]);
    [
        Run::new("second_results", SAMPLES.len()).input(&SAMPLES).table(private),
        Run::from(vectors).input(&SAMPLES).output(&SAMPLES.map(f32::floor)).table(in_memory),
    ]
}

#[test]
fn second_results_through_named_address_spaces() {
    Program::new("maths.cl").check(&second_results());
}

#[test]
fn second_results_through_generic_pointers() {
    Program::with_flags("maths.cl", &["-cl-std=CL2.0"]).check(&second_results());
}

#[test]
fn geometry() {
    let (a, b) = ([2.0_f32, 3.0, 6.0, -1.0], [5.0_f32, 7.0, -2.0, 4.0]);
    let table = Table::over(&[(a, b)])
        .near("dot", |(a, b)| a.iter().zip(b).map(|(a, b)| a * b).sum())
        .near("dot of scalars", |(a, b)| a[0] * b[0])
        .near("length", |(a, _)| a[0].hypot(a[1]).hypot(a[2]))
        .near("distance", |(a, b)| (a[0] - b[0]).hypot(a[1] - b[1]))
        .near("normalize", |(a, _)| a[2] / a[0].hypot(a[1]).hypot(a[2]))
        .near("cross", |(a, b)| a[1] * b[2] - a[2] * b[1]);
    Program::new("maths.cl").check(&[Run::new("geometry", 1).values(&a).values(&b).table(table)]);
}

#[test]
fn shuffles() {
    let run = Run::new("shuffles", 1).values(&[10, 11, 12, 13]).values(&[20, 21, 22, 23]).values(&[3, 4, 1, 6]);
    Program::new("maths.cl").check(&[run.output(&[13, 10, 11, 12, 13, 20, 11, 22])]);
}
