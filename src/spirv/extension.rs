//! The extensions that the translator knows by name, and sets of them.

use std::fmt;
use std::str::FromStr;

use crate::diagnostic::{Error, Result};

macro_rules! extensions {
    ($($variant:ident = $name:literal $(or $renamed:literal)?,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Extension {
            $($variant,)*
        }

        /// Each extension with its names. The first is the one that today's readers know.
        const ROWS: &[(Extension, &[&str])] = &[$((Extension::$variant, &[$name $(, $renamed)?]),)*];
    };
}

extensions! {
    ExtArithmeticFence = "SPV_EXT_arithmetic_fence",
    ExtDescriptorIndexing = "SPV_EXT_descriptor_indexing",
    ExtFloat8 = "SPV_EXT_float8",
    ExtImageRaw10Raw12 = "SPV_EXT_image_raw10_raw12",
    ExtLongVector = "SPV_EXT_long_vector",
    ExtOcpMicroscalingTypes = "SPV_EXT_ocp_microscaling_types",
    ExtOptnone = "SPV_EXT_optnone",
    ExtRelaxedPrintfStringAddressSpace = "SPV_EXT_relaxed_printf_string_address_space",
    ExtShaderAtomicFloat16Add = "SPV_EXT_shader_atomic_float16_add",
    ExtShaderAtomicFloatAdd = "SPV_EXT_shader_atomic_float_add",
    ExtShaderAtomicFloatMinMax = "SPV_EXT_shader_atomic_float_min_max",
    Intel16bitAtomics = "SPV_INTEL_16bit_atomics",
    Intel2dBlockIo = "SPV_INTEL_2d_block_io",
    IntelArbitraryPrecisionFixedPoint = "SPV_INTEL_arbitrary_precision_fixed_point" or "SPV_ALTERA_arbitrary_precision_fixed_point",
    IntelArbitraryPrecisionFloatingPoint = "SPV_INTEL_arbitrary_precision_floating_point" or "SPV_ALTERA_arbitrary_precision_floating_point",
    IntelArbitraryPrecisionIntegers = "SPV_INTEL_arbitrary_precision_integers" or "SPV_ALTERA_arbitrary_precision_integers",
    IntelArithmeticFence = "SPV_INTEL_arithmetic_fence",
    IntelBfloat16Arithmetic = "SPV_INTEL_bfloat16_arithmetic",
    IntelBfloat16Conversion = "SPV_INTEL_bfloat16_conversion",
    IntelBindlessImages = "SPV_INTEL_bindless_images",
    IntelBlockingPipes = "SPV_INTEL_blocking_pipes" or "SPV_ALTERA_blocking_pipes",
    IntelCacheControls = "SPV_INTEL_cache_controls",
    IntelComplexFloatMulDiv = "SPV_INTEL_complex_float_mul_div",
    IntelDebugModule = "SPV_INTEL_debug_module",
    IntelDeviceBarrier = "SPV_INTEL_device_barrier",
    IntelDeviceSideAvcMotionEstimation = "SPV_INTEL_device_side_avc_motion_estimation",
    IntelF = "SPV_INTEL_f",
    IntelFastComposite = "SPV_INTEL_fast_composite",
    IntelFloat4 = "SPV_INTEL_float4",
    IntelFloatControls2 = "SPV_INTEL_float_controls2",
    IntelFpConversions = "SPV_INTEL_fp_conversions",
    IntelFpFastMathMode = "SPV_INTEL_fp_fast_math_mode",
    IntelFpMaxError = "SPV_INTEL_fp_max_error",
    IntelFpgaArgumentInterfaces = "SPV_INTEL_fpga_argument_interfaces" or "SPV_ALTERA_fpga_argument_interfaces",
    IntelFpgaBufferLocation = "SPV_INTEL_fpga_buffer_location" or "SPV_ALTERA_fpga_buffer_location",
    IntelFpgaClusterAttributes = "SPV_INTEL_fpga_cluster_attributes" or "SPV_ALTERA_fpga_cluster_attributes",
    IntelFpgaDspControl = "SPV_INTEL_fpga_dsp_control" or "SPV_ALTERA_fpga_dsp_control",
    IntelFpgaInvocationPipeliningAttributes = "SPV_INTEL_fpga_invocation_pipelining_attributes" or "SPV_ALTERA_fpga_invocation_pipelining_attributes",
    IntelFpgaLatencyControl = "SPV_INTEL_fpga_latency_control" or "SPV_ALTERA_fpga_latency_control",
    IntelFpgaLoopControls = "SPV_INTEL_fpga_loop_controls" or "SPV_ALTERA_fpga_loop_controls",
    IntelFpgaMemoryAccesses = "SPV_INTEL_fpga_memory_accesses" or "SPV_ALTERA_fpga_memory_accesses",
    IntelFpgaMemoryAttributes = "SPV_INTEL_fpga_memory_attributes" or "SPV_ALTERA_fpga_memory_attributes",
    IntelFpgaReg = "SPV_INTEL_fpga_reg" or "SPV_ALTERA_fpga_reg",
    IntelFunctionPointers = "SPV_INTEL_function_pointers",
    IntelFunctionVariants = "SPV_INTEL_function_variants",
    IntelGlobalVariableDecorations = "SPV_INTEL_global_variable_decorations",
    IntelGlobalVariableFpgaDecorations = "SPV_INTEL_global_variable_fpga_decorations" or "SPV_ALTERA_global_variable_fpga_decorations",
    IntelGlobalVariableHostAccess = "SPV_INTEL_global_variable_host_access",
    IntelHwThreadQueries = "SPV_INTEL_hw_thread_queries",
    IntelInlineAssembly = "SPV_INTEL_inline_assembly",
    IntelInt4 = "SPV_INTEL_int4",
    IntelIoPipes = "SPV_INTEL_io_pipes" or "SPV_ALTERA_io_pipes",
    IntelJointMatrix = "SPV_INTEL_joint_matrix",
    IntelKernelAttributes = "SPV_INTEL_kernel_attributes",
    IntelLongComposites = "SPV_INTEL_long_composites",
    IntelLoopFuse = "SPV_INTEL_loop_fuse" or "SPV_ALTERA_loop_fuse",
    IntelMaskedGatherScatter = "SPV_INTEL_masked_gather_scatter",
    IntelMaximumRegisters = "SPV_INTEL_maximum_registers",
    IntelMediaBlockIo = "SPV_INTEL_media_block_io",
    IntelMemoryAccessAliasing = "SPV_INTEL_memory_access_aliasing",
    IntelOptimizationHints = "SPV_INTEL_optimization_hints",
    IntelOptnone = "SPV_INTEL_optnone",
    IntelPredicatedIo = "SPV_INTEL_predicated_io",
    IntelRoundedDivideSqrt = "SPV_INTEL_rounded_divide_sqrt",
    IntelRuntimeAligned = "SPV_INTEL_runtime_aligned" or "SPV_ALTERA_runtime_aligned",
    IntelShaderAtomicBfloat16 = "SPV_INTEL_shader_atomic_bfloat16",
    IntelSigmoid = "SPV_INTEL_sigmoid",
    IntelSplitBarrier = "SPV_INTEL_split_barrier",
    IntelSubgroupBufferPrefetch = "SPV_INTEL_subgroup_buffer_prefetch",
    IntelSubgroupMatrixMultiplyAccumulate = "SPV_INTEL_subgroup_matrix_multiply_accumulate",
    IntelSubgroupMatrixMultiplyAccumulateFloat4 = "SPV_INTEL_subgroup_matrix_multiply_accumulate_float4",
    IntelSubgroupMatrixMultiplyAccumulateFloat8 = "SPV_INTEL_subgroup_matrix_multiply_accumulate_float8",
    IntelSubgroupRequirements = "SPV_INTEL_subgroup_requirements",
    IntelSubgroupScaledMatrixMultiplyAccumulate = "SPV_INTEL_subgroup_scaled_matrix_multiply_accumulate",
    IntelSubgroups = "SPV_INTEL_subgroups",
    IntelTaskSequence = "SPV_INTEL_task_sequence" or "SPV_ALTERA_task_sequence",
    IntelTensorFloat32Conversion = "SPV_INTEL_tensor_float32_conversion",
    IntelTernaryBitwiseFunction = "SPV_INTEL_ternary_bitwise_function",
    IntelTokenType = "SPV_INTEL_token_type",
    IntelUnstructuredLoopControls = "SPV_INTEL_unstructured_loop_controls",
    IntelUsmStorageClasses = "SPV_INTEL_usm_storage_classes" or "SPV_ALTERA_usm_storage_classes",
    IntelVariableLengthArray = "SPV_INTEL_variable_length_array",
    IntelVectorCompute = "SPV_INTEL_vector_compute",
    Khr16bitStorage = "SPV_KHR_16bit_storage",
    Khr8bitStorage = "SPV_KHR_8bit_storage",
    KhrBfloat16 = "SPV_KHR_bfloat16",
    KhrBitInstructions = "SPV_KHR_bit_instructions",
    KhrCooperativeMatrix = "SPV_KHR_cooperative_matrix",
    KhrExpectAssume = "SPV_KHR_expect_assume",
    KhrFloatControls = "SPV_KHR_float_controls",
    KhrFloatControls2 = "SPV_KHR_float_controls2",
    KhrFma = "SPV_KHR_fma",
    KhrIntegerDotProduct = "SPV_KHR_integer_dot_product",
    KhrIntegerDotProductOcltospirvChar4 = "SPV_KHR_integer_dot_product_OCLtoSPIRV_char4",
    KhrIntegerDotProductOcltospirvInt = "SPV_KHR_integer_dot_product_OCLtoSPIRV_int",
    KhrIntegerDotProductOcltospirvShort2 = "SPV_KHR_integer_dot_product_OCLtoSPIRV_short2",
    KhrLinkonceOdr = "SPV_KHR_linkonce_odr",
    KhrNoIntegerWrapDecoration = "SPV_KHR_no_integer_wrap_decoration",
    KhrNonSemanticInfo = "SPV_KHR_non_semantic_info",
    KhrShaderClock = "SPV_KHR_shader_clock",
    KhrStorageBufferStorageClass = "SPV_KHR_storage_buffer_storage_class",
    KhrSubgroupRotate = "SPV_KHR_subgroup_rotate",
    KhrUniformGroupInstructions = "SPV_KHR_uniform_group_instructions",
    KhrUntypedPointers = "SPV_KHR_untyped_pointers",
    KhrVariablePointers = "SPV_KHR_variable_pointers",
}

impl Extension {
    /// The extension, and which of its names this is.
    fn lookup(name: &str) -> Option<(Self, usize)> {
        ROWS.iter().find_map(|(extension, names)| Some((*extension, names.iter().position(|known| *known == name)?)))
    }

    pub fn named(name: &str) -> Option<Self> {
        Some(Self::lookup(name)?.0)
    }

    /// Whether Vulkan has an extension of its own for this one.
    pub fn suits_vulkan(self) -> bool {
        use Extension::*;
        self.name().starts_with("SPV_EXT_shader_")
            || matches!(self, KhrFloatControls | KhrIntegerDotProduct | KhrNoIntegerWrapDecoration | KhrNonSemanticInfo)
            || matches!(self, KhrShaderClock | KhrSubgroupRotate | KhrExpectAssume | KhrCooperativeMatrix)
    }

    pub fn name(self) -> &'static str {
        ROWS[self as usize].1[0]
    }
}

