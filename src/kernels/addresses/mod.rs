//! Pointers that a kernel keeps in memory or computes with.
//!
//! # The problem
//!
//! Each access of a shader must name its variable. A pointer that comes out of memory or out of an integer names none.
//!
//! # The method
//!
//! Each variable whose address *escapes* in such a way gets a made-up address. Memory then holds integers where the
//! kernel has pointers, and an access through such an integer chooses among the escaped variables by their addresses.
//!
//! ```text
//! store ptr %b, ptr %slot                 store i64 <address of %b>, ptr %slot
//! %p = load ptr, ptr %slot          =>    %n = load i64, ptr %slot
//! %v = load i32, ptr %p                   %p = select (%n < <address of %b>), (%a + %n - <address of %a>), (%b + ...)
//!                                         %v = load i32, ptr %p
//! ```
//!
//! Made-up addresses mean nothing outside one dispatch. A kernel that exchanges pointers with the host or with other
//! kernels therefore takes its buffers as device addresses, and only its other variables get made-up ones.
//!
//! The variables of all functions must be in view, so each function with such a pointer is first inlined into its kernel.
//!
//! | File | Job |
//! |---|---|
//! | [`origins`] | Finds the pointers that must become integers, and the variables that escape |
//! | [`exchanges`] | Decides whether a kernel needs device addresses |
//! | [`numbers`] | Computes the integer for a pointer, and the types and constants that hold integers in place of pointers |
//! | [`accesses`] | Turns an integer back into a pointer, at each access |

mod accesses;
mod exchanges;
mod numbers;
mod origins;

use indexmap::IndexMap;
use rustc_hash::FxHashSet;

use self::exchanges::{Exchanges, comparison_of_buffers};
use self::numbers::{Numbers, Placement};
use self::origins::{Origins, computes_with_addresses, holds_pointer, is_at_program_scope};
use super::interface::Entry;
use super::{Kernels, inlining, variables};
use crate::diagnostic::Result;
use crate::diagnostic::cause::{KernelsError, KernelsWarning};
use crate::legalize::Context;
use crate::llvm::{Builder, Detail, Function, Instruction, Opcode, Value};
use crate::target::Quirk;
use crate::vulkan::Shader;

/// The name of the pseudo-instruction, `__spirv_SpaceOf(address)`, that gives the address space in OpenCL C of the
/// variable that an integer points into.
pub const SPACE_OF: &str = "SpaceOf";

pub fn lower_addresses<'c>(
    context: &Context<'_, 'c>,
    shader: &mut Shader<'c>,
    kernels: &mut Kernels<'c>,
) -> Result<()> {
    let module = context.module;
    let has_numbers = module.definitions().any(computes_with_addresses)
        || context.options.device_addresses
        || module.globals().any(numbers::holds_addresses);
    if has_numbers {
        inlining::into_entry_points(context, shader, computes_with_addresses)?;
    }
    let printf_buffer = kernels.shared.printf_buffer.map(|buffer| buffer.value());
    let exchanges = |entry, after_others| {
        has_numbers && Exchanges::new(entry, printf_buffer, after_others).needs_device_addresses()
    };
    let is_needed_anywhere = kernels.entries.iter().any(|entry| exchanges(entry, false));
    let needs = Vec::from_iter(kernels.entries.iter().map(|entry| is_needed_anywhere && exchanges(entry, true)));
    let mut placement = Placement::new(module);
    let mut tables = if has_numbers { numbers::retype_globals(module, &mut placement)? } else { Vec::new() };
    // One kernel may leave the address of a variable at program scope for another to use.
    if is_needed_anywhere || module.globals().any(variables::is_waiting) {
        let escaped = kernels.entries.iter().flat_map(|entry| Origins::default().escaped(entry.function));
        tables.extend(escaped.filter(|&variable| is_at_program_scope(variable)));
    }
    for (entry, needs_them) in kernels.entries.iter_mut().zip(needs) {
        let on_device = context.options.device_addresses || needs_them;
        if on_device && module.pointer_width() < 64 {
            return Err(KernelsError::NarrowDeviceAddresses.at(entry.function.location()));
        } else if let Some(comparison) = comparison_of_buffers(entry).filter(|_| !on_device) {
            context.warn(KernelsWarning::BuffersCompared.at(comparison.location()));
        }
        if on_device || computes_with_addresses(entry.function) {
            rewrite(context, entry, &mut placement, &tables, on_device)?;
            placement.check().map_err(|error| error.at(|| entry.function.location()))?;
        }
    }
    Ok(())
}

