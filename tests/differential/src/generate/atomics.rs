//! Atomic instructions. One work-item runs them, so this checks their values and not their ordering.

use super::Feature::{Atomics, Control, Floats, Pointers};
use super::regions::Region;
use super::types::{I1, I8, I64, Space, Type};
use super::value::Value;
use super::{Generator, Statement};

pub const STATEMENTS: &[Statement] = &[
    (5, &[Atomics], Generator::atomic_integer),
    (2, &[Atomics, Floats], Generator::atomic_float),
    (2, &[Atomics], Generator::atomic_compare_exchange),
    (1, &[Atomics], Generator::atomic_store_and_load),
    (1, &[Atomics, Pointers], Generator::atomic_pointer),
];

const INT_OPERATIONS: &[&str] = &[
    "xchg",
    "add",
    "sub",
    "and",
    "nand",
    "or",
    "xor",
    "max",
    "min",
    "umax",
    "umin",
    "uinc_wrap",
    "udec_wrap",
    "usub_cond",
    "usub_sat",
];
const ORDERINGS: &[&str] = &["monotonic", "acquire", "release", "acq_rel", "seq_cst"];

impl Generator {
    fn atomic_int_type(&mut self) -> Type {
        Type::Int(self.random.pick(&[8, 16, 32, 32, 64, 64]))
    }

    /// A region, and the aligned place in it that now holds `first`.
    fn cell(&mut self, first: &Value) -> (Region, Value) {
        let size = first.ty.size();
        let region = match self.is_shader() {
            true => self.shader_cells(size),
            // On Vulkan, local memory that is declared as bytes has no atomics of 64 bits.
            false if size == 8 && self.is_for_vulkan() => self.region_among(&[Space::Private, Space::Global], 24),
            false => self.region(24),
        };
        let offset = 8 + size * self.random.below(8 / size);
        let pointer = self.offset(&region.start, offset);
        self.store(first, &pointer, size);
        (region, pointer)
    }

    /// A shader's shared memory has atomics only on whole integers of 32 and 64 bits.
    fn shader_cells(&mut self, size: usize) -> Region {
        let (word, space) = (Type::Int(8 * size), self.some_space());
        let fits = size >= 4 && (space != Space::Buffer || self.buffer_element == word);
        self.typed_region(if fits { space } else { Space::Private }, Some(&Type::Array(24 / size, Box::new(word))), 24)
    }

    fn read_modify_write(&mut self, operation: &str, pointer: &Value, value: &Value) -> Value {
        let ordering = self.random.pick(ORDERINGS);
        self.emit(&value.ty, format!("atomicrmw {operation} {pointer}, {value} {ordering}, align {}", value.ty.size()))
    }

    /// Gives the old value, and whether it was replaced.
    fn compare_exchange(&mut self, pointer: &Value, expected: &Value, new: &Value) -> (Value, Value) {
        let (success, failure) = (self.random.pick(ORDERINGS), self.random.pick(&["monotonic", "acquire", "seq_cst"]));
        let ty = Type::Struct { fields: vec![new.ty.clone(), I1], packed: false };
        let (retry, done) = (self.name("retry"), self.name("done"));
        let is_weak = self.sometimes(Control, 4);
        if is_weak {
            self.line(format!("br label %{retry}"));
            self.start_block(&retry);
        }
        let operation = if is_weak { "cmpxchg weak" } else { "cmpxchg" };
        let operands = format!("{pointer}, {expected}, {new} {success} {failure}, align {}", new.ty.size());
        let pair = self.emit(&ty, format!("{operation} {operands}"));
        let (old, replaced) = (self.extract_member(&pair, 0), self.extract_member(&pair, 1));
        if is_weak {
            // It may fail for no reason.
            let differs = self.compare("ne", &old, expected);
            let is_final = self.binary("or", &replaced, &differs);
            self.line(format!("br {is_final}, label %{done}, label %{retry}"));
            self.start_block(&done);
        }
        (old, replaced)
    }

