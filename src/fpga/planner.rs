//! Lands annotations on their values, one after another, so that each meets what is there already.

use std::rc::Rc;

use llvm_spirv_annotations::{Annotation, Applied, Diagnostic, FPGA_REG, Piece};
use rustc_hash::FxHashMap;

use super::chains::{Chains, Link};
use super::sites::Site;
use super::{Identity, Landing};
use crate::llvm::Value;
use crate::mapping::decorations::stated_settings;
use crate::spirv::Extension;

/// What became of one site.
pub struct Outcome<'c> {
    pub root: Value<'c>,
    /// Whether the settings are on the root, and not on a copy of it.
    pub is_on_root: bool,
    pub landing: Landing,
    pub diagnostics: Vec<Diagnostic>,
    /// Kept only for a report.
    pub pieces: Vec<Piece>,
}

pub struct Planner<'c> {
    /// What has landed so far, on each root and on each result that has an id of its own.
    applied: FxHashMap<Value<'c>, Applied>,
    has_registers: bool,
    keep_pieces: bool,
}

impl<'c> Planner<'c> {
    pub fn new(has_registers: bool, keep_pieces: bool) -> Self {
        Self { applied: FxHashMap::default(), has_registers, keep_pieces }
    }

    /// An outcome for each site, in the order of `sites`.
    pub fn land_all(
        mut self,
        sites: &[Site<'c>],
        chains: &Chains<'_, 'c>,
        parsed: &[Option<Rc<Annotation>>],
    ) -> Vec<Outcome<'c>> {
        let mut outcomes: Vec<_> = sites.iter().map(|_| None).collect();
        for index in chains.in_order() {
            outcomes[index] = Some(self.land(&sites[index], parsed[index].as_deref(), chains.link(index)));
        }
        outcomes.into_iter().flatten().collect()
    }

    fn land(&mut self, site: &Site<'c>, annotation: Option<&Annotation>, link: Link<'c>) -> Outcome<'c> {
        let result = match link.is_copy {
            _ if site.is_register() && self.has_registers => Identity::Register,
            true => Identity::Copy,
            false => Identity::Operand,
        };
        link.inherited.into_iter().for_each(|setting| self.applied_to(link.owner).insert(setting));
        let outcome = |settings, diagnostics, pieces| Outcome {
            root: link.root,
            is_on_root: link.owner == link.root,
            landing: Landing { result, settings },
            diagnostics,
            pieces,
        };
        let Some(annotation) = annotation else {
            return outcome(Vec::new(), Vec::from_iter(self.without_settings(site)), Vec::new());
        };

        let mut diagnostics = annotation.diagnostics().to_vec();
        // Most annotations meet nothing on their value, and land as they were parsed.
        let (added, pieces) = if link.is_alone && stated_settings(link.owner).is_empty() {
            (annotation.settings().cloned().collect(), self.keep_pieces.then(|| annotation.pieces().to_vec()))
        } else {
            let outcome = self.applied_to(link.owner).apply(annotation);
            diagnostics.extend(outcome.diagnostics);
            (outcome.added, self.keep_pieces.then_some(outcome.pieces))
        };
        if let Some(at) = annotation.text().find(char::REPLACEMENT_CHARACTER).filter(|_| site.is_mangled()) {
            let message = "the annotation's text is not UTF-8, so its stray bytes become U+FFFD".to_owned();
            diagnostics.push(Diagnostic::new(at..at + char::REPLACEMENT_CHARACTER.len_utf8(), message));
        }
        outcome(added, diagnostics, pieces.unwrap_or_default())
    }

    /// What is wrong with a site that has no settings, unless it is a register that may be one.
    fn without_settings(&self, site: &Site) -> Option<Diagnostic> {
        if !site.is_register() {
            let message = "the annotation's text is not a constant string, so it is left out".to_owned();
            return Some(Diagnostic::new(0..0, message));
        }
        let extension = Extension::IntelFpgaReg.name();
        (!self.has_registers).then(|| {
            let message =
                format!("the register needs the extension {extension}, so the value passes through without one");
            Diagnostic::new(0..FPGA_REG.len(), message).for_want_of(extension)
        })
    }

    fn applied_to(&mut self, value: Value<'c>) -> &mut Applied {
        self.applied.entry(value).or_insert_with(|| {
            let mut applied = Applied::default();
            // What metadata puts on a value wins over annotations.
            stated_settings(value).into_iter().for_each(|setting| applied.insert(setting));
            applied
        })
    }
}
