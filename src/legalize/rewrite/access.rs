//! Addresses and accesses for the rewrites that split a load or a store.

use crate::analysis::addresses::collect_offset;
use crate::llvm::{Builder, Instruction, Opcode, Operation, Type, Value};

/// The address, the alignment and the flags of a load or a store.
#[derive(Clone, Copy)]
pub struct Access<'c> {
    pub pointer: Value<'c>,
    pub alignment: u32,
    /// The load or the store whose flags and metadata apply.
    pub model: Instruction<'c>,
}

/// The alignment that is left `offset` bytes after an address.
pub fn alignment_at(alignment: u32, offset: u64) -> u32 {
    1 << (offset | u64::from(alignment)).trailing_zeros()
}

impl<'c> Access<'c> {
    pub fn of(model: Instruction<'c>) -> Self {
        let pointer = model.operand((model.opcode() == Opcode::Store).into());
        Self { pointer, alignment: model.alignment(), model }
    }

    /// The same access, `offset` bytes further on.
    pub fn at(self, builder: &Builder<'c>, offset: u64) -> Self {
        Self {
            pointer: builder.offset_by_bytes(self.pointer, offset),
            alignment: alignment_at(self.alignment, offset),
            ..self
        }
    }

    pub fn load(self, builder: &Builder<'c>, ty: Type<'c>) -> Value<'c> {
        let load = builder.clone_with(*self.model, ty, &[self.pointer]);
        load.set_alignment(self.alignment);
        load.value()
    }

    pub fn store(self, builder: &Builder<'c>, value: Value<'c>) {
        builder.clone_with(*self.model, self.model.ty(), &[value, self.pointer]).set_alignment(self.alignment);
    }
}

/// Emits the byte offset of a `getelementptr`, as an integer of `width` bits.
pub fn byte_offset<'c>(builder: &Builder<'c>, address: Operation<'c>, width: u32) -> Value<'c> {
    let (ty, (bytes, scaled)) = (builder.int(width), collect_offset(builder.module(), address));
    let term = |(index, stride)| builder.mul(builder.resize(index, width, true), ty.constant(stride));
    scaled.into_iter().map(term).fold(ty.constant(bytes), |sum, term| builder.add(term, sum))
}
