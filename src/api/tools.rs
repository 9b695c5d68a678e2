//! The functions that describe or convert a SPIR-V binary, with no LLVM involved.

use crate::diagnostic::Error;
use crate::runtime::guard::guarded;
use crate::spirv::read::{self, Outline};
use crate::spirv::specialization::{SpecConstant, Specialization};
use crate::spirv::summary::Summary;
use crate::spirv::text::spt;
use crate::spirv::variants::{self, Device};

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
    with_words(bytes, |words| Ok(read::bytes_of(&variants::specialize(words, device, values)?)))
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
    guarded(|| spt::read(text)).map(|words| read::bytes_of(&words))
}

fn with_words<T>(bytes: &[u8], work: impl FnOnce(&[u32]) -> Result<T, Error>) -> Result<T, Error> {
    guarded(|| work(&read::in_host_order(&read::words_of(bytes)?)?))
}
