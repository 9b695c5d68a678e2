//! Removes `freeze`, which core SPIR-V lacks.
//!
//! A driver turns our output into LLVM IR again, with the same poison and no `freeze` to stop it. So the computation
//! that feeds a `freeze` is made free of poison, walking back through the operands. The walk ends at loads, parameters
//! and calls of the program's own functions. A driver may find such a value undefined, after inlining or in a variable
//! that was never written. Where that can happen, the value is *pinned*: it is copied through volatile memory.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::analysis::addresses::underlying_object;
use crate::legalize::rewrite::{Site, number, opaque_copy, width};
use crate::llvm::Opcode::*;
use crate::llvm::{AttributeSite, Builder, Detail, Function, Instruction, IntPredicate, Type, TypeKind, Value};
use crate::mapping::address_space::CONSTANT;
use crate::mapping::builtin::Builtin;
use crate::mapping::decorations::DECORATIONS;
use crate::target::Target;

/// What the engine's current round has done for the `freeze`s that it has removed so far.
#[derive(Default)]
pub struct Frozen<'c> {
    /// The instructions that have been made free of poison.
    instructions: FxHashSet<Instruction<'c>>,
    /// For each value that may be poison and feeds a `freeze`, the volatile copy that is used in its place.
    pinned: FxHashMap<Value<'c>, Value<'c>>,
}

pub fn remove<'c>(site: &Site<'_, 'c>, frozen: &mut Frozen<'c>) {
    let mut pending = vec![site.instruction];
    while let Some(instruction) = pending.pop() {
        if propagates_poison(instruction) && frozen.instructions.insert(instruction) {
            pending.extend(instruction.operands().filter_map(Value::as_instruction));
            make_defined(instruction);
            pin_operands(instruction, frozen, site.context.target);
            defined_form(instruction).inspect(|&value| site.replace(instruction, value));
        }
    }
    let [value] = site.operands();
    // A `freeze` with decorations leaves a copy behind, since decorations need a result id of their own.
    site.replace(
        site.instruction,
        if site.instruction.attachment(DECORATIONS).is_some() { site.intrinsic("ssa.copy", &[value]) } else { value },
    );
}

/// Whether poison in an operand can make the result poison. That holds for an intrinsic, and for the built-in that a
/// rule or a driver turns the intrinsic into.
fn propagates_poison(instruction: Instruction) -> bool {
    match instruction.as_call() {
        Some(call) => call.function().is_some_and(|callee| callee.is_intrinsic() || Builtin::of(callee).is_some()),
        None => !matches!(instruction.opcode(), Load | Alloca | AtomicRmw | CmpXchg | VaArg | Other),
    }
}

/// Keeps an instruction from creating poison: drops its poison flags, replaces undefined constants with zero, and keeps
/// a shift amount or a lane index in range.
fn make_defined(instruction: Instruction) {
    instruction.drop_poison_flags();
    for (index, operand) in (0..).zip(instruction.operands()) {
        instruction.set_operand(index, defined(operand));
    }
    let (index, limit) = match instruction.opcode() {
        Shl | LShr | AShr => (1, width(instruction.value()).into()),
        ExtractElement => (1, instruction.operand(0).ty().member_count()),
        InsertElement => (2, instruction.ty().member_count()),
        _ => return,
    };
    let (builder, operand) = (Builder::before(instruction), instruction.operand(index));
    if limit.checked_shr(width(operand)).unwrap_or(0) == 0 {
        let is_in_range = builder.compare(IntPredicate::LLVMIntULT, operand, number(operand, limit));
        instruction.set_operand(index, builder.select(is_in_range, operand, operand.ty().zero()));
    }
}

/// For an instruction that can create poison from defined operands, a replacement that never does and otherwise has the
/// same result.
fn defined_form(instruction: Instruction<'_>) -> Option<Value<'_>> {
    let (builder, operands) = (|| Builder::before(instruction), Vec::from_iter(instruction.operands()));
    match instruction.opcode() {
        FPToSI => Some(builder().intrinsic_as("fptosi.sat", instruction.ty(), &operands)),
        FPToUI => Some(builder().intrinsic_as("fptoui.sat", instruction.ty(), &operands)),
        ShuffleVector if instruction.shuffle_mask().any(|lane| lane.is_none()) => {
            let mask = Vec::from_iter(instruction.shuffle_mask().map(Option::unwrap_or_default));
            builder().operation(ShuffleVector, &operands, Detail::Numbers(&mask), false)
        }
        _ => None,
    }
}

fn pin_operands<'c>(instruction: Instruction<'c>, frozen: &mut Frozen<'c>, target: Target) {
    for (index, operand) in (0..).zip(instruction.operands()) {
        if target.has_poison() && holds_only_numbers(operand.ty()) && may_be_undefined(operand) {
            // A parameter is pinned after the entry block's `alloca`s, which other rewrites expect to come first.
            let start = || instruction.block().function().instructions().find(|first| first.opcode() != Alloca);
            let builder = Builder::before(
                operand.as_instruction().and_then(Instruction::next).or_else(start).unwrap_or(instruction),
            );
            instruction.set_operand(
                index,
                *frozen.pinned.entry(operand).or_insert_with(|| opaque_copy(&builder, operand, target)),
            );
        }
    }
}

fn holds_only_numbers(ty: Type) -> bool {
    ty.int_width().is_some()
        || ty.float_kind().is_some()
        || ty.is_aggregate() && ty.member_types().all(holds_only_numbers)
}

/// Whether no store of the program can reach a load from `pointer`, so that a driver cannot forward poison to it.
fn is_set_by_host(pointer: Value) -> bool {
    let object = underlying_object(pointer);
    let is_input = |(function, index): (Function, usize)| {
        function.is_kernel() && function.attribute_value(AttributeSite::Parameter(index as u32), "readonly").is_some()
    };
    object.as_parameter().is_some_and(|parameter| is_input(parameter) || object.ty().address_space() == Some(CONSTANT))
}

/// Whether the walk ends at this value, and a driver could find it to be `undef` or poison.
fn may_be_undefined(value: Value) -> bool {
    let lacks_promise = |function: Function, site| function.attribute_value(site, "noundef").is_none();
    if let Some((function, index)) = value.as_parameter() {
        return !function.is_kernel() && lacks_promise(function, AttributeSite::Parameter(index as u32));
    }
    value.as_instruction().is_some_and(|source| match source.as_call() {
        Some(call) => {
            !propagates_poison(source)
                && call.function().is_none_or(|callee| lacks_promise(callee, AttributeSite::Return))
        }
        None => {
            source.opcode() == Load
                && !is_set_by_host(source.operand(0))
                && !source.is_volatile()
                && source.attachment("noundef").is_none()
        }
    })
}

/// A value with zeros for whatever is `undef` or `poison` in it.
fn defined(value: Value) -> Value {
    match value {
        // A handle has no zero.
        _ if value.ty().kind() == TypeKind::Target => value,
        _ if value.is_undefined() => value.ty().zero(),
        _ if value.as_operation().is_some() || value.constituents().next().is_none() => value,
        _ => value.ty().aggregate(&Vec::from_iter(value.constituents().map(defined))),
    }
}
