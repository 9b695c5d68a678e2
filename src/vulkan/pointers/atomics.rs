//! Rewrites atomics, and the built-ins that take a pointer. Neither can be split, so each needs a pointer to its own
//! type.

use super::access_chains::{AccessChain, Wanted};
use super::accessor::{Accessor, Candidate};
use super::addresses::{Address, Addresses};
use super::aliased_buffers;
use crate::diagnostic::Result;
use crate::diagnostic::cause::VulkanError;
use crate::llvm::{Call, Opcode, RmwOp, Type, Value};
use crate::mapping::builtin::{Action, Builtin};
use crate::mapping::device_addresses::is_logical_pointer;
use crate::mapping::matrices::moves_matrix;
use crate::mapping::rays::takes_payload;
use crate::spirv::{Op, StorageClass};

impl<'c> Accessor<'_, 'c> {
    /// Rewrites an atomic or a built-in, whose operand `index` must point to exactly `ty`. Such an access cannot be
    /// split.
    pub fn access_exactly(&self, address: &Address<'c>, index: u32, ty: Type<'c>) -> Result<Option<Value<'c>>> {
        let found = self.candidates(address, Wanted::Value(ty))?;
        // The rules have made a plain access of each atomic that is sure to be on the invocation's own memory.
        let is_own = |root| {
            self.shader
                .pointee(root)
                .is_some_and(|it| matches!(it.class, StorageClass::Function | StorageClass::Private))
        };
        if self.original.is_atomic() && address.roots.iter().any(|root| is_own(root.0)) {
            return Err(VulkanError::AtomicOnOwnOrSharedMemory.into());
        }
        let is_split = found.is_none();
        let fits = |candidate: &Candidate<'c>| candidate.1.ty == ty || self.moves_same_bits(ty, candidate.1.ty);
        let (candidates, mistyped): (Vec<_>, Vec<_>) = found.unwrap_or_default().into_iter().partition(fits);
        let is_on_float =
            self.original.is_atomic() && mistyped.iter().any(|candidate| candidate.1.ty.float_kind().is_some());
        let has_aliases = address
            .roots
            .iter()
            .all(|root| aliased_buffers::buffer_of(self.shader, self.builder.module(), root.0).is_some());
        // Only an aligned access lies within one element of an alias.
        let is_aligned = |bytes: i64| bytes % self.extent(ty).max(1) as i64 == 0;
        let fits_alias = !ty.is_aggregate()
            && ty.lanes().is_none()
            && is_aligned(address.offset.constant)
            && is_aligned(address.offset.step());
        if candidates.is_empty() && (is_on_float || !has_aliases || !fits_alias) {
            return Err(VulkanError::NeedsPointerCast { ty: ty.to_string(), is_atomic_on_float: is_on_float }.into());
        }
        let result = Some(self.original.ty()).filter(|ty| !ty.is_void());
        let result = self.dispatch(address, &candidates, result, |pointer, chain| {
            Some(if chain.ty == ty {
                self.with_operand(index, pointer)
            } else {
                self.move_as(chain.ty, index, pointer)
            })
        });
        if !fits_alias {
            return Ok(result);
        }
        // An access that would have to be split has no candidates, so every root needs an alias.
        let whole = |&root| (root, AccessChain::empty(ty));
        let unfit = if is_split { address.roots.iter().map(whole).collect() } else { mistyped };
        self.through_aliases(address, [&candidates, &unfit], [ty, ty], result, |alias| {
            self.access_exactly(alias, index, ty)
        })
    }

    /// Whether the instruction is an atomic load, store or exchange of a float, and `held` the integer of its size.
    fn moves_same_bits(&self, ty: Type<'c>, held: Type<'c>) -> bool {
        let is_move = self.original.is_atomic()
            && (self.original.opcode() != Opcode::AtomicRmw || self.original.rmw_op() == RmwOp::LLVMAtomicRMWBinOpXchg);
        is_move && ty.lanes().is_none() && ty.float_kind().is_some_and(|kind| held == ty.int(kind.width()))
    }

    /// Emits an atomic load, store or exchange of a float as the same operation on `integer`.
    fn move_as(&self, integer: Type<'c>, index: u32, pointer: Value<'c>) -> Value<'c> {
        let (builder, original) = (&self.builder, self.original);
        let operand = |(position, operand)| if position == index { pointer } else { builder.bitcast(operand, integer) };
        let operands = Vec::from_iter((0..).zip(original.operands()).map(operand));
        match original.opcode() {
            Opcode::Store => builder.clone_with(*original, original.ty(), &operands).value(),
            _ => builder.bitcast(builder.clone_with(*original, integer, &operands).value(), original.ty()),
        }
    }

    fn with_operand(&self, index: u32, pointer: Value<'c>) -> Value<'c> {
        let mut operands = Vec::from_iter(self.original.operands());
        operands[index as usize] = self.builder.cast(Opcode::AddrSpaceCast, pointer, operands[index as usize].ty());
        self.builder.clone_with(*self.original, self.original.ty(), &operands).value()
    }

    pub fn builtin(
        &self,
        addresses: &mut Addresses<'c>,
        call: Call<'c>,
        builtin: &Builtin<'c>,
    ) -> Result<Option<Value<'c>>> {
        let pointers =
            Vec::from_iter((0..).zip(call.arguments()).filter(|&(_, argument)| is_logical_pointer(argument)));
        let refusal = || VulkanError::PointersToBuiltin { name: builtin.signature.name.to_string() };
        // A pointer that a built-in returns has no known variable.
        let (&[(index, pointer)], false) = (&pointers[..], is_logical_pointer(call.value())) else {
            return Err(refusal().into());
        };
        let address = addresses.of(pointer);
        match (builtin.action, builtin.pointee(call, index)) {
            (Action::Core(core), _) if core.op == Op::ArrayLength => {}
            (Action::Core(core), _) if takes_payload(core.op) => {
                if address.offset.as_constant() != Some(0) || address.roots.is_empty() {
                    return Err(refusal().into());
                }
            }
            (_, Some(ty)) => return self.access_exactly(&address, index, ty),
            (Action::Core(core), None) if moves_matrix(core.op) => {
                let elements = self.candidates(&address, Wanted::Element)?.filter(|found| !found.is_empty());
                let result = Some(call.ty()).filter(|ty| !ty.is_void());
                let access = |pointer, _: &AccessChain<'c>| Some(self.with_operand(index, pointer));
                return Ok(self.dispatch(&address, &elements.ok_or_else(refusal)?, result, access));
            }
            _ => return Err(refusal().into()),
        }
        let whole = |&root: &(Value<'c>, u32)| Ok((root, AccessChain::empty(self.pointee(root.0)?.ty)));
        let candidates = address.roots.iter().map(whole).collect::<Result<Vec<_>>>()?;
        let result = Some(call.ty()).filter(|ty| !ty.is_void());
        Ok(self.dispatch(&address, &candidates, result, |pointer, _| Some(self.with_operand(index, pointer))))
    }
}
