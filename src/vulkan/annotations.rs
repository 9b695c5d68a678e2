//! Annotations in a shader. One on a whole variable or on an integer lands as it does in a kernel.
//!
//! Any other address is computed anew at each access, and an inlined body has no values of its own, so an annotation
//! there has nothing to decorate. It is a hint, and is left out with a warning.

use super::holds_opaque;
use crate::diagnostic::Warning;
use crate::llvm::{Call, Function, Instruction, Opcode, Value};

/// Whether a call is an annotation. Its pointers after the first operand are texts, which the walker has read.
pub fn is_one(call: Call) -> bool {
    matches!(call.intrinsic_name(), Some("annotation" | "var.annotation" | "ptr.annotation"))
}

fn calls_in(function: Function<'_>) -> Vec<Call<'_>> {
    function.instructions().filter_map(Instruction::as_call).filter(|&call| is_one(call)).collect()
}

/// Makes the users of each annotated pointer use the pointer itself, and removes the annotations that cannot land.
pub fn bypass(function: Function, warnings: &mut Vec<Warning>) {
    let calls = Vec::from_iter(calls_in(function).into_iter().filter(|call| call.operand(0).ty().is_pointer()));
    for call in calls.iter().filter(|call| call.is_used()) {
        call.replace_all_uses_with(call.operand(0));
    }
    for call in calls.into_iter().filter(|call| !is_variable(call.operand(0))) {
        leave_out(call, "it is not on a whole variable of numbers", warnings);
    }
}

/// Removes the annotations of a function that is about to be inlined.
pub fn remove_all(function: Function, warnings: &mut Vec<Warning>) {
    calls_in(function).into_iter().for_each(|call| leave_out(call, "its function must be inlined", warnings));
}

fn is_variable(pointer: Value) -> bool {
    let alloca = pointer.as_instruction().filter(|instruction| instruction.opcode() == Opcode::Alloca);
    let ty = alloca.map(Instruction::allocated_type).or(pointer.as_global().map(|global| global.value_type()));
    ty.is_some_and(|ty| !holds_opaque(ty))
}

fn leave_out(call: Call, reason: &str, warnings: &mut Vec<Warning>) {
    let message = format!("the annotation is left out of the shader, since {reason}");
    if !warnings.iter().any(|warning| warning.diagnostic().message == message) {
        warnings.push(Warning::dropped(message, call.location()));
    }
    if call.is_used() {
        call.replace_all_uses_with(call.operand(0));
    }
    call.erase();
}
