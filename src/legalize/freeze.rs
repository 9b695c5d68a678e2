//! `freeze`, which SPIR-V lacks.
//!
//! A driver turns our output into LLVM IR again, with the same poison and no `freeze` to stop it. So the computation
//! that feeds a `freeze` is made free of poison, as far back as the function's loads, its parameters and its
//! calls of the program's own functions.

use super::site::{Round, Site, number, width};
use crate::diagnostic::Result;
use crate::llvm::{Builder, Instruction, IntPredicate, Opcode::*, TypeKind, Value};
use crate::mapping::builtin::Builtin;
use crate::mapping::decorations::DECORATIONS;

pub fn remove<'c>(site: &Site<'_, 'c>, round: &mut Round<'_, '_, 'c>) -> Result<()> {
    let mut pending = vec![site.instruction];
    while let Some(instruction) = pending.pop() {
        if hands_on_poison(instruction) && round.frozen.insert(instruction) {
            pending.extend(instruction.operands().filter_map(Value::as_instruction));
            make_defined(instruction);
        }
    }
    let [value] = site.operands();
    // Decorations need a value of their own to go on.
    round.replace(
        site.instruction,
        if site.instruction.attachment(DECORATIONS).is_some() { site.intrinsic("ssa.copy", &[value]) } else { value },
    );
    Ok(())
}

/// An intrinsic does, and so does the built-in that a rule or a driver makes of it.
fn hands_on_poison(instruction: Instruction) -> bool {
    match instruction.as_call() {
        Some(call) => call.function().is_some_and(|callee| callee.is_intrinsic() || Builtin::of(callee).is_some()),
        None => !matches!(instruction.opcode(), Load | Alloca | AtomicRmw | CmpXchg | Other),
    }
}

fn make_defined(instruction: Instruction) {
    instruction.drop_poison_flags();
    for (index, operand) in (0..).zip(instruction.operands()) {
        instruction.set_operand(index, defined(operand));
    }
    if matches!(instruction.opcode(), Shl | LShr | AShr) {
        let (builder, distance) = (Builder::before(instruction), instruction.operand(1));
        let is_in_range = builder.compare(IntPredicate::LLVMIntULE, distance, number(distance, width(distance) - 1));
        instruction.set_operand(1, builder.select(is_in_range, distance, distance.ty().zero()));
    }
}

/// A value with zeros for whatever is `undef` or `poison` in it.
fn defined(value: Value) -> Value {
    match value {
        // A handle has no zero.
        _ if value.ty().kind() == TypeKind::Target => value,
        _ if value.is_undefined() => value.ty().zero(),
        _ if value.as_operation().is_some() || value.constituents().next().is_none() => value,
        _ => value.ty().aggregate(&Vec::from_iter(value.constituents().map(defined))),
    }
}
