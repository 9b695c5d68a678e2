//! Expands `llvm.trap` where SPV_KHR_abort is not available. A consumer takes the `unreachable` after a trap as proof
//! that the check before the trap passes, so the work-item must really stop.
//!
//! An entry point stops by returning. A function that it calls sets a flag, which is a [hidden
//! parameter](hidden_parameters), and returns. So does each caller that finds the flag set. A function that is called
//! through a pointer, or from another module, has no caller that would test the flag, so it loops forever.

use crate::diagnostic::Result;
use crate::legalize::rewrite::control::leave_if;
use crate::legalize::rewrite::hidden_parameters;
use crate::legalize::{Context, Pass, Scope, State};
use crate::llvm::{Builder, Function, Instruction, IntPredicate, Opcode, Value};
use crate::mapping::entry_points::is_entry_point;
use crate::mapping::intrinsics::{INTRINSICS, Intrinsic, is_abort};
use crate::options::Options;
use crate::target::Target;

/// Whether this pass removes the calls of `function`.
fn is_trap(function: Function, options: &Options) -> bool {
    function.intrinsic_name().and_then(|name| INTRINSICS.spirv(name)) == Some(Intrinsic::Trap)
        && !is_abort(function, &options.extensions)
}

pub const PASS: Pass = Pass {
    name: "traps",
    scope: Scope::Module {
        has_work: |context| context.module.functions().any(|function| is_trap(function, context.options)),
        run,
    },
};

fn run(context: &Context, _: &mut State) -> Result<()> {
    let intrinsics = context.module.functions().filter(|&function| is_trap(function, context.options));
    let traps = Vec::from_iter(intrinsics.flat_map(Function::calls));
    let shared = hidden_parameters::share(traps.iter().map(|trap| trap.block().function()), |owner| {
        let builder = Builder::at_entry(owner);
        let flag = builder.variable(builder.int(32), 4);
        builder.store(builder.int(32).zero(), flag, 4, false);
        Ok(flag)
    })?;
    let flag_at = |instruction: Instruction<'_>| shared.pointers[&instruction.block().function()];

    for call in &shared.calls {
        let (builder, flag) = (Builder::before(call.next().expect("a call ends no block")), flag_at(**call));
        let state = builder.load(builder.int(32), flag, 4, false).value();
        let has_trapped = builder.compare(IntPredicate::LLVMIntNE, state, state.ty().zero());
        leave_if(&builder, has_trapped, || stop(&builder, flag, context.target));
    }
    for trap in traps {
        let (builder, flag) = (Builder::before(*trap), flag_at(*trap));
        match trap.next().filter(|next| next.opcode() == Opcode::Unreachable) {
            Some(end) => {
                stop(&builder, flag, context.target);
                end.erase();
            }
            None => leave_if(&builder, builder.int(1).constant(1), || stop(&builder, flag, context.target)),
        }
        trap.erase();
    }
    Ok(())
}

/// Ends the builder's block, so that the work-item has no further effect.
fn stop<'c>(builder: &Builder<'c>, flag: Value<'c>, target: Target) {
    let function = builder.function();
    let is_passed_down = flag.as_parameter().is_some();
    if is_passed_down {
        builder.store(builder.int(32).constant(1), flag, 4, false);
    } else if !is_entry_point(function, target) {
        let endless = function.append_block();
        builder.jump(endless);
        // The store is an effect, so no consumer may assume that the loop ends.
        let inside = Builder::at_end(endless);
        inside.store(builder.int(32).constant(1), flag, 4, true);
        return inside.jump(endless);
    }
    match function.return_type() {
        ty if ty.is_void() => builder.ret_void(),
        ty => builder.ret(ty.zero_or_undefined()),
    }
}
