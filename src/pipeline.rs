//! The stages of a translation to SPIR-V, in their order, and what both directions do around theirs.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::analysis::annotations::Annotations;
use crate::analysis::{Callees, Findings};
use crate::diagnostic::{Diagnostic, Error, Location, Result, Warning, WarningKind};
use crate::llvm::{self, Module, Owned, nesting};
use crate::mapping::target::Target;
use crate::mapping::{debug, vector_compute};
use crate::stack::Stack;
use crate::timing::Stopwatch;
use crate::{Options, SpirvTranslation, legalize, parallel, spirv, to_spirv};

pub fn translate_bytes(bytes: &[u8], options: &Options) -> Result<SpirvTranslation> {
    let (watch, stack) = (Stopwatch::start(), nesting::check_file(bytes)?);
    stack.run(|| read_and_translate(bytes, options, stack, watch))
}

fn read_and_translate(bytes: &[u8], options: &Options, stack: Stack, mut watch: Stopwatch) -> Result<SpirvTranslation> {
    let mut loaded = None;
    if parallel::thread_count(bytes, options) > 0
        && let Some(opened) = Owned::open(bytes)
    {
        match parallel::check_divisible(opened.module(), options) {
            Some(checked) => match parallel::translate(bytes, opened.module(), checked, options, stack, &mut watch) {
                Some(translation) => {
                    opened.dispose(options.skip_teardown);
                    return Ok(translation);
                }
                None => log::debug!("the bodies could not be shared out, so the module is read again as a whole"),
            },
            None => loaded = opened.load_all(),
        }
    }
    let owned = loaded.map_or_else(|| Owned::read(bytes), Ok)?;
    watch.lap("read");
    let outcome = Checked::new(owned.module()).and_then(|checked| translate(owned.module(), checked, options, watch));
    owned.dispose(options.skip_teardown);
    outcome
}

/// `watch` has run since before the module was checked.
pub fn translate(
    module: Module,
    checked: Checked,
    options: &Options,
    mut watch: Stopwatch,
) -> Result<SpirvTranslation> {
    watch.lap("verify");
    let ((module, annotation_report), mut warnings) = guarded(|warnings| {
        let (target, options) = (checked.target, &checked.prepare(module, options, warnings));
        let mut annotations = Annotations::plan(module, options, warnings);
        let legalized = &legalize::legalize(module, target, options, warnings)?;
        legalized.replaced_annotations.iter().for_each(|&(old, new)| annotations.follow(old, new));
        watch.lap("legalise");

        let callees = &Callees::new(module, target, options);
        let findings = &Findings::gather(module, callees).conclude(callees);
        watch.lap("analyse");

        let input =
            to_spirv::Input { module, target, options, annotations: &annotations, legalized, callees, findings };
        Ok((to_spirv::translate(input, warnings)?, annotations.report))
    })?;
    warnings.extend(limit_warnings(&module));
    watch.lap("walk");
    Ok(SpirvTranslation { module, warnings, annotation_report, timings: watch.timings(1) })
}

pub fn limit_warnings(module: &spirv::Module) -> impl Iterator<Item = Warning> + use<> {
    let beyond = spirv::beyond_universal_limits(module);
    beyond.into_iter().map(|message| Warning::new(WarningKind::Limit, Diagnostic::new(message)))
}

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
        Ok(Self { has_sound_debug_info, target: Target::of(module)? })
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

/// Collects the warnings of `work`, and turns a panic into an error: a bug of ours must not unwind into a driver.
pub fn guarded<T>(work: impl FnOnce(&mut Vec<Warning>) -> Result<T>) -> Result<(T, Vec<Warning>)> {
    let mut warnings = Vec::new();
    let outcome = catch_unwind(AssertUnwindSafe(|| work(&mut warnings))).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(Error::internal(message.unwrap_or("a panic")))
    });
    match outcome {
        Ok(result) => Ok((result, warnings)),
        Err(error) => Err(error.after(warnings)),
    }
}
