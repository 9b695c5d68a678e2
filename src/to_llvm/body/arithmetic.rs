//! Arithmetic, logic, comparisons and selection.

use crate::diagnostic::Result;
use crate::llvm::{Detail, FloatPredicate, IntPredicate, Opcode, TypeKind, Value};
use crate::mapping::instructions::*;
use crate::options::Environment;
use crate::spirv::Op;
use crate::spirv::read::Inst;
use crate::to_llvm::Walker;
use crate::to_llvm::values::operand_type_error;

impl<'a, 'c> Walker<'a, 'c> {
    pub fn arithmetic(&mut self, instruction: Inst) -> Result<Option<Value<'c>>> {
        use Op::*;
        let op = instruction.op();
        let is_arithmetic = (SNegate..=BitCount).contains(&op) || matches!(op, PtrEqual | PtrNotEqual | PtrDiff);
        // Arithmetic on cooperative matrices is left to the driver, as a call.
        if !is_arithmetic || self.result_type(instruction)?.kind() == TypeKind::Target && op != Select {
            return Ok(None);
        }
        Ok(Some(match op {
            FNegate => self.on_operands::<1>(instruction, Opcode::FNeg)?,
            Select => self.on_operands::<3>(instruction, Opcode::Select)?,
            SNegate | Not | LogicalNot => {
                let value = self.integers::<1>(instruction)?[0];
                match op {
                    SNegate => self.apply(Opcode::Sub, &[value.ty().zero(), value])?,
                    _ => self.apply(Opcode::Xor, &[value, value.ty().all_ones()])?,
                }
            }
            ShiftLeftLogical | ShiftRightLogical | ShiftRightArithmetic if let Some(opcode) = ARITHMETIC.llvm(op) => {
                let [value, amount] = self.integers(instruction)?;
                self.apply(opcode, &[value, self.int_cast(amount, value.ty(), false)?])?
            }
            _ if let Some(predicate) = INT_COMPARISONS.llvm(op).or(BOOL_COMPARISONS.llvm(op)) => {
                let [left, right] = self.operands(instruction)?;
                self.compare(predicate, left, right)?
            }
            _ if let Some(opcode) = ARITHMETIC.llvm(op).or(LOGIC.llvm(op)) => {
                self.on_operands::<2>(instruction, opcode)?
            }
            _ if let Some(predicate) = FLOAT_COMPARISONS.llvm(if op == LessOrGreater { FOrdNotEqual } else { op }) => {
                let [left, right] = self.operands(instruction)?;
                self.compare_floats(predicate, left, right)?
            }
            PtrEqual | PtrNotEqual => {
                let [left, right] = self.operands(instruction)?;
                self.compare(
                    if op == PtrEqual { IntPredicate::LLVMIntEQ } else { IntPredicate::LLVMIntNE },
                    left,
                    right,
                )?
            }
            PtrDiff => self.pointer_difference(instruction)?,
            SMod => self.signed_modulo(instruction)?,
            FMod => self.float_modulo(instruction)?,
            IAddCarry | ISubBorrow => self.with_carry(instruction)?,
            BitFieldInsert | BitFieldSExtract | BitFieldUExtract if self.expands_bit_fields() => {
                self.bit_field(instruction)?
            }
            BitReverse if !self.in_constant => {
                let value = self.integers::<1>(instruction)?;
                self.builder.intrinsic("bitreverse", &value)
            }
            _ => return Ok(None),
        }))
    }

    /// Whether the bit-field instructions are expanded to shifts and masks. Few OpenCL C libraries have
    /// `bitfield_insert` and its relatives, but libraries for SPIR-V-friendly IR have every instruction.
    fn expands_bit_fields(&self) -> bool {
        self.target.has_opencl_library() && self.options.environment != Environment::SpirvFriendly
    }

    fn on_operands<const N: usize>(&mut self, instruction: Inst, opcode: Opcode) -> Result<Value<'c>> {
        let operands = self.operands::<N>(instruction)?;
        self.apply(opcode, &operands)
    }

    /// The first `N` operands, which must be integers or vectors of integers.
    pub fn integers<const N: usize>(&mut self, instruction: Inst) -> Result<[Value<'c>; N]> {
        let operands = self.operands::<N>(instruction)?;
        if operands.iter().all(|operand| operand.ty().int_width().is_some()) {
            Ok(operands)
        } else {
            Err(operand_type_error(&operands))
        }
    }

    pub fn compare(&self, predicate: IntPredicate, left: Value<'c>, right: Value<'c>) -> Result<Value<'c>> {
        self.emit(Opcode::ICmp, &[left, right], Detail::Numbers(&[predicate as u32]))
    }

    fn compare_floats(&self, predicate: FloatPredicate, left: Value<'c>, right: Value<'c>) -> Result<Value<'c>> {
        self.emit(Opcode::FCmp, &[left, right], Detail::Numbers(&[predicate as u32]))
    }

    /// Compares an integer, or each lane of a vector, with zero. A boolean is returned as it is.
    pub fn is_nonzero(&self, value: Value<'c>) -> Result<Value<'c>> {
        if value.ty().is_bool() { Ok(value) } else { self.compare(IntPredicate::LLVMIntNE, value, value.ty().zero()) }
    }

    fn pointer_difference(&mut self, instruction: Inst) -> Result<Value<'c>> {
        let ([left, right], size) = (self.operands(instruction)?, self.module.size_type());
        let stride = match self.pointee_of(instruction.word(0)?) {
            Ok(pointee) => self.module.size_of(self.data_type(pointee)?).max(1),
            Err(_) => 1,
        };
        let addresses = [self.cast(Opcode::PtrToInt, left, size)?, self.cast(Opcode::PtrToInt, right, size)?];
        let elements = self.apply(Opcode::SDiv, &[self.apply(Opcode::Sub, &addresses)?, size.constant(stride)])?;
        self.int_cast(elements, self.result_type(instruction)?, true)
    }

    /// `OpSMod`: the remainder that has the divisor's sign.
    fn signed_modulo(&mut self, instruction: Inst) -> Result<Value<'c>> {
        let [dividend, divisor] = self.integers(instruction)?;
        let remainder = self.apply(Opcode::SRem, &[dividend, divisor])?;
        let signs = self.apply(Opcode::Xor, &[remainder, divisor])?;
        let signs_differ = self.compare(IntPredicate::LLVMIntSLT, signs, signs.ty().zero())?;
        let is_off = self.apply(Opcode::And, &[signs_differ, self.is_nonzero(remainder)?])?;
        self.apply(Opcode::Select, &[is_off, self.apply(Opcode::Add, &[remainder, divisor])?, remainder])
    }

    fn float_modulo(&mut self, instruction: Inst) -> Result<Value<'c>> {
        let [dividend, divisor] = self.operands(instruction)?;
        let remainder = self.apply(Opcode::FRem, &[dividend, divisor])?;
        let zero = remainder.ty().zero();
        let is_negative = |value| self.compare_floats(FloatPredicate::LLVMRealOLT, value, zero);
        let signs_differ = self.apply(Opcode::Xor, &[is_negative(remainder)?, is_negative(divisor)?])?;
        let is_nonzero = self.compare_floats(FloatPredicate::LLVMRealONE, remainder, zero)?;
        let is_off = self.apply(Opcode::And, &[signs_differ, is_nonzero])?;
        self.apply(Opcode::Select, &[is_off, self.apply(Opcode::FAdd, &[remainder, divisor])?, remainder])
    }

    fn with_carry(&mut self, instruction: Inst) -> Result<Value<'c>> {
        let [left, right] = self.integers(instruction)?;
        let adds = instruction.op() == Op::IAddCarry;
        let result = self.apply(if adds { Opcode::Add } else { Opcode::Sub }, &[left, right])?;
        let (lower, higher) = if adds { (result, left) } else { (left, right) };
        let carry = self.int_cast(self.compare(IntPredicate::LLVMIntULT, lower, higher)?, left.ty(), false)?;
        self.compose(self.result_type(instruction)?, &[result, carry])
    }

    /// Expands a bit-field instruction. The count may equal the width, and so may the offset if the count is zero. LLVM
    /// cannot shift that far, so the computation uses twice the width.
    fn bit_field(&mut self, instruction: Inst) -> Result<Value<'c>> {
        let ([base], ty) = (self.integers(instruction)?, self.result_type(instruction)?);
        let wide = base.ty().with_int_width(base.ty().int_width().unwrap_or_default() * 2);
        let mut operands = Vec::new();
        for &id in instruction.words {
            let operand = self.value(id)?;
            let operand = self.splat(operand, wide.lanes())?;
            operands.push(self.int_cast(operand, wide, false)?);
        }
        let [base, .., offset, count] = operands[..] else { return Err(operand_type_error(&operands)) };
        let apply = |opcode, left, right| self.apply(opcode, &[left, right]);
        let above = apply(Opcode::Shl, wide.constant(1), count)?;
        let mask = apply(Opcode::Sub, above, wide.constant(1))?;
        let result = if instruction.op() == Op::BitFieldInsert {
            let differences = apply(Opcode::Xor, apply(Opcode::Shl, operands[1], offset)?, base)?;
            apply(Opcode::Xor, base, apply(Opcode::And, differences, apply(Opcode::Shl, mask, offset)?)?)?
        } else {
            let field = apply(Opcode::And, apply(Opcode::LShr, base, offset)?, mask)?;
            match instruction.op() {
                Op::BitFieldUExtract => field,
                _ => {
                    let sign = apply(Opcode::LShr, above, wide.constant(1))?;
                    apply(Opcode::Sub, apply(Opcode::Xor, field, sign)?, sign)?
                }
            }
        };
        self.int_cast(result, ty, false)
    }
}
