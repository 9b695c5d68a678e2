//! What other releases of LLVM write differently from the one that is linked in.
//!
//! `dialect` has the other direction: what they cannot read.

use crate::diagnostic::Result;
use crate::diagnostic::cause::LlvmError;
use crate::llvm::ir::{Call, Function, Module};
use crate::llvm::shim::checked_calls;
use crate::llvm::shim::sys::LLVMCallConv;

/// LLVM 21 renamed the kernels' calling convention in debug information, and its parser knows only the new name.
const FORMER_CONVENTION: (&str, &str) = ("cc: DW_CC_LLVM_OpenCLKernel", "cc: DW_CC_LLVM_DeviceKernel");
/// Spellings that came with a release, by which text that names no producer gives itself away.
const LATER_SPELLINGS: &[(u32, &[&str])] =
    &[(23, &["f0x", "+inf", "-inf", "+qnan", "-qnan", "+snan", "-snan", "+nan(", "-nan(", "denormal_fpenv("])];
/// From this release on, a `float` is printed in decimal even where that is not exact. Earlier ones complain thus.
const INEXACT_DECIMALS: (u32, &str) = (23, "floating point constant invalid for type");

/// The version of the LLVM that is linked in.
pub fn version() -> (u32, u32, u32) {
    let (mut major, mut minor, mut patch) = (0, 0, 0);
    LLVMGetVersion(&mut major, &mut minor, &mut patch);
    (major, minor, patch)
}

/// The version that `text` starts with, if it is of a later release.
fn later_version(text: &str) -> Option<&str> {
    let theirs = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '.').next()?;
    (theirs.split('.').next()?.parse::<u32>().ok()? > version().0).then_some(theirs)
}

/// Refuses bitcode from a later release. LLVM promises nothing about it, and may fail, crash, or misread it in silence.
pub(super) fn check_bitcode(bitcode: &[u8]) -> Result<()> {
    let producer = shim_bitcode_producer(bitcode);
    let Some(theirs) = producer.strip_prefix("LLVM").and_then(later_version) else { return Ok(()) };
    let (major, minor, patch) = version();
    Err(LlvmError::NewerBitcode { producer: theirs.to_owned(), major, minor, patch }.into())
}

/// The cause of a syntax error at `line`, if a later release has written the text. `rest` is the line from the fault on.
pub(super) fn blame_later_release(text: &[u8], rest: &str, message: &str, line: i32) -> Option<LlvmError> {
    let (text, major) = (String::from_utf8_lossy(text), version().0);
    let named = text.split("clang version ").skip(1).find_map(later_version).map(str::to_owned);
    let spelt = LATER_SPELLINGS.iter().find(|row| row.1.iter().any(|it| rest.contains(it))).map(|row| row.0);
    // LLVM prints an exponent, which a person rarely does.
    let is_inexact = message == INEXACT_DECIMALS.1 && ["e+", "e-"].iter().any(|it| rest.contains(it));
    let spelt = spelt.or(is_inexact.then_some(INEXACT_DECIMALS.0)).filter(|&release| release > major);
    let spelt = spelt.map(|release| format!("{release} or later"));
    Some(LlvmError::NewerText { producer: named.or(spelt)?, line, major })
}

/// The text with [`FORMER_CONVENTION`] respelt, if the line that does not parse has it. A `DISubroutineType` holds no
/// string, so a plain replacement within its line is safe.
pub(super) fn upgrade_text(text: &[u8], line_text: &str) -> Option<Vec<u8>> {
    let is_signature =
        |line: &&str| line.split_once(" = ").is_some_and(|(_, node)| node.starts_with("!DISubroutineType("));
    let respell = |line: &[u8]| match std::str::from_utf8(line).ok().filter(is_signature) {
        Some(line) => line.replace(FORMER_CONVENTION.0, FORMER_CONVENTION.1).into_bytes(),
        None => line.to_vec(),
    };
    let upgraded = || Vec::from_iter(text.split_inclusive(|&byte| byte == b'\n').flat_map(respell));
    line_text.contains(FORMER_CONVENTION.0).then(upgraded).filter(|new| new != text)
}

impl Module<'_> {
    /// For all bodies that are loaded.
    pub fn upgrade_kernel_calls(self) {
        self.functions()
            .filter(|function| function.is_kernel())
            .flat_map(Function::calls)
            .for_each(upgrade_kernel_call);
    }
}

impl Function<'_> {
    /// For a body that has been loaded by itself.
    pub fn upgrade_kernel_calls(self) {
        self.instructions().filter_map(|instruction| instruction.as_call()).for_each(upgrade_kernel_call);
    }
}

/// clang 20 and older call a kernel with a kernel's convention. LLVM 22 rejects that, and does not upgrade it.
fn upgrade_kernel_call(call: Call) {
    if call.callee().as_function().is_some_and(Function::is_kernel) {
        LLVMSetInstructionCallConv(call, LLVMCallConv::LLVMSPIRFUNCCallConv as u32);
    }
}

checked_calls! {
    fn LLVMGetVersion(major: &mut u32, minor: &mut u32, patch: &mut u32);
    fn shim_bitcode_producer(bitcode: &[u8]) -> String;
    fn LLVMSetInstructionCallConv(call: Call, convention: u32);
}
