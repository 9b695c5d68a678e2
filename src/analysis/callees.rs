//! What each declared function stands for, worked out once however often it is called.

use rustc_hash::FxHashMap;

use crate::llvm::{Function, Module};
use crate::mapping::builtin::Builtin;
use crate::mapping::intrinsics::{self, Intrinsic};
use crate::mapping::target::Target;

pub enum Callee<'c> {
    Builtin(Builtin<'c>),
    /// With its row, if it has one.
    Intrinsic(&'c str, Option<Intrinsic>),
}

pub struct Callees<'c>(FxHashMap<Function<'c>, Callee<'c>>);

impl<'c> Callees<'c> {
    pub fn new(module: Module<'c>, target: Target) -> Self {
        let resolve = |function: Function<'c>| match function.intrinsic_name() {
            Some(name) => Some((function, Callee::Intrinsic(name, intrinsics::row(name, target)))),
            None => Some((function, Callee::Builtin(Builtin::of(function)?))),
        };
        Self(module.functions().filter(|function| function.is_declaration()).filter_map(resolve).collect())
    }

    /// `None` for an ordinary function, defined or imported.
    pub fn get(&self, function: Function<'c>) -> Option<&Callee<'c>> {
        self.0.get(&function)
    }
}
