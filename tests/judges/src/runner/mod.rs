//! The C programs that hand modules to a driver. Each is built on first use, so that this crate compiles on a machine
//! without OpenCL or Vulkan.

mod request;
mod resident;

use std::error::Error;
use std::ffi::OsStr;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

pub use request::Request;
pub use resident::Resident;

use crate::installation::tools;
use crate::process::filter;

/// A process's standard output, or why it stopped.
pub type Ending = Result<Vec<u8>, String>;

#[derive(Clone, Debug, PartialEq)]
pub struct Runner {
    program: PathBuf,
    seconds: u32,
}

impl Runner {
    /// The program of `common.c` and `source`, with these flags for the C compiler.
    pub fn build(driver: &str, source: &str, flags: &[&str]) -> Self {
        let source = [include_str!("common.c"), source].join("#line 1\n");
        // The name follows the source, so that checkouts which share the tools never run one another's version.
        let mut hasher = DefaultHasher::new();
        (&source, flags).hash(&mut hasher);
        let program = tools().join(format!("libexec/{driver}-runner-{:016x}", hasher.finish()));
        if !program.is_file() {
            compile(&source, flags, &program)
                .unwrap_or_else(|error| panic!("cannot build the {driver} runner: {error}"));
        }
        Self { program, seconds: 60 }
    }

    pub fn time_limit(self, seconds: u32) -> Self {
        Self { seconds, ..self }
    }

    /// The reply of one process with these environment `variables`, as far as it gets.
    pub fn execute(&self, variables: &[(&str, impl AsRef<OsStr>)], request: &[u8]) -> (Vec<u8>, Ending) {
        let scratch = tempfile::tempdir().expect("a scratch directory");
        let reply = scratch.path().join("reply");
        let mut command = Command::new(&self.program);
        command.arg(self.seconds.to_string()).arg(&reply).current_dir(&scratch);
        command.envs(variables.iter().map(|(name, value)| (name, value)));
        let ending = filter(&mut command, request);
        (fs::read(reply).unwrap_or_default(), ending)
    }
}

/// A result for each of `jobs`, where `execute` gives the results of those that one process finishes.
pub fn run_through<J, T>(jobs: &[J], execute: impl Fn(&[J]) -> (Vec<T>, Ending)) -> Vec<Result<T, String>> {
    let mut results = Vec::new();
    while results.len() < jobs.len() {
        let (finished, ending) = execute(&jobs[results.len()..]);
        // A job is blamed only when it fails first in its process: an earlier one may have corrupted memory.
        if finished.is_empty() {
            results.push(Err(ending.err().unwrap_or_else(|| "the runner gave no reply".to_owned())));
        }
        results.extend(finished.into_iter().map(Ok));
    }
    results
}

fn compile(source: &str, flags: &[&str], program: &Path) -> Result<(), Box<dyn Error>> {
    // Another test program may be doing the same, so the file gets its name only when it is whole.
    let directory = program.parent().expect("a path within the tools");
    fs::create_dir_all(directory)?;
    let scratch = tempfile::tempdir_in(directory)?;
    let fresh = scratch.path().join("runner");
    filter(Command::new("cc").args(["-O1", "-x", "c", "-", "-o"]).arg(&fresh).args(flags), source.as_bytes())?;
    Ok(fs::rename(fresh, program)?)
}
