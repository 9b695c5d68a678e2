//! The type rules for a shader's cooperative matrices, and for tensor layouts and views.

use super::{Candidate, Rule, Shape};
use crate::spirv::Op::*;
use crate::spirv::StorageClass::Uniform;
use crate::spirv::build::TypeDef;
use crate::spirv::{CooperativeMatrixUse, Id, Operand};

/// The operands of an `OpTypeCooperativeMatrixKHR`.
#[derive(Clone, Copy)]
struct Matrix<'a> {
    component: Shape<'a>,
    scope: Id,
    rows: Id,
    columns: Id,
    /// `None` if the host sets it.
    role: Option<CooperativeMatrixUse>,
}

impl<'a> Matrix<'a> {
    fn of(shape: Shape<'a>) -> Option<Self> {
        let TypeDef::Opaque(TypeCooperativeMatrixKHR, operands) = shape.definition() else { return None };
        let id = |index: usize| operands.get(index).and_then(Operand::id_ref_any);
        let role = shape.builder.integer_value(id(4)?).and_then(|role| CooperativeMatrixUse::from_u32(role as u32));
        Some(Self { component: shape.elementwise(), scope: id(1)?, rows: id(2)?, columns: id(3)?, role })
    }

    fn may_be(self, role: CooperativeMatrixUse) -> bool {
        self.role.is_none_or(|own| own == role)
    }
}

pub(super) fn rule(it: &Candidate) -> Option<Rule> {
    use CooperativeMatrixUse::*;
    if it.consumer.size_width.is_some() {
        return None;
    }
    let (result, [a, b, c]) = (it.result, [0, 1, 2].map(|index| it.at(index)));
    // Sizes that the host sets may turn out equal.
    let may_equal = |left: Id, right: Id| {
        let [left, right] = [left, right].map(|id| result.builder.integer_value(id));
        left.zip(right).is_none_or(|(left, right)| left == right)
    };
    let relates = |test: &dyn Fn(Matrix, Matrix) -> bool| {
        Matrix::of(a)
            .zip(Matrix::of(result))
            .is_some_and(|(from, to)| may_equal(from.scope, to.scope) && test(from, to))
    };
    let has_same_size = |from: Matrix, to: Matrix| may_equal(from.rows, to.rows) && may_equal(from.columns, to.columns);
    let is_in_array = a.is_in_shared_memory() && a.class() != Some(Uniform);
    let are_words = |first: usize| it.inputs.iter().skip(first).all(|input| input.is_word());
    Some(match it.op {
        CooperativeMatrixLoadKHR | CooperativeMatrixStoreKHR => {
            let (matrix, layout) = if it.op == CooperativeMatrixLoadKHR { (result, 1) } else { (b, 2) };
            (
                is_in_array
                    && a.pointee().has_numbers()
                    && Matrix::of(matrix).is_some()
                    && it.at(layout).is_constant()
                    && it.at(layout + 1).is_int(),
                "moves a cooperative matrix through a pointer to numbers in a storage buffer or in workgroup memory, \
                 with a constant layout and a stride",
            )
        }
        CooperativeMatrixLoadTensorNV | CooperativeMatrixStoreTensorNV => (
            is_in_array
                && Matrix::of(b).is_some()
                && c.is_opaque(TypeTensorLayoutNV)
                && (b == result || it.op == CooperativeMatrixStoreTensorNV),
            "takes a pointer into a storage buffer or into workgroup memory, a cooperative matrix and a tensor layout",
        ),
        CooperativeMatrixMulAddKHR => (
            matches!([a, b, c, result].map(Matrix::of), [Some(a), Some(b), Some(c), Some(sum)]
                if a.may_be(MatrixAKHR) && b.may_be(MatrixBKHR)
                    && [c, sum].iter().all(|it| it.may_be(MatrixAccumulatorKHR) && has_same_size(*it, sum))
                    && [a, b, c].iter().all(|it| may_equal(it.scope, sum.scope))
                    && may_equal(a.rows, sum.rows) && may_equal(b.columns, sum.columns) && may_equal(a.columns, b.rows)),
            "takes an A matrix, a B matrix and an accumulator whose sizes fit, and gives such an accumulator",
        ),
        CooperativeMatrixConvertNV => (
            relates(&|from, to| from.component == to.component && has_same_size(from, to) && from.role != to.role),
            "takes a cooperative matrix, and gives it for another use",
        ),
        CooperativeMatrixTransposeNV => (
            relates(&|from, to| {
                to.may_be(MatrixBKHR) && may_equal(from.rows, to.columns) && may_equal(from.columns, to.rows)
            }),
            "takes an accumulator, and gives a B matrix with rows and columns swapped",
        ),
        CooperativeMatrixReduceNV => (
            relates(&|from, to| {
                from.component == to.component && [from, to].iter().all(|it| it.may_be(MatrixAccumulatorKHR))
            }),
            "takes and gives accumulators with one type of components",
        ),
        CooperativeMatrixPerElementOpNV => {
            (Matrix::of(a).is_some() && a == result, "takes and gives one cooperative matrix type")
        }
        op if (ConvertFToU..=Bitcast).contains(&op) && Matrix::of(result).is_some() && !relates(&has_same_size) => {
            (false, "converts between cooperative matrices of one scope and size")
        }
        CreateTensorLayoutNV => (result.is_opaque(TypeTensorLayoutNV), "gives a tensor layout"),
        CreateTensorViewNV => (result.is_opaque(TypeTensorViewNV), "gives a tensor view"),
        TensorLayoutSetDimensionNV
        | TensorLayoutSetStrideNV
        | TensorLayoutSliceNV
        | TensorLayoutSetClampValueNV
        | TensorLayoutSetBlockSizeNV => (
            a.is_opaque(TypeTensorLayoutNV) && a == result && are_words(1),
            "takes a tensor layout of its result's type, and `i32`s",
        ),
        TensorViewSetDimensionNV | TensorViewSetStrideNV | TensorViewSetClipNV => (
            a.is_opaque(TypeTensorViewNV) && a == result && are_words(1),
            "takes a tensor view of its result's type, and `i32`s",
        ),
        _ => return None,
    })
}
