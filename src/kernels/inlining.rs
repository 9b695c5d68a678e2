//! Inlines the functions whose code must see the arguments or the variables of the kernel that runs it.

use crate::diagnostic::Result;
use crate::legalize::Context;
use crate::llvm::Function;
use crate::mapping::entry_points::is_entry_point;
use crate::vulkan::cleanup::remove_unreachable_blocks_and_hints;
use crate::vulkan::{Shader, callers_first, inline_calls, promote_variables};

/// Inlines each function that `belongs_in_kernel`, and then those of its callers of which that has become true.
pub fn into_entry_points<'c>(
    context: &Context<'_, 'c>,
    shader: &mut Shader<'c>,
    belongs_in_kernel: impl Fn(Function<'c>) -> bool,
) -> Result<()> {
    let module = context.module;
    let mut size = module.definitions().flat_map(Function::instructions).count();
    for function in callers_first(module)?.into_iter().rev().filter(|function| !function.is_declaration()) {
        remove_unreachable_blocks_and_hints(function);
        promote_variables(function, context.target);
        if !is_entry_point(function, context.target) && function.is_used() && belongs_in_kernel(function) {
            inline_calls(shader, function, &mut size)?;
        }
    }
    Ok(())
}
