//! Builds an OpenCL kernel with inkwell, as a compiler's front end would, and prints it as SPIR-V.
//!
//! ```sh
//! cargo run --example build_kernel
//! ```

use llvm_spirv::Options;
use llvm_spirv::inkwell::AddressSpace;
use llvm_spirv::inkwell::context::Context;
use llvm_spirv::inkwell::targets::TargetTriple;

/// LLVM's number for the calling convention `spir_kernel`.
const SPIR_KERNEL: u32 = 76;
/// The address space of OpenCL's `global` memory.
const GLOBAL: u16 = 1;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let context = Context::create();
    let module = context.create_module("answer");
    module.set_triple(&TargetTriple::create("spirv64-unknown-unknown"));

    // kernel void answer(global int *out) { *out = 42; }
    let pointer = context.ptr_type(AddressSpace::from(GLOBAL));
    let kernel = module.add_function("answer", context.void_type().fn_type(&[pointer.into()], false), None);
    kernel.set_call_conventions(SPIR_KERNEL);

    let builder = context.create_builder();
    builder.position_at_end(context.append_basic_block(kernel, "entry"));
    let out = kernel.get_params()[0].into_pointer_value();
    builder.build_store(out, context.i32_type().const_int(42, false))?;
    builder.build_return(None)?;

    let translation = llvm_spirv::to_spirv(&module, &Options::default())?;
    print!("{}", translation.disassemble());
    Ok(())
}
