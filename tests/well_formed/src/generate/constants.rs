//! Constants, and the expressions that LLVM 22 still has.

use super::types::Type;
use super::{Generator, Value, list};

impl Generator<'_> {
    pub fn constant(&mut self, ty: &Type) -> Value {
        let text = match ty {
            _ if self.choices.one_in(12) => self.choices.word("poison undef").to_owned(),
            _ if ty.holds_handle() => self.choices.word("poison undef").to_owned(),
            _ if self.choices.one_in(8) => "zeroinitializer".to_owned(),
            Type::Int(_) if self.choices.one_in(if self.is_shader { 250 } else { 20 }) => self.integer_expression(ty),
            Type::Int(1) => self.choices.word("true false").to_owned(),
            Type::Int(width) => self.integer(*width).to_string(),
            Type::Float("fp128" | "x86_fp80" | "ppc_fp128") => "zeroinitializer".to_owned(),
            Type::Float(_) => self.choices.word("1.0 -0.0 0.5 -2.0 0x7FF0000000000000 0x7FF8000000000000").to_owned(),
            Type::Pointer(space) => return self.constant_pointer(*space),
            _ => {
                let members = list(Vec::from_iter(ty.members().iter().map(|member| self.constant(member))));
                match ty {
                    Type::Vector(..) => format!("<{members}>"),
                    Type::Array(..) => format!("[{members}]"),
                    Type::Struct(text, _) if text.starts_with('<') => format!("<{{ {members} }}>"),
                    _ => format!("{{ {members} }}"),
                }
            }
        };
        Value::new(ty, text)
    }

    /// A number that fits `width` bits with a sign.
    fn integer(&mut self, width: u32) -> i128 {
        let unused = 128 - width.min(127);
        let number =
            self.choices.pick(&[1, 0, 2, 3, 4, -1, 7, 8, 16, 31, 32, 64, 255, -128, 1 << 31, i128::MAX >> unused]);
        number << unused >> unused
    }

    fn integer_expression(&mut self, ty: &Type) -> String {
        let Some(global) = self.choices.pick_any(&self.globals).cloned() else { return "0".to_owned() };
        let address = format!("ptrtoint ({global} to {ty})");
        match self.choices.below(5) {
            0 | 1 => address,
            2 => format!("trunc (i512 ptrtoint ({global} to i512) to {ty})"),
            _ => format!("{} ({ty} {address}, {})", self.choices.word("add sub xor"), self.constant(ty)),
        }
    }

    fn constant_pointer(&mut self, space: u32) -> Value {
        let ty = Type::Pointer(space);
        if self.rarely() {
            return match self.choices.pick_any(&self.functions) {
                Some(function) if space == 0 => Value::new(&ty, &function.name),
                _ => Value::new(&ty, format!("inttoptr ({} to {ty})", self.constant(&Type::Int(64)))),
            };
        }
        let (casts_any, constant) = (self.rarely(), Type::Pointer(2));
        let fits = |global: &&Value| global.ty == ty || casts_any || space == 4 && global.ty != constant;
        let Some(global) = self.choices.pick_any(self.globals.iter().filter(fits)).cloned() else {
            return Value::new(&ty, "null");
        };
        let mut pointer = global;
        if self.choices.one_in(2) {
            let (flags, offset) = (self.choices.maybe(2, "inbounds nuw nusw"), self.choices.word("4 1 8 0 -4 16"));
            let element = pointer.pointee.clone().filter(|_| self.choices.one_in(3)).unwrap_or(Type::Int(8));
            pointer = Value::new(&pointer.ty, format!("getelementptr{flags} ({element}, {pointer}, i64 {offset})"));
        }
        if pointer.ty == ty { pointer } else { Value::new(&ty, format!("addrspacecast ({pointer} to {ty})")) }
    }
}
