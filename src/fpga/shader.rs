//! Removes the annotations that a shader cannot keep.
//!
//! An annotation on a whole variable or on an integer lands as it does in a kernel. Any other address is computed anew
//! at each access, and an inlined body has no values of its own, so an annotation there has nothing to decorate. An
//! annotation is a hint, so it is left out with a warning.

use super::sites::carrier_of;
use crate::diagnostic::Warning;
use crate::diagnostic::cause::{FpgaWarning, WarningCause};
use crate::llvm::{Call, Function, Instruction, Opcode, Type, Value};

/// Whether a call is an annotation. Its pointers after the first operand are strings, which the plan has already read.
pub fn is_annotation(call: Call) -> bool {
    call.function().and_then(carrier_of).is_some()
}

/// Makes the users of each annotated pointer use the pointer itself, and removes the annotations that cannot land.
///
/// `can_decorate` says whether a variable of some type is still a variable in the SPIR-V module.
pub fn bypass(function: Function, can_decorate: impl Fn(Type) -> bool, warnings: &mut Vec<Warning>) {
    let calls = Vec::from_iter(calls_in(function).filter(|call| call.operand(0).ty().is_pointer()));
    for call in calls.iter().filter(|call| call.is_used()) {
        call.replace_all_uses_with(call.operand(0));
    }
    for call in calls.into_iter().filter(|call| !variable_type(call.operand(0)).is_some_and(&can_decorate)) {
        remove(call, FpgaWarning::NotOnShaderVariable, warnings);
    }
}

/// Removes the annotations of a function that is about to be inlined.
pub fn remove_all(function: Function, warnings: &mut Vec<Warning>) {
    for call in Vec::from_iter(calls_in(function)) {
        remove(call, FpgaWarning::InFunctionToInline, warnings);
    }
}

fn calls_in(function: Function<'_>) -> impl Iterator<Item = Call<'_>> {
    function.instructions().filter_map(Instruction::as_call).filter(|&call| is_annotation(call))
}

/// The type of the local or global variable that `pointer` is, if it is a whole variable.
fn variable_type(pointer: Value) -> Option<Type> {
    let alloca = pointer.as_instruction().filter(|instruction| instruction.opcode() == Opcode::Alloca);
    alloca.map(Instruction::allocated_type).or(pointer.as_global().map(|global| global.value_type()))
}

/// Erases an annotation call. The first call with each cause gets a warning, which counts the others.
fn remove(call: Call, cause: FpgaWarning, warnings: &mut Vec<Warning>) {
    match warnings
        .iter_mut()
        .find(|warning| matches!(warning.cause(), WarningCause::Fpga(earlier) if *earlier == cause))
    {
        Some(first) => first.add_repeats(1),
        None => warnings.push(cause.at(call.location())),
    }
    if call.is_used() {
        call.replace_all_uses_with(call.operand(0));
    }
    call.erase();
}
