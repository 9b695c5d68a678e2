//! Promotes pointers and handles from memory to SSA values, like LLVM's SROA and mem2reg. Unoptimised code keeps them
//! in variables, and a shader cannot.

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxHashMap;

use super::{binding_numbers, is_binding};
use crate::analysis::addresses::collect_offset;
use crate::legalize::rewrite::access::alignment_at;
use crate::llvm::{Builder, Call, Function, Global, Instruction, Module, Opcode, Type, Value};
use crate::mapping::address_space::STORAGE_BUFFER;
use crate::target::Target;
use crate::vulkan::cleanup::erase_dead_instructions;
use crate::vulkan::holds_opaque;

/// The loads and stores of pointers and handles in one variable, by their offset and type.
type Slots<'c> = IndexMap<(u64, Type<'c>), Vec<Instruction<'c>>>;

pub fn promote_variables(function: Function, target: Target) {
    let variables = || function.instructions().filter(|instruction| instruction.opcode() == Opcode::Alloca);
    // A set or a binding number may be kept in a variable too, and must then be promoted to become a constant.
    let binds_late = |call: Call| is_binding(call) && binding_numbers(call).is_none();
    let wants_numbers = function.instructions().filter_map(Instruction::as_call).any(binds_late);
    let is_wanted = |variable: &Instruction| {
        holds_opaque(variable.allocated_type()) || wants_numbers && !variable.allocated_type().is_aggregate()
    };
    loop {
        let promoted = function.promote_allocas(&Vec::from_iter(variables().filter(is_wanted)));
        split_copies(function, target);
        let holders = variables()
            .filter(|variable| variable.allocated_type().is_aggregate() && holds_opaque(variable.allocated_type()));
        let split = Vec::from_iter(holders).into_iter().filter(|&variable| split_variable(variable)).count();
        erase_dead_instructions(function);
        if promoted + split == 0 {
            return;
        }
    }
}

/// Strips the casts and the constant `getelementptr`s from a pointer. Returns the base and the offset in bytes.
pub(super) fn base_of<'c>(module: Module<'c>, mut pointer: Value<'c>) -> (Value<'c>, u64) {
    let mut offset = 0u64;
    loop {
        pointer = pointer.strip_casts();
        match pointer
            .as_operation()
            .filter(|step| step.opcode() == Opcode::GetElementPtr)
            .map(|step| (step, collect_offset(module, step)))
        {
            Some((step, (bytes, scaled))) if scaled.is_empty() => {
                (pointer, offset) = (step.operand(0), offset.wrapping_add(bytes))
            }
            _ => return (pointer, offset),
        }
    }
}

/// Turns a copy of a struct of handles into a load and a store for each.
fn split_copies<'c>(function: Function<'c>, target: Target) {
    let module = Module::of(function);
    let held = |pointer| match base_of(module, pointer) {
        (base, 0) if let Some(global) = base.as_global() => Some(global.value_type()),
        (base, 0) => {
            base.as_instruction().filter(|base| base.opcode() == Opcode::Alloca).map(Instruction::allocated_type)
        }
        _ => None,
    };
    let copies =
        function.instructions().filter_map(Instruction::as_call).filter(|call| call.intrinsic_name() == Some("memcpy"));
    for copy in Vec::from_iter(copies) {
        // A union may keep data in the padding, so where a pointer can stay in memory, such a copy stays whole.
        let may_split = |ty| !target.has_pointers_as_numbers() || is_dense(module, ty);
        let is_copied =
            |&ty: &Type<'c>| holds_opaque(ty) && Some(module.size_of(ty)) == copy.operand(2).as_u64() && may_split(ty);
        let Some(ty) = [0, 1].into_iter().filter_map(|side| held(copy.operand(side))).find(is_copied) else { continue };
        let (builder, mut pending) = (Builder::before(*copy), vec![(ty, 0)]);
        while let Some((ty, offset)) = pending.pop() {
            if ty.is_aggregate() && holds_opaque(ty) {
                pending.extend(
                    (0..).zip(ty.members()).map(|(index, member)| (member, offset + module.offset_of(ty, index))),
                );
            } else {
                let [to, from] = [0, 1].map(|side| builder.offset_by_bytes(copy.operand(side), offset));
                let alignment = alignment_at(copy.copy_alignment(), offset);
                builder.store(builder.load(ty, from, alignment, false).value(), to, alignment, false);
            }
        }
        copy.erase();
    }
}

fn is_dense<'c>(module: Module<'c>, ty: Type<'c>) -> bool {
    !ty.is_aggregate() || !module.has_gaps(ty) && ty.member_types().all(|member| is_dense(module, member))
}

