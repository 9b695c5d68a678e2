//! Classifies each function as a built-in, an intrinsic or an ordinary function, once however often it is called.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::llvm::{Function, Module};
use crate::mapping::builtin::Builtin;
use crate::mapping::intrinsics::{self, Intrinsic};
use crate::options::Options;
use crate::target::Target;

pub enum Callee<'c> {
    Builtin(Builtin<'c>),
    /// The intrinsic's name, and its row in `mapping::intrinsics` if it has a row.
    Intrinsic(&'c str, Option<Intrinsic>),
}

pub struct Callees<'c> {
    /// The built-ins and the intrinsics.
    special: FxHashMap<Function<'c>, Callee<'c>>,
    /// The functions that are neither built-ins nor intrinsics, in the module's order.
    ordinary: IndexSet<Function<'c>, FxBuildHasher>,
}

impl<'c> Callees<'c> {
    pub fn new(module: Module<'c>, target: Target, options: &Options) -> Self {
        let resolve = |function: Function<'c>| match function.intrinsic_name() {
            Some(name) => {
                let row =
                    intrinsics::extended_row(function, &options.extensions).or_else(|| intrinsics::row(name, target));
                (row.is_some() || !options.imports(function.name())).then_some((function, Callee::Intrinsic(name, row)))
            }
            None => Some((function, Callee::Builtin(Builtin::of(function)?))),
        };
        let special: FxHashMap<_, _> =
            module.functions().filter(|function| function.is_declaration()).filter_map(resolve).collect();
        Self { ordinary: module.functions().filter(|function| !special.contains_key(function)).collect(), special }
    }

    /// `None` for an ordinary function, defined or imported.
    pub fn get(&self, function: Function<'c>) -> Option<&Callee<'c>> {
        self.special.get(&function)
    }

    /// Each built-in and each intrinsic, in no particular order.
    pub fn special(&self) -> impl Iterator<Item = (Function<'c>, &Callee<'c>)> {
        self.special.iter().map(|(&function, callee)| (function, callee))
    }

    /// Each ordinary function, with its position.
    pub fn ordinary(&self) -> impl Iterator<Item = (usize, Function<'c>)> {
        self.ordinary.iter().copied().enumerate()
    }

    /// The index of a function among the ordinary functions. The index identifies the function in every LLVM context
    /// that has read the same module.
    pub fn position(&self, function: Function<'c>) -> Option<usize> {
        self.ordinary.get_index_of(&function)
    }

    /// The ordinary function at a [position](Self::position).
    pub fn at(&self, position: usize) -> Option<Function<'c>> {
        self.ordinary.get_index(position).copied()
    }
}
