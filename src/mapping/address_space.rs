//! Address spaces and storage classes.

use super::Table;
use crate::spirv::StorageClass;

pub const PRIVATE: u32 = 0;
pub const GLOBAL: u32 = 1;
pub const CONSTANT: u32 = 2;
pub const LOCAL: u32 = 3;
pub const GENERIC: u32 = 4;
pub const GLOBAL_DEVICE: u32 = 5;
pub const GLOBAL_HOST: u32 = 6;

pub const STORAGE_CLASSES: Table<u32, StorageClass> = Table(&[
    (PRIVATE, StorageClass::Function),
    (GLOBAL, StorageClass::CrossWorkgroup),
    (CONSTANT, StorageClass::UniformConstant),
    (LOCAL, StorageClass::Workgroup),
    (GENERIC, StorageClass::Generic),
    (GLOBAL_DEVICE, StorageClass::DeviceOnlyALTERA),
    (GLOBAL_HOST, StorageClass::HostOnlyALTERA),
    (7, StorageClass::Input),
    (9, StorageClass::CodeSectionINTEL),
]);
