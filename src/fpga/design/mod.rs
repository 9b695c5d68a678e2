//! Gathers everything that shapes a design's hardware, kernel by kernel, for the report and for the lints.
//!
//! Each kernel is [traced](super::trace). What the trace has passed becomes [`Part`]s: one for each memory, access,
//! loop and so on, in each chain of calls. The lints compare the parts, and equal parts become one [`Item`] of the
//! report.
//!
//! | File | Job |
//! |---|---|
//! | `view` | Reads one trace: the user's line for each frame, and the accesses of marks and objects |
//! | `annotated`, `memories`, `functions`, `loops`, `latency`, `globals` | Make the parts for one way of asking |
//! | `attributes` | Says what a block of an annotation, or a piece of metadata, became |
//! | `lines`, `names`, `layout`, `debug_types` | The user's line, the source's names, and the shape of a memory |
//! | `lints` | The faults that only several parts, or a part and its variable, show |

mod annotated;
mod attributes;
mod debug_types;
mod functions;
mod globals;
mod latency;
mod layout;
mod lines;
mod lints;
mod loops;
mod memories;
mod names;
mod view;

use std::rc::Rc;

use llvm_spirv_annotations::{Annotation, Setting};
use rustc_hash::{FxHashMap, FxHashSet};

use self::attributes::Judge;
use self::lines::{is_users, stated_line};
use self::names::{Declared, Names};
use self::view::View;
use super::landing;
use super::report::{Item, ItemKind, Kernel, Remark, Report};
use super::sites::Site;
use super::sycl;
use super::trace::Trace;
use crate::diagnostic::cause::FpgaWarning;
use crate::diagnostic::{Location, Warning};
use crate::llvm::{Function, Module, Value};
use crate::mapping::debug::UNITS;
use crate::mapping::decorations::{ACCESS_CACHE_CONTROLS, DECORATIONS};
use crate::mapping::entry_points::is_entry_point;
use crate::options::Options;
use crate::target::Target;

/// How clang names the copy of an OpenCL kernel that other kernels call.
const KERNEL_BODY: &[u8] = b"__clang_ocl_kern_imp_";

/// A module's annotations, by the index of their site.
#[derive(Clone, Copy)]
pub struct Annotated<'a, 'c> {
    pub sites: &'a [Site<'c>],
    /// What each text asks for, whether or not the options and its carrier allow that.
    pub asked: &'a [Option<Rc<Annotation>>],
    pub outcomes: &'a [landing::Outcome<'c>],
}

/// One [`Item`] in one chain of calls, with what the lints need to know of it.
#[derive(Clone, Default)]
struct Part {
    item: Item,
    /// The settings that it asks for.
    settings: Vec<Setting>,
    /// Of an argument: each decoration's number and operands, with its spelling.
    interface: Vec<(Vec<u32>, String)>,
    /// Its annotation.
    site: Option<usize>,
    /// The first annotation with the same root as its own.
    root: Option<usize>,
    /// Whether it is a latency control in a wrapper's arguments.
    is_wrapped: bool,
    /// The object that it is, or the only one that it accesses.
    object: Option<usize>,
    /// Whether it is a member of that object.
    is_member: bool,
    /// Whether the memory may be larger than its layout says.
    is_shape_uncertain: bool,
    /// Whether it asks for something that only an access can use, and the trace is sure that it has none.
    is_idle: bool,
    faults: Vec<FpgaWarning>,
}

impl Part {
    fn new(kind: ItemKind, Declared { name, source }: Declared) -> Self {
        Self { item: Item { kind, name, source, copies: 1, ..Item::default() }, ..Self::default() }
    }
}

/// The parts of one root.
struct Section<'c> {
    /// `None` for the globals that no code uses.
    root: Option<Function<'c>>,
    is_kernel: bool,
    parts: Vec<Part>,
}

pub struct Design<'a, 'c> {
    module: Module<'c>,
    target: Target,
    options: &'a Options,
    annotated: Annotated<'a, 'c>,
    /// The sites of each annotation call, and of each annotated global or function.
    sites_on: FxHashMap<Value<'c>, Vec<usize>>,
    first_on_root: FxHashMap<Value<'c>, usize>,
    names: Names<'c>,
    judge: Judge<'a>,
    loops: loops::Cache<'c>,
    sections: Vec<Section<'c>>,
    used_globals: FxHashSet<Value<'c>>,
    is_cut_short: bool,
}

/// What the design says beyond the report.
#[derive(Clone, Default)]
pub struct Conclusions {
    pub warnings: Vec<Warning>,
    /// For a site whose own line is not the user's: a place that is.
    pub places: FxHashMap<usize, Location>,
}

/// Whether a value, apart from annotations, asks for something and so needs a mark in the trace.
pub fn asks_in_metadata(value: Value) -> bool {
    let Some(instruction) = value.as_instruction() else { return false };
    let kinds = [DECORATIONS, ACCESS_CACHE_CONTROLS, loops::PROPERTIES];
    value.has_attachments() && kinds.iter().any(|kind| value.attachment(kind).is_some())
        || latency::is_control(instruction)
}

