//! Splits the accesses through device addresses until each is of a number or a vector, and is aligned to its numbers.

use super::{from_words, to_words};
use crate::diagnostic::Result;
use crate::diagnostic::cause::{LegalizeError, VulkanError};
use crate::legalize::rewrite::access::Access;
use crate::legalize::rewrite::control::counted_loop;
use crate::legalize::types::LIMIT;
use crate::llvm::{Builder, Instruction, IntPredicate, Opcode, Type, TypeKind, Value};
use crate::mapping::device_addresses::is_device_address;
use crate::mapping::shader::PADDING;

/// Turns a `memcpy`, a `memmove` or a `memset` into a loop. Does nothing to any other instruction.
pub fn expand_memory_intrinsic(instruction: Instruction) {
    let Some(call) = instruction.as_call().filter(|call| call.is_memory_intrinsic()) else { return };
    let (builder, [to, from, length]) = (Builder::before(instruction), [0, 1, 2].map(|index| call.operand(index)));
    let alignments = (0..2).filter(|&side| is_device_address(call.operand(side).ty()));
    let alignment = alignments.map(|side| call.argument_alignment(side).unwrap_or(1)).min().unwrap_or(1);
    let size = 1 << (length.as_u64().unwrap_or(1) | u64::from(alignment) | 4).trailing_zeros();
    let (unit, is_volatile) = (builder.int(8 * size), !call.operand(3).is_zero());
    let count = match length.as_u64().and_then(|bytes| i32::try_from(bytes).ok()) {
        Some(bytes) => builder.int(32).constant(bytes as u64 / u64::from(size)),
        None => {
            let length = builder.resize(length, length.ty().int_width().unwrap_or(32).max(32), false);
            builder.binary(Opcode::UDiv, length, length.ty().constant(size.into()))
        }
    };
    let is_backward = (call.intrinsic_name() == Some("memmove") && to.ty() == from.ty())
        .then(|| builder.compare(IntPredicate::LLVMIntUGT, to, from));
    counted_loop(&builder, count, |step| {
        let from_the_end = || builder.sub(builder.sub(count, step), step.ty().constant(1));
        let index = is_backward.map_or(step, |is_backward| builder.select(is_backward, from_the_end(), step));
        let value = match from.ty().is_pointer() {
            true => builder.load(unit, builder.offset(unit, from, index), size, is_volatile).value(),
            false => builder.mul(builder.resize(from, 8 * size, false), unit.constant(0x0101_0101 >> (32 - 8 * size))),
        };
        builder.store(value, builder.offset(unit, to, index), size, is_volatile);
    });
    instruction.erase();
}

/// Splits a load or a store through a device address, if it needs that. Does nothing to any other instruction.
pub fn split(instruction: Instruction) -> Result<()> {
    let Some((_, ty)) = instruction.access().filter(|access| is_device_address(access.0.ty())) else { return Ok(()) };
    let splitter = Splitter { builder: Builder::before(instruction) };
    if splitter.is_whole(ty, instruction.alignment()) {
        return Ok(());
    } else if instruction.is_atomic() {
        return Err(VulkanError::UnalignedAtomic.into());
    } else if splitter.builder.module().size_of(ty) > 8 * u64::from(LIMIT) {
        return Err(LegalizeError::ValueTooLargeToSplit { limit: LIMIT }.into());
    }
    match instruction.opcode() {
        Opcode::Load => instruction.replace_all_uses_and_name(splitter.load(Access::of(instruction), ty)?),
        _ => splitter.store(Access::of(instruction), instruction.operand(0))?,
    }
    instruction.erase();
    Ok(())
}

struct Splitter<'c> {
    builder: Builder<'c>,
}

