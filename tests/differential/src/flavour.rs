//! What differs between a program in an OpenCL kernel and one in a Vulkan compute shader.

use crate::generate::Space;

const SPIR: &str = "\
target datalayout = \"e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1\"
target triple = \"spir64-unknown-unknown\"
";

const VULKAN: &str = "\
target datalayout = \"e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n8:16:32:64-G10\"
target triple = \"spirv1.6-unknown-vulkan1.3-compute\"
";

/// The kind of module that a program is written for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Flavour {
    /// An OpenCL kernel for `spir64`.
    #[default]
    Kernel,
    /// The same, for the translator to make a compute shader of. It has only the arithmetic that Vulkan makes exact.
    KernelOnVulkan,
    /// A Vulkan compute shader, in the conventions of clang's HLSL.
    Shader,
}

impl Flavour {
    /// How many programs share a module by default. PoCL takes over a second to start, while lavapipe starts quickly
    /// and is slow on a large shader. The last program of each such batch is one that may trap.
    pub fn batch_size(self) -> usize {
        match self {
            Self::Kernel => 50,
            Self::KernelOnVulkan | Self::Shader => 4,
        }
    }

    /// Whether the programs run on lavapipe.
    pub fn is_for_vulkan(self) -> bool {
        self != Self::Kernel
    }

    /// The flags that the translator needs for it.
    pub fn flags(self) -> Vec<String> {
        Vec::from_iter((self == Self::KernelOnVulkan).then(|| "--spirv-target-env=vulkan1.3".to_owned()))
    }

    /// The lines that name a module's target.
    pub(crate) fn target(self) -> &'static str {
        match self {
            Self::Kernel | Self::KernelOnVulkan => SPIR,
            Self::Shader => VULKAN,
        }
    }

    /// The address space of the input and the output.
    pub(crate) fn buffer_space(self) -> Space {
        match self {
            Self::Kernel | Self::KernelOnVulkan => Space::Global,
            Self::Shader => Space::Buffer,
        }
    }

    /// The type of a pointer into the input or the output.
    pub(crate) fn buffer_pointer(self) -> String {
        format!("ptr addrspace({})", self.buffer_space() as u32)
    }

    /// The parameters of a program's functions, which are also the arguments that they pass on.
    pub(crate) fn parameters(self) -> String {
        format!("{0} %out, {0} %in, ptr addrspace(3) %local", self.buffer_pointer())
    }

    /// What the output buffer holds at first, as in `tests/cases.rs`.
    pub(crate) fn unwritten(self) -> u8 {
        match self {
            Self::Kernel | Self::KernelOnVulkan => 0xcd,
            Self::Shader => 0,
        }
    }
}

/// The instructions that make `%name` the start of a shader's buffer of `element`. Binding 0 is the writable output.
pub fn bind_buffer(name: &str, binding: usize, element: &str) -> String {
    // The padding asks for LLVM's layout of a vector of three lanes, which the host has too.
    let contents = match element.contains("<3 x") {
        true => format!("{{ target(\"spirv.Padding\", 0), [0 x {element}] }}"),
        false => format!("[0 x {element}]"),
    };
    let handle = format!("target(\"spirv.VulkanBuffer\", {contents}, 12, {})", u8::from(binding == 0));
    format!(
        "  %{name}.handle = call {handle} @llvm.spv.resource.handlefrombinding(i32 0, i32 {binding}, i32 1, i32 0, ptr null)
  %{name} = call ptr addrspace(11) @llvm.spv.resource.getpointer({handle} %{name}.handle, i32 0)
"
    )
}
