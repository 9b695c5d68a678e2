//! Turns a variable into an array of 32-bit words where its type cannot hold the bytes that the shader stores in it, as
//! happens with unions.
//!
//! | The shader may | In the variable's own type |
//! |---|---|
//! | Write padding, or a whole byte over a boolean, and read that back | The bits would be lost. |
//! | Store part of a scalar other than an `i32` in workgroup memory | A store of all of it would race. |
//! | Use an atomic of 32 bits on another type in workgroup memory | There is no such instruction. |
//!
//! A variable that is passed whole changes together with the parameters that receive it, and with their other
//! arguments. Buffers keep their types, and get [aliases](super::aliased_buffers) instead.

use indexmap::{IndexMap, IndexSet};

use super::accessor::Accessor;
use super::addresses::{Address, Addresses};
use super::body::Body;
use super::coverage::Coverage;
use super::memory_intrinsics;
use crate::diagnostic::Result;
use crate::diagnostic::cause::{ToSpirvError, VulkanError};
use crate::llvm::{Builder, Function, Instruction, Linkage, Module, Opcode, RmwOp, Type, Value, ValueKind};
use crate::mapping::address_space::{is_payload, is_unbound_block};
use crate::mapping::builtin::Builtin;
use crate::mapping::device_addresses::is_logical_pointer;
use crate::mapping::matrices::holds_cooperative;
use crate::spirv::StorageClass::{self, *};
use crate::vulkan::layout::packing::Packing;
use crate::vulkan::layout::{Layout, Memory};
use crate::vulkan::resources::specialized::is_specialized;
use crate::vulkan::{Shader, holds_opaque};

/// What the accesses to one variable, parameter or result do.
#[derive(Clone, Default)]
struct Uses<'c> {
    /// An access writes bits that the variable's type does not keep: padding, or the upper bits of a boolean's byte.
    writes_lost_bits: bool,
    reads_lost_bits: bool,
    needs_words: bool,
    /// An atomic or a built-in needs the variable to keep its declared type.
    needs_own_type: bool,
    /// A store that writes padding whenever it runs.
    store_to_padding: Option<Instruction<'c>>,
    /// The arguments, parameters and results that must have the same type as this one.
    partners: Vec<Value<'c>>,
}

/// The uses, by the root of their pointers. A function stands for its result.
type Table<'c> = IndexMap<Value<'c>, Uses<'c>>;

fn entry<'t, 'c>(table: &'t mut Table<'c>, root: Value<'c>) -> &'t mut Uses<'c> {
    table.entry(key(root)).or_default()
}

fn key(root: Value) -> Value {
    root.as_instruction().and_then(Instruction::as_call).map_or(root, |call| call.callee())
}

/// Records in `shader` which variables become arrays of words. Accesses are rewritten for the new types from then on,
/// although the variables themselves change only in [`replace`].
pub fn choose<'c>(
    shader: &mut Shader<'c>,
    module: Module<'c>,
    bodies: &mut [Body<'c>],
    is_library: bool,
) -> Result<()> {
    // An access that may reach several variables is split as any of them needs, so one change can call for another.
    loop {
        let mut table = Table::new();
        for Body { users, addresses, .. } in &mut *bodies {
            users.iter().for_each(|&user| record_uses(&Accessor::new(shader, user), addresses, &mut table));
        }
        let (known, mut seen) = (shader.words.len(), IndexSet::<Value>::new());
        for &first in table.keys() {
            let (start, mut next) = (seen.len(), seen.len());
            seen.insert(first);
            while let Some(root) = seen.get_index(next) {
                seen.extend(&table[root].partners);
                next += 1;
            }
            let group = Vec::from_iter(seen[start..].iter().map(|&root| (root, &table[&root])));
            decide(shader, module, &group, is_library)?;
        }
        if shader.words.len() == known {
            return Ok(());
        }
    }
}

