//! Expands `memset` and `memmove`. SPIR-V has only `OpCopyMemorySized`, whose regions must not overlap.
//!
//! A short region of constant length becomes such a copy, which drivers optimise well. Any other region becomes a loop.

use crate::diagnostic::Result;
use crate::legalize::rewrite::access::alignment_at;
use crate::legalize::rewrite::control::counted_loop;
use crate::legalize::rewrite::{Site, width};
use crate::llvm::{IntPredicate, Opcode, Type, Value};
use crate::mapping::address_space::{CONSTANT, GENERIC, LOCAL, PRIVATE};

/// The longest region, in bytes, that is worth constant or private memory of its own size.
const SHORT: u64 = 1024;
/// The widest element that a loop moves at a time, in bytes.
const WIDEST: u32 = 8;

/// The element type with which a loop can step over `length` bytes, the element's size, and the number of steps.
fn steps<'c>(site: &Site<'_, 'c>, length: Value<'c>, alignment: u32) -> (Type<'c>, u32, Value<'c>) {
    // An index is signed, so it must be as wide as a pointer for a length to fit.
    let length = site.resize(length, site.module().pointer_width(), false);
    let size = length.as_u64().map_or(1, |bytes| 1 << (bytes | u64::from(alignment | WIDEST)).trailing_zeros());
    let count = if size == 1 { length } else { site.binary(Opcode::UDiv, length, length.ty().constant(size.into())) };
    (site.int(size * 8), size, count)
}

pub fn fill<'c>(site: &Site<'_, 'c>) -> Result<()> {
    site.remove(site.instruction);
    let [to, byte, length, volatile] = site.operands();
    let (alignment, volatile) = (site.as_call().argument_alignment(0).unwrap_or(1), !volatile.is_zero());
    match length.as_u64().zip(byte.as_u64()) {
        Some((0, _)) => {}
        Some((bytes @ ..=SHORT, _)) => {
            let pattern = site.context.fill_pattern(byte, bytes, alignment);
            site.copy_memory(to, pattern.value(), length, alignment, volatile);
        }
        _ => {
            let (element, size, count) = steps(site, length, alignment);
            let spread = site.resize(byte, size * 8, false);
            let value =
                if width(spread) == 8 { byte } else { site.mul(spread, element.constant(0x0101_0101_0101_0101)) };
            counted_loop(site, count, |index| {
                site.store(value, site.offset(element, to, index), size, volatile);
            });
        }
    }
    Ok(())
}

/// `experimental.memset.pattern`.
pub fn fill_with_pattern(site: &Site) {
    let [to, pattern, count, volatile] = site.operands();
    let alignment =
        alignment_at(site.as_call().argument_alignment(0).unwrap_or(1), site.module().size_of(pattern.ty()));
    counted_loop(site, site.resize(count, site.module().pointer_width(), false), |index| {
        site.store(pattern, site.offset(pattern.ty(), to, index), alignment, !volatile.is_zero());
    });
}

/// A copy between regions that do not overlap, with a length of a native type.
pub fn copy(site: &Site) {
    let [to, from, length, volatile] = site.operands();
    let length = site.resize(length, site.module().pointer_width(), false);
    site.copy_memory(to, from, length, site.as_call().copy_alignment(), !volatile.is_zero());
}

pub fn move_bytes<'c>(site: &Site<'_, 'c>) {
    let [to, from, length, volatile] = site.operands();
    let alignment = site.as_call().copy_alignment();
    let volatile = !volatile.is_zero();
    let spaces = [to, from].map(|pointer| pointer.ty().address_space());
    let is_apart = |space| matches!(space, Some(PRIVATE | LOCAL));
    let are_apart = spaces[0] != spaces[1] && !spaces.contains(&Some(GENERIC)) && spaces.into_iter().any(is_apart);
    if are_apart || spaces.contains(&Some(CONSTANT)) || length.is_zero() {
        return copy(site);
    }
    if let Some(bytes @ ..=SHORT) = length.as_u64() {
        let buffer = site.variable(site.int(8).array(bytes), alignment);
        site.copy_memory(buffer, from, length, alignment, volatile);
        return site.copy_memory(to, buffer, length, alignment, volatile);
    }

    // Addresses compare only within one address space, and the generic address space contains the others.
    let comparable = |pointer| {
        if spaces[0] == spaces[1] {
            pointer
        } else {
            site.cast(Opcode::AddrSpaceCast, pointer, to.ty().pointer(GENERIC))
        }
    };
    let is_forward = site.compare(IntPredicate::LLVMIntULT, comparable(to), comparable(from));
    let (element, size, count) = steps(site, length, alignment);
    let last = site.sub(count, count.ty().constant(1));
    counted_loop(site, count, |step| {
        let index = site.select(is_forward, step, site.sub(last, step));
        let value = site.load(element, site.offset(element, from, index), size, volatile);
        site.store(value.value(), site.offset(element, to, index), size, volatile);
    });
}
