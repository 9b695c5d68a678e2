//! Gives each variadic function that the module defines a fixed signature.
//!
//! A caller puts the variable arguments in a buffer, each at its own alignment, and passes its address. A `va_list` is
//! a pointer into that buffer, which is also what clang assumes where it expands `va_arg` itself.
//!
//! ```text
//! call i32 (i32, ...) @sum(i32 2, i32 %a, i64 %b)    =>    %buffer = alloca [16 x i8], align 8
//!                                                          store i32 %a, ptr %buffer
//!                                                          store i64 %b, ptr (%buffer + 8)
//!                                                          call i32 @sum(i32 2, ptr %buffer)
//! ```

use crate::diagnostic::Result;
use crate::diagnostic::cause::LegalizeError;
use crate::legalize::rules::va_lists::set_position;
use crate::legalize::{Context, Pass, Scope, State};
use crate::llvm::{Builder, Call, Function, Instruction, Opcode, Value};
use crate::mapping::address_space::PRIVATE;

fn is_variadic_definition(function: Function) -> bool {
    function.is_variadic() && !function.is_declaration() && !function.is_kernel()
}

pub const PASS: Pass = Pass {
    name: "variadic functions",
    scope: Scope::Module { has_work: |context| context.module.functions().any(is_variadic_definition), run },
};

fn run(context: &Context, _: &mut State) -> Result<()> {
    for function in Vec::from_iter(context.module.functions().filter(|&function| is_variadic_definition(function))) {
        let calls = Vec::from_iter(function.calls().filter(|call| call.function().is_some()));
        if function.users().count() > calls.len() {
            return Err(LegalizeError::VariadicAddressTaken.at(function.location()));
        }
        let (fixed, buffer) = function.with_extra_parameter(function.ty().pointer(PRIVATE));
        fixed.drop_effect_attributes();
        fixed.take_name(function.value());
        let is_start = |call: &Call| call.intrinsic_name() == Some("va_start");
        for start in Vec::from_iter(fixed.instructions().filter_map(Instruction::as_call).filter(is_start)) {
            set_position(&Builder::before(*start), start.operand(0), buffer);
            start.erase();
        }
        let count = function.parameters().len();
        for call in calls {
            call.redirect(fixed, &Vec::from_iter(call.arguments().take(count).chain([pack(call, count)])));
        }
        function.erase();
    }
    Ok(())
}

/// Packs the call's arguments from `first` on into a new buffer.
fn pack(call: Call<'_>, first: usize) -> Value<'_> {
    let builder = Builder::before(*call);
    let (module, mut slots, mut end, mut widest) = (builder.module(), Vec::new(), 0u64, 1);
    for (index, mut argument) in (0..).zip(call.arguments()).skip(first) {
        // clang reads a `byval` argument with `va_arg ptr`, so the buffer holds the address of the callee's own copy.
        if let Some(ty) = call.argument_type_attribute(index, "byval") {
            let copy = builder.variable(ty, module.alignment_of(ty).max(call.argument_alignment(index).unwrap_or(1)));
            builder.copy_memory(copy, argument, module.size_type().constant(module.size_of(ty)), 1, false);
            argument = builder.cast(Opcode::AddrSpaceCast, copy, argument.ty());
        }
        let alignment = module.alignment_of(argument.ty());
        let offset = end.next_multiple_of(alignment.into());
        slots.push((argument, offset, alignment));
        (end, widest) = (offset + module.size_of(argument.ty()), widest.max(alignment));
    }
    let buffer = builder.variable(builder.int(8).array(end.max(1)), widest);
    for (argument, offset, alignment) in slots {
        builder.store(argument, builder.offset_by_bytes(buffer, offset), alignment, false);
    }
    buffer
}
