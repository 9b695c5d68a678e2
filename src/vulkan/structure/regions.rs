//! Works out how the blocks of a reducible function nest: the loops, and the tree that says after which block each
//! block is written.
//!
//! Blocks are identified by their position in reverse post-order. A block's *parent* is its immediate dominator, unless
//! the block lies outside a loop that holds the dominator. The parent is then the header of the outermost such loop,
//! since the block must come after the end of that loop.

use rustc_hash::FxHashMap;

use crate::analysis::BlockOrder;

pub struct Regions {
    /// Each block's successors, without repeats.
    pub successors: Vec<Vec<usize>>,
    /// The header of each block's innermost loop, which for a header is itself.
    pub loop_of: Vec<Option<usize>>,
    /// For a header, the header of the enclosing loop.
    outer_loop: Vec<Option<usize>>,
    /// Each block's children in the tree, except for its `exits`.
    pub children: Vec<Vec<usize>>,
    /// For a header, the blocks that follow its loop.
    pub exits: Vec<Vec<usize>>,
    /// Whether a block's only forward edge comes from its parent, so that it can be written as an arm of the parent's
    /// branch.
    pub is_arm: Vec<bool>,
    /// Whether every path from a block through its descendants ends in a return or a break.
    pub is_dead_end: Vec<bool>,
}

impl Regions {
    /// Returns `None` if the function is irreducible. `may_join_loop` says which blocks on a path out of a loop may be
    /// written inside the loop, as the code before a `break` is. `members` has, for each header, the blocks that must
    /// be written inside its loop.
    pub fn new(
        order: &BlockOrder,
        members: &FxHashMap<usize, Vec<usize>>,
        may_join_loop: impl Fn(usize) -> bool,
    ) -> Option<Self> {
        let count = order.blocks().len();
        let (mut successors, mut predecessors) = (vec![Vec::new(); count], vec![Vec::new(); count]);
        for (block, own) in successors.iter_mut().enumerate() {
            for next in order.successors(block) {
                if predecessors[next].last() != Some(&block) {
                    predecessors[next].push(block);
                    own.push(next);
                }
            }
        }
        let mut regions = Self {
            successors,
            loop_of: vec![None; count],
            outer_loop: vec![None; count],
            children: vec![Vec::new(); count],
            exits: vec![Vec::new(); count],
            is_arm: vec![false; count],
            is_dead_end: Vec::new(),
        };
        regions.find_loops(&predecessors, members)?;
        regions.extend_loops(&predecessors, may_join_loop);
        let parents = regions.find_parents(&predecessors);
        regions.find_dead_ends(&parents);
        Some(regions)
    }

    pub fn is_header(&self, block: usize) -> bool {
        self.loop_of[block] == Some(block)
    }

    /// The loops around a block, from the inside out.
    pub fn loops_around(&self, block: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.loop_of[block], |&header| self.outer_loop[header])
    }

    pub fn is_in_loop(&self, block: usize, header: usize) -> bool {
        self.loops_around(block).take_while(|&around| around >= header).any(|around| around == header)
    }

    /// Finds the natural loops, or returns `None` for an irreducible cycle. Inner loops are found first, and each then
    /// counts as its header alone.
    fn find_loops(&mut self, predecessors: &[Vec<usize>], members: &FxHashMap<usize, Vec<usize>>) -> Option<()> {
        for header in (0..predecessors.len()).rev() {
            let mut pending = Vec::from_iter(predecessors[header].iter().copied().filter(|&latch| latch >= header));
            self.loop_of[header] = self.loop_of[header].or((!pending.is_empty()).then_some(header));
            pending.extend(members.get(&header).filter(|_| self.is_header(header)).into_iter().flatten());
            while let Some(block) = pending.pop() {
                let outermost = self.loops_around(block).last();
                match outermost {
                    _ if block < header => return None,
                    Some(known) if known == header => continue,
                    Some(inner) => self.outer_loop[inner] = Some(header),
                    None => self.loop_of[block] = Some(header),
                }
                pending.extend(&predecessors[outermost.unwrap_or(block)]);
            }
        }
        Some(())
    }

    /// Moves into each loop the straight-line code that leaves it from its middle, so that the loop has fewer exit
    /// targets.
    fn extend_loops(&mut self, predecessors: &[Vec<usize>], may_join_loop: impl Fn(usize) -> bool) {
        for (block, sources) in predecessors.iter().enumerate() {
            let &[source] = &sources[..] else { continue };
            let is_at_an_end = self.is_header(source) || self.successors[source].iter().any(|&next| next <= source);
            let leads_on = self.successors[block].len() <= 1 && self.successors[block].iter().all(|&next| next > block);
            if self.loop_of[block] != self.loop_of[source] && !is_at_an_end && leads_on && may_join_loop(block) {
                self.loop_of[block] = self.loop_of[source];
            }
        }
    }

    fn find_parents(&mut self, predecessors: &[Vec<usize>]) -> Vec<usize> {
        let mut parents = vec![0; predecessors.len()];
        for block in 1..predecessors.len() {
            let sources = Vec::from_iter(predecessors[block].iter().copied().filter(|&source| source < block));
            let common = |mut a: usize, mut b: usize| {
                while a != b {
                    if a > b { a = parents[a] } else { b = parents[b] }
                }
                a
            };
            // A source within a loop that the block is not in counts as the whole loop.
            let left_loop =
                |source| self.loops_around(source).take_while(|&header| !self.is_in_loop(block, header)).last();
            let dominator =
                sources.iter().rev().map(|&source| left_loop(source).unwrap_or(source)).reduce(common).unwrap_or(0);
            match left_loop(dominator) {
                Some(header) => {
                    self.exits[header].push(block);
                    parents[block] = header;
                }
                None => {
                    self.children[dominator].push(block);
                    self.is_arm[block] = sources == [dominator];
                    parents[block] = dominator;
                }
            }
        }
        parents
    }

    fn find_dead_ends(&mut self, parents: &[usize]) {
        // The earliest parent of any block that the descendants lead to, other than by a break.
        let mut earliest = vec![usize::MAX; parents.len()];
        for block in (0..parents.len()).rev() {
            let stays = |&&next: &&usize| self.loop_of[block].is_none_or(|header| self.is_in_loop(next, header));
            let reached = self.successors[block].iter().filter(stays).map(|&next| parents[next]).min();
            earliest[block] = earliest[block].min(reached.unwrap_or(usize::MAX));
            earliest[parents[block]] = earliest[parents[block]].min(earliest[block]);
        }
        self.is_dead_end = (0..).zip(earliest).map(|(block, parent)| parent >= block).collect();
    }
}
