//! Reads and removes the calls of [`BOUNDED_INDEX`], which state an upper bound for an index.
//!
//! Without a bound, an index into an array may reach the members beside it. The access must then be able to read their
//! types too, which can need a device feature that the shader does without.

use crate::llvm::{Call, Function, Module, Value};
use crate::mapping::shader::BOUNDED_INDEX;

fn declaration(module: Module<'_>) -> Option<Function<'_>> {
    let word = module.int(32);
    let function = module.symbol(BOUNDED_INDEX.as_bytes())?.as_function()?;
    (function.is_declaration() && function.function_type() == word.function(&[word, word])).then_some(function)
}

/// The number that an index is known to be below.
pub fn bound_of(index: Value) -> Option<i64> {
    let call = index.as_instruction()?.as_call().filter(|call| call.callee().name() == BOUNDED_INDEX.as_bytes())?;
    declaration(Module::of(call.block().function()))?;
    call.operand(1).as_i64().filter(|&count| count > 0)
}

fn unwrap(function: Function, is_chosen: impl Fn(&Call) -> bool) {
    for call in Vec::from_iter(function.calls().filter(is_chosen)) {
        call.replace_all_uses_with(call.operand(0));
        call.erase();
    }
}

/// Removes the calls whose index an optimiser has made constant.
pub fn unwrap_constants(module: Module) {
    declaration(module).inspect(|&function| unwrap(function, |call| call.operand(0).is_constant()));
}

pub fn unwrap_all(module: Module) {
    if let Some(function) = declaration(module) {
        unwrap(function, |_| true);
        function.discard();
    }
}
