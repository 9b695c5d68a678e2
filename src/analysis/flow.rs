//! The order of a function's blocks, and its loops.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::llvm::{Block, Function};

/// The blocks that can be reached, in reverse post-order. Each then follows its dominators, as SPIR-V demands.
#[derive(Default)]
pub struct BlockOrder<'c> {
    blocks: Vec<Block<'c>>,
    positions: FxHashMap<Block<'c>, usize>,
}

/// A natural loop, with blocks named by their position.
pub struct Loop {
    pub header: usize,
    pub latch: usize,
    /// Where the loop is left for, from its header or else from its latch.
    pub exit: Option<usize>,
    pub body: FxHashSet<usize>,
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
        Self { blocks: function.blocks().collect(), positions: function.blocks().zip(0..).collect() }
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

    /// The innermost loop that a back edge from the block at `latch` closes.
    pub fn loop_closed_by(&self, latch: usize) -> Option<Loop> {
        let header = self.successors(latch).filter(|&successor| successor <= latch).max()?;
        let (mut body, mut pending) = (FxHashSet::from_iter([header]), vec![latch]);
        while let Some(position) = pending.pop() {
            if position < header {
                // The header does not dominate the latch: the cycle has a second way in.
                return None;
            }
            if body.insert(position) {
                pending.extend(self.blocks[position].predecessors().filter_map(|block| self.position(block)));
            }
        }
        let exit = self.successors(header).chain(self.successors(latch)).find(|successor| !body.contains(successor));
        Some(Loop { header, latch, exit, body })
    }
}
