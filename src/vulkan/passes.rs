//! The Vulkan passes that rewrite a module, each as a list of its steps.

use super::cleanup::{remove_unreachable_blocks_and_hints, remove_unreachable_functions};
use super::features::{storage_only_types, strict_float_widths};
use super::pointers::body::Body;
use super::pointers::{addresses, bounds, calls, ray_queries, word_arrays};
use super::resources::{Resources, orders_buffers, promotion, specialized};
use super::structure::{self, convergence};
use super::{Shader, annotations, device_addresses, holds_opaque, widening};
use crate::diagnostic::cause::VulkanError;
use crate::diagnostic::{Error, Result};
use crate::legalize::Context;
use crate::llvm::{Builder, Function, Global, Instruction, Module, Opcode};
use crate::mapping::address_space::{GENERIC, LOCAL, PRIVATE, STATIC};
use crate::mapping::entry_points::is_library;
use crate::mapping::shader::{NON_UNIFORM, STATED_FLOAT_CONTROLS};

/// Replaces convergence tokens with marker calls. This must precede any pass that adds a call, since the new call would
/// have to carry a token.
pub fn mark_convergence(context: &Context, _: &mut Shader) -> Result<()> {
    context.module.definitions().for_each(convergence::mark_iterations);
    context.module.definitions().for_each(remove_unreachable_blocks_and_hints);
    Ok(())
}

/// Turns resources into global variables, and inlines the functions whose pointers SPIR-V cannot pass. Each of the two
/// can reveal more work for the other, so they repeat until neither has any.
pub fn lower_resources_and_calls<'c>(context: &Context<'_, 'c>, shader: &mut Shader<'c>) -> Result<()> {
    let module = context.module;
    module.detach_aliases();
    remove_unreachable_functions(context);
    if !module.definitions().any(|function| function.string_attribute(STATED_FLOAT_CONTROLS).is_some()) {
        shader.strict_float_widths = strict_float_widths(module);
    }
    module.definitions().for_each(remove_unreachable_blocks_and_hints);
    Vec::from_iter(module.globals()).into_iter().try_for_each(|global| specialized::widen(module, global))?;
    Vec::from_iter(module.globals()).into_iter().for_each(make_static);
    module.definitions().for_each(make_allocas_private);
    bounds::unwrap_constants(module);
    module.definitions().for_each(|function| annotations::bypass(function, &mut shader.warnings));
    shader.is_non_uniform =
        module.functions().any(|function| function.intrinsic_name() == Some(NON_UNIFORM) && function.is_used());
    let mut resources = Resources::default();
    loop {
        module.definitions().for_each(|function| promotion::promote_variables(function, context.target));
        resources.bind_counters(module);
        let has_forwarded = promotion::forward_handles(module);
        module.definitions().try_for_each(|function| resources.resolve(function))?;
        if has_forwarded {
            continue;
        }
        module.definitions().for_each(addresses::cut_long_gep_chains);
        shader.members = resources.constant_buffer_members(module)?;
        match &calls::plan(context, shader)?[..] {
            [] => break,
            functions_to_inline => calls::inline_functions(context, shader, functions_to_inline)?,
        }
    }
    shader.has_images = resources.rebuild_image_handles(module)?;
    shader.has_ordering |= module.definitions().flat_map(Function::instructions).any(orders_buffers);
    resources.finish(module, shader.has_ordering)
}

/// Rewrites each access to use an access chain, and structurises each function.
pub fn lower_pointers_and_control_flow<'c>(context: &Context<'_, 'c>, shader: &mut Shader<'c>) -> Result<()> {
    if let Some(function) = calls::plan(context, shader)?.first() {
        return Err(VulkanError::UnpassablePointer.at(function.location()));
    }
    let module = context.module;
    let is_library = is_library(module, context.target);
    device_addresses::lower(module)?;
    // Hoisting replaces a variable, so it must precede the choice of those that become words.
    module.definitions().for_each(structure::hoist_variables);
    let mut bodies = Vec::from_iter(module.definitions().map(Body::new));
    ray_queries::check(shader, module, &mut bodies)?;
    word_arrays::choose(shader, module, &mut bodies, is_library)?;
    for body in bodies {
        let function = body.function;
        let located = |error: Error| error.at(|| function.location());
        body.make_logical(shader).map_err(located)?;
        remove_unreachable_blocks_and_hints(function);
        structure::structurize(function, &mut shader.merges).map_err(located)?;
    }
    bounds::unwrap_all(module);
    word_arrays::replace(shader, module)?;
    shader.aliases.finish(module);
    widening::widen_narrow_arithmetic(module);
    clear_names_of_stored_values(module, is_library);
    convergence::remove_declarations(context.module);
    shader.members.keys().for_each(|member| member.move_to_metadata_section());
    Ok(())
}

/// Drops the names of values whose type is only stored. Without the capability for arithmetic on a type of 8 or 16
/// bits, Vulkan's validator counts even an `OpName` as a forbidden use of such a value.
fn clear_names_of_stored_values(module: Module, is_library: bool) {
    let types = storage_only_types(module, is_library);
    let instructions = module.definitions().flat_map(Function::instructions);
    instructions.filter(|found| types.contains(&found.ty().scalar())).for_each(|found| found.set_name(b""));
}

/// Moves each `alloca` of another address space to address space 0. Its memory is the invocation's own, whatever the
/// pointer's type says.
fn make_allocas_private(function: Function) {
    let is_elsewhere =
        |found: &Instruction| found.opcode() == Opcode::Alloca && found.ty().address_space() != Some(PRIVATE);
    for alloca in Vec::from_iter(function.instructions().filter(is_elsewhere)) {
        let builder = Builder::before(alloca);
        let private = builder.alloca(alloca.allocated_type(), Some(alloca.operand(0)));
        private.set_alignment(alloca.alignment());
        alloca.replace_all_uses_and_name(builder.cast(Opcode::AddrSpaceCast, private.value(), alloca.ty()));
        alloca.erase();
    }
}

/// Moves a global from an address space that says nothing of a shader's memory to that of `Private` variables.
fn make_static(global: Global) {
    let is_plain = global.ty().address_space().is_some_and(|space| space <= GENERIC && space != LOCAL);
    if is_plain && !global.is_metadata() && !global.name().starts_with(b"llvm.") && !holds_opaque(global.value_type()) {
        let replacement = global.declare_like(global.value_type(), STATIC);
        global.initializer().inspect(|&initializer| replacement.set_initializer(initializer));
        replacement.take_name(global.value());
        global.replace_all_uses_with(replacement.in_address_space(global.ty()));
        global.erase();
    }
}
