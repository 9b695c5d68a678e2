//! Turns a constant expression or aggregate with something illegal inside into instructions, so that the other rules
//! can see it.

use rustc_hash::FxHashMap;

use crate::diagnostic::Result;
use crate::legalize::Context;
use crate::legalize::rewrite::Site;
use crate::legalize::types::is_private_constant;
use crate::llvm::{Builder, Instruction, Opcode, Value, ValueKind};
use crate::mapping::device_addresses::is_device_address;
use crate::mapping::intrinsics::{INTRINSICS, Intrinsic};

/// Whether a constant holds an expression over an illegal type, a constant from address space 0, or a shader's
/// address that is a number.
pub fn is_illegal<'c>(context: &Context<'_, 'c>, constant: Value<'c>, known: &mut FxHashMap<Value<'c>, bool>) -> bool {
    if let Some(&answer) = known.get(&constant) {
        return answer;
    }
    let is_illegal_in_memory = |ty| context.legality.of(ty).in_memory;
    let by_itself = match constant.kind() {
        ValueKind::Global(global) => return is_private_constant(global),
        ValueKind::Expression(expression) => {
            expression.operands().chain([constant]).any(|value| is_illegal_in_memory(value.ty()))
                || expression.opcode() == Opcode::GetElementPtr
                    && is_illegal_in_memory(expression.source_element_type())
                || context.target.has_logical_pointers()
                    && (matches!(expression.opcode(), Opcode::PtrToInt | Opcode::PtrToAddr)
                        || is_device_address(constant.ty()))
        }
        _ if constant.is_plain_data() => return false,
        _ => false,
    };
    let answer = by_itself || constant.constituents().any(|part| is_illegal(context, part, known));
    *known.entry(constant).or_insert(answer)
}

pub fn materialize<'c>(site: &Site<'_, 'c>) -> Result<()> {
    let mut known = FxHashMap::default();
    replace_operands(site, |builder, constant| {
        Ok(unfold(site.context, builder, constant, &mut known, &mut FxHashMap::default()))
    })
}

/// Replaces each constant operand with what `compute` makes of it. The operand of a phi is computed in its incoming
/// block.
pub fn replace_operands<'c>(
    site: &Site<'_, 'c>,
    mut compute: impl FnMut(&Builder<'c>, Value<'c>) -> Result<Value<'c>>,
) -> Result<()> {
    let instruction = site.instruction;
    let predecessors = if instruction.opcode() == Opcode::Phi {
        instruction.incoming().map(|(_, block)| block).collect()
    } else {
        Vec::new()
    };
    // A phi that lists a predecessor twice must have the same value both times.
    let mut for_predecessor = FxHashMap::default();
    for index in (0..translated_operands(instruction) as u32).filter(|&index| instruction.operand(index).is_constant())
    {
        let constant = instruction.operand(index);
        let value = match predecessors.get(index as usize) {
            None => compute(site, constant)?,
            Some(block) if let Some(&value) = for_predecessor.get(block) => value,
            Some(&block) => {
                *for_predecessor.entry(block).or_insert(compute(&Builder::before(block.terminator()), constant)?)
            }
        };
        instruction.set_operand(index, value);
    }
    Ok(())
}

fn unfold<'c>(
    context: &Context<'_, 'c>,
    builder: &Builder<'c>,
    constant: Value<'c>,
    known: &mut FxHashMap<Value<'c>, bool>,
    made: &mut FxHashMap<Value<'c>, Value<'c>>,
) -> Value<'c> {
    if constant.as_global().is_some() || !is_illegal(context, constant, known) {
        return constant;
    } else if let Some(&value) = made.get(&constant) {
        return value;
    }
    let parts = Vec::from_iter(constant.constituents().map(|part| unfold(context, builder, part, known, made)));
    let value = match constant.kind() {
        ValueKind::Expression(expression) => builder.clone_with(expression, constant.ty(), &parts).value(),
        // The `freeze` keeps LLVM from folding the members into a constant again.
        _ => (0..)
            .zip(parts)
            .fold(builder.freeze(constant.ty().zero()), |whole, (index, part)| builder.with_member(whole, index, part)),
    };
    *made.entry(constant).or_insert(value)
}

/// How many of an instruction's leading operands reach the output. The other operands spell out an annotation or a
/// hint.
pub fn translated_operands(instruction: Instruction) -> usize {
    match instruction.as_call().and_then(|call| INTRINSICS.spirv(call.intrinsic_name()?)) {
        Some(Intrinsic::Annotation) => 1,
        Some(Intrinsic::Dropped) => 0,
        _ => instruction.operand_count() as usize,
    }
}
