//! Where values come from and where they go: the input buffer, constants, kept results, and the output's slots.

use super::Feature::Booleans;
use super::Generator;
use super::bits::Bits;
use super::regions::ALIGNMENT;
use super::types::{Shape, Type};
use super::value::Value;
use crate::program::Slot;

pub const INT_PREDICATES: &[&str] = &["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"];

/// The width in which an integer crosses the buffers. LLVM does not define the spare bits of a part of a byte.
fn buffer_width(width: usize) -> usize {
    if width <= 64 { width.next_power_of_two().max(8) } else { width.next_multiple_of(64) }
}

impl Generator {
    /// Appends `bytes` to the input, and gives their address.
    pub fn input_bytes(&mut self, bytes: &[u8], alignment: usize) -> Value {
        let input = &mut self.program.input;
        let start = input.len().next_multiple_of(alignment);
        input.resize(start, 0);
        input.extend(bytes);
        self.offset(&self.buffer("%in"), start)
    }

    /// A number that the optimiser cannot know, with the bits that `lane` gives for each lane.
    pub fn input(&mut self, ty: &Type, mut lane: impl FnMut(&mut Self) -> Bits) -> Value {
        let width = buffer_width(ty.width());
        let mut bytes = Vec::new();
        for _ in 0..ty.lanes() {
            let mut bits = lane(self);
            bits.0.resize_with(width, || self.random.one_in(2));
            bytes.extend(bits.bytes());
        }
        let alignment = width.min(64) / 8;
        let pointer = self.input_bytes(&bytes, alignment);
        if ty.is_float() {
            return self.load(ty, &pointer, alignment);
        }
        let loaded = self.load(&ty.with_width(width), &pointer, alignment);
        self.resize("zext", &loaded, ty.width())
    }

    /// An integer that the optimiser cannot know, with every lane below `limit`.
    pub fn input_below(&mut self, ty: &Type, limit: usize) -> Value {
        self.input(ty, |this| Bits::of(ty.width(), this.random.below(limit) as i64))
    }

    /// A value for a lane of `ty`. A shader gets no denormal, which Vulkan may take for zero.
    fn random_bits(&mut self, ty: &Type) -> Bits {
        let bits = Bits::random(&mut self.random, ty);
        if self.is_for_vulkan() && ty.is_float() { bits.flushed() } else { bits }
    }

    pub fn constant(&mut self, ty: &Type) -> Value {
        let parts = match ty {
            Type::Vector(lanes, lane) if self.random.one_in(2) => vec![(**lane).clone(); *lanes],
            _ if ty.is_aggregate() && self.random.one_in(8) => return Value::new(ty, "zeroinitializer"),
            _ if ty.is_aggregate() => ty.members(),
            _ => return Value::of_bits(ty, &self.random_bits(ty)),
        };
        Value::composite(ty, parts.iter().map(|part| self.constant(part)))
    }

    /// A value that is no constant.
    pub fn variable(&mut self, ty: &Type) -> Value {
        let kept: Vec<_> = self.body.kept.iter().filter(|value| value.ty == *ty).cloned().collect();
        if !kept.is_empty() && self.random.below(4) < kept.len().min(3) {
            self.random.pick(&kept)
        } else if ty.is_aggregate() {
            self.build_aggregate(ty)
        } else {
            self.input(ty, |this| this.random_bits(ty))
        }
    }

    pub fn operand(&mut self, ty: &Type) -> Value {
        if self.random.one_in(5) { self.constant(ty) } else { self.variable(ty) }
    }

    /// Booleans in `shape`, about as often true as false.
    pub fn condition(&mut self, shape: Shape) -> Value {
        let kept = self.body.kept.iter().filter(|value| value.ty.is_int() && value.ty.shape() == shape);
        let kept: Vec<_> = kept.filter(|value| self.allows(&value.ty)).cloned().collect();
        if kept.is_empty() || self.random.one_in(2) {
            let ty = Type::Int(self.random.pick(&[8, 32])).shaped(shape);
            let flags = self.input_below(&ty, 2);
            return self.compare("ne", &flags, &Value::int(&ty, 0));
        }
        let left = self.random.pick(&kept);
        if left.ty.width() == 1 {
            return left;
        }
        let (predicate, right) = (self.random.pick(INT_PREDICATES), self.operand(&left.ty));
        self.compare(predicate, &left, &right)
    }

    /// Reserves a part of the output buffer, and gives its address, which is aligned as a region's is.
    pub fn output_memory(&mut self, size: usize) -> Value {
        let offset = self.program.output_size.next_multiple_of(ALIGNMENT);
        self.program.output_size = offset + size;
        self.offset(&self.buffer("%out"), offset)
    }

    /// Reserves a part of the output buffer that is compared, and gives its address.
    pub fn slot(&mut self, size: usize, origin: &str) -> Value {
        let pointer = self.output_memory(size);
        self.program.slots.push(Slot { offset: self.program.output_size - size, size, origin: origin.to_owned() });
        pointer
    }

    /// Writes a number, or each number in an aggregate, to a slot.
    pub fn observe(&mut self, value: &Value) {
        if value.ty.is_aggregate() {
            for index in 0..value.ty.members().len() {
                let member = self.extract_member(value, index);
                self.observe(&member);
            }
            return;
        }
        let is_signed = (value.ty.width() > 1 || self.has(Booleans)) && self.random.one_in(3);
        let stored = self.resize(if is_signed { "sext" } else { "zext" }, value, buffer_width(value.ty.width()));
        let pointer = self.slot(stored.ty.bits() / 8, &value.origin);
        self.store(&stored, &pointer, stored.ty.width().min(64) / 8);
    }

    /// Observes a result, and offers it to later statements.
    pub fn keep(&mut self, value: Value) {
        self.observe(&value);
        let value = self.flush_denormal(&value);
        self.body.kept.push(value);
    }
}
