//! What the work-items of a work-group or a sub-group compute together.

use std::array;

use judges::Launch;
use kernel_on_vulkan::Device;

use crate::program::Program;
use crate::run::Run;
use crate::table::Table;

/// Signed and unsigned extremes differ, and the votes come out both ways, in work-groups and in sub-groups.
const OPERANDS: [i32; 16] = [6, 2, 14, 10, 3, 7, 11, 18, 5, -9, 70, 1, -4, 8, -20, 12];
const WORK_GROUP: usize = 8;
const SUB_GROUP: usize = 4;

/// Checks the run for a size of sub-groups. PoCL has any size, and lavapipe only one.
fn check(run: impl Fn(usize) -> Run) {
    let program = |size| Program::with_flags("groups.cl", &["-cl-std=CL2.0", &format!("-DSUB_GROUP={size}")]);
    program(SUB_GROUP).check_on_opencl(&[run(SUB_GROUP)]);
    if let Some(size) = Device::lavapipe().map(|device| device.subgroup_size as usize) {
        program(size).check_on_vulkan(&[run(size)]);
    }
}

fn run(kernel: &str) -> Run {
    Launch::new(kernel, &[OPERANDS.len()]).local(&[WORK_GROUP]).into()
}

fn by_id() -> Table<usize, i32> {
    Table::over(&array::from_fn::<_, { OPERANDS.len() }, _>(|id| id))
}

/// The results of every collective function in groups of `size`.
fn collectives(size: usize) -> Table<usize, i32> {
    let group = |id: usize| OPERANDS[id - id % size..][..size].iter().copied();
    let up_to = |id: usize| group(id).take(id % size + 1);
    by_id()
        .column("reduce_add", |id| group(id).sum())
        .column("reduce_min", |id| group(id).min().unwrap())
        .column("reduce_max", |id| group(id).max().unwrap())
        .column("unsigned reduce_min", |id| group(id).min_by_key(|&x| x as u32).unwrap())
        .column("unsigned reduce_max", |id| group(id).max_by_key(|&x| x as u32).unwrap())
        .column("float reduce_max", |id| group(id).max().unwrap())
        .column("scan_inclusive_add", |id| up_to(id).sum())
        .column("scan_exclusive_add", |id| up_to(id).sum::<i32>() - OPERANDS[id])
        .column("scan_inclusive_min", |id| up_to(id).min().unwrap())
        .column("broadcast", |id| group(id).nth(2).unwrap())
        .column("any", |id| group(id).any(|x| x & 64 != 0).into())
        .column("all", |id| group(id).all(|x| x & 2 != 0).into())
}

#[test]
fn work_groups() {
    check(|_| run("work_groups").input(&OPERANDS).table(collectives(WORK_GROUP)));
}

#[test]
fn sub_groups() {
    check(|size| run("sub_groups").input(&OPERANDS).table(collectives(size)));
}

#[test]
fn sub_group_ids() {
    let table = |size: usize| {
        by_id()
            .column("get_sub_group_size", |_| size as i32)
            .column("get_num_sub_groups", |_| (WORK_GROUP / size) as i32)
            .column("get_sub_group_id", |id| (id % WORK_GROUP / size) as i32)
            .column("get_sub_group_local_id", |id| (id % size) as i32)
    };
    check(|size| run("sub_group_ids").table(table(size)));
}
