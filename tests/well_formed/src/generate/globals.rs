//! Global variables, aliases, and the lists that LLVM gives a meaning.

use super::types::{I32, Type};
use super::{Generator, Value};

pub const LINKAGES: &str = "internal private weak weak_odr linkonce linkonce_odr available_externally hidden protected";

impl Generator<'_> {
    pub fn define_globals(&mut self) {
        for _ in 0..self.choices.below(4) {
            self.variable();
        }
        if self.rarely() {
            self.builtin_variable();
        }
        if self.rarely()
            && let Some(global) = self.choices.pick_any(&self.globals).cloned()
        {
            let section = "section \"llvm.metadata\"";
            let name = self.choices.word("llvm.used llvm.compiler.used");
            self.head.push(format!("@{name} = appending global [1 x {}] [{global}], {section}", global.ty));
        }
        if self.rarely() {
            let (name, entry) = (self.choices.word("ctors dtors"), "{ i32, ptr, ptr }");
            let function = self.choices.pick(&self.functions).name;
            let entries = format!("[1 x {entry}] [{entry} {{ i32 65535, ptr {function}, ptr null }}]");
            self.head.push(format!("@llvm.global_{name} = appending global {entries}"));
        }
        if self.rarely() {
            let version = self.node("!{i32 2, i32 0}");
            self.head.push(format!("!opencl.ocl.version = !{{{version}}}"));
        }
    }

    fn variable(&mut self) {
        let usual: &[u32] = if self.is_shader { &[10, 3, 0, 10, 3, 13] } else { &[1, 2, 3, 1, 0, 4] };
        let space = if self.rarely() { self.address_space() } else { self.choices.pick(usual) };
        self.variable_in(space);
    }

    pub fn variable_in(&mut self, space: u32) -> Value {
        let ty = if self.is_shader || self.choices.one_in(2) { self.data_type() } else { self.any_type() };
        let ty = if space == 13 && !self.choices.one_in(4) { Type::structure(vec![ty, I32]) } else { ty };
        let (name, ty) = (self.name("@g"), if ty.holds_handle() && !self.rarely() { I32 } else { ty });
        let is_declaration = (space == 13) != if self.is_shader { self.rarely() } else { self.choices.one_in(8) };
        let is_constant = match space {
            0 | 2 if !self.is_shader => !self.rarely(),
            3 => self.rarely(),
            _ => self.choices.one_in(4),
        };
        let (linkage, initializer) = match is_declaration {
            true => (format!(" {}", self.usual_word("external", "extern_weak")), String::new()),
            false if space == 3 && !self.rarely() => (self.choices.maybe(2, LINKAGES), "undef".to_owned()),
            false => (self.choices.maybe(2, LINKAGES), self.constant(&ty).text),
        };
        let properties = self.rare_word("thread_local") + &self.choices.maybe(3, "unnamed_addr local_unnamed_addr");
        let kind = self.rare_word("externally_initialized") + if is_constant { " constant" } else { " global" };
        let tail = self.rare_word(", section \"data\" |") + &self.alignment();
        self.head.push(format!("{name} ={linkage}{properties} addrspace({space}){kind} {ty} {initializer}{tail}"));
        let variable = Value::new(&Type::Pointer(space), name).pointing_to(&ty);
        self.globals.push(variable.clone());

        if !is_declaration && !linkage.contains("available") && self.rarely() {
            let (alias, linkage) = (self.name("@alias"), self.choices.maybe(2, "internal weak"));
            self.head.push(format!("{alias} ={linkage} alias {ty}, {variable}"));
            self.globals.push(Value { text: alias, ..variable.clone() });
        }
        variable
    }

    fn builtin_variable(&mut self) {
        let name = self.choices.word("GlobalInvocationId WorkgroupSize LocalInvocationIndex SubgroupSize WorkDim");
        let size = Type::Int(if self.is_shader { 32 } else { self.size_width });
        let usual = match name {
            "GlobalInvocationId" | "WorkgroupSize" => size.in_lanes(Some(3)),
            "LocalInvocationIndex" => size,
            _ => I32,
        };
        let (ty, space) = (if self.choices.one_in(4) { self.data_type() } else { usual }, self.choices.pick(&[7, 1]));
        self.head.push(format!("@__spirv_BuiltIn{name} = external addrspace({space}) constant {ty}"));
        self.globals.push(Value::new(&Type::Pointer(space), format!("@__spirv_BuiltIn{name}")).pointing_to(&ty));
    }
}
