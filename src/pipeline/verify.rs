//! Checks the input of a translation to SPIR-V, and makes up for what it lacks.

use crate::diagnostic::cause::{InputError, InputWarning};
use crate::diagnostic::{Result, Warning};
use crate::llvm::{self, Function, Module, nesting};
use crate::mapping::{debug, vector_compute};
use crate::options::{Options, Speculate};
use crate::target::Target;

/// What the verifier and the triple say of a module.
#[derive(Clone, Copy)]
pub struct Verified {
    pub target: Target,
    has_sound_debug_info: bool,
}

/// The size of a type in a body needs the layout, which we supply only later.
pub fn needs_whole_module(module: Module) -> bool {
    !module.has_layout()
}

/// Verifies the symbols, and the bodies that are loaded.
///
/// Changes nothing else, unless the module [has a debug cycle](Module::has_debug_cycle).
pub fn module(module: Module, options: &Options) -> Result<Verified> {
    verified(module, options, || Ok(seems_flawless(module, options.speculate) || code_and_debug_info(module)?))
}

/// Verifies a lazy module that is known to have no debug cycle, before its bodies are loaded.
pub fn symbols(module: Module, options: &Options) -> Result<Verified> {
    verified(module, options, || llvm::verify(module))
}

/// `verifier` says whether the debug information is sound.
fn verified(module: Module, options: &Options, verifier: impl FnOnce() -> Result<bool>) -> Result<Verified> {
    nesting::Constants::check_symbols(module)?;
    let is_sound = verifier()?;
    let has_sound_debug_info =
        is_sound && (!module.has_named_metadata(debug::UNITS) || module.has_current_debug_version());
    let target = Target::of(module, options)?;
    if module.is_big_endian() {
        return Err(InputError::BigEndian.into());
    } else if module.has_assembly() {
        return Err(InputError::ModuleAssembly.into());
    }
    Ok(Verified { has_sound_debug_info, target })
}

/// Whether neither the code nor the debug information has a fault.
pub fn is_flawless(module: Module) -> bool {
    !module.has_debug_cycle() && llvm::verify(module).unwrap_or(false)
}

/// Whether the module can be taken to be [flawless](is_flawless), while the verifier runs beside the caller. Otherwise
/// the caller must verify it.
pub fn seems_flawless(module: Module, speculate: Option<Speculate>) -> bool {
    speculate.is_some_and(|speculate| speculate(&|| is_flawless(module)))
}

/// Says whether the debug information is sound.
fn code_and_debug_info(module: Module) -> Result<bool> {
    let has_cycle = module.has_debug_cycle();
    if has_cycle {
        strip_debug_info(module);
    }
    Ok(llvm::verify(module)? && !has_cycle)
}

/// [`module`], for one that must stay as it is.
pub fn borrowed(borrowed: Module, options: &Options) -> Result<Verified> {
    if borrowed.has_debug_cycle() {
        return Err(InputError::CyclicDebugInfo.into());
    }
    module(borrowed, options)
}

/// Verifies a body that has just been loaded, in a module that lists no compile unit, so any debug information is broken.
pub fn body(function: Function, warnings: &mut Vec<Warning>) -> Result<()> {
    if !function.has_subprogram() && function.is_valid() {
        return Ok(());
    }
    function.upgrade_kernel_calls();
    let had_debug_info = function.strip_debug_info();
    llvm::verify_function(function)?;
    warnings.extend(had_debug_info.then(|| InputWarning::BrokenDebugInfo.into()));
    Ok(())
}

impl Verified {
    /// The options as they apply to the module.
    pub fn narrow(self, module: Module, options: &Options) -> Options {
        let mut options = self.target.narrow(options);
        vector_compute::choose_extensions(module, &mut options.extensions);
        options
    }

    /// Supplies a missing data layout, and removes broken debug information.
    pub fn repair(self, module: Module, warnings: &mut Vec<Warning>) {
        if !module.has_layout() {
            module.set_layout(&self.target.data_layout());
        }
        if !self.has_sound_debug_info {
            drop_debug_info(module, warnings);
        }
    }
}

pub fn drop_debug_info(module: Module, warnings: &mut Vec<Warning>) {
    strip_debug_info(module);
    warnings.push(InputWarning::BrokenDebugInfo.into());
}

pub fn strip_debug_info(module: Module) {
    module.erase_named_metadata(debug::COMMON_NODES);
    module.strip_debug_info();
}
