//! The command line.

use std::mem::ManuallyDrop;
use std::num::NonZero;
use std::path::{Path, PathBuf};

use clap::builder::BoolishValueParser;
use clap::{ArgAction, CommandFactory, FromArgMatches, Parser, ValueEnum};
use llvm_spirv::{
    BuiltinFormat, Contraction, DebugFormat, Environment, Error, LlvmVersion, Options, ReverseOptions, Version,
    VulkanVersion,
};

use crate::arguments;
use crate::files::Place;
use crate::idle_flags::IdleFlags;
use crate::manual::ManualFlags;
use crate::messages::MessageFlags;
use crate::report::ReportFlags;
use crate::tool_flags::ToolFlags;
use crate::variant_flags::VariantFlags;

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

    /// Translate SPIR-V to LLVM IR
    #[arg(short)]
    pub reverse: bool,

    /// Allow (+) or forbid (-) extensions, as in +all,-SPV_INTEL_subgroups [default: none; with -r, all]
    #[arg(long, value_name = "LIST", allow_hyphen_values = true)]
    spirv_ext: Vec<String>,

    /// Highest SPIR-V version to write or read, from 1.0 to 1.6
    #[arg(long, value_name = "VERSION", default_value_t = Options::default().max_version)]
    spirv_max_version: Version,

    /// Write exactly this SPIR-V version [default: the lowest that serves]
    #[arg(long, value_name = "VERSION")]
    spirv_version: Option<Version>,

    /// How to end after an error: with exit code 1, or with SIGABRT for a debugger
    #[arg(long, value_name = "MODE", default_value = "exit")]
    pub spirv_error_handling: ErrorHandling,

    /// Which kernels may fuse a multiplication with an addition: as the IR's flags say, none, or all
    #[arg(long, value_name = "MODE", default_value = "on")]
    spirv_fp_contract: Contract,

    /// Import intrinsics that have no translation, or only those that start with one of PREFIXES
    #[arg(long, value_name = "PREFIXES", num_args = 0..=1, require_equals = true, default_missing_value = "", value_delimiter = ',')]
    spirv_allow_unknown_intrinsics: Vec<String>,

    /// With none, llvm.fmuladd is a multiplication and an addition
    #[arg(long, value_name = "SET", default_value = "OpenCL.std")]
    spirv_ext_inst: InstructionSet,

    /// Whether llvm.fmuladd is OpenCL's mad
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_value = "true", default_missing_value = "true", value_parser = BoolishValueParser::new(), action = ArgAction::Set)]
    spirv_replace_fmuladd_with_ocl_mad: bool,

    /// Keep, or with -r restore, the attributes and metadata of functions and global variables
    #[arg(long)]
    spirv_preserve_auxdata: bool,

    /// Keep, or with -r restore, the source's types of kernel arguments
    #[arg(long)]
    preserve_ocl_kernel_arg_type_metadata_through_string: bool,

    /// Keep pointers to functions in address space 9, the storage class CodeSectionINTEL
    #[arg(long)]
    spirv_emit_function_ptr_addr_space: bool,

    /// Turn local variables into SSA values
    #[arg(long)]
    spirv_mem2reg: bool,

    /// The form of debug information
    #[arg(long, value_name = "FORM", default_value = "ocl-100")]
    spirv_debug_info_version: DebugVersion,

    /// Allow the operations in debug expressions that only llvm-spirv knows
    #[arg(long)]
    spirv_allow_extra_diexpressions: bool,

    /// Keep the macros of -fdebug-macro in every form of debug information, though older drivers crash on them
    #[arg(long)]
    spirv_debug_macros: bool,

    /// Leave debug information out
    #[arg(long)]
    strip_debug: bool,

    /// How many cores to use, on the functions of one input or on several inputs [default: all]
    #[arg(short, long, value_name = "N")]
    pub jobs: Option<NonZero<usize>>,

    /// Say where the time went
    #[arg(long)]
    pub time_report: bool,

    /// Write assembly in the syntax of SPIRV-Tools
    #[arg(long)]
    pub spirv_tools_dis: bool,

    /// Write LLVM IR as text, as an output that ends in .ll does too
    #[arg(short = 'S', help_heading = REVERSE)]
    text: bool,

    /// Write a file that this release of LLVM reads, from 17 to 22 [default: N, if the program is called llvm-spirv-N]
    #[arg(long, value_name = "N", help_heading = REVERSE)]
    pub llvm_version: Option<LlvmVersion>,

    /// With -r, whose built-in functions to call. Without it, the release of Vulkan to write a module for: OpenCL
    /// kernels then become compute shaders
    #[arg(long, value_name = "ENV", default_value = "CL1.2", help_heading = VULKAN)]
    spirv_target_env: TargetEnv,

    /// Write how a host passes each kernel's arguments to FILE, as JSON
    #[arg(long, value_name = "FILE", conflicts_with_all = ["reverse", "annotation_report", "legalize", "to_text", "to_binary"], help_heading = VULKAN)]
    pub reflection: Option<PathBuf>,

    /// Pass every buffer of a kernel as a device address, and not only where its pointers need that
    #[arg(long, help_heading = VULKAN)]
    device_addresses: bool,

    /// How to read built-in variables
    #[arg(long, value_name = "FORM", default_value = "function", help_heading = REVERSE)]
    spirv_builtin_format: Builtins,

    /// Renumber address spaces, as in 0:5,4:0 for private and generic
    #[arg(long, value_name = "FROM:TO,...", value_delimiter = ',', value_parser = renumbering, help_heading = REVERSE)]
    spirv_addrspace_map: Vec<(u32, u32)>,

    /// Put functions in this address space [default: 0]
    #[arg(long, value_name = "N", help_heading = REVERSE)]
    spirv_function_program_addrspace: Option<u32>,

    /// Set specialisation constants, as in "1:i32:42 2:f32:0.5"
    #[arg(long, value_name = "LIST", help_heading = REVERSE)]
    spec_const: Vec<String>,

    /// List the specialisation constants of a SPIR-V input, and write nothing else
    #[arg(long, help_heading = REVERSE)]
    pub spec_const_info: bool,

    /// Give kernels !kernel_arg_name
    #[arg(long, help_heading = REVERSE)]
    spirv_gen_kernel_arg_name_md: bool,

    #[command(flatten)]
    pub messages: MessageFlags,

    #[command(flatten)]
    pub report: ReportFlags,

    #[command(flatten)]
    pub tools: ToolFlags,

    #[command(flatten)]
    pub variants: VariantFlags,

    #[command(flatten)]
    pub idle: IdleFlags,

    #[command(flatten)]
    pub manual: ManualFlags,
}

