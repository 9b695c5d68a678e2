//! SPIR-V's limits on the length of an instruction and on the number of ids.

use rspirv::dr::{Instruction, Operand};
use rspirv::spirv::Op;

use super::Class;
use crate::diagnostic::Result;
use crate::diagnostic::cause::SpirvError;

/// An instruction's length is a 16-bit field.
const MAX_WORDS: usize = u16::MAX as usize;

/// The largest id bound that every consumer must accept.
pub const MAX_ID_BOUND: usize = 4_194_303;

/// How many operands an instruction can hold beside its first word, its result type and its result.
pub const MAX_CONSTITUENTS: usize = MAX_WORDS - 3;

/// The opcode that takes the further members of a long composite.
pub fn continuation(op: Op) -> Option<Op> {
    match op {
        Op::TypeStruct => Some(Op::TypeStructContinuedINTEL),
        Op::ConstantComposite => Some(Op::ConstantCompositeContinuedINTEL),
        Op::SpecConstantComposite => Some(Op::SpecConstantCompositeContinuedINTEL),
        _ => None,
    }
}

pub fn check_length(instruction: &Instruction) -> Result<()> {
    check_word_count(instruction.class, word_count(instruction))
}

pub fn word_count(instruction: &Instruction) -> usize {
    let length = |operand: &Operand| match operand {
        Operand::LiteralString(text) => text.len() / 4 + 1,
        Operand::LiteralBit64(_) => 2,
        _ => 1,
    };
    let results = usize::from(instruction.result_type.is_some()) + usize::from(instruction.result_id.is_some());
    1 + results + instruction.operands.iter().map(length).sum::<usize>()
}

#[inline]
pub fn check_word_count(class: Class, words: usize) -> Result<()> {
    if words <= MAX_WORDS { Ok(()) } else { too_long(class, words) }
}

#[cold]
fn too_long(class: Class, words: usize) -> Result<()> {
    Err(SpirvError::InstructionTooLong { opname: class.opname, words, limit: MAX_WORDS }.into())
}
