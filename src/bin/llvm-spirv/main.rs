//! The `llvm-spirv` program: flags, files, messages and exit codes around the library.

mod files;
mod flags;

use std::io::Write;
use std::mem::ManuallyDrop;
use std::process::ExitCode;

use llvm_spirv::inkwell::context::Context;
use llvm_spirv::{Error, Options, SpirvTranslation, Warning, WarningKind};
use log::Level;

use crate::files::Place;
use crate::flags::{Flags, ReportFormat, Strictness};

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

fn run(flags: &Flags) -> Result<(), String> {
    let options = flags.options().map_err(|error| error.to_string())?;
    let (input, output) = (Place::input(&flags.input), flags.output());
    let report = flags.annotation_report.as_deref().map(|path| match Place::output(path) {
        Place::StandardOutput if output == Place::StandardOutput => Place::StandardError,
        place => place,
    });
    if let Some(clash) = [Some(&output), report.as_ref()].into_iter().flatten().find(|place| place.is_same_file(&input))
    {
        return Err(format!("{clash}: writing it would replace the input"));
    }
    if report.as_ref().is_some_and(|report| report.is_same_file(&output)) {
        return Err(format!("{output}: the report would replace the output"));
    }

    let bytes = input.read().map_err(|error| format!("{input}: cannot read it: {error}"))?;
    let translation = translate(bytes, &options).map_err(|error| {
        error.warnings().iter().for_each(|warning| log::warn!("{input}: {warning}"));
        format!("{input}: {error}")
    })?;
    tell_warnings(&input, &translation.warnings, flags.annotations)?;

    let module = if flags.spirv_tools_dis { translation.disassemble().into_bytes() } else { translation.to_bytes() };
    let report =
        report.zip(translation.annotation_report.as_ref()).map(|(place, report)| match flags.report_format() {
            ReportFormat::Table => (place, report.to_string().into_bytes()),
            ReportFormat::Json => (place, report.to_json().into_bytes()),
        });
    files::write_all(report.into_iter().chain([(output, module)]).collect())
}

/// Nothing is freed: that takes a third as long as parsing, and the process is about to end.
fn translate(bytes: Vec<u8>, options: &Options) -> Result<ManuallyDrop<SpirvTranslation>, Error> {
    let context = ManuallyDrop::new(Context::create());
    let mut module = ManuallyDrop::new(llvm_spirv::read_llvm(&context, &bytes)?);
    drop(bytes);
    Ok(ManuallyDrop::new(llvm_spirv::to_spirv_in_place(&mut module, options)?))
}

fn tell_warnings(input: &Place, warnings: &[Warning], strictness: Strictness) -> Result<(), String> {
    let is_error = |warning: &&Warning| strictness == Strictness::Strict && warning.kind() == WarningKind::Annotation;
    for warning in warnings {
        log::log!(if is_error(&warning) { Level::Error } else { Level::Warn }, "{input}: {warning}");
    }
    match warnings.iter().filter(is_error).count() {
        0 => Ok(()),
        count => Err(format!("{input}: nothing is written under --annotations=strict (faults found: {count})")),
    }
}
