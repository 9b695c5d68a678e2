//! Checks the types of the calls that stand for the instructions of extensions.
//!
//! spirv-val knows few of these rules, so without the checks a driver would be the first to see such a mistake.

use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvError;
use crate::llvm::{Call, FloatKind, Type, Value};
use crate::spirv::grammar;

/// Does not check the number of arguments, because fitting them to the grammar does that.
pub fn check_types(call: Call, class: grammar::Class) -> Result<()> {
    let (result, arguments) = (call.ty(), Vec::from_iter(call.arguments()));
    let types = Vec::from_iter(arguments.iter().map(|argument| argument.ty()));
    let have_result_type = |count| types.iter().take(count).all(|&ty| ty == result);
    let is_number = |ty: Type| ty.float_kind().is_some() || ty.int_width() > Some(1);
    let is_constant_word = |value: &Value| value.is_constant() && value.ty() == result.int(32);
    let (holds, rule) = match (class.opname, &types[..]) {
        ("FSigmoidINTEL", _) => (
            matches!(result.float_kind(), Some(FloatKind::Half | FloatKind::Float)) && have_result_type(1),
            "takes and gives one type, of `half` or `float`",
        ),
        ("ComplexFMulINTEL" | "ComplexFDivINTEL", _) => (
            result.float_kind().is_some() && result.lanes().is_some_and(|lanes| lanes % 2 == 0) && have_result_type(2),
            "takes and gives one type, a vector of an even number of floats",
        ),
        ("BitwiseFunctionINTEL", _) => (
            result.int_width() > Some(1) && have_result_type(3) && arguments.last().is_some_and(is_constant_word),
            "takes three integers of its result's type, and a constant `i32`",
        ),
        ("PredicatedLoadINTEL", &[pointer, predicate, default, ..]) => (
            pointer.is_pointer() && predicate == result.int(1) && default == result && is_number(result),
            "takes a pointer, an `i1`, and a number or a vector of its result's type",
        ),
        ("PredicatedStoreINTEL", &[pointer, value, predicate, ..]) => (
            pointer.is_pointer() && is_number(value) && predicate == result.int(1),
            "takes a pointer, a number or a vector, and an `i1`",
        ),
        _ => return Ok(()),
    };
    if holds { Ok(()) } else { Err(ToSpirvError::ExtensionOperandTypes { instruction: class.opname, rule }.into()) }
}
