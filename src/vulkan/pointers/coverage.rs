//! Finds what the bytes of an access overlap in the type of its variable: padding, booleans or other scalars.

use super::offset::{Offset, gcd};
use crate::llvm::{Module, Type};
use crate::mapping::address_space::has_layout;
use crate::vulkan::layout::{Layout, Layouts, Memory, members_between};
use crate::vulkan::{Pointee, Shader};

/// What an access may touch. A part that has exactly the type of the access is not counted.
#[derive(Clone, Copy, Default)]
pub struct Coverage {
    /// Bytes in no member, for which SPIR-V has no address.
    pub padding: bool,
    /// Booleans, which keep one bit of a byte.
    pub booleans: bool,
    /// Any other scalars.
    pub scalars: bool,
    /// Only some bytes of a scalar that is no `i32`.
    pub fragments: bool,
}

/// Where an access may start, from the start of some part: at every `step` bytes from `low` to `high`.
#[derive(Clone, Copy)]
struct Starts {
    low: i64,
    high: i64,
    step: i64,
}

impl Starts {
    fn shifted(self, bytes: i64) -> Self {
        Self { low: self.low + bytes, high: self.high + bytes, ..self }
    }

    /// The starts from which an access of `size` bytes overlaps the bytes from `start` up to `end`.
    fn touching(self, size: i64, start: i64, end: i64) -> Option<Self> {
        let (low, high) = (self.low.max(start + 1 - size), self.high.min(end - 1));
        let (low, high) =
            (low + (self.low - low).rem_euclid(self.step), high - (high - self.low).rem_euclid(self.step));
        (low <= high && start < end).then_some(Self { low, high, ..self })
    }
}

struct Walk<'a, 'c> {
    layouts: &'a Layouts<'c>,
    memory: Memory<'c>,
    accessed: Option<Type<'c>>,
    size: i64,
    found: Coverage,
}

impl Coverage {
    /// The coverage of an access of `size` bytes. `accessed` is the type of a load or a store, and `None` for a copy of
    /// a whole part.
    pub fn of<'c>(
        shader: &Shader<'c>,
        module: Module<'c>,
        variable: Pointee<'c>,
        offset: &Offset<'c>,
        (size, accessed): (u64, Option<Type<'c>>),
    ) -> Self {
        let (memory, size) = (Memory { module, is_explicit: has_layout(variable.class) }, size.min(1 << 40) as i64);
        let end = memory.extent(variable.ty).max(module.size_of(variable.ty)).min(1 << 40) as i64;
        let mut walk = Walk { layouts: &shader.layouts, memory, accessed, size, found: Self::default() };
        if let Some((low, high)) = offset.within((0, end - size)).filter(|_| size > 0) {
            walk.visit(variable.ty, end, Starts { low, high, step: offset.step().clamp(1, 1 << 40) });
        }
        walk.found
    }
}

impl<'c> Walk<'_, 'c> {
    /// Looks at a part of the type `ty`, and at the padding after it up to `end`.
    fn visit(&mut self, ty: Type<'c>, end: i64, starts: Starts) {
        let (size, extent) = (self.size, self.memory.extent(ty).min(1 << 40) as i64);
        self.found.padding |= starts.touching(size, extent, end).is_some();
        let Some(starts @ Starts { low, high, step }) = starts.touching(size, 0, extent) else { return };
        if (low, high) == (0, 0) && Some(ty) == self.accessed {
            return;
        }
        match *self.layouts.of(self.memory, ty) {
            Layout::Hole => {}
            Layout::Scalar if ty.is_bool() => self.found.booleans = true,
            Layout::Scalar => {
                self.found.scalars = true;
                self.found.fragments |= (high > 0 || low + size < extent) && ty != ty.int(32);
            }
            Layout::Elements { ty, stride, .. } => {
                // All touched elements have one type, so it is visited once, with every start that any of those
                // elements sees.
                let stride = stride as i64;
                let (first, last) = (low.max(0) / stride, (high + size - 1).min(extent - 1) / stride);
                let step = match (first == last, low == high) {
                    (true, _) => step,
                    (_, true) => stride,
                    _ => gcd(step, stride),
                };
                self.visit(ty, stride, Starts { low: low - last * stride, high: high - first * stride, step });
            }
            Layout::Members(ref members) => {
                let touched = members_between(members, low, high + size - 1);
                let first = members.first().map_or(extent, |member| member.offset as i64);
                self.found.padding |= starts.touching(size, 0, first).is_some();
                for (index, member) in touched.iter().enumerate() {
                    let (start, next) = (member.offset as i64, touched.get(index + 1));
                    self.visit(
                        member.ty,
                        next.map_or(extent, |next| next.offset as i64) - start,
                        starts.shifted(-start),
                    );
                }
            }
        }
    }
}