/// The extensions that a module may use. One that is allowed is declared only if the module needs it.
///
/// An FPGA extension that was renamed from `SPV_INTEL_` to `SPV_ALTERA_` answers to both names, and a module
/// declares it by the name that last enabled it.
///
/// ```
/// use llvm_spirv::Extensions;
///
/// let mut extensions: Extensions = "+all,-SPV_INTEL_subgroups".parse()?;
/// assert!(extensions.contains("SPV_INTEL_fpga_reg") && !extensions.contains("SPV_INTEL_subgroups"));
///
/// extensions.enable("SPV_INTEL_subgroups")?;
/// assert_eq!(extensions, Extensions::all());
/// # Ok::<(), llvm_spirv::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Extensions {
    /// For each row, which of its names is enabled.
    spellings: [Option<u8>; ROWS.len()],
}

impl Extensions {
    /// No extension. This is the default.
    pub fn none() -> Self {
        Self { spellings: [None; ROWS.len()] }
    }

    /// Every extension that the translator knows, as `+all` gives.
    pub fn all() -> Self {
        Self { spellings: [Some(0); ROWS.len()] }
    }

    /// Allows an extension. An unknown name is an error.
    pub fn enable(&mut self, name: &str) -> Result<()> {
        let (extension, spelling) = known(name)?;
        self.spellings[extension as usize] = Some(spelling as u8);
        Ok(())
    }

