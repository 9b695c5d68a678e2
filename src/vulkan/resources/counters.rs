//! The counters of HLSL's structured buffers. A counter is a buffer of one `i32`, with a binding of its own.

use super::is_binding;
use crate::llvm::{Builder, Call, Function, IntPredicate, Module, Ordering, RmwOp, Value};
use crate::mapping::atomics::SYNC_SCOPES;
use crate::mapping::shader::{BIND, BIND_COUNTER, BIND_COUNTER_IMPLICITLY, BIND_IMPLICITLY, UPDATE_COUNTER};
use crate::spirv::Scope;

/// Makes an ordinary binding of each counter whose buffer's binding is known. The counter has that buffer's place in
/// any array of descriptors.
pub fn bind_counters(module: Module) {
    let calls_of = |name| {
        Vec::from_iter(module.functions().filter(|f| f.intrinsic_name() == Some(name)).flat_map(Function::calls))
    };
    // clang makes a counter's handle for every buffer that could have one.
    if calls_of(UPDATE_COUNTER).is_empty() {
        return;
    }
    for call in calls_of(BIND_COUNTER) {
        rebind(call, BIND, [call.operand(2), call.operand(1)]);
    }
    for call in calls_of(BIND_COUNTER_IMPLICITLY) {
        rebind(call, BIND_IMPLICITLY, [call.operand(1), call.operand(2)]);
    }
}

fn rebind<'c>(counter: Call<'c>, intrinsic: &str, [first, second]: [Value<'c>; 2]) {
    let buffer = counter.operand(0).as_instruction().and_then(|source| source.as_call());
    if let Some(buffer) = buffer.filter(|&buffer| is_binding(buffer)) {
        let arguments = [first, second, buffer.operand(2), buffer.operand(3), buffer.operand(4).ty().zero()];
        counter.replace_all_uses_and_name(Builder::before(*counter).intrinsic_as(intrinsic, counter.ty(), &arguments));
        counter.erase();
    }
}

/// Adds `step` to a counter. HLSL's `IncrementCounter` gives the old value, and `DecrementCounter` the new one.
pub(super) fn update<'c>(builder: &Builder<'c>, counter: Value<'c>, step: Value<'c>) -> Value<'c> {
    let (step, scope) = (builder.resize(step, 32, true), SYNC_SCOPES.llvm(Scope::CrossDevice).unwrap_or_default());
    let old =
        builder.atomic_rmw(RmwOp::LLVMAtomicRMWBinOpAdd, counter, step, Ordering::LLVMAtomicOrderingMonotonic, scope);
    let is_decrement = builder.compare(IntPredicate::LLVMIntSLT, step, step.ty().zero());
    builder.add(old, builder.select(is_decrement, step, step.ty().zero()))
}
