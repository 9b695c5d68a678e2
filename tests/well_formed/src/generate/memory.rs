//! Addresses, and the instructions that use them.

use super::types::{BOOL, I32, Type};
use super::{Generator, Value, list};

const ACCESS_METADATA: &str =
    r#", !nontemporal !{i32 1} | , !annotation !{!"note"} | , !own !{} | , !invariant.group !{}"#;

impl Generator<'_> {
    pub fn alignment(&mut self) -> String {
        if self.choices.one_in(2) { format!(", align {}", self.choices.word("4 1 2 8 16 256")) } else { String::new() }
    }

    pub fn pointer(&mut self) -> Value {
        let known = if self.choices.one_in(4) { None } else { self.known(Type::is_pointer) };
        known.unwrap_or_else(|| {
            let space = self.address_space();
            self.pointer_in(space)
        })
    }

    /// Rarely it is not.
    fn writable_pointer(&mut self) -> Value {
        match self.pointer() {
            Value { ty: Type::Pointer(2 | 12 | 13), .. } if !self.rarely() => self.pointer_in(3),
            pointer => pointer,
        }
    }

    pub fn pointer_in(&mut self, space: u32) -> Value {
        let ty = Type::Pointer(space);
        if self.choices.one_in(if self.is_shader { self.rarity } else { 10 }) {
            return self.constant(&ty);
        } else if let Some(known) = self.known(|known| *known == ty).filter(|_| !self.choices.one_in(5)) {
            return known;
        }
        match space {
            0 => {
                let contents = self.any_type();
                let variable = self.allocate(&contents);
                if variable.ty == ty { variable } else { self.convert(&variable, &ty) }
            }
            4 => {
                let space = self.choices.pick(&[1, 0, 3]);
                let pointer = self.pointer_in(space);
                self.convert(&pointer, &ty)
            }
            11 | 12 if self.is_shader => self.buffer_element(space),
            _ => self.variable_in(space),
        }
    }

    pub fn allocate(&mut self, ty: &Type) -> Value {
        let count = match (self.rarely(), self.choices.one_in(10)) {
            (true, _) => format!(", {}", self.index(4)),
            (false, true) => format!(", i32 {}", self.choices.word("3 1 0")),
            (false, false) => String::new(),
        };
        let (alignment, space) = (self.alignment(), if self.rarely() { self.choices.pick(&[1, 3, 4]) } else { 0 });
        let place = if space == 0 { String::new() } else { format!(", addrspace({space})") };
        let variable = format!("alloca {ty}{count}{alignment}{place}");
        let variable = self.emit_pointer(&Type::Pointer(space), Some(ty.clone()), variable);
        if !count.contains('%') && !self.choices.one_in(8) {
            self.entry_lines.extend(self.lines.pop());
        }
        if self.choices.one_in(6) {
            self.lines.push(format!("call void @llvm.lifetime.{}({variable})", self.choices.word("start end")));
        }
        variable
    }

    /// A value about which nothing is known.
    pub fn unknown(&mut self, ty: &Type) -> Value {
        let pointer = if self.choices.one_in(3) { self.pointer() } else { self.allocate(ty) };
        self.emit(ty, format!("load {ty}, {pointer}"))
    }

    /// What to access through a pointer: often its pointee, or that type's first member.
    fn accessed_type(&mut self, pointer: &Value) -> Type {
        match pointer.pointee.clone() {
            Some(pointee) if !self.choices.one_in(3) => {
                pointee.members().into_iter().next().filter(|_| self.choices.one_in(2)).unwrap_or(pointee)
            }
            _ => self.any_type(),
        }
    }

    pub fn address(&mut self) {
        let base = self.pointer();
        let source = match &base.pointee {
            _ if self.choices.one_in(4) => Type::Int(8),
            Some(pointee) if !self.choices.one_in(4) => pointee.clone(),
            _ => self.data_type(),
        };
        let mut part = source.clone();
        let mut indices = vec![if source.is_aggregate() { self.index(1) } else { self.index(9) }];
        while !part.members().is_empty() && !self.choices.one_in(4) {
            let (members, is_struct) = (part.members(), matches!(part, Type::Struct(..)));
            let field = self.choices.below(members.len());
            indices.push(if is_struct { Value::new(&I32, field.to_string()) } else { self.index(members.len()) });
            part = members[field].clone();
        }
        let lanes = self.rarely().then(|| self.vector_length());
        if lanes.is_some() {
            indices[0] = self.value(&I32.in_lanes(lanes));
        }
        let flags = self.choices.maybe(2, "inbounds | inbounds nuw | nusw | nuw");
        let pointee = Some(part).filter(|part| lanes.is_none() && *part != Type::Int(8));
        let instruction = format!("getelementptr{flags} {source}, {base}, {}", list(indices));
        self.emit_pointer(&base.ty.clone().in_lanes(lanes), pointee, instruction);
    }

    fn access_details(&mut self) -> String {
        let mut details = self.alignment() + &self.choices.maybe(8, ACCESS_METADATA);
        if self.choices.one_in(12) {
            let domain = self.node("distinct !{SELF}");
            let scope = self.node(&format!("distinct !{{SELF, {domain}}}"));
            details += &format!(", !{} !{{{scope}}}", self.choices.word("alias.scope noalias"));
        }
        details
    }

    pub fn load(&mut self) {
        let pointer = self.pointer();
        let (ty, volatile) = (self.accessed_type(&pointer), self.choices.maybe(6, "volatile"));
        let details = self.access_details() + &self.choices.maybe(8, ", !invariant.load !{} | , !noundef !{}");
        self.emit(&ty, format!("load{volatile} {ty}, {pointer}{details}"));
    }

    pub fn store(&mut self) {
        let pointer = self.writable_pointer();
        let (ty, volatile) = (self.accessed_type(&pointer), self.choices.maybe(6, "volatile"));
        let (value, details) = (self.value(&ty), self.access_details());
        self.lines.push(format!("store{volatile} {value}, {pointer}{details}"));
    }

    pub fn atomic(&mut self) {
        let scopes = r#"syncscope("singlethread") syncscope("subgroup") syncscope("workgroup") syncscope("device")"#;
        let scope = if self.rarely() { r#" syncscope("own")"#.to_owned() } else { self.choices.maybe(2, scopes) };
        let (pointer, volatile) = (self.writable_pointer(), self.choices.maybe(6, "volatile"));
        let ty = Type::parse(
            self.usual_word("i32 i32 i32 i64 float i8 i16 double half", "i128 | ptr | <2 x half> | <2 x i32>"),
        );
        let ty =
            pointer.pointee.clone().filter(|it| matches!(it, Type::Int(32 | 64) | Type::Float("float"))).unwrap_or(ty);
        let (value, align) = (self.value(&ty), self.usual_word("8 16", "1 2 4"));
        let order = self.choices.word("monotonic acquire release acq_rel seq_cst");
        match self.choices.below(6) {
            0 => {
                let order = self.choices.word("monotonic unordered acquire seq_cst");
                self.emit(&ty, format!("load atomic{volatile} {ty}, {pointer}{scope} {order}, align {align}"))
            }
            1 => {
                let order = self.choices.word("monotonic unordered release seq_cst");
                self.emit(
                    &Type::Void,
                    format!("store atomic{volatile} {value}, {pointer}{scope} {order}, align {align}"),
                )
            }
            2 => {
                let order = self.choices.word("acquire release acq_rel seq_cst");
                self.emit(&Type::Void, format!("fence{scope} {order}"))
            }
            3 if matches!(ty, Type::Int(_) | Type::Pointer(_)) => {
                let (weak, new) = (self.choices.maybe(2, "weak"), self.value(&ty));
                let orders = format!("{order} {}", self.choices.word("monotonic acquire seq_cst"));
                let result = Type::structure(vec![ty, BOOL]);
                self.emit(&result, format!("cmpxchg{weak}{volatile} {pointer}, {value}, {new}{scope} {orders}"))
            }
            _ => {
                let operation = self.choices.word(match ty {
                    Type::Int(_) => {
                        "add sub and nand or xor max min umax umin xchg uinc_wrap udec_wrap usub_cond usub_sat"
                    }
                    Type::Float(_) => "fadd fsub fmax fmin fmaximum fminimum xchg",
                    Type::Pointer(_) => "xchg",
                    _ if ty.is_float() => "fadd fmin",
                    _ => return,
                });
                self.emit(&ty, format!("atomicrmw{volatile} {operation} {pointer}, {value}{scope} {order}"))
            }
        };
    }

    pub fn memory_intrinsic(&mut self) {
        let name = self.choices.word("memcpy memset memmove memcpy.inline memset.inline");
        let aligned = |this: &mut Self| {
            let pointer = if this.choices.one_in(4) { this.pointer() } else { this.writable_pointer() };
            format!("{}{} {}", pointer.ty, this.choices.maybe(2, "align 4 | align 1 | align 16"), pointer.text)
        };
        let target = aligned(self);
        let source = if name.starts_with("memset") { self.value(&Type::Int(8)).to_string() } else { aligned(self) };
        let ty = Type::parse(self.usual_word("i64 i32", "i8 i16 i33 i128"));
        let length = match self.choices.one_in(4) {
            true => self.unknown(&ty),
            false => Value::new(&ty, self.choices.word("4 8 16 0 1 3 12 100")),
        };
        let volatile = self.choices.one_in(6);
        self.lines.push(format!("call void @llvm.{name}({target}, {source}, {length}, i1 {volatile})"));
    }
}
