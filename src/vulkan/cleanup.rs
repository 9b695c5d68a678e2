//! Removes dead code. A shader cannot hold a stray pointer or handle even where nothing uses it.

use rustc_hash::FxHashSet;

use super::holds_opaque;
use crate::legalize::Context;
use crate::legalize::rewrite::control::clear_unreachable_blocks;
use crate::llvm::{Block, Function, Instruction, Linkage, Opcode, Value};
use crate::mapping::entry_points::is_entry_point;
use crate::mapping::intrinsics::{INTRINSICS, Intrinsic};
use crate::mapping::shader::GET_POINTER;

/// The functions that `function` calls directly, with repeats.
pub fn callees(function: Function) -> impl Iterator<Item = Function> {
    function.instructions().filter_map(|instruction| instruction.as_call()?.function())
}

/// The [`callees`], and the functions that `function` hands to an instruction which calls them.
pub fn callees_and_callbacks(function: Function) -> impl Iterator<Item = Function> {
    let calls = function.instructions().filter_map(Instruction::as_call);
    callees(function).chain(calls.flat_map(|call| call.arguments().filter_map(Value::as_function)))
}

/// Removes the functions that nothing can call. Vulkan links nothing, so a module with entry points keeps only what
/// they call. A library keeps what its exports call, and a module with neither, as MLIR writes it, keeps everything.
pub fn remove_unreachable_functions(context: &Context) {
    let (module, target) = (context.module, context.target);
    let mut pending = Vec::from_iter(module.definitions().filter(|&function| is_entry_point(function, target)));
    if pending.is_empty() {
        pending.extend(
            module.definitions().filter(|function| function.linkage() != Linkage::Local && !function.is_hidden()),
        );
    }
    if pending.is_empty() {
        return;
    }
    let mut reached = FxHashSet::from_iter(pending.clone());
    while let Some(function) = pending.pop() {
        pending.extend(callees_and_callbacks(function).filter(|&callee| reached.insert(callee)));
    }
    Vec::from_iter(module.definitions().filter(|function| !reached.contains(function)))
        .into_iter()
        .for_each(Function::discard);
}

/// Removes unreachable blocks, and the operand bundles and hint intrinsics that would keep tokens and pointers alive.
pub fn remove_unreachable_blocks_and_hints(function: Function) {
    clear_unreachable_blocks(function);
    Vec::from_iter(function.blocks().skip(1).filter(|block| !block.value().is_used()))
        .into_iter()
        .for_each(Block::erase);
    function.instructions().filter_map(Instruction::as_call).for_each(|call| call.drop_bundles());
    let is_hint = |instruction: &Instruction| {
        let row = instruction.as_call().and_then(|call| INTRINSICS.spirv(call.intrinsic_name()?));
        matches!(row, Some(Intrinsic::Dropped | Intrinsic::Lifetime(_)))
    };
    Vec::from_iter(function.instructions().filter(is_hint)).into_iter().rev().for_each(Instruction::erase);
}

/// Erases the unused instructions that only compute an address, an index, or a value that holds a pointer or a handle.
pub fn erase_dead_instructions(function: Function) {
    use Opcode::*;
    let is_dead = |instruction: Instruction| {
        let is_ptrtoint = matches!(instruction.opcode(), GetElementPtr | AddrSpaceCast | ZExt | SExt | Trunc);
        let is_opaque = !instruction.ty().is_void() && instruction.opcode() != Call && holds_opaque(instruction.ty());
        let is_handle =
            instruction.as_call().and_then(|call| call.intrinsic_name()).is_some_and(makes_handle_or_pointer);
        !instruction.is_used() && (is_ptrtoint || is_opaque || is_handle)
    };
    Vec::from_iter(function.instructions())
        .into_iter()
        .rev()
        .filter(|&found| is_dead(found))
        .for_each(Instruction::erase);
}

/// Whether an intrinsic only makes a handle or a pointer.
fn makes_handle_or_pointer(name: &str) -> bool {
    name == GET_POINTER || name.starts_with("spv.resource.") && name.contains("handlefrom")
}
