//! The counters of HLSL's structured buffers. A counter is a buffer of one `i32`, with a binding of its own.

use super::{Binding, binding_numbers, is_binding};
use crate::llvm::{Builder, Call, Function, IntPredicate, Module, Ordering, RmwOp, Value};
use crate::mapping::atomics::SYNC_SCOPES;
use crate::mapping::shader::{BIND, BIND_COUNTER, BIND_COUNTER_IMPLICITLY, BIND_IMPLICITLY, UPDATE_COUNTER};
use crate::spirv::Scope;

/// Makes an ordinary binding of each counter whose buffer's binding is known. The counter has that buffer's place in
/// any array of descriptors. Returns the binding of each such counter, with that of its buffer.
pub(super) fn bind_counters(module: Module) -> Vec<(Binding, Binding)> {
    let calls_of = |name| {
        Vec::from_iter(module.functions().filter(|f| f.intrinsic_name() == Some(name)).flat_map(Function::calls))
    };
    // clang makes a counter's handle for every buffer that could have one.
    if calls_of(UPDATE_COUNTER).is_empty() {
        return Vec::new();
    }
    let stated = calls_of(BIND_COUNTER).into_iter().filter_map(|call| rebind(call, BIND, [2, 1]));
    let implicit =
        calls_of(BIND_COUNTER_IMPLICITLY).into_iter().filter_map(|call| rebind(call, BIND_IMPLICITLY, [1, 2]));
    stated.chain(implicit).collect()
}

/// `numbers` are the positions of the counter's operands that come first in a call of `intrinsic`.
fn rebind(counter: Call, intrinsic: &str, numbers: [u32; 2]) -> Option<(Binding, Binding)> {
    let buffer = counter.operand(0).as_instruction()?.as_call().filter(|&buffer| is_binding(buffer))?;
    let [first, second] = numbers.map(|position| counter.operand(position));
    let arguments = [first, second, buffer.operand(2), buffer.operand(3), buffer.operand(4).ty().zero()];
    let handle = Builder::before(*counter).intrinsic_as(intrinsic, counter.ty(), &arguments);
    counter.replace_all_uses_and_name(handle);
    counter.erase();
    binding_numbers(handle.as_instruction()?.as_call()?).zip(binding_numbers(buffer))
}

/// Adds `step` to a counter. HLSL's `IncrementCounter` gives the old value, and `DecrementCounter` the new one.
pub(super) fn update<'c>(builder: &Builder<'c>, counter: Value<'c>, step: Value<'c>) -> Value<'c> {
    let (step, scope) = (builder.resize(step, 32, true), SYNC_SCOPES.llvm(Scope::CrossDevice).unwrap_or_default());
    let old =
        builder.atomic_rmw(RmwOp::LLVMAtomicRMWBinOpAdd, counter, step, Ordering::LLVMAtomicOrderingMonotonic, scope);
    let is_decrement = builder.compare(IntPredicate::LLVMIntSLT, step, step.ty().zero());
    builder.add(old, builder.select(is_decrement, step, step.ty().zero()))
}
