//! Emits the access chains for one instruction, and the branches that choose among them.
//!
//! The files for each kind of access add their own methods to [`Accessor`].

use super::access_chains::{AccessChain, Wanted, access_chains};
use super::addresses::Address;
use super::aliased_buffers;
use super::coverage::Coverage;
use crate::diagnostic::Result;
use crate::diagnostic::cause::VulkanError;
use crate::legalize::rewrite::control::if_then;
use crate::llvm::{Builder, Instruction, IntPredicate, Type, Value};
use crate::mapping::matrices::is_cooperative;
use crate::spirv::StorageClass;
use crate::vulkan::layout::packing::Packing;
use crate::vulkan::{Pointee, Shader, resources};

/// Rewrites one instruction that uses a pointer.
pub struct Accessor<'a, 'c> {
    pub builder: Builder<'c>,
    pub shader: &'a Shader<'c>,
    /// The instruction. A load or a store that replaces it gets its flags and metadata.
    pub original: Instruction<'c>,
}

/// A root, the value that the address's selector has for that root, and an access chain from the root.
pub type Candidate<'c> = ((Value<'c>, u32), AccessChain<'c>);

impl<'a, 'c> Accessor<'a, 'c> {
    /// Whether the instruction is a volatile access, or a volatile `memcpy`, `memmove` or `memset`.
    pub fn is_volatile(&self) -> bool {
        match self.original.as_call() {
            Some(call) => {
                call.intrinsic_name().is_some_and(|name| name.starts_with("mem")) && !call.operand(3).is_zero()
            }
            None => self.original.access().is_some() && self.original.is_volatile(),
        }
    }

    pub fn new(shader: &'a Shader<'c>, original: Instruction<'c>) -> Self {
        Self { builder: Builder::before(original), shader, original }
    }

