//! Loop controls as `!llvm.loop` metadata on each latch of the loop.

use std::collections::BTreeMap;

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use crate::analysis::BlockOrder;
use crate::diagnostic::Result;
use crate::diagnostic::cause::ToLlvmError;
use crate::llvm::{Block, Function, Instruction, Metadata, Node, Opcode, Value};
use crate::mapping::loops::{CONTROLS, Form, INDEX_GROUP, indexed_array};
use crate::spirv::read::Inst;
use crate::spirv::{LoopControl, Op, Word};
use crate::to_llvm::Walker;
use crate::to_llvm::module::functions::location;

/// The index groups of each `getelementptr`, from the outermost loop inwards.
type Memberships<'c> = FxHashMap<Instruction<'c>, Vec<Node<'c>>>;

/// The properties in one loop's `!llvm.loop`.
#[derive(Default)]
struct Properties<'c> {
    nodes: Vec<Node<'c>>,
    /// The index group of each array that a dependency hint names.
    groups: FxHashMap<Vec<Value<'c>>, Node<'c>>,
}

impl<'a, 'c> Walker<'a, 'c> {
    pub fn add_loop_hints(&mut self, function: Function<'c>) -> Result<()> {
        if self.body.loops.is_empty() {
            return Ok(());
        }
        let (order, mut memberships) = (BlockOrder::new(function), Memberships::default());
        for (hint, header) in std::mem::take(&mut self.body.loops) {
            self.builder.move_before(header.terminator());
            let properties = self.loop_properties(hint).map_err(|error| error.at(|| location(hint, function)))?;
            let node = self
                .module
                .distinct_node([Metadata::Null].into_iter().chain(properties.nodes.into_iter().map(Metadata::Node)));
            let Some(header) = order.position(header) else { continue };
            order.latches(header).for_each(|latch| order.blocks()[latch].terminator().attach("llvm.loop", node));
            if !properties.groups.is_empty() && order.latches(header).next().is_some() {
                let body = order.loop_body(header).map_err(|error| error.at(|| location(hint, function)))?;
                let blocks = body.into_iter().flatten().map(|position| order.blocks()[position]);
                self.join_groups(blocks, &properties.groups, &mut memberships);
            }
        }
        Ok(())
    }

    fn loop_properties(&mut self, hint: Inst) -> Result<Properties<'c>> {
        let start = if hint.op() == Op::LoopMerge { 2 } else { 0 };
        let (mask, mut words) = (LoopControl::from_bits_retain(hint.word(start)?), &hint.words[start + 1..]);
        let mut take = |count: usize| words.split_off(..count).ok_or(ToLlvmError::LoopControlOperand);
        let (module, mut properties) = (self.module, Properties::default());
        for control in
            (0..Word::BITS).map(|bit| LoopControl::from_bits_retain(1 << bit)).filter(|&bit| mask.contains(bit))
        {
            let name = |form| CONTROLS.llvm((control, form));
            let mut add = |name: Option<&str>, values: &[Metadata<'c>]| {
                properties.nodes.extend(name.map(|name| module.node([&[module.string(name)], values].concat())));
            };
            let unknown = ToLlvmError::UnknownLoopControl { bit: control.bits() };
            match CONTROLS.rows().map(|row| row.1).find(|row| row.0 == control).ok_or(unknown)?.1 {
                Form::Flag | Form::FullUnroll
                    if control == LoopControl::UNROLL && mask.contains(LoopControl::PARTIAL_COUNT) => {}
                Form::Flag | Form::FullUnroll => add(name(Form::Flag), &[]),
                Form::Count | Form::AnyCount => match take(1)?[0] {
                    1 if control == LoopControl::PARTIAL_COUNT && mask.contains(LoopControl::UNROLL) => {
                        add(CONTROLS.llvm((LoopControl::UNROLL, Form::FullUnroll)), &[]);
                    }
                    0 if name(Form::AnyCount).is_some() => add(name(Form::AnyCount), &[]),
                    count => add(name(Form::Count), &[module.word(count)]),
                },
                Form::TripCount(_) => {
                    for (index, halves) in take(6)?.chunks(2).enumerate().filter(|(_, halves)| (halves[1] as i32) >= 0)
                    {
                        let count = module.int(64).constant(u64::from(halves[1]) << 32 | u64::from(halves[0]));
                        add(name(Form::TripCount(index)), &[Metadata::Value(count)]);
                    }
                }
                Form::Arrays => {
                    let (count, mut by_distance) = (take(1)?[0] as usize, BTreeMap::<_, IndexSet<_>>::new());
                    for pair in take(2 * count)?.chunks(2) {
                        let array = array_key(indexed_array(self.pointer(pair[0])?, false));
                        let group = *properties.groups.entry(array).or_insert_with(|| module.distinct_node([]));
                        by_distance.entry(pair[1]).or_default().insert(group);
                    }
                    for (distance, groups) in by_distance {
                        let mut values = Vec::from_iter(groups.into_iter().map(Metadata::Node));
                        values.extend((distance != 0).then(|| module.word(distance)));
                        add(name(Form::Arrays), &values);
                    }
                }
            }
        }
        Ok(properties)
    }

    /// Adds each `getelementptr` in `blocks` to the index group of the array that it indexes, if that array has a
    /// group.
    fn join_groups(
        &self,
        blocks: impl Iterator<Item = Block<'c>>,
        groups: &FxHashMap<Vec<Value<'c>>, Node<'c>>,
        memberships: &mut Memberships<'c>,
    ) {
        for address in blocks.flat_map(Block::instructions).filter(|found| found.opcode() == Opcode::GetElementPtr) {
            let arrays = [true, false].map(|through_load| array_key(indexed_array(address.operand(0), through_load)));
            let Some(&group) = arrays.iter().find_map(|array| groups.get(array)) else { continue };
            let joined = memberships.entry(address).or_default();
            joined.extend((!joined.contains(&group)).then_some(group));
            let list = || self.module.node(joined.iter().copied().map(Metadata::Node));
            address.attach(INDEX_GROUP, if joined.len() == 1 { group } else { list() });
        }
    }
}

/// A key that is equal for two pointers to the same array. The address of a closure's field is computed anew for each
/// access, so its key is the operands of that `getelementptr`.
fn array_key(array: Value) -> Vec<Value> {
    let field = array.as_instruction().filter(|address| address.opcode() == Opcode::GetElementPtr);
    field
        .filter(|address| address.operands().skip(1).all(Value::is_constant))
        .map_or(vec![array], |address| address.operands().collect())
}
