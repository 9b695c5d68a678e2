//! A function's body: its tables, the walk over its blocks, and the emission of instructions.

mod accuracy;
mod aliasing;
mod arithmetic;
pub mod atomics;
pub mod calls;
mod composites;
mod control;
mod intrinsics;
mod loops;
mod memory;

use rspirv::dr;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Walker;
use super::debug::Mark;
use crate::analysis::BlockOrder;
use crate::diagnostic::{Error, Result};
use crate::llvm::{Function, Instruction, Node, Opcode, Operation, Value};
use crate::spirv::grammar::{self, unlisted};
use crate::spirv::{Code, Id, Op, Operand, Ty, Typed};

#[derive(Default)]
pub struct Body<'c> {
    pub values: FxHashMap<Value<'c>, Typed>,
    pub result: Option<Ty>,
    pub order: BlockOrder<'c>,
    /// In the order of `order`.
    pub blocks: Vec<OpenBlock<'c>>,
    /// Each phi, with its block and the offset of its operands there. Those wait until every value has an id.
    pub phis: Vec<(Instruction<'c>, usize, usize)>,
    /// SPIR-V wants them all at the start of the function.
    pub variables: Vec<dr::Instruction>,

    /// Scopes mean nothing outside their function.
    pub alias_declarations: FxHashMap<(Op, Node<'c>), Id>,
    /// The scopes that hold for only a part of the function, once they have been looked for.
    pub declared_scopes: Option<FxHashSet<Node<'c>>>,

    /// The position of the block that is being written.
    pub position: usize,
    /// That block's instructions so far.
    pub code: Code,
    /// The casts and constant expressions that it has computed, and can use again.
    pub casts: FxHashMap<(Id, Ty), Typed>,
    pub expressions: FxHashMap<Value<'c>, Typed>,
    /// Whether instructions go to the module's constants instead.
    pub in_constant: bool,
    /// Whether the instructions stand for a built-in or an intrinsic, whose types LLVM has not verified.
    pub in_builtin: bool,
}

#[derive(Default)]
pub struct OpenBlock<'c> {
    pub label: Id,
    pub code: Code,
    /// The terminator, after any loop hint. It is kept apart so that casts for phis can be added before it.
    pub end: Vec<dr::Instruction>,
    /// The label of a second block that holds the terminator, where a loop hint cannot precede it.
    pub tail: Option<(Id, dr::Instruction)>,
    /// Only for debug information.
    pub marks: Vec<Mark<'c>>,
}

impl Body<'_> {
    /// Makes the block at `position` the current one.
    pub fn enter(&mut self, position: usize) {
        self.position = position;
        self.code = std::mem::take(&mut self.blocks[position].code);
        // Clearing costs as much as the table's capacity, so one that a long block has grown is replaced.
        if !self.casts.is_empty() || !self.expressions.is_empty() {
            (self.casts, self.expressions) = Default::default();
        }
    }

    pub fn leave(&mut self) {
        self.blocks[self.position].code = std::mem::take(&mut self.code);
    }
}

