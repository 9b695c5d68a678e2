//! Address spaces and storage classes.

use super::Table;
use crate::llvm::Value;
use crate::spirv::StorageClass;
use crate::target::Target;

pub const PRIVATE: u32 = 0;
pub const GLOBAL: u32 = 1;
pub const CONSTANT: u32 = 2;
pub const LOCAL: u32 = 3;
pub const GENERIC: u32 = 4;
pub const GLOBAL_DEVICE: u32 = 5;
pub const GLOBAL_HOST: u32 = 6;

/// The address spaces of SPIR, which kernels use.
pub const STORAGE_CLASSES: Table<u32, StorageClass> = Table(&[
    (PRIVATE, StorageClass::Function),
    (GLOBAL, StorageClass::CrossWorkgroup),
    (CONSTANT, StorageClass::UniformConstant),
    (LOCAL, StorageClass::Workgroup),
    (GENERIC, StorageClass::Generic),
    (GLOBAL_DEVICE, StorageClass::DeviceOnlyALTERA),
    (GLOBAL_HOST, StorageClass::HostOnlyALTERA),
    (INPUT, StorageClass::Input),
    (CODE, StorageClass::CodeSectionINTEL),
]);

pub const CODE: u32 = 9;

/// A shader's buffer device addresses, which are numbers.
pub const DEVICE_ADDRESS: u32 = 5;
pub const INPUT: u32 = 7;
pub const OUTPUT: u32 = 8;
/// A shader's global variables.
pub const STATIC: u32 = 10;
pub const STORAGE_BUFFER: u32 = 11;
pub const UNIFORM: u32 = 12;
pub const PUSH_CONSTANT: u32 = 13;
/// The variables of a shader's images and samplers, which only legalisation makes.
pub const DESCRIPTOR: u32 = 14;
/// The address of a texel, for an atomic.
pub const TEXEL: u32 = 15;

/// The address spaces of clang's HLSL, which the Vulkan flavour uses. Those from 14 on are our own.
pub const SHADER_CLASSES: Table<u32, StorageClass> = Table(&[
    (PRIVATE, StorageClass::Function),
    (LOCAL, StorageClass::Workgroup),
    (DEVICE_ADDRESS, StorageClass::PhysicalStorageBuffer),
    (INPUT, StorageClass::Input),
    (OUTPUT, StorageClass::Output),
    (STATIC, StorageClass::Private),
    (STORAGE_BUFFER, StorageClass::StorageBuffer),
    (UNIFORM, StorageClass::Uniform),
    (PUSH_CONSTANT, StorageClass::PushConstant),
    (DESCRIPTOR, StorageClass::UniformConstant),
    (TEXEL, StorageClass::Image),
    (16, StorageClass::TaskPayloadWorkgroupEXT),
    (17, StorageClass::RayPayloadKHR),
    (18, StorageClass::IncomingRayPayloadKHR),
    (19, StorageClass::HitAttributeKHR),
    (20, StorageClass::CallableDataKHR),
    (21, StorageClass::IncomingCallableDataKHR),
    (22, StorageClass::ShaderRecordBufferKHR),
]);

/// Whether the host sees memory of this class, whose types must therefore state their offsets and strides.
pub fn has_layout(class: StorageClass) -> bool {
    use StorageClass::*;
    matches!(class, StorageBuffer | Uniform | PhysicalStorageBuffer) || is_unbound_block(class)
}

/// Whether a variable of this class is a block that the host fills without a descriptor.
pub fn is_unbound_block(class: StorageClass) -> bool {
    matches!(class, StorageClass::PushConstant | StorageClass::ShaderRecordBufferKHR)
}

/// Whether a variable of this class is a *payload*: one that a shader shares with those that it starts.
pub fn is_payload(class: StorageClass) -> bool {
    use StorageClass::*;
    matches!(class, TaskPayloadWorkgroupEXT | HitAttributeKHR)
        || matches!(class, RayPayloadKHR | IncomingRayPayloadKHR | CallableDataKHR | IncomingCallableDataKHR)
}

/// Whether another stage declares a variable of this class too, so that its type must not change.
pub fn is_between_stages(class: StorageClass) -> bool {
    matches!(class, StorageClass::Input | StorageClass::Output) || is_payload(class)
}

/// Whether the invocations of a workgroup share memory of this class.
pub fn is_of_workgroup(class: StorageClass) -> bool {
    matches!(class, StorageClass::Workgroup | StorageClass::TaskPayloadWorkgroupEXT)
}

/// The storage class of a shader's pointer.
pub fn shader_class(pointer: Value) -> Option<StorageClass> {
    SHADER_CLASSES.spirv(pointer.ty().address_space()?)
}

/// The storage class of each address space, in the conventions of `target`.
pub fn storage_classes(target: Target) -> Table<u32, StorageClass> {
    if target.uses_hlsl_conventions() { SHADER_CLASSES } else { STORAGE_CLASSES }
}