/// The accesses to pointers and handles in a variable. `None` if the variable's address escapes, or if the bytes of a
/// pointer are also accessed as something else.
fn slots<'c>(module: Module<'c>, variable: Value<'c>) -> Option<Slots<'c>> {
    let (mut slots, mut pending) = (Slots::new(), vec![variable]);
    let mut accessed = IndexSet::new();
    while let Some(pointer) = pending.pop() {
        for user in pointer.users().filter_map(Value::as_operation) {
            match user.as_instruction().and_then(|access| Some((access, access.access()?))) {
                Some((access, (address, ty)))
                    if address == pointer && user.operands().filter(|&operand| operand == pointer).count() == 1 =>
                {
                    let place = (base_of(module, pointer).1, ty);
                    accessed.insert(place);
                    if holds_opaque(ty) {
                        slots.entry(place).or_default().push(access);
                    }
                }
                _ if user.ty().is_pointer() && base_of(module, user.value()).0 == variable => {
                    pending.push(user.value())
                }
                _ => return None,
            }
        }
    }
    accessed.sort_by_key(|&(offset, _)| offset);
    // Where the accesses so far end, and where those to pointers do.
    let (mut end, mut end_of_pointers) = (0, 0);
    for (offset, ty) in accessed {
        if offset < end_of_pointers || holds_opaque(ty) && (offset < end || ty.is_aggregate()) {
            return None;
        }
        end = end.max(offset.saturating_add(module.size_of(ty)));
        end_of_pointers = if holds_opaque(ty) { end } else { end_of_pointers };
    }
    Some(slots)
}

/// Gives each pointer and handle in a struct a variable of its own, and says whether there were any.
fn split_variable(variable: Instruction) -> bool {
    let builder = Builder::before(variable);
    let slots = slots(builder.module(), variable.value()).unwrap_or_default();
    for (&(_, ty), accesses) in &slots {
        let own = builder.variable(ty, 8);
        for &access in accesses {
            // The old pointer may be a generic one, which mem2reg would not see through.
            let is_store = access.opcode() == Opcode::Store;
            let operands = Vec::from_iter(is_store.then(|| access.operand(0)).into_iter().chain([own]));
            let direct = Builder::before(access).clone_with(*access, access.ty(), &operands);
            if !is_store {
                access.replace_all_uses_and_name(direct.value());
            }
            access.erase();
        }
    }
    !slots.is_empty()
}

/// Where a global only ever holds the handle of one binding, replaces each load with a copy of the binding's call. Says
/// whether any load was replaced.
pub fn forward_handles(module: Module) -> bool {
    let mut has_forwarded = false;
    for global in module.globals().filter(|global| holds_opaque(global.value_type())) {
        for accesses in slots(module, global.value()).unwrap_or_default().into_values() {
            let (stores, loads): (Vec<_>, Vec<_>) =
                accesses.into_iter().partition(|access| access.opcode() == Opcode::Store);
            let Some(binding) = only_binding(&stores) else { continue };
            for load in loads {
                let again =
                    Builder::before(load).clone_with(**binding, binding.ty(), &Vec::from_iter(binding.operands()));
                load.replace_all_uses_and_name(again.value());
                load.erase();
                has_forwarded = true;
            }
        }
    }
    has_forwarded
}

/// The binding call whose result every store stores, if there is such a call and its operands are constants.
pub fn only_binding<'c>(stores: &[Instruction<'c>]) -> Option<Call<'c>> {
    let mut bindings = FxHashMap::default();
    for value in stores.iter().map(|store| store.operand(0)).filter(|value| !value.is_undefined()) {
        let call = value
            .as_instruction()?
            .as_call()
            .filter(|&call| is_binding(call) && call.operands().all(Value::is_constant))?;
        bindings.insert(Vec::from_iter(call.operands()), call);
    }
    (bindings.len() == 1).then(|| bindings.into_values().next()).flatten()
}

/// Erases the stores to globals of handles that nothing loads any more, and hides those globals.
pub fn hide_handle_globals(module: Module) {
    // A kernel's table may be in use through another's initialiser, and other kernels read what it leaves in a buffer.
    let is_own = |global: &Global| {
        let is_in_initializer = |user: Value| user.as_operation().is_none() && user.has_live_uses();
        let is_in_table = global
            .users()
            .flat_map(|user| user.users().filter(move |_| user.is_constant()).chain([user]))
            .any(is_in_initializer);
        !is_in_table && global.ty().address_space() != Some(STORAGE_BUFFER)
    };
    for global in module.globals().filter(|global| holds_opaque(global.value_type())).filter(is_own) {
        let Some(accesses) = slots(module, global.value()).map(|slots| Vec::from_iter(slots.into_values().flatten()))
        else {
            continue;
        };
        if accesses.iter().all(|access| access.opcode() == Opcode::Store) {
            accesses.into_iter().for_each(Instruction::erase);
            global.move_to_metadata_section();
        }
    }
}
