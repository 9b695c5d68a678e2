#![no_main]

use judges::Validator;
use well_formed::{Case, Verdict};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (case, validator) = (Case::from_bytes(bytes), Validator::find().filter(Validator::is_current).unwrap());
    if let Verdict::Finding(message) = case.judge(&validator) {
        panic!("{message}\n{}", case.reduced(&validator));
    }
});
