//! clang, the producer of most IR that the translator meets.

use std::path::Path;
use std::process::Command;

use crate::installation::{is_installed, skip};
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
    run(&[&["--target=spir64-unknown-unknown", "-c"], flags].concat(), source, input)
}

/// Compiles the HLSL compute shader `main` in `source` to the text of a module for Vulkan 1.3, as [`clang`] does.
///
/// Debian's clang has no `hlsl.h`, so the source has the resource types and `__builtin_*`, but not `uint` or `dot`.
pub fn hlsl(source: &Path, flags: &[&str]) -> Option<Vec<u8>> {
    let target = ["-cc1", "-triple", "spirv1.6-unknown-vulkan1.3-compute", "-x", "hlsl", "-hlsl-entry", "main"];
    // clang stores an `inout` argument before the lifetime of its temporary starts, and then optimises it away.
    run(&[&target[..], &["-disable-lifetime-markers"], flags].concat(), source, &[])
}

/// A command for an older clang, or for clang 22. Gives `None`, after a skip note, when it is not installed.
pub fn clang_release(release: u32) -> Option<Command> {
    let name = format!("clang-{release}");
    if !is_installed(&name) {
        skip("clang as a client", &format!("{name} is not installed; scripts/test installs it"));
        return None;
    }
    Some(Command::new(name))
}

fn run(flags: &[&str], source: &Path, input: &[u8]) -> Option<Vec<u8>> {
    if !is_installed(CLANG) {
        skip("compiling OpenCL C and HLSL", "clang-22 is not installed; scripts/test installs it");
        return None;
    }
    let mut command = Command::new(CLANG);
    command.args(flags).args(["-emit-llvm", "-o", "-"]).arg(source);
    Some(filter(&mut command, input).unwrap_or_else(|error| panic!("{} does not compile:\n{error}", source.display())))
}
