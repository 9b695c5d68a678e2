//! The table from SPIR-V ids to LLVM types, values and blocks, with look-ups that check what kind of thing an id is,
//! and the checked way to build an LLVM operation.

use std::borrow::Cow;

use super::Walker;
use crate::diagnostic::cause::ToLlvmError;
use crate::diagnostic::{Error, Result};
use crate::llvm::{Block, Detail, FastMath, Opcode, Type, Value};
use crate::mapping::instructions::may_contract;
use crate::spirv::read::{Decorated, Inst};
use crate::spirv::{Decoration, Id, Op};

/// What an id has been translated to.
#[derive(Clone, Copy)]
pub enum Slot<'c> {
    Empty,
    Type(Type<'c>),
    Value(Value<'c>),
    Block(Block<'c>),
    /// A SPIR-V constant or variable that needs instructions in LLVM. It is computed in each function that uses it.
    Deferred,
    /// A result of the current function that is used before its definition. The value is a placeholder until then.
    ForwardReference(Value<'c>),
}

impl<'a, 'c> Walker<'a, 'c> {
    pub fn slot(&self, id: Id) -> Result<Slot<'c>> {
        Ok(self.slots[self.binary.ordinal(id)?])
    }

    pub fn set(&mut self, id: Id, slot: Slot<'c>) -> Result<()> {
        self.slots[self.binary.ordinal(id)?] = slot;
        Ok(())
    }

    pub fn name(&self, id: Id) -> Cow<'a, [u8]> {
        self.binary.ordinal(id).map(|ordinal| self.annotations.name(ordinal)).unwrap_or_default()
    }

    pub fn decorations(&self, id: Id) -> &'a [Decorated<'a>] {
        self.binary.ordinal(id).map_or(&[], |ordinal| self.annotations.decorations(ordinal))
    }

    pub fn decoration(&self, id: Id, decoration: Decoration) -> Option<Decorated<'a>> {
        self.decorations(id).iter().copied().find(|decorated| decorated.is(decoration))
    }

    pub fn value(&mut self, id: Id) -> Result<Value<'c>> {
        match self.slot(id)? {
            Slot::Value(value) | Slot::ForwardReference(value) => Ok(value),
            Slot::Deferred => self.materialize(id),
            _ => self.forward_reference(self.binary.definition(id)?),
        }
    }

    /// Makes a placeholder for a value that is defined later in the function. Blocks should follow their dominators,
    /// but old producers write them in any order.
    #[cold]
    fn forward_reference(&mut self, definition: Inst<'a>) -> Result<Value<'c>> {
        let id = definition.id();
        let ty = definition
            .result_type
            .filter(|_| definition.op() != Op::Function)
            .ok_or_else(|| definition.wrong_kind_error("value"))?;
        if !self.body.extent.contains(&definition.offset)
            || matches!(definition.op(), Op::ExtInst if self.is_non_semantic(definition)?)
        {
            return Err(ToLlvmError::UseBeforeDefinition { id }.into());
        }
        let placeholder = self.builder.freeze(self.data_type(ty)?.poison());
        self.set(id, Slot::ForwardReference(placeholder))?;
        Ok(placeholder)
    }

    pub fn values(&mut self, ids: &[Id]) -> Result<Vec<Value<'c>>> {
        ids.iter().map(|&id| self.value(id)).collect()
    }

    /// The values that an instruction's first `N` operands name.
    pub fn operands<const N: usize>(&mut self, instruction: Inst) -> Result<[Value<'c>; N]> {
        let ids = instruction.first::<N>()?;
        let mut values = [self.value(ids[0])?; N];
        for (value, id) in values.iter_mut().zip(ids).skip(1) {
            *value = self.value(id)?;
        }
        Ok(values)
    }

    pub fn value_of_type(&mut self, id: Id, ty: Type<'c>) -> Result<Value<'c>> {
        self.value_that(id, |found| found == ty, &ty)
    }

    pub fn pointer(&mut self, id: Id) -> Result<Value<'c>> {
        self.value_that(id, Type::is_pointer, &"a pointer")
    }

    /// The value of an id, which must be a scalar integer.
    pub fn integer(&mut self, id: Id) -> Result<Value<'c>> {
        self.value_that(id, |ty| ty.int_width().is_some() && ty.lanes().is_none(), &"an integer")
    }

    /// The value of an id, whose type must satisfy `fits`. `wanted` describes such a type for the error.
    pub fn value_that(
        &mut self,
        id: Id,
        fits: impl FnOnce(Type<'c>) -> bool,
        wanted: &dyn std::fmt::Display,
    ) -> Result<Value<'c>> {
        let value = self.value(id)?;
        match fits(value.ty()) {
            true => Ok(value),
            false => {
                Err(ToLlvmError::WrongValueType { id, found: value.ty().to_string(), wanted: wanted.to_string() }
                    .into())
            }
        }
    }

    /// The value of an integer constant after specialisation, or `None` if the id is anything else.
    pub fn constant_integer(&self, id: Id) -> Option<u64> {
        if let Ok(Slot::Value(value)) = self.slot(id) { value.as_u64() } else { None }
    }

    pub fn constant_word(&self, id: Id) -> Result<u32> {
        let word = self.constant_integer(id).and_then(|number| number.try_into().ok());
        word.ok_or_else(|| ToLlvmError::NotWordConstant { id }.into())
    }

    pub fn block(&self, id: Id) -> Result<Block<'c>> {
        match self.slot(id)? {
            Slot::Block(block) => Ok(block),
            _ => Err(self.binary.definition(id)?.wrong_kind_error("label of this function")),
        }
    }

    pub fn int32(&self, value: u32) -> Value<'c> {
        self.module.int(32).constant(value.into())
    }

    /// Builds one LLVM operation, or folds it within a constant. Fails if the operand types do not suit the opcode.
    pub fn emit(&self, opcode: Opcode, operands: &[Value<'c>], detail: Detail<'_, 'c>) -> Result<Value<'c>> {
        let result = self
            .builder
            .operation(opcode, operands, detail, self.in_constant)
            .ok_or_else(|| operand_type_error(operands))?;
        if self.body.allows_contraction && may_contract(opcode) {
            result.as_instruction().inspect(|made| made.set_fast_math(FastMath::CONTRACT));
        } else if opcode == Opcode::FRem && self.target.has_glsl_library() {
            // Vulkan's remainder is inexact, and LLVM's is exact without this flag.
            result.as_instruction().inspect(|made| made.set_fast_math(FastMath::APPROXIMATE));
        }
        Ok(result)
    }

    pub fn apply(&self, opcode: Opcode, operands: &[Value<'c>]) -> Result<Value<'c>> {
        self.emit(opcode, operands, Detail::None)
    }

    /// A cast, or the value itself if it has the type already.
    pub fn cast(&self, opcode: Opcode, value: Value<'c>, ty: Type<'c>) -> Result<Value<'c>> {
        if value.ty() == ty { Ok(value) } else { self.emit(opcode, &[value], Detail::Type(ty)) }
    }
}

/// The error for operands whose types do not suit their instruction.
#[cold]
pub fn operand_type_error(operands: &[Value]) -> Error {
    let types = Vec::from_iter(operands.iter().take(4).map(|operand| operand.ty().to_string()));
    ToLlvmError::OperandTypes { types }.into()
}
