//! The functions that tell a work-item where it is.

use judges::Launch;

use crate::program::Program;
use crate::run::Run;

const GLOBAL: [usize; 3] = [10, 12, 28];
const LOCAL: [usize; 3] = [2, 3, 4];
const OFFSET: [usize; 3] = [100, 200, 300];

/// Beyond the third dimension, ids and the offset are 0 and sizes are 1.
const OUT_OF_RANGE: [u64; 7] = [0, 0, 0, 0, 1, 1, 1];

fn program() -> Program {
    Program::with_flags("work_items.cl", &["-cl-std=CL2.0"])
}

fn run(kernel: &str) -> Run {
    Launch::new(kernel, &GLOBAL).local(&LOCAL).offset(&OFFSET).into()
}

/// What the last work-item reports of a dimension.
fn report(dimension: usize) -> [u64; 7] {
    let [global, local, offset] = [GLOBAL, LOCAL, OFFSET].map(|range| range[dimension] as u64);
    let groups = global / local;
    [offset + global - 1, local - 1, groups - 1, offset, global, local, groups]
}

#[test]
fn constant_dimensions() {
    program().check(&[run("constant_dimensions").output([0, 1, 2].map(report).as_flattened())]);
}

#[test]
fn run_time_dimensions() {
    program()
        .check(&[0, 1, 2].map(|dimension| run("given_dimension").value(dimension as u32).output(&report(dimension))));
}

#[test]
fn constant_dimension_out_of_range() {
    program().check(&[run("constant_dimension_out_of_range").output(&OUT_OF_RANGE)]);
}

#[test]
fn run_time_dimensions_out_of_range() {
    program().check(&[3, 4, u32::MAX].map(|dimension| run("given_dimension").value(dimension).output(&OUT_OF_RANGE)));
}

#[test]
fn whole_range() {
    let last = |sizes: [usize; 3]| sizes.iter().product::<usize>() as u64 - 1;
    program().check(&[run("whole_range").output(&[3, last(GLOBAL), last(LOCAL), LOCAL[1] as u64])]);
}
