//! Rules for variables, loads and stores of types that SPIR-V would lay out otherwise than LLVM.
//!
//! An access is split until it is of an integer, or of a vector whose lanes are whole bytes. Retyping does the rest.

use crate::diagnostic::Result;
use crate::diagnostic::cause::{LegalizeError, ToSpirvError};
use crate::legalize::rewrite::Site;
use crate::legalize::rewrite::access::Access;
use crate::legalize::types::storage::Storage;
use crate::legalize::types::{LIMIT, Legality};
use crate::llvm::{Instruction, Opcode, Type, Value};

pub fn is_illegal_variable<'c>(legality: &Legality<'c>, alloca: Instruction<'c>) -> bool {
    let count = alloca.operand(0);
    legality.of(alloca.allocated_type()).in_memory || count.as_u64().is_some() && legality.of(count.ty()).in_memory
}

pub fn variable<'c>(site: &Site<'_, 'c>) -> Result<()> {
    let alloca = site.instruction;
    let count = alloca.operand(0).as_u64().ok_or(ToSpirvError::DynamicAlloca)?;
    let element = Storage::new(site.context).variable_type(alloca.allocated_type());
    let variable = site.variable(if count > 1 { element.array(count) } else { element }, alloca.alignment());
    // The operand of a lifetime marker cannot be a cast, so the markers go if the address space changes.
    let is_marker = |user: &Instruction| {
        user.as_call().and_then(|call| call.intrinsic_name()).is_some_and(|name| name.starts_with("lifetime."))
    };
    if variable.ty() != alloca.ty() {
        alloca.users().filter_map(Value::as_instruction).filter(is_marker).for_each(|marker| site.remove(marker));
    }
    site.replace(alloca, site.cast(Opcode::AddrSpaceCast, variable, alloca.ty()));
    Ok(())
}

pub fn needs_splitting<'c>(legality: &Legality<'c>, ty: Type<'c>) -> bool {
    let is_packed_in_bits = || ty.lanes().is_some() && ty.int_width().is_some_and(|width| width % 8 != 0);
    legality.of(ty).in_memory && (ty.is_aggregate() || ty.is_bool() || is_packed_in_bits())
}

/// How a type that needs splitting is accessed.
enum Split<'c> {
    /// Member by member, at these offsets.
    Members(Vec<(Type<'c>, u64)>),
    /// As an integer of all its bits, which is extended to the second type.
    Bits(Type<'c>, Type<'c>),
}

fn split<'c>(site: &Site<'_, 'c>, ty: Type<'c>) -> Result<Split<'c>> {
    let module = site.module();
    if !ty.is_aggregate() {
        let bits = module.bits_in(ty) as u32;
        return Ok(Split::Bits(site.int(bits), site.int(bits.next_multiple_of(8))));
    }
    if leaves(ty) > LIMIT.into() {
        return Err(LegalizeError::ValueTooLargeToSplit { limit: LIMIT }.into());
    }
    Ok(Split::Members((0..).zip(ty.members()).map(|(index, member)| (member, module.offset_of(ty, index))).collect()))
}

/// The number of scalars and vectors in a type, where an empty aggregate counts as one. Counting stops past the limit.
fn leaves(ty: Type) -> u64 {
    let mut count = 0;
    let mut pending = vec![ty];
    while let Some(ty) = pending.pop().filter(|_| count + pending.len() as u64 <= LIMIT.into()) {
        match ty.is_aggregate() && ty.member_count() > 0 {
            true => pending.extend(ty.members().take(LIMIT as usize + 2)),
            false => count += 1,
        }
    }
    count + pending.len() as u64
}

pub fn load<'c>(site: &Site<'_, 'c>) -> Result<()> {
    let value = load_from(site, &site.context.legality, Access::of(site.instruction), site.instruction.ty())?;
    site.replace(site.instruction, value);
    Ok(())
}

fn load_from<'c>(site: &Site<'_, 'c>, legality: &Legality<'c>, access: Access<'c>, ty: Type<'c>) -> Result<Value<'c>> {
    if !needs_splitting(legality, ty) {
        return Ok(access.load(site, ty));
    }
    Ok(match split(site, ty)? {
        Split::Bits(bits, bytes) => site.bitcast(site.cast(Opcode::Trunc, access.load(site, bytes), bits), ty),
        Split::Members(members) => {
            let load = |(member, offset)| load_from(site, legality, access.at(site, offset), member);
            site.compose(ty, &members.into_iter().map(load).collect::<Result<Vec<_>>>()?)
        }
    })
}

pub fn store<'c>(site: &Site<'_, 'c>) -> Result<()> {
    site.remove(site.instruction);
    store_to(site, &site.context.legality, Access::of(site.instruction), site.instruction.operand(0))
}

fn store_to<'c>(site: &Site<'_, 'c>, legality: &Legality<'c>, access: Access<'c>, value: Value<'c>) -> Result<()> {
    match needs_splitting(legality, value.ty()).then(|| split(site, value.ty())).transpose()? {
        None => access.store(site, value),
        Some(Split::Bits(bits, bytes)) => access.store(site, site.cast(Opcode::ZExt, site.bitcast(value, bits), bytes)),
        Some(Split::Members(members)) => {
            for (member, (_, offset)) in site.members(value).into_iter().zip(members) {
                store_to(site, legality, access.at(site, offset), member)?;
            }
        }
    }
    Ok(())
}
