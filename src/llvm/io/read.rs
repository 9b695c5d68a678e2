//! Parsing a whole module, with LLVM's complaints turned into our errors, and the upgrades that LLVM 22 lacks.

use std::borrow::Cow;

use inkwell::context::Context;

use crate::diagnostic::cause::LlvmError;
use crate::diagnostic::{Error, Result, Snippet};
use crate::llvm::ir::{Call, Function, Module};
use crate::llvm::shim::sys::{self, LLVMCallConv};
use crate::llvm::shim::{Bytes, FromRaw, checked_calls};

const BITCODE_MAGICS: [&[u8]; 2] = [b"BC\xC0\xDE", b"\xDE\xC0\x17\x0B"];
const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";
/// LLVM 21 renamed the kernels' calling convention in debug information, and its parser knows only the new name.
const FORMER_CONVENTION: (&str, &str) = ("cc: DW_CC_LLVM_OpenCLKernel", "cc: DW_CC_LLVM_DeviceKernel");

/// The version of the LLVM that is linked in.
pub fn version() -> (u32, u32, u32) {
    let (mut major, mut minor, mut patch) = (0, 0, 0);
    LLVMGetVersion(&mut major, &mut minor, &mut patch);
    (major, minor, patch)
}

pub(super) fn is_bitcode(bytes: &[u8]) -> bool {
    BITCODE_MAGICS.iter().any(|magic| bytes.starts_with(magic))
}

/// Parses bitcode or text, told apart by content. The bytes must have passed
/// [`check_file`](super::nesting::check_file).
pub fn read<'c>(context: &'c Context, bytes: &[u8]) -> Result<inkwell::module::Module<'c>> {
    let is_bitcode = is_bitcode(bytes);
    let bytes = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
    if bytes.trim_ascii().is_empty() {
        return Err(LlvmError::Empty.into());
    }
    if bytes.starts_with(&rspirv::spirv::MAGIC_NUMBER.to_le_bytes()) {
        return Err(LlvmError::IsSpirv.into());
    }
    if !is_bitcode && bytes.iter().take(64).any(|&byte| byte == 0) {
        return Err(LlvmError::UnknownFormat.into());
    }

    if is_bitcode {
        check_producer(bytes)?;
    }
    // The text parser reads one byte past the end.
    let buffer = if is_bitcode { Cow::Borrowed(bytes) } else { Cow::Owned([bytes, &[0]].concat()) };
    let mut error = sys::ParseError::default();
    // SAFETY: a null follows text. The shim returns a module that nothing else owns, or else fills in both messages.
    let outcome = unsafe {
        let module = sys::shim_parse(context.raw(), Bytes::new(&buffer[..bytes.len()]), &mut error);
        if module.is_null() {
            Err((String::from_raw(error.message), String::from_raw(error.line_text)))
        } else {
            Ok(inkwell::module::Module::new(module))
        }
    };
    let (message, text) = match outcome {
        Ok(module) => {
            upgrade_kernel_calls(Module::new(&module));
            return Ok(module);
        }
        Err(messages) => messages,
    };
    if is_bitcode {
        return Err(LlvmError::DamagedBitcode { message }.into());
    }
    if let Some(upgraded) = text.contains(FORMER_CONVENTION.0).then(|| upgrade_text(bytes)).flatten() {
        return read(context, &upgraded);
    }
    let column = error.column.max(0) as usize;
    let cause = LlvmError::Syntax { line: error.line, column: column + 1, message };
    Err(Error::from(cause).with_snippet(Snippet::new(text, column..column + 1)))
}

/// The text with [`FORMER_CONVENTION`] respelt, if any `DISubroutineType` has it. Such a node holds no string, so a
/// plain replacement within its line is safe.
fn upgrade_text(text: &[u8]) -> Option<Vec<u8>> {
    let is_signature =
        |line: &&str| line.split_once(" = ").is_some_and(|(_, node)| node.starts_with("!DISubroutineType("));
    let respell = |line: &[u8]| match std::str::from_utf8(line).ok().filter(is_signature) {
        Some(line) => line.replace(FORMER_CONVENTION.0, FORMER_CONVENTION.1).into_bytes(),
        None => line.to_vec(),
    };
    Some(Vec::from_iter(text.split_inclusive(|&byte| byte == b'\n').flat_map(respell))).filter(|new| new != text)
}

/// Refuses bitcode from a later release. LLVM promises nothing about it, and may fail, crash, or misread it in silence.
pub(super) fn check_producer(bitcode: &[u8]) -> Result<()> {
    let producer = shim_bitcode_producer(bitcode);
    let Some(theirs) = producer.strip_prefix("LLVM") else { return Ok(()) };
    let (major, minor, patch) = version();
    if theirs.split('.').next().and_then(|number| number.parse().ok()).is_none_or(|number: u32| number <= major) {
        return Ok(());
    }
    Err(LlvmError::NewerBitcode { producer: theirs.to_owned(), major, minor, patch }.into())
}

pub(super) fn upgrade_kernel_calls(module: Module) {
    module.functions().filter(|function| function.is_kernel()).flat_map(Function::calls).for_each(upgrade_kernel_call);
}

/// clang 20 and older call a kernel with a kernel's convention. LLVM 22 rejects that, and does not upgrade it.
pub(super) fn upgrade_kernel_call(call: Call) {
    if call.callee().as_function().is_some_and(Function::is_kernel) {
        LLVMSetInstructionCallConv(call, LLVMCallConv::LLVMSPIRFUNCCallConv as u32);
    }
}

checked_calls! {
    fn LLVMGetVersion(major: &mut u32, minor: &mut u32, patch: &mut u32);
    fn shim_bitcode_producer(bitcode: &[u8]) -> String;
    fn LLVMSetInstructionCallConv(call: Call, convention: u32);
}
