//! What a caller can choose.

mod llvm_version;
mod vulkan_version;

use std::collections::BTreeMap;
use std::num::NonZero;

pub use self::llvm_version::LlvmVersion;
pub use self::vulkan_version::VulkanVersion;
use crate::diagnostic::WarningPolicy;
use crate::spirv::specialization::Specialization;
use crate::spirv::{Extensions, Version};

/// The choices for a translation to SPIR-V. Start from the default, and set fields.
///
/// ```
/// use llvm_spirv::{Options, Version};
///
/// let mut options = Options::default();
/// options.max_version = Version::V1_2;
/// options.extensions.enable("SPV_INTEL_fpga_memory_attributes")?;
/// # Ok::<(), llvm_spirv::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The highest version to write; 1.6 by default. A module gets the lowest one that carries all of its features.
    pub max_version: Version,
    /// The lowest version to write; 1.0 by default. With [`Self::max_version`] the same, a module has exactly that one.
    pub min_version: Version,
    /// The extensions that a module may use; none by default.
    pub extensions: Extensions,
    /// The release of Vulkan to write a module for, whatever the triple says. OpenCL kernels then become compute
    /// shaders. By default the triple decides.
    pub vulkan: Option<VulkanVersion>,
    /// Whether a kernel on Vulkan takes every buffer as a device address. By default only one that needs them does.
    pub device_addresses: bool,
    /// Whether to make
    /// [`SpirvTranslation::annotation_report`](crate::api::translation::SpirvTranslation::annotation_report); not by
    /// default.
    pub annotation_report: bool,
    /// Which warnings are shown, and which are errors; by default all are shown, and none is an error.
    pub warnings: WarningPolicy,
    /// Which kernels let a consumer fuse a multiplication with an addition.
    pub contraction: Contraction,
    /// Whether `llvm.fmuladd` becomes OpenCL's `mad`, as by default, or a multiplication and an addition.
    pub use_mad: bool,
    /// Intrinsics that have no translation are imported as functions if their name starts with one of these, such as
    /// `llvm.genx.`. By default they are refused.
    pub imported_intrinsics: Vec<String>,
    /// Whether to keep the attributes and the metadata of functions and global variables, as `NonSemantic.AuxData`; not
    /// by default. Below version 1.6 that needs `SPV_KHR_non_semantic_info`.
    pub auxiliary_data: bool,
    /// Whether to keep the source's types and qualifiers of kernel arguments, in strings; not by default.
    pub kernel_argument_types: bool,
    /// Whether address space 9 is the storage class `CodeSectionINTEL`; by default it is `Function`.
    pub code_address_space: bool,
    /// Whether to turn local variables into SSA values where that is possible; not by default.
    pub promote_variables: bool,
    /// The form of debug information, if the module has some; [`DebugFormat::OpenCl100`] by default. `None` leaves it
    /// out.
    pub debug_format: Option<DebugFormat>,
    /// Whether debug expressions may have the operations that only llvm-spirv knows; not by default.
    pub extra_debug_operations: bool,
    /// Whether every debug format gets the preprocessor's macros. By default only [`DebugFormat::NonSemantic100`] does,
    /// because the OpenCL drivers in use crash on them.
    pub debug_macros: bool,
    /// How many threads [`bytes_to_spirv`](crate::bytes_to_spirv) may use.
    /// By default it uses only the caller's. [`worthwhile_jobs`](crate::worthwhile_jobs) gives a good number, and the
    /// result is the same with any.
    pub jobs: Option<NonZero<usize>>,
    /// Whether [`bytes_to_spirv`](crate::bytes_to_spirv) leaks LLVM's memory, as suits a process that is about to end;
    /// not by default. Freeing it takes a third as long as reading the module.
    pub skip_teardown: bool,
    pub(crate) speculate: Option<Speculate>,
}

/// Says whether a check passes. It may guess that it does, if it can undo all that follows from a wrong guess.
pub type Speculate = fn(check: &dyn Fn() -> bool) -> bool;

/// The instruction sets for debug information.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DebugFormat {
    /// `OpenCL.DebugInfo.100`. A shader gets the next one in its place.
    OpenCl100,
    /// `NonSemantic.Shader.DebugInfo.100`. Below version 1.6, it declares `SPV_KHR_non_semantic_info`.
    NonSemantic100,
    /// `NonSemantic.Shader.DebugInfo.200`, which keeps the most, and which validators do not know.
    NonSemantic200,
    /// `SPIRV.debug`, for old drivers.
    Legacy,
}

