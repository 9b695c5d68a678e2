//! Loads and stores a payload member by member.
//!
//! HLSL's compilers copy a whole payload to a local variable and back. LLVM's optimiser would turn such a copy into a
//! `memcpy`, and keep the padding as bytes, for which the shader would then need `Int8`.

use crate::diagnostic::Result;
use crate::llvm::{Type, Value};
use crate::mapping::address_space::{is_payload, shader_class};
use crate::to_llvm::Walker;

/// A value of more scalars and vectors than this is accessed whole.
const MAX_PARTS: u64 = 1024;

impl<'c> Walker<'_, 'c> {
    /// Whether an access of the type `ty` is one that this file splits.
    pub fn is_split_payload(&self, pointer: Value<'c>, ty: Type<'c>) -> bool {
        self.target.has_stages()
            && shader_class(pointer).is_some_and(is_payload)
            && ty.is_aggregate()
            && count_parts(ty) <= MAX_PARTS
    }

    pub fn load_payload(&self, pointer: Value<'c>, ty: Type<'c>, volatile: bool) -> Result<Value<'c>> {
        if !ty.is_aggregate() {
            return Ok(self.builder.load(ty, pointer, self.module.alignment_of(ty.scalar()), volatile).value());
        }
        let load = |(index, member)| self.load_payload(self.member_address(pointer, ty, index), member, volatile);
        self.compose(ty, &(0..).zip(ty.members()).map(load).collect::<Result<Vec<_>>>()?)
    }

    pub fn store_payload(&self, pointer: Value<'c>, value: Value<'c>, volatile: bool) -> Result<()> {
        let ty = value.ty();
        if !ty.is_aggregate() {
            self.builder.store(value, pointer, self.module.alignment_of(ty.scalar()), volatile);
            return Ok(());
        }
        (0..ty.member_count()).try_for_each(|index| {
            self.store_payload(self.member_address(pointer, ty, index), self.extract(value, &[index as u32])?, volatile)
        })
    }

    fn member_address(&self, pointer: Value<'c>, ty: Type<'c>, index: u64) -> Value<'c> {
        self.builder.offset_by_bytes(pointer, self.module.offset_of(ty, index))
    }
}

/// An empty aggregate counts as one part, so that an array of them counts too.
fn count_parts(ty: Type) -> u64 {
    match ty.member(0).filter(|_| ty.is_aggregate()) {
        Some(_) if ty.is_struct() => ty.members().map(count_parts).fold(0, u64::saturating_add),
        Some(element) => count_parts(element).saturating_mul(ty.member_count().max(1)),
        None => 1,
    }
}
