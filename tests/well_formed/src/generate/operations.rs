//! The instructions that only compute a value.

use super::types::{BOOL, I32, Type};
use super::{Generator, Value, list};

impl Generator<'_> {
    pub fn fast_math(&mut self, ty: &Type) -> String {
        match ty.is_float() && self.choices.one_in(2) {
            true if self.choices.one_in(3) => " fast".to_owned(),
            true => self.choices.some(3, "nnan ninf nsz arcp contract afn reassoc"),
            false => String::new(),
        }
    }

    pub fn integer_operation(&mut self) {
        let (ty, name) = (self.ints(), self.choices.word("add sub mul shl udiv sdiv lshr ashr or and xor urem srem"));
        let flags = match name {
            "add" | "sub" | "mul" | "shl" => "nuw nsw",
            "udiv" | "sdiv" | "lshr" | "ashr" => "exact",
            "or" => "disjoint",
            _ => "",
        };
        let (flags, left, right) = (self.choices.some(3, flags), self.value(&ty), self.value(&ty));
        self.emit(&ty, format!("{name}{flags} {left}, {}", right.text));
    }

    pub fn float_operation(&mut self) {
        let (ty, name) = (self.floats(), self.choices.word("fadd fsub fmul fdiv frem fneg"));
        let (flags, left) = (self.fast_math(&ty), self.value(&ty));
        let right = if name == "fneg" { String::new() } else { format!(", {}", self.value(&ty).text) };
        let accuracy = self.choices.maybe(8, ", !fpmath !{float 2.5} |");
        self.emit(&ty, format!("{name}{flags} {left}{right}{accuracy}"));
    }

    pub fn comparison(&mut self) {
        let ty = if self.choices.one_in(4) { self.pointer().ty } else { self.scalar_or_vector() };
        let name = if ty.is_float() {
            let predicates = "oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true false";
            format!("fcmp{} {}", self.fast_math(&ty), self.choices.word(predicates))
        } else {
            let predicates = "eq ne ugt uge ult ule sgt sge slt sle";
            format!("icmp{} {}", self.choices.maybe(6, "samesign"), self.choices.word(predicates))
        };
        let (left, right) = (self.value(&ty), self.value(&ty));
        self.emit(&BOOL.in_lanes(ty.lanes()), format!("{name} {left}, {}", right.text));
    }

    fn scalar_or_vector(&mut self) -> Type {
        if self.choices.one_in(4) { self.vector() } else { self.numbers() }
    }

    pub fn cast(&mut self) {
        let takes_pointers = !self.is_shader || self.rarely();
        let from = if takes_pointers && self.choices.one_in(4) { self.pointer().ty } else { self.scalar_or_vector() };
        let value = self.value(&from);
        let scalar = match (self.choices.below(8), from.scalar()) {
            (0..=3, &Type::Pointer(space)) if !self.rarely() => {
                Type::Pointer(if space == 4 { self.choices.pick(&[1, 3, 0]) } else { 4 })
            }
            (0..=3, Type::Pointer(_)) => Type::Pointer(self.address_space()),
            (0..=3, _) | (_, Type::Pointer(_)) => self.int_type(),
            (4, Type::Int(_)) if takes_pointers => Type::Pointer(self.address_space()),
            (4 | 5, _) => self.float_type(),
            _ => return self.reinterpret(&value),
        };
        self.convert(&value, &scalar.in_lanes(from.lanes()));
    }

    /// The types must have the same lanes, and not be a float and a pointer.
    pub fn convert(&mut self, value: &Value, to: &Type) -> Value {
        let (narrows, widens) = (to.width() < value.ty.width(), to.width() > value.ty.width());
        let name = self.choices.word(match (value.ty.scalar(), to.scalar()) {
            (Type::Int(_), Type::Int(_)) if narrows => "trunc | trunc nuw | trunc nsw",
            (Type::Int(_), Type::Int(_)) if widens => "zext | sext | zext nneg",
            (Type::Float(_), Type::Float(_)) if narrows => "fptrunc | fptrunc fast",
            (Type::Float(_), Type::Float(_)) if widens => "fpext | fpext nnan",
            (Type::Int(_), Type::Float(_)) => "sitofp | uitofp | uitofp nneg",
            (Type::Float(_), Type::Int(_)) => "fptosi fptoui",
            (Type::Int(_), Type::Pointer(_)) => "inttoptr",
            (Type::Pointer(_), Type::Int(width)) if *width == self.size_width => "ptrtoint ptrtoaddr",
            (Type::Pointer(_), Type::Int(_)) => "ptrtoint",
            (Type::Pointer(from), Type::Pointer(to)) if from != to => "addrspacecast",
            _ => "bitcast",
        });
        let pointee = value.pointee.clone().filter(|_| to.is_pointer());
        self.emit_pointer(to, pointee, format!("{name} {value} to {to}"))
    }

    fn reinterpret(&mut self, value: &Value) {
        let bits = value.ty.width() * value.ty.lanes().unwrap_or(1);
        let scalars = "i8 i16 i32 i64 half float double i1 i4 i24".split(' ').map(Type::parse).chain([Type::Int(bits)]);
        let fitting = scalars.filter(|scalar| bits.is_multiple_of(scalar.width()) && bits / scalar.width() <= 32);
        let scalar = self.choices.pick_any(fitting).unwrap();
        let lanes = Some(bits / scalar.width()).filter(|&lanes| lanes > 1 || self.choices.one_in(8));
        let to = scalar.in_lanes(lanes);
        self.emit(&to, format!("bitcast {value} to {to}"));
    }

    pub fn selection(&mut self) {
        let first = if self.choices.one_in(4) { self.pointer() } else { self.any_value() };
        let instruction = if self.choices.one_in(3) {
            format!("freeze {first}")
        } else {
            let lanes = first.ty.lanes().filter(|_| self.choices.one_in(2));
            let (condition, second) = (self.value(&BOOL.in_lanes(lanes)), self.value(&first.ty));
            format!("select{} {condition}, {first}, {second}", self.fast_math(&first.ty))
        };
        self.emit_pointer(&first.ty, first.pointee.clone(), instruction);
    }

    /// An index for `count` members. A few are out of range.
    pub fn index(&mut self, count: usize) -> Value {
        if self.choices.one_in(3) {
            let ty = self.int_type();
            return self.value(&ty);
        }
        let ty = self.choices.pick(&[I32, Type::Int(64)]);
        let index = if self.choices.one_in(12) { count } else { self.choices.below(count.max(1)) };
        Value::new(&ty, index.to_string())
    }

    pub fn vector_operation(&mut self) {
        let ty = self.vector();
        let (vector, lanes) = (self.value(&ty), ty.members().len());
        match self.choices.below(3) {
            0 => {
                let index = self.index(lanes);
                self.emit(ty.scalar(), format!("extractelement {vector}, {index}"))
            }
            1 => {
                let (lane, index) = (self.value(ty.scalar()), self.index(lanes));
                self.emit(&ty, format!("insertelement {vector}, {lane}, {index}"))
            }
            _ => {
                let (other, length) = (self.value(&ty), self.vector_length());
                let mask = list((0..length).map(|_| match self.choices.one_in(6) {
                    true => "i32 poison".to_owned(),
                    false => format!("i32 {}", self.choices.below(2 * lanes)),
                }));
                let result = ty.scalar().clone().in_lanes(Some(length));
                self.emit(&result, format!("shufflevector {vector}, {other}, <{length} x i32> <{mask}>"))
            }
        };
    }

    pub fn aggregate_operation(&mut self) {
        let whole = self.known(Type::is_aggregate).unwrap_or_else(|| {
            let ty = self.aggregate();
            self.value(&ty)
        });
        let (mut part, mut path) = (whole.ty.clone(), Vec::new());
        while part.is_aggregate() && (path.is_empty() || self.choices.one_in(2)) {
            let Some((index, member)) = self.choices.pick_any(part.members().into_iter().enumerate()) else { return };
            path.push(index);
            part = member;
        }
        if self.choices.one_in(2) {
            let member = self.value(&part);
            self.emit(&whole.ty, format!("insertvalue {whole}, {member}, {}", list(path)));
        } else {
            self.emit(&part, format!("extractvalue {whole}, {}", list(path)));
        }
    }
}
