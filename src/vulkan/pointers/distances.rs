//! Supports `ptrtoint` where only the differences between addresses matter.
//!
//! LLVM's vectoriser tests whether two arrays overlap by subtracting their addresses, as C does for `end - begin`. A
//! shader has no numeric addresses, but each variable can be given a made-up address far from the others, as long as no
//! result depends on that choice. So an address may be added, subtracted and negated, and only a sum in which the
//! addresses cancel out may be used otherwise.

use rustc_hash::FxHashMap;

use super::addresses::Address;
use crate::analysis::BlockOrder;
use crate::diagnostic::Result;
use crate::diagnostic::cause::VulkanError;
use crate::llvm::{Builder, Function, Instruction, Opcode, Value};

/// An address has eleven bits for the variable's number.
const MAX_VARIABLES: u32 = 1 << 11;

pub fn is_ptrtoint(instruction: Instruction) -> bool {
    matches!(instruction.opcode(), Opcode::PtrToInt | Opcode::PtrToAddr)
}

/// Whether every address that the function turns into an integer cancels out before it is used.
pub fn are_all_relative<'c>(function: Function<'c>) -> bool {
    if !function.instructions().any(is_ptrtoint) {
        return true;
    }
    // For each integer, the number of addresses that are added in it, less the number that are subtracted.
    let mut counts = FxHashMap::<Value, i64>::default();
    for instruction in BlockOrder::new(function).blocks().iter().flat_map(|block| block.instructions()) {
        let of = |index| counts.get(&instruction.operand(index)).copied().unwrap_or(0);
        let count = match instruction.opcode() {
            _ if is_ptrtoint(instruction) && instruction.ty().int_width() > Some(64) => return false,
            _ if is_ptrtoint(instruction) => 1,
            Opcode::Add => of(0).saturating_add(of(1)),
            Opcode::Sub => of(0).saturating_sub(of(1)),
            _ if is_complement(instruction) => of(0).saturating_neg(),
            Opcode::Trunc | Opcode::ExtractElement => of(0),
            // A vector of pointers has been split into lanes, and their addresses are put together again.
            Opcode::InsertElement => of(1),
            _ => 0,
        };
        counts.extend((count != 0).then_some((instruction.value(), count)));
    }
    let count = |user: Instruction<'c>, index| counts.get(&user.operand(index));
    let passes_on = |user: Instruction<'c>| match user.opcode() {
        // The low bits of two variables' addresses may be equal.
        Opcode::ICmp => user.operand(0).ty().int_width() == Some(64) && count(user, 0) == count(user, 1),
        Opcode::ExtractElement => count(user, 1).is_none(),
        Opcode::InsertElement => {
            count(user, 2).is_none() && (user.operand(0).is_undefined() || count(user, 0) == count(user, 1))
        }
        opcode => matches!(opcode, Opcode::Add | Opcode::Sub | Opcode::Trunc) || is_complement(user),
    };
    counts.keys().flat_map(|value| value.users().filter_map(Value::as_instruction)).all(passes_on)
}

fn is_complement(instruction: Instruction) -> bool {
    instruction.opcode() == Opcode::Xor && instruction.operand(1).as_i64() == Some(-1)
}

/// Emits the made-up integer for an address. Its fields rely on no variable being larger than 4 GiB, and on no array
/// having a million descriptors.
pub fn to_integer<'c>(builder: &Builder<'c>, address: &Address<'c>) -> Result<Value<'c>> {
    if address.roots.iter().any(|root| root.1 >= MAX_VARIABLES) {
        return Err(VulkanError::TooManyVariablesToSubtract { limit: MAX_VARIABLES }.into());
    }
    let long = builder.int(64);
    let field = |value, start| builder.shl(builder.resize(value, 64, false), long.constant(start));
    let start =
        builder.add(builder.add(field(address.descriptor, 33), field(address.selector, 53)), long.constant(1 << 32));
    Ok(builder.add(start, builder.resize(address.offset.emit(builder), 64, true)))
}
