//! `memcpy`, `memset` and `memmove` as loads and stores.
//!
//! Where the destination is a known part of its variable, that part's type guides the copy, member by member. Any other
//! goes by words, or by bytes.

use super::accesses::Accessor;
use super::offset::{ANY, Offset};
use super::places::{Place, Places};
use super::routes::Wanted;
use crate::analysis::layout::{Layout, Memory};
use crate::diagnostic::Result;
use crate::legalize::control::repeat;
use crate::llvm::{Call, IntPredicate, Type, Value};
use crate::mapping::address_space::has_layout;

/// A longer array is copied by a loop.
const MOST_UNROLLED: i64 = 8;

enum Source<'c> {
    Memory(Place<'c>),
    Byte(Value<'c>),
}

struct Copy<'a, 'c> {
    accessor: &'a Accessor<'a, 'c>,
    to: Place<'c>,
    from: Source<'c>,
}

pub fn is_one(call: Call) -> bool {
    matches!(call.intrinsic_name(), Some("memcpy" | "memcpy.inline" | "memmove" | "memset" | "memset.inline"))
}

pub fn lower<'c>(accessor: &Accessor<'_, 'c>, places: &mut Places<'c>, call: Call<'c>) -> Result<()> {
    let (source, length) = (call.operand(1), call.operand(2));
    let from = if source.ty().is_pointer() { Source::Memory(places.of(source)) } else { Source::Byte(source) };
    let copy = Copy { accessor, to: places.of(call.operand(0)), from };
    let may_overlap = call.intrinsic_name() == Some("memmove");
    if let Some(bytes) = length.as_u64().filter(|&bytes| !may_overlap && bytes < 1 << 32)
        && let Some([((root, _), route)]) = accessor.ways(&copy.to, Wanted::Bytes(bytes))?.as_deref()
        && let Some(start) = route.rest.as_constant().filter(|_| route.guards.is_empty())
    {
        let memory =
            Memory { module: accessor.builder.module(), is_explicit: has_layout(accessor.pointee(*root)?.class) };
        return copy.by_parts(memory, route.ty, Offset::constant(-start), (start, start + bytes as i64));
    }
    copy.by_units(length, may_overlap)
}

/// [`repeat`], for a body that may fail.
fn try_repeat<'c>(
    accessor: &Accessor<'_, 'c>,
    count: Value<'c>,
    body: impl FnOnce(Value<'c>) -> Result<()>,
) -> Result<()> {
    let mut outcome = Ok(());
    repeat(&accessor.builder, count, |index| outcome = body(index));
    outcome
}

impl<'c> Copy<'_, 'c> {
    /// Copies one value, `offset` bytes from the start.
    fn one(&self, ty: Type<'c>, offset: Offset<'c>) -> Result<()> {
        let builder = &self.accessor.builder;
        let value = match &self.from {
            Source::Memory(from) => self.accessor.load(&from.plus(offset.clone()), ty)?,
            Source::Byte(byte) if byte.is_zero() => ty.zero(),
            Source::Byte(byte) => {
                let spread = builder.resize(*byte, builder.module().size_of(ty.scalar()) as u32 * 8, false);
                let lane = self
                    .accessor
                    .reinterpret(builder.mul(spread, spread.ty().constant(0x0101_0101_0101_0101)), ty.scalar());
                if ty.lanes().is_some() { builder.vector(ty, |_| lane) } else { lane }
            }
        };
        self.accessor.store(&self.to.plus(offset), value)
    }

    /// Copies the bytes from `low` up to `high` of a part of the destination, which lies at `offset`.
    fn by_parts(&self, memory: Memory<'c>, ty: Type<'c>, offset: Offset<'c>, (low, high): (i64, i64)) -> Result<()> {
        let extent = memory.extent(ty) as i64;
        let (low, high) = (low.max(0), high.min(extent));
        let part =
            |ty, start: i64| self.by_parts(memory, ty, offset.clone().shifted(start), (low - start, high - start));
        match memory.layout(ty) {
            _ if low >= high => Ok(()),
            _ if !ty.is_aggregate() && (low, high) == (0, extent) => self.one(ty, offset),
            Layout::Hole => Ok(()),
            Layout::Scalar => (low..high).try_for_each(|byte| self.one(ty.int(8), offset.clone().shifted(byte))),
            Layout::Members(members) => {
                members.into_iter().try_for_each(|member| part(member.ty, member.offset as i64))
            }
            Layout::Elements { ty, stride, .. } => {
                let stride = stride as i64;
                let (first, end) = ((low + stride - 1) / stride, high / stride);
                let looped = if end - first > MOST_UNROLLED { first..end } else { 0..0 };
                let unrolled = (low / stride..looped.start).chain(looped.end.max(low / stride)..=(high - 1) / stride);
                unrolled.into_iter().try_for_each(|index| part(ty, index * stride))?;
                try_repeat(self.accessor, ty.int(32).constant((looped.end - looped.start) as u64), |index| {
                    let at = Offset::scaled(index, stride, (0, end - first - 1))
                        .plus(offset.clone())
                        .shifted(first * stride);
                    self.by_parts(memory, ty, at, (0, stride))
                })
            }
        }
    }

    fn by_units(&self, length: Value<'c>, may_overlap: bool) -> Result<()> {
        let (builder, length) = (&self.accessor.builder, Offset::scaled(length, 1, ANY));
        let size = if length.constant % 4 == 0 && length.step() % 4 == 0 { 4 } else { 1 };
        let count = length.divide(size).0.emit(builder);
        let is_forward = match &self.from {
            Source::Memory(from) if may_overlap => {
                builder.compare(IntPredicate::LLVMIntULT, self.to.offset.emit(builder), from.offset.emit(builder))
            }
            _ => builder.int(1).all_ones(),
        };
        try_repeat(self.accessor, count, |step| {
            let from_the_end = builder.sub(builder.sub(count, step), step.ty().constant(1));
            self.one(
                builder.int(size as u32 * 8),
                Offset::scaled(builder.select(is_forward, step, from_the_end), size, (0, ANY.1)),
            )
        })
    }
}
