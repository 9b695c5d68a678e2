//! Warns of a module that is larger than every consumer must accept.

use super::Module;
use crate::diagnostic::Warning;
use crate::diagnostic::cause::SpirvWarning;
use crate::spirv::Op;
use crate::spirv::grammar::limits::MAX_ID_BOUND;

/// Says which of the specification's "universal limits" (section 2.17) the module exceeds. Many consumers take more.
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
    beyond.map(|(counted, count, limit)| SpirvWarning::PastUniversalLimit { counted, count, limit }.into()).collect()
}
