//! The order of a function's blocks, and its loops.

use std::cell::Cell;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::diagnostic::cause::LegalizeError;
use crate::diagnostic::{Error, Result};
use crate::llvm::{Block, Function};

/// The limit on the nesting of loops. A shader may nest control flow 1,023 levels deep, and the structuriser may put
/// each loop inside a selection.
pub const DEEPEST_LOOP: usize = 400;

/// The reachable blocks in reverse post-order. Each block then follows its dominators, as SPIR-V demands.
#[derive(Default)]
pub struct BlockOrder<'c> {
    blocks: Vec<Block<'c>>,
    positions: FxHashMap<Block<'c>, usize>,
    /// The total size of the loops that [`Self::loop_body`] has walked, which bounds its work.
    visits: Cell<usize>,
}

impl<'c> BlockOrder<'c> {
    pub fn new(function: Function<'c>) -> Self {
        let mut order = Self::default();
        let mut pending = Vec::from_iter(function.blocks().next().map(|entry| (entry, false)));
        while let Some((block, is_finished)) = pending.pop() {
            if is_finished {
                order.blocks.push(block);
            } else if order.positions.insert(block, 0).is_none() {
                pending.push((block, true));
                // The last successor is visited first and so comes out last, which keeps close to the source's order.
                pending.extend(block.terminator().successors().map(|successor| (successor, false)));
            }
        }
        order.blocks.reverse();
        order.positions.extend(order.blocks.iter().copied().zip(0..));
        order
    }

    /// All blocks, in the order that the function has them in.
    pub fn as_written(function: Function<'c>) -> Self {
        Self { blocks: function.blocks().collect(), positions: function.blocks().zip(0..).collect(), ..Self::default() }
    }

    pub fn blocks(&self) -> &[Block<'c>] {
        &self.blocks
    }

    /// `None` for a block that cannot be reached.
    pub fn position(&self, block: Block<'c>) -> Option<usize> {
        self.positions.get(&block).copied()
    }

    pub fn successors(&self, position: usize) -> impl Iterator<Item = usize> {
        self.blocks[position].terminator().successors().filter_map(|block| self.position(block))
    }

    /// The innermost header that the block at `latch` branches back to.
    pub fn header_of(&self, latch: usize) -> Option<usize> {
        self.successors(latch).filter(|&successor| successor <= latch).max()
    }

    /// The blocks that branch back to `header`.
    pub fn latches(&self, header: usize) -> impl Iterator<Item = usize> {
        self.predecessors(header).filter(move |&latch| latch >= header)
    }

    fn predecessors(&self, position: usize) -> impl Iterator<Item = usize> {
        self.blocks[position].predecessors().filter_map(|block| self.position(block))
    }

    /// The blocks of the natural loop at `header`, or `None` if the cycle is irreducible.
    ///
    /// Walking a loop nest takes time quadratic in its depth, so a nest that is too deep is an error. The depth is
    /// estimated from the work of all calls, so call this only once for each header.
    pub fn loop_body(&self, header: usize) -> Result<Option<FxHashSet<usize>>> {
        let (mut body, mut pending) = (FxHashSet::from_iter([header]), Vec::from_iter(self.latches(header)));
        while let Some(position) = pending.pop_if(|position| *position >= header) {
            if body.insert(position) {
                pending.extend(self.predecessors(position));
            }
        }
        self.visits.update(|visits| visits + body.len());
        match self.visits.get() > DEEPEST_LOOP * self.blocks.len() {
            true => Err(loops_too_deep()),
            false => Ok(pending.is_empty().then_some(body)),
        }
    }
}

pub fn loops_too_deep() -> Error {
    LegalizeError::LoopsTooDeep { limit: DEEPEST_LOOP }.into()
}
