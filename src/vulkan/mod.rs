//! The rewrites that only the Vulkan flavour needs.
//!
//! [`prepare`] runs before the general rules, and leaves a module whose resources are global variables, and whose
//! functions pass no pointer that SPIR-V cannot. [`finish`] runs after them. It rebuilds each address as an access chain,
//! and gives each function structured control flow.

mod annotations;
pub mod features;
pub mod layout;
mod pointers;
mod resources;
pub mod structure;

use std::collections::BTreeSet;

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use self::features::{storage_only_types, strict_float_widths};
use self::layout::Layouts;
use self::pointers::accesses::Body;
use self::pointers::calls::Signatures;
use self::pointers::views::Views;
use self::pointers::{bounds, calls, places, unions};
use self::resources::Resources;
use self::resources::{promotion, specialized};
pub use self::structure::Merge;
use self::structure::convergence;
use crate::diagnostic::{Error, Result, Warning};
use crate::legalize::Context;
use crate::legalize::rewrite::control::clear_unreachable_blocks;
use crate::llvm::{Block, Function, Global, Instruction, Linkage, Module, Opcode, Type, TypeKind, Value, ValueKind};
use crate::mapping::address_space::{GENERIC, LOCAL, SHADER_CLASSES, STATIC};
use crate::mapping::entry_points::is_entry_point;
use crate::mapping::entry_points::is_library;
use crate::mapping::intrinsics::{INTRINSICS, Intrinsic};
use crate::mapping::shader::{NON_UNIFORM, STATED_FLOAT_CONTROLS};
use crate::spirv::StorageClass;

/// What a logical pointer points to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pointee<'c> {
    pub class: StorageClass,
    pub ty: Type<'c>,
}

/// What the Vulkan passes have found, and the walker needs beside the IR.
#[derive(Default)]
pub struct Shader<'c> {
    pub signatures: Signatures<'c>,
    /// The merge instruction of each block that heads a selection or a loop.
    pub merges: FxHashMap<Block<'c>, Merge<'c>>,
    /// Whether the index of any descriptor may differ between invocations. After optimisation it is no longer certain
    /// which index that is, so the flag is for the whole module.
    pub is_non_uniform: bool,
    /// The widths of the floats that must preserve NaN, infinities and the sign of zero.
    pub strict_float_widths: BTreeSet<u32>,
    /// The warnings about annotations that are left out.
    pub warnings: Vec<Warning>,
    layouts: Layouts<'c>,
    /// The globals that stand for members of a constant buffer, each with its buffer and its index in that buffer.
    members: FxHashMap<Global<'c>, (Global<'c>, u32)>,
    /// The variables that are about to become arrays of words, each with its new type.
    words: IndexMap<Value<'c>, Type<'c>>,
    views: Views<'c>,
}

impl<'c> Shader<'c> {
    /// Whether a block is one of HLSL's `cbuffer`s.
    pub fn is_constant_buffer(&self, block: Type<'c>) -> bool {
        self.members.values().any(|(buffer, _)| buffer.value_type() == block)
    }

