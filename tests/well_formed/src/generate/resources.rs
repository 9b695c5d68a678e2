//! A shader's buffers.

use super::types::{I32, Type};
use super::{Generator, Value};

impl Generator<'_> {
    /// The address of an element or a member of a new buffer, whose contents are in the address space `space`.
    pub fn buffer_element(&mut self, space: u32) -> Value {
        let mut element = self.data_type();
        if !self.choices.one_in(3) {
            element =
                Type::parse(self.choices.word("i32 | float | <4 x float> | { i32, float } | <2 x i32> | i64 | half"));
        }
        let is_uniform = (space == 12) != self.rarely();
        let (contents, index) = if is_uniform || self.choices.one_in(6) {
            let padding = self.choices.maybe(4, r#", target("spirv.Padding", 12), i32 |"#);
            (format!("{{ {element}{padding} }}"), Value::new(&I32, self.usual_word("0", "1 7")))
        } else {
            (format!("[0 x {element}]"), self.value(&I32))
        };
        let (class, is_writable) = if is_uniform { (2, self.rarely()) } else { (12, !self.choices.one_in(4)) };
        let ty =
            Type::Other(format!(r#"target("spirv.VulkanBuffer", {contents}, {class}, {})"#, u8::from(is_writable)));

        let handle = self.bind(&ty);
        if self.choices.one_in(8) {
            self.emit(&I32, format!("call i32 @llvm.spv.resource.getdimensions.x({handle})"));
        }
        let ty = Type::Pointer(space);
        self.emit_pointer(&ty, Some(element), format!("call {ty} @llvm.spv.resource.getpointer({handle}, {index})"))
    }

    fn bind(&mut self, ty: &Type) -> Value {
        let name = self.choices.word("handlefrombinding handlefrombinding handlefromimplicitbinding");
        let binding = if self.rarely() { self.value(&I32).text } else { self.name("") };
        let (count, mut index) = match self.choices.one_in(6) {
            true => (self.choices.word("4 -1 0"), self.value(&I32)),
            false => ("1", Value::new(&I32, "0")),
        };
        if count != "1" && self.choices.one_in(2) {
            index = self.emit(&I32, format!("call i32 @llvm.spv.resource.nonuniformindex({index})"));
        }
        let handle = self.emit(
            ty,
            format!("call {ty} @llvm.spv.resource.{name}(i32 0, i32 {binding}, i32 {count}, {index}, ptr null)"),
        );
        if !self.choices.one_in(4) {
            self.values.pop();
        }
        handle
    }
}