    /// The address of a load, a store or an atomic of the type `ty`, with the alignment that the access promises. No
    /// more than a scalar's is believed, since clang states a vector's own where HLSL packs it closer.
    pub fn aligned(&self, address: Address<'c>, ty: Type<'c>) -> Address<'c> {
        let natural = if ty.is_aggregate() { 1 } else { self.extent(ty.scalar()).max(1) };
        Address { offset: address.offset.aligned_to(natural.min(self.original.alignment().into()) as i64), ..address }
    }

    pub fn pointee(&self, root: Value<'c>) -> Result<Pointee<'c>> {
        self.shader
            .pointee(root)
            .ok_or_else(|| VulkanError::PointerWithoutVariable { pointer: root.to_string() }.into())
    }

    /// Every access chain by which an address may reach what is wanted, or `None` if the access must be split. A null
    /// root has no chain.
    pub fn candidates(&self, address: &Address<'c>, wanted: Wanted<'c>) -> Result<Option<Vec<Candidate<'c>>>> {
        let mut candidates = Vec::new();
        for &root in address.roots.iter().filter(|root| !root.0.is_zero()) {
            let Some(found) = access_chains(
                self.builder.module(),
                &self.shader.layouts,
                self.pointee(root.0)?,
                address.offset.clone(),
                wanted,
            )?
            else {
                return Ok(None);
            };
            if let Wanted::Value(ty) = wanted
                && found.iter().any(|chain| chain.ty != ty && (is_cooperative(ty) || is_cooperative(chain.ty)))
            {
                return Err(VulkanError::UnsplittableAccess { ty: ty.to_string() }.into());
            }
            candidates.extend(found.into_iter().map(|chain| (root, chain)));
        }
        Ok(Some(candidates))
    }

    /// Emits the pointer that an access chain leads to from `root`.
    pub fn emit_chain(&self, address: &Address<'c>, root: Value<'c>, chain: &AccessChain<'c>) -> Value<'c> {
        let member = root.as_global().and_then(|global| self.shader.members.get(&global));
        let member = member.map(|&(buffer, index)| (buffer.value(), self.builder.int(32).constant(index.into())));
        let descriptor = resources::as_descriptor(root).map(|(array, _)| (array, address.descriptor));
        let mut operands = member.or(descriptor).map_or(vec![root], |(outer, index)| vec![outer, index]);
        operands.extend(chain.indices.iter().map(|index| index.emit(&self.builder)));
        if operands.len() == 1 { root } else { self.builder.spirv("AccessChain", root.ty(), &operands) }
    }

    fn is_root(&self, address: &Address<'c>, number: u32) -> Value<'c> {
        self.builder.compare(IntPredicate::LLVMIntEQ, address.selector, self.builder.int(32).constant(number.into()))
    }

    /// Emits the condition under which a candidate is the right chain: the selector names its root, and its guards
    /// hold.
    fn applies(&self, address: &Address<'c>, ((_, number), chain): &Candidate<'c>) -> Value<'c> {
        let builder = &self.builder;
        chain.guards.iter().fold(self.is_root(address, *number), |applies, (offset, limit)| {
            let limit = builder.int(32).constant((*limit).min(1 << 31));
            let is_inside = builder.compare(IntPredicate::LLVMIntULT, offset.emit(builder), limit);
            if applies.as_u64() == Some(1) { is_inside } else { builder.and(applies, is_inside) }
        })
    }

    /// Emits `if condition { run() } else { other }`. For an access with no result, both values are `None`.
    fn only_if(
        &self,
        condition: Value<'c>,
        other: Option<Value<'c>>,
        run: impl FnOnce() -> Option<Value<'c>>,
    ) -> Option<Value<'c>> {
        let Some(other) = other else {
            if_then(&self.builder, condition, [], || {
                run();
                []
            });
            return None;
        };
        Some(if_then(&self.builder, condition, [other], || [run().unwrap_or(other)])[0])
    }

    /// Emits `access` for each candidate, under that candidate's condition and with the pointer that it leads to.
    /// Returns the merged result, if `ty` says that there is a result.
    pub fn dispatch(
        &self,
        address: &Address<'c>,
        candidates: &[Candidate<'c>],
        ty: Option<Type<'c>>,
        access: impl Fn(Value<'c>, &AccessChain<'c>) -> Option<Value<'c>>,
    ) -> Option<Value<'c>> {
        candidates.iter().fold(ty.map(Type::zero), |result, candidate @ ((root, _), chain)| {
            self.only_if(self.applies(address, candidate), result, || {
                access(self.emit_chain(address, *root, chain), chain)
            })
        })
    }

    /// Completes an access of the type `ty` that has been emitted for `candidates`, with the outcome `result`. Where
    /// the access reaches a buffer's padding, or takes one of the `unfit` candidates, `access` is emitted on an
    /// [alias](super::aliased_buffers) of the buffer that is an array of `element`.
    pub fn through_aliases(
        &self,
        address: &Address<'c>,
        [candidates, unfit]: [&[Candidate<'c>]; 2],
        [ty, element]: [Type<'c>; 2],
        mut result: Option<Value<'c>>,
        access: impl Fn(&Address<'c>) -> Result<Option<Value<'c>>>,
    ) -> Result<Option<Value<'c>>> {
        let (builder, module) = (&self.builder, self.builder.module());
        for &(root, number) in address.roots.iter().filter(|root| !root.0.is_zero()) {
            let (variable, is_here) = (self.pointee(root)?, |candidate: &&Candidate<'c>| candidate.0.0 == root);
            let is_padding =
                || Coverage::of(self.shader, module, variable, &address.offset, (self.extent(ty), Some(ty))).padding;
            let Some(buffer) = aliased_buffers::buffer_of(self.shader, module, root) else {
                let is_certain = self.original.access().is_some()
                    && !candidates.iter().chain(unfit).any(|candidate| is_here(&candidate));
                let has_bytes = variable.class == StorageClass::StorageBuffer
                    && self.shader.packing(module, variable) == Packing::Stated;
                if has_bytes && is_certain && is_padding() {
                    return Err(VulkanError::AccessToPadding { ty: variable.ty.to_string() }.into());
                }
                continue;
            };
            if !unfit.iter().any(|candidate| is_here(&candidate)) && !is_padding() {
                continue;
            }
            let is_left =
                candidates.iter().filter(is_here).fold(self.is_root(address, number), |is_left, candidate| {
                    builder.and(is_left, builder.not(self.applies(address, candidate)))
                });
            let alias = self.shader.aliases.of(module, buffer, element).value();
            let descriptor = resources::as_descriptor(root)
                .and(root.as_instruction())
                .map(|call| builder.clone_with(*call, call.ty(), &[alias, address.descriptor, call.operand(2)]));
            let selector = builder.int(32).constant(number.into());
            let aliased = Address {
                roots: vec![(descriptor.map_or(alias, |call| call.value()), number)],
                selector,
                ..address.clone()
            };
            let mut outcome = Ok(());
            result = self.only_if(is_left, result, || access(&aliased).map_err(|error| outcome = Err(error)).ok()?);
            descriptor.into_iter().for_each(Instruction::erase);
            outcome?;
        }
        Ok(result)
    }

    /// Whether an address leads only to padding, in which nothing can have been stored.
    pub fn holds_nothing(&self, address: &Address<'c>, ty: Type<'c>) -> Result<bool> {
        let has_alias = address
            .roots
            .iter()
            .any(|root| aliased_buffers::buffer_of(self.shader, self.builder.module(), root.0).is_some());
        Ok(!has_alias && self.candidates(address, Wanted::Value(ty))?.is_some_and(|candidates| candidates.is_empty()))
    }
}
