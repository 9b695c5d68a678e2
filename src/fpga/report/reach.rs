//! The accesses to memory that an annotated pointer reaches, and the names of values, for the report.

use std::collections::hash_map::Entry;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Access, AccessKind};
use crate::analysis::BlockOrder;
use crate::llvm::{Function, Instruction, Module, Opcode, Value, ValueKind};

/// How many annotations an access is listed with. Without a limit, a report could grow with the square of the module.
const MOST_ANNOTATIONS: u8 = 16;

/// How often each pointer has been followed.
#[derive(Default)]
pub struct Reach<'c>(FxHashMap<Value<'c>, u8>);

impl<'c> Reach<'c> {
    /// The accesses whose address is `start` or is computed from it. `enters` says which calls hand their operand on.
    pub fn accesses(
        &mut self,
        start: Value<'c>,
        enters: impl Fn(Value<'c>) -> bool,
    ) -> Vec<(Instruction<'c>, AccessKind)> {
        let (mut found, mut seen, mut pending) = (Vec::new(), FxHashSet::default(), vec![start]);
        while let Some(pointer) = pending.pop() {
            let visits = self.0.entry(pointer).or_default();
            if *visits == MOST_ANNOTATIONS {
                continue;
            }
            *visits += 1;
            for user in pointer.users().filter_map(Value::as_operation) {
                let hands_on = match user.opcode() {
                    Opcode::GetElementPtr
                    | Opcode::BitCast
                    | Opcode::AddrSpaceCast
                    | Opcode::Freeze
                    | Opcode::Phi
                    | Opcode::Select => true,
                    Opcode::Call => enters(user.value()) && user.operand(0) == pointer,
                    _ => false,
                };
                if hands_on && user.ty().is_pointer() && seen.insert(user) {
                    pending.push(user.value());
                }
                found.extend(
                    user.as_instruction()
                        .into_iter()
                        .flat_map(|access| kinds(access, pointer).map(move |kind| (access, kind))),
                );
            }
        }
        found
    }
}

/// What an instruction does through `pointer`.
fn kinds<'c>(instruction: Instruction<'c>, pointer: Value<'c>) -> impl Iterator<Item = AccessKind> + use<'c> {
    let intrinsic = instruction.as_call().and_then(|call| call.intrinsic_name());
    let addresses: &[(u32, AccessKind)] = match (instruction.opcode(), intrinsic) {
        (Opcode::Load, _) => &[(0, AccessKind::Load)],
        (Opcode::Store, _) => &[(1, AccessKind::Store)],
        (Opcode::AtomicRmw | Opcode::CmpXchg, _) => &[(0, AccessKind::Update)],
        (_, Some("memcpy" | "memcpy.inline" | "memmove" | "memset" | "memset.inline")) => {
            &[(0, AccessKind::Store), (1, AccessKind::Load)]
        }
        _ => &[],
    };
    addresses.iter().filter(move |(operand, _)| instruction.operand(*operand) == pointer).map(|(_, kind)| *kind)
}

/// Where an instruction stands: its function's, its block's and its own position.
type Position = (usize, usize, usize);

/// Names values as LLVM's printer does, but numbers each function once and not for each value.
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

    /// The accesses that can be reached, in the module's order, each once.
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
