//! Decides what each annotation becomes, and on which value.
//!
//! An annotation call yields no instruction. Its decorations go on its *root*, the value that remains when annotation
//! calls are looked through, and its uses get the root's id. There are two exceptions:
//!
//! - `__builtin_intel_fpga_reg` makes a new value.
//! - Annotations that share a root may disagree about how it is accessed, such as with two cache sizes. Each of them
//!   then gets an id of its own and the root stays bare, so that no access inherits another's settings.
//!
//! Each distinct string is parsed once. The text's own faults are found by the `annotations` crate. This runs before
//! legalisation, so that warnings and the report speak of the IR that the user has.

mod chains;
mod metadata;
mod planner;
pub mod report;
mod sites;
mod usage;

use std::rc::Rc;

use llvm_spirv_annotations::{self as text, Annotation, Carrier, Group, LatencyLabels, Setting, Target};
use rustc_hash::{FxHashMap, FxHashSet};

use self::chains::Chains;
pub use self::metadata::StatedSettings;
use self::planner::Planner;
use self::report::Report;
use self::sites::{Site, Sites};
use self::usage::{Usage, Usages};
use crate::diagnostic::Warning;
use crate::llvm::{Call, Global, Module, Value};
use crate::options::Options;
use crate::spirv::Extension;

/// What an annotation becomes. It names no value, so that legalisation is free to replace the operand.
pub struct Landing {
    pub result: Identity,
    /// The decorations for the result's id.
    pub settings: Vec<Setting>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Identity {
    /// The result has the operand's id.
    Operand,
    /// The result is a copy of the operand, with an id of its own.
    Copy,
    /// The result is the operand, behind an `OpFPGAReg`.
    Register,
}

#[derive(Default)]
pub struct Annotations<'c> {
    calls: FxHashMap<Call<'c>, Landing>,
    /// For each entry of `llvm.global.annotations`.
    globals: Vec<Landing>,
    data: FxHashSet<Global<'c>>,

    pub report: Option<Report>,
}

impl<'c> Annotations<'c> {
    /// `in_bodies` is what the metadata of all bodies states, in their order, if [`Self::reads_metadata`].
    pub fn plan(
        module: Module<'c>,
        in_bodies: Vec<StatedSettings>,
        options: &Options,
        warnings: &mut Vec<Warning>,
    ) -> Self {
        let Sites { all: sites, data, .. } = Sites::find(module);
        let mut plan = Self { data, report: options.annotation_report.then(Report::default), ..Self::default() };
        let groups =
            Vec::from_iter(Group::ALL.into_iter().filter(|group| options.extensions.contains(group.extension())));
        let target = |carrier| groups.iter().fold(Target::new(carrier), |target, &group| target.enable(group));
        let mut stated = if Self::reads_metadata(options) { StatedSettings::of_globals(module) } else { Vec::new() };
        stated.extend(in_bodies);
        let in_metadata = metadata::lint(&stated, target(Carrier::Pointer), warnings);

        let has_registers = options.extensions.allows(Extension::IntelFpgaReg);
        let mut chains = Chains::new(&sites, has_registers);
        let usages = Usages::new(&sites, &chains);
        let parsed = parse_all(&sites, &usages, target);
        let doubts: Vec<_> =
            parsed.iter().enumerate().filter_map(|(i, a)| Some((i, usages.doubt(i, a.as_ref()?)?))).collect();
        chains.find_disagreements(&parsed);
        let mut outcomes = Planner::new(has_registers, options.annotation_report).land_all(&sites, &chains, &parsed);
        doubts.into_iter().for_each(|(index, doubt)| outcomes[index].diagnostics.push(doubt));

        let annotations =
            parsed.iter().map(Option::as_deref).chain(in_metadata.iter().map(|annotation| Some(&**annotation)));
        for (index, diagnostic) in undefined_labels(annotations) {
            match outcomes.get_mut(index) {
                Some(outcome) => outcome.diagnostics.push(diagnostic),
                None => warnings.push(metadata::warning(&stated[index - sites.len()].location, diagnostic)),
            }
        }

        if let Some(report) = &mut plan.report {
            report.entries = report::entries::entries(module, &sites, &chains, &outcomes);
        }
        // An annotation is repeated at each use of its field and in each inlined copy, and one warning is enough.
        let mut said = std::collections::HashSet::new();
        plan.calls.reserve(sites.len());
        for (site, outcome) in sites.iter().zip(outcomes) {
            let is_new =
                |found: &&text::Diagnostic| said.insert((site.origin(), found.message.clone(), found.span.clone()));
            // The report still says what a forbidden extension has cost.
            let is_chosen =
                |found: &text::Diagnostic| found.missing_extension.is_some_and(|name| options.extensions.forbids(name));
            let unforeseen = outcome.diagnostics.iter().filter(|found| !is_chosen(found));
            warnings.extend(unforeseen.filter(is_new).map(|found| site.warning(found)));
            match site.call {
                Some(call) => drop(plan.calls.insert(call, outcome.landing)),
                None => plan.globals.push(outcome.landing),
            }
        }
        plan
    }

