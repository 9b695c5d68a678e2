//! Shares state among the functions of one work-item. OpenCL's only per-work-item variables are those of functions. So
//! the function where the work-item enters the module owns the state, and passes a pointer down as a hidden parameter.
//!
//! ```text
//! define void @leaf(i32 %x)                 define internal void @leaf(i32 %x, ptr %state)
//! define spir_kernel void @root()     =>    define spir_kernel void @root()
//!   call void @leaf(i32 1)                    %state = alloca i32
//!                                             call void @leaf(i32 1, ptr %state)
//! ```
//!
//! A function that is called both from inside and from outside the module keeps its signature, and becomes a wrapper
//! that calls its former body.

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxBuildHasher;

use crate::diagnostic::Result;
use crate::llvm::{Builder, Call, Function, Linkage, Value};
use crate::mapping::address_space::PRIVATE;

pub struct Shared<'c> {
    /// The pointer that each function has: a hidden parameter, or else its own variable.
    pub pointers: IndexMap<Function<'c>, Value<'c>, FxBuildHasher>,
    /// The calls that pass the pointer on.
    pub calls: Vec<Call<'c>>,
}

/// Gives `users` and all their callers a pointer to the same state. `allocate` makes the state in each function that
/// has no caller to get it from.
pub fn share<'c>(
    users: impl IntoIterator<Item = Function<'c>>,
    mut allocate: impl FnMut(Function<'c>) -> Result<Value<'c>>,
) -> Result<Shared<'c>> {
    let (mut pointers, mut pending, mut replaced) = (IndexMap::default(), Vec::new(), Vec::new());
    for function in with_callers(users) {
        let mut calls = bound_calls(function);
        if calls.is_empty() {
            pointers.insert(function, allocate(function)?);
            continue;
        }
        let is_entered_otherwise =
            function.is_kernel() || function.linkage() != Linkage::Local || function.users().count() > calls.len();
        let (body, parameter) = function.with_extra_parameter(function.ty().pointer(PRIVATE));
        Linkage::Local.set_on(body.value());
        body.drop_effect_attributes();
        pointers.insert(body, parameter);
        if is_entered_otherwise {
            body.set_name(&[function.name(), b".body"].concat());
            body.set_convention(false);
            let builder = Builder::at_end(function.append_block());
            let call = builder.call_as_declared(function, &Vec::from_iter(function.parameters()));
            builder.ret(call.value());
            calls.push(call);
            pointers.insert(function, allocate(function)?);
        } else {
            body.take_name(function.value());
            replaced.push(function);
        }
        pending.extend(calls.into_iter().map(|call| (call, body)));
    }
    let pass_on = |(call, body): (Call<'c>, Function<'c>)| {
        call.redirect(body, &Vec::from_iter(call.arguments().chain([pointers[&call.block().function()]])))
    };
    let calls = Vec::from_iter(pending.into_iter().map(pass_on));
    replaced.into_iter().for_each(Function::erase);
    Ok(Shared { pointers, calls })
}

fn with_callers<'c>(functions: impl IntoIterator<Item = Function<'c>>) -> IndexSet<Function<'c>, FxBuildHasher> {
    let mut all = IndexSet::from_iter(functions);
    for index in 0.. {
        let Some(&function) = all.get_index(index) else { break };
        all.extend(bound_calls(function).into_iter().map(|call| call.block().function()));
    }
    all
}

/// The calls that are sure to reach this body. A weak function has none, since a linker may replace it.
fn bound_calls(function: Function) -> Vec<Call> {
    let calls = function.calls().filter(|call| call.function().is_some() && function.linkage() != Linkage::Weak);
    // A call that also passes the function as an argument is met twice.
    IndexSet::<_, FxBuildHasher>::from_iter(calls).into_iter().collect()
}