    /// What a pointer points to, if the pointer can be the base of an access chain.
    pub fn pointee(&self, root: Value<'c>) -> Option<Pointee<'c>> {
        let declared = self.declared_pointee(root)?;
        Some(Pointee { ty: self.words.get(&root).copied().unwrap_or(declared.ty), ..declared })
    }

    fn declared_pointee(&self, root: Value<'c>) -> Option<Pointee<'c>> {
        match root.kind() {
            ValueKind::Global(global) => {
                Some(Pointee { class: SHADER_CLASSES.spirv(global.ty().address_space()?)?, ty: global.value_type() })
            }
            ValueKind::Argument => self.signatures.parameters.get(&root).copied(),
            ValueKind::Instruction(alloca) if alloca.opcode() == Opcode::Alloca => {
                let (ty, count) = (alloca.allocated_type(), alloca.operand(0).as_u64()?);
                Some(Pointee { class: StorageClass::Function, ty: if count > 1 { ty.array(count) } else { ty } })
            }
            _ if let Some((array, _)) = resources::as_descriptor(root) => {
                self.pointee(array).and_then(|all| Some(Pointee { ty: all.ty.member(0)?, ..all }))
            }
            _ => self.signatures.results.get(&root.as_instruction()?.as_call()?.function()?).copied(),
        }
    }
}

/// Replaces convergence tokens with marker calls. This must precede any pass that adds a call, since the new call would
/// have to carry a token.
pub fn mark_convergence(context: &Context, _: &mut Shader) -> Result<()> {
    context.module.definitions().for_each(convergence::mark_rounds);
    context.module.definitions().for_each(tidy);
    Ok(())
}

/// Turns resources into global variables, and inlines the functions whose pointers SPIR-V cannot pass. Each of the two
/// can reveal more work for the other, so they repeat until neither has any.
pub fn prepare<'c>(context: &Context<'_, 'c>, shader: &mut Shader<'c>) -> Result<()> {
    let module = context.module;
    module.detach_aliases();
    remove_unreachable_functions(context);
    if !module.definitions().any(|function| function.text_attribute(STATED_FLOAT_CONTROLS).is_some()) {
        shader.strict_float_widths = strict_float_widths(module);
    }
    module.definitions().for_each(tidy);
    Vec::from_iter(module.globals()).into_iter().try_for_each(|global| specialized::widen(module, global))?;
    Vec::from_iter(module.globals()).into_iter().for_each(make_static);
    bounds::unwrap_constants(module);
    module.definitions().for_each(|function| annotations::bypass(function, &mut shader.warnings));
    shader.is_non_uniform =
        module.functions().any(|function| function.intrinsic_name() == Some(NON_UNIFORM) && function.is_used());
    let mut resources = Resources::default();
    loop {
        module.definitions().for_each(promotion::promote_variables);
        let has_forwarded = promotion::forward_handles(module);
        module.definitions().try_for_each(|function| resources.resolve(function))?;
        if has_forwarded {
            continue;
        }
        module.definitions().for_each(places::cut_long_chains);
        shader.members = resources.constant_buffer_members(module)?;
        match &calls::plan(context, shader)?[..] {
            [] => break,
            misfits => calls::inline_functions(context, shader, misfits)?,
        }
    }
    resources.finish(module)
}

/// Rewrites each access to use an access chain, and structurises each function.
pub fn finish<'c>(context: &Context<'_, 'c>, shader: &mut Shader<'c>) -> Result<()> {
    if let Some(misfit) = calls::plan(context, shader)?.first() {
        return Err(VulkanError::UnpassablePointer.at( misfit.location()));
    }
    let module = context.module;
    let is_library = is_library(module, context.target);
    let mut bodies = Vec::from_iter(module.definitions().map(Body::new));
    unions::choose(shader, module, &mut bodies, is_library)?;
    for body in bodies {
        let function = body.function;
        let located = |error: Error| error.at(|| function.location());
        body.make_logical(shader).map_err(located)?;
        tidy(function);
        structure::structurize(function, &mut shader.merges).map_err(located)?;
    }
    bounds::unwrap_all(module);
    unions::replace(shader, module)?;
    shader.views.finish(module);
    clear_names_of_stored_values(module);
    convergence::remove_declarations(context.module);
    shader.members.keys().for_each(|member| member.hide());
    Ok(())
}

/// Drops the names of values whose type is only stored. Without the capability for arithmetic on a type of 8 or 16
/// bits, Vulkan's validator counts even an `OpName` as a forbidden use of such a value.
fn clear_names_of_stored_values(module: Module) {
    let types = storage_only_types(module);
    let instructions = module.definitions().flat_map(Function::instructions);
    instructions.filter(|found| types.contains(&found.ty().scalar())).for_each(|found| found.set_name(b""));
}

/// Removes the functions that nothing can call. Vulkan links nothing, so a module with entry points keeps only what
/// they call. A library keeps what its exports call, and a module with neither, as MLIR writes it, keeps everything.
fn remove_unreachable_functions(context: &Context) {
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
        pending.extend(calls::callees(function).filter(|&callee| reached.insert(callee)));
    }
    Vec::from_iter(module.definitions().filter(|function| !reached.contains(function)))
        .into_iter()
        .for_each(Function::discard);
}

/// Removes unreachable blocks, and the operand bundles and hint intrinsics that would keep tokens and pointers alive.
fn tidy(function: Function) {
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

/// Moves a global from an address space that says nothing of a shader's memory to that of `Private` variables.
fn make_static(global: Global) {
    let is_plain = global.ty().address_space().is_some_and(|space| space <= GENERIC && space != LOCAL);
    if is_plain && !global.is_metadata() && !global.name().starts_with(b"llvm.") && !holds_opaque(global.value_type()) {
        let successor = global.declare_like(global.value_type(), STATIC);
        global.initializer().inspect(|&initializer| successor.set_initializer(initializer));
        successor.take_name(global.value());
        global.replace_all_uses_with(successor.in_address_space(global.ty()));
        global.erase();
    }
}

/// Whether a type holds a pointer or a handle, neither of which a shader can keep in memory.
fn holds_opaque(ty: Type) -> bool {
    match ty.kind() {
        TypeKind::Pointer(_) => true,
        TypeKind::Target => ty.name() != Some(crate::mapping::shader::PADDING.as_bytes()),
        _ => ty.member_types().any(holds_opaque),
    }
}

/// Erases the unused instructions that only compute an address, an index, or a value that holds a pointer or a handle.
fn sweep(function: Function) {
    use Opcode::*;
    let is_dead = |instruction: Instruction| {
        let is_address = matches!(instruction.opcode(), GetElementPtr | AddrSpaceCast | ZExt | SExt | Trunc);
        let is_opaque = !instruction.ty().is_void() && instruction.opcode() != Call && holds_opaque(instruction.ty());
        let is_handle = instruction.as_call().and_then(|call| call.intrinsic_name()).is_some_and(resources::is_pure);
        !instruction.is_used() && (is_address || is_opaque || is_handle)
    };
    Vec::from_iter(function.instructions())
        .into_iter()
        .rev()
        .filter(|&found| is_dead(found))
        .for_each(Instruction::erase);
}
