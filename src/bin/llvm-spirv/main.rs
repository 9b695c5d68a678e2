//! The `llvm-spirv` program: flags, files, messages and exit codes around the library.

mod arguments;
mod files;
mod flags;
mod idle_flags;
mod job;
mod tool_flags;
mod variant_flags;

use std::io::Write;
use std::process::ExitCode;

use log::Level;

use crate::files::Place;
use crate::flags::Flags;
use crate::job::Job;

fn main() -> ExitCode {
    let flags = Flags::from_command_line();
    start_logging(if flags.tools.spirv_debug { "debug" } else { "warn" });
    flags.idle.warn();
    match run(&flags) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            log::error!("{message}");
            ExitCode::FAILURE
        }
    }
}

/// Warnings and errors go to standard error. `LLVM_SPIRV_LOG=debug` adds what the library is doing.
fn start_logging(default_level: &str) {
    env_logger::Builder::from_env(env_logger::Env::new().filter_or("LLVM_SPIRV_LOG", default_level))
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
    let (job, output) = (Job { flags, input: Place::input(&flags.input) }, flags.output());
    if flags.spec_const_info || flags.tools.spirv_print_report {
        return files::write_all(vec![(Place::StandardOutput, job.describe()?)]);
    }
    // A translation may have a second output.
    let (name, path) = match flags.reverse {
        true => ("specialised module", &flags.variants.fnvar_spv_out),
        false => ("report", &flags.annotation_report),
    };
    let second = path.as_deref().map(|path| match Place::output(path) {
        Place::StandardOutput if output == Place::StandardOutput && !flags.reverse => Place::StandardError,
        place => place,
    });
    if let Some(clash) = second.iter().chain([&output]).find(|place| place.is_same_file(&job.input)) {
        return Err(format!("{clash}: writing it would replace the input"));
    }
    let is_shared = |place: &Place| place.is_same_file(&output) || [place, &output] == [&Place::StandardOutput; 2];
    if second.as_ref().is_some_and(is_shared) {
        return Err(format!("{output}: the {name} would replace the output"));
    }

    let (module, second_contents) = match flags {
        _ if flags.tools.to_text || flags.tools.to_binary => (job.convert()?, None),
        _ if flags.tools.legalize => (job.legalize()?, None),
        _ if flags.reverse => job.to_llvm()?,
        _ => job.to_spirv()?,
    };
    files::write_all(second.zip(second_contents).into_iter().chain([(output, module)]).collect())
}