/// Decides whether a group of variables, parameters and results, which must share one type, becomes words.
fn decide<'c>(
    shader: &mut Shader<'c>,
    module: Module<'c>,
    group: &[(Value<'c>, &Uses<'c>)],
    is_library: bool,
) -> Result<()> {
    let any = |holds: fn(&Uses) -> bool| group.iter().any(|(_, uses)| holds(uses));
    let Some(variable) = group.iter().find_map(|&(root, _)| shader.pointee(root)) else { return Ok(()) };
    let is_shared = is_library && group.iter().any(|&(root, _)| is_shared(root));
    // The host writes push constants, and another module may read what it shares.
    let keeps_bits = (any(|uses| uses.writes_lost_bits) || is_unbound_block(variable.class))
        && (any(|uses| uses.reads_lost_bits) || is_shared);
    // An optimiser copies a payload's padding along with its members, but no other stage can see that padding.
    let keeps_type = holds_opaque(variable.ty)
        || holds_cooperative(variable.ty)
        || is_payload(variable.class)
        || shader.packing(module, variable) != Packing::Stated;
    if !keeps_bits && !any(|uses| uses.needs_words) || keeps_type {
        return Ok(());
    }
    // An array whose length the host sets keeps that length, so each of its elements must be whole words.
    let element = variable.ty.member(0).filter(|_| group.iter().any(|&(root, _)| is_specialized(root)));
    if is_shared
        || element.is_some_and(|element| !module.size_of(element).is_multiple_of(4))
        || any(|uses| uses.needs_own_type)
        || !matches!(variable.class, Function | Private | Workgroup | PushConstant | ShaderRecordBufferKHR)
    {
        let Some(store) = group.iter().find_map(|(_, uses)| uses.store_to_padding) else { return Ok(()) };
        return Err(VulkanError::AccessToPadding { ty: variable.ty.to_string() }.at(store.location()));
    }
    let words = match variable.class {
        // The host need not push what follows the last member.
        PushConstant | ShaderRecordBufferKHR => {
            let end = end_of_members(Memory { module, is_explicit: true }, variable.ty);
            variable.ty.structure(&[module.int(32).array(end.div_ceil(4))], false)
        }
        _ if let Some(element) = element => {
            module.int(32).array(module.size_of(element) / 4).array(variable.ty.member_count())
        }
        _ => module.int(32).array(module.size_of(variable.ty).div_ceil(4)),
    };
    for &(root, _) in group {
        let signatures = &mut shader.signatures;
        let result = root.as_function().and_then(|function| signatures.results.get_mut(&function));
        match result.or(signatures.parameters.get_mut(&root)) {
            Some(passed) => passed.ty = words,
            None => drop(shader.words.insert(root, words)),
        }
    }
    Ok(())
}

fn is_shared(root: Value) -> bool {
    let function = root.as_function().or(root.as_parameter().map(|(function, _)| function));
    let is_linked =
        |function: Function| function.is_declaration() || function.linkage() != Linkage::Local && !function.is_hidden();
    function.is_some_and(is_linked) || root.as_global().is_some_and(|global| global.linkage() != Linkage::Local)
}

fn end_of_members<'c>(memory: Memory<'c>, ty: Type<'c>) -> u64 {
    match memory.layout(ty) {
        Layout::Members(members) => members.last().map_or(0, |last| last.offset + end_of_members(memory, last.ty)),
        Layout::Elements { ty, count: Some(count), stride } => (count - 1) * stride + end_of_members(memory, ty),
        _ => memory.extent(ty),
    }
}

/// Adds what the accessor's instruction does to the variables that it may reach.
fn record_uses<'c>(accessor: &Accessor<'_, 'c>, addresses: &mut Addresses<'c>, table: &mut Table<'c>) {
    let (user, shader) = (accessor.original, accessor.shader);
    let mut link = |a: Value<'c>, b: Value<'c>| {
        if shader.pointee(a).is_some_and(|pointee| !is_buffer(pointee.class)) {
            entry(table, a).partners.push(key(b));
            entry(table, b).partners.push(key(a));
        }
    };
    match (user.access(), user.as_call()) {
        (Some((pointer, ty)), _) => record_access(accessor, &accessor.aligned(addresses.of(pointer), ty), ty, table),
        (_, Some(call)) if call.is_memory_intrinsic() => {
            let ((to, from), (size, unit)) = (
                memory_intrinsics::destination_and_source(addresses, call),
                memory_intrinsics::access_size(accessor, addresses, call),
            );
            let spread = |address: &Address<'c>| {
                if unit.is_some() { address.plus(memory_intrinsics::unit_offsets(call, size)) } else { address.clone() }
            };
            for (root, class, covered) in coverages(accessor, &spread(&to), (size, unit)) {
                let uses = entry(table, root);
                uses.writes_lost_bits |= covered.padding || covered.booleans;
                uses.needs_words |= class == Workgroup
                    && unit.map_or(covered.fragments, |unit| accessor.may_store_partially(&spread(&to), unit, root));
            }
            for (root, _, covered) in from.iter().flat_map(|from| coverages(accessor, &spread(from), (size, unit))) {
                entry(table, root).reads_lost_bits |= covered.padding || covered.booleans;
            }
        }
        (_, Some(call)) if let Some(builtin) = call.function().and_then(Builtin::of) => {
            for (index, pointer) in (0..).zip(call.arguments()).filter(|&(_, argument)| is_logical_pointer(argument)) {
                let is_word = builtin.pointee(call, index).is_some_and(|ty| ty == ty.int(32));
                addresses.of(pointer).roots.iter().for_each(|root| entry(table, root.0).needs_own_type |= !is_word);
            }
        }
        (_, Some(call)) if let Some(callee) = call.function() => {
            let passed = call.arguments().zip(callee.parameters());
            let passed = passed.filter(|(_, parameter)| shader.signatures.parameters.contains_key(parameter));
            passed.for_each(|(argument, parameter)| link(argument.strip_casts(), parameter));
        }
        _ if user.opcode() == Opcode::Ret => link(user.operand(0).strip_casts(), user.block().function().value()),
        _ => {}
    }
}

