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
mod planner;
mod reach;
mod reporter;
mod sites;

use std::rc::Rc;

use llvm_spirv_annotations::{self as text, Annotation, Group, Setting, Target};
use rustc_hash::{FxHashMap, FxHashSet};

use self::chains::Chains;
use self::planner::Planner;
use self::sites::{Site, Sites};
use crate::Options;
use crate::diagnostic::Warning;
use crate::llvm::{Call, Global, Module, Value};
use crate::report::Report;
use crate::spirv::Extension;

/// What an annotation becomes.
pub struct Landing<'c> {
    pub root: Value<'c>,
    pub result: Identity,
    pub on_root: Vec<Setting>,
    /// For the call's result, where that is not the root.
    pub on_result: Vec<Setting>,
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
    calls: FxHashMap<Call<'c>, Landing<'c>>,
    /// What `llvm.global.annotations` puts on variables and functions.
    pub globals: Vec<Landing<'c>>,
    data: FxHashSet<Global<'c>>,
    pub report: Option<Report>,
}

impl<'c> Annotations<'c> {
    pub fn plan(module: Module<'c>, options: &Options, warnings: &mut Vec<Warning>) -> Self {
        let Sites { all: sites, data, .. } = Sites::find(module);
        let mut plan = Self { data, report: options.annotation_report.then(Report::default), ..Self::default() };
        if sites.is_empty() {
            return plan;
        }
        let has_registers = options.extensions.allows(Extension::IntelFpgaReg);
        let mut chains = Chains::new(&sites, has_registers);
        let parsed = parse_all(&sites, &chains, options);
        chains.find_disagreements(&parsed);
        let outcomes =
            Planner::new(has_registers, options.annotation_report).land_all(module, &sites, &chains, &parsed);

        if let Some(report) = &mut plan.report {
            report.entries = reporter::entries(module, &sites, &chains, &outcomes);
        }
        // An annotation is repeated at each use of its field and in each inlined copy, and one warning is enough.
        let mut said = std::collections::HashSet::new();
        plan.calls.reserve(sites.len());
        for (site, outcome) in sites.iter().zip(outcomes) {
            let is_new =
                |found: &&text::Diagnostic| said.insert((site.origin(), found.message.clone(), found.span.clone()));
            warnings.extend(outcome.diagnostics.iter().filter(is_new).map(|found| site.warning(found)));
            match site.call {
                Some(call) => drop(plan.calls.insert(call, outcome.landing)),
                None => plan.globals.push(outcome.landing),
            }
        }
        plan
    }

    pub fn landing(&self, call: Call<'c>) -> Option<&Landing<'c>> {
        self.calls.get(&call)
    }

    /// Whether a global spells an annotation out, and need not be translated unless other code uses it.
    pub fn is_data(&self, global: Global<'c>) -> bool {
        self.data.contains(&global)
    }
}

/// Each site's text as settings. A register has none, and neither has a text that cannot be read.
fn parse_all(sites: &[Site], chains: &Chains, options: &Options) -> Vec<Option<Rc<Annotation>>> {
    let groups = Vec::from_iter(Group::ALL.into_iter().filter(|group| options.extensions.contains(group.extension())));
    // Sites that spell their text with the same globals share one string, so its address is the key.
    let mut parsed: FxHashMap<(*const u8, Target), Rc<Annotation>> = FxHashMap::default();
    let parse_site = |(index, site): (usize, &Site)| {
        let text = site.text.as_ref().filter(|_| !site.is_register())?;
        let mut parse =
            |target| parsed.entry((text.as_ptr(), target)).or_insert_with(|| text::parse(text, target).into()).clone();
        let target = groups.iter().fold(Target::new(site.carrier), |target, &group| target.enable(group));
        let annotation = parse(target);
        Some(if concerns_latency(&annotation) && !chains.is_accessed(index) {
            parse(target.without_access())
        } else {
            annotation
        })
    };
    sites.iter().enumerate().map(parse_site).collect()
}

fn concerns_latency(annotation: &Annotation) -> bool {
    annotation.settings().any(|setting| setting.group() == Some(Group::LatencyControl))
}
