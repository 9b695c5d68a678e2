//! The rules, and the choice among them. Each rule turns one instruction that SPIR-V lacks into simpler instructions.
//!
//! A rule writes plain IR for any width and lane count. Later rounds legalise what it writes.

mod aborts;
mod addresses;
mod atomics;
mod bitcasts;
mod booleans;
mod exact_maths;
pub mod expressions;
mod extended_types;
mod glsl;
mod intrinsics;
mod memory;
mod sampled_images;
mod switches;
pub mod va_lists;
mod vendor_builtins;
mod wide;

use rustc_hash::FxHashMap;

use super::Context;
use super::rewrite::Rule::{self, *};
use super::rewrite::{Expansion, control};
use crate::llvm::{self, Function, Instruction, Opcode, TypeKind};
use crate::spirv::Version;
use crate::target::Quirk;

/// How the calls of each declared function are rewritten, worked out at its first call.
pub type Expansions<'c> = FxHashMap<Function<'c>, Option<Expansion>>;

/// The rule that an instruction needs, if any. The first arm that matches decides.
pub fn rule_for<'c>(
    context: &Context<'_, 'c>,
    expansions: &mut Expansions<'c>,
    instruction: Instruction<'c>,
) -> Option<Rule> {
    use Opcode::*;
    let (ty, legality) = (instruction.ty(), &context.legality);
    let source = || instruction.operand(0).ty();
    let is_wide = |ty: llvm::Type<'c>| matches!(ty.kind(), TypeKind::Int(65..)) && legality.of(ty).integers;
    let is_odd = |ty: llvm::Type<'c>| ty.is_bool() || legality.of(ty).integers;
    Some(match instruction.opcode() {
        _ if context.target.has_glsl_library()
            && let Some(rule) = glsl::for_instruction(instruction, legality) =>
        {
            rule
        }
        _ if legality.has_int4 && extended_types::is_int4_arithmetic(instruction) => Value(extended_types::in_bytes),
        _ if legality.has_pointer_vectors && extended_types::computes_on_pointers(instruction) => {
            Value(extended_types::by_lanes)
        }
        _ if legality.has_pointer_vectors && extended_types::picks_a_pointer(instruction) => {
            Value(extended_types::by_selects)
        }
        Add | Sub | Mul | UDiv | SDiv | URem | SRem | Shl | LShr | AShr if ty.is_bool() => Value(booleans::arithmetic),
        ICmp if source().is_bool() && booleans::is_ordered(instruction) => Value(booleans::compare),
        FPToUI | FPToSI if ty.is_bool() => Value(booleans::from_float),
        UDiv | SDiv | URem | SRem if is_wide(ty) => Value(wide::divide),
        UIToFP | SIToFP if is_wide(source()) && ty.float_kind().is_some() => Custom(wide::to_float),
        FPToUI | FPToSI if is_wide(ty) && source().float_kind().is_some() => Value(wide::from_float),
        BitCast if bitcasts::is_illegal(legality, source(), ty) => Value(bitcasts::by_lanes),

        PtrToInt | PtrToAddr if is_odd(ty) => Value(addresses::to_integer),
        IntToPtr if is_odd(source()) => Value(addresses::from_integer),
        ExtractElement | InsertElement | GetElementPtr
            if addresses::indices(instruction).any(|(_, index)| is_odd(index.ty())) =>
        {
            Value(addresses::with_native_indices)
        }
        GetElementPtr if legality.of(instruction.source_element_type()).foreign_pointers => {
            Custom(addresses::refuse_foreign_pointers)
        }
        GetElementPtr if ty.is_pointer() && legality.of(instruction.source_element_type()).in_memory => {
            Value(addresses::in_bytes)
        }

        Alloca if memory::is_illegal_variable(legality, instruction) => Custom(memory::variable),
        Load | Store | AtomicRmw | CmpXchg if instruction.is_atomic() => atomics::rule(context, instruction)?,
        Load if memory::needs_splitting(legality, ty) => Custom(memory::load),
        Store if memory::needs_splitting(legality, source()) => Custom(memory::store),

        VaArg if context.target.has_pointers_as_numbers() => Value(va_lists::next_argument),
        Fence if context.target.has_vulkan_memory_rules() && atomics::is_within_invocation(instruction) => {
            Effect(|_| ())
        }
        Switch
            if context.target.has_quirk(Quirk::PoclAbortsOnUnreachableDefault)
                && switches::better_default(instruction).is_some() =>
        {
            Custom(switches::reroute)
        }
        Select if ty.kind() == TypeKind::Target || ty.is_aggregate() && context.options.max_version < Version::V1_4 => {
            Value(control::select)
        }
        Call if let Some(rule) = aborts::rule(context, instruction.as_call()?) => rule,
        Call => {
            let callee = instruction.as_call()?.callee().as_function().filter(|callee| callee.is_declaration())?;
            let expansion = *expansions.entry(callee).or_insert_with(|| match callee.is_intrinsic() {
                true => intrinsics::rule(callee, context.target, context.options, legality),
                false => vendor_builtins::rule(callee)
                    .map(Expansion::Always)
                    .or_else(|| atomics::builtin_rule(callee))
                    .or_else(|| sampled_images::rule(callee)),
            });
            expansion?.for_call(instruction.as_call()?)?
        }
        _ => return None,
    })
}
