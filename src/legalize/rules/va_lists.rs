//! `va_arg` and `llvm.va_copy`. A `va_list` holds a pointer into the buffer in which the caller has put its arguments.

use crate::legalize::rewrite::Site;
use crate::llvm::{Builder, Instruction, Opcode, Type, Value};

/// The type of the pointer in a `va_list`. A language with generic pointers uses a generic pointer both for the list
/// and for the list's address.
fn position_type(list: Value<'_>) -> Type<'_> {
    let variable = list.strip_casts().as_instruction().filter(|variable| variable.opcode() == Opcode::Alloca);
    variable.map(Instruction::allocated_type).filter(|ty| ty.is_pointer()).unwrap_or(list.ty())
}

fn position<'c>(builder: &Builder<'c>, list: Value<'c>) -> Value<'c> {
    let ty = position_type(list);
    builder.load(ty, list, builder.module().alignment_of(ty), false).value()
}

pub fn set_position<'c>(builder: &Builder<'c>, list: Value<'c>, position: Value<'c>) {
    let ty = position_type(list);
    builder.store(builder.cast(Opcode::AddrSpaceCast, position, ty), list, builder.module().alignment_of(ty), false);
}

/// `va_arg`.
pub fn next_argument<'c>(site: &Site<'_, 'c>) -> Value<'c> {
    let ([list], ty, module) = (site.operands(), site.instruction.ty(), site.module());
    let (start, alignment) = (position(site, list), module.alignment_of(ty));
    let address = site.cast(Opcode::PtrToInt, start, module.size_type());
    let padding = site.and(site.negate(address), address.ty().constant((alignment - 1).into()));
    let slot = site.offset(site.int(8), start, padding);
    set_position(site, list, site.offset_by_bytes(slot, module.size_of(ty)));
    site.load(ty, slot, alignment, false).value()
}

/// `llvm.va_copy`.
pub fn copy_list(site: &Site) {
    let [to, from] = site.operands();
    set_position(site, to, position(site, from));
}
