//! Builds `runner.c` on first use, so that this crate compiles on a machine without OpenCL.

use std::error::Error;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::installation::tools;
use crate::process::filter;

const SOURCE: &str = include_str!("runner.c");

/// The runner, linked to the OpenCL loader in PoCL's conda `environment`.
pub fn build(environment: &Path) -> Result<PathBuf, Box<dyn Error>> {
    // The name follows the source, so that checkouts which share the tools never run one another's version.
    let mut hasher = DefaultHasher::new();
    (SOURCE, environment).hash(&mut hasher);
    let directory = tools().join("libexec");
    let runner = directory.join(format!("pocl-runner-{:016x}", hasher.finish()));
    if runner.is_file() {
        return Ok(runner);
    }

    // Another test program may be doing the same, so the file gets its name only when it is whole.
    fs::create_dir_all(&directory)?;
    let scratch = tempfile::tempdir_in(&directory)?;
    let fresh = scratch.path().join("runner");
    let libraries = environment.join("lib");
    let mut cc = Command::new("cc");
    cc.args(["-O1", "-x", "c", "-", "-o"]).arg(&fresh).arg("-I").arg(environment.join("include"));
    cc.arg("-L").arg(&libraries).args(["-lOpenCL", "-Xlinker", "-rpath", "-Xlinker"]).arg(&libraries);
    filter(&mut cc, SOURCE.as_bytes())?;
    fs::rename(fresh, &runner)?;
    Ok(runner)
}
