//! Where the judges are installed, and what happens when one is not.

use std::collections::BTreeSet;
use std::env;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Mutex;

/// The directory of the conda environments that `scripts/test` creates.
pub fn tools() -> PathBuf {
    match env::var_os("SPIRV_TEST_TOOLS") {
        Some(directory) if !directory.is_empty() => directory.into(),
        _ => env::home_dir().unwrap_or_default().join(".cache/spirv-test-tools"),
    }
}

/// The directories on `PATH`, in order.
pub fn search_path() -> Vec<PathBuf> {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect()
}

/// Whether `program` is on `PATH`.
pub fn is_installed(program: &str) -> bool {
    search_path().iter().any(|directory| directory.join(program).is_file())
}

/// Reports, once for each test program, that `checks` are left out because of `reason`. In CI it fails the test.
pub fn skip(checks: &'static str, reason: &str) {
    static REPORTED: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());

    assert!(!env::var("CI").is_ok_and(|ci| ci == "true"), "CI must not skip {checks}: {reason}");
    if REPORTED.lock().unwrap().insert(checks) {
        // The test harness would swallow an `eprintln!`, since the test goes on to pass.
        io::stderr().write_all(format!("SKIPPED {checks}: {reason}\n").as_bytes()).unwrap();
    }
}
