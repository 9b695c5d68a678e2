//! Turns each read of a `__spirv_BuiltIn*` global into a load of the whole variable.
//!
//! Front ends cast these to generic pointers and load single components. But a built-in is no memory: drivers replace
//! each load of one with a call, and an `Input` variable's pointer allows no such cast.
//!
//! ```text
//! %p = getelementptr i8, ptr @id, i64 8    =>    %all = load <3 x i64>, ptr @id
//! %y = load i64, ptr %p                          %y = extractelement <3 x i64> %all, i64 1
//! ```

use super::{Context, addresses};
use crate::diagnostic::{Error, Result};
use crate::llvm::{Builder, Global, Instruction, Linkage, Opcode, Operation, Value};
use crate::mapping::builtin::builtin_variable;

pub(super) fn is_one(global: Global) -> bool {
    global.linkage() == Linkage::Imported && builtin_variable(global.name()).is_some()
}

pub(super) fn run(context: &mut Context) -> Result<()> {
    context
        .module
        .globals()
        .filter(|&global| is_one(global))
        .try_for_each(|variable| read_whole(variable).map_err(|error| error.at(|| variable.location())))
}

fn misuse() -> Error {
    Error::unsupported("a built-in variable can only be read, whole or by its components")
}

/// Afterwards the variable's only users among instructions are loads of its own type.
pub fn read_whole(variable: Global) -> Result<()> {
    // Every pointer that is derived from the variable, each after its operand.
    let mut pointers = vec![variable.value()];
    let mut loads = Vec::new();
    for index in 0.. {
        let Some(&pointer) = pointers.get(index) else { break };
        for user in pointer.users().filter(|user| !user.is_constant() || user.has_live_uses()) {
            match user.as_operation().map(Operation::opcode) {
                Some(Opcode::AddrSpaceCast | Opcode::BitCast | Opcode::GetElementPtr) => pointers.push(user),
                Some(Opcode::Load) => loads.extend(user.as_instruction()),
                Some(_) => return Err(misuse().at(|| user.place())),
                // Such as `llvm.used`.
                None => {}
            }
        }
    }
    for load in
        loads.into_iter().filter(|load| load.operand(0) != variable.value() || load.ty() != variable.value_type())
    {
        let value = read(variable, load).ok_or_else(|| misuse().at(|| load.location()))?;
        load.give_way_to(value);
        load.erase();
    }
    let instructions = pointers.into_iter().rev().filter_map(Value::as_instruction);
    instructions.filter(|pointer| !pointer.is_used()).for_each(Instruction::erase);
    Ok(())
}

fn read<'c>(variable: Global<'c>, load: Instruction<'c>) -> Option<Value<'c>> {
    let builder = Builder::before(load);
    let (whole, wanted) = (variable.value_type(), load.ty());
    let (width, wanted_width) = (whole.int_width()?, wanted.int_width()?);
    if wanted_width > width || width % 8 != 0 {
        return None;
    }
    let loaded = builder.load(whole, variable.value(), builder.module().alignment_of(whole), false).value();
    let start = byte_offset(&builder, load.operand(0), variable.value())?;
    let number = |value: u32| start.ty().constant(value.into());
    let part = |lane: u32| {
        let offset = builder.add(start, number(lane * wanted_width / 8));
        let index = builder.binary(Opcode::UDiv, offset, number(width / 8));
        let component = if whole.lanes().is_some() { builder.extract_element(loaded, index) } else { loaded };
        if wanted_width == width {
            return component;
        }
        let skipped_bits = builder.mul(builder.binary(Opcode::URem, offset, number(width / 8)), number(8));
        builder.resize(builder.lshr(component, builder.resize(skipped_bits, width, false)), wanted_width, false)
    };
    Some(match wanted.lanes() {
        _ if wanted == whole && start.is_zero() => loaded,
        Some(lanes) => builder.compose(wanted, &Vec::from_iter((0..lanes).map(part))),
        None => part(0),
    })
}

/// How far `pointer` lies past `base`, from which casts and address computations derive it.
fn byte_offset<'c>(builder: &Builder<'c>, mut pointer: Value<'c>, base: Value<'c>) -> Option<Value<'c>> {
    let mut offset = builder.int(32).zero();
    while pointer != base {
        let step = pointer.as_operation()?;
        if step.opcode() == Opcode::GetElementPtr {
            offset = builder.add(offset, addresses::byte_offset(builder, step, 32));
        }
        pointer = step.operand(0);
    }
    Some(offset)
}
