//! Structs and arrays, as values and in memory.

use super::Feature::{Aggregates, Memory};
use super::regions::{ALIGNMENT, alignment_at};
use super::types::{I32, Leaf, Type, list};
use super::value::Value;
use super::{Generator, Statement};

pub const STATEMENTS: &[Statement] = &[
    (2, &[Aggregates], Generator::replace_member),
    (2, &[Aggregates, Memory], Generator::store_whole),
    (2, &[Aggregates, Memory], Generator::store_leaves),
];

impl Generator {
    pub fn build_aggregate(&mut self, ty: &Type) -> Value {
        ty.leaves().iter().fold(Value::poison(ty), |aggregate, leaf| {
            let value = self.operand(&leaf.ty);
            self.emit(ty, format!("insertvalue {aggregate}, {value}, {}", list(&leaf.path)))
        })
    }

    /// The address of a leaf of the `ty` at `pointer`, found by type.
    pub fn leaf_address(&mut self, ty: &Type, pointer: &Value, leaf: &Leaf) -> Value {
        let indices = list([&0].into_iter().chain(&leaf.path).map(|&index| Value::count(&I32, index)));
        self.emit(&pointer.ty, format!("getelementptr inbounds {ty}, {pointer}, {indices}"))
    }

    fn replace_member(&mut self) {
        let ty = self.aggregate_type();
        let (aggregate, members) = (self.operand(&ty), ty.members());
        let index = self.random.below(members.len());
        let member = self.operand(&members[index]);
        let result = self.emit(&ty, format!("insertvalue {aggregate}, {member}, {index}"));
        self.keep(result);
    }

    /// Stores an aggregate, and finds each leaf at its offset in bytes.
    fn store_whole(&mut self) {
        let ty = self.type_where(Self::aggregate_type, Type::is_portable);
        let (aggregate, region) = (self.operand(&ty), self.region(ty.size() + 2 * ALIGNMENT));
        let start = self.offset(&region.start, ALIGNMENT);
        let store = self.store(&aggregate, &start, ALIGNMENT);
        for leaf in ty.leaves() {
            let pointer = self.offset(&start, leaf.offset);
            let loaded = self.load(&leaf.ty, &pointer, alignment_at(leaf.offset));
            self.keep(Value { origin: format!("{}, after: {store}", loaded.origin), ..loaded });
        }
        // The padding is undefined now, so only the bytes around the aggregate are left to compare.
        self.line(format!("call void @llvm.memset({start}, i8 0, i64 {}, i1 false)", ty.size()));
        self.observe_region(&region, &store);
    }

    /// Stores each leaf by type, and loads the aggregate.
    fn store_leaves(&mut self) {
        let ty = self.type_where(Self::aggregate_type, Type::is_portable);
        let region = self.region(ty.size() + ALIGNMENT);
        let mut stored = Vec::new();
        for leaf in ty.leaves() {
            let (value, pointer) = (self.operand(&leaf.ty), self.leaf_address(&ty, &region.start, &leaf));
            self.store(&value, &pointer, alignment_at(leaf.offset));
            stored.push((leaf.ty, pointer));
        }
        let loaded = self.load(&ty, &region.start, ALIGNMENT);
        for (ty, pointer) in stored {
            self.clear_spare_bits(&ty, &pointer);
        }
        self.observe_region(&region, &format!("a store to each leaf of {ty}"));
        self.keep(loaded);
    }
}
