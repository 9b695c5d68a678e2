//! Decides what each annotation becomes, and on which value.
//!
//! An annotation call yields no instruction. Its decorations go on its *root*, the value that remains when annotation
//! calls are looked through, and its uses get the root's id. There are two exceptions:
//!
//! - `__builtin_intel_fpga_reg` makes a new value.
//! - Annotations that share a root may disagree about how it is accessed, such as with two cache sizes. Each of them
//!   then gets an id of its own for those settings, so that no access inherits another's.
//!
//! Each distinct string is parsed once. The text's own faults are found by the `annotations` crate.

mod chains;
mod sites;

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use llvm_spirv_annotations::{self as text, Annotation, Applied, Carrier, Group, LatencyLabels, Setting, Target};
use rustc_hash::{FxHashMap, FxHashSet};

use self::chains::{Chains, concerns_access};
use self::sites::{Site, Sites};
use crate::diagnostic::{Diagnostic, Snippet, Warning, WarningKind};
use crate::llvm::{Call, Global, Module, Value};
use crate::mapping::decorations;
use crate::spirv::{Extension, Extensions};

/// What an annotation call becomes.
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
    pub globals: Vec<(Value<'c>, Vec<Setting>)>,
    data: FxHashSet<Global<'c>>,
}

impl<'c> Annotations<'c> {
    pub fn plan(module: Module<'c>, extensions: &Extensions, warnings: &mut Vec<Warning>) -> Self {
        let Sites { all: sites, data, .. } = Sites::find(module);
        let has_registers = extensions.allows(Extension::IntelFpgaReg);
        let mut chains = Chains::new(&sites, has_registers);
        let groups = Vec::from_iter(Group::ALL.into_iter().filter(|group| extensions.contains(group.extension())));
        let mut parser = Parser { groups, parsed: HashMap::new() };
        let annotations: Vec<_> =
            (0..sites.len()).map(|index| parser.parse(&sites[index], || chains.is_accessed(index))).collect();
        chains.find_disagreements(&annotations);

        let mut planner = Planner {
            plan: Self { data, ..Self::default() },
            applied: FxHashMap::default(),
            stated: if sites.is_empty() { FxHashMap::default() } else { decorations::stated_settings(module) },
            has_registers,
            said: HashSet::new(),
            warnings,
        };
        let mut labels = LatencyLabels::default();
        for (index, annotation) in chains.in_order().map(|index| (index, annotations[index].as_deref())) {
            planner.land(&sites[index], annotation, chains.link(index));
            annotation.inspect(|annotation| labels.record(annotation, index));
        }
        planner.stated.values().flatten().filter_map(decorations::latency_label).for_each(|label| labels.define(label));
        for (index, diagnostic) in labels.undefined() {
            planner.warn(&sites[index], &diagnostic);
        }
        planner.plan
    }

    pub fn landing(&self, call: Call<'c>) -> Option<&Landing<'c>> {
        self.calls.get(&call)
    }

    /// Whether a global spells an annotation out, and need not be translated unless other code uses it.
    pub fn is_data(&self, global: Global<'c>) -> bool {
        self.data.contains(&global)
    }
}

struct Parser {
    groups: Vec<Group>,
    parsed: HashMap<(Rc<str>, Target), Rc<Annotation>>,
}

impl Parser {
    fn parse(&mut self, site: &Site, is_accessed: impl FnOnce() -> bool) -> Option<Rc<Annotation>> {
        let text = site.text.as_ref().filter(|_| !site.is_register())?;
        let target = self.groups.iter().fold(Target::new(site.carrier), |target, &group| target.enable(group));
        let mut parse = |target| {
            self.parsed.entry((text.clone(), target)).or_insert_with(|| Rc::new(text::parse(text, target))).clone()
        };
        let annotation = parse(target);
        let needs_access = annotation.settings().any(|setting| setting.group() == Some(Group::LatencyControl));
        Some(if needs_access && !is_accessed() { parse(target.without_access()) } else { annotation })
    }
}

struct Planner<'a, 'c> {
    plan: Annotations<'c>,
    /// What has landed so far, on each root and on each result that has an id of its own.
    applied: FxHashMap<Value<'c>, Applied>,
    /// What metadata puts on values. It wins over annotations.
    stated: FxHashMap<Value<'c>, Vec<Setting>>,
    has_registers: bool,
    said: HashSet<String>,
    warnings: &'a mut Vec<Warning>,
}

impl<'c> Planner<'_, 'c> {
    fn land(&mut self, site: &Site<'c>, annotation: Option<&Annotation>, link: chains::Link<'c>) {
        let result = match link.is_copy {
            _ if site.is_register() && self.has_registers => Identity::Register,
            true => Identity::Copy,
            false => Identity::Operand,
        };
        let mut landing = Landing { root: link.root, result, on_root: Vec::new(), on_result: link.inherited };
        landing.on_result.iter().for_each(|setting| self.applied_to(link.owner).insert(setting.clone()));
        if let Some(annotation) = annotation {
            let outcome = self.applied_to(link.owner).apply(annotation);
            annotation
                .diagnostics()
                .iter()
                .chain(&outcome.diagnostics)
                .for_each(|diagnostic| self.warn(site, diagnostic));
            // What describes the memory, and not an access, belongs on the root in any case.
            let is_shared =
                |setting: &Setting| link.owner == link.root || !concerns_access(setting) && setting.group().is_some();
            for setting in outcome.added {
                if is_shared(&setting) { &mut landing.on_root } else { &mut landing.on_result }.push(setting);
            }
        } else if site.is_register() && !self.has_registers {
            let extension = Extension::IntelFpgaReg.name();
            let message =
                format!("the register needs the extension {extension}, so the value passes through without one");
            let help = Some(format!("add --spirv-ext=+{extension}"));
            self.warn(site, &text::Diagnostic { message, span: 0..text::FPGA_REG.len(), help });
        } else if site.text.is_none() {
            let message = "the annotation's text is not a constant UTF-8 string, so it is left out";
            self.say(Diagnostic { location: site.location(), ..Diagnostic::new(message) });
        }
        match site.call {
            Some(call) => drop(self.plan.calls.insert(call, landing)),
            None => self.plan.globals.push((landing.root, landing.on_root)),
        }
    }

    fn applied_to(&mut self, value: Value<'c>) -> &mut Applied {
        self.applied.entry(value).or_insert_with(|| {
            let mut applied = Applied::default();
            self.stated.get(&value).into_iter().flatten().for_each(|setting| applied.insert(setting.clone()));
            applied
        })
    }

    fn warn(&mut self, site: &Site<'c>, diagnostic: &text::Diagnostic) {
        self.say(Diagnostic {
            message: diagnostic.message.clone(),
            location: site.location(),
            snippet: site.text.as_ref().map(|text| Snippet::new(text, diagnostic.span.clone())),
            help: diagnostic.help.clone(),
        });
    }

    /// A field's annotation is repeated at each use of the field, and one warning is enough.
    fn say(&mut self, diagnostic: Diagnostic) {
        if self.said.insert(diagnostic.to_string()) {
            self.warnings.push(Warning::new(WarningKind::Annotation, diagnostic));
        }
    }
}

/// Whether annotations on this carrier hand their operand on as a result.
fn has_result(carrier: Carrier) -> bool {
    matches!(carrier, Carrier::Pointer | Carrier::Value)
}
