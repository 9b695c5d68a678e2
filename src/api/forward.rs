//! The functions that take LLVM IR.

use std::borrow::Borrow;
use std::num::NonZero;

use inkwell::context::Context;
use inkwell::module::Module;

use super::translation::{LlvmTranslation, SpirvTranslation};
use crate::diagnostic::Error;
use crate::llvm;
use crate::options::Options;
use crate::pipeline::forward;
use crate::runtime::guard::guarded;
use crate::runtime::stack::Stack;

/// Translates LLVM bitcode or text, told apart by content. See [`read_llvm`] for what reading can and cannot promise.
///
/// This is the fastest way in: it can share the bodies of a large bitcode module among [`Options::jobs`] threads.
pub fn bytes_to_spirv(bytes: &[u8], options: &Options) -> Result<SpirvTranslation, Error> {
    SpirvTranslation::new(forward::translate_bytes(bytes, options), options)
}

/// The [`Options::jobs`] that an input of this size is worth on this machine.
pub fn worthwhile_jobs(input_bytes: usize) -> NonZero<usize> {
    /// With less input than this for each, more threads cost more than they save.
    const BYTES_PER_THREAD: usize = 64 << 10;
    // Counting the cores takes time, so that is skipped for a small input.
    let most = NonZero::new(input_bytes / BYTES_PER_THREAD).filter(|most| most.get() > 1);
    most.and_then(|most| Some(most.min(std::thread::available_parallelism().ok()?))).unwrap_or(NonZero::<usize>::MIN)
}

/// Translates a module, and leaves it as it was.
///
/// This works on a copy, which costs more than parsing the module did. [`to_spirv_in_place`] does without.
///
/// ```
/// use llvm_spirv::inkwell::{context::Context, targets::TargetTriple};
///
/// let context = Context::create();
/// let module = context.create_module("example");
/// module.set_triple(&TargetTriple::create("spirv64-unknown-unknown"));
/// let function = module.add_function("answer", context.i32_type().fn_type(&[], false), None);
/// let builder = context.create_builder();
/// builder.position_at_end(context.append_basic_block(function, "entry"));
/// builder.build_return(Some(&context.i32_type().const_int(42, false)))?;
///
/// let translation = llvm_spirv::to_spirv(&module, &llvm_spirv::Options::default())?;
/// assert_eq!(translation.to_module()?.functions.len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn to_spirv(module: &Module, options: &Options) -> Result<SpirvTranslation, Error> {
    SpirvTranslation::new(Stack::AMPLE.run(|| forward::translate_copy(module, options)), options)
}

/// Translates a module, rewriting it on the way.
///
/// Afterwards the module is fit only to be dropped. A program that is about to exit can save the time by forgetting it
/// instead.
///
/// # Safety
///
/// This frees functions, blocks and values of the module. The caller must not use a handle to any of them afterwards,
/// nor a builder that is placed in it. Types stay valid.
#[expect(unsafe_code, reason = "inkwell's handles do not borrow their module")]
pub unsafe fn to_spirv_in_place(module: &mut Module, options: &Options) -> Result<SpirvTranslation, Error> {
    SpirvTranslation::new(Stack::AMPLE.run(|| forward::translate_in_place(llvm::Module::new(module), options)), options)
}

/// Rewrites what SPIR-V cannot say, as a translation with these options would, and stops there.
///
/// The result is a new module that computes the same. Which rewrites are made, and how, may change between releases.
pub fn legalize<'c>(module: impl Borrow<Module<'c>>, options: &Options) -> Result<LlvmTranslation<'c>, Error> {
    legalize_in_place(Stack::AMPLE.run(|| forward::copy(module.borrow(), options))?.0, options)
}

/// For a module to whose values nothing has a handle.
pub(crate) fn legalize_in_place<'c>(module: Module<'c>, options: &Options) -> Result<LlvmTranslation<'c>, Error> {
    let outcome = Stack::AMPLE.run(|| forward::legalize(llvm::Module::new(&module), options));
    let ((warnings, timings), policy) =
        (options.warnings.settle(outcome, |(warnings, _)| warnings)?, options.warnings.clone());
    Ok(LlvmTranslation { module, environment: None, address_space_map: Default::default(), policy, warnings, timings })
}

/// Reads LLVM bitcode or text, told apart by content. The module is verified when it is translated.
///
/// On a damaged file, LLVM's bitcode reader and verifier can crash, or ask for any amount of memory, and the library
/// cannot catch that. Give LLVM IR that you do not trust to a `job::Translator`. SPIR-V needs no such care.
pub fn read_llvm<'c>(context: &'c Context, bytes: &[u8]) -> Result<Module<'c>, Error> {
    guarded(|| llvm::nesting::check_file(bytes))?.run(|| llvm::read(context, bytes))
}

/// The major, minor and patch version of the LLVM that is linked in. It reads IR of that version and of older ones.
pub fn llvm_version() -> (u32, u32, u32) {
    llvm::version()
}