/// What an access that cannot stay whole is made of.
enum Parts<'c> {
    /// Members or lanes, each with its offset.
    Members(Vec<(Type<'c>, u64)>),
    /// The same bytes as another type.
    Bits(Type<'c>),
    /// The two halves of an integer.
    Halves(Type<'c>),
    Nothing,
}

impl<'c> Splitter<'c> {
    fn is_whole(&self, ty: Type<'c>, alignment: u32) -> bool {
        let is_number = ty.int_width() > Some(1) || ty.float_kind().is_some() || is_device_address(ty);
        is_number && self.builder.module().size_of(ty.scalar()) <= alignment.into()
    }

    fn parts(&self, ty: Type<'c>) -> Result<Parts<'c>> {
        let module = self.builder.module();
        Ok(match ty.kind() {
            TypeKind::Target if ty.name() == Some(PADDING.as_bytes()) => Parts::Nothing,
            TypeKind::Int(1) => Parts::Bits(ty.int(8)),
            TypeKind::Int(64) => Parts::Bits(ty.int(32).vector(2)),
            TypeKind::Int(width) => Parts::Halves(ty.int(width / 2)),
            TypeKind::Float(kind) if kind.width() < 64 => Parts::Bits(ty.int(kind.width())),
            TypeKind::Float(_) => Parts::Bits(ty.int(32).vector(2)),
            _ if is_device_address(ty) => Parts::Bits(ty.int(32).vector(2)),
            _ if ty.is_aggregate() || ty.lanes().is_some() && !ty.is_bool() => Parts::Members(
                (0..).zip(ty.members()).map(|(index, part)| (part, module.offset_of(ty, index))).collect(),
            ),
            TypeKind::Pointer(_) => return Err(VulkanError::PointerInMemory.into()),
            _ => return Err(VulkanError::UnsplittableAccess { ty: ty.to_string() }.into()),
        })
    }

    fn convert(&self, value: Value<'c>, ty: Type<'c>) -> Value<'c> {
        match (value.ty(), &self.builder) {
            (from, builder) if from.is_bool() => builder.cast(Opcode::ZExt, value, ty),
            (_, builder) if ty.is_bool() => builder.cast(Opcode::Trunc, value, ty),
            (from, builder) if from.is_pointer() => to_words(builder, value),
            (_, builder) if ty.is_pointer() => from_words(builder, value, ty),
            (_, builder) => builder.reinterpret(value, ty),
        }
    }

    fn load(&self, access: Access<'c>, ty: Type<'c>) -> Result<Value<'c>> {
        let builder = &self.builder;
        if self.is_whole(ty, access.alignment) {
            return Ok(access.load(builder, ty));
        }
        Ok(match self.parts(ty)? {
            Parts::Members(members) => {
                let parts = members.into_iter().map(|(part, offset)| self.load(access.at(builder, offset), part));
                builder.compose(ty, &parts.collect::<Result<Vec<_>>>()?)
            }
            Parts::Bits(bits) => self.convert(self.load(access, bits)?, ty),
            Parts::Halves(half) => {
                let size = builder.module().size_of(half);
                let [low, high] = [self.load(access, half)?, self.load(access.at(builder, size), half)?]
                    .map(|part| builder.cast(Opcode::ZExt, part, ty));
                builder.or(low, builder.shl(high, ty.constant(8 * size)))
            }
            Parts::Nothing => ty.poison(),
        })
    }

    fn store(&self, access: Access<'c>, value: Value<'c>) -> Result<()> {
        let (builder, ty) = (&self.builder, value.ty());
        if self.is_whole(ty, access.alignment) {
            access.store(builder, value);
            return Ok(());
        }
        match self.parts(ty)? {
            Parts::Members(members) => {
                let mut parts = builder.members(value).into_iter().zip(members);
                parts.try_for_each(|(part, (_, offset))| self.store(access.at(builder, offset), part))
            }
            Parts::Bits(bits) => self.store(access, self.convert(value, bits)),
            Parts::Halves(half) => {
                let size = builder.module().size_of(half);
                let high = builder.lshr(value, ty.constant(8 * size));
                self.store(access, builder.cast(Opcode::Trunc, value, half))?;
                self.store(access.at(builder, size), builder.cast(Opcode::Trunc, high, half))
            }
            Parts::Nothing => Ok(()),
        }
    }
}
