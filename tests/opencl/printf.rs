//! The one variadic built-in.

use judges::Launch;

use crate::program::Program;

const EXPECTED: &str = "\
no arguments
-3 4294967293 0xff -12884901888
a -3 text
0.625
1,2,3,-3
";

#[test]
fn scalars_strings_and_vectors() {
    let launch = Launch::new("print", &[1]).value(-3).value(0.625_f32);
    Program::new("printf.cl").check_printed(&launch, EXPECTED);
}
