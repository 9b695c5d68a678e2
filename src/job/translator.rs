//! Decides where a job runs, and keeps the workers between calls.

use std::io;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::Reply;
use super::request::LastRequest;
use super::worker::Worker;
use crate::diagnostic::cause::InputError;
use crate::diagnostic::{ErrorKind, Result};
use crate::runtime::guard::guarded;
use crate::runtime::stack::Stack;

const WORKER_VARIABLE: &str = "LLVM_SPIRV_WORKER";
/// The default limit on time is hundreds of times what a valid input takes.
const LEAST_TIME: Duration = Duration::from_secs(30);
const TIME_PER_MIB: Duration = Duration::from_secs(30);

/// Which jobs run in a worker process.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Isolation {
    /// Those that read LLVM IR, the default. SPIR-V is decoded by the translator itself, which only a lack of memory can
    /// crash. So in a process with a limit on memory, its jobs go to a worker too, if there is one.
    #[default]
    LlvmInput,
    /// All, so that the limits on time and memory hold for all.
    Always,
    /// None. This suits bitcode that the host has just written.
    Never,
}

/// Runs jobs for any number of threads at once. It starts a worker whenever none is idle, and ends them when it is
/// dropped.
#[derive(Debug, Default)]
pub struct Translator {
    /// Which jobs run in a worker.
    pub isolation: Isolation,
    /// The `llvm-spirv` program of this release, which serves as the worker. By default that is the one which
    /// `LLVM_SPIRV_WORKER` names. Without that variable it is looked for beside the library, in `../bin`, and on `PATH`.
    pub program: Option<PathBuf>,
    /// How long a job may take in a worker. By default that is 30 seconds, and 30 more for each MiB of input.
    pub time_limit: Option<Duration>,
    last: LastRequest,
    idle: Mutex<Vec<Worker>>,
}

impl Translator {
    /// Does to `input` what the program does with these flags, none of which may name a file.
    pub fn run(&self, input: &[u8], flags: &[&str]) -> Reply {
        let reply = guarded(|| {
            let request = self.last.for_flags(flags)?;
            let run_here = || Stack::PLAIN.run(|| Ok(request.answer(input)));
            match self.isolation {
                Isolation::Always => self.run_apart(input, flags),
                Isolation::LlvmInput if request.job.reads_llvm() => self.run_apart(input, flags),
                Isolation::LlvmInput if platform::memory_limit().is_some() => match self.run_apart(input, flags) {
                    Err(error) if error.kind() == ErrorKind::Installation => run_here(),
                    outcome => outcome,
                },
                _ => run_here(),
            }
        });
        reply.unwrap_or_else(Reply::from)
    }

    fn run_apart(&self, input: &[u8], flags: &[&str]) -> Result<Reply> {
        let limit = self.time_limit.unwrap_or(LEAST_TIME + TIME_PER_MIB * (input.len() >> 20) as u32);
        let mut idle = self.idle().pop();
        loop {
            let is_fresh = idle.is_none();
            let mut worker = idle.take().map_or_else(|| self.start_worker(), Ok)?;
            let start = Instant::now();
            match worker.ask(input, flags, limit) {
                Ok(reply) => {
                    // What LLVM has refused may also have damaged the worker's memory.
                    let suspects = [ErrorKind::InvalidInput, ErrorKind::Internal].map(ErrorKind::name);
                    if reply.error.as_ref().is_none_or(|error| !suspects.contains(&&*error.kind)) {
                        self.idle().push(worker);
                    }
                    return Ok(reply);
                }
                Err(error) if error.kind() == io::ErrorKind::WouldBlock || start.elapsed() >= limit => {
                    return Err(InputError::OutOfTime { limit }.into());
                }
                Err(_) if is_fresh => return Err(InputError::WorkerCrashed.into()),
                // The worker may have been killed while it was idle, or damaged by an earlier input.
                Err(_) => {}
            }
        }
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Worker>> {
        let mut idle = self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        idle.retain(Worker::is_ours);
        idle
    }

    fn start_worker(&self) -> Result<Worker> {
        let mut reasons = Vec::new();
        for program in self.programs() {
            match Worker::start(&program) {
                Ok(worker) => return Ok(worker),
                Err(error) => reasons.push(format!("{}: {error}", program.display())),
            }
        }
        Err(InputError::NoWorker { tried: reasons.join("\n    "), variable: WORKER_VARIABLE }.into())
    }

    /// The places where the worker's program may be.
    fn programs(&self) -> Vec<PathBuf> {
        let trusts_environment = !platform::is_privileged();
        let variable = std::env::var_os(WORKER_VARIABLE).filter(|value| trusts_environment && !value.is_empty());
        if let Some(named) = self.program.clone().or(variable.map(PathBuf::from)) {
            return vec![named];
        }
        let name = PathBuf::from(format!("llvm-spirv{}", std::env::consts::EXE_SUFFIX));
        let directory = platform::file_of_this_code().and_then(|file| Some(file.parent()?.to_owned()));
        let nearby =
            directory.iter().flat_map(|directory| [directory.join(&name), directory.join("../bin").join(&name)]);
        nearby.chain(trusts_environment.then(|| name.clone())).collect()
    }
}
