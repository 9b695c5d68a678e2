//! Variables that are written where their type has padding, as a union is. Padding holds nothing in a shader, so such a
//! variable becomes an array of words.

use rustc_hash::FxHashSet;

use super::{holds_opaque, places};
use crate::analysis::layout::{Layout, Layouts, Memory, members_between};
use crate::llvm::{Builder, Function, Instruction, Module, Opcode, Type, Value};

pub fn replace_unions<'c>(function: Function<'c>, layouts: &Layouts<'c>) {
    let module = Module::of(function);
    let stores = function.instructions().filter(|instruction| instruction.opcode() == Opcode::Store);
    let mut seen = FxHashSet::default();
    let unions = Vec::from_iter(
        stores.filter_map(|store| written_over(module, layouts, store)).filter(|&found| seen.insert(found)),
    );
    for variable in unions {
        let words = |ty| module.int(32).array(module.size_of(ty).div_ceil(4));
        if let Some(global) = variable.as_global() {
            let successor =
                global.declare_like(words(global.value_type()), global.ty().address_space().unwrap_or_default());
            let starts_as_zero = global.initializer().is_some_and(Value::is_zero);
            successor.set_initializer(if starts_as_zero {
                successor.value_type().zero()
            } else {
                successor.value_type().undefined()
            });
            successor.take_name(variable);
            global.replace_uses_with(successor.value());
            global.erase();
        } else if let Some(alloca) = variable.as_instruction() {
            alloca.give_way_to(Builder::before(alloca).variable(words(alloca.allocated_type()), alloca.alignment()));
            alloca.erase();
        }
    }
}

/// The variable in whose padding a store of a scalar or a vector writes, if its type is ours to change.
fn written_over<'c>(module: Module<'c>, layouts: &Layouts<'c>, store: Instruction<'c>) -> Option<Value<'c>> {
    let (pointer, stored) = store.access().filter(|(_, stored)| !stored.is_aggregate())?;
    let (root, offset) = places::follow(module, pointer);
    let ty = match (root.as_global(), root.as_instruction()) {
        (Some(global), _) => global.initializer().filter(|value| value.is_zero() || value.is_undefined())?.ty(),
        (_, Some(alloca)) if alloca.opcode() == Opcode::Alloca && alloca.operand(0).as_u64() == Some(1) => {
            alloca.allocated_type()
        }
        _ => return None,
    };
    // Where an index is not known, its first element stands for all.
    let (memory, start) = (Memory { module, is_explicit: false }, u64::try_from(offset.constant).ok()?);
    let mut bytes = start..(start + memory.extent(stored)).min(module.size_of(ty));
    (bytes.any(|byte| is_padding(memory, layouts, ty, byte)) && !holds_opaque(ty)).then_some(root)
}

fn is_padding<'c>(memory: Memory<'c>, layouts: &Layouts<'c>, ty: Type<'c>, byte: u64) -> bool {
    match *layouts.of(memory, ty) {
        _ if byte >= memory.extent(ty) => true,
        Layout::Scalar | Layout::Hole => false,
        Layout::Elements { ty, stride, .. } => is_padding(memory, layouts, ty, byte % stride),
        Layout::Members(ref members) => members_between(members, byte as i64, byte as i64)
            .first()
            .is_none_or(|member| is_padding(memory, layouts, member.ty, byte - member.offset)),
    }
}
