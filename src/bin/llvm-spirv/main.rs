//! The `llvm-spirv` program: flags, files, messages and exit codes around the library.

mod arguments;
mod batch;
mod draft;
mod files;
mod flags;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod heap;
mod idle_flags;
mod job;
mod manual;
mod process;
mod time_report;
mod tool_flags;
mod variant_flags;

use std::io::Write;
use std::process::ExitCode;

use log::Level;

use crate::files::Place;
use crate::flags::{ErrorHandling, Flags};
use crate::job::Job;

fn main() -> ExitCode {
    // Tuning makes the heap grow in large steps, and the first step alone may exceed a memory limit.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    if process::memory_limit().is_none() {
        heap::tune();
    }
    process::exit_on_crash("llvm-spirv: error: memory has run out; raise the limit of `ulimit -v` or `ulimit -d`\n");
    let flags = Flags::from_command_line();
    start_logging(&flags);
    flags.idle.warn();
    match run(&flags) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            log::error!("{message}");
            if flags.spirv_error_handling == ErrorHandling::Abort {
                process::abort();
            }
            ExitCode::FAILURE
        }
    }
}

/// Warnings and errors go to standard error. `LLVM_SPIRV_LOG=debug` adds what the library is doing.
fn start_logging(flags: &Flags) {
    let default_level = if flags.tools.spirv_debug { "debug" } else { "warn" };
    let start = if batch::shows_progress(flags) { batch::CLEAR_LINE } else { "" };
    env_logger::Builder::from_env(env_logger::Env::new().filter_or("LLVM_SPIRV_LOG", default_level))
        .format(move |out, record| {
            let level = if record.level() == Level::Warn {
                "warning".to_owned()
            } else {
                record.level().as_str().to_lowercase()
            };
            writeln!(out, "{start}llvm-spirv: {level}: {}", files::without_controls(&record.args().to_string()))
        })
        .init();
}

fn run(flags: &Flags) -> Result<(), String> {
    let manual = flags.manual.text().map_err(|error| error.to_string())?;
    match &flags.inputs[..] {
        _ if !manual.is_empty() => files::write_all(&[(&Place::StandardOutput, &manual)]),
        [input] => Job::new(flags, input).run(),
        _ => batch::run(flags),
    }
}