const VULKAN: &str = "Environments, and kernels on Vulkan";
const REVERSE: &str = "SPIR-V to LLVM IR";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum TargetEnv {
    #[value(name = "CL1.2")]
    Cl12,
    #[value(name = "CL2.0")]
    Cl20,
    #[value(name = "SPV-IR")]
    SpvIr,
    #[value(name = "vulkan1.0")]
    Vulkan10,
    #[value(name = "vulkan1.1")]
    Vulkan11,
    #[value(name = "vulkan1.2")]
    Vulkan12,
    #[value(name = "vulkan1.3")]
    Vulkan13,
    #[value(name = "vulkan1.4")]
    Vulkan14,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum ErrorHandling {
    // `ignore` is an alias, since under it llvm-spirv's library returns the error and its program then exits too.
    #[value(alias = "ignore")]
    Exit,
    Abort,
}

fn renumbering(pair: &str) -> Result<(u32, u32), &'static str> {
    let numbers = pair.split_once(':').and_then(|(from, to)| from.trim().parse().ok().zip(to.trim().parse().ok()));
    numbers.ok_or("it must be two numbers with a colon between them, as in 0:5")
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Contract {
    On,
    Off,
    Fast,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum InstructionSet {
    None,
    #[value(name = "OpenCL.std")]
    OpenCl,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum DebugVersion {
    #[value(name = "ocl-100")]
    OpenCl100,
    #[value(name = "nonsemantic-shader-100")]
    NonSemantic100,
    #[value(name = "nonsemantic-shader-200")]
    NonSemantic200,
    Legacy,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Builtins {
    Function,
    Global,
}

impl Flags {
    /// Exits with a message if the command line is wrong, or asks for help or the version.
    pub fn from_command_line() -> Self {
        let (major, minor, patch) = llvm_spirv::llvm_version();
        let version = format!("{}\nLLVM version {major}.{minor}.{patch}", env!("CARGO_PKG_VERSION"));
        let mut command = ManuallyDrop::new(Self::command().version(&*version.leak()));
        let arguments = arguments::for_clap(&mut command);
        let flags = command.try_get_matches_from_mut(arguments).and_then(|matches| Self::from_arg_matches(&matches));
        flags.unwrap_or_else(|error| error.exit())
    }

    pub fn options(&self) -> Result<Options, Error> {
        let mut options = Options::default();
        options.max_version = self.spirv_max_version;
        if let Some(exact) = self.spirv_version {
            (options.min_version, options.max_version) = (exact, exact.min(self.spirv_max_version));
        }
        options.vulkan = match self.spirv_target_env {
            TargetEnv::Cl12 | TargetEnv::Cl20 | TargetEnv::SpvIr => None,
            TargetEnv::Vulkan10 => Some(VulkanVersion::V1_0),
            TargetEnv::Vulkan11 => Some(VulkanVersion::V1_1),
            TargetEnv::Vulkan12 => Some(VulkanVersion::V1_2),
            TargetEnv::Vulkan13 => Some(VulkanVersion::V1_3),
            TargetEnv::Vulkan14 => Some(VulkanVersion::V1_4),
        };
        options.device_addresses = self.device_addresses;
        options.annotation_report = self.report.annotation_report.is_some();
        options.warnings = self.messages.policy();
        options.contraction = match self.spirv_fp_contract {
            Contract::On => Contraction::AsFlagged,
            Contract::Off => Contraction::Never,
            Contract::Fast => Contraction::Always,
        };
        options.use_mad = self.spirv_replace_fmuladd_with_ocl_mad && self.spirv_ext_inst == InstructionSet::OpenCl;
        options.imported_intrinsics = self.spirv_allow_unknown_intrinsics.clone();
        options.auxiliary_data = self.spirv_preserve_auxdata;
        options.kernel_argument_types = self.preserve_ocl_kernel_arg_type_metadata_through_string;
        options.code_address_space = self.spirv_emit_function_ptr_addr_space;
        options.promote_variables = self.spirv_mem2reg;
        options.debug_format = (!self.strip_debug).then_some(match self.spirv_debug_info_version {
            DebugVersion::OpenCl100 => DebugFormat::OpenCl100,
            DebugVersion::NonSemantic100 => DebugFormat::NonSemantic100,
            DebugVersion::NonSemantic200 => DebugFormat::NonSemantic200,
            DebugVersion::Legacy => DebugFormat::Legacy,
        });

        options.skip_teardown = true;
        options.extra_debug_operations = self.spirv_allow_extra_diexpressions;
        options.debug_macros = self.spirv_debug_macros;
        if options.auxiliary_data {
            options.extensions.enable("SPV_KHR_non_semantic_info")?;
        }
        self.spirv_ext.iter().try_for_each(|list| options.extensions.apply(list))?;
        Ok(options)
    }

    pub fn reverse_options(&self) -> Result<ReverseOptions, Error> {
        let mut options = ReverseOptions::default();
        options.warnings = self.messages.policy();
        options.max_version = self.spirv_max_version;
        self.spirv_ext.iter().try_for_each(|list| options.extensions.apply(list))?;
        self.spec_const.iter().try_for_each(|list| options.specialization.apply(list))?;
        options.environment = match self.spirv_target_env {
            TargetEnv::Cl20 => Environment::OpenCl20,
            TargetEnv::SpvIr => Environment::SpirvFriendly,
            // A shader is read in the same way for every environment.
            _ => Environment::OpenCl12,
        };
        if self.spirv_builtin_format == Builtins::Global {
            options.builtin_format = BuiltinFormat::Global;
        }
        options.kernel_argument_names = self.spirv_gen_kernel_arg_name_md;
        options.address_space_map = self.spirv_addrspace_map.iter().copied().collect();
        options.program_address_space = self.spirv_function_program_addrspace;
        options.debug_info = !self.strip_debug;
        options.auxiliary_data = self.spirv_preserve_auxdata;
        options.kernel_argument_types = self.preserve_ocl_kernel_arg_type_metadata_through_string;
        options.code_address_space = self.spirv_emit_function_ptr_addr_space;
        Ok(options)
    }

    pub fn writes_llvm_text(&self) -> bool {
        let named = self.output.as_ref().filter(|_| self.inputs.len() == 1);
        self.text || named.is_some_and(|path| path.extension().is_some_and(|ending| ending == "ll"))
    }

    fn ending(&self) -> &'static str {
        match self.reverse {
            true if self.text => "ll",
            true => "bc",
            false if self.tools.legalize && self.text => "regularized.ll",
            false if self.tools.legalize => "regularized.bc",
            false if self.tools.to_binary => "spv",
            false if self.tools.to_text || self.tools.spirv_text => "spt",
            false if self.spirv_tools_dis => "spvasm",
            false => "spv",
        }
    }

    pub fn output_for(&self, input: &Path) -> Place {
        let named = input.with_extension(self.ending());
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