    /// Annotations are planned all together, so a module that may have some needs its bodies in one thread.
    pub fn needs_whole_module(module: Module<'c>) -> bool {
        sites::global_entries(module).next().is_some()
            || module.functions().any(|function| sites::carrier_of(function).is_some())
    }

    /// Whether settings in metadata are linted. With no FPGA extension on, the walker refuses them in any case.
    pub fn reads_metadata(options: &Options) -> bool {
        Group::ALL.into_iter().any(|group| options.extensions.contains(group.extension()))
    }

    pub fn landing(&self, call: Call<'c>) -> Option<&Landing> {
        self.calls.get(&call)
    }

    /// Notes that legalisation has replaced an annotation call.
    pub fn follow(&mut self, old: Call<'c>, new: Call<'c>) {
        if let Some(landing) = self.calls.remove(&old) {
            self.calls.insert(new, landing);
        }
    }

    /// What `llvm.global.annotations` puts on variables and functions.
    pub fn on_globals(&self, module: Module<'c>) -> impl Iterator<Item = (Value<'c>, &[Setting])> {
        let values = sites::global_entries(module).map(|entry| entry[0].strip_casts());
        values.zip(self.globals.iter().map(|landing| &landing.settings[..]))
    }

    /// Whether a global spells an annotation out, and need not be translated unless other code uses it.
    pub fn is_data(&self, global: Global<'c>) -> bool {
        self.data.contains(&global)
    }
}

/// Each site's text as settings. A register has none, and neither has a text that cannot be read.
fn parse_all(sites: &[Site], usages: &Usages, target: impl Fn(Carrier) -> Target) -> Vec<Option<Rc<Annotation>>> {
    // Sites that spell their text with the same globals share one string, so its address is the key.
    let mut parsed: FxHashMap<(*const u8, Target), Rc<Annotation>> = FxHashMap::default();
    let parse_site = |(index, site): (usize, &Site)| {
        let text = site.text.as_ref().filter(|_| !site.is_register())?;
        let mut parse =
            |target| parsed.entry((text.as_ptr(), target)).or_insert_with(|| text::parse(text, target).into()).clone();
        let target = target(site.carrier);
        let annotation = parse(target);
        Some(if annotation.concerns(Group::LatencyControl) && usages.of(index) != Usage::Accessed {
            parse(target.without_access())
        } else {
            annotation
        })
    };
    sites.iter().enumerate().map(parse_site).collect()
}

/// A warning for each latency constraint whose label nothing defines, with its annotation's position.
fn undefined_labels<'a>(annotations: impl Iterator<Item = Option<&'a Annotation>>) -> Vec<(usize, text::Diagnostic)> {
    let mut labels = LatencyLabels::default();
    annotations.enumerate().filter_map(|(index, a)| Some((index, a?))).for_each(|(index, a)| labels.record(a, index));
    labels.undefined()
}
