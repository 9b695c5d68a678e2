//! Expands `memcpy`, `memset` and `memmove` into loads and stores.
//!
//! Where the destination is a known part of its variable, the copy follows that part's type, member by member. Any
//! other copy goes in *units*, which are words or bytes.

use super::access_chains::Wanted;
use super::accessor::Accessor;
use super::addresses::{Address, Addresses};
use super::offset::{ANY, Offset, Range};
use crate::diagnostic::Result;
use crate::diagnostic::cause::VulkanError;
use crate::legalize::rewrite::control::counted_loop;
use crate::llvm::{Call, IntPredicate, Type, Value};
use crate::mapping::address_space::has_layout;
use crate::mapping::matrices::is_cooperative;
use crate::vulkan::layout::{Layout, Memory};

/// A longer array is copied by a loop.
const MAX_UNROLLED: i64 = 8;

enum Source<'c> {
    Memory(Address<'c>),
    Byte(Value<'c>),
}

struct Copy<'a, 'c> {
    accessor: &'a Accessor<'a, 'c>,
    to: Address<'c>,
    from: Source<'c>,
}

/// The destination and the source. A `memset` has no source address.
pub fn destination_and_source<'c>(addresses: &mut Addresses<'c>, call: Call<'c>) -> (Address<'c>, Option<Address<'c>>) {
    (addresses.of(call.operand(0)), call.operand(1).ty().is_pointer().then(|| addresses.of(call.operand(1))))
}

/// The part of a variable that holds the whole destination, and whose type the copy follows.
struct DestinationPart<'c> {
    memory: Memory<'c>,
    ty: Type<'c>,
    /// The bytes of the part that are written.
    bytes: Range,
}

fn destination_part<'c>(
    accessor: &Accessor<'_, 'c>,
    to: &Address<'c>,
    call: Call<'c>,
) -> Result<Option<DestinationPart<'c>>> {
    if let Some(bytes) = call.operand(2).as_u64().filter(|&bytes| !may_overlap(call) && bytes < 1 << 32)
        && let Some([((root, _), chain)]) = accessor.candidates(to, Wanted::Bytes(bytes))?.as_deref()
        && let Some(start) = chain.rest.as_constant().filter(|_| chain.guards.is_empty() && to.roots.len() == 1)
    {
        let memory =
            Memory { module: accessor.builder.module(), is_explicit: has_layout(accessor.pointee(*root)?.class) };
        return Ok(Some(DestinationPart { memory, ty: chain.ty, bytes: (start, start + bytes as i64) }));
    }
    Ok(None)
}

fn may_overlap(call: Call) -> bool {
    call.intrinsic_name() == Some("memmove")
}

/// The size in bytes of a unit of a copy that follows no type.
fn unit_size(length: Value) -> i64 {
    let length = Offset::scaled(length, 1, ANY);
    if length.constant % 4 == 0 && length.step() % 4 == 0 { 4 } else { 1 }
}

/// How many bytes a copy moves at a time, and the type of a unit if the copy goes in units.
pub fn access_size<'c>(
    accessor: &Accessor<'_, 'c>,
    addresses: &mut Addresses<'c>,
    call: Call<'c>,
) -> (u64, Option<Type<'c>>) {
    match destination_part(accessor, &addresses.of(call.operand(0)), call) {
        Ok(Some(DestinationPart { bytes: (start, end), .. })) => ((end - start) as u64, None),
        _ => {
            let size = unit_size(call.operand(2));
            (size as u64, Some(accessor.builder.int(8 * size as u32)))
        }
    }
}

/// The offsets that a copy's units can have. This is for analysis only, and must not be emitted.
pub fn unit_offsets<'c>(call: Call<'c>, size: u64) -> Offset<'c> {
    Offset::scaled(call.operand(2).ty().undefined(), size as i64, (0, last_unit(call.operand(2))))
}

/// The highest index that a unit of a copy can have.
fn last_unit(length: Value) -> i64 {
    length.as_u64().map_or(ANY.1, |bytes| (bytes.min(1 << 32) as i64 / unit_size(length) - 1).max(0))
}

pub fn lower<'c>(accessor: &Accessor<'_, 'c>, addresses: &mut Addresses<'c>, call: Call<'c>) -> Result<()> {
    let (to, from) = destination_and_source(addresses, call);
    let copy = Copy { accessor, to, from: from.map_or(Source::Byte(call.operand(1)), Source::Memory) };
    match destination_part(accessor, &copy.to, call)? {
        Some(DestinationPart { memory, ty, bytes }) => copy.by_parts(memory, ty, Offset::constant(-bytes.0), bytes),
        None => copy.by_units(call.operand(2), may_overlap(call)),
    }
}

/// [`counted_loop`], for a body that may fail.
fn try_counted_loop<'c>(
    accessor: &Accessor<'_, 'c>,
    count: Value<'c>,
    body: impl FnOnce(Value<'c>) -> Result<()>,
) -> Result<()> {
    let mut outcome = Ok(());
    counted_loop(&accessor.builder, count, |index| outcome = body(index));
    outcome
}

