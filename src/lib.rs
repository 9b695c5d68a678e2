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
//! | The bytes of a `.spv` file             | [`bytes_to_llvm`]      |
//! | SPIR-V as words                        | [`words_to_llvm`]      |
//! | An rspirv module                       | [`to_llvm`]            |
//!
//! [`LlvmTranslation::encode`] writes LLVM IR for an older release to read, such as the one inside a driver.
//!
//! A SPIR-V binary can also be described by [`summary`] and [`spec_constants`], narrowed to one device by
//! [`specialize_variants`], and converted by [`bytes_to_spt`] and [`spt_to_bytes`].
//!
//! The library never prints or exits, and a bug of its own comes back as an error, after the panic hook has run. What it
//! cannot translate is an [`Error`], and what it translates with a loss is a [`Warning`]. The same input and options
//! always give the same bytes.

mod analysis;
mod checked;
mod diagnostic;
mod dialect;
mod guard;
mod legalize;
mod llvm;
mod mapping;
mod options;
mod parallel;
mod pipeline;
pub mod report;
mod specialization;
mod spirv;
mod stack;
mod summary;
mod timing;
mod to_llvm;
mod to_spirv;
mod translation;
mod variants;

pub use {inkwell, llvm_spirv_annotations as annotations, rspirv};

pub use crate::diagnostic::{Diagnostic, Error, ErrorKind, Location, Snippet, SourceLine, Warning, WarningKind};
pub use crate::dialect::{LlvmFormat, LlvmVersion};
pub use crate::options::{BuiltinFormat, Contraction, DebugFormat, Environment, Options, ReverseOptions};
pub use crate::specialization::{SpecConstant, Specialization};
pub use crate::spirv::{Extensions, KnownExtension, Version};
pub use crate::summary::Summary;
pub use crate::timing::Timings;
pub use crate::translation::{LlvmFile, LlvmTranslation, SpirvTranslation};
pub use crate::variants::Device;

use inkwell::context::Context;
use inkwell::module::Module;

use crate::checked::{Checked, drop_debug_info};
use crate::guard::{guarded, with_warnings};
use crate::spirv::{binary, spt};
use crate::stack::Stack;
use crate::timing::Stopwatch;
use crate::to_llvm::Outline;

/// The stack that LLVM needs to verify a chain of metadata, for each word that it takes in SPIR-V.
const STACK_PER_WORD: usize = 64;

/// Translates LLVM bitcode or text, told apart by content. See [`read_llvm`] for what reading can and cannot promise.
///
/// This is the fastest way in: it can share the bodies of a large bitcode module among [`Options::jobs`] threads.
pub fn bytes_to_spirv(bytes: &[u8], options: &Options) -> Result<SpirvTranslation, Error> {
    pipeline::translate_bytes(bytes, options)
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
/// assert_eq!(translation.to_module().functions.len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn to_spirv(module: &Module, options: &Options) -> Result<SpirvTranslation, Error> {
    Stack::AMPLE.run(|| {
        let (watch, checked) = (Stopwatch::start(), Checked::borrowed(llvm::Module::new(module))?);
        pipeline::translate(llvm::Module::new(&llvm::Module::duplicate(module)), checked, options, watch)
    })
}

/// Translates a module, rewriting it on the way.
///
/// Afterwards the module is fit only to be dropped, and handles to its values are void. A program that is about to
/// exit can save the time by forgetting it instead.
pub fn to_spirv_in_place(module: &mut Module, options: &Options) -> Result<SpirvTranslation, Error> {
    let (watch, module) = (Stopwatch::start(), llvm::Module::new(module));
    Stack::AMPLE.run(|| pipeline::translate(module, Checked::new(module)?, options, watch))
}

/// Rewrites what SPIR-V cannot say, as a translation with these options would, and stops there.
///
/// The result computes the same as the input. Which rewrites are made, and how, may change between releases.
pub fn legalize<'c>(module: Module<'c>, options: &Options) -> Result<LlvmTranslation<'c>, Error> {
    let handle = llvm::Module::new(&module);
    let (mut watch, checked) = (Stopwatch::start(), Stack::AMPLE.run(|| Checked::new(handle))?);
    watch.lap("verify");
    let ((), warnings) = with_warnings(|warnings| {
        Stack::AMPLE.run(|| {
            let options = checked.prepare(handle, options, warnings);
            handle.edit(|| legalize::legalize(handle, checked.target, &options).map(drop))?;
            llvm::verify(handle).map(drop).map_err(Error::internal)
        })
    })?;
    watch.lap("legalise");
    Ok(LlvmTranslation {
        module,
        environment: None,
        address_space_map: Default::default(),
        warnings,
        timings: watch.timings(1),
    })
}

