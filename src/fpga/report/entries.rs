//! Makes the report's entry for each annotation, from its outcome and from the traces that pass it.

use rustc_hash::FxHashMap;

use super::names::Names;
use super::{AccessKind, Block, Entry};
use crate::fpga::finding::Finding;
use crate::fpga::landing::{Identity, Outcome};
use crate::fpga::sites::Site;
use crate::fpga::trace::Trace;
use crate::llvm::{Instruction, Module, Value};

/// How many annotations an access is listed with.
const MAX_ANNOTATIONS: usize = 16;

pub struct Entries<'a, 'c> {
    sites: &'a [Site<'c>],
    outcomes: &'a [Outcome<'c>],
    /// The sites that reach the accesses through a value. The `bool` is [`Access::shared`](super::Access::shared).
    listeners: FxHashMap<Value<'c>, Vec<(usize, bool)>>,
    /// For each site, the accesses so far.
    accesses: Vec<Vec<(Instruction<'c>, AccessKind, bool)>>,
}

impl<'a, 'c> Entries<'a, 'c> {
    pub fn new(sites: &'a [Site<'c>], outcomes: &'a [Outcome<'c>]) -> Self {
        let mut listeners = FxHashMap::<_, Vec<(usize, bool)>>::default();
        for (index, (site, outcome)) in sites.iter().zip(outcomes).enumerate() {
            listeners.entry(site.result().unwrap_or(outcome.root)).or_default().push((index, false));
            // The accesses that bypass a call are listed once for each root, with the first annotation that decorates
            // it.
            if site.result().is_some() && outcome.is_on_root && !outcome.landing.settings.is_empty() {
                let of_root = listeners.entry(outcome.root).or_default();
                of_root.extend(of_root.iter().all(|&(_, is_shared)| !is_shared).then_some((index, true)));
            }
        }
        Self { sites, outcomes, listeners, accesses: vec![Vec::new(); sites.len()] }
    }

    /// Adds the accesses of a trace in which each annotation call and each root has a mark.
    pub fn add(&mut self, trace: &Trace<'c>) {
        for access in &trace.accesses {
            let marked = trace.marks_of(access).into_iter().filter_map(|mark| Some(trace.marks.get_index(mark)?.0.1));
            // A copy of a root has an id of its own, and so does not share the root's decorations.
            let (mut copied, mut listed) = (Vec::new(), Vec::new());
            for &(site, is_shared) in marked.flat_map(|value| self.listeners.get(&value)).flatten() {
                let Outcome { root, is_on_root, .. } = self.outcomes[site];
                copied.extend((!is_on_root).then_some(root));
                if !listed.contains(&site) && (!is_shared || !copied.contains(&root)) {
                    self.accesses[site].push((access.instruction, access.kind, is_shared));
                    listed.push(site);
                }
                if listed.len() == MAX_ANNOTATIONS {
                    break;
                }
            }
        }
    }

    pub fn finish(self, module: Module<'c>) -> Vec<Entry> {
        let mut names = Names::new(module);
        let entry = |((site, outcome), accesses): ((&Site<'c>, &Outcome<'c>), Vec<_>)| {
            let (&Outcome { root, ref landing, ref findings, ref pieces, .. }, text) =
                (outcome, site.text.as_deref().unwrap_or_default());
            let mut blocks = Vec::from_iter(pieces.iter().map(|piece| Block {
                text: text[piece.span.clone()].to_owned(),
                decorations: piece.settings.clone(),
                instruction: None,
            }));
            if site.is_register() {
                let instruction = (landing.result == Identity::Register).then(|| "OpFPGAReg".to_owned());
                blocks.push(Block { text: text.to_owned(), decorations: Vec::new(), instruction });
            }
            Entry {
                carrier: site.carrier,
                source: site.source(),
                function: site.function().map(|function| function.display_name().into_owned()),
                value: names.name(if site.result() == Some(root) { site.value } else { root }, site.function()),
                text: text.to_owned(),
                blocks,
                accesses: names.describe(accesses.into_iter()),
                warnings: findings.iter().map(Finding::message).collect(),
            }
        };
        self.sites.iter().zip(self.outcomes).zip(self.accesses).map(entry).collect()
    }
}
