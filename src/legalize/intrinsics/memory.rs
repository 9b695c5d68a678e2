//! `memset` and `memmove`. SPIR-V has only a copy between regions that do not overlap.
//!
//! A short region of constant length becomes such a copy, which drivers optimise well. Any other becomes a loop.

use rustc_hash::FxHashMap;

use super::super::control::repeat;
use super::{Site, width};
use crate::llvm::{Global, IntPredicate, Opcode, Type, Value};
use crate::mapping::address_space::{CONSTANT, GENERIC};

/// The longest region, in bytes, that is worth constant or private memory of its own size.
const SHORT: u64 = 1024;
/// The widest element that a loop moves at a time, in bytes.
const WIDEST: u32 = 8;

/// Constant arrays to fill memory from, by their byte, length and alignment.
pub(super) type Patterns<'c> = FxHashMap<(Value<'c>, u64, u32), Global<'c>>;

/// The element in which a loop can step over `length` bytes, and the number of steps.
fn steps<'c>(site: &Site<'_, 'c>, length: Value<'c>, alignment: u32) -> (Type<'c>, u32, Value<'c>) {
    // An index is signed, so it must be as wide as a pointer for a length to fit.
    let length = site.builder.resize(length, site.builder.module().pointer_width(), false);
    let size = length.as_u64().map_or(1, |bytes| 1 << (bytes | u64::from(alignment | WIDEST)).trailing_zeros());
    let count =
        if size == 1 { length } else { site.builder.binary(Opcode::UDiv, length, length.ty().constant(size.into())) };
    (site.builder.int(size * 8), size, count)
}

pub(super) fn fill<'c>(site: &Site<'_, 'c>, patterns: &mut Patterns<'c>) {
    let (builder, [to, byte, length, volatile]) = (site.builder, site.arguments());
    let (alignment, volatile) = (site.call.argument_alignment(0).unwrap_or(1), !volatile.is_zero());
    match length.as_u64().zip(byte.as_u64()) {
        Some((0, _)) => {}
        Some((bytes @ ..=SHORT, _)) => {
            let pattern = patterns.entry((byte, bytes, alignment)).or_insert_with(|| {
                builder.module().add_constant(
                    byte.ty().array(bytes).aggregate(&vec![byte; bytes as usize]),
                    CONSTANT,
                    alignment,
                )
            });
            builder.copy_memory(to, pattern.value(), length, alignment, volatile);
        }
        _ => {
            let (element, size, count) = steps(site, length, alignment);
            let spread = builder.resize(byte, size * 8, false);
            let value =
                if width(spread) == 8 { byte } else { builder.mul(spread, element.constant(0x0101_0101_0101_0101)) };
            repeat(builder, *site.call, count, |index| {
                builder.store(value, builder.offset(element, to, index), size, volatile);
            });
        }
    }
}

pub(super) fn move_bytes<'c>(site: &Site<'_, 'c>, _: &mut Patterns<'c>) {
    let (builder, [to, from, length, volatile]) = (site.builder, site.arguments());
    let alignment = site.call.argument_alignment(0).min(site.call.argument_alignment(1)).unwrap_or(1);
    let volatile = !volatile.is_zero();
    let spaces = [to, from].map(|pointer| pointer.ty().address_space());
    if spaces.contains(&Some(CONSTANT)) || length.is_zero() {
        return builder.copy_memory(to, from, length, alignment, volatile);
    }
    if let Some(bytes @ ..=SHORT) = length.as_u64() {
        let buffer = builder.variable(builder.int(8).array(bytes), alignment);
        builder.copy_memory(buffer, from, length, alignment, volatile);
        return builder.copy_memory(to, buffer, length, alignment, volatile);
    }

    // Addresses compare only within one address space, and the generic one holds the others.
    let comparable = |pointer| {
        if spaces[0] == spaces[1] {
            pointer
        } else {
            builder.cast(Opcode::AddrSpaceCast, pointer, to.ty().pointer(GENERIC))
        }
    };
    let is_forward = builder.compare(IntPredicate::LLVMIntULT, comparable(to), comparable(from));
    let (element, size, count) = steps(site, length, alignment);
    let last = builder.sub(count, count.ty().constant(1));
    repeat(builder, *site.call, count, |step| {
        let index = builder.select(is_forward, step, builder.sub(last, step));
        let value = builder.load(element, builder.offset(element, from, index), size, volatile);
        builder.store(value.value(), builder.offset(element, to, index), size, volatile);
    });
}
