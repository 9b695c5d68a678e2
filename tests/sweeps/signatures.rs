//! Expands the rows of `signatures.txt` to `__spirv_*` calls.

use std::collections::HashMap;

use regex::Regex;

use crate::calls::{Argument, Call};
use crate::types::Type;

const TABLE: &str = include_str!("signatures.txt");

/// Each call's `name` is that of its instruction, as in `FAdd`, `ocl_sin` or `BuiltInWorkDim`.
pub fn calls() -> Vec<Call> {
    expand(TABLE)
}

/// The calls of any table in that syntax.
pub fn expand(table: &str) -> Vec<Call> {
    let row = Regex::new(r"^(.*): (\S+) \((.*)\)(.*)$").unwrap();
    let (mut sets, mut calls) = (HashMap::new(), Vec::new());
    for line in table.replace("\n  ", " ").lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let members = |list: &str, sets: &HashMap<String, Vec<String>>| {
            Vec::from_iter(list.split_whitespace().flat_map(|it| sets.get(it).cloned().unwrap_or(vec![it.to_owned()])))
        };
        if let Some((name, list)) = line.split_once(" = ") {
            sets.insert(name.to_owned(), members(list, &sets));
            continue;
        }
        let (_, [names, result, arguments, loops]) = row.captures(line).unwrap_or_else(|| panic!("{line}")).extract();
        let mut signatures = vec![format!("{result} {arguments}")];
        for (variable, list) in loops.split(" for ").skip(1).map(|it| it.split_once(" in ").unwrap()) {
            let (variable, values) = (Regex::new(&format!(r"\b{variable}\b")).unwrap(), members(list, &sets));
            let instances =
                |it: &String| Vec::from_iter(values.iter().map(|value| variable.replace_all(it, value).into()));
            signatures = signatures.iter().flat_map(instances).collect();
        }
        for name in members(names, &sets) {
            calls.extend(signatures.iter().map(|signature| call(&name, signature)));
        }
    }
    calls
}

/// `signature` is the result and the arguments, with spaces between them.
pub fn call(name: &str, signature: &str) -> Call {
    let mut words = signature.split_whitespace();
    let result = Type::parse(words.next().unwrap());
    let (types, mut arguments): (Vec<_>, Vec<_>) = words.map(argument).unzip();
    let function = format!("__spirv_{}", name.replace("{}", &result.suffix()));
    let parameters = if types.is_empty() { "v".to_owned() } else { types.iter().map(Type::mangled).collect() };
    let result = match result {
        Type::Struct(ty) => {
            arguments.insert(0, Argument { ty: format!("ptr sret({ty})"), constant: None });
            "void".to_owned()
        }
        _ => result.llvm(),
    };
    let stem = if name.starts_with("ocl_") { name.split("_R").next() } else { name.split('_').next() };
    Call {
        name: stem.unwrap().to_owned(),
        symbol: format!("_Z{}{function}{parameters}", function.len()),
        result,
        arguments,
    }
}

fn argument(word: &str) -> (Type, Argument) {
    let (ty, constant) = match word.split_once('=') {
        Some((ty, constant)) => (ty, Some(constant.replace('&', "@"))),
        None if word.parse::<u32>().is_ok() => ("i32", Some(word.to_owned())),
        None => (word, None),
    };
    let ty = Type::parse(ty);
    let argument = Argument { ty: ty.llvm(), constant };
    (ty, argument)
}
