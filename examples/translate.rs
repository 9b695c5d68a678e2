//! Translates a file of LLVM IR to SPIR-V, and tells the errors and the warnings apart by their causes.
//!
//! ```sh
//! cargo run --example translate -- examples/fir.ll target/fir.spv
//! ```

use std::{env, fs};

use llvm_spirv::cause::{ErrorCause, FpgaWarning, InputError, WarningCause};
use llvm_spirv::{ErrorKind, Options, Version};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, input, output] = &Vec::from_iter(env::args())[..] else {
        return Err("usage: translate INPUT OUTPUT".into());
    };

    let mut options = Options::default();
    options.max_version = Version::V1_4;
    options.extensions.enable("SPV_INTEL_fpga_memory_attributes")?;
    options.annotation_report = true;

    let translation = llvm_spirv::bytes_to_spirv(&fs::read(input)?, &options).map_err(|error| explain(&error))?;
    fs::write(output, translation.to_bytes())?;

    for warning in &translation.warnings {
        match warning.cause() {
            WarningCause::Fpga(FpgaWarning::MissingExtension { extension, .. }) => {
                eprintln!("a setting is kept only as text, since {extension} is off");
            }
            _ => eprintln!("warning[{}]: {warning}", warning.code()),
        }
    }
    for entry in translation.annotation_report.iter().flat_map(|report| &report.entries) {
        println!("{} on {} reaches {} accesses", entry.text, entry.value, entry.accesses.len());
    }
    Ok(())
}

fn explain(error: &llvm_spirv::Error) -> String {
    match error.cause() {
        ErrorCause::Input(InputError::UnknownTriple { triple }) => format!("this is host code, for {triple}"),
        _ if error.kind() == ErrorKind::NotAllowed => format!("the device cannot run this: {error}"),
        _ => format!("error[{}]: {error}", error.code()),
    }
}
