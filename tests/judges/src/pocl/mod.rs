//! PoCL, an OpenCL driver that runs SPIR-V kernels on the CPU.
//!
//! A wrong module can crash the driver or never end, so each run is a process of its own (`runner.c`) with a time
//! limit. Runs share nothing, and may go on in parallel.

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

    /// Sets how long the build, and then each launch, may take. The default is a minute.
    pub fn time_limit(self, seconds: u32) -> Self {
        Self { seconds, ..self }
    }

    /// Builds the module `spirv` and runs one of its kernels.
    pub fn run(&self, spirv: &[u8], launch: &Launch) -> Result<Contents, String> {
        Ok(self.run_all(spirv, slice::from_ref(launch))?.remove(0))
    }

    /// Builds `spirv` once, which is most of the cost, and runs `launches` in order. Each has arguments of its own,
    /// but the module's program-scope variables keep their values from one to the next.
    pub fn run_all(&self, spirv: &[u8], launches: &[Launch]) -> Result<Vec<Contents>, String> {
        self.execute(spirv, launches).map(|(contents, _)| contents)
    }

    /// Runs a kernel as [`run`](Self::run) does, and gives what it wrote with `printf`.
    pub fn printed(&self, spirv: &[u8], launch: &Launch) -> Result<String, String> {
        self.execute(spirv, slice::from_ref(launch)).map(|(_, printed)| printed)
    }

    fn execute(&self, spirv: &[u8], launches: &[Launch]) -> Result<(Vec<Contents>, String), String> {
        let scratch = tempfile::tempdir().map_err(|error| format!("cannot create a scratch directory: {error}"))?;
        let reply = scratch.path().join("reply");

        let mut runner = Command::new(&self.runner);
        runner.arg(self.seconds.to_string()).arg(&reply).current_dir(&scratch);
        // A cache that outlived the run would grow with every module ever tested.
        runner.env("OCL_ICD_VENDORS", &self.vendors).env("POCL_CACHE_DIR", scratch.path());
        let printed = filter(&mut runner, &protocol::request(spirv, launches))?;

        let reply = fs::read(reply).map_err(|error| format!("cannot read the runner's reply: {error}"))?;
        let contents = protocol::reply(&reply, launches).ok_or("the runner's reply is cut short")?;
        Ok((contents, String::from_utf8_lossy(&printed).into_owned()))
    }
}
