//! The `convert_` built-ins, whose saturation and rounding mode become decorations.

use crate::program::Program;
use crate::run::Run;
use crate::table::Table;

/// The greatest float that is not above `exact`.
fn round_down(exact: f64) -> f32 {
    let nearest = exact as f32;
    if f64::from(nearest) > exact { nearest.next_down() } else { nearest }
}

fn round_up(exact: f64) -> f32 {
    -round_down(-exact)
}

#[test]
fn rounding_to_integers() {
    let rows = [-2.5_f32, -1.5, -0.25, 0.5, 1.5, 2.5, 2.75, 7.0];
    let table = Table::over(&rows)
        .column("int", |x| x.trunc() as i64)
        .column("int_rte", |x| x.round_ties_even() as i64)
        .column("int_rtz", |x| x.trunc() as i64)
        .column("int_rtp", |x| x.ceil() as i64)
        .column("int_rtn", |x| x.floor() as i64)
        .column("uint_rtp", |x| x.abs().ceil() as i64);
    Program::new("conversions.cl").check(&[Run::new("rounding_to_integers", rows.len()).input(&rows).table(table)]);
}

#[test]
fn saturating_floats() {
    // Rust's casts from floats saturate too.
    let rows = [-1e20_f32, -40_000.5, -129.0, -0.5, 127.5, 254.5, 3e9, 1e20];
    let table = Table::<_, i64>::over(&rows)
        .column("char_sat", |x| (x as i8).into())
        .column("uchar_sat", |x| (x as u8).into())
        .column("uchar_sat_rte", |x| (x.round_ties_even() as u8).into())
        .column("short_sat_rtn", |x| (x.floor() as i16).into())
        .column("int_sat", |x| (x as i32).into())
        .column("uint_sat_rtp", |x| (x.ceil() as u32).into());
    Program::new("conversions.cl").check(&[Run::new("saturating_floats", rows.len() / 4).input(&rows).table(table)]);
}

#[test]
fn between_integers() {
    let rows = [i32::MIN, -200, -1, 0, 100, 200, 300, i32::MAX];
    let signed = i64::from;
    let unsigned = |x: i32| i64::from(x as u32);
    let table = Table::over(&rows)
        .column("int to char", |x| i64::from(x as i8))
        .column("int to uint", unsigned)
        .column("uint to long", unsigned)
        .column("int to ulong", signed)
        .column("int to char_sat", |x| signed(x).clamp(-128, 127))
        .column("int to uchar_sat", |x| signed(x).clamp(0, 255))
        .column("uint to char_sat", |x| unsigned(x).min(127))
        .column("uint to uchar_sat", |x| unsigned(x).min(255))
        .column("int to int_sat", signed)
        .column("int to uint_sat", |x| signed(x).max(0))
        .column("uint to int_sat", |x| unsigned(x).min(i32::MAX.into()))
        .column("int to ulong_sat", |x| signed(x).max(0))
        .column("uint to long_sat", unsigned);
    Program::new("conversions.cl").check(&[Run::new("between_integers", rows.len()).input(&rows).table(table)]);
}

#[test]
fn rounding_to_floats() {
    // Above 2²⁴ an odd number lies between two floats.
    let rows = [5_i32, -5, (1 << 24) + 1, (1 << 24) + 3, -(1 << 24) - 1, -(1 << 24) - 3];
    let table = Table::over(&rows)
        .column("int", |x| x as f32)
        .column("uint", |x| x as u32 as f32)
        .column("int, rtz", |x| if x < 0 { round_up(x.into()) } else { round_down(x.into()) })
        .column("int, rtp", |x| round_up(x.into()))
        .column("int, rtn", |x| round_down(x.into()))
        .column("uint, rtn", |x| round_down((x as u32).into()))
        .column("double, rtp", |x| round_up(x.into()))
        .column("double, rtn", |x| round_down(x.into()));
    Program::new("conversions.cl").check(&[Run::new("rounding_to_floats", rows.len()).input(&rows).table(table)]);
}
