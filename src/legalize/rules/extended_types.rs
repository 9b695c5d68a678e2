//! Rules for the operations that an extension's types lack: arithmetic on 4-bit integers, and everything but moves on
//! vectors of pointers.

use crate::legalize::rewrite::{Site, number};
use crate::llvm::IntPredicate::*;
use crate::llvm::Opcode::*;
use crate::llvm::{Instruction, Type, Value};

pub fn is_int4_arithmetic(instruction: Instruction) -> bool {
    let is_arithmetic = matches!(
        instruction.opcode(),
        Add | Sub | Mul | UDiv | SDiv | URem | SRem | Shl | LShr | AShr | And | Or | Xor | ICmp
    );
    is_arithmetic && instruction.operand(0).ty().int_width() == Some(4)
}

pub fn in_bytes<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let (opcode, instruction) = (site.instruction.opcode(), site.instruction);
    let is_signed = matches!(opcode, SDiv | SRem | AShr)
        || opcode == ICmp && matches!(instruction.int_predicate(), LLVMIntSLT | LLVMIntSLE | LLVMIntSGT | LLVMIntSGE);
    let [left, right] = site.operands().map(|operand| site.resize(operand, 8, is_signed));
    match opcode {
        ICmp => site.compare(instruction.int_predicate(), left, right),
        _ => site.resize(site.binary(opcode, left, right), 4, false),
    }
}

pub fn computes_on_pointers(instruction: Instruction) -> bool {
    let is_vector = |ty: Type| ty.lanes().is_some() && ty.scalar().is_pointer();
    matches!(instruction.opcode(), GetElementPtr | AddrSpaceCast | PtrToInt | PtrToAddr | IntToPtr | ICmp)
        && (is_vector(instruction.ty()) || is_vector(instruction.operand(0).ty()))
}

pub fn picks_a_pointer(instruction: Instruction) -> bool {
    matches!(instruction.opcode(), ExtractElement | InsertElement)
        && instruction.ty().scalar().is_pointer()
        && instruction.operands().last().is_some_and(|index| index.as_u64().is_none())
}

/// Expands a dynamic `extractelement` or `insertelement` into `select`s. SPIR-V allows a dynamic index only into a
/// vector of numbers.
pub fn by_selects<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let (instruction, vector) = (site.instruction, site.instruction.operand(0));
    let index = site.resize(instruction.operand(instruction.operand_count() - 1), 32, false);
    let is_at = |lane: u32| site.compare(LLVMIntEQ, index, number(index, lane));
    if instruction.opcode() == InsertElement {
        return site
            .vector(vector.ty(), |lane| site.select(is_at(lane), instruction.operand(1), site.member(vector, lane)));
    }
    let later = 1..vector.ty().lanes().unwrap_or(1);
    later.fold(site.member(vector, 0), |other, lane| site.select(is_at(lane), site.member(vector, lane), other))
}

pub fn by_lanes<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let (instruction, ty) = (site.instruction, site.instruction.ty());
    site.vector(ty, |lane| {
        let operand = |value: Value<'c>| if value.ty().lanes().is_some() { site.member(value, lane) } else { value };
        site.clone_with(*instruction, ty.scalar(), &Vec::from_iter(instruction.operands().map(operand))).value()
    })
}
