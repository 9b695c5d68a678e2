//! A shader's buffer device addresses: pointers of the storage class `PhysicalStorageBuffer`.
//!
//! Unlike a logical pointer, such an address is a number of 64 bits. It can be chosen, stored and passed like any other.

use super::address_space::DEVICE_ADDRESS;
use crate::llvm::{Type, Value};

/// Named metadata with one empty node: invocations see each other's writes through device addresses, as they do in a
/// buffer that is `Coherent`.
pub const COHERENT_ADDRESSES: &str = "spirv.CoherentAddresses";

/// Whether a shader's type is a device address. A kernel has another use for the address space.
pub fn is_device_address(ty: Type) -> bool {
    ty.address_space() == Some(DEVICE_ADDRESS)
}

pub fn holds_device_address(ty: Type) -> bool {
    is_device_address(ty) || ty.is_aggregate() && ty.member_types().any(holds_device_address)
}

/// Whether a shader's value is a pointer into a variable, and so neither a device address nor a function.
pub fn is_logical_pointer(value: Value) -> bool {
    value.ty().is_pointer() && !is_device_address(value.ty()) && value.as_function().is_none()
}
