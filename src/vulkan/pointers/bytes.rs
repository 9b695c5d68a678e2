//! Splits, joins and reinterprets values by their bytes, for the accesses whose type is not the type of the memory.

use super::access_chains::AccessChain;
use super::accessor::Accessor;
use crate::diagnostic::Result;
use crate::diagnostic::cause::{LegalizeError, VulkanError};
use crate::legalize::types::LIMIT;
use crate::llvm::{Opcode, Type, Value};
use crate::mapping::matrices::is_cooperative;
use crate::vulkan::device_addresses::{from_words, to_words};
use crate::vulkan::layout::Memory;

impl<'c> Accessor<'_, 'c> {
    pub fn size(&self, ty: Type<'c>) -> u32 {
        self.builder.module().bits_in(ty).div_ceil(8) as u32
    }

    /// The bytes that an access of the type touches.
    pub fn extent(&self, ty: Type<'c>) -> u64 {
        Memory { module: self.builder.module(), is_explicit: false }.extent(ty)
    }

    /// Converts a scalar, or a vector of booleans, to an integer of whole bytes.
    pub fn bits(&self, value: Value<'c>) -> Value<'c> {
        let (builder, ty) = (&self.builder, self.builder.int(self.size(value.ty()) * 8));
        if value.ty().is_pointer() {
            return builder.cast(Opcode::PtrToInt, value, ty);
        } else if value.ty().lanes().is_none() {
            return builder.cast(if value.ty().is_bool() { Opcode::ZExt } else { Opcode::BitCast }, value, ty);
        }
        let bit = |(lane, is_set)| builder.shl(builder.cast(Opcode::ZExt, is_set, ty), ty.constant(lane));
        (0..).zip(builder.members(value)).map(bit).fold(ty.zero(), |bits, bit| builder.or(bits, bit))
    }

    /// Converts a value to another type of the same size, keeping its bytes.
    pub fn reinterpret(&self, value: Value<'c>, ty: Type<'c>) -> Value<'c> {
        match (value.ty().is_bool(), ty.is_bool()) {
            _ if value.ty() == ty => value,
            _ if value.ty().is_pointer() => self.reinterpret(to_words(&self.builder, value), ty),
            _ if ty.is_pointer() => from_words(&self.builder, self.reinterpret(value, ty.int(32).vector(2)), ty),
            (true, _) => self.reinterpret(self.bits(value), ty),
            (_, true) if ty.lanes().is_some() => self.builder.vector(ty, |lane| {
                self.reinterpret(self.builder.lshr(value, value.ty().constant(lane.into())), ty.scalar())
            }),
            (_, true) => self.builder.cast(Opcode::Trunc, value, ty),
            _ => self.builder.reinterpret(value, ty),
        }
    }

    pub fn bit_position(&self, chain: &AccessChain<'c>) -> Value<'c> {
        let bits = self.builder.mul(chain.rest.emit(&self.builder), self.builder.int(32).constant(8));
        self.builder.resize(bits, self.size(chain.ty) * 8, false)
    }

    /// The offsets and types of the members, the lanes or the halves of a value.
    pub fn parts(&self, ty: Type<'c>) -> Result<Vec<(i64, Type<'c>)>> {
        let (module, half) = (self.builder.module(), self.size(ty) / 2);
        match ty.member_count() {
            count if count > LIMIT.into() => Err(LegalizeError::ValueTooLargeToSplit { limit: LIMIT }.into()),
            _ if ty.is_bool() || is_cooperative(ty) || !ty.is_aggregate() && half == 0 => {
                Err(VulkanError::UnsplittableAccess { ty: ty.to_string() }.into())
            }
            0 if !ty.is_aggregate() => Ok(vec![(0, ty.int(half * 8)), (half.into(), ty.int(half * 8))]),
            _ => Ok((0..)
                .zip(ty.members())
                .map(|(index, member)| (module.offset_of(ty, index) as i64, member))
                .collect()),
        }
    }

    pub fn split(&self, value: Value<'c>) -> Vec<Value<'c>> {
        if value.ty().is_aggregate() || value.ty().lanes().is_some() {
            return self.builder.members(value);
        } else if value.ty().is_pointer() {
            return self.builder.members(to_words(&self.builder, value));
        }
        let (bits, half) = (self.bits(value), self.size(value.ty()) * 4);
        [bits, self.builder.lshr(bits, bits.ty().constant(half.into()))]
            .map(|part| self.builder.resize(part, half, false))
            .to_vec()
    }

    pub fn join(&self, ty: Type<'c>, parts: &[Value<'c>]) -> Value<'c> {
        if ty.is_aggregate() || ty.lanes().is_some() {
            return self.builder.compose(ty, parts);
        } else if ty.is_pointer() {
            return from_words(&self.builder, self.builder.compose(ty.int(32).vector(2), parts), ty);
        }
        let width = self.size(ty) * 8;
        let [low, high] = [0, 1].map(|index| self.builder.resize(parts[index], width, false));
        self.reinterpret(self.builder.or(low, self.builder.shl(high, high.ty().constant((width / 2).into()))), ty)
    }
}
