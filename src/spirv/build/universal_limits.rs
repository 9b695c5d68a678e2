//! Warns of a module that is larger than every consumer must accept.

use super::{Module, Section};
use crate::diagnostic::Warning;
use crate::diagnostic::cause::SpirvWarning;
use crate::spirv::Op;
use crate::spirv::grammar::limits::MAX_ID_BOUND;

/// Says which of the specification's "universal limits" (section 2.17) the module exceeds. Many consumers take more.
pub fn limit_warnings(module: &Module) -> Vec<Warning> {
    let (mut variables, mut members, mut parameters) = (0, 0, 0);
    for declaration in module[Section::Declarations].views() {
        match declaration.op() {
            Op::Variable => variables += 1,
            Op::TypeStruct => members = declaration.words.len().max(members),
            Op::TypeFunction => parameters = (declaration.words.len() - 1).max(parameters),
            _ => {}
        }
    }
    let measures = [
        ("ids", module.header.as_ref().map_or(0, |header| header.bound as usize), MAX_ID_BOUND),
        ("global variables", variables, 65_535),
        ("members in one struct", members, 16_383),
        ("parameters in one function", parameters, 255),
        ("cases in one switch", module.most_cases, 16_383),
    ];
    let beyond = measures.into_iter().filter(|&(_, count, limit)| count > limit);
    beyond.map(|(counted, count, limit)| SpirvWarning::PastUniversalLimit { counted, count, limit }.into()).collect()
}
