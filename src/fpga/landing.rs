//! Decides which decorations each annotation adds to its value.
//!
//! Sites are taken in the order of their chains, so that each is checked against the value's metadata and against the
//! annotations before it.

use std::rc::Rc;

use llvm_spirv_annotations::{Annotation, Applied, FPGA_REG, Piece, Setting};
use rustc_hash::FxHashMap;

use super::chains::{Chains, Link};
use super::finding::Finding;
use super::settings::stated_settings;
use super::sites::Site;
use crate::diagnostic::cause::FpgaWarning;
use crate::llvm::Value;
use crate::spirv::Extension;

/// What an annotation becomes. It names no value, so that legalisation is free to replace the operand.
pub struct Landing {
    pub result: Identity,
    /// The decorations for the result's id.
    pub settings: Vec<Setting>,
}

/// Which SPIR-V id an annotation call's result has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Identity {
    /// The result has the operand's id.
    Operand,
    /// The result is a copy of the operand, with an id of its own.
    Copy,
    /// The result is the operand, behind an `OpFPGAReg`.
    Register,
}

/// What became of one site.
pub struct Outcome<'c> {
    pub root: Value<'c>,
    /// Whether the settings are on the root, and not on a copy of it.
    pub is_on_root: bool,
    pub landing: Landing,
    pub findings: Vec<Finding>,
    /// Kept only for a report.
    pub pieces: Vec<Piece>,
}

pub struct Lander<'c> {
    /// What has landed so far, on each root and on each result that has an id of its own.
    applied: FxHashMap<Value<'c>, Applied>,
    has_registers: bool,
    keep_pieces: bool,
}

impl<'c> Lander<'c> {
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
        let outcome = |settings, findings, pieces| Outcome {
            root: link.root,
            is_on_root: link.owner == link.root,
            landing: Landing { result, settings },
            findings,
            pieces,
        };
        let Some(annotation) = annotation else {
            return outcome(Vec::new(), Vec::from_iter(self.without_settings(site)), Vec::new());
        };

        let mut findings = Vec::from_iter(annotation.diagnostics().iter().cloned().map(Finding::Lint));
        // Most annotations are the only source of settings for their value, and so need no reconciling.
        let (added, pieces) = if link.is_alone && stated_settings(link.owner).is_empty() {
            (annotation.settings().cloned().collect(), self.keep_pieces.then(|| annotation.pieces().to_vec()))
        } else {
            let outcome = self.applied_to(link.owner).apply(annotation);
            findings.extend(outcome.diagnostics.into_iter().map(Finding::Lint));
            (outcome.added, self.keep_pieces.then_some(outcome.pieces))
        };
        if let Some(at) = annotation.text().find(char::REPLACEMENT_CHARACTER).filter(|_| site.has_invalid_utf8()) {
            findings.push(Finding::InIr(FpgaWarning::TextNotUtf8, at..at + char::REPLACEMENT_CHARACTER.len_utf8()));
        }
        outcome(added, findings, pieces.unwrap_or_default())
    }

    /// The fault of a site that has no parsed text. A register has no fault if its extension is allowed.
    fn without_settings(&self, site: &Site) -> Option<Finding> {
        if !site.is_register() {
            return Some(Finding::InIr(FpgaWarning::TextNotConstant, 0..0));
        }
        let cause = FpgaWarning::RegisterNeedsExtension { extension: Extension::IntelFpgaReg.name() };
        (!self.has_registers).then_some(Finding::InIr(cause, 0..FPGA_REG.len()))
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
