//! Runs the stages over a module's annotations, and holds the result for the walker.

use std::rc::Rc;

use indexmap::IndexMap;
use llvm_spirv_annotations::{self as text, Annotation, Carrier, Group, LatencyLabels, Setting, Target};
use rustc_hash::{FxHashMap, FxHashSet};

use super::chains::Chains;
use super::design::Annotated;
use super::finding::{Finding, warning_in_metadata};
use super::landing::{Lander, Landing};
use super::metadata::{self, StatedSettings};
use super::report::Report;
use super::review::{lint, review};
use super::sites::{self, Site, Sites};
use super::sycl;
use super::usage::{Usage, Usages};
use crate::diagnostic::{Location, Warning};
use crate::llvm::{Call, Global, Module, Value};
use crate::options::Options;
use crate::spirv::Extension;
use crate::target;

/// The plan for a module: what each of its annotations becomes.
#[derive(Default)]
pub struct Annotations<'c> {
    calls: FxHashMap<Call<'c>, Landing>,
    /// For each entry of `llvm.global.annotations`.
    globals: Vec<Landing>,
    /// The globals that hold the annotations' strings and arguments.
    data: FxHashSet<Global<'c>>,
    pub report: Option<Report>,
}

impl<'c> Annotations<'c> {
    /// Plans every annotation of the module, and lints the FPGA settings in its metadata.
    ///
    /// `in_bodies` has the settings in the metadata of all bodies, in the module's order. It is empty unless
    /// [`Self::reads_metadata`].
    pub fn plan(
        module: Module<'c>,
        device: target::Target,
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
        let parsed = parse_all(&sites, |index, first| {
            let target = target(sites[index].carrier);
            let is_idle =
                first.is_some_and(|first| first.concerns(Group::LatencyControl) && usages.of(index) != Usage::Accessed);
            if is_idle { target.without_access() } else { target }
        });
        let missed_accesses: Vec<_> =
            parsed.iter().enumerate().filter_map(|(i, a)| Some((i, usages.missed_access(i, a.as_ref()?)?))).collect();
        chains.find_disagreements(&parsed);
        let mut outcomes = Lander::new(has_registers, options.annotation_report).land_all(&sites, &chains, &parsed);
        missed_accesses.into_iter().for_each(|(index, finding)| outcomes[index].findings.push(finding));

        let annotations =
            parsed.iter().map(Option::as_deref).chain(in_metadata.iter().map(|annotation| Some(&**annotation)));
        for (index, diagnostic) in undefined_labels(annotations) {
            match outcomes.get_mut(index) {
                Some(outcome) => outcome.findings.push(Finding::Lint(diagnostic)),
                None => warnings.push(warning_in_metadata(&diagnostic, &stated[index - sites.len()].location)),
            }
        }

        let asked = parse_all(&sites, |_, _| Target::permissive());
        let is_fpga_setting = |setting: &Setting| setting.group().is_some();
        let is_design =
            sycl::is_for_fpga(module) || asked.iter().flatten().any(|asked| asked.settings().any(is_fpga_setting));
        let annotated = Annotated { sites: &sites, asked: &asked, outcomes: &outcomes };
        let conclusions = match &mut plan.report {
            Some(report) => Some(review(module, device, options, annotated, Some(report))),
            None => is_design.then(|| lint(module, device, options, annotated)),
        };
        // Asking for a report does not change the warnings.
        let conclusions = conclusions.filter(|_| is_design).unwrap_or_default();
        warnings.extend(warnings_of(annotated, &conclusions.places, options));
        warnings.extend(conclusions.warnings);

        plan.calls.reserve(sites.len());
        for (site, outcome) in sites.iter().zip(outcomes) {
            match site.call {
                Some(call) => drop(plan.calls.insert(call, outcome.landing)),
                None => plan.globals.push(outcome.landing),
            }
        }
        plan
    }

    /// Annotations are planned all together, and a design is traced across its calls, so both need all bodies in one
    /// thread.
    pub fn needs_whole_module(module: Module<'c>, options: &Options) -> bool {
        options.annotation_report
            || sycl::is_for_fpga(module)
            || sites::global_entries(module).next().is_some()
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

    /// Whether a global holds an annotation's string or arguments. It is then translated only if other code uses it.
    pub fn is_data(&self, global: Global<'c>) -> bool {
        self.data.contains(&global)
    }
}

/// Parses each site's text, each distinct string once. Gives `None` for a register, and for text that is not constant.
///
/// `target_of` is asked twice for each site: first with `None`, and then with the result for its first answer.
fn parse_all(sites: &[Site], target_of: impl Fn(usize, Option<&Annotation>) -> Target) -> Vec<Option<Rc<Annotation>>> {
    // Sites that take their text from the same globals share one string, so the string's address is the key.
    let mut parsed: FxHashMap<(*const u8, Target), Rc<Annotation>> = FxHashMap::default();
    let parse_site = |(index, site): (usize, &Site)| {
        let text = site.text.as_ref().filter(|_| !site.is_register())?;
        let mut parse =
            |target| parsed.entry((text.as_ptr(), target)).or_insert_with(|| text::parse(text, target).into()).clone();
        let first = parse(target_of(index, None));
        Some(parse(target_of(index, Some(&first))))
    };
    sites.iter().enumerate().map(parse_site).collect()
}

/// A warning for each finding. An annotation is repeated at each use of its field and in each inlined copy, which the
/// one warning counts.
fn warnings_of(annotated: Annotated, places: &FxHashMap<usize, Location>, options: &Options) -> Vec<Warning> {
    let mut warnings = IndexMap::<_, Warning>::new();
    for (index, (site, outcome)) in annotated.sites.iter().zip(annotated.outcomes).enumerate() {
        // A user who forbids an extension expects to lose its settings, so only the report mentions them.
        let is_expected =
            |found: &Finding| found.missing_extension().is_some_and(|name| options.extensions.forbids(name));
        for found in outcome.findings.iter().filter(|found| !is_expected(found)) {
            let place = places.get(&index);
            let warning = warnings.entry((site.origin(), place, found.message(), found.span()));
            warning.and_modify(|first| first.add_repeats(1)).or_insert_with(|| site.warning(found, place));
        }
    }
    warnings.into_values().collect()
}

/// A warning for each latency constraint whose label nothing defines, with its annotation's position.
fn undefined_labels<'a>(annotations: impl Iterator<Item = Option<&'a Annotation>>) -> Vec<(usize, text::Diagnostic)> {
    let mut labels = LatencyLabels::default();
    annotations.enumerate().filter_map(|(index, a)| Some((index, a?))).for_each(|(index, a)| labels.record(a, index));
    labels.undefined()
}
