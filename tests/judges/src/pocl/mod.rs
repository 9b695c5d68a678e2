//! PoCL, an OpenCL driver that runs SPIR-V kernels on the CPU.
//!
//! A wrong module can crash the driver or never end, so each run is a process of its own (`runner.c`) with a time
//! limit. Runs share nothing, and may go on in parallel.
//!
//! A process spends about a second on loading PoCL's library of built-ins, far more than a small module takes to
//! build. So give [`Pocl::run_jobs`] many modules at once where you can.

mod launch;
mod protocol;
mod runner;

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;
use std::{fs, slice};

pub use launch::{Argument, Image, Launch, Texel};

use crate::installation::{skip, tools};
use crate::process::filter;

/// What each buffer and image of a launch holds afterwards, in the order of the arguments.
pub type Contents = Vec<Vec<u8>>;

/// A module, and the launches that share one build of it.
#[derive(Clone, Copy, Debug)]
pub struct Job<'a> {
    /// The module.
    pub spirv: &'a [u8],
    /// Run in order. Each has arguments of its own, but program-scope variables keep their values.
    pub launches: &'a [Launch],
}

/// An installation of PoCL. An `Err` from it says why the driver refused, crashed or was stopped.
///
/// PoCL runs some invalid modules, so ask the [`Validator`](crate::Validator) too.
#[derive(Clone, Debug)]
pub struct Pocl {
    runner: PathBuf,
    vendors: PathBuf,
    seconds: u32,
}

impl Pocl {
    /// Finds conda-forge's PoCL, since Debian's cannot read SPIR-V. Gives `None`, after a skip note, without it.
    pub fn find() -> Option<Self> {
        static INSTALLED: LazyLock<Option<Pocl>> = LazyLock::new(|| Pocl::at(tools().join("pocl")));

        if INSTALLED.is_none() {
            skip(
                "running kernels",
                "PoCL is not installed; scripts/test installs it where micromamba or conda is present",
            );
        }
        INSTALLED.clone()
    }

    fn at(environment: PathBuf) -> Option<Self> {
        let vendors = environment.join("etc/OpenCL/vendors");
        vendors.is_dir().then(|| {
            let runner = runner::build(&environment).unwrap_or_else(|error| panic!("cannot build runner.c: {error}"));
            Self { runner, vendors, seconds: 60 }
        })
    }

    /// Sets how long each build and each launch may take. The default is a minute.
    pub fn time_limit(self, seconds: u32) -> Self {
        Self { seconds, ..self }
    }

    /// Builds the module `spirv` and runs one of its kernels.
    pub fn run(&self, spirv: &[u8], launch: &Launch) -> Result<Contents, String> {
        Ok(self.run_all(spirv, slice::from_ref(launch))?.remove(0))
    }

    /// Builds `spirv` once, and runs `launches` as a [`Job`].
    pub fn run_all(&self, spirv: &[u8], launches: &[Launch]) -> Result<Vec<Contents>, String> {
        self.run_jobs(&[Job { spirv, launches }]).remove(0)
    }

    /// Runs `jobs` in as few processes as their failures allow, and gives a result for each.
    pub fn run_jobs(&self, jobs: &[Job]) -> Vec<Result<Vec<Contents>, String>> {
        let mut results = Vec::new();
        while results.len() < jobs.len() {
            let (finished, ending) = self.execute(&jobs[results.len()..]);
            // A job is blamed only when it fails first in its process: an earlier one may have corrupted memory.
            if finished.is_empty() {
                results.push(Err(ending.err().unwrap_or_else(|| "the runner gave no reply".to_owned())));
            }
            results.extend(finished.into_iter().map(Ok));
        }
        results
    }

    /// Runs a kernel as [`run`](Self::run) does, and gives what it wrote with `printf`.
    pub fn printed(&self, spirv: &[u8], launch: &Launch) -> Result<String, String> {
        let (_, ending) = self.execute(&[Job { spirv, launches: slice::from_ref(launch) }]);
        Ok(String::from_utf8_lossy(&ending?).into_owned())
    }

    /// The results of the jobs that one process finishes, and either its standard output or why it stopped.
    fn execute(&self, jobs: &[Job]) -> (Vec<Vec<Contents>>, Result<Vec<u8>, String>) {
        let scratch = tempfile::tempdir().expect("a scratch directory");
        let reply = scratch.path().join("reply");

        let mut runner = Command::new(&self.runner);
        runner.arg(self.seconds.to_string()).arg(&reply).current_dir(&scratch);
        // A cache that outlived the run would grow with every module ever tested.
        runner.env("OCL_ICD_VENDORS", &self.vendors).env("POCL_CACHE_DIR", scratch.path());
        let ending = filter(&mut runner, &protocol::request(jobs));
        (protocol::results(&fs::read(reply).unwrap_or_default(), jobs), ending)
    }
}