/// `tables` has the variables whose addresses may come from outside the kernel.
fn rewrite<'c>(
    context: &Context<'_, 'c>,
    entry: &mut Entry<'c>,
    placement: &mut Placement<'c>,
    tables: &[Value<'c>],
    on_device: bool,
) -> Result<()> {
    let function = entry.function;
    numbers::retype_variables(function);
    let mut origins = Origins::default();
    if on_device {
        origins.on_device.extend(entry.buffers.keys().map(|buffer| buffer.value()));
    }
    let mut escaped = origins.escaped(function);
    escaped.extend(tables);
    if let Some(bytes) = placement.share_among_buffers(&escaped) {
        context.warn(KernelsWarning::SmallAddressRanges { bytes }.at(function.location()));
    }
    let mut numbers = Numbers::new(placement);
    for (buffer, argument) in entry.buffers.clone().into_iter().filter(|_| on_device) {
        numbers.known.insert(buffer.value(), entry.pass_by_address(argument));
    }
    let harmless = entry.buffers.keys().find_map(|buffer| numbers.known.get(&buffer.value()).copied());

    let instructions = Vec::from_iter(function.instructions());
    let spent = Vec::from_iter(instructions.iter().copied().filter(|found| origins.is_numeric(found.value())));
    let mut replacements = IndexMap::new();
    for &user in &instructions {
        let replacement =
            with_numbers(user, &mut origins, &mut numbers).map_err(|error| error.at(|| user.location()))?;
        replacements.extend(replacement.map(|replacement| (user, replacement)));
    }
    // Each access is now given its address as a cast of the integer, so that all later replacements reach it.
    let mut accesses = Vec::new();
    let is_spent = FxHashSet::from_iter(spent.iter().copied().chain(replacements.keys().copied()));
    for user in Vec::from_iter(function.instructions().filter(|user| !is_spent.contains(user))) {
        for (index, pointer) in origins::addresses_of(user).filter(|&(_, pointer)| origins.is_numeric(pointer)) {
            let number = numbers.of(pointer).map_err(|error| error.at(|| user.location()))?;
            let cast = Builder::before(user).operation(Opcode::IntToPtr, &[number], Detail::Type(pointer.ty()), false);
            user.set_operand(index, cast.expect("the operand is an integer"));
            accesses.push(user);
        }
    }
    accesses.dedup();
    for (&user, &(mut replacement)) in &replacements {
        // A cast of a pointer that was cast from an integer is that integer, which may be replaced in turn.
        while let Some(&next) = replacement.as_instruction().and_then(|it| replacements.get(&it)) {
            replacement = next;
        }
        if user.is_used() {
            user.replace_all_uses_and_name(replacement);
        }
        user.erase();
    }
    spent.into_iter().for_each(Instruction::erase);

    let harmless = harmless.filter(|_| context.target.has_quirk(Quirk::LavapipeLoadsInSkippedBranches));
    let targets = accesses::Targets::new(escaped, placement, on_device, harmless);
    accesses.into_iter().for_each(|access| targets.dispatch(access));
    Vec::from_iter(function.instructions().filter(|&found| asks_for_space(found))).into_iter().for_each(|call| {
        call.replace_all_uses_and_name(targets.space_of(&Builder::before(call), call.operand(0)));
        call.erase();
    });
    Ok(())
}

/// What replaces an instruction that takes a pointer as a value, and not as the address of an access.
fn with_numbers<'c>(
    user: Instruction<'c>,
    origins: &mut Origins<'c>,
    numbers: &mut Numbers<'_, 'c>,
) -> Result<Option<Value<'c>>> {
    if user.opcode() == Opcode::Load && holds_pointer(user.ty()) {
        return numbers.of(user.value()).map(|_| None);
    } else if !origins.takes_numbers(user) {
        return Ok(None);
    }
    let (builder, first) = (Builder::before(user), numbers.of(user.operand(0))?);
    Ok(Some(match user.opcode() {
        Opcode::Store => builder.clone_with(*user, user.ty(), &[first, user.operand(1)]).value(),
        Opcode::ICmp => builder.compare(user.int_predicate(), first, numbers.of(user.operand(1))?),
        Opcode::ExtractValue => builder.clone_with(*user, user.ty(), &[first]).value(),
        _ => builder.resize(first, user.ty().int_width().unwrap_or(64), false),
    }))
}

fn asks_for_space(instruction: Instruction) -> bool {
    let callee = instruction.as_call().and_then(|call| call.function()).map(Function::value);
    callee
        .and_then(|callee| callee.name().strip_prefix(b"__spirv_"))
        .is_some_and(|it| it.starts_with(SPACE_OF.as_bytes()))
}
