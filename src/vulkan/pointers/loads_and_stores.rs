//! Rewrites plain loads and stores, whose type need not be the type of the memory.
//!
//! An access that spans several members is split. An access to part of a scalar goes to the whole scalar.

use super::access_chains::{AccessChain, Wanted};
use super::accessor::{Accessor, Candidate};
use super::addresses::Address;
use super::aliased_buffers;
use super::offset::Offset;
use crate::diagnostic::Result;
use crate::diagnostic::cause::VulkanError;
use crate::llvm::{Opcode, Ordering, RmwOp, Type, Value};
use crate::mapping::address_space::{SHADER_CLASSES, is_of_workgroup};
use crate::mapping::atomics::SYNC_SCOPES;
use crate::spirv::{Scope, StorageClass};

/// The scope of the invocations that can write to a pointer's memory, or `None` if the memory is not shared for
/// writing.
fn sharing_scope(pointer: Value) -> Option<&'static [u8]> {
    match SHADER_CLASSES.spirv(pointer.ty().address_space()?)? {
        StorageClass::StorageBuffer => SYNC_SCOPES.llvm(Scope::CrossDevice),
        class if is_of_workgroup(class) => SYNC_SCOPES.llvm(Scope::Workgroup),
        _ => None,
    }
}

impl<'c> Accessor<'_, 'c> {
    /// Whether a store of the type `stored` changes only part of the scalar that a chain ends at. An `i32` does not
    /// count, since atomics can change its parts.
    fn is_partial_store(&self, chain: &AccessChain<'c>, stored: Type<'c>) -> bool {
        !stored.is_aggregate() && self.size(chain.ty) != self.size(stored) && chain.ty != stored.int(32)
    }

    /// Whether [`Self::store`] would make a [partial store](Self::is_partial_store) in the variable `root`.
    pub fn may_store_partially(&self, address: &Address<'c>, ty: Type<'c>, root: Value<'c>) -> bool {
        match self.candidates(address, Wanted::Value(ty)) {
            Ok(Some(candidates)) => {
                candidates.iter().any(|candidate| candidate.0.0 == root && self.is_partial_store(&candidate.1, ty))
            }
            Ok(None) => {
                let mut parts = self.parts(ty).unwrap_or_default().into_iter();
                parts
                    .any(|(offset, part)| self.may_store_partially(&address.plus(Offset::constant(offset)), part, root))
            }
            Err(_) => false,
        }
    }

    fn plain_load(&self, pointer: Value<'c>, ty: Type<'c>) -> Value<'c> {
        match self.original.opcode() {
            Opcode::Load if self.original.ty() == ty => self.builder.clone_with(*self.original, ty, &[pointer]).value(),
            _ => self.builder.load(ty, pointer, 1, self.is_volatile()).value(),
        }
    }

    pub fn load(&self, address: &Address<'c>, ty: Type<'c>) -> Result<Value<'c>> {
        let Some(candidates) = self.candidates(address, Wanted::Value(ty))? else {
            let parts = self
                .parts(ty)?
                .into_iter()
                .map(|(offset, part)| self.load(&address.plus(Offset::constant(offset)), part));
            return Ok(self.join(ty, &parts.collect::<Result<Vec<_>>>()?));
        };
        let value = self.dispatch(address, &candidates, Some(ty), |pointer, chain| {
            let held = self.plain_load(pointer, chain.ty);
            if self.size(chain.ty) == self.size(ty) {
                return Some(self.reinterpret(held, ty));
            }
            let bits = self.builder.lshr(self.bits(held), self.bit_position(chain));
            Some(self.reinterpret(self.builder.resize(bits, self.size(ty) * 8, false), ty))
        });
        let value = self.through_aliases(address, [&candidates, &[]], [ty, ty.int(32)], value, |alias| {
            self.load(alias, ty).map(Some)
        })?;
        Ok(value.unwrap_or(ty.zero()))
    }

    pub fn store(&self, address: &Address<'c>, value: Value<'c>) -> Result<()> {
        let (builder, ty) = (&self.builder, value.ty());
        let Some(candidates) = self.candidates(address, Wanted::Value(ty))? else {
            let mut parts = self.parts(ty)?.into_iter().zip(self.split(value));
            return parts.try_for_each(|((offset, _), part)| self.store(&address.plus(Offset::constant(offset)), part));
        };
        let needs_alias = |candidate: &Candidate<'c>| {
            self.is_partial_store(&candidate.1, ty)
                && aliased_buffers::buffer_of(self.shader, self.builder.module(), candidate.0.0).is_some()
        };
        let (unfit, candidates): (Vec<_>, Vec<_>) = candidates.into_iter().partition(needs_alias);
        let has_atomics = |chain: &AccessChain<'c>| [32, 64].map(|width| ty.int(width)).contains(&chain.ty);
        let races = |candidate: &&Candidate<'c>| {
            self.is_partial_store(&candidate.1, ty)
                && !has_atomics(&candidate.1)
                && sharing_scope(candidate.0.0).is_some()
        };
        if let Some((_, chain)) = candidates.iter().find(races) {
            return Err(VulkanError::RacingPartialStore { ty: chain.ty.to_string() }.into());
        }
        self.dispatch(address, &candidates, None, |pointer, chain| {
            let mut held = value;
            // Part of a scalar is stored by a read-modify-write of the whole scalar.
            if self.size(chain.ty) != self.size(ty) {
                let position = self.bit_position(chain);
                let kept = builder.not(builder.shl(position.ty().low_bits(self.size(ty) * 8), position));
                let new = builder.shl(builder.resize(self.bits(value), self.size(chain.ty) * 8, false), position);
                // Other invocations may be storing the rest of the word.
                if let Some(scope) = sharing_scope(pointer) {
                    for (op, bits) in [(RmwOp::LLVMAtomicRMWBinOpAnd, kept), (RmwOp::LLVMAtomicRMWBinOpOr, new)] {
                        builder.atomic_rmw(op, pointer, bits, Ordering::LLVMAtomicOrderingMonotonic, scope);
                    }
                    return None;
                }
                held = builder.or(builder.and(self.bits(self.plain_load(pointer, chain.ty)), kept), new);
            }
            builder.store(self.reinterpret(held, chain.ty), pointer, 1, self.is_volatile());
            None
        });
        self.through_aliases(address, [&candidates, &unfit], [ty, ty.int(32)], None, |alias| {
            self.store(alias, value).map(|()| None)
        })
        .map(drop)
    }
}
