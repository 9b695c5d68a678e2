//! Address arithmetic over illegal types, and indices and addresses of illegal widths.

use super::site::{Site, width};
use crate::llvm::{Builder, Instruction, Module, Opcode, Operation, TypeKind, Value};

/// The operands that select an element, with their positions.
pub fn indices(instruction: Instruction<'_>) -> impl Iterator<Item = (usize, Value<'_>)> {
    instruction.operands().enumerate().skip(if instruction.opcode() == Opcode::InsertElement { 2 } else { 1 })
}

pub fn with_native_indices<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let (instruction, mut operands) = (site.instruction, Vec::from_iter(site.instruction.operands()));
    // A field's number must stay as it is.
    for (position, index) in indices(instruction).filter(|&(_, index)| width(index) != 32) {
        operands[position] =
            site.resize(index, site.module().pointer_width(), instruction.opcode() == Opcode::GetElementPtr);
    }
    site.imitate(*instruction, instruction.ty(), &operands).value()
}

pub fn to_integer<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let (cast, native) = (site.instruction, site.module().pointer_width());
    // LLVM would fold two new casts of a global into the one that is being replaced.
    let address = site.imitate(*cast, cast.ty().with_int_width(native), &site.operands::<1>());
    site.resize(address.value(), width(cast.value()), false)
}

pub fn from_integer<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let cast = site.instruction;
    site.cast(Opcode::IntToPtr, site.resize(cast.operand(0), site.module().pointer_width(), false), cast.ty())
}

/// What a `getelementptr` adds: a number of bytes, and the indices that are not known, each with its stride.
pub fn terms<'c>(module: Module<'c>, address: Operation<'c>) -> (u64, Vec<(Value<'c>, u64)>) {
    let (mut bytes, mut scaled, mut ty) = (0u64, Vec::new(), address.source_element_type().array(0));
    for index in address.operands().skip(1) {
        let known = index.as_i64().map(i64::cast_unsigned);
        let member = ty.member(known.unwrap_or(0)).expect("the verifier checks indices");
        match known {
            Some(field) if ty.kind() == TypeKind::Struct => bytes = bytes.wrapping_add(module.offset_of(ty, field)),
            Some(count) => bytes = bytes.wrapping_add(count.wrapping_mul(module.size_of(member))),
            None => scaled.push((index, module.size_of(member))),
        }
        ty = member;
    }
    (bytes, scaled)
}

/// What a `getelementptr` adds, as an integer of `width` bits.
pub fn byte_offset<'c>(builder: &Builder<'c>, address: Operation<'c>, width: u32) -> Value<'c> {
    let (ty, (bytes, scaled)) = (builder.int(width), terms(builder.module(), address));
    let term = |(index, stride)| builder.mul(builder.resize(index, width, true), ty.constant(stride));
    scaled.into_iter().map(term).fold(ty.constant(bytes), |sum, term| builder.add(term, sum))
}

/// A `getelementptr` over a type that SPIR-V would lay out otherwise, as one over bytes.
pub fn in_bytes<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let offset = byte_offset(site, *site.instruction, site.module().pointer_width());
    site.offset(site.int(8), site.instruction.operand(0), offset)
}
