//! Translates arithmetic, comparisons, conversions and `select`, and the flags on them.

use crate::diagnostic::cause::ToSpirvError;
use crate::diagnostic::{Error, Result};
use crate::llvm::{FloatPredicate, Instruction, Opcode, Operation, Value};
use crate::mapping::instructions::*;
use crate::spirv::grammar::unlisted;
use crate::spirv::{Decoration, Op, Ty, TypeDef, Typed, Version};
use crate::to_spirv::Walker;

fn no_boolean_form() -> Error {
    ToSpirvError::BooleanArithmetic.into()
}

impl<'c> Walker<'_, 'c> {
    pub fn arithmetic(&mut self, operation: Operation<'c>) -> Result<Typed> {
        let left = self.value(operation.operand(0))?;
        self.require_arithmetic(left.ty)?;
        let table = if *self.spirv.scalar_definition(left.ty) == TypeDef::Bool { LOGIC } else { ARITHMETIC };
        let op = table.spirv(operation.opcode()).ok_or_else(no_boolean_form)?;
        if op == Op::FNegate {
            return self.emit_on(op, left.ty, &[left]);
        }
        let right = self.value(operation.operand(1))?;
        self.emit_on(op, left.ty, &[left, right])
    }

    /// Asks for arithmetic on `bfloat`, if `ty` is that. The type's own extension allows only conversions.
    pub fn require_arithmetic(&mut self, ty: Ty) -> Result<()> {
        if *self.spirv.scalar_definition(ty) != TypeDef::BFLOAT {
            return Ok(());
        }
        self.spirv.requirements.require_unlisted(unlisted::BFLOAT_ARITHMETIC, &"arithmetic on `bfloat`")
    }

    pub fn compare_integers(&mut self, compare: Instruction<'c>) -> Result<Typed> {
        let table = if compare.operand(0).ty().is_bool() { BOOL_COMPARISONS } else { INT_COMPARISONS };
        let op = table.spirv(compare.int_predicate()).ok_or_else(no_boolean_form)?;
        let operands = [self.as_integer(compare.operand(0))?, self.as_integer(compare.operand(1))?];
        let ty = self.ty(compare.ty())?;
        self.emit_on(op, ty, &operands)
    }

    /// An integer, or a pointer converted to an integer. `OpPtrEqual` would need version 1.4, and no instruction orders
    /// pointers.
    fn as_integer(&mut self, value: Value<'c>) -> Result<Typed> {
        if !value.ty().is_pointer() {
            return self.value(value);
        }
        let (pointer, ty) = (self.value(value)?, self.size_type()?);
        self.emit_on(Op::ConvertPtrToU, ty, &[pointer])
    }

    pub fn compare_floats(&mut self, compare: Instruction<'c>) -> Result<Typed> {
        let (ty, predicate) = (self.ty(compare.ty())?, compare.float_predicate());
        let Some(op) = FLOAT_COMPARISONS.spirv(predicate) else {
            return self.spirv.constant(ty, (predicate == FloatPredicate::LLVMRealPredicateTrue).into());
        };
        let operands = [self.value(compare.operand(0))?, self.value(compare.operand(1))?];
        self.require_arithmetic(operands[0].ty)?;
        let result = self.emit_on(op, ty, &operands)?;
        self.fast_math_from_1_6(compare.fast_math(), result)?;
        Ok(result)
    }

    pub fn conversion(&mut self, cast: Operation<'c>) -> Result<Typed> {
        let op = CONVERSIONS.spirv(cast.opcode()).ok_or_else(|| Error::internal("a cast has no row"))?;
        let (source, from) = (self.value(cast.operand(0))?, cast.operand(0).ty());
        if from == cast.ty() {
            return Ok(source);
        }
        let ty = self.type_of(cast.value())?;
        match (from.is_bool(), cast.ty().is_bool(), cast.opcode()) {
            (false, false, _) => self.emit_on(op, ty, &[source]),
            (true, _, Opcode::ZExt) => self.bool_as_number(source, ty, 1),
            (true, _, Opcode::SExt) => self.bool_as_number(source, ty, -1),
            (true, _, Opcode::UIToFP | Opcode::SIToFP | Opcode::IntToPtr) => {
                let integer = self.ty(from.with_int_width(32))?;
                let number =
                    self.bool_as_number(source, integer, if cast.opcode() == Opcode::SIToFP { -1 } else { 1 })?;
                self.emit_on(op, ty, &[number])
            }
            (_, true, Opcode::Trunc) => {
                let one = self.spirv.constant(source.ty, 1)?;
                let low_bit = self.emit_on(Op::BitwiseAnd, source.ty, &[source, one])?;
                self.number_as_bool(low_bit)
            }
            _ => Err(no_boolean_form()),
        }
    }

    /// Converts a boolean to the integer type `ty`: `truth` for true, and zero for false. If `ty` is boolean, nothing
    /// is converted.
    pub fn bool_as_number(&mut self, condition: Typed, ty: Ty, truth: i8) -> Result<Typed> {
        let TypeDef::Int(width) = *self.spirv.scalar_definition(ty) else { return self.coerce(condition, ty) };
        let zero = self.spirv.constant(ty, 0)?;
        let truth = match width {
            65.. if truth < 0 => self.emit_on(Op::Not, ty, &[zero])?,
            _ => self.spirv.constant(ty, i64::from(truth) as u64)?,
        };
        self.emit_on(Op::Select, ty, &[condition, truth, zero])
    }

    /// Whether each lane is not zero. A boolean needs no conversion.
    pub fn number_as_bool(&mut self, number: Typed) -> Result<Typed> {
        let ty = self.spirv.bool_type_like(number.ty)?;
        if ty == number.ty {
            return Ok(number);
        }
        let zero = self.spirv.constant(number.ty, 0)?;
        self.emit_on(Op::INotEqual, ty, &[number, zero])
    }

    /// Changes the width of an integer.
    pub fn resize(&mut self, value: Typed, ty: Ty, signed: bool) -> Result<Typed> {
        if value.ty == ty {
            Ok(value)
        } else {
            self.emit_on(if signed { Op::SConvert } else { Op::UConvert }, ty, &[value])
        }
    }

    pub fn select(&mut self, select: Instruction<'c>) -> Result<Typed> {
        let ty = self.type_of(select.value())?;
        if matches!(self.spirv.definition(ty), TypeDef::Opaque(..)) {
            return Err(ToSpirvError::SelectOfHandles.into());
        } else if select.ty().is_aggregate() {
            self.spirv.requirements.require_version(Version::V1_4, &"a select between aggregates")?;
        }
        // Before version 1.4, a vector needs a condition for each lane.
        let condition = self.value(select.operand(0))?;
        let condition = self.splat(condition, self.spirv.lanes(ty))?;
        let operands = [condition, self.value_as(select.operand(1), ty)?, self.value_as(select.operand(2), ty)?];
        self.emit_on(Op::Select, ty, &operands)
    }

    /// Decorates the result of arithmetic with what the instruction's flags promise.
    pub fn decorate_with_flags(&mut self, instruction: Instruction<'c>, result: Typed) -> Result<()> {
        match instruction.opcode() {
            Opcode::Add | Opcode::Sub | Opcode::Mul | Opcode::Shl => {
                let (signed, unsigned) = instruction.wrap_flags();
                let flags = [(signed, Decoration::NoSignedWrap), (unsigned, Decoration::NoUnsignedWrap)];
                flags.into_iter().filter(|flag| flag.0).try_for_each(|flag| self.spirv.hint(result.id, flag.1, []))
            }
            Opcode::FNeg | Opcode::FAdd | Opcode::FSub | Opcode::FMul | Opcode::FDiv | Opcode::FRem => {
                self.float_flags(instruction, result)
            }
            _ => Ok(()),
        }
    }
}
