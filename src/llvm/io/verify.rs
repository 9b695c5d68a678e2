//! Running LLVM's verifier, with its report turned into our error.

use crate::diagnostic::cause::LlvmError;
use crate::diagnostic::{Error, Result};
use crate::llvm::ir::{Function, Module, without_slot_numbers};
use crate::llvm::shim::checked_calls;

/// The verifier reports every fault. The first few lines are enough to find the first fault.
const REPORT_LINES: usize = 3;

/// Verifies a module. Broken debug information is no error: the result says whether the debug information is sound.
pub fn verify(module: Module) -> Result<bool> {
    let mut broken_debug_info = false;
    let Some(report) = shim_verify(module, &mut broken_debug_info) else { return Ok(!broken_debug_info) };
    let error = rejection(&report);
    let mut loaded = module.definitions().filter(|function| function.blocks().next().is_some());
    Err(match loaded.find(|&function| !function.is_valid()) {
        Some(function) => error.at(|| function.location()),
        None => error,
    })
}

/// Verifies one body. Here broken debug information is an error too.
pub fn verify_function(function: Function) -> Result<()> {
    if function.is_valid() {
        return Ok(());
    }
    let report = Vec::from_iter(shim_faults(function).lines().map(without_slot_numbers)).join("\n");
    Err(rejection(&report).at(|| function.location()))
}

impl Function<'_> {
    /// Whether [`verify_function`] would succeed. This spares the cost of its message.
    pub fn is_valid(self) -> bool {
        shim_is_valid(self)
    }
}

fn rejection(report: &str) -> Error {
    let lines = Vec::from_iter(report.lines().take(REPORT_LINES).map(str::trim));
    LlvmError::RejectedByVerifier { report: lines.join("\n    ") }.into()
}

checked_calls! {
    fn shim_verify(module: Module, broken_debug_info: &mut bool) -> Option<String>;
    fn shim_is_valid(function: Function) -> bool;
    fn shim_faults(function: Function) -> String;
}