/// Reads LLVM bitcode or text, told apart by content. The module is verified when it is translated.
///
/// On a damaged file, LLVM's bitcode reader and verifier can crash, or ask for any amount of memory, and the library
/// cannot catch that. Translate LLVM IR that you do not trust in a process of its own. SPIR-V needs no such care.
///
/// The first call turns on LLVM's process-wide `-disable-auto-upgrade-debug-info`, because that upgrade aborts on
/// invalid IR.
pub fn read_llvm<'c>(context: &'c Context, bytes: &[u8]) -> Result<Module<'c>, Error> {
    guarded(|| llvm::nesting::check_file(bytes))?.run(|| llvm::read(context, bytes))
}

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
    words_to_llvm(context, &binary::words_of(bytes)?, options)
}

/// Translates SPIR-V as a driver is handed it. See [`bytes_to_llvm`].
pub fn words_to_llvm<'c>(
    context: &'c Context,
    words: &[u32],
    options: &ReverseOptions,
) -> Result<LlvmTranslation<'c>, Error> {
    let (mut watch, module) = (Stopwatch::start(), context.create_module(""));
    let ((), warnings) = with_warnings(|warnings| {
        Stack::with_extra(words.len().saturating_mul(STACK_PER_WORD)).run(|| {
            let (words, module) = (binary::in_host_order(words)?, llvm::Module::new(&module));
            let outline = Outline::new(&words)?;
            watch.lap("decode");
            module.edit(|| to_llvm::translate(&outline, module, options, warnings))?;
            watch.lap("walk");
            if !llvm::verify(module)? {
                drop_debug_info(module, warnings);
            }
            Ok(())
        })
    })?;
    watch.lap("verify");
    let (environment, address_space_map) = (Some(options.environment), options.address_space_map.clone());
    Ok(LlvmTranslation { module, environment, address_space_map, warnings, timings: watch.timings(1) })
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

/// The scalar specialisation constants of a SPIR-V binary, in its order.
pub fn spec_constants(bytes: &[u8]) -> Result<Vec<SpecConstant>, Error> {
    with_words(bytes, |words| Outline::new(words)?.spec_constants())
}

/// The version, capabilities and extensions of a SPIR-V binary, whether or not they can be translated.
pub fn summary(bytes: &[u8]) -> Result<Summary, Error> {
    with_words(bytes, Summary::of)
}

/// Turns a SPIR-V binary that uses SPV_INTEL_function_variants into an ordinary, little-endian one for `device`.
///
/// The constants in `values` become plain ones, and so do those that decide among variants, with their defaults where
/// they have no value. So the result is translated without `values`.
pub fn specialize_variants(bytes: &[u8], device: &Device, values: &Specialization) -> Result<Vec<u8>, Error> {
    with_words(bytes, |words| Ok(binary::bytes_of(&variants::specialize(words, device, values)?)))
}

/// Converts a SPIR-V binary of either byte order to llvm-spirv's text form, that of `.spt` files.
///
/// The module need not be valid, nor its opcodes known, and [`spt_to_bytes`] gives back the same words.
///
/// ```
/// let text = "119734787 65536 0 1 0 \n2 Capability Kernel \n3 MemoryModel 2 2 \n";
/// let bytes = llvm_spirv::spt_to_bytes(text.as_bytes())?;
/// assert_eq!(bytes.len(), 40);
/// assert_eq!(llvm_spirv::bytes_to_spt(&bytes)?, text);
/// # Ok::<(), llvm_spirv::Error>(())
/// ```
pub fn bytes_to_spt(bytes: &[u8]) -> Result<String, Error> {
    with_words(bytes, spt::write)
}

/// Converts llvm-spirv's text form to a little-endian SPIR-V binary. An error names the line at fault.
///
/// The text is bytes, because llvm-spirv writes those of a string as they are, UTF-8 or not.
pub fn spt_to_bytes(text: &[u8]) -> Result<Vec<u8>, Error> {
    guarded(|| spt::read(text)).map(|words| binary::bytes_of(&words))
}

/// The major, minor and patch version of the LLVM that is linked in. It reads IR of that version and of older ones.
pub fn llvm_version() -> (u32, u32, u32) {
    llvm::version()
}

fn with_words<T>(bytes: &[u8], work: impl FnOnce(&[u32]) -> Result<T, Error>) -> Result<T, Error> {
    guarded(|| work(&binary::in_host_order(&binary::words_of(bytes)?)?))
}
