//! Decorations that the input spells out in metadata.

use std::collections::HashSet;

use rustc_hash::FxHashMap;

use super::Walker;
use super::operands::Input;
use crate::diagnostic::{Result, Warning};
use crate::llvm::{Instruction, Node, Value};
use crate::mapping::decorations::{DECORATIONS, access_topic, misplaced};
use crate::spirv::grammar::OperandKind;
use crate::spirv::{Id, Op, Operand, Typed, decoration_slot};

/// Decorations that hold only for an access whose own pointer operand has them, and so must follow a cast.
#[derive(Default)]
pub(super) struct AccessDecorations<'c> {
    /// With the pointer's name.
    by_pointer: FxHashMap<Id, (&'c [u8], Vec<Vec<Operand>>)>,
    casts: Vec<(Id, Id)>,
}

impl AccessDecorations<'_> {
    pub fn note_cast(&mut self, pointer: Id, cast: Id) {
        self.casts.push((pointer, cast));
    }
}

impl<'c> Walker<'_, 'c> {
    /// Puts a decoration, given as the first of `operands`, on `id`, which translates `value`.
    pub(super) fn decorate_as_stated(&mut self, id: Id, value: Value<'c>, operands: Vec<Operand>) -> Result<()> {
        if matches!(operands[0], Operand::Decoration(decoration) if access_topic(decoration).is_some()) {
            self.access_decorations.by_pointer.entry(id).or_insert((value.name(), Vec::new())).1.push(operands.clone());
        }
        self.spirv.decorate_explicitly(id, operands)
    }

    pub(super) fn repeat_access_decorations(&mut self) -> Result<()> {
        let AccessDecorations { by_pointer, casts } = std::mem::take(&mut self.access_decorations);
        for (cast, (name, decorations)) in
            casts.into_iter().filter_map(|(from, cast)| Some((cast, by_pointer.get(&from)?)))
        {
            self.spirv.name(cast, name);
            decorations.iter().try_for_each(|operands| self.spirv.decorate_explicitly(cast, operands.clone()))?;
        }
        Ok(())
    }

    pub(super) fn decorate_from_metadata(&mut self, id: Id, value: Value<'c>) -> Result<()> {
        value.attachment(DECORATIONS).map_or(Ok(()), |list| self.decorate_from_list(id, value, list))
    }

    pub(super) fn decorate_from_list(&mut self, id: Id, value: Value<'c>, list: Node<'c>) -> Result<()> {
        let mut slots = HashSet::new();
        for entry in list.operands() {
            let inputs = entry.as_node().map(Node::operands).unwrap_or_default().into_iter().map(Input::from).collect();
            let operands = self.in_constant(|walker| walker.enumerant_operands(OperandKind::Decoration, inputs))?;
            let place =
                || value.as_instruction().map(Instruction::location).or_else(|| Some(value.as_global()?.location()));
            let mut warn = |message| self.warnings.push(Warning::decoration(message, place().unwrap_or_default()));
            if !slots.insert(decoration_slot(&operands).to_vec()) {
                warn(format!("the metadata gives a value the decoration {} twice; the first one holds", operands[0]));
                continue;
            }
            if let Operand::Decoration(decoration) = operands[0]
                && let Some(allowed) = misplaced(decoration, value)
            {
                warn(format!("SPIR-V allows {decoration:?} only on {allowed}, so a validator will reject the module"));
            }
            self.decorate_as_stated(id, value, operands)?;
        }
        Ok(())
    }

    /// Decorates an instruction's result. One that has another value's id gets a copy, to keep that value bare.
    pub(super) fn decorate_instruction(
        &mut self,
        instruction: Instruction<'c>,
        result: Typed,
        is_new: bool,
    ) -> Result<Typed> {
        let Some(list) = instruction.attachment(DECORATIONS) else { return Ok(result) };
        let result = if is_new { result } else { self.copy(result, instruction.name())? };
        self.decorate_from_list(result.id, instruction.value(), list)?;
        Ok(result)
    }

    pub(super) fn check_no_decorations(&mut self, instruction: Instruction<'c>) -> Result<()> {
        if instruction.attachment(DECORATIONS).is_some() {
            let message = format!("!{DECORATIONS} is left out, because the instruction has no result to decorate");
            self.warnings.push(Warning::decoration(message, instruction.location()));
        }
        Ok(())
    }

    /// The same value under a new id.
    pub(super) fn copy(&mut self, value: Typed, name: &[u8]) -> Result<Typed> {
        let copy = if self.spirv.as_pointer(value.ty).is_some() {
            // Readers turn an OpCopyObject into a store and a load, which would part a pointer from its decorations.
            let zero = self.spirv.word(0)?;
            self.emit_on(Op::PtrAccessChain, value.ty, &[value, zero])?
        } else {
            self.emit_on(Op::CopyObject, value.ty, &[value])?
        };
        self.spirv.name(copy.id, name);
        Ok(copy)
    }
}
