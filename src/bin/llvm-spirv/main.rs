//! The `llvm-spirv` program: flags, files, messages and exit codes around the library.

mod files;
mod flags;
mod job;

use std::io::Write;
use std::process::ExitCode;

use log::Level;

use crate::files::Place;
use crate::flags::Flags;
use crate::job::Job;

fn main() -> ExitCode {
    let flags = Flags::from_command_line();
    start_logging();
    match run(&flags) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            log::error!("{message}");
            ExitCode::FAILURE
        }
    }
}

/// Warnings and errors go to standard error. `LLVM_SPIRV_LOG=debug` adds what the library is doing.
fn start_logging() {
    env_logger::Builder::from_env(env_logger::Env::new().filter_or("LLVM_SPIRV_LOG", "warn"))
        .format(|out, record| {
            let level = if record.level() == Level::Warn {
                "warning".to_owned()
            } else {
                record.level().as_str().to_lowercase()
            };
            writeln!(out, "llvm-spirv: {level}: {}", record.args())
        })
        .init();
}

/// A table in Markdown, which reads well enough on a terminal too.
fn extension_table() -> String {
    let head = "| Extension | `+all` | For |\n|---|---|---|\n".to_owned();
    llvm_spirv::Extensions::known().fold(head, |table, extension| {
        let under_all = if extension.is_on_request() { "if needed" } else { "yes" };
        table + &format!("| {} | {under_all} | {} |\n", extension.names().join(", "), extension.summary())
    })
}

fn run(flags: &Flags) -> Result<(), String> {
    if flags.list_extensions {
        return files::write_all(vec![(Place::StandardOutput, extension_table().into_bytes())]);
    }
    let (input, output) = (Place::input(&flags.input), flags.output());
    let report = flags.annotation_report.as_deref().map(|path| match Place::output(path) {
        Place::StandardOutput if output == Place::StandardOutput => Place::StandardError,
        place => place,
    });
    let written = [Some(&output), report.as_ref()].into_iter().flatten().filter(|_| !flags.spec_const_info);
    if let Some(clash) = written.into_iter().find(|place| place.is_same_file(&input)) {
        return Err(format!("{clash}: writing it would replace the input"));
    }
    if report.as_ref().is_some_and(|report| report.is_same_file(&output)) {
        return Err(format!("{output}: the report would replace the output"));
    }

    let job = Job { flags, input };
    files::write_all(match flags {
        _ if flags.spec_const_info => vec![(Place::StandardOutput, job.list_spec_constants()?)],
        _ if flags.reverse => vec![(output, job.to_llvm()?)],
        _ => {
            let (module, text) = job.to_spirv()?;
            report.zip(text).into_iter().chain([(output, module)]).collect()
        }
    })
}