fn record_access<'c>(accessor: &Accessor<'_, 'c>, address: &Address<'c>, ty: Type<'c>, table: &mut Table<'c>) {
    let (user, size) = (accessor.original, accessor.extent(ty));
    let is_arithmetic = user.opcode() == Opcode::AtomicRmw && user.rmw_op() != RmwOp::LLVMAtomicRMWBinOpXchg;
    let works_on_words = size == 4 && (ty == ty.int(32) || !is_arithmetic);
    for (root, class, covered) in coverages(accessor, address, (size, Some(ty))) {
        let (uses, has_lost_bits) = (entry(table, root), covered.padding || covered.booleans && !ty.is_bool());
        uses.reads_lost_bits |= has_lost_bits && user.opcode() != Opcode::Store;
        uses.writes_lost_bits |= has_lost_bits && user.opcode() != Opcode::Load;
        if user.is_atomic() {
            uses.needs_own_type |= !works_on_words;
            uses.needs_words |= works_on_words && (has_lost_bits || covered.scalars);
        } else if user.opcode() == Opcode::Store {
            uses.needs_words |= class == Workgroup && accessor.may_store_partially(address, ty, root);
            let is_certain = covered.padding && !ty.is_aggregate() && address.offset.as_constant().is_some();
            uses.store_to_padding = uses.store_to_padding.or(is_certain.then_some(user));
        }
    }
}

fn is_buffer(class: StorageClass) -> bool {
    matches!(class, StorageBuffer | Uniform)
}

/// What an access covers in each variable that it may reach, except for buffers and for variables that are already
/// words.
fn coverages<'c>(
    accessor: &Accessor<'_, 'c>,
    address: &Address<'c>,
    access: (u64, Option<Type<'c>>),
) -> Vec<(Value<'c>, StorageClass, Coverage)> {
    let (shader, module) = (accessor.shader, accessor.builder.module());
    let of_root = |&(root, _): &(Value<'c>, u32)| {
        let variable =
            shader.pointee(root).filter(|pointee| !is_buffer(pointee.class) && !shader.words.contains_key(&root))?;
        Some((root, variable.class, Coverage::of(shader, module, variable, &address.offset, access)))
    };
    address.roots.iter().filter_map(of_root).collect()
}

/// Puts an array of words in the place of each variable that was chosen, unless its accesses have all folded away and
/// it has been erased.
pub fn replace<'c>(shader: &mut Shader<'c>, module: Module<'c>) -> Result<()> {
    for (variable, words) in std::mem::take(&mut shader.words) {
        if let Some(global) = variable.as_global() {
            let replacement = global.declare_like(words, global.ty().address_space().unwrap_or_default());
            if let Some(initializer) = global.initializer() {
                replacement.set_initializer(
                    as_words(module, initializer, words).map_err(|error| error.at(|| global.location()))?,
                );
            }
            replacement.take_name(variable);
            global.replace_all_uses_with(replacement.value());
            global.erase();
        } else if let Some(alloca) = variable.as_instruction().filter(|alloca| alloca.is_in_block()) {
            let builder = Builder::before(alloca);
            let replacement = builder.variable(words, alloca.alignment());
            alloca.replace_all_uses_and_name(builder.cast(Opcode::AddrSpaceCast, replacement, alloca.ty()));
            alloca.erase();
        }
    }
    Ok(())
}

/// A constant of the type `words` with the bytes of `constant`.
pub fn as_words<'c>(module: Module<'c>, constant: Value<'c>, words: Type<'c>) -> Result<Value<'c>> {
    if constant.is_undefined() || constant.is_zero() {
        return Ok(if constant.is_zero() { words.zero() } else { words.undefined() });
    }
    // Only a buffer has its words in a block, and the host fills a buffer.
    if words.is_struct() {
        return Err(ToSpirvError::ShaderInitializer { class: StorageClass::PushConstant }.into());
    }
    let (mut contents, mut pending) = (vec![0u32; words.member_count() as usize], vec![(constant, 0)]);
    while let Some((value, start)) = pending.pop() {
        let ty = value.ty();
        let limbs = match value.kind() {
            ValueKind::Int(limbs) if ty.lanes().is_none() => limbs.to_vec(),
            ValueKind::Float(bits) if ty.float_kind().is_some() && ty.lanes().is_none() => vec![bits],
            ValueKind::Null | ValueKind::Undefined => continue,
            ValueKind::Int(_) | ValueKind::Float(_) | ValueKind::Aggregate
                if ty.member_count() > 0 || ty.is_aggregate() =>
            {
                let bits_before = |index| {
                    if ty.is_aggregate() {
                        8 * module.offset_of(ty, index)
                    } else {
                        index * module.bits_in(ty.scalar())
                    }
                };
                pending.extend((0..).zip(value.members()).map(|(index, member)| (member, start + bits_before(index))));
                continue;
            }
            _ => {
                return Err(VulkanError::NonNumericWordInitializer { value: value.to_string() }.into());
            }
        };
        for bit in (0..module.bits_in(ty)).filter(|bit| limbs[(bit / 64) as usize] >> (bit % 64) & 1 == 1) {
            contents[((start + bit) / 32) as usize] |= 1 << ((start + bit) % 32);
        }
    }
    Ok(words.aggregate(&Vec::from_iter(contents.into_iter().map(|word| module.int(32).constant(word.into())))))
}
