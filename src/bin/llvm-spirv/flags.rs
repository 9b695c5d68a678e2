//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{CommandFactory, FromArgMatches, Parser};
use llvm_spirv::{Error, Options, Version};

use crate::files::Place;

const EXAMPLES: &str = "\
Examples:
  llvm-spirv kernel.bc                          Write kernel.spv
  llvm-spirv kernel.ll --spirv-tools-dis -o -   Show the SPIR-V as assembly
  llvm-spirv fir.bc --spirv-ext=+SPV_INTEL_fpga_memory_attributes

Long flags take one dash or two.";

/// Translates LLVM IR to SPIR-V.
#[derive(Parser)]
#[command(name = "llvm-spirv", after_help = EXAMPLES, args_override_self = true)]
pub struct Flags {
    /// LLVM bitcode or text, or - for standard input
    #[arg(default_value = "-")]
    pub input: PathBuf,

    /// Output file, or - for standard output [default: INPUT with the ending .spv]
    #[arg(short, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Allow (+) or forbid (-) extensions, as in +all,-SPV_INTEL_subgroups [default: none]
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    spirv_ext: Vec<String>,

    /// Highest SPIR-V version to write, from 1.0 to 1.6
    #[arg(long, value_name = "VERSION", default_value_t = Options::default().max_version)]
    spirv_max_version: Version,

    /// Write assembly in the syntax of SPIRV-Tools
    #[arg(long)]
    pub spirv_tools_dis: bool,
}

impl Flags {
    /// Exits with a message if the command line is wrong, or asks for help or the version.
    pub fn from_command_line() -> Self {
        let (major, minor, patch) = llvm_spirv::llvm_version();
        let version = format!("{}\nLLVM version {major}.{minor}.{patch}", env!("CARGO_PKG_VERSION"));
        let command = Self::command().version(&*version.leak());
        let long_names: Vec<_> =
            command.get_arguments().filter_map(|flag| flag.get_long()).chain(["help", "version"]).collect();
        let arguments: Vec<_> = std::env::args_os().map(|argument| with_two_dashes(argument, &long_names)).collect();
        Self::from_arg_matches(&command.get_matches_from(arguments)).unwrap_or_else(|error| error.exit())
    }

    pub fn options(&self) -> Result<Options, Error> {
        let mut options = Options::default();
        options.max_version = self.spirv_max_version;
        self.spirv_ext.iter().try_for_each(|list| options.extensions.apply(list))?;
        Ok(options)
    }

    pub fn output(&self) -> Place {
        match (&self.output, Place::new(&self.input)) {
            (Some(path), _) => Place::new(path),
            (None, Place::File(path)) => {
                Place::File(path.with_extension(if self.spirv_tools_dis { "spvasm" } else { "spv" }))
            }
            (None, Place::Standard) => Place::Standard,
        }
    }
}

/// LLVM's tools take `-flag` for `--flag`. One that only looks like ours gets two dashes too, for a clear message.
fn with_two_dashes(argument: OsString, long_names: &[&str]) -> OsString {
    let name = argument.to_str().and_then(|text| text.strip_prefix('-')?.split('=').next());
    let is_long = name.is_some_and(|name| long_names.contains(&name) || name.starts_with("spirv-"));
    if is_long { OsString::from_iter(["-".into(), argument]) } else { argument }
}
