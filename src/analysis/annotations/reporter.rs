//! The report's entries.

use rustc_hash::FxHashSet;

use super::Identity;
use super::chains::Chains;
use super::planner::Outcome;
use super::reach::{Names, accesses};
use super::sites::Site;
use crate::llvm::Module;
use crate::report::{Block, Entry};

pub fn entries<'c>(
    module: Module<'c>,
    sites: &[Site<'c>],
    chains: &Chains<'_, 'c>,
    outcomes: &[Outcome<'c>],
) -> Vec<Entry> {
    let mut names = Names::new(module);
    let mut shared_roots = FxHashSet::default();
    let entry = |(site, Outcome { landing, diagnostics, pieces }): (&Site<'c>, &Outcome<'c>)| {
        let text = site.text.as_deref().unwrap_or_default();
        let mut blocks: Vec<_> = pieces
            .iter()
            .map(|piece| Block {
                text: text[piece.span.clone()].to_owned(),
                decorations: piece.settings.clone(),
                instruction: None,
            })
            .collect();
        if site.is_register() {
            let instruction = (landing.result == Identity::Register).then(|| "OpFPGAReg".to_owned());
            blocks.push(Block { text: text.to_owned(), decorations: Vec::new(), instruction });
        }

        let result = site.result();
        let own = accesses(result.unwrap_or(landing.root), |call| chains.is_annotation(call));
        // Those that bypass the call are listed once for each root, with the first annotation that decorates it.
        let is_shared = result.is_some() && !landing.on_root.is_empty() && shared_roots.insert(landing.root);
        let shared = if is_shared { accesses(landing.root, |_| false) } else { Vec::new() };
        let found = own.into_iter().map(|(access, kind)| (access, kind, false));
        Entry {
            carrier: site.carrier,
            source: site.source(),
            function: site.function().map(|function| function.display_name().into_owned()),
            value: names.name(if result == Some(landing.root) { site.value } else { landing.root }, site.function()),
            text: text.to_owned(),
            blocks,
            accesses: names.describe(found.chain(shared.into_iter().map(|(access, kind)| (access, kind, true)))),
            warnings: diagnostics.iter().map(|diagnostic| diagnostic.message.clone()).collect(),
        }
    };
    sites.iter().zip(outcomes).map(entry).collect()
}
