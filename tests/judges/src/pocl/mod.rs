//! PoCL, an OpenCL driver that runs SPIR-V kernels on the CPU.
//!
//! A wrong module can crash the driver or never end, so it runs in another process (`runner.c`) with a time limit.
//! Runs may go on in parallel.
//!
//! A process spends about a second on loading PoCL's library of built-ins, far more than a small module takes to
//! build. So it is kept for later runs. A run that fails there is repeated in a process of its own.

mod launch;
mod protocol;

use std::ffi::OsString;
use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::slice;
use std::sync::{LazyLock, Mutex};

pub use launch::{Argument, Image, Launch, Texel};

use crate::installation::{skip, tools};
use crate::runner::{Ending, Resident, Runner, run_through};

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
#[derive(Clone, Debug, PartialEq)]
pub struct Pocl {
    is_resident: bool,
    runner: Runner,
    vendors: PathBuf,
    /// Environment variables for the driver.
    settings: &'static [(&'static str, &'static str)],
    /// The program that turns SPIR-V into LLVM IR in place of the driver's own, and the name to call it by.
    translator: Option<(PathBuf, &'static str)>,
}

impl Pocl {
    /// How an `Err` starts when the driver crashed before it had compiled any kernel of the module.
    pub const COMPILER_CRASH: &str = "PoCL crashes before the kernel is compiled";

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
            let [headers, libraries] = ["include", "lib"].map(|part| environment.join(part).display().to_string());
            let flags = ["-I", &headers, "-L", &libraries, "-lOpenCL", "-Xlinker", "-rpath", "-Xlinker", &libraries];
            let runner = Runner::build("pocl", include_str!("runner.c"), &flags);
            Self { is_resident: true, runner, vendors, settings: &[], translator: None }
        })
    }

    /// Sets how long each build and each launch may take. The default is a minute.
    pub fn time_limit(self, seconds: u32) -> Self {
        Self { runner: self.runner.time_limit(seconds), ..self }
    }

    /// Turns off two optional steps of PoCL 7.1's kernel compiler that miscompile valid kernels: rematerialising
    /// values, and adding barriers to loops.
    pub fn without_faulty_passes(self) -> Self {
        Self { settings: &[("POCL_PREGION_VALUE_REMAT", "0"), ("POCL_FORCE_PARALLEL_OUTER_LOOP", "0")], ..self }
    }

    /// Keeps no process between runs, for modules that may well corrupt its memory.
    pub fn afresh(self) -> Self {
        Self { is_resident: false, ..self }
    }

    /// Makes the driver call `program` in place of its own llvm-spirv, through a link with this name.
    pub fn with_translator(self, program: impl Into<PathBuf>, name: &'static str) -> Self {
        Self { translator: Some((program.into(), name)), ..self }
    }

    /// This driver with its own translator, and then with `program` under the name of the driver's release of LLVM. Each
    /// comes with a description for messages.
    pub fn with_each_translator(self, program: &str) -> [(&'static str, Self); 2] {
        let ours = self.clone().with_translator(program, "llvm-spirv-19");
        [("PoCL with its own translator", self), ("PoCL with our -r", ours)]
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
        match self.is_resident.then(|| self.execute_in_resident(jobs)).flatten() {
            Some(results) => results.into_iter().map(Ok).collect(),
            None => run_through(jobs, |jobs| self.execute(jobs)),
        }
    }

    /// Runs a kernel as [`run`](Self::run) does, and gives what it wrote with `printf`.
    pub fn printed(&self, spirv: &[u8], launch: &Launch) -> Result<String, String> {
        let (_, ending) = self.execute(&[Job { spirv, launches: slice::from_ref(launch) }]);
        Ok(String::from_utf8_lossy(&ending?).into_owned())
    }

    /// The driver's environment. Its cache is in `scratch`: one that lasted would grow with every module ever tested.
    fn variables(&self, scratch: &Path) -> Vec<(&'static str, OsString)> {
        let mut variables = vec![("OCL_ICD_VENDORS", self.vendors.clone().into()), ("POCL_CACHE_DIR", scratch.into())];
        variables.extend(self.settings.iter().map(|&(name, value)| (name, value.into())));
        if let Some((program, name)) = &self.translator {
            symlink(program, scratch.join(name)).expect("a link in the scratch directory");
            variables.push(("POCL_PATH_LLVM_SPIRV", scratch.join(name).into()));
        }
        variables
    }

    fn execute_in_resident(&self, jobs: &[Job]) -> Option<Vec<Vec<Contents>>> {
        static IDLE: Mutex<Vec<(Pocl, Resident)>> = Mutex::new(Vec::new());

        let idle = IDLE.lock().unwrap().extract_if(.., |(pocl, _)| pocl == self).next();
        let start = || Resident::start(&self.runner, |scratch| self.variables(scratch)).ok();
        let mut resident = idle.map(|(_, resident)| resident).or_else(start)?;
        let reply = resident.execute(&protocol::request(jobs)).ok()?;
        IDLE.lock().unwrap().push((self.clone(), resident));
        Some(protocol::results(&reply, jobs))
    }

    fn execute(&self, jobs: &[Job]) -> (Vec<Vec<Contents>>, Ending) {
        let cache = tempfile::tempdir().expect("a scratch directory");
        let (reply, ending) = self.runner.execute(&self.variables(cache.path()), &protocol::request(jobs));
        let explain = |message: String| {
            let is_crash = ["(SIGSEGV)", "(SIGABRT)"].iter().any(|signal| message.contains(signal));
            if is_crash && !holds_kernel(cache.path()) {
                format!("{}: {message}", Self::COMPILER_CRASH)
            } else {
                message
            }
        };
        (protocol::results(&reply, jobs), ending.map_err(explain))
    }
}

/// Whether a part of PoCL's cache holds a compiled kernel, other than PoCL's own that initialises variables.
fn holds_kernel(path: &Path) -> bool {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().any(|entry| holds_kernel(&entry.path())),
        Err(_) => path.extension().is_some_and(|extension| extension == "so") && !path.ends_with("pocl.gvar.init.so"),
    }
}
