//! Writes merge instructions, and translates `!llvm.loop` to loop controls.
//!
//! LLVM puts a loop's properties on its latch, and SPIR-V on an `OpLoopMerge` in its header. In a shader, the
//! structuriser has chosen a merge block for every loop and selection. A kernel's control flow need not be structured,
//! so only a loop that has a control gets a merge instruction. If neither its header nor its latch leaves the loop,
//! there is no merge block to name. The loop then gets `OpLoopControlINTEL` where that is allowed, and otherwise a new,
//! unreachable merge block.

use std::collections::BTreeMap;

use indexmap::IndexSet;
use rustc_hash::{FxHashMap, FxHashSet};

use super::OpenBlock;
use crate::diagnostic::cause::{ToSpirvError, ToSpirvWarning};
use crate::diagnostic::{Error, Result};
use crate::llvm::{Instruction, Metadata, Node, Value};
use crate::mapping::loops::{Form, IndexGroups, Property, index_groups, near_property};
use crate::mapping::shader::{BRANCH_HINT, SELECTION_CONTROLS};
use crate::spirv::{Extension, LoopControl, Op, Operand, SelectionControl, Version};
use crate::to_spirv::Walker;
use crate::vulkan::Merge;

/// Each control of a loop, by its bit, with its operands.
type Controls = BTreeMap<u32, Vec<Operand>>;

/// A natural loop, with blocks named by their position.
struct Loop {
    header: usize,
    latch: usize,
    /// The block outside the loop that the header branches to, or else the block that the latch does.
    exit: Option<usize>,
}