impl<'a, 'c> Design<'a, 'c> {
    pub fn new(module: Module<'c>, target: Target, options: &'a Options, annotated: Annotated<'a, 'c>) -> Self {
        let mut sites_on = FxHashMap::<_, Vec<_>>::default();
        for (index, site) in annotated.sites.iter().enumerate() {
            sites_on.entry(site.call.map_or(site.value, |call| call.value())).or_default().push(index);
        }
        let first_on_root =
            annotated.outcomes.iter().enumerate().rev().map(|(index, outcome)| (outcome.root, index)).collect();
        let (names, judge) = (Names::default(), Judge::new(module, target, options));
        let (loops, sections, used_globals) = Default::default();
        Self {
            module,
            target,
            options,
            annotated,
            sites_on,
            first_on_root,
            names,
            judge,
            loops,
            sections,
            used_globals,
            is_cut_short: false,
        }
    }

    /// Adds what one root holds.
    pub fn add(&mut self, trace: &Trace<'c>) {
        let (root, view) = (trace.frames[0].function, View::new(self, trace));
        let mut parts = view.function_parts();
        parts.extend(view.annotated_parts());
        parts.extend(view.decorated_parts());
        parts.extend(view.loop_parts());
        parts.extend(view.latency_parts());
        parts.extend((0..trace.objects.len()).flat_map(|object| view.global_parts(object)));
        for part in parts.iter_mut().filter(|_| trace.is_cut_short) {
            (part.is_idle, part.item.escapes) = (false, true);
        }
        lints::within_kernel(&mut parts, !trace.is_cut_short && is_entry_point(root, self.target));

        self.used_globals.extend(trace.objects.keys().map(|&(_, address)| address));
        self.is_cut_short |= trace.is_cut_short;
        self.sections.push(Section { root: Some(root), is_kernel: is_entry_point(root, self.target), parts });
    }

    /// Runs the lints that need every kernel, and fills in the report, if there is one.
    pub fn finish(mut self, report: Option<&mut Report>) -> Conclusions {
        let unused = self.module.globals().filter(|global| !self.used_globals.contains(&global.value()));
        let mut parts = Vec::from_iter(unused.flat_map(|global| self.unused_global_parts(global)));
        lints::within_kernel(&mut parts, false);
        self.sections.push(Section { root: None, is_kernel: false, parts });
        lints::without_access(Vec::from_iter(self.sections.iter_mut().flat_map(|section| &mut section.parts)));
        self.drop_leftover_copies();

        let mut conclusions = Conclusions::default();
        for (section, part) in
            self.sections.iter().flat_map(|section| section.parts.iter().map(move |part| (section, part)))
        {
            let place = || Location {
                source: part.item.source.clone(),
                ..section.root.map(Function::location).unwrap_or_default()
            };
            conclusions.warnings.extend(part.faults.iter().map(|fault| fault.clone().at(place())));
            if let Some(site) = part.site.filter(|&site| self.is_misplaced(site) && part.item.source.is_some()) {
                conclusions.places.entry(site).or_insert_with(place);
            }
        }
        if let Some(report) = report {
            self.fill(report);
        }
        conclusions
    }

    /// Whether a site has a warning that would point into a system header.
    fn is_misplaced(&self, site: usize) -> bool {
        let line = || stated_line(&self.annotated.sites[site]).or_else(|| self.annotated.sites[site].source());
        !self.annotated.outcomes[site].findings.is_empty() && !line().as_ref().is_some_and(is_users)
    }

    /// A function that has been inlined into a kernel often remains in the module too, where nothing calls it.
    fn drop_leftover_copies(&mut self) {
        let key = |part: &Part| {
            let in_metadata = part.site.is_none().then(|| part.item.attributes.clone());
            (part.item.kind, part.item.source.clone(), part.settings.clone(), in_metadata)
        };
        if self.sections.iter().all(|section| section.is_kernel || section.parts.is_empty()) {
            return;
        }
        let kernels = self.sections.iter().filter(|section| section.is_kernel);
        let in_kernels = FxHashSet::from_iter(kernels.flat_map(|section| &section.parts).map(key));
        for section in self.sections.iter_mut().filter(|section| !section.is_kernel && section.root.is_some()) {
            let is_kernel_body = section.root.is_some_and(|root| root.name().starts_with(KERNEL_BODY));
            section
                .parts
                .retain(|part| part.item.source.is_none() && !is_kernel_body || !in_kernels.contains(&key(part)));
        }
    }

    /// DPC++ leaves a design unoptimised unless it is told otherwise, since inlining loses attributes.
    fn is_optimised_sycl(&self) -> bool {
        self.module.definitions().any(|function| sycl::is_kernel(function) && function.is_optimised())
    }

    fn fill(&mut self, report: &mut Report) {
        let mut outside = Vec::new();
        for Section { root, is_kernel, parts } in std::mem::take(&mut self.sections) {
            let items = parts.into_iter().map(|Part { mut item, faults, .. }| {
                item.warnings.extend(faults.into_iter().map(|fault| Remark::new(&fault.into())));
                let reasons = Vec::from_iter(item.attributes.iter().filter_map(|attribute| attribute.outcome.reason()));
                item.warnings
                    .retain(|remark| self.options.warnings.shows(&remark.code) && !reasons.contains(&&*remark.message));
                item
            });
            match root.filter(|_| is_kernel) {
                Some(kernel) => {
                    let (Declared { name, source }, symbol) =
                        (self.names.function(kernel), kernel.display_name().into_owned());
                    report.kernels.push(Kernel { name, symbol, source, items: Item::counted(items) });
                }
                None => outside.extend(items),
            }
        }
        report.outside_kernels = Item::counted(outside);
        report.lacks_debug_info = self.module.named_metadata(UNITS).is_empty();
        report.is_optimised = self.is_optimised_sycl();
        report.is_cut_short = self.is_cut_short;
        report.sort();
    }
}
