//! The stages of a translation to SPIR-V, in their order.

use crate::analysis::annotations::Annotations;
use crate::analysis::{Callees, Findings};
use crate::checked::Checked;
use crate::diagnostic::{Result, Warning};
use crate::guard::{guarded, with_warnings};
use crate::llvm::{Module, Owned, nesting};
use crate::stack::Stack;
use crate::timing::Stopwatch;
use crate::{Options, SpirvTranslation, legalize, parallel, spirv, to_spirv};

pub fn translate_bytes(bytes: &[u8], options: &Options) -> Result<SpirvTranslation> {
    let (watch, stack) = (Stopwatch::start(), guarded(|| nesting::check_file(bytes))?);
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
    let mut stages = |warnings: &mut Vec<Warning>| {
        let (target, options) = (checked.target, &checked.prepare(module, options, warnings));
        let mut annotations = Annotations::plan(module, options, warnings);
        let legalized = &legalize::legalize(module, target, options)?;
        warnings.extend(legalized.shader.warnings.iter().cloned());
        legalized.replaced_annotations.iter().for_each(|&(old, new)| annotations.follow(old, new));
        watch.lap("legalise");

        let callees = &Callees::new(module, target, options);
        let findings = &Findings::gather(module, callees).conclude(callees);
        watch.lap("analyse");

        let input =
            to_spirv::Input { module, target, options, annotations: &annotations, legalized, callees, findings };
        Ok((to_spirv::translate(input, warnings)?, annotations.report))
    };
    let ((module, annotation_report), mut warnings) = with_warnings(|warnings| module.edit(|| stages(warnings)))?;
    warnings.extend(spirv::limit_warnings(&module));
    watch.lap("walk");
    Ok(SpirvTranslation { module, warnings, annotation_report, timings: watch.timings(1) })
}
