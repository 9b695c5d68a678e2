//! Translates the instructions on the lanes of vectors and on the members of structs and arrays.

use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvError;
use crate::llvm::{Instruction, Operation};
use crate::spirv::{Op, Operand, Typed};
use crate::to_spirv::Walker;

/// In `OpVectorShuffle`, a lane with no source.
const UNDEFINED_LANE: u32 = u32::MAX;

fn with_path(values: &[Typed], path: impl IntoIterator<Item = u32>) -> Vec<Operand> {
    values.iter().map(|&value| value.into()).chain(path.into_iter().map(Operand::LiteralBit32)).collect()
}

impl<'c> Walker<'_, 'c> {
    pub fn extract_value(&mut self, extract: Instruction<'c>) -> Result<Typed> {
        let (whole, ty) = (self.value(extract.operand(0))?, self.ty(extract.ty())?);
        self.emit(Op::CompositeExtract, ty, with_path(&[whole], extract.indices().iter().copied()))
    }

    pub fn insert_value(&mut self, insert: Instruction<'c>) -> Result<Typed> {
        let (whole, ty) = (self.value(insert.operand(0))?, self.ty(insert.operand(1).ty())?);
        let member = self.value_as(insert.operand(1), ty)?;
        self.emit(Op::CompositeInsert, whole.ty, with_path(&[member, whole], insert.indices().iter().copied()))
    }

    pub fn extract_element(&mut self, extract: Operation<'c>) -> Result<Typed> {
        let (vector, index) = (self.value(extract.operand(0))?, extract.operand(1));
        let ty = self.spirv.scalar(vector.ty);
        match index.as_u64() {
            Some(lane) if lane < self.spirv.lanes(vector.ty).into() => self.member(vector, lane as u32),
            Some(_) => self.spirv.undefined(ty),
            None => {
                let index = self.value(index)?;
                self.emit_on(Op::VectorExtractDynamic, ty, &[vector, index])
            }
        }
    }

    pub fn insert_element(&mut self, insert: Operation<'c>) -> Result<Typed> {
        let (vector, index) = (self.value(insert.operand(0))?, insert.operand(2));
        let element = self.value_as(insert.operand(1), self.spirv.scalar(vector.ty))?;
        match index.as_u64() {
            Some(lane) if lane < self.spirv.lanes(vector.ty).into() => {
                self.emit(Op::CompositeInsert, vector.ty, with_path(&[element, vector], [lane as u32]))
            }
            Some(_) => self.spirv.undefined(vector.ty),
            None => {
                let index = self.value(index)?;
                self.emit_on(Op::VectorInsertDynamic, vector.ty, &[vector, element, index])
            }
        }
    }

    pub fn shuffle(&mut self, shuffle: Instruction<'c>) -> Result<Typed> {
        let (vectors, ty) =
            ([self.value(shuffle.operand(0))?, self.value(shuffle.operand(1))?], self.ty(shuffle.ty())?);
        self.emit(
            Op::VectorShuffle,
            ty,
            with_path(&vectors, shuffle.shuffle_mask().map(|lane| lane.unwrap_or(UNDEFINED_LANE))),
        )
    }

    pub fn member(&mut self, whole: Typed, index: u32) -> Result<Typed> {
        let ty = self.spirv.member_type(whole.ty, index as usize);
        let ty = ty.ok_or(ToSpirvError::VectorExpected)?;
        self.emit(Op::CompositeExtract, ty, with_path(&[whole], [index]))
    }

    pub fn first_lanes(&mut self, vector: Typed, lanes: u32) -> Result<Typed> {
        let ty = self.spirv.vector_type(self.spirv.scalar(vector.ty), lanes)?;
        self.emit(Op::VectorShuffle, ty, with_path(&[vector, vector], 0..lanes))
    }

    /// A scalar repeated in `lanes` lanes. A vector is left as it is.
    pub fn splat(&mut self, value: Typed, lanes: u32) -> Result<Typed> {
        if lanes == 1 || self.spirv.scalar(value.ty) != value.ty {
            return Ok(value);
        }
        let ty = self.spirv.vector_type(value.ty, lanes)?;
        let lanes = vec![value; lanes as usize];
        if self.body.in_constant {
            self.spirv.composite(ty, &lanes)
        } else {
            self.emit_on(Op::CompositeConstruct, ty, &lanes)
        }
    }
}