impl<'c> Walker<'_, 'c> {
    /// Adds a kernel's loop controls. The rest of the body must be translated, since a control may name any of its
    /// values.
    pub fn add_loop_hints(&mut self) -> Result<()> {
        let (mut headers, mut merges, mut groups) = (FxHashSet::default(), FxHashSet::default(), None);
        for latch in 0..self.body.order.blocks().len() {
            let branch = self.body.order.blocks()[latch].terminator();
            let Some(properties) = branch.attachment("llvm.loop") else { continue };
            self.lint_loop_properties(branch, properties);
            if properties.children().all(|property| Property::of(property).is_none()) {
                continue;
            }
            let (order, header) = (&self.body.order, self.body.order.header_of(latch));
            if header.is_some_and(|header| !headers.insert(header)) {
                continue;
            }
            let Some((header, body)) = header.zip(header.map_or(Ok(None), |header| order.loop_body(header))?) else {
                self.warnings.push(ToSpirvWarning::NoNaturalLoop.at(branch.place()));
                continue;
            };
            let exit = order.successors(header).chain(order.successors(latch)).find(|next| !body.contains(next));
            self.body.enter(header);
            let controls =
                self.loop_controls(branch, properties, &mut groups).map_err(|error| error.at(|| branch.location()))?;
            self.body.leave();
            // A block can be the merge block of one loop only.
            let exit = exit.filter(|&exit| !controls.is_empty() && merges.insert(exit));
            self.add_loop_hint(&Loop { header, latch, exit }, controls)?;
        }
        Ok(())
    }

    /// Adds the merge instruction that every selection and loop of a shader must have.
    pub fn add_merges(&mut self) -> Result<()> {
        for position in 0..self.body.order.blocks().len() {
            let block = self.body.order.blocks()[position];
            let (op, operands) = match self.shader.merges.get(&block) {
                None => continue,
                Some(&Merge::Selection(merge)) => {
                    let hint =
                        block.terminator().attachment(BRANCH_HINT).and_then(|hint| hint.operands().last()?.as_word());
                    let control =
                        hint.and_then(|hint| SELECTION_CONTROLS.spirv(hint)).unwrap_or(SelectionControl::NONE);
                    (Op::SelectionMerge, vec![self.label(merge), control.into()])
                }
                Some(&Merge::Loop { merge, latch, properties }) => {
                    let controls =
                        properties.map(|properties| self.loop_controls(block.terminator(), properties, &mut None));
                    let controls = controls.transpose()?.unwrap_or_default();
                    let head = [
                        self.label(merge),
                        self.label(latch),
                        LoopControl::from_bits_retain(controls.keys().sum()).into(),
                    ];
                    (Op::LoopMerge, head.into_iter().chain(controls.into_values().flatten()).collect())
                }
            };
            let merge = self.spirv.instruction(op, None, None, operands)?;
            self.body.blocks[position].end.insert(0, merge);
        }
        Ok(())
    }

    /// Warns of each unknown property whose name looks like a misspelling of a known one.
    fn lint_loop_properties(&mut self, branch: Instruction<'c>, properties: Node<'c>) {
        let names = properties.children().filter_map(|property| property.operands().first()?.as_str());
        for name in names {
            if let Some(suggestion) = near_property(name) {
                self.warnings.push(
                    ToSpirvWarning::MisspeltLoopProperty { name: name.to_owned(), suggestion }.at(branch.place()),
                );
            }
        }
    }

    fn add_loop_hint(&mut self, found: &Loop, controls: Controls) -> Result<()> {
        if controls.is_empty() {
            return Ok(());
        }
        let mask = LoopControl::from_bits_retain(controls.keys().sum());
        let label = |walker: &Self, position: usize| Operand::IdRef(walker.body.blocks[position].label);
        let (op, mut operands) = match found.exit {
            Some(exit) => (Op::LoopMerge, vec![label(self, exit), label(self, found.latch), mask.into()]),
            None if self.spirv.requirements.allows(Extension::IntelUnstructuredLoopControls) => {
                (Op::LoopControlINTEL, vec![Operand::LiteralBit32(mask.bits())])
            }
            None => {
                let end = vec![self.spirv.instruction(Op::Unreachable, None, None, vec![])?];
                self.body.blocks.push(OpenBlock { label: self.spirv.id(), end, ..OpenBlock::default() });
                (Op::LoopMerge, vec![label(self, self.body.blocks.len() - 1), label(self, found.latch), mask.into()])
            }
        };
        operands.extend(controls.into_values().flatten());
        let hint = self.spirv.instruction(op, None, None, operands)?;

        // The hint must precede a branch, so a switch moves to a block of its own.
        if let Some(switch) = self.body.blocks[found.header].end.pop_if(|end| end.class.opcode == Op::Switch) {
            let tail = self.spirv.id();
            let branch = self.spirv.instruction(Op::Branch, None, None, vec![Operand::IdRef(tail)])?;
            let header = &mut self.body.blocks[found.header];
            (header.end, header.tail) = (vec![branch], Some((tail, switch)));
        }
        self.body.blocks[found.header].end.insert(0, hint);
        Ok(())
    }

    fn loop_controls(
        &mut self,
        branch: Instruction<'c>,
        properties: Node<'c>,
        groups: &mut Option<IndexGroups<'c>>,
    ) -> Result<Controls> {
        let (mut controls, mut seen) = (Controls::new(), FxHashMap::default());
        for (property, Property { name, control, form, values }) in
            properties.children().filter_map(|p| Some((p, Property::of(p)?)))
        {
            if form != Form::Arrays && *seen.entry(name).or_insert(property) != property {
                self.warnings.push(ToSpirvWarning::RepeatedLoopProperty { name: name.to_owned() }.at(branch.place()));
                continue;
            }
            if !self.accept_hint(&control.into(), &format_args!("`{name}`"), || branch.place())? {
                continue;
            }
            let malformed = || Error::from(ToSpirvError::MalformedLoopProperty { name: name.to_owned() });
            let number =
                |value: Option<&Metadata<'c>>| value.map_or(Some(0), |value| value.as_word()).ok_or_else(malformed);
            let operands = controls.entry(control.bits()).or_default();
            match form {
                Form::Flag => {}
                Form::Count => {
                    *operands = vec![Operand::LiteralBit32(number(Some(values.first().ok_or_else(malformed)?))?)]
                }
                Form::AnyCount => operands.resize(1, Operand::LiteralBit32(0)),
                Form::FullUnroll => {
                    if self.target.has_kernel_capability() && self.spirv.requirements.try_version(Version::V1_4) {
                        controls.insert(LoopControl::PARTIAL_COUNT.bits(), vec![Operand::LiteralBit32(1)]);
                    }
                }
                Form::TripCount(index) => {
                    let count = values.first().and_then(|count| count.as_value()?.as_i64()).ok_or_else(malformed)?;
                    operands.resize(3, Operand::LiteralBit64(u64::MAX));
                    operands[index] = Operand::LiteralBit64(count as u64);
                }
                Form::Arrays => {
                    let distance = number(values.last().filter(|last| last.as_node().is_none()))?;
                    let groups = groups.get_or_insert_with(|| index_groups(self.body.order.blocks()));
                    let named = values.iter().filter_map(|group| groups.get(&group.as_node()?));
                    operands.resize(operands.len().max(1), Operand::LiteralBit32(0));
                    for array in IndexSet::<Value>::from_iter(named.flatten().copied()) {
                        operands.extend([self.value(array)?.into(), Operand::LiteralBit32(distance)]);
                    }
                    operands[0] = Operand::LiteralBit32(operands.len() as u32 / 2);
                }
            }
        }
        let arrays = LoopControl::DEPENDENCY_ARRAY_ALTERA.bits();
        if controls.get(&arrays).is_some_and(|operands| operands.len() == 1) {
            controls.remove(&arrays);
            self.warnings.push(ToSpirvWarning::UnusedIndexGroup.at(branch.place()));
        }
        if controls.contains_key(&LoopControl::DONT_UNROLL.bits()) {
            controls.retain(|&bit, _| bit & (LoopControl::UNROLL | LoopControl::PARTIAL_COUNT).bits() == 0);
        }
        Ok(controls)
    }
}
