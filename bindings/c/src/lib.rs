//! The C library. `scripts/release` generates `llvm_spirv.h` from this crate, so the comments speak to a C programmer.
#![allow(unsafe_code)]
#![allow(clippy::missing_safety_doc, reason = "each comment says what C must pass")]
#![warn(clippy::undocumented_unsafe_blocks)]

mod result;

use std::ffi::{CStr, c_char, c_void};
use std::sync::{LazyLock, Once};
use std::time::Duration;

use llvm_spirv::job::{Isolation, Translator};

use crate::result::Owner;
pub use crate::result::{LlvmSpirvMessage, LlvmSpirvResult};

/// The release of LLVM inside the library. It reads LLVM IR of this release and of older ones.
pub const LLVM_SPIRV_LLVM_MAJOR: u32 = 22;
const _: () = assert!(LLVM_SPIRV_LLVM_MAJOR == llvm_spirv::LlvmVersion::NEWEST as u32);

/// LLVM IR is read in a worker process, so that damaged bitcode cannot take the host down. SPIR-V is read in the host,
/// unless the process has a limit on memory and there is a worker.
pub const LLVM_SPIRV_ISOLATE_LLVM_INPUT: u32 = 0;
/// Every job runs in a worker, under its limits on time and memory.
pub const LLVM_SPIRV_ISOLATE_ALWAYS: u32 = 1;
/// No process is started. This suits bitcode that the host has just written: on damaged bitcode, LLVM can crash.
pub const LLVM_SPIRV_ISOLATE_NEVER: u32 = 2;

/// Says where jobs run, and keeps worker processes between calls. Any number of threads may use one at once.
pub struct LlvmSpirvTranslator(Translator);

/// The release of the library, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn llvm_spirv_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Makes a translator with other settings than the default ones. It is never null.
///
/// `isolation` is one of LLVM_SPIRV_ISOLATE_*. `program` is the path of this release's `llvm-spirv`, which serves as the
/// worker. If it is null, the variable LLVM_SPIRV_WORKER names the program, or else it is looked for beside the library,
/// in `../bin` and on PATH. `seconds` limits each job in a worker; 0 stands for 30, and 30 more for each MiB of input.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn llvm_spirv_translator_new(
    isolation: u32,
    program: *const c_char,
    seconds: u32,
) -> *mut LlvmSpirvTranslator {
    let mut translator = Translator::default();
    translator.isolation = match isolation {
        LLVM_SPIRV_ISOLATE_ALWAYS => Isolation::Always,
        LLVM_SPIRV_ISOLATE_NEVER => Isolation::Never,
        _ => Isolation::LlvmInput,
    };
    // SAFETY: the caller passes a string, or null.
    translator.program =
        unsafe { text(program) }.map(|program| std::path::absolute(&program).unwrap_or(program.into()));
    translator.time_limit = (seconds > 0).then(|| Duration::from_secs(seconds.into()));
    Box::into_raw(Box::new(LlvmSpirvTranslator(translator)))
}

/// Ends the translator's workers, and frees it. No call may be using it. Null is allowed. Results stay valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn llvm_spirv_translator_free(translator: *mut LlvmSpirvTranslator) {
    // SAFETY: the pointer is a box from `llvm_spirv_translator_new`.
    drop((!translator.is_null()).then(|| unsafe { Box::from_raw(translator) }));
}

/// Does to the `size` bytes at `input` what the program `llvm-spirv` does with `flags`.
///
/// `flags` is a list that ends with null, such as {"-r", "--llvm-version=19", NULL}, or is null itself. With no flag,
/// LLVM bitcode or text becomes SPIR-V. A null `translator` stands for a shared one, with the default settings.
///
/// The result is never null, and is freed with `llvm_spirv_result_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn llvm_spirv_translate(
    translator: *const LlvmSpirvTranslator,
    input: *const c_void,
    size: usize,
    flags: *const *const c_char,
) -> *const LlvmSpirvResult {
    static SHARED: LazyLock<Translator> = LazyLock::new(Translator::default);
    // A panic becomes an error, and the hook would also print it. This library's Rust runtime is its own.
    static SILENCE: Once = Once::new();
    SILENCE.call_once(|| std::panic::set_hook(Box::new(|_| {})));

    // SAFETY: each pointer is null or is what the comment above asks for, and the list is not read past its end.
    let (translator, input, flags) = unsafe {
        let input = if input.is_null() { &[] } else { std::slice::from_raw_parts(input.cast(), size) };
        let flags = (0..).map_while(|index| text(*flags.wrapping_add(index).as_ref()?));
        (translator.as_ref().map_or(&*SHARED, |given| &given.0), input, Vec::from_iter(flags))
    };
    let reply = translator.run(input, &Vec::from_iter(flags.iter().map(String::as_str)));
    Box::into_raw(Box::new(Owner::new(reply))).cast()
}

/// Frees a result, with all that it points to. Null is allowed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn llvm_spirv_result_free(result: *const LlvmSpirvResult) {
    // SAFETY: a result is the first field of an `Owner` in a box.
    drop((!result.is_null()).then(|| unsafe { Box::from_raw(result.cast::<Owner>().cast_mut()) }));
}

unsafe fn text(string: *const c_char) -> Option<String> {
    // SAFETY: the caller passes a string, or null.
    (!string.is_null()).then(|| unsafe { CStr::from_ptr(string) }.to_string_lossy().into_owned())
}
