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
mod messages;
mod process;
mod report;
mod time_report;
mod tool_flags;
mod variant_flags;
mod whole_design;

use std::process::ExitCode;

use crate::files::Place;
use crate::flags::{ErrorHandling, Flags};
use crate::job::Job;
use crate::messages::Failure;

fn main() -> ExitCode {
    // Tuning makes the heap grow in large steps, and the first step alone may exceed a memory limit.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    if process::memory_limit().is_none() {
        heap::tune();
    }
    process::exit_on_crash("llvm-spirv: error: memory has run out; raise the limit of `ulimit -v` or `ulimit -d`\n");
    let flags = Flags::from_command_line();
    let default_level = if flags.tools.spirv_debug { "debug" } else { "warn" };
    flags.messages.start_logging(default_level, if batch::shows_progress(&flags) { batch::CLEAR_LINE } else { "" });
    match run(&flags) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            failure.show();
            if flags.spirv_error_handling == ErrorHandling::Abort {
                process::abort();
            }
            ExitCode::FAILURE
        }
    }
}

fn run(flags: &Flags) -> Result<(), Failure> {
    let about_flags = [flags.messages.warnings(), flags.idle.warnings()].concat();
    messages::show_warnings(None, &flags.messages.policy().judge(about_flags)?);
    let manual = flags.manual.text().map_err(|error| error.to_string())?;
    match &flags.inputs[..] {
        _ if !manual.is_empty() => Ok(files::write_all(&[(&Place::StandardOutput, &manual)])?),
        [input] => Job::new(flags, input).run(),
        _ => batch::run(flags),
    }
}