impl<'c> Copy<'_, 'c> {
    /// Copies one value, `offset` bytes from the start.
    fn copy_value(&self, ty: Type<'c>, offset: Offset<'c>) -> Result<()> {
        let builder = &self.accessor.builder;
        let value = match &self.from {
            Source::Memory(from) => self.accessor.load(&from.plus(offset.clone()), ty)?,
            Source::Byte(byte) if byte.is_zero() => ty.zero(),
            Source::Byte(_) if is_cooperative(ty) => {
                return Err(VulkanError::UnsplittableAccess { ty: ty.to_string() }.into());
            }
            Source::Byte(byte) if ty.is_bool() => self.accessor.reinterpret(*byte, ty),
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

    /// Copies the bytes from `low` up to `high` of a buffer's padding, unless the source has nothing there either.
    fn padding(&self, offset: &Offset<'c>, (low, high): Range) -> Result<()> {
        let is_words = low % 4 == 0 && high % 4 == 0 && offset.constant % 4 == 0 && offset.step() % 4 == 0;
        let (size, builder) = (if is_words { 4 } else { 1 }, &self.accessor.builder);
        let (unit, count) = (builder.int(8 * size as u32), (high - low) / size);
        let copy_value = |at: Offset<'c>| match &self.from {
            Source::Memory(from) if self.accessor.holds_nothing(&from.plus(at.clone()), unit)? => Ok(()),
            _ => self.copy_value(unit, at),
        };
        if count <= MAX_UNROLLED {
            return (0..count).try_for_each(|index| copy_value(offset.clone().shifted(low + index * size)));
        }
        try_counted_loop(self.accessor, builder.int(32).constant(count as u64), |index| {
            copy_value(Offset::scaled(index, size, (0, count - 1)).plus(offset.clone()).shifted(low))
        })
    }

    /// Copies the bytes from `low` up to `high` of a part of the destination, which lies at `offset`. The bytes past
    /// the part's end are padding. Only a buffer's padding is copied, since any other variable that must keep its
    /// padding has become an array of words by now.
    fn by_parts(&self, memory: Memory<'c>, ty: Type<'c>, offset: Offset<'c>, (low, high): Range) -> Result<()> {
        let extent = memory.extent(ty) as i64;
        if memory.is_explicit {
            self.padding(&offset, (low.max(extent), high))?;
        }
        let (low, high) = (low.max(0), high.min(extent));
        let part = |ty, start: i64, end: i64| {
            self.by_parts(memory, ty, offset.clone().shifted(start), (low - start, high.min(end) - start))
        };
        match memory.layout(ty) {
            _ if low >= high => Ok(()),
            _ if !ty.is_aggregate() && (low, high) == (0, extent) => self.copy_value(ty, offset),
            Layout::Hole => Ok(()),
            Layout::Scalar => (low..high).try_for_each(|byte| self.copy_value(ty.int(8), offset.clone().shifted(byte))),
            Layout::Members(members) => {
                let starts = Vec::from_iter(members.iter().map(|member| member.offset as i64).chain([extent]));
                if memory.is_explicit {
                    self.padding(&offset, (low, high.min(starts[0])))?;
                }
                members.iter().zip(starts.windows(2)).try_for_each(|(member, room)| part(member.ty, room[0], room[1]))
            }
            Layout::Elements { ty, stride, .. } => {
                let stride = stride as i64;
                let (first, end) = ((low + stride - 1) / stride, high / stride);
                let looped = if end - first > MAX_UNROLLED { first..end } else { 0..0 };
                let unrolled = (low / stride..looped.start).chain(looped.end.max(low / stride)..=(high - 1) / stride);
                unrolled.into_iter().try_for_each(|index| part(ty, index * stride, (index + 1) * stride))?;
                try_counted_loop(self.accessor, ty.int(32).constant((looped.end - looped.start) as u64), |index| {
                    let at = Offset::scaled(index, stride, (0, end - first - 1))
                        .plus(offset.clone())
                        .shifted(first * stride);
                    self.by_parts(memory, ty, at, (0, stride))
                })
            }
        }
    }

    fn by_units(&self, length: Value<'c>, may_overlap: bool) -> Result<()> {
        let (builder, size) = (&self.accessor.builder, unit_size(length));
        let count = Offset::scaled(length, 1, ANY).divide(size).0.emit(builder);
        let is_forward = match &self.from {
            Source::Memory(from) if may_overlap => {
                builder.compare(IntPredicate::LLVMIntULT, self.to.offset.emit(builder), from.offset.emit(builder))
            }
            _ => builder.int(1).all_ones(),
        };
        try_counted_loop(self.accessor, count, |step| {
            let from_the_end = builder.sub(builder.sub(count, step), step.ty().constant(1));
            self.copy_value(
                builder.int(size as u32 * 8),
                Offset::scaled(builder.select(is_forward, step, from_the_end), size, (0, last_unit(length))),
            )
        })
    }
}
