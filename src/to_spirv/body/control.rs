//! Translates terminators and phis.

use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::analysis::Callee;
use crate::diagnostic::cause::ToSpirvError;
use crate::diagnostic::{Error, Result};
use crate::llvm::{AttributeSite, Block, Call, Instruction, Opcode, Value, ValueKind};
use crate::mapping::builtin::{Action, Builtin};
use crate::mapping::intrinsics::is_abort;
use crate::mapping::stages::ends_invocation;
use crate::spirv::TypeDef;
use crate::spirv::grammar::{self, unlisted};
use crate::spirv::{Id, Op, Operand, Typed};
use crate::to_spirv::Walker;
use crate::to_spirv::operands::{Input, holds_bool};

impl<'c> Walker<'_, 'c> {
    pub fn label(&self, block: Block<'c>) -> Operand {
        let position = self.body.order.position(block).expect("a reachable block's successors are reachable");
        Operand::IdRef(self.body.blocks[position].label)
    }

    pub fn terminator(&mut self, instruction: Instruction<'c>) -> Result<()> {
        let (op, operands) = match instruction.opcode() {
            Opcode::Unreachable
                if let Some(call) = instruction.previous().and_then(Instruction::as_call)
                    && call.function().is_some_and(|callee| is_abort(callee, &self.options.extensions)) =>
            {
                return self.abort(call);
            }
            Opcode::Unreachable
                if let Some(call) = instruction.previous().and_then(Instruction::as_call)
                    && let Some(op) = self.ending(call) =>
            {
                let operands = self.instruction_operands(op, call.arguments().map(Input::Value).collect())?;
                if !operands.is_empty() {
                    self.spirv.check_types(
                        grammar::class(op),
                        None,
                        &operands,
                        self.target.consumer(self.is_library),
                    )?;
                }
                (op, operands)
            }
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

    /// The terminator that a call stands for, if it ends a shader's invocation and `unreachable` follows it.
    pub fn ending(&self, call: Call<'c>) -> Option<Op> {
        call.next().filter(|next| next.opcode() == Opcode::Unreachable && self.target.has_stages())?;
        match self.callees.get(call.function()?)? {
            Callee::Builtin(Builtin { action: Action::Core(core), .. }) => ends_invocation(core.op).then_some(core.op),
            _ => None,
        }
    }

    /// Ends the block with `OpAbortKHR`. The message of `llvm.ubsantrap` is its code. `llvm.trap` has no code, and
    /// sends a word with all bits set.
    fn abort(&mut self, call: Call<'c>) -> Result<()> {
        let passed = call.function().and_then(|callee| callee.type_attribute(AttributeSite::Parameter(0), "byval"));
        let message = match (call.argument(0), passed) {
            (code, _) if call.intrinsic_name().is_some() => {
                self.spirv.word(code.and_then(Value::as_word).unwrap_or(u32::MAX))?
            }
            (Some(pointer), Some(ty)) => {
                let ty = self.ty(ty)?;
                let pointer = self.pointer_as(pointer, ty)?;
                self.emit_on(Op::Load, ty, &[pointer])?
            }
            (Some(message), None) if call.argument_count() == 1 && !holds_bool(message.ty()) => self.value(message)?,
            _ => return Err(ToSpirvError::MalformedAbort.into()),
        };
        let operands = vec![Operand::IdRef(self.spirv.type_id(message.ty)), message.into()];
        let terminator = self.spirv.instruction_of(unlisted::class(unlisted::ABORT), None, None, operands)?;
        self.body.blocks[self.body.position].end = vec![terminator];
        Ok(())
    }

    fn switch_operands(&mut self, switch: Instruction<'c>) -> Result<Vec<Operand>> {
        let mut selector = self.value(switch.operand(0))?;
        if switch.operand(0).ty().is_bool() {
            let ty = self.spirv.int_type(32)?;
            selector = self.bool_as_number(selector, ty, 1)?;
        }
        self.spirv.count_cases(switch.cases().count());
        let mut operands = vec![selector.into()];
        operands.extend(switch.successors().next().map(|default| self.label(default)));
        for (value, block) in switch.cases() {
            let ValueKind::Int(words) = value.kind() else { return Err(Error::internal("a case is no integer")) };
            operands.extend(self.spirv.number(selector.ty, words));
            operands.push(self.label(block));
        }
        Ok(operands)
    }

    /// Writes an `OpPhi` with placeholders for its operands, since a value may come from a later block.
    pub fn phi(&mut self, phi: Instruction<'c>) -> Result<Typed> {
        let (ty, words) = (self.type_of(phi.value())?, 2 * self.incoming_values(phi).len());
        if matches!(self.spirv.definition(ty), TypeDef::Opaque(Op::TypeSampledImage, _)) {
            return Err(ToSpirvError::ChosenSampledImage.into());
        }
        let result = self.emit(Op::Phi, ty, vec![Operand::IdRef(0); words])?;
        self.body.phis.push((phi, self.body.position, self.body.code.end() - words));
        Ok(result)
    }

    /// A phi's values, with the positions of their blocks. LLVM lists a predecessor once for each edge, and SPIR-V
    /// once.
    fn incoming_values(&self, phi: Instruction<'c>) -> Vec<(Value<'c>, usize)> {
        let mut listed = FxHashSet::with_capacity_and_hasher(phi.operand_count() as usize, FxBuildHasher);
        let reached = phi.incoming().filter_map(|(value, block)| Some((value, self.body.order.position(block)?)));
        reached.filter(|&(_, position)| listed.insert(position)).collect()
    }

    /// Fills in the operands of all phis. A value that needs a cast gets it at the end of its predecessor.
    pub fn complete_phis(&mut self) -> Result<()> {
        for (phi, block, offset) in std::mem::take(&mut self.body.phis) {
            let operands = self.phi_operands(phi).map_err(|error| error.at(|| phi.location()))?;
            self.body.blocks[block].code.set_ids(offset, &operands);
        }
        Ok(())
    }

    fn phi_operands(&mut self, phi: Instruction<'c>) -> Result<Vec<Id>> {
        let (ty, mut operands) = (self.type_of(phi.value())?, Vec::with_capacity(2 * phi.operand_count() as usize));
        for (value, position) in self.incoming_values(phi) {
            self.body.enter(position);
            operands.push(self.value_as(value, ty)?.id);
            self.body.leave();
            let predecessor = &self.body.blocks[position];
            operands.push(predecessor.tail.as_ref().map_or(predecessor.label, |tail| tail.0));
        }
        Ok(operands)
    }
}
