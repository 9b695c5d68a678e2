//! Rules for address arithmetic over illegal types, and for indices and addresses of illegal widths.

use crate::diagnostic::Result;
use crate::diagnostic::cause::LegalizeError;
use crate::legalize::rewrite::access::byte_offset;
use crate::legalize::rewrite::{Site, width};
use crate::llvm::{Instruction, Opcode, Value};

/// The operands that select an element, with their positions.
pub fn indices(instruction: Instruction<'_>) -> impl Iterator<Item = (usize, Value<'_>)> {
    instruction.operands().enumerate().skip(if instruction.opcode() == Opcode::InsertElement { 2 } else { 1 })
}

pub fn with_native_indices<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let (instruction, mut operands) = (site.instruction, Vec::from_iter(site.instruction.operands()));
    // The index of a struct's field is an `i32`, and must stay one.
    for (position, index) in indices(instruction).filter(|&(_, index)| width(index) != 32) {
        operands[position] =
            site.resize(index, site.module().pointer_width(), instruction.opcode() == Opcode::GetElementPtr);
    }
    site.clone_with(*instruction, instruction.ty(), &operands).value()
}

pub fn to_integer<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let (cast, native) = (site.instruction, site.module().pointer_width());
    // Cloning the cast keeps it an instruction. LLVM would fold two new casts of a global back into the cast that is
    // being replaced.
    let address = site.clone_with(*cast, cast.ty().with_int_width(native), &site.operands::<1>());
    site.resize(address.value(), width(cast.value()), false)
}

pub fn from_integer<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let cast = site.instruction;
    site.cast(Opcode::IntToPtr, site.resize(cast.operand(0), site.module().pointer_width(), false), cast.ty())
}

/// Rewrites a `getelementptr` over a type that SPIR-V would lay out otherwise as a `getelementptr` over bytes.
pub fn in_bytes<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let offset = byte_offset(site, *site.instruction, site.module().pointer_width());
    site.offset(site.int(8), site.instruction.operand(0), offset)
}

/// Refuses an address that steps over pointers whose width in the data layout is not the width that a consumer gives
/// them.
pub fn refuse_foreign_pointers(_: &Site) -> Result<()> {
    Err(LegalizeError::PointerWidthMismatch.into())
}
