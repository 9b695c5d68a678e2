//! Finds the object and the offset that an address is computed from.

use crate::llvm::{Module, Opcode, Operation, TypeKind, Value};

/// Splits the offset of a `getelementptr` into a constant number of bytes and the variable indices, each with its
/// stride. LLVM's `collectOffset` does the same.
pub fn collect_offset<'c>(module: Module<'c>, address: Operation<'c>) -> (u64, Vec<(Value<'c>, u64)>) {
    let (mut bytes, mut scaled, mut ty) = (0u64, Vec::new(), address.source_element_type().array(0));
    for index in address.operands().skip(1) {
        let known = index.as_i64().map(i64::cast_unsigned);
        let member = ty.member(known.unwrap_or(0)).expect("the verifier checks indices");
        match known {
            Some(field) if ty.kind() == TypeKind::Struct => bytes = bytes.wrapping_add(module.offset_of(ty, field)),
            Some(count) => bytes = bytes.wrapping_add(count.wrapping_mul(module.size_of(member))),
            None => scaled.push((index, module.size_of(member))),
        }
        ty = member;
    }
    (bytes, scaled)
}

/// Whether an operation gives a pointer into the same object as its first operand.
pub fn is_address_step(operation: Operation) -> bool {
    matches!(operation.opcode(), Opcode::GetElementPtr | Opcode::AddrSpaceCast | Opcode::BitCast | Opcode::Freeze)
}

/// The pointer from which casts and `getelementptr`s derive `pointer`, like LLVM's `getUnderlyingObject`.
pub fn underlying_object(mut pointer: Value) -> Value {
    while let Some(step) = pointer.as_operation().filter(|&step| is_address_step(step)) {
        pointer = step.operand(0);
    }
    pointer
}
