//! glslang, the producer of most shaders that the translator meets.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::NamedTempFile;

use crate::installation::{is_installed, skip};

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
    let module = NamedTempFile::new().expect("a scratch file");
    let mut command = Command::new(GLSLANG);
    command.args(["--target-env", environment, "-o"]).arg(module.path()).arg(source);
    let output = command.output().expect("glslang runs");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    Some(fs::read(module).expect("glslang's output"))
}
