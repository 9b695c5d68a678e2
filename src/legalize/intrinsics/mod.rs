//! Expands the intrinsics that are no single SPIR-V instruction.
//!
//! An expansion is plain IR for any width and lane count. It may call other intrinsics, which are expanded in turn,
//! and SPIR-V instructions that LLVM lacks, as SPIR-V-friendly IR spells them.

mod bits;
mod constrained;
mod floats;
mod integers;
mod memory;
mod reductions;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Context;
use crate::diagnostic::Result;
use crate::llvm::{Builder, Call, Function, Type, Value};
use crate::spirv::Extension;

/// A call that is being expanded.
struct Site<'a, 'c> {
    builder: &'a Builder<'c>,
    call: Call<'c>,
    /// The intrinsic's name, without `llvm.` and the overloaded types.
    name: &'c str,
}

#[derive(Clone, Copy)]
enum Expansion {
    /// Computes the call's result.
    Value(for<'a, 'c> fn(&Site<'a, 'c>) -> Value<'c>),
    /// Does what a call with no result does.
    Effect(for<'a, 'c> fn(&Site<'a, 'c>, &mut memory::Patterns<'c>)),
    Constrained,
}

fn expansion(name: &str, context: &Context) -> Option<Expansion> {
    Some(Expansion::Value(match name {
        "bswap" => bits::swap_bytes,
        "bitreverse" if !context.options.extensions.allows(Extension::KhrBitInstructions) => bits::reverse,
        "fshl" | "fshr" => bits::funnel_shift,
        "scmp" | "ucmp" => integers::three_way_compare,
        "uadd.with.overflow" | "usub.with.overflow" => integers::carry,
        "sadd.with.overflow" | "ssub.with.overflow" => integers::signed_overflow,
        "umul.with.overflow" | "smul.with.overflow" => integers::product_overflow,
        "maximum" | "minimum" | "maximumnum" | "minimumnum" => floats::extremum,
        "is.fpclass" => floats::classify,
        "frexp" | "modf" => floats::two_results,
        "sincos" | "sincospi" => floats::sine_and_cosine,
        "lround" | "llround" | "lrint" | "llrint" => floats::round_to_integer,
        "canonicalize" => floats::canonicalize,
        "memset" | "memset.inline" => return Some(Expansion::Effect(memory::fill)),
        "memmove" => return Some(Expansion::Effect(memory::move_bytes)),
        _ if name.starts_with(reductions::PREFIX) => reductions::reduce,
        _ if name.starts_with(constrained::PREFIX) => return Some(Expansion::Constrained),
        _ => return None,
    }))
}

pub(super) fn run(context: &mut Context) -> Result<()> {
    let mut patterns = memory::Patterns::default();
    loop {
        let expand = |function: Function<'_>| expansion(function.intrinsic_name()?, context);
        let expansions: FxHashMap<_, _> = context.module.functions().filter_map(|f| Some((f, expand(f)?))).collect();
        let callers: FxHashSet<_> =
            expansions.keys().flat_map(|f| f.calls()).map(|call| call.block().function()).collect();
        if callers.is_empty() {
            return Ok(());
        }
        // Use lists have no stable order, and the output must, so the calls are taken from the bodies.
        for function in context.module.definitions().filter(|function| callers.contains(function)) {
            let calls = function.instructions().filter_map(|instruction| instruction.as_call());
            let calls: Vec<_> = calls
                .filter_map(|call| Some((call, expansions.get_key_value(&call.callee().as_function()?)?)))
                .collect();
            for (call, (callee, &expansion)) in calls {
                let site =
                    Site { builder: &Builder::before(*call), call, name: callee.intrinsic_name().unwrap_or_default() };
                match expansion {
                    Expansion::Value(expand) => call.replace_with(expand(&site)),
                    Expansion::Constrained => call.replace_with(constrained::relax(&site, context.warnings)),
                    Expansion::Effect(expand) => {
                        expand(&site, &mut patterns);
                        call.erase();
                    }
                }
            }
        }
    }
}

impl<'c> Site<'_, 'c> {
    /// The first `N` arguments.
    fn arguments<const N: usize>(&self) -> [Value<'c>; N] {
        std::array::from_fn(|index| self.call.operand(index as u32))
    }

    /// Whether the intrinsic is the signed one of a pair, as `smul` is beside `umul`.
    fn is_signed(&self) -> bool {
        self.name.starts_with('s')
    }

    /// Calls `__spirv_<name>`.
    fn spirv(&self, name: &str, result: Type<'c>, arguments: &[Value<'c>]) -> Value<'c> {
        let ty = result.function(&Vec::from_iter(arguments.iter().map(|argument| argument.ty())));
        self.builder.call(self.builder.module().declare(&format!("__spirv_{name}.{ty}"), ty), arguments)
    }

    /// Calls an intrinsic that is overloaded on the type of its first argument.
    fn intrinsic(&self, name: &str, arguments: &[Value<'c>]) -> Value<'c> {
        self.builder.intrinsic(name, &[arguments[0].ty()], arguments)
    }

    /// Gives a new instruction the call's fast-math flags.
    fn with_flags(&self, value: Value<'c>) -> Value<'c> {
        value.as_instruction().inspect(|instruction| instruction.set_fast_math(self.call.fast_math()));
        value
    }
}

/// The lane width of an operand that the verifier knows for an integer.
fn width(integer: Value) -> u32 {
    integer.ty().int_width().expect("the verifier checks an intrinsic's types")
}
