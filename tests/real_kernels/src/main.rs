//! Runs other projects' OpenCL kernels on lavapipe, and prints a line for each.
//!
//! ```sh
//! real-kernels piglit TEST.cl...          # against the values that the test states
//! real-kernels compare MODULE.bc [NAME]   # against PoCL, for the kernels whose name contains NAME
//! ```
//!
//! The driver runs in this process, so give it one file at a time where a crash must not end the run.

mod compare;
mod piglit;

use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use judges::Validator;
use kernel_on_vulkan::{Device, Result};
use llvm_spirv::reflection::Reflection;
use llvm_spirv::{Options, VulkanVersion};

/// A valid module for Vulkan, with its reflection.
fn to_shader(bitcode: &[u8]) -> Result<(Vec<u32>, Reflection)> {
    let mut options = Options::default();
    options.vulkan = Some(VulkanVersion::V1_3);
    let translation = llvm_spirv::bytes_to_spirv(bitcode, &options)?;
    Validator::find().ok_or("spirv-val is needed")?.for_vulkan().validate(&translation.to_bytes())?;
    Ok((translation.to_words(), translation.reflection.ok_or("the module has no kernel")?))
}

fn main() -> Result<ExitCode> {
    let (device, arguments) = (Device::lavapipe().ok_or("lavapipe is needed")?, Vec::from_iter(env::args().skip(1)));
    let failures = match &Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["piglit", tests @ ..] => tests.iter().filter(|test| !piglit::passes(&device, Path::new(test))).count(),
        ["compare", module, name @ ..] => compare::count_differences(&device, &fs::read(module)?, &name.concat())?,
        _ => return Err("usage: real-kernels piglit TEST.cl... | compare MODULE.bc [NAME]".into()),
    };
    Ok(if failures == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
