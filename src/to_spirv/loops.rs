//! `!llvm.loop` as loop controls.
//!
//! LLVM puts a loop's properties on its latch, and SPIR-V on an `OpLoopMerge` in its header. A kernel's control flow
//! need not be structured, so only loops that have a control get one.

use std::collections::BTreeMap;

use rspirv::dr;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Walker;
use super::body::OpenBlock;
use crate::analysis::{BlockOrder, Loop};
use crate::diagnostic::Result;
use crate::llvm::Node;
use crate::mapping::loops::CONTROLS;
use crate::spirv::{Id, LoopControl, Op, Operand, Version, grammar};

#[derive(Default)]
pub(super) struct LoopHints<'c> {
    /// Loops with their properties, by the position of their header.
    by_header: FxHashMap<usize, (Loop, Node<'c>)>,
    /// A block can be the merge block of one loop only.
    merges: FxHashSet<usize>,
    /// The labels of merge blocks that are made up, for loops that have no exit to offer.
    unreachable_merges: Vec<Id>,
}

impl<'c> LoopHints<'c> {
    pub fn find(order: &BlockOrder<'c>) -> Self {
        let mut hints = Self::default();
        for (latch, block) in order.blocks().iter().enumerate() {
            let properties =
                block.terminator().attachment("llvm.loop").filter(|&node| controls_in(node).next().is_some());
            if let Some((found, node)) = properties.and_then(|node| Some((order.loop_closed_by(latch)?, node))) {
                hints.by_header.entry(found.header).or_insert((found, node));
            }
        }
        hints
    }
}

/// The properties that have a control: each with its name and its node.
fn controls_in(properties: Node<'_>) -> impl Iterator<Item = (LoopControl, &str, Node<'_>)> {
    properties.children().filter_map(|property| {
        let name = property.operands().first()?.as_str()?;
        Some((CONTROLS.spirv(name)?, name, property))
    })
}

impl<'c> Walker<'_, 'c> {
    /// Ends the current block, with an `OpLoopMerge` if it is the header of a loop that has controls.
    pub(super) fn end_block(&mut self, terminator: dr::Instruction) -> Result<()> {
        let position = self.body.position;
        let hint = self.body.loops.by_header.remove(&position);
        let hint = hint.map(|(found, properties)| self.loop_hint(&found, properties)).transpose()?.flatten();
        let mut end = Vec::from_iter(hint);
        if !end.is_empty() && terminator.class.opcode == Op::Switch {
            let tail = self.spirv.id();
            end.push(self.spirv.instruction(Op::Branch, None, None, vec![Operand::IdRef(tail)])?);
            self.body.blocks[position].tail = Some((tail, terminator));
        } else {
            end.push(terminator);
        }
        self.body.blocks[position].end = end;
        Ok(())
    }

    fn loop_hint(&mut self, found: &Loop, properties: Node<'c>) -> Result<Option<dr::Instruction>> {
        let controls = self.loop_controls(properties)?;
        if controls.is_empty() {
            return Ok(None);
        }
        let merge = match found.exit.filter(|&exit| self.body.loops.merges.insert(exit)) {
            Some(exit) => self.body.blocks[exit].label,
            None => {
                let label = self.spirv.id();
                self.body.loops.unreachable_merges.push(label);
                label
            }
        };
        let mut operands = vec![Operand::IdRef(merge), Operand::IdRef(self.body.blocks[found.latch].label)];
        operands.push(LoopControl::from_bits_retain(controls.keys().sum()).into());
        operands.extend(controls.into_values().flatten());
        self.spirv.instruction(Op::LoopMerge, None, None, operands).map(Some)
    }

    /// Each control that the options allow, by its bit, with its operands.
    fn loop_controls(&mut self, properties: Node<'c>) -> Result<BTreeMap<u32, Vec<Operand>>> {
        let mut controls = BTreeMap::new();
        for (control, name, property) in controls_in(properties) {
            let count = property.operands().get(1).and_then(|operand| operand.as_word());
            let operands = match (grammar::parameters(&control.into()).len(), count) {
                (0, _) => vec![],
                (_, Some(count)) => vec![Operand::LiteralBit32(count)],
                (_, None) => continue,
            };
            if self.spirv.requirements.offers(&control.into()) {
                self.spirv.requirements.operand(&control.into())?;
                controls.insert(control.bits(), operands);
            }
            // This pair is how readers tell a full unrolling from one that is merely asked for.
            if name == "llvm.loop.unroll.full" && self.spirv.requirements.try_version(Version::V1_4) {
                controls.insert(LoopControl::PARTIAL_COUNT.bits(), vec![Operand::LiteralBit32(1)]);
            }
        }
        if controls.contains_key(&LoopControl::DONT_UNROLL.bits()) {
            controls.retain(|&bit, _| bit & (LoopControl::UNROLL | LoopControl::PARTIAL_COUNT).bits() == 0);
        }
        Ok(controls)
    }

    pub(super) fn complete_loops(&mut self) -> Result<()> {
        for label in std::mem::take(&mut self.body.loops.unreachable_merges) {
            let end = vec![self.spirv.instruction(Op::Unreachable, None, None, vec![])?];
            self.body.blocks.push(OpenBlock { label, end, ..OpenBlock::default() });
        }
        Ok(())
    }
}
