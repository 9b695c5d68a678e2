//! Pointers and their vectors as values. Those of a statement all point into one region.
//!
//! A shader's pointers are not numbers: it can only subtract them, in 64 bits, and cannot mask them.

use super::Feature::{Intrinsics, Pointers, Vectors};
use super::regions::{ALIGNMENT, aligned, alignment_at};
use super::types::{I8, I32, I64, Shape, Type};
use super::value::Value;
use super::{Generator, Statement};

pub const STATEMENTS: &[Statement] = &[
    (2, &[Pointers], Generator::pointer_distance),
    (1, &[Pointers], Generator::pointer_comparison),
    (2, &[Pointers], Generator::access_through_pointer),
    (3, &[Pointers, Vectors], Generator::gather_or_scatter),
    (1, &[Pointers, Intrinsics], Generator::mask_pointer),
];

/// The elements in the array that the pointers point into.
const LENGTH: usize = 6;

impl Generator {
    /// A scalar that random bytes are a value of.
    fn element_type(&mut self) -> Type {
        self.type_where(|this| this.number_in(None), |ty| ty.width().is_multiple_of(8) && ty.size() <= 16)
    }

    fn pointer_shape(&mut self) -> Shape {
        self.sometimes(Vectors, 2).then(|| self.length().min(16))
    }

    /// Pointers to elements of the array at `start`.
    fn point_into(&mut self, element: &Type, start: &Value, shape: Shape) -> Value {
        let index_type = self.int_in(shape);
        let index_type = if index_type.width() < 4 { index_type.with_width(32) } else { index_type };
        let index = self.input_below(&index_type, LENGTH - 2);
        let pointer = self.element(element, start, &index);
        if self.random.one_in(2) {
            return pointer;
        }
        // An index is signed, whatever its width.
        let ahead = self.element(element, &pointer, &Value::int(&I32, 2));
        let back = self.input_below(&index_type, 3);
        let back = self.binary("sub", &Value::int(&index_type, 0), &back);
        self.element(element, &ahead, &back)
    }

    /// Such pointers after a journey through other instructions.
    fn travelled_pointers(&mut self, element: &Type, start: &Value, shape: Shape) -> Value {
        let (first, second) = (self.point_into(element, start, shape), self.point_into(element, start, shape));
        match (self.random.below(8), shape) {
            (0, Some(lanes)) => self.mix(&first, &second, lanes),
            (1, Some(lanes)) => {
                let index = self.lane_index(lanes);
                self.emit(&first.ty, format!("insertelement {first}, {start}, {index}"))
            }
            (2, _) if !self.is_shader() => {
                let address = self.cast("ptrtoint", &first, &I64.shaped(shape));
                self.cast("inttoptr", &address, &first.ty)
            }
            _ => self.either(&first, &second),
        }
    }

    /// Keeps how many bytes each of `pointers` is past `start`.
    pub fn keep_distance(&mut self, pointers: &Value, start: &Value) {
        let ty = if self.is_shader() { I64.shaped(pointers.ty.shape()) } else { self.int_in(pointers.ty.shape()) };
        let starts = self.element(&I8, start, &Value::int(&I64.shaped(ty.shape()), 0));
        let (to, from) = (self.cast("ptrtoint", pointers, &ty), self.cast("ptrtoint", &starts, &ty));
        let distance = self.binary("sub", &to, &from);
        self.keep(distance.blaming(pointers));
    }

    fn pointer_distance(&mut self) {
        let (element, shape) = (self.element_type(), self.pointer_shape());
        let start = self.region(LENGTH * element.size()).start;
        let pointers = self.travelled_pointers(&element, &start, shape);
        self.keep_distance(&pointers, &start);
    }

    fn pointer_comparison(&mut self) {
        let (start, shape) = (self.region(LENGTH).start, self.pointer_shape());
        let (left, right) = (self.travelled_pointers(&I8, &start, shape), self.point_into(&I8, &start, shape));
        let predicate = self.random.pick(&["eq", "ne", "ult", "ule", "ugt", "uge"]);
        let result = self.compare(predicate, &left, &right);
        self.keep(result);
    }

    fn access_through_pointer(&mut self) {
        let (element, shape) = (self.element_type(), self.pointer_shape());
        let region = self.region(LENGTH * element.size());
        let mut pointer = self.travelled_pointers(&element, &region.start, shape);
        if let Some(lanes) = shape {
            let index = self.lane_index(lanes);
            pointer = self.emit(pointer.ty.lane(), format!("extractelement {pointer}, {index}"));
        }
        let alignment = alignment_at(element.size());
        let (loaded, value) = (self.load(&element, &pointer, alignment), self.operand(&element));
        let store = self.store(&value, &pointer, alignment);
        self.keep(loaded);
        self.observe_region(&region, &store);
    }

    /// Lanes may share an address. Then a scatter leaves the value of the last.
    fn gather_or_scatter(&mut self) {
        let is_storable = |ty: &Type| ty.width().is_multiple_of(8) && ty.width() <= 128 && ty.lanes() <= 17;
        let ty = self.type_where(Self::vector_type, is_storable);
        let region = self.region(LENGTH * ty.lane().size());
        let mut pointers = self.travelled_pointers(ty.lane(), &region.start, ty.shape());
        let (value, mask) = (self.operand(&ty), self.condition(ty.shape()));
        if self.random.one_in(3) {
            // A lane that is off must not be touched.
            pointers = self.select(&mask, &pointers, &Value::new(&pointers.ty, "zeroinitializer"));
        }
        let pointers = aligned(&pointers, alignment_at(ty.lane().size()));
        if self.random.one_in(2) {
            let loaded = self.emit(&ty, format!("call {ty} @llvm.masked.gather({pointers}, {mask}, {value})"));
            self.keep(loaded);
        } else {
            let store = self.effect(format!("call void @llvm.masked.scatter({value}, {pointers}, {mask})"));
            self.observe_region(&region, &store);
        }
    }

    fn mask_pointer(&mut self) {
        if self.is_shader() {
            return self.access_through_pointer();
        }
        let (start, shape) = (self.region(2 * ALIGNMENT).start, self.pointer_shape());
        let ty = I64.shaped(shape);
        let offset = self.input_below(&ty, 2 * ALIGNMENT);
        let pointers = self.element(&I8, &start, &offset);
        let cleared = self.input_below(&ty, ALIGNMENT);
        let mask = if self.random.one_in(2) {
            Value::int(&ty, -4)
        } else {
            self.binary("xor", &cleared, &Value::int(&ty, -1))
        };
        let masked = self.intrinsic("ptrmask", &pointers.ty, &[&pointers, &mask]);
        self.keep_distance(&masked, &start);
        let pointer = if shape.is_some() { self.extract_lane(&masked, 0) } else { masked };
        let byte = self.load(&I8, &pointer, 1);
        self.keep(byte);
    }
}
