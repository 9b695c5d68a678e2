//! Translates between LLVM IR and SPIR-V, in its OpenCL (Kernel) and Vulkan (Shader) flavours.
//!
//! ```
//! let ir = r#"
//!     target triple = "spir64-unknown-unknown"
//!
//!     define spir_kernel void @clear(ptr addrspace(1) %out) {
//!       store float 0.0, ptr addrspace(1) %out
//!       ret void
//!     }
//! "#;
//! let translation = llvm_spirv::bytes_to_spirv(ir.as_bytes(), &llvm_spirv::Options::default())?;
//!
//! assert!(translation.warnings.is_empty());
//! assert!(translation.disassemble().contains(r#"OpEntryPoint Kernel %clear "clear""#));
//! assert_eq!(translation.to_words()[0], llvm_spirv::rspirv::spirv::MAGIC_NUMBER);
//! # Ok::<(), llvm_spirv::Error>(())
//! ```
//!
//! | You have                               | Call                   |
//! |----------------------------------------|------------------------|
//! | Bitcode or text                        | [`bytes_to_spirv`]     |
//! | An inkwell module that you still need  | [`to_spirv`]           |
//! | An inkwell module that you can spare   | [`to_spirv_in_place`]  |
//! | Bitcode that you do not trust         | `job::Translator`      |
//! | The bytes of a `.spv` file             | [`bytes_to_llvm`]      |
//! | SPIR-V as words                        | [`words_to_llvm`]      |
//! | An rspirv module                       | [`to_llvm`]            |
//!
//! [`LlvmTranslation::encode`] writes LLVM IR for an older release to read, such as the one inside a driver.
//!
//! A SPIR-V binary can also be described by [`summary`] and [`spec_constants`], narrowed to one device by
//! [`specialize_variants`], and converted by [`bytes_to_spt`] and [`spt_to_bytes`].
//!
//! The library never prints or exits, changes nothing in the process, and starts no thread unless asked. A bug of its own comes back as an error, after the panic hook has run. What
//! it cannot translate is an [`Error`], and what it translates with a loss is a [`Warning`]. The same input and options
//! always give the same bytes.

mod analysis;
mod api;
mod diagnostic;
mod dialect;
mod fpga;
#[cfg(feature = "job")]
pub mod job;
mod kernels;
mod legalize;
mod llvm;
mod mapping;
mod options;
mod pipeline;
pub mod reflection;
mod runtime;
mod spirv;
mod target;
mod to_llvm;
mod to_spirv;
mod vulkan;

pub use {inkwell, llvm_spirv_annotations as annotations, rspirv};

pub use crate::api::forward::{
    bytes_to_spirv, legalize, llvm_version, read_llvm, to_spirv, to_spirv_in_place, worthwhile_jobs,
};
pub use crate::api::reverse::{bytes_to_llvm, to_llvm, words_to_llvm};
pub use crate::api::tools::{bytes_to_spt, spec_constants, specialize_variants, spt_to_bytes, summary};
pub use crate::api::translation::{LlvmFile, LlvmTranslation, SpirvTranslation};
pub use crate::diagnostic::{
    Diagnostic, Error, ErrorKind, Location, Snippet, SourceLine, Warning, WarningKind, WarningPolicy, cause,
};
pub use crate::dialect::LlvmFormat;
pub use crate::fpga::report;
pub use crate::options::{
    BuiltinFormat, Contraction, DebugFormat, Environment, LlvmVersion, Options, ReverseOptions, VulkanVersion,
};
pub use crate::runtime::timing::Timings;
pub use crate::spirv::specialization::{SpecConstant, Specialization};
pub use crate::spirv::summary::Summary;
pub use crate::spirv::variants::Device;
pub use crate::spirv::{Extensions, KnownExtension, Version};
