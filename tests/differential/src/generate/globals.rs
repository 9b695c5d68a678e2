//! Tables, variables and aliases at the module's level, and functions with the names of built-ins.

use super::Feature::{Globals, Oddities};
use super::regions::{ALIGNMENT, alignment_at};
use super::types::{I32, Space, Type};
use super::value::Value;
use super::{Generator, Statement};

pub const STATEMENTS: &[Statement] = &[
    (3, &[Globals], Generator::table_lookup),
    (1, &[Globals], Generator::global_variable),
    (2, &[Globals], Generator::table_of_pointers),
    (1, &[Oddities], Generator::false_builtin),
];

/// The elements in a table.
const LENGTH: usize = 3;

impl Generator {
    /// Defines another name for `target`, which points to a `ty`.
    pub fn alias(&mut self, ty: &str, target: &str) -> String {
        let name = self.global_name("alias");
        self.program.definitions.push(format!("{name} = internal alias {ty}, {target}"));
        name
    }

    /// Defines a `constant` or a `global`, and gives its address, or that of an alias.
    pub fn global(&mut self, kind: &str, space: Space, initial: &Value) -> Value {
        let pointer = Value::new(&Type::Pointer(space), self.global_name("data"));
        let (linkage, number) = (self.random.pick(&["internal", "private unnamed_addr"]), space as u32);
        let definition =
            format!("{} = {linkage} addrspace({number}) {kind} {initial}, align {ALIGNMENT}", pointer.name);
        self.program.definitions.push(definition);
        if self.random.one_in(5) {
            return Value::new(&pointer.ty, self.alias(&initial.ty.to_string(), &pointer.to_string()));
        }
        pointer
    }

    fn constant_space(&mut self) -> Space {
        if self.is_shader() {
            return self.random.pick(&[Space::Private, Space::Static]);
        }
        self.random.pick(&[Space::Private, Space::Private, Space::Global, Space::Constant])
    }

    fn table(&mut self, kind: &str, space: Space, element: &Type) -> Value {
        let initial = self.constant(&Type::Array(LENGTH, Box::new(element.clone())));
        self.global(kind, space, &initial)
    }

    fn table_element_type(&mut self) -> Type {
        self.type_where(Self::any_type, |ty| ty.is_portable() && ty.size() <= 64)
    }

    /// The address of an element that is chosen at run time.
    fn some_element(&mut self, element: &Type, table: &Value) -> Value {
        let index = self.input_below(&I32, LENGTH);
        self.element(element, table, &index)
    }

    fn table_lookup(&mut self) {
        let (element, space) = (self.table_element_type(), self.constant_space());
        let mut table = self.table("constant", space, &element);
        if self.random.one_in(3) {
            let other = self.table("constant", space, &element);
            table = self.either(&table, &other);
        }
        let pointer = self.some_element(&element, &table);
        let loaded = self.load(&element, &pointer, alignment_at(element.size()));
        self.keep(loaded);
    }

    fn global_variable(&mut self) {
        let element = self.table_element_type();
        let table = self.table("global", if self.is_shader() { Space::Static } else { Space::Global }, &element);
        let (value, alignment) = (self.operand(&element), alignment_at(element.size()));
        let (to, from) = (self.some_element(&element, &table), self.some_element(&element, &table));
        self.store(&value, &to, alignment);
        let loaded = self.load(&element, &from, alignment);
        self.keep(loaded);
    }

    fn table_of_pointers(&mut self) {
        // A shader cannot keep a pointer in memory.
        if self.is_shader() {
            return self.table_lookup();
        }
        let (element, space) = (self.table_element_type(), self.constant_space());
        let targets = [(); 2].map(|()| self.table("constant", space, &element));
        let pointers = [(); LENGTH].map(|()| {
            let (target, index) = (self.random.pick(&targets), self.random.below(LENGTH));
            let steps = if self.random.one_in(2) {
                format!("[{LENGTH} x {element}], {target}, i64 0, i64 {index}")
            } else {
                format!("i8, {target}, i64 {}", index * element.size())
            };
            Value::new(&target.ty, format!("getelementptr inbounds ({steps})"))
        });
        let pointer_type = Type::Pointer(space);
        let initial = Value::composite(&Type::Array(LENGTH, Box::new(pointer_type.clone())), pointers);
        let table_space = self.constant_space();
        let table = self.global("constant", table_space, &initial);
        let entry = self.some_element(&pointer_type, &table);
        let pointer = self.load(&pointer_type, &entry, 8);
        let loaded = self.load(&element, &pointer, alignment_at(element.size()));
        self.keep(loaded);
    }

    /// The programs in a module share these functions, so each always has the same body.
    fn false_builtin(&mut self) {
        let name = self.random.pick(&["_Z3absi", "_Z3clzi", "_Z8popcountj", "_Z17__spirv_ocl_s_absi"]);
        let body = format!("  %result = xor i32 %value, {}\n  ret i32 %result", 1000 + name.len());
        self.program.definitions.push(format!("\ndefine internal i32 @{name}(i32 %value) noinline {{\n{body}\n}}"));
        let argument = self.variable(&I32);
        let result = self.emit(&I32, format!("call i32 @{name}({argument})"));
        self.keep(result);
    }
}
