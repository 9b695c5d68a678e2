//! The command line.

use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};

use clap::{CommandFactory, FromArgMatches, Parser, ValueEnum};
use llvm_spirv::job::Job;

use crate::arguments;
use crate::files::Place;
use crate::manual::ManualFlags;
use crate::messages::Format;
use crate::report::ReportFlags;

const EXAMPLES: &str = "\
Examples:
  llvm-spirv kernel.bc                          Write kernel.spv
  llvm-spirv *.bc -o out/                       Translate many, in parallel
  llvm-spirv -r kernel.spv -o kernel.ll         Translate it back, as text
  llvm-spirv kernel.ll --spirv-tools-dis -o -   Show the SPIR-V as assembly
  llvm-spirv fir.bc --spirv-ext=+SPV_INTEL_fpga_memory_attributes
  llvm-spirv fir.bc --spirv-ext=+all --annotations=strict --annotation-report

Flags take one dash or two, and @FILE stands for the arguments in FILE.";

/// Translates LLVM IR to SPIR-V, and back.
#[derive(Parser)]
#[command(name = "llvm-spirv", after_help = EXAMPLES, args_override_self = true)]
pub struct Flags {
    /// LLVM bitcode or text, or with -r SPIR-V; - for standard input
    #[arg(value_name = "INPUT", default_value = "-")]
    pub inputs: Vec<PathBuf>,

    /// Output file, - for standard output, or a directory [default: INPUT with the ending .spv, .bc or .ll]
    #[arg(short, value_name = "FILE")]
    pub output: Option<PathBuf>,

    /// How to end after an error: with exit code 1, or with SIGABRT for a debugger
    #[arg(long, value_name = "MODE", default_value = "exit")]
    pub spirv_error_handling: ErrorHandling,

    /// Say where the time went
    #[arg(long)]
    pub time_report: bool,

    /// Log each stage and function, as LLVM_SPIRV_LOG=debug does
    #[arg(long)]
    pub spirv_debug: bool,

    #[command(flatten)]
    pub job: Job,

    /// With json, each error and warning is one line of JSON
    #[arg(long, value_name = "FORM", default_value = "text", help_heading = "Warnings")]
    pub message_format: Format,

    /// Write how a host passes each kernel's arguments to FILE, as JSON
    #[arg(long, value_name = "FILE", conflicts_with_all = ["reverse", "annotation_report", "legalize", "to_text", "to_binary"], help_heading = "Environments, and kernels on Vulkan")]
    pub reflection: Option<PathBuf>,

    /// Also write the SPIR-V for that device
    #[arg(long, value_name = "FILE", requires = "fnvar_spec_enable", help_heading = "Function variants")]
    pub fnvar_spv_out: Option<PathBuf>,

    #[command(flatten)]
    pub report: ReportFlags,

    #[command(flatten)]
    pub manual: ManualFlags,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum ErrorHandling {
    // `ignore` is an alias, since under it llvm-spirv's library returns the error and its program then exits too.
    #[value(alias = "ignore")]
    Exit,
    Abort,
}

impl Flags {
    /// Exits with a message if the command line is wrong, or asks for help or the version.
    pub fn from_command_line() -> Self {
        let (major, minor, patch) = llvm_spirv::llvm_version();
        let version = format!("{}\nLLVM version {major}.{minor}.{patch}", env!("CARGO_PKG_VERSION"));
        let mut command = ManuallyDrop::new(Self::command().version(&*version.leak()));
        let arguments = arguments::for_clap(&mut command);
        let flags = command
            .try_get_matches_from_mut(arguments)
            .and_then(|mut matches| Self::from_arg_matches_mut(&mut matches));
        let mut flags = flags.unwrap_or_else(|error| error.exit());
        flags.job.annotation_report = flags.report.annotation_report.is_some();
        flags.job.named_release = arguments::release_in_program_name();
        // Freeing takes a third as long as parsing, and the process is about to end.
        flags.job.skip_teardown = true;
        flags
    }

    /// Whether the one output has a name that asks for LLVM IR as text.
    pub fn names_text_file(&self) -> bool {
        let named = self.output.as_ref().filter(|_| self.inputs.len() == 1);
        named.is_some_and(|path| path.extension().is_some_and(|ending| ending == "ll"))
    }

    pub fn output_for(&self, input: &Path) -> Place {
        let named = input.with_extension(self.job.ending());
        let is_piped = Place::input(input) == Place::StandardInput;
        match &self.output {
            Some(directory) if !is_piped && directory != Path::new("-") && directory.is_dir() => {
                Place::File(directory.join(named.file_name().unwrap_or_default()))
            }
            Some(path) => Place::output(path),
            None if is_piped => Place::StandardOutput,
            None => Place::File(named),
        }
    }
}