    fn atomic_integer(&mut self) {
        let ty = self.atomic_int_type();
        let first = self.operand(&ty);
        let value = if self.random.one_in(6) { first.clone() } else { self.operand(&ty) };
        let (operation, (region, pointer)) = (self.random.pick(INT_OPERATIONS), self.cell(&first));
        let old = self.read_modify_write(operation, &pointer, &value);
        self.observe_region(&region, &old.origin);
        self.keep(old);
    }

    fn atomic_float(&mut self) {
        let ty = self.float_in(None);
        let operation = self.random.pick(&["xchg", "fadd", "fsub", "fmin", "fmax", "fminimum", "fmaximum"]);
        let [first, value] = [(); 2].map(|()| {
            let any = self.operand(&ty);
            self.settle_nan(&any)
        });
        let (region, pointer) = self.cell(&first);
        let old = self.read_modify_write(operation, &pointer, &value);
        let mut new = self.load(&ty, &pointer, ty.size());
        if matches!(operation, "fmin" | "fmax") {
            new = self.settle_zero(&new);
        }
        let new = self.flush_denormal(&new);
        let new = self.settle_nan(&new);
        self.store(&new, &pointer, ty.size());
        self.observe_region(&region, &old.origin);
        self.keep(old);
    }

    fn atomic_compare_exchange(&mut self) {
        let ty = self.atomic_int_type();
        let (first, other, new) = (self.operand(&ty), self.operand(&ty), self.operand(&ty));
        let matches = self.condition(None);
        let expected = self.select(&matches, &first, &other);
        let (region, pointer) = self.cell(&first);
        let (old, replaced) = self.compare_exchange(&pointer, &expected, &new);
        self.observe_region(&region, &old.origin);
        self.keep(old);
        self.keep(replaced);
    }

    fn atomic_store_and_load(&mut self) {
        let ty = if self.sometimes(Floats, 3) { self.float_in(None) } else { self.atomic_int_type() };
        let (first, new) = (self.constant(&ty), self.operand(&ty));
        let (region, pointer) = self.cell(&first);
        let old = self.atomic_load(&ty, &pointer);
        let store = self.atomic_store(&new, &pointer);
        self.observe_region(&region, &store);
        self.keep(old);
    }

    fn atomic_load(&mut self, ty: &Type, pointer: &Value) -> Value {
        let ordering = self.random.pick(&["unordered", "monotonic", "acquire", "seq_cst"]);
        self.emit(ty, format!("load atomic {ty}, {pointer} {ordering}, align {}", ty.size()))
    }

    fn atomic_store(&mut self, value: &Value, pointer: &Value) -> String {
        let ordering = self.random.pick(&["unordered", "monotonic", "release", "seq_cst"]);
        self.effect(format!("store atomic {value}, {pointer} {ordering}, align {}", value.ty.size()))
    }

    fn atomic_pointer(&mut self) {
        // A shader cannot keep a pointer in memory.
        if self.is_shader() {
            return self.atomic_integer();
        }
        let start = self.region(8).start;
        let [first, expected, new] = [2, 2, 8].map(|limit| {
            let offset = self.input_below(&I64, limit);
            self.element(&I8, &start, &offset)
        });
        let (_, pointer) = self.cell(&first);
        let old = match self.random.below(3) {
            0 => self.read_modify_write("xchg", &pointer, &new),
            1 => self.compare_exchange(&pointer, &expected, &new).0,
            _ => {
                let old = self.atomic_load(&first.ty, &pointer);
                self.atomic_store(&new, &pointer);
                old
            }
        };
        let now = self.load(&first.ty, &pointer, 8).blaming(&old);
        // The cell may be in the output buffer, where no address must stay.
        self.store(&Value::int(&I64, 0), &pointer, 8);
        self.keep_distance(&old, &start);
        self.keep_distance(&now, &start);
    }
}
