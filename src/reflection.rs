//! How a Vulkan host runs the OpenCL kernels that have become compute shaders.
//!
//! The module says the same in the instruction set `NonSemantic.ClspvReflection`. `docs/kernels-on-vulkan.md` has the
//! rules that a host must follow.
//!
//! ```
//! use llvm_spirv::reflection::{Descriptor, Passing};
//!
//! let ir = r#"
//!     target triple = "spir64-unknown-unknown"
//!
//!     define spir_kernel void @fill(ptr addrspace(1) %out, float %value) {
//!       store float %value, ptr addrspace(1) %out
//!       ret void
//!     }
//! "#;
//! let mut options = llvm_spirv::Options::default();
//! options.vulkan = Some(llvm_spirv::VulkanVersion::V1_3);
//! let reflection = llvm_spirv::bytes_to_spirv(ir.as_bytes(), &options)?.reflection.expect("there is a kernel");
//!
//! let arguments = &reflection.kernels[0].arguments;
//! assert_eq!(arguments[0].passing, Passing::StorageBuffer(Descriptor { set: 0, binding: 0 }));
//! assert_eq!(arguments[1].passing, Passing::Value { offset: 0, size: 4 });
//! # Ok::<(), llvm_spirv::Error>(())
//! ```

use serde::{Deserialize, Serialize};

/// The version of the JSON. Later releases add fields and kinds without raising it.
const JSON_VERSION: u32 = 1;

/// What a host must know of a module.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reflection {
    /// The entry points, in the module's order.
    pub kernels: Vec<Kernel>,
    /// The specialisation constants for the size of a workgroup. If there are any, the host sets them for each kernel.
    pub workgroup_size_ids: Option<[u32; 3]>,
    /// The specialisation constants for the global offset, which is zero by default.
    pub global_offset_ids: Option<[u32; 3]>,
    /// The specialisation constant for the number of dimensions, which is 1 by default.
    pub work_dim_id: Option<u32>,
    /// The samplers that the source declares, and that the host must create and bind.
    pub samplers: Vec<LiteralSampler>,
    /// The buffer for the variables at program scope, which all kernels share.
    pub variables: Option<Variables>,
    /// The buffer that `printf` writes to.
    pub printf: Option<Printf>,
}

/// An entry point, with its arguments.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Kernel {
    /// The name of the kernel and of its entry point.
    pub name: String,
    /// The arguments, in the source's order.
    pub arguments: Vec<Argument>,
    /// The block that holds each [`Passing::Value`], [`Passing::DeviceAddress`] and [`Property`].
    pub values: Option<Values>,
    /// What the kernel must be told about its images and samplers.
    pub properties: Vec<Property>,
    /// The size of a workgroup, if the source fixes it.
    pub required_workgroup_size: Option<[u32; 3]>,
    /// The size of a subgroup, if the source fixes it. The host asks for it when it creates the pipeline.
    pub required_subgroup_size: Option<u32>,
    /// Whether the kernel may write to [`Reflection::printf`].
    pub prints: bool,
}

/// An argument of a kernel.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Argument {
    /// The name in the source, or empty if the input does not have it.
    pub name: String,
    /// The type in the source, or empty if the input does not have it.
    pub type_name: String,
    /// How the host passes it.
    #[serde(flatten)]
    pub passing: Passing,
}

/// How a host passes an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Passing {
    /// A `global` or `constant` pointer, as a descriptor.
    StorageBuffer(Descriptor),
    /// A `global` or `constant` pointer, as the eight bytes of its buffer's device address.
    DeviceAddress {
        /// Where it is in [`Kernel::values`].
        offset: u32,
    },
    /// A `local` pointer. The host sets the length of its array.
    Workgroup {
        /// The specialisation constant for the length.
        spec_id: u32,
        /// The bytes in one element.
        element_size: u32,
    },
    /// A number, a vector or a struct, with the bytes that `clSetKernelArg` takes.
    Value {
        /// Where it is in [`Kernel::values`].
        offset: u32,
        /// Its size in bytes.
        size: u32,
    },
    /// An image that is only read.
    SampledImage(Descriptor),
    /// An image that is written.
    StorageImage(Descriptor),
    /// An `image1d_buffer_t` that is only read.
    UniformTexelBuffer(Descriptor),
    /// An `image1d_buffer_t` that is written.
    StorageTexelBuffer(Descriptor),
    /// A sampler.
    Sampler(Descriptor),
}

/// Where a resource is bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Descriptor {
    /// The descriptor set.
    pub set: u32,
    /// The binding in that set.
    pub binding: u32,
}

/// The block of a kernel's values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Values {
    /// The size in bytes.
    pub size: u32,
    /// The uniform buffer that holds the block. With none, the block is the push constants.
    pub uniform_buffer: Option<Descriptor>,
}

/// A word in [`Kernel::values`] that describes an image or a sampler.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Property {
    /// The index of the argument.
    pub argument: u32,
    /// What the word says.
    pub kind: PropertyKind,
    /// Where the word is.
    pub offset: u32,
}

/// What Vulkan cannot ask of an image or a sampler.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PropertyKind {
    /// An image's `cl_channel_order`.
    ChannelOrder,
    /// An image's `cl_channel_type`.
    ChannelDataType,
    /// A sampler's [mask](LiteralSampler::mask). Whatever it says, the host binds a sampler with normalised coordinates.
    SamplerMask,
}

/// A sampler that the source declares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LiteralSampler {
    /// Where it is bound.
    #[serde(flatten)]
    pub descriptor: Descriptor,
    /// OpenCL C's flags, such as `CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST`.
    pub mask: u32,
}

/// The storage buffer for the variables at program scope.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Variables {
    /// Where it is bound.
    #[serde(flatten)]
    pub descriptor: Descriptor,
    /// What it holds before the first kernel runs.
    pub words: Vec<u32>,
}

/// The storage buffer that `printf` writes to.
///
/// Word 0 counts the words after it that calls have claimed. Each call writes the index of its format, and then its
/// arguments. A call that finds no room writes nothing, but still adds to the count.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Printf {
    /// Where it is bound.
    #[serde(flatten)]
    pub descriptor: Descriptor,
    /// The size in bytes that existing hosts give it. The kernels adapt to any size.
    pub size: u32,
    /// The formats. A string for `%s` is among them, and is written as its index.
    pub formats: Vec<Format>,
}

/// A format of `printf`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Format {
    /// The string.
    pub text: String,
    /// The bytes that each argument takes in the buffer.
    pub argument_sizes: Vec<u32>,
}

impl Reflection {
    /// The JSON that `--reflection` writes. It has the fields of this type, and `version`.
    pub fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct Versioned<'a> {
            version: u32,
            #[serde(flatten)]
            reflection: &'a Reflection,
        }
        let json = serde_json::to_string_pretty(&Versioned { version: JSON_VERSION, reflection: self });
        json.expect("the types have only strings as keys") + "\n"
    }
}
