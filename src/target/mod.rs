//! Where a module will run, as answers to questions.
//!
//! Code outside this folder does not ask whether it is translating a kernel or a shader. It asks for the fact that it
//! depends on, such as whether pointers are logical. A new kind of target is then a new set of answers here.

mod quirks;
mod triple;

pub use self::quirks::Quirk;
use crate::options::Options;
use crate::spirv::{AddressingModel, Builder, Consumer, Extension, Flavour, Version};

/// The extensions that have joined Vulkan's core, and that an older device offers.
const VULKAN_EXTENSIONS: &[Extension] = &[
    Extension::ExtDemoteToHelperInvocation,
    Extension::ExtShaderViewportIndexLayer,
    Extension::KhrDeviceGroup,
    Extension::KhrMultiview,
    Extension::KhrNonSemanticInfo,
    Extension::KhrPhysicalStorageBuffer,
    Extension::KhrShaderDrawParameters,
    Extension::KhrTerminateInvocation,
    Extension::KhrFloatControls,
    Extension::ExtDescriptorIndexing,
    Extension::KhrStorageBufferStorageClass,
    Extension::KhrVariablePointers,
    Extension::Khr16bitStorage,
    Extension::Khr8bitStorage,
    Extension::KhrVulkanMemoryModel,
];

/// The environment that consumes a module. It comes from an LLVM triple, or from a SPIR-V header.
#[derive(Clone, Copy)]
pub struct Target {
    /// `Logical` for the Vulkan flavour.
    pub addressing: AddressingModel,
    /// The highest version that the environment takes.
    pub version: Version,
    /// Whether a kernel's triple asks for exactly that version.
    pub names_version: bool,
    /// The width of the pointers in OpenCL kernels that are to become compute shaders.
    kernel_pointer_width: Option<u32>,
}

impl Target {
    pub fn new(addressing: AddressingModel, version: Version) -> Self {
        Self { addressing, version, names_version: false, kernel_pointer_width: None }
    }

    /// Whether the input has OpenCL kernels, which keep OpenCL's pointers and accuracy but become compute shaders.
    pub fn runs_kernels_as_shaders(self) -> bool {
        self.kernel_pointer_width.is_some()
    }

    /// Only the pipeline asks this, to choose its passes.
    pub fn flavour(self) -> Flavour {
        if self.addressing == AddressingModel::Logical { Flavour::Shader } else { Flavour::Kernel }
    }

    fn is_opencl(self) -> bool {
        self.flavour() == Flavour::Kernel
    }

    fn is_vulkan(self) -> bool {
        self.flavour() == Flavour::Shader
    }

    /// The caller's options, limited to the version and the extensions that the environment has.
    pub fn narrow(self, options: &Options) -> Options {
        let mut options = Options { max_version: options.max_version.min(self.version), ..options.clone() };
        if self.is_vulkan() {
            options.extensions.retain(Extension::suits_vulkan);
            VULKAN_EXTENSIONS.iter().for_each(|&extension| options.extensions.insert(extension));
            // A heap is an untyped variable. No other pointer of a shader is untyped.
            if options.extensions.allows(Extension::ExtDescriptorHeap) {
                options.extensions.insert(Extension::KhrUntypedPointers);
            }
        }
        options
    }

    /// An empty SPIR-V module for this target. The options must have been [narrowed](Self::narrow).
    pub fn new_builder(self, options: &Options) -> Builder {
        Builder::new(options.max_version, options.extensions.clone(), self.flavour())
    }

    /// What the type checker must know of the target. A library is held to SPIR-V's rules only, and not to Vulkan's.
    pub fn consumer(self, is_library: bool) -> Consumer {
        let size_width = self.is_opencl().then(|| self.pointer_width());
        Consumer { size_width, is_vulkan: self.is_vulkan() && !is_library }
    }
}

/// Memory.
impl Target {
    /// Whether a pointer is only a variable and a path into it. It then has no arithmetic, no casts and no alignment,
    /// and cannot be stored. Such a target has device addresses beside its logical pointers.
    pub fn has_logical_pointers(self) -> bool {
        self.addressing == AddressingModel::Logical
    }

