//! The metadata that describes a kernel's arguments, with one item for each.

use super::Table;
use crate::spirv::AccessQualifier;

pub const ADDRESS_SPACES: &str = "kernel_arg_addr_space";
pub const ACCESS: &str = "kernel_arg_access_qual";
pub const TYPES: &str = "kernel_arg_type";
pub const BASE_TYPES: &str = "kernel_arg_base_type";
pub const QUALIFIERS: &str = "kernel_arg_type_qual";
pub const NAMES: &str = "kernel_arg_name";

/// The kinds that a module can keep in an `OpString`, as `<kind>.<kernel>.<item>,<item>,`.
pub const KEPT_IN_STRINGS: [&str; 2] = [TYPES, QUALIFIERS];

pub const ACCESS_QUALIFIERS: Table<&str, AccessQualifier> = Table(&[
    ("read_only", AccessQualifier::ReadOnly),
    ("write_only", AccessQualifier::WriteOnly),
    ("read_write", AccessQualifier::ReadWrite),
]);

pub fn to_string<'t>(kind: &str, kernel: &str, items: impl Iterator<Item = &'t str>) -> String {
    items.fold(format!("{kind}.{kernel}."), |text, item| text + item + ",")
}

/// Reads what [`to_string`] wrote: the kind and the kernel, and the items. A comma between template arguments does not
/// end an item.
pub fn from_string(text: &str) -> Option<((&'static str, String), Vec<String>)> {
    let (kind, rest) =
        KEPT_IN_STRINGS.into_iter().find_map(|kind| Some((kind, text.strip_prefix(kind)?.strip_prefix('.')?)))?;
    let (kernel, list) = rest.split_once('.')?;
    let mut depth = 0i32;
    let ends_item = |character| {
        depth += i32::from(character == '<') - i32::from(character == '>');
        character == ',' && depth == 0
    };
    Some(((kind, kernel.to_owned()), list.split_terminator(ends_item).map(str::to_owned).collect()))
}
