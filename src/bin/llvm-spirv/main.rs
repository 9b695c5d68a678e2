//! The `llvm-spirv` program: flags, files, messages and exit codes around the library.

mod arguments;
mod batch;
mod draft;
mod files;
mod flags;
mod manual;
mod messages;
mod report;
mod task;
mod time_report;
mod whole_design;

use std::process::ExitCode;

use llvm_spirv::job;

use crate::files::Place;
use crate::flags::{ErrorHandling, Flags};
use crate::messages::Failure;
use crate::task::Task;

platform::use_heap!();

fn main() -> ExitCode {
    if std::env::args_os().skip(1).eq([job::WORKER_FLAG]) {
        #[expect(unsafe_code, reason = "nothing has opened a file yet")]
        return unsafe { job::serve() }.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    // A tuned heap reserves address space, and that alone may exceed a memory limit.
    if platform::memory_limit().is_none() {
        platform::tune_heap();
    }
    platform::exit_on_crash("llvm-spirv: error: memory has run out; raise the limit of `ulimit -v` or `ulimit -d`\n");
    let flags = Flags::from_command_line();
    let default_level = if flags.spirv_debug { "debug" } else { "warn" };
    flags
        .message_format
        .start_logging(default_level, if batch::shows_progress(&flags) { batch::CLEAR_LINE } else { "" });
    match run(&flags) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            failure.show();
            if flags.spirv_error_handling == ErrorHandling::Abort {
                platform::abort();
            }
            ExitCode::FAILURE
        }
    }
}

fn run(flags: &Flags) -> Result<(), Failure> {
    messages::show_warnings(None, &flags.job.check()?);
    let manual = flags.manual.text().map_err(|error| error.to_string())?;
    match &flags.inputs[..] {
        _ if !manual.is_empty() => Ok(files::write_all(&[(&Place::StandardOutput, &manual)])?),
        [input] => Task::new(flags, input).run(),
        _ => batch::run(flags),
    }
}
