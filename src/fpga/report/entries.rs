//! Makes the report's entries from the outcomes of the sites.

use rustc_hash::FxHashMap;

use super::names::Names;
use super::reach::Reach;
use super::{Block, Entry};
use crate::fpga::chains::Chains;
use crate::fpga::finding::Finding;
use crate::fpga::landing::{Identity, Outcome};
use crate::fpga::sites::Site;
use crate::llvm::Module;

pub fn entries<'c>(
    module: Module<'c>,
    sites: &[Site<'c>],
    chains: &Chains<'_, 'c>,
    outcomes: &[Outcome<'c>],
) -> Vec<Entry> {
    let (mut names, mut reach) = (Names::new(module), Reach::default());
    // The accesses that bypass a call are listed once for each root, with the first annotation that decorates it.
    let mut first_on_root = FxHashMap::default();
    for (index, outcome) in outcomes.iter().enumerate().filter(|(index, _)| sites[*index].result().is_some()) {
        if outcome.is_on_root && !outcome.landing.settings.is_empty() {
            first_on_root.entry(outcome.root).or_insert(index);
        }
    }
    let entry = |index: usize| {
        let (site, &Outcome { root, ref landing, ref findings, ref pieces, .. }) = (&sites[index], &outcomes[index]);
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
        let own = reach.accesses(result.unwrap_or(root), |call| chains.site_of(call).is_some());
        let has_same_id = |call| chains.site_of(call).is_some_and(|site| outcomes[site].is_on_root);
        let shared =
            if first_on_root.get(&root) == Some(&index) { reach.accesses(root, has_same_id) } else { Vec::new() };
        let found = own.into_iter().map(|(access, kind)| (access, kind, false));
        Entry {
            carrier: site.carrier,
            source: site.source(),
            function: site.function().map(|function| function.display_name().into_owned()),
            value: names.name(if result == Some(root) { site.value } else { root }, site.function()),
            text: text.to_owned(),
            blocks,
            accesses: names.describe(found.chain(shared.into_iter().map(|(access, kind)| (access, kind, true)))),
            warnings: findings.iter().map(Finding::message).collect(),
        }
    };
    // `Reach` lists an access with a limited number of annotations. Going backwards gives that quota to the nearest.
    let mut entries: Vec<_> = (0..sites.len()).rev().map(entry).collect();
    entries.reverse();
    entries
}
