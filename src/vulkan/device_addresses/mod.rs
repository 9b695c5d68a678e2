//! Rewrites the uses of buffer device addresses into the few forms that SPIR-V has for them.
//!
//! # The problem
//!
//! A device address is a number, so it needs none of the work that [logical pointers](super::pointers) need. But a
//! shader may have addresses on a device that has neither 64-bit integers nor bytes, and LLVM computes every address
//! with both. Vulkan also wants each number aligned, and gives an aggregate in such memory a type of its own.
//!
//! # The method
//!
//! | The IR has | It becomes |
//! |---|---|
//! | `memcpy`, `memmove`, `memset` | A loop over words or bytes |
//! | An access to an aggregate, or to a number that is not aligned | Accesses to its parts |
//! | `getelementptr` | A step for each term of its offset, with an index of 32 bits where that holds the term |
//! | `icmp`, or a cast to or from fewer than 64 bits | The same on the two words of the address |
//!
//! ```text
//! %wide = sext i32 %i to i64
//! %p = getelementptr {i32, [3 x float]}, ptr %base, i64 %wide, i32 1    =>    %row = getelementptr [4 x i32], ptr %base, i32 %i
//!                                                                             %p = getelementptr i32, ptr %row, i32 1
//! ```
//!
//! Afterwards each `getelementptr` on a device address has one index, over a number or an array of numbers, and is an
//! `OpPtrAccessChain`.

mod accesses;
mod offsets;

use self::offsets::Units;
use crate::diagnostic::Result;
use crate::diagnostic::cause::VulkanError;
use crate::llvm::{Builder, Function, Instruction, IntPredicate, Module, Opcode, Type, Value};
use crate::mapping::device_addresses::is_device_address;

pub fn lower(module: Module) -> Result<()> {
    let touches_address =
        |found: &Instruction| found.operands().chain([found.value()]).any(|value| is_device_address(value.ty()));
    let users = || Vec::from_iter(module.definitions().flat_map(Function::instructions).filter(touches_address));
    if !module.definitions().flat_map(Function::instructions).any(|found| touches_address(&found)) {
        return Ok(());
    }
    users().into_iter().for_each(accesses::expand_memory_intrinsic);
    for user in users() {
        accesses::split(user).map_err(|error| error.at(|| user.location()))?;
    }
    let users = users();
    let units = Units::accessed_by(module, &users);
    for user in users {
        let builder = Builder::before(user);
        let replacement = match user.opcode() {
            Opcode::GetElementPtr => {
                units.lower(user);
                continue;
            }
            Opcode::ICmp => compare(&builder, user),
            Opcode::PtrToInt | Opcode::PtrToAddr if user.ty().int_width() < Some(64) => {
                builder.cast(Opcode::Trunc, builder.member(to_words(&builder, user.operand(0)), 0), user.ty())
            }
            Opcode::IntToPtr if user.operand(0).ty().int_width() < Some(64) => {
                let low = builder.resize(user.operand(0), 32, false);
                from_words(&builder, builder.compose(low.ty().vector(2), &[low, low.ty().zero()]), user.ty())
            }
            Opcode::AddrSpaceCast => return Err(VulkanError::DeviceAddressCast.at(user.location())),
            _ => continue,
        };
        user.replace_all_uses_and_name(replacement);
        user.erase();
    }
    Ok(())
}

/// The low and the high word of an address, as a `<2 x i32>`.
pub fn to_words<'c>(builder: &Builder<'c>, address: Value<'c>) -> Value<'c> {
    let words = builder.int(32).vector(2);
    if address.is_zero() { words.zero() } else { builder.spirv("Bitcast", words, &[address]) }
}

pub fn from_words<'c>(builder: &Builder<'c>, words: Value<'c>, address: Type<'c>) -> Value<'c> {
    builder.spirv("Bitcast", address, &[words])
}

fn compare<'c>(builder: &Builder<'c>, comparison: Instruction<'c>) -> Value<'c> {
    use IntPredicate::*;
    let [left, right] = [0, 1].map(|side| builder.members(to_words(builder, comparison.operand(side))));
    let of_low_words = match comparison.int_predicate() {
        LLVMIntSLT => LLVMIntULT,
        LLVMIntSLE => LLVMIntULE,
        LLVMIntSGT => LLVMIntUGT,
        LLVMIntSGE => LLVMIntUGE,
        unsigned => unsigned,
    };
    builder.select(
        builder.compare(LLVMIntEQ, left[1], right[1]),
        builder.compare(of_low_words, left[0], right[0]),
        builder.compare(comparison.int_predicate(), left[1], right[1]),
    )
}
