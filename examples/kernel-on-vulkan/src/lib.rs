//! A small Vulkan host for OpenCL kernels. All that it knows of a kernel comes from the translator's reflection.
//!
//! [`Program`] turns OpenCL's arguments into descriptors, push constants and specialisation constants, and is the part to
//! read. [`Device`] is plain Vulkan, and [`printf`] prints what a kernel has left in its buffer.

#[allow(unsafe_code, reason = "every call of Vulkan is unsafe")]
mod device;
mod printf;
mod program;

pub use self::device::Device;
pub use self::program::{Outcome, Program};

/// A result whose error is only shown.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
