//! Runs our program and llvm-spirv 19 on the modules of a sweep.

use std::process::Command;

use judges::{feed, filter, incumbent};

/// The values of `--spirv-target-env` that call OpenCL C's functions.
pub const OPENCL_ENVIRONMENTS: [&str; 2] = ["CL1.2", "CL2.0"];

/// What our program writes. A warning is an error here, since every input is correct code.
fn translate(input: &[u8], flags: &[&str]) -> Result<Vec<u8>, String> {
    let output = feed(Command::new(env!("CARGO_BIN_EXE_llvm-spirv")).args(flags).args(["-", "-o", "-"]), input);
    let output = output.map_err(|error| error.to_string())?;
    match output.status.success() && output.stderr.is_empty() {
        true => Ok(output.stdout),
        false => Err(format!("{flags:?}: {} ({})", String::from_utf8_lossy(&output.stderr).trim_end(), output.status)),
    }
}

pub fn forward(ir: &str, extensions: &str) -> Result<Vec<u8>, String> {
    translate(ir.as_bytes(), &[&format!("--spirv-ext={extensions}")])
}

/// `environment` is the value of `--spirv-target-env`. Further flags may follow it, after spaces.
pub fn reverse(spirv: &[u8], environment: &str) -> Result<String, String> {
    translate(spirv, &Vec::from_iter(format!("-r -S --spirv-target-env={environment}").split(' '))).map(text)
}

/// The IR that llvm-spirv 19 makes of a module. The caller has checked that it and LLVM's tools are installed.
pub fn reverse_by_incumbent(spirv: &[u8], environment: &str) -> Result<String, String> {
    // It does not read SPIR-V from standard input.
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, spirv).unwrap();
    let flags = format!("-r -o - --spirv-target-env={environment}");
    let bitcode = filter(
        incumbent()
            .unwrap()
            .env("LLVM_DISABLE_SYMBOLIZATION", "1")
            .env("LLVM_DISABLE_CRASH_REPORT", "1")
            .args(flags.split(' '))
            .arg(file.path()),
        &[],
    )?;
    filter(&mut Command::new("llvm-dis-22"), &bitcode).map(text)
}

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap()
}

/// The text of `--list-extensions`.
pub fn known_extensions() -> String {
    text(filter(Command::new(env!("CARGO_BIN_EXE_llvm-spirv")).arg("--list-extensions"), &[]).unwrap())
}
