//! Traces each kernel once, for the report's entries and for the design.

use std::cell::LazyCell;

use rustc_hash::FxHashSet;

use super::design::{Annotated, Conclusions, Design, asks_in_metadata};
use super::report::{Entries, Report};
use super::trace::Tracer;
use crate::llvm::{Module, Value};
use crate::mapping::entry_points::is_entry_point;
use crate::options::Options;
use crate::target::Target;

/// Fills in the report, if there is one, and gives what the lints have found.
pub fn review<'c>(
    module: Module<'c>,
    target: Target,
    options: &Options,
    annotated: Annotated<'_, 'c>,
    mut report: Option<&mut Report>,
) -> Conclusions {
    let Annotated { sites, outcomes, .. } = annotated;
    let mut entries = report.is_some().then(|| Entries::new(sites, outcomes));
    let roots = outcomes.iter().map(|outcome| outcome.root).filter(|_| entries.is_some());
    let watched = FxHashSet::from_iter(sites.iter().filter_map(|site| Some(site.call?.value())).chain(roots));
    let is_watched = |value: Value<'c>| watched.contains(&value) || asks_in_metadata(value);
    let (mut tracer, mut design) = (Tracer::new(module, &is_watched), Design::new(module, target, options, annotated));

    // Kernels come first. Any function that they do not reach is then a root too, unless another such function calls
    // it.
    let mut functions = Vec::from_iter(module.definitions());
    functions.sort_by_cached_key(|&function| (!is_entry_point(function, target), function.calls().next().is_some()));
    for function in functions {
        if is_entry_point(function, target) || !tracer.has_visited(function) {
            let trace = tracer.trace(function);
            design.add(&trace);
            entries.iter_mut().for_each(|entries| entries.add(&trace));
        }
    }
    if let Some((report, entries)) = report.as_deref_mut().zip(entries) {
        report.entries = entries.finish(module);
    }
    design.finish(report)
}

/// What the lints find. They seldom find anything, so the translation may go on as if they had not while they run.
pub fn lint<'c>(module: Module<'c>, target: Target, options: &Options, annotated: Annotated<'_, 'c>) -> Conclusions {
    let conclusions = LazyCell::new(|| review(module, target, options, annotated, None));
    let is_clean = || conclusions.warnings.is_empty() && conclusions.places.is_empty();
    if options.speculate.is_some_and(|speculate| speculate(&is_clean)) {
        Conclusions::default()
    } else {
        conclusions.clone()
    }
}
