//! Verifies a module, and makes it ready for the stages that follow.

use crate::Options;
use crate::diagnostic::{Error, Location, Result, Warning};
use crate::llvm::{self, Module, nesting};
use crate::mapping::target::Target;
use crate::mapping::{debug, vector_compute};

/// What the verifier and the triple say of a module.
#[derive(Clone, Copy)]
pub struct Checked {
    pub target: Target,
    has_sound_debug_info: bool,
}

impl Checked {
    /// Changes nothing, unless the module [has a debug cycle](Module::has_debug_cycle).
    pub fn new(module: Module) -> Result<Self> {
        nesting::Constants::check_symbols(module)?;
        let has_cycle = module.has_debug_cycle();
        if has_cycle {
            module.strip_debug_info();
        }
        let is_current = || module.named_metadata(debug::UNITS).is_empty() || module.has_current_debug_version();
        let has_sound_debug_info = llvm::verify(module)? && !has_cycle && is_current();
        let target = Target::of(module)?;
        if module.is_big_endian() {
            return Err(Error::unsupported("the data layout is big-endian, and devices are little-endian")
                .with_help("use the data layout of the triple, or none"));
        } else if module.has_assembly() {
            return Err(Error::unsupported(
                "the module has assembly outside its functions, and SPIR-V has no place for it",
            )
            .with_help("remove the `module asm`, which comes from an `asm` declaration at file scope"));
        }
        Ok(Self { has_sound_debug_info, target })
    }

    /// For a module that must stay as it is.
    pub fn borrowed(module: Module) -> Result<Self> {
        if module.has_debug_cycle() {
            let error = Error::invalid("the debug information has a cycle, so LLVM can neither verify nor copy it");
            return Err(error.with_help("`to_spirv_in_place` leaves it out"));
        }
        Self::new(module)
    }

    /// The options as they apply to the module.
    pub fn narrow(self, module: Module, options: &Options) -> Options {
        let mut options = self.target.narrow(options);
        vector_compute::choose_extensions(module, &mut options.extensions);
        options
    }

    /// Makes up for what the module lacks, and [narrows](Self::narrow) the options.
    pub fn prepare(self, module: Module, options: &Options, warnings: &mut Vec<Warning>) -> Options {
        if !module.has_layout() {
            module.set_layout(&self.target.data_layout());
        }
        if !self.has_sound_debug_info {
            drop_debug_info(module, warnings);
        }
        self.narrow(module, options)
    }
}

pub fn drop_debug_info(module: Module, warnings: &mut Vec<Warning>) {
    module.strip_debug_info();
    warnings
        .push(Warning::dropped("the debug information is broken or outdated, and is left out", Location::default()));
}
