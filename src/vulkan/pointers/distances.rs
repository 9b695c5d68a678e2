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
use crate::mapping::device_addresses::is_logical_pointer;

/// An address has eleven bits for the variable's number.
const MAX_VARIABLES: u32 = 1 << 11;

pub fn is_ptrtoint(instruction: Instruction) -> bool {
    matches!(instruction.opcode(), Opcode::PtrToInt | Opcode::PtrToAddr) && is_logical_pointer(instruction.operand(0))
}

/// For each lane of an integer, the number of addresses that are added in it, less the number that are subtracted. An
/// integer with no entry has no address in any lane.
#[derive(Default)]
struct Counts<'c>(FxHashMap<Value<'c>, Vec<i64>>);

impl<'c> Counts<'c> {
    fn of(&self, value: Value<'c>) -> Vec<i64> {
        self.0.get(&value).cloned().unwrap_or_else(|| vec![0; value.ty().lanes().unwrap_or(1) as usize])
    }

    /// Those of an instruction's result. `None` if the result may depend on which addresses were made up.
    fn of_result(&self, instruction: Instruction<'c>) -> Option<Vec<i64>> {
        let of = |index| self.of(instruction.operand(index));
        let combine = |op: fn(i64, i64) -> i64| of(0).into_iter().zip(of(1)).map(|(a, b)| op(a, b)).collect();
        let lane = |index| instruction.operand(index).as_u64().map(|lane| lane as usize);
        Some(match instruction.opcode() {
            Opcode::Add => combine(i64::saturating_add),
            Opcode::Sub => combine(i64::saturating_sub),
            Opcode::Xor if is_complement(instruction) => of(0).into_iter().map(i64::saturating_neg).collect(),
            Opcode::Trunc => of(0),
            // The low bits of two variables' addresses may be equal.
            Opcode::ICmp if instruction.operand(0).ty().int_width() == Some(64) && of(0) == of(1) => Vec::new(),
            Opcode::ExtractElement => vec![*of(0).get(lane(1)?)?],
            Opcode::InsertElement => {
                let mut lanes = of(0);
                *lanes.get_mut(lane(2)?)? = of(1)[0];
                lanes
            }
            _ => return None,
        })
    }
}

/// Whether every address that the function turns into an integer cancels out before it is used.
pub fn are_all_relative(function: Function) -> bool {
    if !function.instructions().any(is_ptrtoint) {
        return true;
    }
    let mut counts = Counts::default();
    for instruction in BlockOrder::new(function).blocks().iter().flat_map(|block| block.instructions()) {
        let lanes = if is_ptrtoint(instruction) {
            (instruction.ty().int_width() <= Some(64)).then(|| vec![1])
        } else if instruction.operands().any(|operand| counts.0.contains_key(&operand)) {
            counts.of_result(instruction)
        } else {
            continue;
        };
        let Some(lanes) = lanes else { return false };
        if lanes.iter().any(|&count| count != 0) {
            counts.0.insert(instruction.value(), lanes);
        }
    }
    // A phi can be met before its operands.
    counts
        .0
        .keys()
        .flat_map(|value| value.users().filter_map(Value::as_instruction))
        .all(|user| user.opcode() != Opcode::Phi)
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
