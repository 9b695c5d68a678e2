//! A short, seeded run of the fuzz target for IR that LLVM's verifier accepts.

use judges::Validator;
use well_formed::{Case, Verdict};

#[test]
fn well_formed_ir_is_refused_or_gives_a_valid_module() {
    const CASES: u64 = 1000;
    let Some(validator) = Validator::find().filter(Validator::is_current) else { return };
    let (mut ill_formed, mut valid) = (0, [0, 0]);
    for seed in 0..CASES {
        let case = Case::from_seed(seed);
        match case.judge(&validator) {
            Verdict::Finding(message) => panic!("seed {seed}: {message}\n{}", case.reduced(&validator)),
            Verdict::IllFormed(_) => ill_formed += 1,
            Verdict::Valid => valid[usize::from(case.is_shader())] += 1,
            Verdict::Refused(_) => {}
        }
    }
    assert!(ill_formed < CASES / 50, "LLVM rejects {ill_formed} modules");
    assert!(valid.iter().all(|&count| count > CASES / 10), "with {valid:?} kernels and shaders, little is validated");
}
