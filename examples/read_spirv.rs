//! Translates SPIR-V to LLVM IR as a driver would, lists its functions, and writes bitcode that LLVM 19 reads.
//!
//! ```sh
//! cargo run --example read_spirv -- target/fir.spv target/fir.bc
//! ```

use std::{env, fs};

use llvm_spirv::inkwell::context::Context;
use llvm_spirv::{Environment, LlvmFormat, LlvmVersion, ReverseOptions};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, input, output] = &Vec::from_iter(env::args())[..] else {
        return Err("usage: read_spirv INPUT OUTPUT".into());
    };

    let mut options = ReverseOptions::default();
    options.environment = Environment::OpenCl20;

    let context = Context::create();
    let translation = llvm_spirv::bytes_to_llvm(&context, &fs::read(input)?, &options)?;
    for function in translation.module.get_functions() {
        println!("{}", function.get_name().to_string_lossy());
    }

    let file = translation.encode(LlvmFormat::Bitcode, Some(LlvmVersion::V19))?;
    fs::write(output, &file.bytes)?;

    for warning in translation.warnings.iter().chain(&file.warnings) {
        eprintln!("warning: {warning}");
    }
    Ok(())
}
