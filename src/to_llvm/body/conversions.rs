//! Conversions and casts. A conversion that saturates or has a rounding mode is left to `builtins/`, as a call.

use crate::diagnostic::Result;
use crate::llvm::{Detail, FloatKind, FloatPredicate, Opcode, Type, TypeKind, Value};
use crate::mapping::instructions::CONVERSIONS;
use crate::mapping::opaque::MATRIX;
use crate::spirv::read::Inst;
use crate::spirv::{Decoration, FPRoundingMode, Id, Op};
use crate::to_llvm::Walker;

impl<'a, 'c> Walker<'a, 'c> {
    /// Whether a conversion saturates, and how it rounds.
    pub fn conversion_modes(&self, id: Id) -> (bool, Option<FPRoundingMode>) {
        let rounding =
            self.decoration(id, Decoration::FPRoundingMode).and_then(|mode| FPRoundingMode::from_u32(mode.word()));
        (self.decoration(id, Decoration::SaturatedConversion).is_some(), rounding)
    }

    pub fn conversion(&mut self, instruction: Inst) -> Result<Option<Value<'c>>> {
        use Op::*;
        let op = instruction.op();
        let changes_class = matches!(op, PtrCastToGeneric | GenericCastToPtr)
            || matches!(op, PtrCastToCrossWorkgroupALTERA | CrossWorkgroupCastToPtrALTERA);
        let opcode = CONVERSIONS.llvm(op);
        // `OpQuantizeToF16` needs the capability `Shader`, so only a shader keeps it as a call.
        if opcode.is_none()
            && !changes_class
            && (op != QuantizeToF16 || !self.target.has_kernel_capability() && !self.in_constant)
        {
            return Ok(None);
        }
        let ([value], ty) = (self.operands(instruction)?, self.result_type(instruction)?);
        let is_numeric = (ConvertFToU..=FConvert).contains(&op);
        // LLVM cannot cast a cooperative matrix.
        let is_of_matrix = (is_numeric || op == Bitcast && value.ty() != ty) && ty.name() == Some(MATRIX.as_bytes());
        // LLVM's casts would go through an `i64`, which the device may lack.
        let has_words = op == Bitcast && (value.ty().lanes().is_some() || ty.lanes().is_some());
        let is_of_address =
            has_words && self.target.has_logical_pointers() && (value.ty().is_pointer() || ty.is_pointer());
        if is_of_matrix || is_of_address || is_numeric && self.conversion_modes(instruction.id()) != (false, None) {
            return Ok(None);
        }
        Ok(Some(match (op, opcode) {
            (QuantizeToF16, _) => self.quantize(value)?,
            _ if value.ty() == ty => self.identity(instruction, value)?,
            (UConvert | SConvert, _) => self.int_cast(value, ty, op == SConvert)?,
            (FConvert, _) => self.convert_float(value, ty)?,
            (Bitcast, _) => self.reinterpret(value, ty)?,
            (_, opcode) => self.cast(opcode.unwrap_or(Opcode::AddrSpaceCast), value, ty)?,
        }))
    }

    /// Changes the width of an integer.
    pub fn int_cast(&self, value: Value<'c>, ty: Type<'c>, signed: bool) -> Result<Value<'c>> {
        let extension = if signed { Opcode::SExt } else { Opcode::ZExt };
        self.cast(if ty.int_width() < value.ty().int_width() { Opcode::Trunc } else { extension }, value, ty)
    }

    pub fn convert_float(&self, value: Value<'c>, ty: Type<'c>) -> Result<Value<'c>> {
        let [from, to] = [value.ty(), ty].map(|ty| ty.float_kind().map(FloatKind::width));
        // LLVM has no cast between `half` and `bfloat`, so the value goes through `float`.
        let single = ty.with_scalar(ty.float(FloatKind::Float));
        let value = if from == to && value.ty() != ty { self.cast(Opcode::FPExt, value, single)? } else { value };
        self.cast(if from < to { Opcode::FPExt } else { Opcode::FPTrunc }, value, ty)
    }

    /// `OpBitcast`. Unlike LLVM's `bitcast`, it also converts between pointers and integers, or vectors of them.
    fn reinterpret(&self, value: Value<'c>, ty: Type<'c>) -> Result<Value<'c>> {
        let addresses = |ty: Type<'c>| ty.with_int_width(self.module.pointer_width());
        match (value.ty().scalar().is_pointer(), ty.scalar().is_pointer()) {
            (true, true) => self.cast(Opcode::AddrSpaceCast, value, ty),
            (true, false) => self.cast(Opcode::BitCast, self.cast(Opcode::PtrToInt, value, addresses(value.ty()))?, ty),
            (false, true) if value.ty().lanes() == ty.lanes() => self.cast(Opcode::IntToPtr, value, ty),
            (false, true) => self.cast(Opcode::IntToPtr, self.cast(Opcode::BitCast, value, addresses(ty))?, ty),
            (false, false) => self.cast(Opcode::BitCast, value, ty),
        }
    }

    /// `OpQuantizeToF16`: rounds to `half`, and flushes a subnormal result to zero.
    fn quantize(&self, value: Value<'c>) -> Result<Value<'c>> {
        let ty = value.ty();
        let rounded = self.convert_float(self.convert_float(value, ty.with_scalar(ty.float(FloatKind::Half)))?, ty)?;
        let least = f64::from(half::f16::MIN_POSITIVE);
        let compare = |predicate: FloatPredicate, bound| {
            self.emit(Opcode::FCmp, &[rounded, ty.float_constant(bound)], Detail::Numbers(&[predicate as u32]))
        };
        let bounds = [compare(FloatPredicate::LLVMRealOLT, least)?, compare(FloatPredicate::LLVMRealOGT, -least)?];
        let flushed = self.apply(Opcode::FMul, &[rounded, ty.zero()])?;
        self.apply(Opcode::Select, &[self.apply(Opcode::And, &bounds)?, flushed, rounded])
    }

    /// Copies a value with an instruction that changes nothing, which can then carry metadata.
    pub fn copy(&self, value: Value<'c>) -> Result<Value<'c>> {
        match value.ty().kind() {
            TypeKind::Struct | TypeKind::Array(..) | TypeKind::Target => Ok(self.builder.freeze(value)),
            _ => self.emit(Opcode::BitCast, &[value], Detail::Type(value.ty())),
        }
    }
}
