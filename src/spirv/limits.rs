//! SPIR-V's limits: the one that its encoding imposes, and those that a consumer may impose.

use rspirv::dr::Instruction;

use super::grammar::Class;
use super::{Module, Op, Operand};
use crate::diagnostic::{Diagnostic, Error, Result, Warning, WarningKind};

/// An instruction's length is a 16-bit field.
const MAX_WORDS: usize = u16::MAX as usize;

/// The least bound on ids that every consumer must accept.
pub const MAX_ID_BOUND: usize = 4_194_303;

/// What an instruction holds beside its first word, its type and its result.
pub const MOST_CONSTITUENTS: usize = MAX_WORDS - 3;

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
    let length = |operand: &Operand| match operand {
        Operand::LiteralString(text) => text.len() / 4 + 1,
        Operand::LiteralBit64(_) => 2,
        _ => 1,
    };
    let results = usize::from(instruction.result_type.is_some()) + usize::from(instruction.result_id.is_some());
    check_word_count(instruction.class, 1 + results + instruction.operands.iter().map(length).sum::<usize>())
}

#[inline]
pub fn check_word_count(class: Class, words: usize) -> Result<()> {
    if words <= MAX_WORDS { Ok(()) } else { too_long(class, words) }
}

#[cold]
fn too_long(class: Class, words: usize) -> Result<()> {
    let name = class.opname;
    Err(Error::limit(format!("Op{name} would take {words} words, and SPIR-V allows an instruction {MAX_WORDS}")))
}

/// Says which of the specification's "universal limits" (section 2.17) the module passes. Many consumers take more.
pub fn limit_warnings(module: &Module) -> Vec<Warning> {
    let globals = |op| module.head.types_global_values.iter().filter(move |global| global.class.opcode == op);
    let measures = [
        ("ids", module.head.header.as_ref().map(|header| header.bound as usize), MAX_ID_BOUND),
        ("global variables", Some(globals(Op::Variable).count()), 65_535),
        ("members in one struct", globals(Op::TypeStruct).map(|ty| ty.operands.len()).max(), 16_383),
        ("parameters in one function", globals(Op::TypeFunction).map(|ty| ty.operands.len() - 1).max(), 255),
        ("cases in one switch", Some(module.most_cases), 16_383),
    ];
    let beyond =
        measures.into_iter().filter_map(|(what, count, limit)| Some((what, count.filter(|&n| n > limit)?, limit)));
    beyond
        .map(|(what, count, limit)| format!("the module has {count} {what}; a consumer may refuse more than {limit}"))
        .map(|message| Warning::new(WarningKind::Limit, Diagnostic::new(message)))
        .collect()
}
