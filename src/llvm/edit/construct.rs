//! Building an operation from operands that come from a file.
//!
//! The builder's other methods assert that operands fit, and always fold constants. This one refuses what LLVM would
//! crash on, leaves the rest to the verifier, and folds only on request.

use super::Builder;
use crate::llvm::ir::{Opcode, Type, Value};
use crate::llvm::shim::{FromRaw, IntoRaw, sys};

/// What an operation takes beside its operands.
#[derive(Clone, Copy)]
pub enum Detail<'a, 'c> {
    None,
    /// The result type of a cast.
    Type(Type<'c>),
    /// A comparison's predicate, the path into an aggregate, or the lanes of a shuffle.
    Numbers(&'a [u32]),
    /// The source element type of a `getelementptr`, and whether it is `inbounds`.
    Address(Type<'c>, bool),
}

impl<'c> Builder<'c> {
    /// A `bitcast` that stays an instruction where LLVM would fold it to an expression, which a shader cannot have.
    pub fn reinterpret(&self, value: Value<'c>, ty: Type<'c>) -> Value<'c> {
        if !value.is_constant() || value.ty().lanes() == ty.lanes() {
            return self.bitcast(value, ty);
        }
        self.operation(Opcode::BitCast, &[value], Detail::Type(ty), false).expect("the types have one size")
    }

    /// An operation on values, or `None` if their types do not fit it. It is an instruction, unless `fold` is set and
    /// LLVM has a constant for it.
    pub fn operation(
        &self,
        opcode: Opcode,
        operands: &[Value<'c>],
        detail: Detail<'_, 'c>,
        fold: bool,
    ) -> Option<Value<'c>> {
        use Opcode::*;
        assert!(match (opcode, detail) {
            (ICmp | FCmp, Detail::Numbers([_])) | (ShuffleVector | InsertValue, Detail::Numbers(_)) =>
                operands.len() == 2,
            (ICmp | FCmp | ShuffleVector | InsertValue, _) => false,
            (ExtractValue, Detail::Numbers(_)) | (FNeg, _) | (_, Detail::Type(_)) => operands.len() == 1,
            (GetElementPtr, detail) => matches!(detail, Detail::Address(..)) && !operands.is_empty(),
            (Select | InsertElement, _) => operands.len() == 3,
            _ => operands.len() == 2,
        });
        let (ty, numbers) = match detail {
            Detail::None => (None, &[][..]),
            Detail::Type(ty) => (Some(ty), &[][..]),
            Detail::Numbers(numbers) => (None, numbers),
            Detail::Address(ty, in_bounds) => (Some(ty), if in_bounds { &[1][..] } else { &[][..] }),
        };
        let operation = sys::Operation {
            opcode: opcode.into_raw(),
            ty: ty.into_raw(),
            operands: operands.into_raw(),
            operand_count: operands.len(),
            numbers: numbers.as_ptr(),
            number_count: numbers.len(),
        };
        // SAFETY: the assertion has checked that the opcode has the operands and the detail that the shim reads, and
        // the shim checks their types.
        unsafe { Option::<Value>::from_raw(sys::shim_operate(self.into_raw(), &operation, fold)) }
    }
}
