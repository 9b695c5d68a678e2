//! Parsing and verifying, with LLVM's complaints turned into our errors.

use std::borrow::Cow;

use inkwell::context::Context;

use super::shim::{self, Bytes, take_message};
use super::{Call, Function, Module, sys::*};
use crate::diagnostic::{Error, Result, Snippet};

const BITCODE_MAGICS: [&[u8]; 2] = [b"BC\xC0\xDE", b"\xDE\xC0\x17\x0B"];
const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";
/// LLVM 21 renamed the kernels' calling convention in debug information, and its parser knows only the new name.
const FORMER_CONVENTION: (&str, &str) = ("cc: DW_CC_LLVM_OpenCLKernel", "cc: DW_CC_LLVM_DeviceKernel");
/// The verifier reports every fault. The first few lines are enough to find the first.
const REPORT_LINES: usize = 3;

pub(super) fn is_bitcode(bytes: &[u8]) -> bool {
    BITCODE_MAGICS.iter().any(|magic| bytes.starts_with(magic))
}

/// Parses bitcode or text, told apart by content. It must have passed [`check_file`](super::nesting::check_file).
pub fn read<'c>(context: &'c Context, bytes: &[u8]) -> Result<inkwell::module::Module<'c>> {
    let is_bitcode = is_bitcode(bytes);
    let bytes = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
    if bytes.trim_ascii().is_empty() {
        return Err(Error::invalid("the input is empty"));
    }
    if bytes.starts_with(&rspirv::spirv::MAGIC_NUMBER.to_le_bytes()) {
        return Err(Error::invalid("the input is SPIR-V, not LLVM IR").with_help("to translate it to LLVM IR, add -r"));
    }
    if !is_bitcode && bytes.iter().take(64).any(|&byte| byte == 0) {
        return Err(Error::invalid("the input is neither LLVM bitcode nor LLVM IR as UTF-8 text"));
    }
    if is_bitcode {
        check_producer(bytes)?;
    }
    // The text parser reads one byte past the end.
    let buffer = if is_bitcode { Cow::Borrowed(bytes) } else { Cow::Owned([bytes, &[0]].concat()) };
    let mut error = shim::ParseError::default();
    let module = unsafe { shim::shim_parse(context.raw(), Bytes::new(&buffer[..bytes.len()]), &mut error) };
    if !module.is_null() {
        let module = unsafe { inkwell::module::Module::new(module) };
        upgrade_kernel_calls(Module::new(&module));
        return Ok(module);
    }
    let (message, text) = unsafe { (take_message(error.message), take_message(error.line_text)) };
    if !is_bitcode && let Some(upgraded) = text.contains(FORMER_CONVENTION.0).then(|| upgrade_text(bytes)).flatten() {
        return read(context, &upgraded);
    } else if is_bitcode {
        return Err(damaged_bitcode(message));
    }
    let column = error.column.max(0) as usize;
    Err(Error::invalid(format!("not valid LLVM IR, at line {}, column {}: {message}", error.line, column + 1))
        .with_snippet(Snippet::new(text, column..column + 1)))
}

pub(super) fn damaged_bitcode(message: String) -> Error {
    Error::invalid(format!("the bitcode is damaged, truncated or from a newer LLVM: {message}"))
}

/// The text with [`FORMER_CONVENTION`] respelt, if any subroutine type has it. Such a node holds no string.
fn upgrade_text(text: &[u8]) -> Option<Vec<u8>> {
    let is_signature =
        |line: &&str| line.split_once(" = ").is_some_and(|(_, node)| node.starts_with("!DISubroutineType("));
    let respell = |line: &[u8]| match std::str::from_utf8(line).ok().filter(is_signature) {
        Some(line) => line.replace(FORMER_CONVENTION.0, FORMER_CONVENTION.1).into_bytes(),
        None => line.to_vec(),
    };
    Some(Vec::from_iter(text.split_inclusive(|&byte| byte == b'\n').flat_map(respell))).filter(|new| new != text)
}

/// LLVM promises nothing about bitcode from a later release: it may fail on it, crash, or misread it in silence.
pub(super) fn check_producer(bitcode: &[u8]) -> Result<()> {
    let producer = unsafe { take_message(shim::shim_bitcode_producer(Bytes::new(bitcode))) };
    let Some(theirs) = producer.strip_prefix("LLVM") else { return Ok(()) };
    let (major, minor, patch) = super::version();
    if theirs.split('.').next().and_then(|number| number.parse().ok()).is_none_or(|number: u32| number <= major) {
        return Ok(());
    }
    let message = format!("the bitcode is from LLVM {theirs}, and the translator has LLVM {major}.{minor}.{patch}");
    Err(Error::unsupported(message).with_help(format!("compile with LLVM {major} or older")))
}

pub(super) fn upgrade_kernel_calls(module: Module) {
    module.functions().filter(|function| function.is_kernel()).flat_map(Function::calls).for_each(upgrade_kernel_call);
}

/// clang 20 and older call a kernel with a kernel's convention. LLVM 22 rejects that, and does not upgrade it.
pub(super) fn upgrade_kernel_call(call: Call) {
    if call.callee().as_function().is_some_and(Function::is_kernel) {
        unsafe { LLVMSetInstructionCallConv(call.raw(), LLVMCallConv::LLVMSPIRFUNCCallConv as u32) };
    }
}

/// Runs LLVM's verifier. Debug information that is broken is no error: the result says whether it is sound.
pub fn verify(module: Module) -> Result<bool> {
    let mut broken_debug_info = false;
    let report = unsafe { shim::shim_verify(module.raw(), &mut broken_debug_info) };
    if report.is_null() {
        return Ok(!broken_debug_info);
    }
    let error = rejection(unsafe { take_message(report) });
    let mut loaded = module.definitions().filter(|function| function.blocks().next().is_some());
    Err(match loaded.find(|&function| verify_function(function).is_err()) {
        Some(function) => error.at(|| function.location()),
        None => error,
    })
}

/// Runs LLVM's verifier on one body. Here broken debug information is an error too.
pub fn verify_function(function: Function) -> Result<()> {
    let report = unsafe { shim::shim_verify_function(function.raw()) };
    if report.is_null() { Ok(()) } else { Err(rejection(unsafe { take_message(report) }).at(|| function.location())) }
}

fn rejection(report: String) -> Error {
    let lines = Vec::from_iter(report.lines().take(REPORT_LINES).map(str::trim));
    Error::invalid(format!("LLVM's verifier rejects the module: {}", lines.join("\n    ")))
}
