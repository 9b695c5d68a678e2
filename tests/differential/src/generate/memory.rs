//! Loads and stores: plain, masked, and of whole blocks.

use super::Feature::{Masked, Memory, Transfers, Vectors};
use super::regions::{aligned, alignment_at};
use super::types::{I8, I64, Space, Type};
use super::value::Value;
use super::{Generator, Statement};

pub const STATEMENTS: &[Statement] = &[
    (6, &[Memory], Generator::store_and_load),
    (2, &[Memory], Generator::load_bytes),
    (2, &[Memory], Generator::private_array),
    (4, &[Masked, Vectors], Generator::masked_access),
    (2, &[Transfers], Generator::fill),
    (4, &[Transfers], Generator::copy),
];

/// The bytes before and after an access.
const GUARD: usize = 16;

impl Generator {
    fn stored_type(&mut self) -> Type {
        self.type_where(Self::number_type, |ty| ty.size() <= 128)
    }

    fn place(&mut self) -> usize {
        if self.random.one_in(2) { GUARD } else { self.random.between(1, GUARD) }
    }

    fn store_and_load(&mut self) {
        let (ty, offset) = (self.stored_type(), self.place());
        let (value, region) = (self.operand(&ty), self.region(offset + ty.size() + GUARD));
        let pointer = self.offset(&region.start, offset);
        let (volatile, alignment) = (self.random.pick(&["", "", "volatile "]), alignment_at(offset));
        let store = self.effect(format!("store {volatile}{value}, {pointer}, align {alignment}"));
        let loaded = self.load_as(volatile, &ty, &pointer, alignment);
        self.clear_spare_bits(&ty, &pointer);
        self.observe_region(&region, &store);
        self.keep(loaded);
    }

    /// Loads what no store of the same type wrote, which is defined only for whole bytes.
    fn load_bytes(&mut self) {
        let (ty, offset) = (self.type_where(Self::stored_type, |ty| ty.bits().is_multiple_of(8)), self.place());
        let region = self.region(offset + ty.size());
        let pointer = self.offset(&region.start, offset);
        let loaded = self.load(&ty, &pointer, alignment_at(offset));
        self.keep(loaded);
    }

    /// An index that is only known at run time keeps the array in memory.
    fn private_array(&mut self) {
        let (ty, length) = (self.type_where(Self::any_type, Type::is_portable), self.random.between(2, 3));
        let array = self.alloca(&Type::Array(length, Box::new(ty.clone())));
        let alignment = alignment_at(ty.size());
        for index in 0..length {
            let (value, pointer) = (self.operand(&ty), self.element(&ty, &array, &Value::count(&I64, index)));
            self.store(&value, &pointer, alignment);
        }
        let index_type = self.int_of_at_least(3);
        let index = self.input_below(&index_type, length);
        let pointer = self.element(&ty, &array, &index);
        let loaded = self.load(&ty, &pointer, alignment);
        self.keep(loaded);
    }

    fn masked_access(&mut self) {
        // For other widths, LLVM's own lowering disagrees with its plain loads about where a lane is.
        let is_regular = |ty: &Type| matches!(ty.width(), 8 | 16 | 32 | 64 | 128) && ty.size() <= 128;
        let ty = self.type_where(Self::vector_type, is_regular);
        let (value, mask) = (self.operand(&ty), self.condition(ty.shape()));
        let mask = if self.random.one_in(8) { self.constant(&mask.ty) } else { mask };
        // LLVM 22 has the compressed accesses for address space 0 only.
        let (is_compressed, size) = (self.random.one_in(3), ty.bits() / 8 + 2 * GUARD);
        let region = if is_compressed { self.region_in(Space::Private, size) } else { self.region(size) };
        let pointer = aligned(&self.offset(&region.start, GUARD), ty.width().min(64) / 8);
        if self.random.one_in(2) {
            let name = if is_compressed { "expandload" } else { "load" };
            let loaded = self.emit(&ty, format!("call {ty} @llvm.masked.{name}({pointer}, {mask}, {value})"));
            self.keep(loaded);
        } else {
            let name = if is_compressed { "compressstore" } else { "store" };
            let store = self.effect(format!("call void @llvm.masked.{name}({value}, {pointer}, {mask})"));
            self.observe_region(&region, &store);
        }
    }

    /// The most bytes that a transfer moves, and its length, which may be zero.
    fn transfer_length(&mut self) -> (usize, Value) {
        let most = self.random.pick(&[0, 3, 8, 24, 40, 40, 100, 300]);
        let ty = Type::Int(self.random.pick(&[32, 64, 64]));
        let length = match self.random.below(4) {
            0 => Value::count(&ty, most),
            1 => Value::count(&ty, self.random.between(0, most)),
            _ => self.input_below(&ty, most + 1),
        };
        (most, length)
    }

    fn fill(&mut self) {
        let ((most, length), offset) = (self.transfer_length(), self.place());
        let byte = if self.random.one_in(4) { Value::int(&I8, 0) } else { self.operand(&I8) };
        let region = self.region(most + 2 * GUARD);
        let to = aligned(&self.offset(&region.start, offset), alignment_at(offset));
        let is_volatile = self.random.one_in(5);
        let call = self.effect(format!("call void @llvm.memset({to}, {byte}, {length}, i1 {is_volatile})"));
        self.observe_region(&region, &call);
    }

    fn copy(&mut self) {
        let (most, length) = self.transfer_length();
        let name = self.random.pick(&["memcpy", "memmove", "memmove"]);
        let region = self.region(most + 2 * GUARD);
        let overlaps = name == "memmove" && !self.random.one_in(3);
        let source = if overlaps { region.start.clone() } else { self.region(most + GUARD).start };
        let [to, from] = [&region.start, &source].map(|start| {
            if self.random.one_in(3) {
                let offset = self.input_below(&I64, GUARD);
                return aligned(&self.element(&I8, start, &offset), 1);
            }
            let offset = self.place();
            aligned(&self.offset(start, offset), alignment_at(offset))
        });
        let is_volatile = self.random.one_in(5);
        let call = self.effect(format!("call void @llvm.{name}({to}, {from}, {length}, i1 {is_volatile})"));
        self.observe_region(&region, &call);
    }
}
