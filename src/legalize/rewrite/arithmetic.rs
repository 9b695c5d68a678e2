//! Short names for the operations that rules and built-ins are written with.

use crate::llvm::FloatPredicate::{LLVMRealOEQ, LLVMRealOLT, LLVMRealUNO};
use crate::llvm::IntPredicate::{LLVMIntEQ, LLVMIntSLT};
use crate::llvm::{Builder, FloatKind, Opcode, Value};

pub trait Arithmetic<'c> {
    fn builder(&self) -> &Builder<'c>;

    fn fadd(&self, left: Value<'c>, right: Value<'c>) -> Value<'c> {
        self.builder().binary(Opcode::FAdd, left, right)
    }

    fn fsub(&self, left: Value<'c>, right: Value<'c>) -> Value<'c> {
        self.builder().binary(Opcode::FSub, left, right)
    }

    fn fmul(&self, left: Value<'c>, right: Value<'c>) -> Value<'c> {
        self.builder().binary(Opcode::FMul, left, right)
    }

    fn fdiv(&self, left: Value<'c>, right: Value<'c>) -> Value<'c> {
        self.builder().binary(Opcode::FDiv, left, right)
    }

    fn fabs(&self, value: Value<'c>) -> Value<'c> {
        self.builder().intrinsic("fabs", &[value])
    }

    fn is_less(&self, left: Value<'c>, right: Value<'c>) -> Value<'c> {
        self.builder().compare_floats(LLVMRealOLT, left, right)
    }

    fn is_nan(&self, value: Value<'c>) -> Value<'c> {
        self.builder().compare_floats(LLVMRealUNO, value, value)
    }

    fn is_infinite(&self, value: Value<'c>) -> Value<'c> {
        self.builder().compare_floats(LLVMRealOEQ, self.fabs(value), value.ty().float_constant(f64::INFINITY))
    }

    /// Whether an integer is zero.
    fn is_zero(&self, value: Value<'c>) -> Value<'c> {
        self.builder().compare(LLVMIntEQ, value, value.ty().zero())
    }

    /// Whether the top bit of an integer or a float is set.
    fn has_sign(&self, value: Value<'c>) -> Value<'c> {
        let bits = self.bits_of(value);
        self.builder().compare(LLVMIntSLT, bits, bits.ty().zero())
    }

    /// A float as the integer with its bits, or an integer as it is.
    fn bits_of(&self, value: Value<'c>) -> Value<'c> {
        if value.ty().scalar().int_width().is_some() {
            return value;
        }
        let width = value.ty().float_kind().map_or(128, FloatKind::width);
        self.builder().bitcast(value, value.ty().with_int_width(width))
    }
}

impl<'c> Arithmetic<'c> for Builder<'c> {
    fn builder(&self) -> &Self {
        self
    }
}
