//! Calls of `__spirv_*` functions and of OpenCL C's, with the right types and with wrong ones.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use llvm_spirv::rspirv::grammar::INSTRUCTION_TABLE;

use super::types::Type;
use super::{Generator, list};
use crate::calls::{Argument, Call};
use crate::signatures;

/// The overloads of each built-in, so that one with many is not called more often than one with few.
fn by_name(calls: Vec<Call>) -> Vec<Vec<Call>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    // These refer to what only the sweeps define, or need an extension that no case allows.
    let is_usable = |call: &Call| {
        let text = format!("{call:?}");
        !["ndrange", "@", "bfloat", "ArbitraryFloat", "Fixed", "Matrix"].iter().any(|word| text.contains(word))
    };
    calls.into_iter().filter(is_usable).for_each(|call| groups.entry(call.name.clone()).or_default().push(call));
    groups.into_values().collect()
}

static INSTRUCTIONS: LazyLock<Vec<Vec<Call>>> = LazyLock::new(|| by_name(signatures::calls()));

static FUNCTIONS: LazyLock<Vec<Vec<Call>>> = LazyLock::new(|| {
    let mut calls = signatures::expand(include_str!("builtins.txt"));
    for call in &mut calls {
        let (length, rest) = call.symbol["_Z".len()..].split_once("__spirv_").unwrap();
        let length = length.parse::<usize>().unwrap() - "__spirv_".len();
        call.name = rest[..length].to_owned();
        if rest.starts_with(char::is_lowercase) && !rest.starts_with("glsl_") {
            call.symbol = format!("_Z{length}{rest}");
        }
    }
    by_name(calls)
});

impl Generator<'_> {
    pub fn builtin(&mut self) {
        let mut call = self.right_call();
        for _ in 0..self.choices.pick(if self.is_one_call { &[1, 1, 1, 1, 2, 0] } else { &[0, 0, 0, 0, 0, 1] }) {
            self.spoil(&mut call);
        }
        let result = Type::parse(&call.result);
        let declaration =
            format!("declare spir_func {result} @{}({})", call.symbol, list(call.arguments.iter().map(|it| &it.ty)));
        self.declarations.entry(call.symbol.clone()).or_insert(declaration);
        let arguments = Vec::from_iter(call.arguments.iter().map(|Argument { ty, constant }| {
            let plain = Type::parse(if ty.contains("sret") { "ptr" } else { ty });
            format!("{ty} {}", constant.clone().unwrap_or_else(|| self.value(&plain).text))
        }));
        let flags = self.fast_math(&result);
        self.emit(&result, format!("call{flags} spir_func {result} @{}({})", call.symbol, list(arguments)));
    }

    fn right_call(&mut self) -> Call {
        let table = if self.choices.one_in(3) { &FUNCTIONS } else { &INSTRUCTIONS };
        let is_for_shaders = |call: &Call| {
            let has_opencl_name = call.name.starts_with(char::is_lowercase) && !call.name.starts_with("glsl_");
            !has_opencl_name && !call.name.ends_with("INTEL") && !call.symbol.contains("AS1__spirv")
        };
        let takes_any = self.rarely();
        let suits = |call: &Call| if self.is_shader { is_for_shaders(call) } else { !call.name.starts_with("glsl_") };
        let groups = Vec::from_iter(table.iter().filter(|calls| takes_any || suits(&calls[0])));
        let overloads = self.choices.pick(&groups);
        let mut call = self.choices.pick(overloads);

        // The tables are for 64-bit kernels.
        let has_sizes = ["get_", "BuiltIn", "load", "store", "prefetch", "opy"].iter().any(|it| call.name.contains(it));
        for ty in call.arguments.iter_mut().map(|argument| &mut argument.ty).chain([&mut call.result]) {
            if ty == "i64" && has_sizes && (self.size_width == 32 || self.is_shader) {
                *ty = "i32".to_owned();
            } else if self.is_shader {
                *ty = ty.replace("addrspace(1)", "addrspace(11)").replace("addrspace(4)", "addrspace(10)");
            }
        }
        call
    }

    /// Makes one mistake.
    fn spoil(&mut self, call: &mut Call) {
        let (index, other) = (self.choices.below(call.arguments.len().max(1)), self.any_type().to_string());
        match (self.choices.below(10), call.arguments.get_mut(index)) {
            (0 | 1, _) => call.result = other,
            (2, _) => call.result = "void".to_owned(),
            (3 | 4, Some(argument)) => *argument = Argument { ty: other, constant: None },
            (5, Some(argument)) if argument.ty == "i32" => {
                let number = self.choices.word("0 1 2 3 4 5 6 8 16 64 272 4096 -1").to_owned();
                argument.constant = Some(number).filter(|_| !self.choices.one_in(4));
            }
            (6, Some(_)) => drop(call.arguments.remove(index)),
            (7, Some(argument)) => {
                let old = argument.ty.clone();
                call.arguments
                    .iter_mut()
                    .filter(|it| it.ty == old)
                    .for_each(|it| *it = Argument { ty: other.clone(), constant: None });
                if call.result == old {
                    call.result = other;
                }
            }
            (8, _) => {
                let class =
                    self.choices.pick_any(INSTRUCTION_TABLE.iter().take_while(|class| (class.opcode as u32) < 4096));
                call.symbol = format!("__spirv_{}", class.unwrap().opname);
            }
            _ => call.arguments.push(Argument { ty: other, constant: None }),
        }
        if call.result != "void" {
            call.arguments.retain(|argument| !argument.ty.contains("sret"));
        }
    }
}
