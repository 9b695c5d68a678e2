//! Program-scope variables and their initialisers.

use crate::program::Program;
use crate::run::Run;
use crate::table::Table;

const IDS: [usize; 4] = [0, 1, 2, 3];

#[test]
fn constant_tables() {
    let table = Table::over(&IDS)
        .column("squares", |id| (id as i32 + 2).pow(2))
        .column("grid", |id| [1, 0, 252, 7][id])
        .column("letter", |id| b"ab\0d"[id].into())
        .column("point", |id| [-2, -4, 0, -6][id])
        .column("weight", |id| [1, 3, 0, 5][id])
        .column("word", |id| b"spir"[id].into())
        .column("sparse", |id| [11, 22, 0, 0][id]);
    Program::new("constants.cl").check(&[Run::new("tables", IDS.len()).table(table)]);
}

#[test]
fn constant_pointers() {
    let table = Table::over(&IDS)
        .column("places", |id| [0, 9, 22, 25][id])
        .column("names", |id| ["zero", "one", "two", "three"][id].as_bytes()[1].into());
    Program::new("constants.cl").check(&[Run::new("pointers", IDS.len()).table(table)]);
}

#[test]
fn globals_keep_their_values_between_launches() {
    Program::with_flags("globals.cl", &["-cl-std=CL2.0"]).check(&[
        Run::new("count", 1).value(5).output(&[10, 25, 30, 1, 6, 7]),
        Run::new("count", 1).value(100).output(&[10, 25, 130, 2, 101, 102]),
    ]);
}
