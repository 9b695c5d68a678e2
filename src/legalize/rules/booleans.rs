//! Rules for `i1` as a number. SPIR-V's booleans have only logical operations, but those can express all arithmetic on
//! one bit.

use crate::legalize::rewrite::Site;
use crate::llvm::IntPredicate::*;
use crate::llvm::Opcode::*;
use crate::llvm::{Instruction, Value};

pub fn arithmetic<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let [a, b] = site.operands();
    match site.instruction.opcode() {
        Add | Sub => site.xor(a, b),
        Mul => site.and(a, b),
        // The only defined divisor is one, and the only defined shift amount is zero.
        URem | SRem => a.ty().zero(),
        _ => a,
    }
}

pub fn is_ordered(compare: Instruction) -> bool {
    !matches!(compare.int_predicate(), LLVMIntEQ | LLVMIntNE)
}

/// An ordered comparison of booleans. As a signed number, true is -1.
pub fn compare<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let [a, b] = site.operands();
    match site.instruction.int_predicate() {
        LLVMIntULT | LLVMIntSGT => site.and(site.not(a), b),
        LLVMIntULE | LLVMIntSGE => site.or(site.not(a), b),
        LLVMIntUGT | LLVMIntSLT => site.and(a, site.not(b)),
        _ => site.or(a, site.not(b)),
    }
}

pub fn from_float<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let cast = site.instruction;
    site.resize(site.clone_with(*cast, cast.ty().with_int_width(32), &site.operands::<1>()).value(), 1, false)
}