impl<'c> Walker<'_, 'c> {
    pub fn translate_body(
        &mut self,
        function: Function<'c>,
        parameters: &[Typed],
        result: Ty,
        code: &mut Code,
    ) -> Result<()> {
        let order = if self.target.needs_structured_control_flow() {
            BlockOrder::as_written(function)
        } else {
            BlockOrder::new(function)
        };
        self.body = Body {
            values: function.parameters().zip(parameters.iter().copied()).collect(),
            result: Some(result),
            blocks: order
                .blocks()
                .iter()
                .map(|_| OpenBlock { label: self.spirv.id(), ..OpenBlock::default() })
                .collect(),

            order,
            ..Body::default()
        };
        self.body.values.reserve(self.value_counts[&function]);
        for position in 0..self.body.blocks.len() {
            let block = self.body.order.blocks()[position];
            self.spirv.name(self.body.blocks[position].label, block.value().name());
            self.body.enter(position);
            for instruction in block.instructions() {
                if self.debug.is_some() {
                    self.body.blocks[position].marks.push((instruction, self.body.code.end()));
                }
                let walk = if instruction.has_attachments() { Self::annotated_instruction } else { Self::instruction };
                walk(self, instruction).map_err(|error| error.at(|| instruction.location()))?;
            }
            self.body.leave();
        }
        if self.target.needs_structured_control_flow() {
            self.add_merges()?
        } else {
            self.add_loop_hints()?
        }
        self.complete_phis()?;
        self.weave_debug_info(function, parameters)?;
        self.close_blocks(code)
    }

    fn close_blocks(&mut self, function: &mut Code) -> Result<()> {
        let Body { blocks, mut variables, .. } = std::mem::take(&mut self.body);
        // Enough for the usual variable, and for a label and a branch.
        function.reserve(5 * variables.len() + blocks.iter().map(|block| block.code.end() + 8).sum::<usize>());
        for OpenBlock { label, code, end, tail, .. } in blocks {
            function.push(&self.spirv.instruction(Op::Label, None, Some(label), vec![])?);
            variables.drain(..).for_each(|variable| function.push(&variable));
            function.append(&code);
            end.iter().for_each(|instruction| function.push(instruction));
            if let Some((label, terminator)) = tail {
                function.push(&self.spirv.instruction(Op::Label, None, Some(label), vec![])?);
                function.push(&terminator);
            }
        }
        self.spirv.write(function, grammar::class(Op::FunctionEnd), None, [])
    }

    /// An instruction that has metadata.
    fn annotated_instruction(&mut self, instruction: Instruction<'c>) -> Result<()> {
        // For this one instruction, each decorated copy stands in for its pointer.
        let copies = self.cache_controlled_operands(instruction)?;
        let originals: Vec<_> =
            copies.into_iter().map(|(pointer, copy)| (pointer, self.body.values.insert(pointer, copy))).collect();
        let first_id = self.spirv.bound();
        self.instruction(instruction)?;
        for (pointer, original) in originals {
            match original {
                Some(original) => self.body.values.insert(pointer, original),
                None => self.body.values.remove(&pointer),
            };
        }
        if let Some(&result) =
            self.body.values.get(&instruction.value()).filter(|&&result| self.is_own(result, first_id))
        {
            self.hint_accuracy(instruction, result)?;
            if instruction.is_atomic() && instruction.opcode() != Opcode::CmpXchg
                || instruction.as_call().is_some_and(|call| self.is_ordinary(call))
            {
                self.decorate_with_scopes(instruction, result.id)?;
            }
        }
        self.decorate_instruction(instruction, first_id)
    }

    /// Whether the instruction that was translated from `first_id` on has a result of its own. One that translates to
    /// nothing has its operand's, or a constant.
    pub fn is_own(&self, result: Typed, first_id: Id) -> bool {
        result.id >= first_id && !self.spirv.is_shared(result)
    }

    fn instruction(&mut self, instruction: Instruction<'c>) -> Result<()> {
        let first_id = self.spirv.bound();
        let result = match instruction.opcode() {
            Opcode::Ret | Opcode::Br | Opcode::Switch | Opcode::Unreachable => {
                self.terminator(instruction).map(|()| None)?
            }
            Opcode::Load | Opcode::Store if instruction.is_atomic() => self.atomic_instruction(instruction)?,
            Opcode::AtomicRmw | Opcode::CmpXchg | Opcode::Fence => self.atomic_instruction(instruction)?,
            Opcode::Store => self.store(instruction).map(|()| None)?,
            Opcode::Load => Some(self.load(instruction)?),
            Opcode::Alloca => Some(self.alloca(instruction)?),
            Opcode::Phi => Some(self.phi(instruction)?),
            Opcode::Call if let Some(call) = instruction.as_call() => self.call(call)?,
            Opcode::ICmp => Some(self.compare_integers(instruction)?),
            Opcode::FCmp => Some(self.compare_floats(instruction)?),
            Opcode::Select => Some(self.select(instruction)?),
            Opcode::Freeze => {
                let value = self.value(instruction.operand(0))?;
                Some(self.emit_of(unlisted::class(unlisted::FREEZE), value.ty, [value.into()])?)
            }
            Opcode::ExtractValue => Some(self.extract_value(instruction)?),
            Opcode::InsertValue => Some(self.insert_value(instruction)?),
            Opcode::ShuffleVector => Some(self.shuffle(instruction)?),
            _ => Some(self.operation(*instruction)?),
        };
        let Some(result) = result else { return Ok(()) };
        if self.is_own(result, first_id) {
            // spirv-val takes a name for a use that such a type does not allow.
            if !self.spirv.storage_only.contains(self.spirv.scalar_definition(result.ty)) {
                self.spirv.name(result.id, instruction.name());
            }
            self.flags(instruction, result)?;
        }
        self.body.values.insert(instruction.value(), result);
        Ok(())
    }

    /// What can be a constant expression as well as an instruction.
    pub fn operation(&mut self, operation: Operation<'c>) -> Result<Typed> {
        use Opcode::*;
        match operation.opcode() {
            Add | Sub | Mul | UDiv | SDiv | URem | SRem | Shl | LShr | AShr | And | Or | Xor => {
                self.arithmetic(operation)
            }
            FNeg | FAdd | FSub | FMul | FDiv | FRem => self.arithmetic(operation),
            Trunc | ZExt | SExt | FPTrunc | FPExt | FPToUI | FPToSI | UIToFP | SIToFP => self.conversion(operation),
            PtrToInt | PtrToAddr | IntToPtr | BitCast => self.conversion(operation),
            GetElementPtr => self.address(operation),
            AddrSpaceCast => self.address_space_cast(operation),
            ExtractElement => self.extract_element(operation),
            InsertElement => self.insert_element(operation),
            _ => Err(Error::unsupported("SPIR-V has no instruction for this")),
        }
    }

    /// Adds an instruction with a result to the current block.
    pub fn emit(&mut self, op: Op, ty: Ty, operands: impl IntoIterator<Item = Operand>) -> Result<Typed> {
        if self.body.in_constant {
            if !self.target.has_kernel_capability() && matches!(op, Op::ConvertPtrToU | Op::ConvertUToPtr | Op::Bitcast)
            {
                return Err(Error::unsupported("a shader's initialiser cannot hold an address or a cast of bits"));
            }
            let operands = [Operand::LiteralSpecConstantOpInteger(op)].into_iter().chain(operands).collect();
            return self.spirv.interned(Op::SpecConstantOp, ty, operands);
        }
        self.emit_of(grammar::class(op), ty, operands)
    }

    pub fn emit_of(
        &mut self,
        class: grammar::Class,
        ty: Ty,
        operands: impl IntoIterator<Item = Operand>,
    ) -> Result<Typed> {
        let result = Typed { id: self.spirv.id(), ty };
        self.write(class, Some(result), operands).map(|()| result)
    }

    /// [`Self::emit`], for an instruction whose operands are all values.
    pub fn emit_on(&mut self, op: Op, ty: Ty, values: &[Typed]) -> Result<Typed> {
        self.emit(op, ty, values.iter().map(|&value| value.into()))
    }

    /// Adds an instruction with no result to the current block.
    pub fn emit_statement(&mut self, op: Op, operands: impl IntoIterator<Item = Operand>) -> Result<()> {
        self.write(grammar::class(op), None, operands)
    }

    fn write(
        &mut self,
        class: grammar::Class,
        result: Option<Typed>,
        operands: impl IntoIterator<Item = Operand>,
    ) -> Result<()> {
        if !self.body.in_builtin {
            return self.spirv.write(&mut self.body.code, class, result, operands);
        }
        // Writing comes first, so that a missing extension is reported before a wrong type.
        let operands = Vec::from_iter(operands);
        self.spirv.write(&mut self.body.code, class, result, operands.iter().cloned())?;
        let consumer = self.target.consumer(self.is_library);
        self.spirv.check_types(class, result.map(|result| result.ty), &operands, consumer)
    }
}
