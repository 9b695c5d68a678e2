//! Terminators and phis.

use rustc_hash::FxHashSet;

use super::Walker;
use crate::diagnostic::{Error, Result};
use crate::llvm::{Block, Instruction, Opcode, ValueKind};
use crate::spirv::{Op, Operand, Typed};

impl<'c> Walker<'_, 'c> {
    pub(super) fn label(&self, block: Block<'c>) -> Operand {
        let position = self.body.order.position(block).expect("a reachable block's successors are reachable");
        Operand::IdRef(self.body.blocks[position].label)
    }

    pub(super) fn terminator(&mut self, instruction: Instruction<'c>) -> Result<()> {
        let (op, operands) = match instruction.opcode() {
            Opcode::Ret => match instruction.operands().next().zip(self.body.result) {
                Some((value, ty)) => (Op::ReturnValue, vec![self.value_as(value, ty)?.into()]),
                None => (Op::Return, vec![]),
            },
            Opcode::Br => {
                let mut labels: Vec<_> = instruction.successors().map(|block| self.label(block)).collect();
                // From version 1.6 on, the two targets must differ.
                labels.dedup();
                match instruction.condition().filter(|_| labels.len() == 2) {
                    Some(condition) => (Op::BranchConditional, [vec![self.value(condition)?.into()], labels].concat()),
                    None => (Op::Branch, labels),
                }
            }
            Opcode::Switch => (Op::Switch, self.switch_operands(instruction)?),
            _ => (Op::Unreachable, vec![]),
        };
        let terminator = self.spirv.instruction(op, None, None, operands)?;
        self.body.blocks[self.body.position].end = vec![terminator];
        Ok(())
    }

    fn switch_operands(&mut self, switch: Instruction<'c>) -> Result<Vec<Operand>> {
        let mut selector = self.value(switch.operand(0))?;
        if switch.operand(0).ty().is_bool() {
            let ty = self.spirv.int_type(32)?;
            selector = self.bool_as_number(selector, ty, 1)?;
        }
        let mut operands = vec![selector.into()];
        operands.extend(switch.successors().next().map(|default| self.label(default)));
        for (value, block) in switch.cases() {
            let ValueKind::Int(words) = value.kind() else { return Err(Error::internal("a case is no integer")) };
            operands.extend(self.spirv.number(selector.ty, words));
            operands.push(self.label(block));
        }
        Ok(operands)
    }

    pub(super) fn phi(&mut self, phi: Instruction<'c>) -> Result<Typed> {
        let ty = self.type_of(phi.value())?;
        self.body.phis.push((phi, self.body.position, self.body.code.len()));
        self.emit(Op::Phi, ty, Vec::new())
    }

    pub(super) fn complete_phis(&mut self) -> Result<()> {
        for (phi, block, index) in std::mem::take(&mut self.body.phis) {
            let operands = self.phi_operands(phi).map_err(|error| error.at(|| phi.location()))?;
            let open = &mut self.body.blocks[block].code[index];
            open.operands = operands;
            crate::spirv::check_length(open)?;
        }
        Ok(())
    }

    fn phi_operands(&mut self, phi: Instruction<'c>) -> Result<Vec<Operand>> {
        let ty = self.type_of(phi.value())?;
        // LLVM lists a predecessor once for each edge, and SPIR-V once.
        let mut listed = FxHashSet::default();
        let mut operands = Vec::new();
        for (value, block) in phi.incoming() {
            let Some(position) = self.body.order.position(block).filter(|&position| listed.insert(position)) else {
                continue;
            };
            self.body.enter(position);
            operands.push(self.value_as(value, ty)?.into());
            self.body.leave();
            let predecessor = &self.body.blocks[position];
            operands.push(Operand::IdRef(predecessor.tail.as_ref().map_or(predecessor.label, |tail| tail.0)));
        }
        Ok(operands)
    }
}
