//! Linear algebra, expanded to vector arithmetic. A matrix is an array of its columns.

use crate::diagnostic::Result;
use crate::llvm::{Opcode, TypeKind, Value};
use crate::spirv::Op;
use crate::spirv::read::Inst;
use crate::to_llvm::Walker;
use crate::to_llvm::values::operand_type_error;

impl<'a, 'c> Walker<'a, 'c> {
    pub fn matrix(&mut self, instruction: Inst) -> Result<Option<Value<'c>>> {
        let op = instruction.op();
        let is_algebra = op == Op::Transpose || (Op::VectorTimesScalar..=Op::OuterProduct).contains(&op);
        if !is_algebra || self.result_type(instruction)?.kind() == TypeKind::Target {
            return Ok(None);
        }
        let ty = self.result_type(instruction)?;
        if op == Op::Transpose {
            let [matrix] = self.operands(instruction)?;
            let (columns, row_type) = (self.parts(matrix)?, ty.member(0).unwrap_or(ty));
            let lanes = columns.into_iter().map(|column| self.parts(column)).collect::<Result<Vec<_>>>()?;
            let rows = (0..lanes[0].len())
                .map(|row| self.compose(row_type, &Vec::from_iter(lanes.iter().map(|column| column[row]))));
            return self.compose(ty, &rows.collect::<Result<Vec<_>>>()?).map(Some);
        }
        let [left, right] = self.operands(instruction)?;
        let for_each_part = |of, make: &dyn Fn(Value<'c>) -> Result<Value<'c>>| {
            self.compose(ty, &self.parts(of)?.into_iter().map(make).collect::<Result<Vec<_>>>()?)
        };
        Ok(Some(match op {
            Op::VectorTimesScalar => self.scale(left, right)?,
            Op::MatrixTimesScalar => for_each_part(left, &|column| self.scale(column, right))?,
            Op::VectorTimesMatrix => for_each_part(right, &|column| self.dot(left, column))?,
            Op::MatrixTimesVector => self.transform(left, right)?,
            Op::MatrixTimesMatrix => for_each_part(right, &|column| self.transform(left, column))?,
            _ => for_each_part(right, &|lane| self.scale(left, lane))?,
        }))
    }

    /// The columns of a matrix, or the lanes of a vector. There is at least one.
    fn parts(&self, whole: Value<'c>) -> Result<Vec<Value<'c>>> {
        match whole.ty().kind() {
            TypeKind::Array(_, count @ 1..=16) => {
                (0..count as u32).map(|index| self.extract(whole, &[index])).collect()
            }
            TypeKind::Vector(_, count) => (0..count).map(|index| self.extract(whole, &[index])).collect(),
            _ => Err(operand_type_error(&[whole])),
        }
    }

    fn scale(&self, vector: Value<'c>, scalar: Value<'c>) -> Result<Value<'c>> {
        self.apply(Opcode::FMul, &[vector, self.splat(scalar, vector.ty().lanes())?])
    }

    fn sum(&self, terms: Vec<Value<'c>>) -> Result<Value<'c>> {
        terms[1..].iter().try_fold(terms[0], |sum, &term| self.apply(Opcode::FAdd, &[sum, term]))
    }

    pub fn dot(&self, left: Value<'c>, right: Value<'c>) -> Result<Value<'c>> {
        self.sum(self.parts(self.apply(Opcode::FMul, &[left, right])?)?)
    }

    fn transform(&self, matrix: Value<'c>, vector: Value<'c>) -> Result<Value<'c>> {
        let (columns, weights) = (self.parts(matrix)?, self.parts(vector)?);
        if columns.len() != weights.len() {
            return Err(operand_type_error(&[matrix, vector]));
        }
        self.sum(
            columns
                .into_iter()
                .zip(weights)
                .map(|(column, weight)| self.scale(column, weight))
                .collect::<Result<_>>()?,
        )
    }
}
