//! Keeps the stores of undefined values to the variables between stages.
//!
//! DXC and Slang write an output or a payload even if the source has given it no value. LLVM's optimiser removes a store
//! of `undef`, and the stage would then not write a variable that its neighbour reads. So such a value is frozen. No
//! other value is, because a `freeze` makes the computation before it more costly.

use rustc_hash::FxHashSet;

use crate::analysis::addresses::underlying_object;
use crate::llvm::{Builder, Function, Instruction, Opcode, Value};
use crate::mapping::address_space::{is_between_stages, shader_class};

pub fn freeze_undefined_outputs(function: Function) {
    if !function.instructions().any(stores_between_stages) {
        return;
    }
    // The values that are copies of something undefined, and the local variables that such a value is stored in.
    let mut undefined = FxHashSet::default();
    for instruction in Vec::from_iter(function.instructions()) {
        let is_undefined = |value| undefined.contains(&value) || has_undef(value);
        match instruction.opcode() {
            Opcode::Load if is_local(instruction.operand(0)) && is_undefined(instruction.operand(0)) => {
                undefined.insert(instruction.value());
            }
            Opcode::Load if is_copied(instruction) && precedes_all_writes(instruction) => {
                undefined.insert(instruction.value());
            }
            Opcode::InsertValue | Opcode::ExtractValue if instruction.operands().any(is_undefined) => {
                undefined.insert(instruction.value());
            }
            Opcode::Store if is_undefined(instruction.operand(0)) => {
                if stores_between_stages(instruction) {
                    instruction.set_operand(0, Builder::before(instruction).freeze(instruction.operand(0)));
                }
                undefined.extend(Some(instruction.operand(1)).filter(|&target| is_local(target)));
            }
            _ => {}
        }
    }
}

fn stores_between_stages(store: Instruction) -> bool {
    store.opcode() == Opcode::Store && shader_class(underlying_object(store.operand(1))).is_some_and(is_between_stages)
}

fn is_local(pointer: Value) -> bool {
    pointer.as_instruction().is_some_and(|found| found.opcode() == Opcode::Alloca)
}

fn is_copied(load: Instruction) -> bool {
    let mut users = load.users().filter_map(Value::as_instruction);
    users.any(|user| matches!(user.opcode(), Opcode::Store | Opcode::InsertValue | Opcode::ExtractValue))
}

/// Whether a load reads a local variable, and no path to it has any other use of that variable than a load.
fn precedes_all_writes(load: Instruction) -> bool {
    let Some(variable) = Some(load.operand(0)).filter(|&pointer| is_local(pointer)) else { return false };
    let users = variable.users().filter_map(Value::as_instruction);
    let writes = FxHashSet::from_iter(users.filter(|user| user.opcode() != Opcode::Load));
    if std::iter::successors(load.previous(), |found| found.previous()).any(|found| writes.contains(&found)) {
        return false;
    }
    let writing = FxHashSet::from_iter(writes.into_iter().map(Instruction::block));
    let (mut pending, mut seen) = (Vec::from_iter(load.block().predecessors()), FxHashSet::default());
    while let Some(block) = pending.pop() {
        if writing.contains(&block) {
            return false;
        } else if seen.insert(block) {
            pending.extend(block.predecessors());
        }
    }
    true
}

/// Whether a value is a constant with `undef` in it. Poison does not count: composites are built up from it, and nothing
/// of it remains.
fn has_undef(value: Value) -> bool {
    let (mut pending, mut seen) = (vec![value], FxHashSet::default());
    while let Some(part) = pending.pop() {
        if part.is_undefined() && part != part.ty().poison() {
            return true;
        } else if part.is_constant() && part.ty().is_aggregate() && seen.insert(part) {
            pending.extend(part.constituents());
        }
    }
    false
}
