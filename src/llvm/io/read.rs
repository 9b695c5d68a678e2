//! Parsing a whole module, with LLVM's complaints turned into our errors.

use std::borrow::Cow;

use inkwell::context::Context;

use super::releases;
use crate::diagnostic::cause::LlvmError;
use crate::diagnostic::{Error, Result, Snippet};
use crate::llvm::ir::Module;
use crate::llvm::shim::sys;
use crate::llvm::shim::{Bytes, FromRaw};

const BITCODE_MAGICS: [&[u8]; 2] = [b"BC\xC0\xDE", b"\xDE\xC0\x17\x0B"];
const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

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
        releases::check_bitcode(bytes)?;
    }
    // The text parser reads one byte past the end.
    let buffer = if is_bitcode { Cow::Borrowed(bytes) } else { Cow::Owned([bytes, &[0]].concat()) };
    let mut error = sys::ParseError::default();
    // SAFETY: a null follows text. The shim returns a module that nothing else owns, or else fills in both messages.
    let outcome = unsafe {
        let module = sys::shim_parse(context.raw(), Bytes::new(&buffer[..bytes.len()]), is_bitcode, &mut error);
        if module.is_null() {
            Err((String::from_raw(error.message), String::from_raw(error.line_text)))
        } else {
            Ok(inkwell::module::Module::new(module))
        }
    };
    let (message, text) = match outcome {
        Ok(module) => {
            Module::new(&module).upgrade_kernel_calls();
            return Ok(module);
        }
        Err(messages) => messages,
    };
    if is_bitcode {
        return Err(LlvmError::DamagedBitcode { message }.into());
    }
    if let Some(upgraded) = releases::upgrade_text(bytes, &text) {
        return read(context, &upgraded);
    }
    let column = error.column.max(0) as usize;
    let cause = releases::blame_later_release(bytes, text.get(column..).unwrap_or_default(), &message, error.line);
    let cause = cause.unwrap_or(LlvmError::Syntax { line: error.line, column: column + 1, message });
    Err(Error::from(cause).at_line(error.line).with_snippet(Snippet::new(text, column..column + 1)))
}
