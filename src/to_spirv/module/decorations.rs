//! Translates the decorations that the input spells out in metadata, such as `!spirv.Decorations`.

use std::collections::HashSet;

use llvm_spirv_annotations::Setting;

use crate::diagnostic::Result;
use crate::diagnostic::cause::{ToSpirvError, ToSpirvWarning};
use crate::fpga::access_topic;
use crate::llvm::{Instruction, Metadata, Node, Value};
use crate::mapping::address_space::{PRIVATE, STATIC};
use crate::mapping::decorations::{DECORATIONS, is_division_or_root, misplaced};
use crate::mapping::fates::{Fate, fate_of_decoration};
use crate::spirv::grammar::{self, Class, OperandKind, unlisted};
use crate::spirv::{Decoration, Id, Operand, Version, decoration_slot};
use crate::to_spirv::Walker;
use crate::to_spirv::operands::Input;

/// Whether a decoration affects only the accesses whose own pointer operand has it. Such a decoration must be repeated
/// on each cast of the pointer.
pub fn concerns_access(decoration: Decoration) -> bool {
    access_topic(decoration).is_some()
}

impl<'c> Walker<'_, 'c> {
    pub fn decorate_from_metadata(&mut self, id: Id, value: Value<'c>) -> Result<()> {
        value.attachment(DECORATIONS).map_or(Ok(()), |list| self.decorate_from_list(id, value, list))
    }

    pub fn decorate_from_list(&mut self, id: Id, value: Value<'c>, list: Node<'c>) -> Result<()> {
        self.decorate_from_entries(id, value, entries(list))
    }

    /// Declares the constants that a variable's decorations refer to, which must come before the variable.
    pub fn declare_decoration_operands(&mut self, variable: Value<'c>) -> Result<()> {
        for inputs in variable.attachment(DECORATIONS).into_iter().flat_map(entries).filter_map(without_switch) {
            self.in_constant(|walker| walker.enumerant_operands(OperandKind::Decoration, inputs))?;
        }
        Ok(())
    }

    /// Each entry is a decoration's number and operands.
    pub fn decorate_from_entries(&mut self, id: Id, value: Value<'c>, entries: Vec<Vec<Input<'c, 'c>>>) -> Result<()> {
        self.decorate_result(id, None, value, entries)
    }

    /// `written` is the instruction that has the id, if that is known.
    fn decorate_result(
        &mut self,
        id: Id,
        written: Option<Class>,
        value: Value<'c>,
        entries: Vec<Vec<Input<'c, 'c>>>,
    ) -> Result<()> {
        let mut slots = HashSet::new();
        for inputs in entries.into_iter().filter_map(without_switch) {
            let operands = self.in_constant(|walker| walker.enumerant_operands(OperandKind::Decoration, inputs))?;
            if let [Operand::Decoration(Decoration::UserSemantic), Operand::LiteralString(text)] = &operands[..] {
                self.stated_texts.insert((id, Setting::user_semantic(text)));
            } else if !slots.insert(decoration_slot(&operands)) {
                let decoration = operands[0].to_string();
                self.warnings.push(ToSpirvWarning::RepeatedDecoration { decoration }.at(value.place()));
                continue;
            }
            if operands[0] == Decoration::FPRoundingMode.into() && is_division_or_root(value) {
                self.spirv
                    .requirements
                    .require_unlisted(unlisted::ROUNDED_DIVISION, &"a division or a root with a rounding mode")?;
            } else if let Operand::Decoration(decoration) = operands[0]
                && let Some(allowed) = misplaced(decoration, value, written)
            {
                if fate_of_decoration(decoration as u32) != Fate::Hint {
                    return Err(ToSpirvError::MisplacedDecoration { decoration, allowed }.into());
                }
                self.warnings.push(ToSpirvWarning::MisplacedHint { decoration, allowed }.at(value.place()));
                continue;
            }
            if self.is_said_by_accesses(&operands[0], value)? {
                continue;
            }
            if operands[0] == Decoration::NonWritable.into()
                && matches!(value.ty().address_space(), Some(PRIVATE | STATIC))
                && self.target.has_private_variables()
                && !self.spirv.requirements.try_version(Version::V1_4)
            {
                // Before version 1.4, `NonWritable` is not allowed on a `Function` or a `Private` variable.
                continue;
            }
            self.spirv.decorate_explicitly(id, operands)?;
        }
        Ok(())
    }

    /// Adds a decoration that does not come from `!spirv.Decorations`. The inputs are its number and its operands.
    pub fn decorate_by_number(&mut self, id: Id, inputs: Vec<Input<'_, 'c>>) -> Result<()> {
        let operands = self.enumerant_operands(OperandKind::Decoration, inputs)?;
        self.spirv.decorate_with(id, operands)
    }

    /// Applies an instruction's `!spirv.Decorations` to its result. `first_id` was the next free id before the
    /// instruction was translated, and `start` the end of the block's code.
    pub fn decorate_instruction(&mut self, instruction: Instruction<'c>, first_id: Id, start: usize) -> Result<()> {
        let Some(list) = instruction.attachment(DECORATIONS) else { return Ok(()) };
        let Some(mut result) = self.body.values.get(&instruction.value()).copied() else {
            let opcode = format!("{:?}", instruction.opcode());
            self.warnings.push(ToSpirvWarning::NoResultToDecorate { opcode }.at(instruction.place()));
            return Ok(());
        };
        // If the id also stands for another value, a copy takes the decorations, so that the other value does not get
        // them.
        if !self.is_new_result(result, first_id) {
            result = self.copy(result, instruction.name())?;
            self.body.values.insert(instruction.value(), result);
        }
        self.decorate_result(result.id, self.body.code.class_of(result.id, start), instruction.value(), entries(list))
    }
}

fn entries<'c>(list: Node<'c>) -> Vec<Vec<Input<'c, 'c>>> {
    let inputs = |entry: Metadata<'c>| entry.as_node().into_iter().flat_map(Node::operands).map(Input::from).collect();
    list.operands().into_iter().map(inputs).collect()
}

/// SYCL adds a 1 or a 0 to a decoration that takes no operand, to switch it on or off. This removes the 1, and returns
/// `None` for the 0.
fn without_switch<'c>(inputs: Vec<Input<'c, 'c>>) -> Option<Vec<Input<'c, 'c>>> {
    let takes_none = |number: Input| {
        number.word().and_then(Decoration::from_u32).is_some_and(|d| grammar::parameters(&d.into()).is_empty())
    };
    match inputs[..] {
        [number, switch]
            if takes_none(number)
                && let Some(switch @ (0 | 1)) = switch.word() =>
        {
            (switch == 1).then(|| vec![number])
        }
        _ => Some(inputs),
    }
}
