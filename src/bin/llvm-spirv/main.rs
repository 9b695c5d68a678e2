//! The `llvm-spirv` program: flags, files, messages and exit codes around the library.

mod files;
mod flags;

use std::fmt::Display;
use std::io::Write;
use std::mem::ManuallyDrop;
use std::process::ExitCode;

use llvm_spirv::inkwell::context::Context;
use log::Level;

use crate::files::Place;
use crate::flags::Flags;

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
    let (input, output) = (Place::new(&flags.input), flags.output());
    let about_input = |message: &dyn Display| format!("{}: {message}", input.name("standard input"));
    if output.is_same_file(&input) {
        return Err(about_input(&"the output would replace the input; name another with -o"));
    }
    let bytes = input.read().map_err(|error| about_input(&format_args!("cannot read it: {error}")))?;

    // Freeing a module takes a third as long as parsing it, and the process is about to end.
    let context = ManuallyDrop::new(Context::create());
    let mut module = ManuallyDrop::new(llvm_spirv::read_llvm(&context, &bytes).map_err(|error| about_input(&error))?);
    drop(bytes);
    let translation =
        ManuallyDrop::new(llvm_spirv::to_spirv_in_place(&mut module, &options).map_err(|error| about_input(&error))?);
    for warning in &translation.warnings {
        log::warn!("{}", about_input(warning));
    }

    let contents = if flags.spirv_tools_dis { translation.disassemble().into_bytes() } else { translation.to_bytes() };
    output.write(&contents).map_err(|error| format!("{}: cannot write it: {error}", output.name("standard output")))
}
