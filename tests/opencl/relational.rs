//! Built-ins that give or take truth values.

use crate::program::Program;
use crate::run::Run;
use crate::table::{Table, pairs};

/// Runs every test in `kernel`, whose work-items take `lanes` rows each and write `truth` for true.
fn check_tests(kernel: &str, lanes: usize, truth: i64) {
    let samples = [-0.0, 1.5, -2.0, f32::INFINITY, f32::NAN, 0.0];
    let rows = pairs(&samples, &samples);
    let result = |holds: bool| if holds { truth } else { 0 };
    let unordered = |x: f32, y: f32| x.is_nan() || y.is_nan();
    let table = Table::over(&rows)
        .column("isequal", |[x, y]| result(x == y))
        .column("isnotequal", |[x, y]| result(x != y))
        .column("isgreater", |[x, y]| result(x > y))
        .column("isgreaterequal", |[x, y]| result(x >= y))
        .column("isless", |[x, y]| result(x < y))
        .column("islessequal", |[x, y]| result(x <= y))
        .column("islessgreater", |[x, y]| result(x != y && !unordered(x, y)))
        .column("isordered", |[x, y]| result(!unordered(x, y)))
        .column("isunordered", |[x, y]| result(unordered(x, y)))
        .column("isfinite", |[x, _]| result(x.is_finite()))
        .column("isinf", |[x, _]| result(x.is_infinite()))
        .column("isnan", |[x, _]| result(x.is_nan()))
        .column("isnormal", |[x, _]| result(x.is_normal()))
        .column("signbit", |[x, _]| result(x.is_sign_negative()))
        .column("x < y", |[x, y]| result(x < y))
        .column("x != y", |[x, y]| result(x != y))
        .column("!(x >= y)", |[x, y]| result(x < y || unordered(x, y)));
    let (xs, ys): (Vec<_>, Vec<_>) = rows.iter().map(|&[x, y]| (x, y)).unzip();
    Program::new("relational.cl").check(&[Run::new(kernel, rows.len() / lanes).input(&xs).input(&ys).table(table)]);
}

#[test]
fn true_is_one_for_scalars() {
    check_tests("scalars", 1, 1);
}

#[test]
fn true_is_all_ones_for_vectors() {
    check_tests("vectors", 4, -1);
    check_tests("double_vectors", 4, -1);
}

#[test]
fn any_and_all_look_at_the_top_bit() {
    let rows = [[0, 0, 0, 0], [1, 2, 3, 4], [1, 0, -2, 0], [-2, -4, -6, -8], [-1, -1, -1, 1], [128, 0, 0, 0]];
    let table = Table::<_, i32>::over(&rows)
        .column("any", |mask| mask.iter().any(|&lane| lane < 0).into())
        .column("all", |mask| mask.iter().all(|&lane| lane < 0).into())
        .column("any of a scalar", |mask| (mask[0] < 0).into())
        .column("all of a scalar", |mask| (mask[0] < 0).into())
        .column("any of chars", |mask| mask.iter().any(|&lane| (lane as i8) < 0).into())
        .column("all of longs", |mask| mask.iter().all(|&lane| lane < 0).into());
    Program::new("relational.cl").check(&[Run::new("any_and_all", rows.len()).input(rows.as_flattened()).table(table)]);
}

#[test]
fn select_reads_scalar_and_vector_conditions_differently() {
    let conditions = [0, 1, -1, i32::MIN];
    let if_not_zero = |condition| if condition != 0 { 20 } else { 10 };
    let if_top_bit = |condition| if condition < 0 { 20 } else { 10 };
    let scalars = Table::over(&conditions).column("ints", if_not_zero).column("floats", if_not_zero);
    let vectors =
        Table::over(&conditions).column("ints", if_top_bit).column("floats", if_top_bit).column("?:", if_top_bit);
    Program::new("relational.cl").check(&[
        Run::new("select_scalars", 4).input(&conditions).table(scalars),
        Run::new("select_vectors", 1).input(&conditions).table(vectors),
    ]);
}
