//! Turning OpenCL kernels into compute shaders.

use super::table::{errors, warnings};

errors! {
    /// Turning OpenCL kernels into compute shaders.
    Kernels(KernelsError) {
        NotInVulkan { what: String } => Unsupported "not-in-vulkan" { "Vulkan has nothing like {what}" }
        Undefined { name: String } => Unsupported "undefined-in-kernel" {
            "`{name}` is not defined, and Vulkan links nothing";
            help "link its definition in first, with llvm-link"
        }
        NoLibclc { name: String } => Unsupported "built-without-libclc" {
            "`{name}` comes from libclc, and this translator was built without it";
            help "install libclc, or set LLVM_SPIRV_LIBCLC to its spirv-mesa3d-.spv, and build the translator again"
        }
        UnknownImage => Unsupported "image-of-no-argument" {
            "the image or the sampler is neither an argument of the kernel nor a constant";
            help "on Vulkan they cannot be kept in arrays, or in other memory that is indexed"
        }
        VariableFormat => Unsupported "variable-printf-string" {
            "a format of `printf`, or a string that it prints, is not a constant"
        }
        TooManyValues { limit: u32 } => Limit "too-many-kernel-arguments" {
            "the kernel's values take more than {limit} bytes"
        }
        SamplerBesideManyValues { limit: u32 } => Limit "sampler-beside-many-arguments" {
            "the kernel takes a sampler for a 3D image or an array, so its values must fit in {limit} bytes";
            help "declare the sampler as a constant, or pass some values in a buffer"
        }
        OutOfAddresses { limit: u64 } => Limit "out-of-addresses" {
            "the variables whose addresses are used as numbers need more than {limit} addresses";
            help "compile for spir64, or put the kernels in several modules"
        }
        NarrowDeviceAddresses => Unsupported "device-addresses-of-32-bits" {
            "the kernel needs its buffers' device addresses, which its pointers of 32 bits cannot hold";
            help "compile it for spir64"
        }
    }
}

warnings! {
    /// Turning OpenCL kernels into compute shaders.
    Kernels(KernelsWarning) {
        BuffersCompared => Limit "buffers-compared" {
            "a buffer is compared with another or with null, so the host must bind a buffer of its own to each";
            help "--device-addresses lifts that limit"
        }
        SmallAddressRanges { bytes: u64 } => Limit "small-address-ranges" {
            "several buffers share the kernel's addresses of 32 bits, so each may have at most {bytes} bytes";
            help "compile it for spir64"
        }
    }
}
