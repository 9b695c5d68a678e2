//! The extensions that the translator knows. `--list-extensions` and docs/extensions.md are made from these rows.
//!
//! scripts/generate_grammar.py reads them too: run it after adding an extension that is newer than rspirv.

/// When to use an allowed extension for something that plain SPIR-V can express too.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) enum Use {
    Always,
    /// Only when it is enabled by its name and not by `+all`, because today's drivers or validators refuse it.
    ByName,
}

#[derive(Debug)]
pub(super) struct Row {
    pub extension: Extension,
    /// The first name is the one that today's consumers know.
    pub names: &'static [&'static str],
    pub used: Use,
    pub summary: &'static str,
}

macro_rules! extensions {
    ($($variant:ident = $name:literal $(or $renamed:literal)?, $used:ident, $summary:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Extension {
            $($variant,)*
        }

        pub(super) const ROWS: &[Row] = &[$(
            Row { extension: Extension::$variant, names: &[$name $(, $renamed)?], used: Use::$used, summary: $summary },
        )*];
    };
}

extensions! {
    AmdWeakLinkage = "SPV_AMD_weak_linkage", ByName, "The linkages `weak`, `linkonce` and `common`";
    ExtArithmeticFence = "SPV_EXT_arithmetic_fence", ByName, "`llvm.arithmetic.fence`";
    ExtDemoteToHelperInvocation = "SPV_EXT_demote_to_helper_invocation", Always, "HLSL's `discard`, before SPIR-V 1.6";
    ExtDescriptorHeap = "SPV_EXT_descriptor_heap", Always, "Resources and samplers at an index into Vulkan's heaps";
    ExtDescriptorIndexing = "SPV_EXT_descriptor_indexing", Always, "Vulkan's arrays of descriptors, before SPIR-V 1.5";
    ExtFloat8 = "SPV_EXT_float8", Always, "Conversions of 8-bit floats";
    ExtImageRaw10Raw12 = "SPV_EXT_image_raw10_raw12", Always, "Two image channel types";
    ExtLongVector = "SPV_EXT_long_vector", ByName, "Vectors of any length";
    ExtMeshShader = "SPV_EXT_mesh_shader", Always, "Mesh and task shaders";
    ExtOcpMicroscalingTypes = "SPV_EXT_ocp_microscaling_types", Always, "Conversions of 4-bit floats";
    ExtOptnone = "SPV_EXT_optnone", ByName, "`optnone`";
    ExtRelaxedPrintfStringAddressSpace = "SPV_EXT_relaxed_printf_string_address_space" or "SPV_INTEL_non_constant_addrspace_printf", Always, "`printf` formats outside constant memory";
    ExtShaderAtomicFloat16Add = "SPV_EXT_shader_atomic_float16_add", Always, "Atomic addition of `half`";
    ExtShaderAtomicFloatAdd = "SPV_EXT_shader_atomic_float_add", Always, "Atomic addition of `float` and `double`";
    ExtShaderAtomicFloatMinMax = "SPV_EXT_shader_atomic_float_min_max", Always, "Atomic minimum and maximum of floats";
    ExtShaderImageInt64 = "SPV_EXT_shader_image_int64", Always, "Images of 64-bit integers";
    ExtShaderViewportIndexLayer = "SPV_EXT_shader_viewport_index_layer", Always, "A vertex or domain shader that chooses the layer or the viewport";
    Intel16bitAtomics = "SPV_INTEL_16bit_atomics", ByName, "Atomics on `i16` and `bfloat`";
    Intel2dBlockIo = "SPV_INTEL_2d_block_io", Always, "Sub-group loads and stores of 2D blocks";
    IntelArbitraryPrecisionFixedPoint = "SPV_INTEL_arbitrary_precision_fixed_point" or "SPV_ALTERA_arbitrary_precision_fixed_point", Always, "Fixed-point maths";
    IntelArbitraryPrecisionFloatingPoint = "SPV_INTEL_arbitrary_precision_floating_point" or "SPV_ALTERA_arbitrary_precision_floating_point", Always, "Floats of any format";
    IntelArbitraryPrecisionIntegers = "SPV_INTEL_arbitrary_precision_integers" or "SPV_ALTERA_arbitrary_precision_integers", Always, "Integers of any width";
    IntelArithmeticFence = "SPV_INTEL_arithmetic_fence", ByName, "`llvm.arithmetic.fence`";
    IntelBfloat16Arithmetic = "SPV_INTEL_bfloat16_arithmetic", Always, "Arithmetic on `bfloat`";
    IntelBfloat16Conversion = "SPV_INTEL_bfloat16_conversion", Always, "Conversions between `float` and the bits of a `bfloat`";
    IntelBindlessImages = "SPV_INTEL_bindless_images", Always, "Images and samplers from handles";
    IntelBlockingPipes = "SPV_INTEL_blocking_pipes" or "SPV_ALTERA_blocking_pipes", Always, "Pipe accesses that wait";
    IntelCacheControls = "SPV_INTEL_cache_controls", Always, "Cache controls on pointers";
    IntelComplexFloatMulDiv = "SPV_INTEL_complex_float_mul_div", Always, "Complex multiplication and division";
    IntelDebugModule = "SPV_INTEL_debug_module", ByName, "Modules in debug information";
    IntelDeviceBarrier = "SPV_INTEL_device_barrier", ByName, "Barriers across the device";
    IntelDeviceSideAvcMotionEstimation = "SPV_INTEL_device_side_avc_motion_estimation", Always, "The `intel_sub_group_avc_*` functions";
    IntelFastComposite = "SPV_INTEL_fast_composite", Always, "Nothing: it was withdrawn, and is only accepted";
    IntelFloat4 = "SPV_INTEL_float4", Always, "Conversions of 4-bit floats, in Intel's encoding";
    IntelFloatControls2 = "SPV_INTEL_float_controls2", Always, "More rounding and float modes, also for each function";
    IntelFpConversions = "SPV_INTEL_fp_conversions", Always, "Conversions that clamp, or round at random";
    IntelFpFastMathMode = "SPV_INTEL_fp_fast_math_mode", Always, "The flags `contract` and `reassoc`";
    IntelFpMaxError = "SPV_INTEL_fp_max_error", Always, "`!fpmath` and `llvm.fpbuiltin.*`";
    IntelFpgaArgumentInterfaces = "SPV_INTEL_fpga_argument_interfaces" or "SPV_ALTERA_fpga_argument_interfaces", Always, "Interfaces of kernel arguments";
    IntelFpgaBufferLocation = "SPV_INTEL_fpga_buffer_location" or "SPV_ALTERA_fpga_buffer_location", Always, "The memory that a buffer is in";
    IntelFpgaClusterAttributes = "SPV_INTEL_fpga_cluster_attributes" or "SPV_ALTERA_fpga_cluster_attributes", Always, "Stall-enable and stall-free clusters";
    IntelFpgaDspControl = "SPV_INTEL_fpga_dsp_control" or "SPV_ALTERA_fpga_dsp_control", Always, "Maths in DSP blocks or in logic";
    IntelFpgaInvocationPipeliningAttributes = "SPV_INTEL_fpga_invocation_pipelining_attributes" or "SPV_ALTERA_fpga_invocation_pipelining_attributes", Always, "Pipelining of invocations";
    IntelFpgaLatencyControl = "SPV_INTEL_fpga_latency_control" or "SPV_ALTERA_fpga_latency_control", Always, "Latency between accesses";
    IntelFpgaLoopControls = "SPV_INTEL_fpga_loop_controls" or "SPV_ALTERA_fpga_loop_controls", Always, "Loop controls for FPGAs";
    IntelFpgaMemoryAccesses = "SPV_INTEL_fpga_memory_accesses" or "SPV_ALTERA_fpga_memory_accesses", Always, "Load-store units";
    IntelFpgaMemoryAttributes = "SPV_INTEL_fpga_memory_attributes" or "SPV_ALTERA_fpga_memory_attributes", Always, "On-chip memories";
    IntelFpgaReg = "SPV_INTEL_fpga_reg" or "SPV_ALTERA_fpga_reg", Always, "Pipeline registers";
    IntelFunctionPointers = "SPV_INTEL_function_pointers", Always, "Addresses of functions, indirect calls and constructors";
    IntelFunctionVariants = "SPV_INTEL_function_variants", Always, "Modules that hold code for several targets";
    IntelGlobalVariableDecorations = "SPV_INTEL_global_variable_decorations", Always, "Host access and initialisation of globals, in the first numbering";
    IntelGlobalVariableFpgaDecorations = "SPV_INTEL_global_variable_fpga_decorations" or "SPV_ALTERA_global_variable_fpga_decorations", Always, "Initialisation and placement of globals";
    IntelGlobalVariableHostAccess = "SPV_INTEL_global_variable_host_access", Always, "Host access to globals";
    IntelHwThreadQueries = "SPV_INTEL_hw_thread_queries", Always, "The ids of a hardware thread and of a sub-device";
    IntelInlineAssembly = "SPV_INTEL_inline_assembly", Always, "Inline assembly";
    IntelInt4 = "SPV_INTEL_int4", ByName, "`i4`, and its conversions";
    IntelIoPipes = "SPV_INTEL_io_pipes" or "SPV_ALTERA_io_pipes", Always, "Pipes that stand for I/O channels";
    IntelJointMatrix = "SPV_INTEL_joint_matrix", Always, "Joint matrices, and more operations on cooperative ones";
    IntelKernelAttributes = "SPV_INTEL_kernel_attributes", Always, "Work-group limits and interfaces of kernels";
    IntelLongComposites = "SPV_INTEL_long_composites" or "SPV_INTEL_long_constant_composite", Always, "Structs and constants of over 65,532 members";
    IntelLoopFuse = "SPV_INTEL_loop_fuse" or "SPV_ALTERA_loop_fuse", Always, "Loop fusion";
    IntelMaskedGatherScatter = "SPV_INTEL_masked_gather_scatter", ByName, "Vectors of pointers, gathers and scatters";
    IntelMaximumRegisters = "SPV_INTEL_maximum_registers", Always, "`!MaximumRegisters` and `!RegisterAllocMode`";
    IntelMediaBlockIo = "SPV_INTEL_media_block_io", Always, "The `intel_sub_group_media_block_*` functions";
    IntelMemoryAccessAliasing = "SPV_INTEL_memory_access_aliasing", Always, "`!alias.scope` and `!noalias`";
    IntelOptimizationHints = "SPV_INTEL_optimization_hints", Always, "`llvm.assume` and `llvm.expect`, by the older name";
    IntelOptnone = "SPV_INTEL_optnone", Always, "`optnone`";
    IntelPredicatedIo = "SPV_INTEL_predicated_io", Always, "Loads and stores under a condition";
    IntelRoundedDivideSqrt = "SPV_INTEL_rounded_divide_sqrt", ByName, "Rounding modes for division and square root";
    IntelRuntimeAligned = "SPV_INTEL_runtime_aligned" or "SPV_ALTERA_runtime_aligned", Always, "Pointers that the runtime aligns";
    IntelShaderAtomicBfloat16 = "SPV_INTEL_shader_atomic_bfloat16", ByName, "Atomics on `bfloat`, by the older name";
    IntelSigmoid = "SPV_INTEL_sigmoid", Always, "The sigmoid function";
    IntelSplitBarrier = "SPV_INTEL_split_barrier" or "SPV_EXT_split_barrier", Always, "Barriers in two halves";
    IntelSubgroupBufferPrefetch = "SPV_INTEL_subgroup_buffer_prefetch", Always, "Sub-group prefetches";
    IntelSubgroupMatrixMultiplyAccumulate = "SPV_INTEL_subgroup_matrix_multiply_accumulate", Always, "Sub-group matrix products";
    IntelSubgroupMatrixMultiplyAccumulateFloat4 = "SPV_INTEL_subgroup_matrix_multiply_accumulate_float4", Always, "Those products, of 4-bit floats";
    IntelSubgroupMatrixMultiplyAccumulateFloat8 = "SPV_INTEL_subgroup_matrix_multiply_accumulate_float8", Always, "Those products, of 8-bit floats";
    IntelSubgroupRequirements = "SPV_INTEL_subgroup_requirements", Always, "The device's primary sub-group size";
    IntelSubgroupScaledMatrixMultiplyAccumulate = "SPV_INTEL_subgroup_scaled_matrix_multiply_accumulate", Always, "Those products, with scale factors";
    IntelSubgroups = "SPV_INTEL_subgroups", Always, "Sub-group shuffles, and block reads and writes";
    IntelTaskSequence = "SPV_INTEL_task_sequence" or "SPV_ALTERA_task_sequence", Always, "Asynchronous tasks";
    IntelTensorFloat32Conversion = "SPV_INTEL_tensor_float32_conversion" or "SPV_INTEL_tensor_float32_rounding", Always, "Rounding to TF32";
    IntelTernaryBitwiseFunction = "SPV_INTEL_ternary_bitwise_function", Always, "Any bitwise function of three values";
    IntelTokenType = "SPV_INTEL_token_type", Always, "The type `token`";
    IntelUnstructuredLoopControls = "SPV_INTEL_unstructured_loop_controls", Always, "Controls on loops that have no merge block";
    IntelUsmStorageClasses = "SPV_INTEL_usm_storage_classes" or "SPV_ALTERA_usm_storage_classes", Always, "Address spaces 5 (device) and 6 (host)";
    IntelVariableLengthArray = "SPV_INTEL_variable_length_array", Always, "An `alloca` of run-time size";
    IntelVectorCompute = "SPV_INTEL_vector_compute", ByName, "The `VC*` attributes, and vectors of any length";
    Khr16bitStorage = "SPV_KHR_16bit_storage", Always, "16-bit numbers in Vulkan buffers";
    Khr8bitStorage = "SPV_KHR_8bit_storage", Always, "8-bit numbers in Vulkan buffers";
    KhrAbort = "SPV_KHR_abort", ByName, "`__spirv_AbortKHR` and `llvm.trap`";
    KhrBfloat16 = "SPV_KHR_bfloat16", Always, "The type `bfloat`";
    KhrBitInstructions = "SPV_KHR_bit_instructions", Always, "Bit fields and bit reversal";
    KhrCooperativeMatrix = "SPV_KHR_cooperative_matrix", Always, "Cooperative matrices";
    KhrDeviceGroup = "SPV_KHR_device_group", Always, "The built-in `DeviceIndex`, before SPIR-V 1.3";
    KhrExpectAssume = "SPV_KHR_expect_assume", Always, "`llvm.assume` and `llvm.expect`";
    KhrFloatControls = "SPV_KHR_float_controls", Always, "Rounding and denormal modes, before SPIR-V 1.4";
    KhrFloatControls2 = "SPV_KHR_float_controls2", ByName, "Every fast-math flag by itself, on each instruction";
    KhrFma = "SPV_KHR_fma", ByName, "`fma` as a core instruction";
    KhrFragmentShaderBarycentric = "SPV_KHR_fragment_shader_barycentric", Always, "A fragment's barycentric coordinates";
    KhrFragmentShadingRate = "SPV_KHR_fragment_shading_rate", Always, "The built-ins for shading rates";
    KhrIntegerDotProduct = "SPV_KHR_integer_dot_product", Always, "Integer dot products, before SPIR-V 1.6";
    KhrLinkonceOdr = "SPV_KHR_linkonce_odr", Always, "The linkages `linkonce_odr` and `weak_odr`";
    KhrMaximalReconvergence = "SPV_KHR_maximal_reconvergence", Always, "The execution mode `MaximallyReconvergesKHR`";
    KhrMultiview = "SPV_KHR_multiview", Always, "The built-in `ViewIndex`, before SPIR-V 1.3";
    KhrNoIntegerWrapDecoration = "SPV_KHR_no_integer_wrap_decoration", Always, "`nsw` and `nuw`, before SPIR-V 1.4";
    KhrNonSemanticInfo = "SPV_KHR_non_semantic_info", Always, "Auxiliary data and debug information, before SPIR-V 1.6";
    KhrPhysicalStorageBuffer = "SPV_KHR_physical_storage_buffer" or "SPV_EXT_physical_storage_buffer", Always, "Vulkan's buffer device addresses, before SPIR-V 1.5";
    KhrPoisonFreeze = "SPV_KHR_poison_freeze", ByName, "`poison` and `freeze`";
    KhrRayCullMask = "SPV_KHR_ray_cull_mask", Always, "The built-in `CullMaskKHR`";
    KhrRayQuery = "SPV_KHR_ray_query", Always, "Ray queries, in any stage";
    KhrRayTracing = "SPV_KHR_ray_tracing", Always, "The stages of a ray tracing pipeline";
    KhrRayTracingPositionFetch = "SPV_KHR_ray_tracing_position_fetch", Always, "The vertices of the triangle that a ray hits";
    KhrShaderClock = "SPV_KHR_shader_clock", Always, "The `clock_read_*` functions";
    KhrShaderDrawParameters = "SPV_KHR_shader_draw_parameters", Always, "The built-ins `BaseVertex`, `BaseInstance` and `DrawIndex`, before SPIR-V 1.3";
    KhrStorageBufferStorageClass = "SPV_KHR_storage_buffer_storage_class", Always, "Vulkan's storage buffers, before SPIR-V 1.3";
    KhrSubgroupRotate = "SPV_KHR_subgroup_rotate", Always, "Sub-group rotation";
    KhrTerminateInvocation = "SPV_KHR_terminate_invocation", Always, "`__spirv_TerminateInvocation`, before SPIR-V 1.6";
    KhrUniformGroupInstructions = "SPV_KHR_uniform_group_instructions", Always, "Products, bitwise and logical operations across a group";
    KhrUntypedPointers = "SPV_KHR_untyped_pointers", ByName, "Pointers without a pointee type";
    KhrVariablePointers = "SPV_KHR_variable_pointers", Always, "Vulkan's variable pointers, before SPIR-V 1.3";
    KhrVulkanMemoryModel = "SPV_KHR_vulkan_memory_model", Always, "The Vulkan memory model, before SPIR-V 1.5";
    NvCooperativeMatrix2 = "SPV_NV_cooperative_matrix2", Always, "Reductions, conversions and tensor accesses of a shader's cooperative matrices";
    NvRayTracing = "SPV_NV_ray_tracing", Always, "Ray tracing in NVIDIA's older form, for a module that states its capability";
    NvShaderAtomicFp16Vector = "SPV_NV_shader_atomic_fp16_vector", ByName, "Atomics on two or four lanes of `half`";
    NvTensorAddressing = "SPV_NV_tensor_addressing", Always, "Tensor layouts and views";
}
