//! Translates a function's body: walks its blocks, and hands each instruction to the file for its subject.

mod accuracy;
mod aliasing;
mod arithmetic;
mod atomics;
mod calls;
mod composites;
mod control;
mod intrinsics;
mod loops;
mod memory;

use rspirv::dr;
use rustc_hash::{FxHashMap, FxHashSet};

pub use self::atomics::Atomic;
use super::Walker;
use crate::analysis::BlockOrder;
use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvError;
use crate::llvm::{Function, Instruction, Node, Opcode, Operation, Value};
use crate::spirv::grammar::{self, unlisted};
use crate::spirv::{Code, Id, Op, Ty, Typed};

/// The tables for the function that is being translated.
#[derive(Default)]
pub struct Body<'c> {
    /// The translation of each parameter and of each instruction so far.
    pub values: FxHashMap<Value<'c>, Typed>,
    /// The constant operands so far, with repeats. Only debug information needs and fills this.
    pub constants: Vec<Value<'c>>,
    /// The function's return type.
    pub result: Option<Ty>,
    pub order: BlockOrder<'c>,
    /// In the order of `order`.
    pub blocks: Vec<OpenBlock<'c>>,
    /// Each phi, with the position of its block and the offset of its operands in that block's code. The operands are
    /// filled in once every value has an id.
    pub phis: Vec<(Instruction<'c>, usize, usize)>,
    /// The `OpVariable`s, which SPIR-V wants at the start of the function.
    pub variables: Vec<dr::Instruction>,

    /// The declarations of alias scopes, domains and lists. A scope means nothing outside its function, so each
    /// function declares its own.
    pub alias_declarations: FxHashMap<(Op, Node<'c>), Id>,
    /// The alias scopes that hold for only a part of the function. They are looked for on first use.
    pub declared_scopes: Option<FxHashSet<Node<'c>>>,

    /// The position of the block that is being written.
    pub position: usize,
    /// The current block's instructions so far.
    pub code: Code,
    /// The casts and the constant expressions that the current block has computed, and can use again.
    pub casts: FxHashMap<(Id, Ty), Typed>,
    pub expressions: FxHashMap<Value<'c>, Typed>,
    /// Whether instructions become `OpSpecConstantOp` at module level, and do not go into the block.
    pub in_constant: bool,
    /// Whether the instructions stand for a built-in or an intrinsic, whose types LLVM has not verified.
    pub in_builtin: bool,
}

/// A block that can still be added to.
#[derive(Default)]
pub struct OpenBlock<'c> {
    pub label: Id,
    pub code: Code,
    /// The terminator, after any loop hint. It is kept apart so that casts for phis can be added before it.
    pub end: Vec<dr::Instruction>,
    /// The label and the terminator of a second block. A `switch` moves there, because a loop hint cannot precede it.
    pub tail: Option<(Id, dr::Instruction)>,
    /// Each of LLVM's instructions, with the offset of its translation in `code`. Only debug information needs and
    /// fills this.
    pub marks: Vec<(Instruction<'c>, usize)>,
}

impl Body<'_> {
    /// Makes the block at `position` the current one.
    pub fn enter(&mut self, position: usize) {
        self.position = position;
        self.code = std::mem::take(&mut self.blocks[position].code);
        // Clearing a table costs as much as its capacity, which a long block may have grown, so the tables are
        // replaced.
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
                let walk =
                    if instruction.has_attachments() { Self::instruction_with_metadata } else { Self::instruction };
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
        self.insert_debug_markers(function, parameters)?;
        self.close_blocks(code)
    }

    fn close_blocks(&mut self, function: &mut Code) -> Result<()> {
        let Body { blocks, mut variables, .. } = std::mem::take(&mut self.body);
        // A variable usually takes five words, and a block's label and branch take eight at most.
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

    /// Translates an instruction that has metadata, which may ask for decorations on its result or its pointer
    /// operands.
    fn instruction_with_metadata(&mut self, instruction: Instruction<'c>) -> Result<()> {
        // For this one instruction, each decorated copy stands in for its pointer.
        let copies = self.cache_controlled_operands(instruction)?;
        let originals: Vec<_> =
            copies.into_iter().map(|(pointer, copy)| (pointer, self.body.values.insert(pointer, copy))).collect();
        let (first_id, start) = (self.spirv.bound(), self.body.code.end());
        self.instruction(instruction)?;
        for (pointer, original) in originals {
            match original {
                Some(original) => self.body.values.insert(pointer, original),
                None => self.body.values.remove(&pointer),
            };
        }
        if let Some(&result) =
            self.body.values.get(&instruction.value()).filter(|&&result| self.is_new_result(result, first_id))
        {
            self.decorate_with_fpmath(instruction, result)?;
            if instruction.is_atomic() && instruction.opcode() != Opcode::CmpXchg
                || instruction.as_call().is_some_and(|call| self.is_ordinary(call))
            {
                self.decorate_with_scopes(instruction, result.id)?;
            }
        }
        self.decorate_instruction(instruction, first_id, start)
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
        if self.is_new_result(result, first_id) {
            // A type that is only for storage allows few uses, and spirv-val counts an `OpName` as a forbidden one.
            if !self.spirv.storage_only.contains(self.spirv.scalar_definition(result.ty)) {
                self.spirv.name(result.id, instruction.name());
            }
            self.decorate_with_flags(instruction, result)?;
        }
        self.body.values.insert(instruction.value(), result);
        Ok(())
    }

    /// Translates an operation that can be either an instruction or a constant expression.
    pub fn operation(&mut self, operation: Operation<'c>) -> Result<Typed> {
        use Opcode::*;
        match operation.opcode() {
            Add | Sub | Mul | UDiv | SDiv | URem | SRem | Shl | LShr | AShr | And | Or | Xor => {
                self.arithmetic(operation)
            }
            FNeg | FAdd | FSub | FMul | FDiv | FRem => self.arithmetic(operation),
            Trunc | ZExt | SExt | FPTrunc | FPExt | FPToUI | FPToSI | UIToFP | SIToFP => self.conversion(operation),
            PtrToInt | PtrToAddr | IntToPtr | BitCast => self.conversion(operation),
            GetElementPtr => self.get_element_ptr(operation),
            AddrSpaceCast => self.address_space_cast(operation),
            ExtractElement => self.extract_element(operation),
            InsertElement => self.insert_element(operation),
            _ => Err(ToSpirvError::UntranslatableInstruction.into()),
        }
    }
}
