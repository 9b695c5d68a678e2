//! Translates calls to the instructions of GLSL.std.450.

use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvError;
use crate::llvm::{Call, FloatKind, TypeKind, Value};
use crate::mapping::builtin::interpolates;
use crate::spirv::grammar::{self, GLSL_STD};
use crate::spirv::{Capability, GlslStd450Op as Glsl, Op, Operand, Ty, TypeDef, Typed};
use crate::to_spirv::Walker;

impl<'c> Walker<'_, 'c> {
    pub fn glsl(&mut self, call: Call<'c>, op: Glsl) -> Result<Typed> {
        let (ty, count) = (self.ty(call.ty())?, grammar::glsl_inputs(op).len());
        if !self.target.has_glsl_library() || (call.argument_count() as usize) < count {
            return Err(ToSpirvError::MalformedGlslCall { op, arguments: count }.into());
        } else if (Glsl::Radians..=Glsl::Log2).contains(&op) && call.ty().float_kind() == Some(FloatKind::Double) {
            return Err(ToSpirvError::GlslOnDoubles { op }.into());
        }
        if interpolates(op) {
            self.spirv.require(Capability::InterpolationFunction)?;
        }
        let mut operands =
            vec![Operand::IdRef(self.spirv.instruction_set(GLSL_STD)), Operand::LiteralExtInstInteger(op as u32)];
        let mut own = ty;
        for argument in call.arguments().take(count) {
            let value = match op {
                Glsl::Determinant | Glsl::MatrixInverse => self.as_matrix(argument)?,
                Glsl::Ldexp => self.value(argument).and_then(|value| self.splat(value, self.spirv.lanes(ty)))?,
                _ => self.value(argument)?,
            };
            own = if op == Glsl::MatrixInverse { value.ty } else { own };
            operands.push(value.into());
        }
        let result = self.emit(Op::ExtInst, own, operands)?;
        if own == ty { Ok(result) } else { self.with_columns_of(result, ty, call.ty().member_count() as u32) }
    }

    /// An array of vectors as the matrix with those columns.
    fn as_matrix(&mut self, array: Value<'c>) -> Result<Typed> {
        let TypeKind::Array(column, count @ 2..=4) = array.ty().kind() else {
            return Err(ToSpirvError::MalformedMatrix.into());
        };
        let (column, array) = (self.ty(column)?, self.value(array)?);
        let ty = self.spirv.ty(TypeDef::Matrix(column, count as u32))?;
        self.with_columns_of(array, ty, count as u32)
    }

    pub fn with_columns_of(&mut self, source: Typed, ty: Ty, count: u32) -> Result<Typed> {
        let columns = (0..count).map(|index| self.member(source, index)).collect::<Result<Vec<_>>>()?;
        self.emit_on(Op::CompositeConstruct, ty, &columns)
    }
}
