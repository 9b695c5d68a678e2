//! Legalises global variables that have an illegal type or an illegal initialiser, or lie in the generic address space.

pub mod private_constants;

use rustc_hash::FxHashMap;

use self::private_constants::PrivateConstants;
use super::types::is_private_constant;
use super::types::storage::Storage;
use super::{Context, Pass, Scope, State};
use crate::analysis::addresses::collect_offset;
use crate::diagnostic::Result;
use crate::diagnostic::cause::LegalizeError;
use crate::llvm::{Global, Opcode, Type, TypeKind, Value, ValueKind};
use crate::mapping::address_space::{
    DESCRIPTOR, GENERIC, GLOBAL, INPUT, OUTPUT, PRIVATE, STATIC, has_layout, storage_classes,
};
use crate::mapping::builtin::builtin_variable;
use crate::target::Quirk;

pub const PASS: Pass = Pass { name: "globals", scope: Scope::Symbols(run) };

fn run<'c>(context: &Context<'_, 'c>, state: &mut State<'c>) -> Result<()> {
    let is_data = |global: &Global| {
        let is_special = global.name().starts_with(b"llvm.") || builtin_variable(global.name()).is_some();
        let is_descriptor = context.target.has_descriptors() && global.ty().address_space() == Some(DESCRIPTOR);
        !is_special && !is_descriptor && !global.is_metadata() && !is_private_constant(*global)
    };
    for global in Vec::from_iter(context.module.globals().filter(is_data)) {
        legalize(context, &mut state.private_constants, global).map_err(|error| error.at(|| global.location()))?;
    }
    Ok(())
}

fn legalize<'c>(context: &Context<'_, 'c>, constants: &mut PrivateConstants<'c>, global: Global<'c>) -> Result<()> {
    let own_space = global.ty().address_space().unwrap_or_default();
    let is_of_stage = context.target.has_stages() && matches!(own_space, INPUT | OUTPUT);
    if global.is_thread_local() && !matches!(own_space, PRIVATE | STATIC) && !is_of_stage {
        return Err(LegalizeError::ThreadLocalVariable.into());
    }
    let space = match own_space {
        _ if global.is_constant_variable()
            && global.initializer().is_some_and(private_constants::points_to_private_constants) =>
        {
            PRIVATE
        }
        GENERIC => GLOBAL,
        _ => own_space,
    };
    let stored = stored_type(context, global);
    // A kernel's variable at program scope is initialised, and becomes plain words later.
    let is_buffer =
        storage_classes(context.target).spirv(space).is_some_and(has_layout) && global.initializer().is_none();
    if is_buffer && !keeps_shape(global.value_type(), stored) {
        return Err(LegalizeError::IllegalBufferType { ty: global.value_type().to_string() }.into());
    } else if space == own_space && stored == global.value_type() {
        align_for_type(context, global);
        return initialize(context, constants, global, global);
    }
    let replacement = declare_in(context, global, space);
    align_for_type(context, replacement);
    initialize(context, constants, replacement, global)?;
    replacement.take_name(global.value());
    global.replace_all_uses_with(replacement.in_address_space(global.ty()));
    global.erase();
    Ok(())
}

/// Whether a buffer's legalised type is still a block (a struct, or an array of structs), and has lost no runtime
/// array.
fn keeps_shape<'c>(ty: Type<'c>, stored: Type<'c>) -> bool {
    fn has_open_array(ty: Type) -> bool {
        matches!(ty.kind(), TypeKind::Array(_, 0)) || ty.member_types().any(has_open_array)
    }
    let is_block = |ty: Type| ty.is_struct() || ty.member(0).is_some_and(Type::is_struct);
    ty == stored || is_block(stored) && !has_open_array(ty)
}

/// Raises the alignment of an initialised variable to that of its type.
fn align_for_type<'c>(context: &Context<'_, 'c>, global: Global<'c>) {
    let is_defined = global.ty().address_space() == Some(GLOBAL) && global.initializer().is_some();
    if let Some(stated) =
        global.alignment().filter(|_| is_defined && context.target.has_quirk(Quirk::PoclAssumesNaturalAlignment))
    {
        global.set_alignment(stated.max(context.module.alignment_of(global.value_type())));
    }
}

fn stored_type<'c>(context: &Context<'_, 'c>, global: Global<'c>) -> Type<'c> {
    let is_spelt_out = global.initializer().is_some_and(|value| !value.is_zero() && !value.is_undefined());
    let mut storage = if is_spelt_out { Storage::for_initializers(context) } else { Storage::new(context) };
    storage.variable_type(global.value_type())
}

/// Declares a variable with the same bytes as `global`, and a legal type.
pub fn declare_in<'c>(context: &Context<'_, 'c>, global: Global<'c>, space: u32) -> Global<'c> {
    let (ty, stored) = (global.value_type(), stored_type(context, global));
    let copy = global.declare_like(stored, space);
    if stored != ty {
        copy.set_alignment(global.alignment().unwrap_or_else(|| context.module.alignment_of(ty)));
    }
    copy
}

/// Gives `global` the initialiser of `original`, in a legal form.
pub fn initialize<'c>(
    context: &Context<'_, 'c>,
    constants: &mut PrivateConstants<'c>,
    global: Global<'c>,
    original: Global<'c>,
) -> Result<()> {
    if let Some(initializer) = original.initializer() {
        let initializer = with_legal_addresses(context, constants, initializer, &mut FxHashMap::default())?;
        global.set_initializer(Storage::for_initializers(context).constant(initializer, global.value_type())?);
    }
    Ok(())
}

/// Rewrites the addresses in a constant. A `getelementptr` over an illegal type counts in bytes, and a cast of a
/// constant in address space 0 becomes the address of a copy.
fn with_legal_addresses<'c>(
    context: &Context<'_, 'c>,
    constants: &mut PrivateConstants<'c>,
    constant: Value<'c>,
    done: &mut FxHashMap<Value<'c>, Value<'c>>,
) -> Result<Value<'c>> {
    if constant.is_plain_data() {
        return Ok(constant);
    } else if let Some(&known) = done.get(&constant) {
        return Ok(known);
    }
    let parts = constant
        .constituents()
        .map(|part| with_legal_addresses(context, constants, part, done))
        .collect::<Result<Vec<_>>>()?;
    let (module, is_same) = (context.module, constant.constituents().eq(parts.iter().copied()));
    let legal = match constant.kind() {
        ValueKind::Expression(cast)
            if cast.opcode() == Opcode::AddrSpaceCast
                && let Some(copy) = private_constants::cast_constant(context, constants, cast)? =>
        {
            copy
        }
        ValueKind::Expression(address)
            if address.opcode() == Opcode::GetElementPtr
                && address.ty().is_pointer()
                && context.legality.of(address.source_element_type()).in_memory
                && let (bytes, scaled) = collect_offset(module, address)
                && scaled.is_empty() =>
        {
            parts[0].offset_by(module.size_type().constant(bytes))
        }
        _ if is_same => constant,
        ValueKind::Expression(expression) => expression.with_operands(&parts),
        _ => constant.ty().aggregate(&parts),
    };
    Ok(*done.entry(constant).or_insert(legal))
}
