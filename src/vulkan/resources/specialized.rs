//! Variables whose length the host sets through specialisation constants. The IR declares them with no elements.

use crate::diagnostic::Result;
use crate::diagnostic::cause::VulkanError;
use crate::llvm::{Global, Module, TypeKind, Value};
use crate::mapping::address_space::{LOCAL, STATIC};
use crate::mapping::shader::ARRAY_LENGTH;

/// No variable with a specialised length is larger than this.
const MAX_BYTES: u64 = 1 << 30;

pub fn is_specialized(variable: Value) -> bool {
    variable.attachment(ARRAY_LENGTH).is_some()
}

/// Gives a variable with a specialised length the greatest possible length, so that no access to it seems out of
/// bounds. The walker writes the real length.
pub fn widen<'c>(module: Module<'c>, global: Global<'c>) -> Result<()> {
    if !is_specialized(global.value()) {
        return Ok(());
    }
    let (TypeKind::Array(element, _), Some(space @ (LOCAL | STATIC)), None) =
        (global.value_type().kind(), global.ty().address_space(), global.initializer())
    else {
        return Err(VulkanError::MisplacedArrayLength { metadata: ARRAY_LENGTH }.at(global.location()));
    };
    let widened = global.declare_like(element.array(MAX_BYTES.div_ceil(module.size_of(element).max(1))), space);
    widened.take_name(global.value());
    global.replace_all_uses_with(widened.value());
    global.erase();
    Ok(())
}
