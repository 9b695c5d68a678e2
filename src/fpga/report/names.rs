//! Names values and places accesses for the report, as `llvm-dis` would show them.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::{Access, AccessKind};
use crate::analysis::BlockOrder;
use crate::llvm::{Function, Instruction, Module, Value, ValueKind};

/// Where an instruction stands: its function's, its block's and its own position.
type Position = (usize, usize, usize);

/// Names values as LLVM's printer does. That printer numbers a whole function each time it names a value, while this
/// numbers each function once.
pub struct Names<'c> {
    functions: FxHashMap<Function<'c>, usize>,
    numbered: FxHashMap<Function<'c>, Numbering<'c>>,
}

#[derive(Default)]
struct Numbering<'c> {
    slots: FxHashMap<Value<'c>, usize>,
    positions: FxHashMap<Instruction<'c>, Position>,
}

impl<'c> Names<'c> {
    pub fn new(module: Module<'c>) -> Self {
        Self { functions: module.functions().zip(0..).collect(), numbered: FxHashMap::default() }
    }

    fn numbering(&mut self, function: Function<'c>) -> &Numbering<'c> {
        let entry = match self.numbered.entry(function) {
            Entry::Occupied(entry) => return entry.into_mut(),
            Entry::Vacant(entry) => entry,
        };
        let (mut numbering, mut values) = (Numbering::default(), Vec::from_iter(function.parameters()));
        let order = BlockOrder::new(function);
        for (block_index, block) in function.blocks().enumerate() {
            values.push(block.value());
            for (index, instruction) in block.instructions().enumerate() {
                if order.position(block).is_some() {
                    numbering.positions.insert(instruction, (self.functions[&function], block_index, index));
                }
                values.extend((!instruction.ty().is_void()).then(|| instruction.value()));
            }
        }
        numbering.slots = values.into_iter().filter(|value| value.name().is_empty()).zip(0..).collect();
        entry.insert(numbering)
    }

    /// The name of a constant, or of a value in `function`.
    pub fn name(&mut self, value: Value<'c>, function: Option<Function<'c>>) -> String {
        match (value.kind(), function) {
            (ValueKind::Instruction(_) | ValueKind::Argument | ValueKind::Other, Some(function)) => {
                let slot = value.name().is_empty().then(|| self.numbering(function).slots.get(&value)).flatten();
                slot.map_or_else(|| format!("%{}", value.display_name()), |slot| format!("%{slot}"))
            }
            _ => value.to_string(),
        }
    }

    /// Describes each access once, in the module's order, and leaves out those in unreachable blocks. The `bool` is
    /// [`Access::shared`].
    pub fn describe(&mut self, found: impl Iterator<Item = (Instruction<'c>, AccessKind, bool)>) -> Vec<Access> {
        let mut placed: Vec<_> = found
            .filter_map(|(access, kind, shared)| {
                Some((*self.numbering(access.block().function()).positions.get(&access)?, kind, shared, access))
            })
            .collect();
        placed.sort_by_key(|&(position, kind, shared, _)| (position, kind, shared));
        placed.dedup_by_key(|&mut (position, kind, ..)| (position, kind));
        let describe = |((.., index), kind, shared, access): (Position, _, _, Instruction<'c>)| {
            let function = access.block().function();
            Access {
                kind,
                function: function.display_name().into_owned(),
                block: self.name(access.block().value(), Some(function)),
                index,
                result: (!access.ty().is_void()).then(|| self.name(access.value(), Some(function))),
                source: access.source_line(),
                shared,
            }
        };
        placed.into_iter().map(describe).collect()
    }
}