    /// Forbids an extension. An unknown name is an error.
    pub fn disable(&mut self, name: &str) -> Result<()> {
        self.spellings[known(name)?.0 as usize] = None;
        Ok(())
    }

    /// Applies a list in the syntax of `--spirv-ext`, such as `-all,+SPV_INTEL_subgroups`, from left to right.
    pub fn apply(&mut self, list: &str) -> Result<()> {
        for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
            match item.split_at_checked(1) {
                Some(("+", "all")) => *self = Self::all(),
                Some(("-", "all")) => *self = Self::none(),
                Some(("+", name)) => self.enable(name)?,
                Some(("-", name)) => self.disable(name)?,
                _ => {
                    return Err(Error::invalid(format!("the extension `{item}` has no sign"))
                        .with_help(format!("write +{item} to allow it, or -{item} to forbid it")));
                }
            }
        }
        Ok(())
    }

    /// Whether the extension is allowed, under either of its names.
    pub fn contains(&self, name: &str) -> bool {
        Extension::named(name).is_some_and(|extension| self.allows(extension))
    }

    /// The names of the allowed extensions.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        ROWS.iter().filter_map(|row| self.spelling(row.0))
    }

    pub(crate) fn insert(&mut self, extension: Extension) {
        self.spellings[extension as usize].get_or_insert(0);
    }

    pub(crate) fn retain(&mut self, keeps: impl Fn(Extension) -> bool) {
        ROWS.iter().filter(|row| !keeps(row.0)).for_each(|row| self.spellings[row.0 as usize] = None);
    }

    pub(crate) fn allows(&self, extension: Extension) -> bool {
        self.spellings[extension as usize].is_some()
    }

    /// The name to declare an extension by, if it is allowed.
    pub(crate) fn spelling(&self, extension: Extension) -> Option<&'static str> {
        self.spellings[extension as usize].map(|index| ROWS[extension as usize].1[usize::from(index)])
    }
}

fn known(name: &str) -> Result<(Extension, usize)> {
    Extension::lookup(name).ok_or_else(|| {
        let names = ROWS.iter().flat_map(|row| row.1);
        let nearest = names.min_by_key(|known| strsim::levenshtein(known, name)).expect("the table has rows");
        Error::invalid(format!("unknown extension `{name}`")).with_help(format!("the nearest name is {nearest}"))
    })
}

impl Default for Extensions {
    fn default() -> Self {
        Self::none()
    }
}

/// Reads a list as [`Extensions::apply`] does, starting from none.
impl FromStr for Extensions {
    type Err = Error;

    fn from_str(list: &str) -> Result<Self> {
        let mut extensions = Self::none();
        extensions.apply(list)?;
        Ok(extensions)
    }
}

impl fmt::Debug for Extensions {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.names()).finish()
    }
}
