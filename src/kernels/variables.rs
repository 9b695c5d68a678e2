//! Variables at program scope. Those that kernels write outlive a dispatch, so they go into one storage buffer, which
//! the host fills once. The others become private variables of the shader.

use super::interface::{Shared, storage_buffer};
use crate::analysis::addresses::is_address_step;
use crate::diagnostic::cause::KernelsError;
use crate::diagnostic::{Location, Result};
use crate::llvm::{Global, Instruction, Module, Opcode, Value};
use crate::mapping::address_space::{CONSTANT, GENERIC, GLOBAL, PRIVATE, STORAGE_BUFFER};
use crate::mapping::builtin::builtin_variable;
use crate::reflection::Variables;
use crate::vulkan::as_words;

/// Moves the variables that may be written to the address space of buffers, where they wait for [`pack`].
pub fn gather(module: Module) -> Result<()> {
    let is_data = |global: &Global| {
        matches!(global.ty().address_space(), Some(PRIVATE | GLOBAL | CONSTANT | GENERIC))
            && global.has_live_uses()
            && !global.is_metadata()
            && builtin_variable(global.name()).is_none()
    };
    for global in Vec::from_iter(module.globals().filter(is_data)) {
        let undefined = || KernelsError::Undefined { name: global.display_name().into_owned() };
        let initializer = global
            .initializer()
            .ok_or_else(|| undefined().at(first_use(global.value()).unwrap_or(global.location())))?;
        let is_shared = matches!(global.ty().address_space(), Some(GLOBAL | GENERIC));
        if is_shared && !global.is_constant_variable() && may_be_written(global.value()) {
            let moved = global.declare_like(global.value_type(), STORAGE_BUFFER);
            moved.set_initializer(initializer);
            moved.take_name(global.value());
            global.replace_all_uses_with(moved.in_address_space(global.ty()));
            global.erase();
        }
    }
    Ok(())
}

fn first_use(value: Value) -> Option<Location> {
    value.as_instruction().map(Instruction::location).or_else(|| value.users().find_map(first_use))
}

pub fn is_waiting(global: Global) -> bool {
    global.ty().address_space() == Some(STORAGE_BUFFER) && global.initializer().is_some()
}

fn may_be_written(pointer: Value) -> bool {
    pointer.users().filter(|user| !user.is_constant() || user.has_live_uses()).any(|user| match user.as_operation() {
        Some(step) if is_address_step(step) => may_be_written(user),
        operation => operation.is_none_or(|operation| operation.opcode() != Opcode::Load),
    })
}

/// Replaces the variables that [`gather`] has moved with parts of one buffer. They must hold no pointer any more.
pub fn pack<'c>(module: Module<'c>, shared: &mut Shared<'c>) -> Result<()> {
    let variables = Vec::from_iter(module.globals().filter(|&global| is_waiting(global)));
    if variables.is_empty() {
        return Ok(());
    }
    let (word, descriptor, mut words) = (module.int(32), shared.new_set(), Vec::new());
    let buffer = storage_buffer(module, word, descriptor, "variables");
    for variable in variables {
        let (ty, initializer) = (variable.value_type(), variable.initializer().expect("it is waiting"));
        words.resize(words.len().next_multiple_of(module.alignment_of(ty).div_ceil(4) as usize), 0);
        variable.replace_all_uses_with(buffer.offset_by(word.constant(4 * words.len() as u64)));
        let contents = as_words(module, initializer, word.array(module.size_of(ty).div_ceil(4)));
        let contents = contents.map_err(|error| error.at(|| variable.location()))?;
        words.extend(contents.members().map(|word| word.as_word().unwrap_or(0)));
        variable.erase();
    }
    shared.reflection.variables = Some(Variables { descriptor, words });
    Ok(())
}
