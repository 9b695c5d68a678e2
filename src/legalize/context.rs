//! What every rule and every pass is given: the module, its target, a pool of constants and a place for warnings.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::types::Legality;
use crate::diagnostic::Warning;
use crate::llvm::{Global, Module, Value};
use crate::mapping::address_space::CONSTANT;
use crate::options::Options;
use crate::target::Target;

/// The module, and the facts about its target that decide what is legal. Every rule and every pass may read it.
pub struct Context<'a, 'c> {
    pub module: Module<'c>,
    pub target: Target,
    pub options: &'a Options,
    pub legality: Legality<'c>,
    /// The constant arrays that `llvm.memset` is expanded to copy from, by their byte, length and alignment.
    fill_patterns: RefCell<FxHashMap<(Value<'c>, u64, u32), Global<'c>>>,
    warnings: RefCell<Vec<Warning>>,
}

impl<'a, 'c> Context<'a, 'c> {
    pub fn new(module: Module<'c>, target: Target, options: &'a Options) -> Self {
        let legality = Legality::new(module, options, target);
        Self { module, target, options, legality, fill_patterns: RefCell::default(), warnings: RefCell::default() }
    }

    pub fn warn(&self, warning: Warning) {
        self.warnings.borrow_mut().push(warning);
    }

    /// The warnings since the last call.
    pub fn take_warnings(&self) -> Vec<Warning> {
        self.warnings.take()
    }

    /// A constant array of `length` copies of `byte` with this alignment. Equal requests share one array.
    pub fn fill_pattern(&self, byte: Value<'c>, length: u64, alignment: u32) -> Global<'c> {
        *self.fill_patterns.borrow_mut().entry((byte, length, alignment)).or_insert_with(|| {
            let bytes = byte.ty().array(length).aggregate(&vec![byte; length as usize]);
            self.module.add_constant(bytes, CONSTANT, alignment)
        })
    }

    /// Every array that [`Self::fill_pattern`] has made, in no particular order.
    pub fn fill_patterns(&self) -> Vec<Global<'c>> {
        self.fill_patterns.borrow().values().copied().collect()
    }
}
