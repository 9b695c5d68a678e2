//! Makes irreducible control flow reducible, like LLVM's `FixIrreducible`.
//!
//! Where a cycle has several entries, every edge to an entry goes to a new header instead, after storing in a variable
//! which entry it meant. The header switches on that variable. No block is copied. The function must have no phis.

use indexmap::IndexSet;
use rustc_hash::FxHashSet;

use crate::analysis::BlockOrder;
use crate::llvm::{Builder, Function, Instruction};

/// Gives each cycle a single entry. Returns the variables that were added.
pub fn make_reducible<'c>(function: Function<'c>) -> Vec<Instruction<'c>> {
    let order = BlockOrder::new(function);
    let count = order.blocks().len();
    let successors =
        Vec::from_iter((0..count).map(|block| Vec::from_iter(IndexSet::<_>::from_iter(order.successors(block)))));
    let mut predecessors = vec![Vec::new(); count];
    (0..).zip(&successors).for_each(|(block, own)| own.iter().for_each(|&next| predecessors[next].push(block)));

    // The cycles within a cycle are those that remain without its entries.
    let (mut variables, mut pending) = (Vec::new(), vec![Vec::from_iter(0..count)]);
    while let Some(region) = pending.pop() {
        for cycle in components(&region, &successors, &predecessors).into_iter().filter(|cycle| cycle.len() > 1) {
            let members = FxHashSet::from_iter(cycle.iter().copied());
            let is_entry = |&block: &usize| predecessors[block].iter().any(|source| !members.contains(source));
            let (entries, inner): (Vec<_>, Vec<_>) = cycle.into_iter().partition(is_entry);
            variables.extend((entries.len() > 1).then(|| add_header(function, &order, &entries, &predecessors)));
            pending.push(inner);
        }
    }
    variables
}

/// The strongly connected components among `region`, by Kosaraju's two searches.
fn components(region: &[usize], successors: &[Vec<usize>], predecessors: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut unseen = FxHashSet::from_iter(region.iter().copied());
    let (mut finished, mut pending) = (Vec::new(), Vec::from_iter(region.iter().map(|&block| (block, false))));
    while let Some((block, is_finished)) = pending.pop() {
        if is_finished {
            finished.push(block);
        } else if unseen.remove(&block) {
            pending.push((block, true));
            pending.extend(successors[block].iter().map(|&next| (next, false)));
        }
    }
    unseen.extend(region);
    let gather = |start| {
        let (mut component, mut pending) = (Vec::new(), vec![start]);
        while let Some(block) = pending.pop() {
            if unseen.remove(&block) {
                component.push(block);
                pending.extend(&predecessors[block]);
            }
        }
        component
    };
    finished.into_iter().rev().map(gather).collect()
}

fn add_header<'c>(
    function: Function<'c>,
    order: &BlockOrder<'c>,
    entries: &[usize],
    predecessors: &[Vec<usize>],
) -> Instruction<'c> {
    let (header, builder) = (function.append_block(), Builder::at_entry(function));
    let int = builder.int(32);
    let variable = builder.alloca(int, None);
    let cases =
        Vec::from_iter((0..).zip(entries).map(|(number, &entry)| (int.constant(number), order.blocks()[entry])));
    for (&entry, &(number, block)) in entries.iter().zip(&cases) {
        for branch in predecessors[entry].iter().map(|&source| order.blocks()[source].terminator()) {
            // Each edge gets a block of its own. A block shared by edges from inside and outside the cycle would itself
            // be a second entry.
            let edge = function.append_block();
            builder.move_to_end(edge);
            builder.store(number, variable.value(), 4, false);
            builder.jump(header);
            let indices = Vec::from_iter(branch.successors().enumerate().filter(|found| found.1 == block));
            indices.into_iter().for_each(|(index, _)| branch.set_successor(index, edge));
        }
    }
    builder.move_to_end(header);
    builder.switch(builder.load(int, variable.value(), 4, false).value(), cases[0].1, &cases[1..]);
    variable
}
