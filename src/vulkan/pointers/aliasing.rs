//! Finds the functions that can reach one variable under two names.
//!
//! Vulkan lets a consumer assume that a pointer parameter overlaps neither another parameter nor a global variable. LLVM
//! assumes that only under `noalias`. So a function that is passed such pointers is inlined.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::llvm::{Call, Function, Global, Value};
use crate::mapping::device_addresses::is_logical_pointer;

#[derive(Default)]
pub struct Aliasing<'c> {
    /// For each global that has been passed, the functions that access it by name, themselves or in a callee.
    users: FxHashMap<Global<'c>, FxHashSet<Function<'c>>>,
}

impl<'c> Aliasing<'c> {
    /// Whether a call passes the function one variable twice, or a global that the function also uses by name.
    pub fn is_passed_aliases(&mut self, function: Function<'c>) -> bool {
        !function.is_declaration() && function.calls().any(|call| self.passes_aliases(call, function))
    }

    fn passes_aliases(&mut self, call: Call<'c>, callee: Function<'c>) -> bool {
        let mut seen = FxHashSet::default();
        let mut variables = call.arguments().filter(|&argument| is_logical_pointer(argument)).map(Value::strip_casts);
        variables.any(|variable| {
            let is_named = |global| self.users.entry(global).or_insert_with(|| users_of(global)).contains(&callee);
            !seen.insert(variable) || variable.as_global().is_some_and(is_named)
        })
    }
}

fn users_of(global: Global<'_>) -> FxHashSet<Function<'_>> {
    let (mut values, mut functions) = (vec![global.value()], Vec::new());
    while let Some(value) = values.pop() {
        for user in value.users() {
            match user.as_instruction() {
                Some(instruction) => functions.push(instruction.block().function()),
                None if user.as_operation().is_some() => values.push(user),
                None => {}
            }
        }
    }
    let mut users = FxHashSet::default();
    while let Some(function) = functions.pop() {
        if users.insert(function) {
            functions.extend(function.calls().map(|call| call.block().function()));
        }
    }
    users
}