/// Which kernels let a consumer fuse a multiplication with an addition. The others get `ContractionOff`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contraction {
    /// Those in which every such instruction has the flag `contract`. This is the default.
    #[default]
    AsFlagged,
    /// None.
    Never,
    /// All.
    Always,
}

impl Options {
    pub(crate) fn imports(&self, intrinsic: &[u8]) -> bool {
        self.imported_intrinsics.iter().any(|prefix| intrinsic.starts_with(prefix.as_bytes()))
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            max_version: Version::V1_6,
            min_version: Version::V1_0,
            extensions: Extensions::none(),
            vulkan: None,
            device_addresses: false,
            annotation_report: false,
            warnings: WarningPolicy::default(),
            contraction: Contraction::default(),
            use_mad: true,
            imported_intrinsics: Vec::new(),
            auxiliary_data: false,
            kernel_argument_types: false,
            code_address_space: false,
            promote_variables: false,
            debug_format: Some(DebugFormat::OpenCl100),
            extra_debug_operations: false,
            debug_macros: false,
            jobs: None,
            skip_teardown: false,
            speculate: None,
        }
    }
}

/// The choices for a translation to LLVM IR. Start from the default, and set fields.
///
/// ```
/// use llvm_spirv::{Environment, ReverseOptions};
///
/// let mut options = ReverseOptions::default();
/// options.environment = Environment::OpenCl20;
/// options.specialization.set(7, &64u32.to_le_bytes());
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ReverseOptions {
    /// The highest version to read; 1.6 by default.
    pub max_version: Version,
    /// The extensions that a module may use; by default, all that the translator knows.
    pub extensions: Extensions,
    /// Which warnings are shown, and which are errors; by default all are shown, and none is an error.
    pub warnings: WarningPolicy,
    /// Whose built-in functions the IR calls.
    pub environment: Environment,
    /// How the IR reads built-in variables.
    pub builtin_format: BuiltinFormat,
    /// Values for specialisation constants; none by default.
    pub specialization: Specialization,
    /// Whether kernels get `!kernel_arg_name`; not by default.
    pub kernel_argument_names: bool,
    /// Whether to take the source's types and qualifiers of kernel arguments from the strings in which a producer has
    /// kept them; by default they are derived from the SPIR-V types.
    pub kernel_argument_types: bool,
    /// Whether to restore the attributes and the metadata that `NonSemantic.AuxData` holds; not by default.
    pub auxiliary_data: bool,
    /// Whether functions whose address is taken, and pointers to them, are in address space 9; not by default.
    pub code_address_space: bool,
    /// The numbers that a kernel's address spaces get, for a target that numbers them otherwise than SPIR does. The
    /// keys are SPIR's, from 0 to 9: 0 is private, 1 global, 2 constant, 3 local and 4 generic. One with no entry
    /// stays.
    pub address_space_map: BTreeMap<u32, u32>,
    /// The address space of a kernel module's functions. By default it is 0, whatever the map says.
    pub program_address_space: Option<u32>,
    /// Whether to translate debug information, as by default.
    pub debug_info: bool,
    pub(crate) speculate: Option<Speculate>,
}

impl Default for ReverseOptions {
    fn default() -> Self {
        Self {
            max_version: Version::V1_6,
            extensions: Extensions::all(),
            warnings: WarningPolicy::default(),
            environment: Environment::default(),
            builtin_format: BuiltinFormat::default(),
            specialization: Specialization::default(),
            kernel_argument_names: false,
            kernel_argument_types: false,
            auxiliary_data: false,
            code_address_space: false,
            address_space_map: BTreeMap::new(),
            program_address_space: None,
            debug_info: true,
            speculate: None,
        }
    }
}

/// The library of built-in functions that a consumer of LLVM IR links against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Environment {
    /// OpenCL C 1.2, the default. Its atomics are all relaxed, and have no scope.
    #[default]
    OpenCl12,
    /// OpenCL C 2.0.
    OpenCl20,
    /// SPIR-V-friendly IR, with a `__spirv_*` function for each instruction.
    SpirvFriendly,
}

/// How LLVM IR reads a built-in variable, such as the id of the work-item.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum BuiltinFormat {
    /// By a call, the default.
    #[default]
    Function,
    /// By a load from a `__spirv_BuiltIn*` global.
    Global,
}
