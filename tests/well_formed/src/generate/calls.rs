//! Calls of the module's own functions, through pointers, and of inline assembly.

use super::types::{I32, Type};
use super::{Generator, Value, list};

impl Generator<'_> {
    pub fn call(&mut self) {
        // Calling only earlier functions avoids recursion.
        let callable = if self.rarely() { self.functions.len() } else { self.current };
        let functions = self.functions[..callable].iter().filter(|function| function.convention != "spir_kernel");
        let Some(function) = self.choices.pick_any(functions).cloned() else { return self.strange_call() };

        let arguments = function
            .parameters
            .iter()
            .map(|(parameter, attributes)| format!("{}{attributes} {}", parameter.ty, self.value(&parameter.ty).text));
        let mut arguments = Vec::from_iter(arguments);
        let mut ty = function.result.to_string();
        if function.is_variadic {
            let fixed = function.parameters.iter().map(|parameter| parameter.0.ty.to_string());
            ty += &format!(" ({})", list(fixed.chain(["...".to_owned()])));
        }
        if function.is_variadic || self.rarely() {
            arguments.extend(Vec::from_iter((0..self.choices.below(3)).map(|_| self.any_value().to_string())));
        }
        let (tail, flags) = (self.choices.maybe(4, "tail notail"), self.fast_math(&function.result));
        let attributes = self.choices.maybe(4, "nounwind convergent noinline alwaysinline cold nobuiltin memory(none)");
        let bundle = self.rare_word(r#"[ "deopt"(i32 1) ] | [ "own"() ]"#);
        let call = format!("{tail} call{flags} {} {ty} {}({})", function.convention, function.name, list(arguments));
        self.emit(&function.result, format!("{}{attributes}{bundle}", call.trim_start()));
    }

    fn strange_call(&mut self) {
        if self.functions[self.current].is_variadic {
            return self.read_further_argument();
        } else if !self.rarely() {
            return self.intrinsic();
        }
        let callee = if self.choices.one_in(2) { self.pointer_in(0).text } else { r#"asm "nop", "=r,r""#.to_owned() };
        let argument = self.value(&I32);
        self.emit(&I32, format!("call i32 {callee}({argument})"));
    }

    fn read_further_argument(&mut self) {
        let (cursor, ty): (Value, _) = (self.allocate(&Type::Pointer(0)), self.any_type());
        self.lines.push(format!("call void @llvm.va_start({cursor})"));
        self.emit(&ty, format!("va_arg {cursor}, {ty}"));
        self.lines.push(format!("call void @llvm.va_end({cursor})"));
    }
}
