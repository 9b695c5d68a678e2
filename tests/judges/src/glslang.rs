//! glslang, the producer of most shaders that the translator meets.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::NamedTempFile;

use crate::installation::{is_installed, skip, tools};

const GLSLANG: &str = "glslangValidator";

/// Compiles the GLSL in `source` to SPIR-V for an `environment` such as `vulkan1.3`. Gives `None`, after a skip note,
/// when glslang is not installed.
///
/// # Panics
///
/// When the source does not compile, which is a fault of the test.
pub fn glslang(source: &Path, environment: &str) -> Option<Vec<u8>> {
    if !is_installed(GLSLANG) {
        skip("compiling GLSL", "glslang-tools is not installed; scripts/test installs it");
        return None;
    }
    compile(GLSLANG.as_ref(), source, environment)
}

/// Like [`glslang`], with conda-forge's release, which is recent enough for cooperative matrices.
pub fn recent_glslang(source: &Path, environment: &str) -> Option<Vec<u8>> {
    let program = tools().join("glslang/bin").join(GLSLANG);
    if !program.is_file() {
        skip("compiling recent GLSL", "glslang 16 is missing; scripts/test installs it where conda is present");
        return None;
    }
    compile(&program, source, environment)
}

fn compile(program: &Path, source: &Path, environment: &str) -> Option<Vec<u8>> {
    let module = NamedTempFile::new().expect("a scratch file");
    let mut command = Command::new(program);
    command.args(["--target-env", environment, "-o"]).arg(module.path()).arg(source);
    let output = command.output().expect("glslang runs");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    Some(fs::read(module).expect("glslang's output"))
}
