//! Memory that is accessed otherwise than its type says: narrow stores, type punning, and indices that leave their row.

use super::Feature::{Aggregates, Memory, Unions};
use super::regions::alignment_at;
use super::types::{I8, I32, I64, Type};
use super::value::Value;
use super::{Generator, Statement};

pub const STATEMENTS: &[Statement] =
    &[(6, &[Unions], Generator::punned_stores), (2, &[Unions, Memory], Generator::index_past_row)];

/// The bytes that the stores of one statement fall into.
const SPAN: usize = 24;

impl Generator {
    /// A type of at least `size` bytes for a variable, which often has padding.
    pub fn union_type(&mut self, size: usize) -> Type {
        let choose = if self.sometimes(Aggregates, 2) { Self::aggregate_type } else { Self::number_type };
        let element = self.type_where(choose, |ty| ty.is_portable() && ty.size() <= 64);
        match size.div_ceil(element.size()) {
            1 => element,
            length => Type::Array(length, Box::new(element)),
        }
    }

    /// The type of the elements that a shader declares its buffers with.
    pub fn choose_buffer_element(&mut self) -> Type {
        if !self.sometimes(Unions, 3) {
            return I32;
        }
        let (short, float) = (Type::Int(16), Type::Float(32));
        let padded = |fields: &[Type]| Type::Struct { fields: fields.to_vec(), packed: false };
        let choices = [
            I8,
            short.clone(),
            I64,
            float.clone(),
            Type::Float(64),
            I32.shaped(Some(4)),
            float.shaped(Some(3)),
            padded(&[short, float]),
            padded(&[I32, I64]),
        ];
        self.random.pick(&choices)
    }

    fn whole_bytes_type(&mut self) -> Type {
        if self.random.one_in(2) {
            return Type::Int(self.random.pick(&[8, 16]));
        }
        self.type_where(Self::number_type, |ty| ty.width().is_multiple_of(8) && ty.size() <= 16)
    }

    /// Stores numbers of several types close to each other, at offsets that may be known only at run time, and then
    /// loads one of another type.
    fn punned_stores(&mut self) {
        let (region, mut stores) = (self.region(SPAN), Vec::new());
        for is_store in [vec![true; self.random.between(1, 3)], vec![false]].concat() {
            let ty = self.whole_bytes_type();
            let unit = if self.random.one_in(4) { I8 } else { Type::Int(8 * alignment_at(ty.size()).min(8)) };
            let places = (SPAN - ty.size()) / unit.size() + 1;
            let pointer = if self.random.one_in(2) {
                let index = self.input_below(&I32, places);
                self.element(&unit, &region.start, &index)
            } else {
                let offset = unit.size() * self.random.below(places);
                self.offset(&region.start, offset)
            };
            if is_store {
                let value = self.operand(&ty);
                stores.push(self.store(&value, &pointer, unit.size()));
            } else {
                let loaded = self.load(&ty, &pointer, unit.size());
                self.keep(loaded);
            }
        }
        self.observe_region(&region, &stores.join("; "));
    }

    /// `inbounds` binds an address to its variable and not to the array that the index is in.
    fn index_past_row(&mut self) {
        let element = self.type_where(Self::whole_bytes_type, |ty| ty.is_portable() && ty.size() <= 8);
        let (rows, columns) = (self.random.between(2, 3), self.random.between(1, 3));
        let grid = Type::Array(rows, Box::new(Type::Array(columns, Box::new(element.clone()))));
        let region = self.region_of(&grid);
        let alignment = alignment_at(element.size());
        let [to, from] = [(); 2].map(|()| {
            let (row, cell) = (self.random.below(rows), self.input_below(&I32, rows * columns));
            let column = self.binary("sub", &cell, &Value::count(&I32, row * columns));
            let indices = format!("i32 0, i32 {row}, {column}");
            self.emit(&region.start.ty, format!("getelementptr inbounds {grid}, {}, {indices}", region.start))
        });
        let value = self.operand(&element);
        let store = self.store(&value, &to, alignment);
        let loaded = self.load(&element, &from, alignment);
        self.keep(loaded);
        self.observe_region(&region, &store);
    }
}