    /// Whether the input may turn any pointer into an integer and back, and keep it in memory.
    pub fn has_pointers_as_numbers(self) -> bool {
        self.is_opencl() || self.runs_kernels_as_shaders()
    }

    /// Whether the types of buffers state their offsets and strides. Otherwise all types have OpenCL C's layout.
    pub fn has_explicit_layout(self) -> bool {
        self.is_vulkan()
    }

    /// Whether atomics and barriers follow Vulkan's rules: no sequential consistency, no scope beyond the device, no
    /// atomics on an invocation's own memory, and an ordering only for the memory that is named.
    pub fn has_vulkan_memory_rules(self) -> bool {
        self.is_vulkan()
    }

    /// Whether the storage class `Private` exists, for global variables of which each invocation has its own copy.
    pub fn has_private_variables(self) -> bool {
        self.is_vulkan()
    }

    /// The width of an address in LLVM IR, in bits.
    pub fn pointer_width(self) -> u32 {
        self.kernel_pointer_width.unwrap_or(if self.addressing == AddressingModel::Physical32 { 32 } else { 64 })
    }

    /// The width of sizes and of the ids of work-items, in bits.
    pub fn size_width(self) -> u32 {
        if self.has_logical_pointers() { 32 } else { self.pointer_width() }
    }
}

/// Values and instructions.
impl Target {
    /// Whether the module declares `Kernel`. Rounding and saturating conversions, `ContractionOff`, hints on memory
    /// accesses and constructors depend on it. Otherwise the module declares `Shader`.
    pub fn has_kernel_capability(self) -> bool {
        self.is_opencl()
    }

    /// Whether OpenCL.std and the built-in functions of OpenCL C exist, with their types and their accuracy.
    pub fn has_opencl_library(self) -> bool {
        self.is_opencl()
    }

    /// Whether maths comes from GLSL.std.450, and arithmetic is defined only as far as GLSL needs it.
    pub fn has_glsl_library(self) -> bool {
        self.is_vulkan()
    }

    /// Whether a consumer fuses any multiplication and addition that lack the decoration `NoContraction`.
    pub fn has_no_contraction_decoration(self) -> bool {
        self.is_vulkan()
    }

    /// Whether a consumer treats an undefined value as LLVM's poison. Otherwise it is an arbitrary, ordinary value.
    pub fn has_poison(self) -> bool {
        self.is_opencl()
    }

    /// Whether we may use 64-bit integers where the input has none. On Vulkan they are an optional feature.
    pub fn assumes_int64(self) -> bool {
        self.is_opencl()
    }

    /// The most lanes that a vector has without an extension.
    pub fn max_lanes(self) -> u32 {
        if self.is_vulkan() { 4 } else { 16 }
    }

    /// Whether images and samplers are bound through descriptors. Otherwise they are a kernel's arguments.
    pub fn has_descriptors(self) -> bool {
        self.is_vulkan()
    }

    /// Whether every branch must belong to a selection or a loop that names its merge block.
    pub fn needs_structured_control_flow(self) -> bool {
        self.is_vulkan()
    }
}

/// Entry points, and the module as a whole.
impl Target {
    /// Whether each entry point is a stage of a pipeline, such as a vertex or a compute shader. Otherwise it is a kernel.
    pub fn has_stages(self) -> bool {
        self.is_vulkan()
    }

    /// Whether a driver links modules, so that one with entry points may also import and export symbols.
    pub fn links_modules(self) -> bool {
        self.is_opencl()
    }

    /// Whether the host sets specialisation constants only when it builds a pipeline, so that LLVM IR must keep them.
    pub fn keeps_spec_constants_open(self) -> bool {
        self.is_vulkan()
    }

    /// Whether drivers reject the instruction sets for debug information that are not `NonSemantic.*`.
    pub fn needs_non_semantic_debug_info(self) -> bool {
        self.is_vulkan()
    }

    /// Whether LLVM IR is spelt as clang spells HLSL: its address spaces, its `llvm.spv.*` intrinsics and its attributes
    /// for entry points. Otherwise it follows SPIR and clang's OpenCL C.
    pub fn uses_hlsl_conventions(self) -> bool {
        self.is_vulkan()
    }
}
