#![no_main]

#[allow(dead_code)]
#[path = "../../tests/robustness/checks.rs"]
mod checks;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    checks::binary(bytes);
});
