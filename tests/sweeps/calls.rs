//! Writes a module with one function for each call of a built-in, and reads the calls in a translated module.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::sync::LazyLock;

use regex::Regex;

/// A call of a built-in. Types are in LLVM's syntax.
#[derive(Clone, Debug)]
pub struct Call {
    /// The function's name without mangling, or the instruction's name.
    pub name: String,
    pub symbol: String,
    pub result: String,
    pub arguments: Vec<Argument>,
}

#[derive(Clone, Debug)]
pub struct Argument {
    /// The type, with an `sret` attribute if it has one.
    pub ty: String,
    /// An argument that is no constant is a parameter of the caller.
    pub constant: Option<String>,
}

/// What the arguments and results of calls may refer to.
const PRELUDE: &str = r#"target triple = "spir64-unknown-unknown"
%struct.ndrange_t = type { i32, [3 x i64], [3 x i64], [3 x i64] }
!opencl.ocl.version = !{!0}
!0 = !{i32 2, i32 0}
define internal spir_func i32 @task(i32 %value) {
  ret i32 %value
}
define internal spir_func void @invoke(ptr addrspace(4) %literal) {
  ret void
}
"#;

/// A module whose function `f<N>` makes call N and returns its result, and whose kernel calls all those functions.
pub fn module(calls: &[Call]) -> String {
    let (mut text, mut kernel, mut declarations) = (PRELUDE.to_owned(), String::new(), BTreeSet::new());
    for (number, Call { symbol, result, arguments, .. }) in calls.iter().enumerate() {
        let list = |spell: &dyn Fn(usize, &Argument) -> Option<String>| {
            Vec::from_iter(arguments.iter().enumerate().filter_map(|(index, argument)| spell(index, argument)))
                .join(", ")
        };
        let parameters = list(&|index, it| it.constant.is_none().then(|| format!("{} %p{index}", it.ty)));
        let undefined = list(&|_, it| it.constant.is_none().then(|| format!("{} poison", it.ty)));
        let passed =
            list(&|index, it| Some(format!("{} {}", it.ty, it.constant.clone().unwrap_or(format!("%p{index}")))));
        let (name, value) = if result == "void" { ("", "") } else { ("%result = ", " %result") };
        writeln!(text, "define spir_func {result} @f{number}({parameters}) {{").unwrap();
        writeln!(text, "  {name}call spir_func {result} @{symbol}({passed})\n  ret {result}{value}\n}}").unwrap();
        writeln!(kernel, "  call spir_func {result} @f{number}({undefined})").unwrap();
        declarations.insert(format!("declare spir_func {result} @{symbol}({})\n", list(&|_, it| Some(it.ty.clone()))));
    }
    format!("{text}define spir_kernel void @sweep() {{\n{kernel}  ret void\n}}\n{}", String::from_iter(declarations))
}

/// A function `f<N>` of a translated module.
pub struct Body {
    pub text: String,
    /// Those of intrinsics are left out. An argument's `constant` is its text, which is `%p<N>` for a parameter.
    pub calls: Vec<Call>,
}

/// The functions `f<N>` of a module, in the order of their numbers.
pub fn bodies(ir: &str) -> Vec<Body> {
    static FUNCTION: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?ms)^define [^@]*@f(\d+)\(.*?^\}").unwrap());
    static CALL: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#"\bcall ([^@\n]*) @"?([^("]+)"?\((.*)\)"#).unwrap());
    let functions = FUNCTION.captures_iter(ir).map(|function| {
        let calls = CALL.captures_iter(&function[0]).filter(|call| !call[2].starts_with("llvm.")).map(|call| {
            let symbol = call[2].split('.').next().unwrap().to_owned();
            let arguments = split_list(&call[3]).into_iter().map(argument).collect();
            Call { name: unmangled(&symbol).to_owned(), symbol, result: leading_type(&call[1]), arguments }
        });
        (function[1].parse::<usize>().unwrap(), Body { text: function[0].to_owned(), calls: calls.collect() })
    });
    BTreeMap::from_iter(functions).into_values().collect()
}

fn argument(text: &str) -> Argument {
    static SRET: LazyLock<Regex> = LazyLock::new(|| Regex::new(r" sret\([^)]*\)").unwrap());
    let ty = leading_type(text) + SRET.find(text).map_or("", |found| found.as_str());
    Argument { ty, constant: text.rsplit(' ').next().map(str::to_owned) }
}

/// The first type in a text that may also have keywords and attributes.
fn leading_type(text: &str) -> String {
    static TYPE: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r"target\([^)]*\)|<[^>]*>|[\[{].*[\]}]|%\S+|\b(?:ptr(?: addrspace\(\d+\))?|(?:i\d+|half|bfloat|float|double|void)\b)";
        Regex::new(pattern).unwrap()
    });
    TYPE.find(text).unwrap_or_else(|| panic!("`{text}` has no type")).as_str().to_owned()
}

/// Splits a list at the commas that are outside brackets.
pub fn split_list(list: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_separator = |c| {
        depth += i32::from("(<[{".contains(c)) - i32::from(")>]}".contains(c));
        c == ',' && depth == 0
    };
    list.split(is_separator).map(str::trim).filter(|item| !item.is_empty()).collect()
}

fn unmangled(symbol: &str) -> &str {
    let Some(rest) = symbol.strip_prefix("_Z") else { return symbol };
    let (length, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    &rest[..length.parse().unwrap()]
}
