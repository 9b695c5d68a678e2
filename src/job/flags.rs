//! The flags that say what is done to an input, and the options that they stand for.

use std::num::NonZero;

use clap::builder::BoolishValueParser;
use clap::{ArgAction, Args, ValueEnum};

use super::idle_flags::IdleFlags;
use super::tool_flags::ToolFlags;
use super::variant_flags::VariantFlags;
use super::warning_flags::WarningFlags;
use crate::diagnostic::{Error, Warning, WarningPolicy};
use crate::options::{
    BuiltinFormat, Contraction, DebugFormat, Environment, LlvmVersion, Options, ReverseOptions, Speculate,
    VulkanVersion,
};
use crate::spirv::specialization::Specialization;
use crate::spirv::{Extensions, Version};

/// What is done to an input: all flags of `llvm-spirv` but those about files and the process.
#[derive(Args, Clone, Debug)]
#[command(about = None, long_about = None)]
pub struct Job {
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

    /// Write assembly in the syntax of SPIRV-Tools
    #[arg(long)]
    pub(super) spirv_tools_dis: bool,

    /// Write LLVM IR as text, as an output that ends in .ll does too
    #[arg(short = 'S', help_heading = REVERSE)]
    pub text: bool,

    /// Write a file that this release of LLVM reads, from 17 to 22 [default: N, if the program is called llvm-spirv-N]
    #[arg(long, value_name = "N", help_heading = REVERSE)]
    pub(super) llvm_version: Option<LlvmVersion>,

    /// With -r, whose built-in functions to call. Without it, the release of Vulkan to write a module for: OpenCL
    /// kernels then become compute shaders
    #[arg(long, value_name = "ENV", default_value = "CL1.2", help_heading = VULKAN)]
    spirv_target_env: TargetEnv,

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
    pub(super) spec_const_info: bool,

    /// Give kernels !kernel_arg_name
    #[arg(long, help_heading = REVERSE)]
    spirv_gen_kernel_arg_name_md: bool,

    /// Whether to make the FPGA report.
    #[arg(skip)]
    pub annotation_report: bool,

    /// The release of LLVM that the program is named after, which is the default of `--llvm-version`.
    #[arg(skip)]
    pub named_release: Option<u32>,

    /// Whether to leak what LLVM holds, as [`Options::skip_teardown`] does.
    #[arg(skip)]
    pub skip_teardown: bool,

    /// Lets the job go on while LLVM's verifier or the lints still run. Only the program sets it.
    #[doc(hidden)]
    #[arg(skip)]
    pub speculate: Option<Speculate>,

    #[command(flatten)]
    pub(super) tools: ToolFlags,

    #[command(flatten)]
    pub(super) variants: VariantFlags,

    #[command(flatten)]
    idle: IdleFlags,

    #[command(flatten)]
    warnings: WarningFlags,
}

const VULKAN: &str = "Environments, and kernels on Vulkan";
const REVERSE: &str = "SPIR-V to LLVM IR";

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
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

