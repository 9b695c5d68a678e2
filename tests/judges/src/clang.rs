//! clang, the producer of most IR that the translator meets.

use std::path::Path;
use std::process::Command;

use crate::installation::{search_path, skip};
use crate::process::filter;

const CLANG: &str = "clang-22";

/// Compiles `source` to `spir64` bitcode. Gives `None`, after a skip note, when clang 22 is not installed.
///
/// # Panics
///
/// When the source does not compile, which is a fault of the test.
pub fn clang(source: &Path, flags: &[&str]) -> Option<Vec<u8>> {
    compile(source, flags, &[])
}

/// The same, with `input` for a `source` of `-`.
pub fn compile(source: &Path, flags: &[&str], input: &[u8]) -> Option<Vec<u8>> {
    if !search_path().iter().any(|directory| directory.join(CLANG).is_file()) {
        skip("compiling OpenCL C", "clang-22 is not installed; scripts/test installs it");
        return None;
    }
    let mut command = Command::new(CLANG);
    command.args(["--target=spir64-unknown-unknown", "-c", "-emit-llvm", "-o", "-"]).args(flags).arg(source);
    Some(filter(&mut command, input).unwrap_or_else(|error| panic!("{} does not compile:\n{error}", source.display())))
}
