//! The functions that make LLVM IR from SPIR-V.

use inkwell::context::Context;

use super::translation::LlvmTranslation;
use crate::diagnostic::Error;
use crate::options::ReverseOptions;
use crate::pipeline::reverse;
use crate::spirv::read;
use crate::{llvm, spirv};

/// Translates a SPIR-V binary of either byte order. It need not be valid: a fault is an error that says where it is.
///
/// ```
/// use llvm_spirv::{Options, ReverseOptions, inkwell::context::Context};
///
/// let ir = r#"
///     target triple = "spir64-unknown-unknown"
///     define spir_func i32 @answer() { ret i32 42 }
/// "#;
/// let spirv = llvm_spirv::bytes_to_spirv(ir.as_bytes(), &Options::default())?.to_bytes();
///
/// let context = Context::create();
/// let translation = llvm_spirv::bytes_to_llvm(&context, &spirv, &ReverseOptions::default())?;
/// assert!(translation.module.get_function("answer").is_some());
/// assert!(translation.to_text().contains("ret i32 42"));
/// # Ok::<(), llvm_spirv::Error>(())
/// ```
pub fn bytes_to_llvm<'c>(
    context: &'c Context,
    bytes: &[u8],
    options: &ReverseOptions,
) -> Result<LlvmTranslation<'c>, Error> {
    words_to_llvm(context, &read::words_of(bytes)?, options)
}

/// Translates SPIR-V as a driver is handed it. See [`bytes_to_llvm`].
pub fn words_to_llvm<'c>(
    context: &'c Context,
    words: &[u32],
    options: &ReverseOptions,
) -> Result<LlvmTranslation<'c>, Error> {
    let module = context.create_module("");
    let outcome = reverse::translate(words, llvm::Module::new(&module), options);
    let (warnings, timings) = options.warnings.settle(outcome, |(warnings, _)| warnings)?;
    let (environment, address_space_map) = (Some(options.environment), options.address_space_map.clone());
    Ok(LlvmTranslation { module, environment, address_space_map, policy: options.warnings.clone(), warnings, timings })
}

/// Translates an rspirv module. See [`bytes_to_llvm`].
pub fn to_llvm<'c>(
    context: &'c Context,
    module: &rspirv::dr::Module,
    options: &ReverseOptions,
) -> Result<LlvmTranslation<'c>, Error> {
    module.all_inst_iter().try_for_each(spirv::check_length)?;
    words_to_llvm(context, &spirv::assemble(module), options)
}