fn renumbering(pair: &str) -> Result<(u32, u32), &'static str> {
    let numbers = pair.split_once(':').and_then(|(from, to)| from.trim().parse().ok().zip(to.trim().parse().ok()));
    numbers.ok_or("it must be two numbers with a colon between them, as in 0:5")
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Contract {
    On,
    Off,
    Fast,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum InstructionSet {
    None,
    #[value(name = "OpenCL.std")]
    OpenCl,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum DebugVersion {
    #[value(name = "ocl-100")]
    OpenCl100,
    #[value(name = "nonsemantic-shader-100")]
    NonSemantic100,
    #[value(name = "nonsemantic-shader-200")]
    NonSemantic200,
    Legacy,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Builtins {
    Function,
    Global,
}

impl Job {
    pub(super) fn options(&self) -> Result<Options, Error> {
        let mut extensions = Extensions::none();
        if self.spirv_preserve_auxdata {
            extensions.enable("SPV_KHR_non_semantic_info")?;
        }
        self.spirv_ext.iter().try_for_each(|list| extensions.apply(list))?;
        Ok(Options {
            extensions,
            min_version: self.spirv_version.unwrap_or(Options::default().min_version),
            max_version: self.spirv_version.map_or(self.spirv_max_version, |exact| exact.min(self.spirv_max_version)),
            vulkan: match self.spirv_target_env {
                TargetEnv::Cl12 | TargetEnv::Cl20 | TargetEnv::SpvIr => None,
                TargetEnv::Vulkan10 => Some(VulkanVersion::V1_0),
                TargetEnv::Vulkan11 => Some(VulkanVersion::V1_1),
                TargetEnv::Vulkan12 => Some(VulkanVersion::V1_2),
                TargetEnv::Vulkan13 => Some(VulkanVersion::V1_3),
                TargetEnv::Vulkan14 => Some(VulkanVersion::V1_4),
            },
            device_addresses: self.device_addresses,
            annotation_report: self.annotation_report,
            warnings: self.policy(),
            contraction: match self.spirv_fp_contract {
                Contract::On => Contraction::AsFlagged,
                Contract::Off => Contraction::Never,
                Contract::Fast => Contraction::Always,
            },
            use_mad: self.spirv_replace_fmuladd_with_ocl_mad && self.spirv_ext_inst == InstructionSet::OpenCl,
            imported_intrinsics: self.spirv_allow_unknown_intrinsics.clone(),
            auxiliary_data: self.spirv_preserve_auxdata,
            kernel_argument_types: self.preserve_ocl_kernel_arg_type_metadata_through_string,
            code_address_space: self.spirv_emit_function_ptr_addr_space,
            promote_variables: self.spirv_mem2reg,
            debug_format: (!self.strip_debug).then_some(match self.spirv_debug_info_version {
                DebugVersion::OpenCl100 => DebugFormat::OpenCl100,
                DebugVersion::NonSemantic100 => DebugFormat::NonSemantic100,
                DebugVersion::NonSemantic200 => DebugFormat::NonSemantic200,
                DebugVersion::Legacy => DebugFormat::Legacy,
            }),
            extra_debug_operations: self.spirv_allow_extra_diexpressions,
            debug_macros: self.spirv_debug_macros,
            jobs: self.jobs,
            skip_teardown: self.skip_teardown,
            speculate: self.speculate,
        })
    }

    pub(super) fn reverse_options(&self) -> Result<ReverseOptions, Error> {
        let (mut extensions, mut specialization) = (Extensions::all(), Specialization::default());
        self.spirv_ext.iter().try_for_each(|list| extensions.apply(list))?;
        self.spec_const.iter().try_for_each(|list| specialization.apply(list))?;
        Ok(ReverseOptions {
            extensions,
            specialization,
            warnings: self.policy(),
            max_version: self.spirv_max_version,
            environment: match self.spirv_target_env {
                TargetEnv::Cl20 => Environment::OpenCl20,
                TargetEnv::SpvIr => Environment::SpirvFriendly,
                // A shader is read in the same way for every environment.
                _ => Environment::OpenCl12,
            },
            builtin_format: match self.spirv_builtin_format {
                Builtins::Function => BuiltinFormat::Function,
                Builtins::Global => BuiltinFormat::Global,
            },
            kernel_argument_names: self.spirv_gen_kernel_arg_name_md,
            address_space_map: self.spirv_addrspace_map.iter().copied().collect(),
            program_address_space: self.spirv_function_program_addrspace,
            debug_info: !self.strip_debug,
            auxiliary_data: self.spirv_preserve_auxdata,
            kernel_argument_types: self.preserve_ocl_kernel_arg_type_metadata_through_string,
            code_address_space: self.spirv_emit_function_ptr_addr_space,
            speculate: self.speculate,
        })
    }

    pub(super) fn policy(&self) -> WarningPolicy {
        self.warnings.read().0
    }

    /// Checks the flags themselves, and gives the warnings about them.
    pub fn check(&self) -> Result<Vec<Warning>, Error> {
        if self.reverse { self.reverse_options().map(drop) } else { self.options().map(drop) }?;
        let (policy, unknown) = self.warnings.read();
        policy.judge([unknown, self.idle.warnings()].concat())
    }
}
