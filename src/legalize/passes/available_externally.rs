//! Gives internal linkage to each `available_externally` function that is used.
//!
//! Such a body is a copy of a library's function, and a device's linker rarely has that library.

use crate::diagnostic::Result;
use crate::legalize::{Context, Pass, Scope, State};
use crate::llvm::{Function, Linkage};

pub const PASS: Pass = Pass {
    name: "available_externally",
    scope: Scope::Module { has_work: |context| context.module.functions().any(is_available_externally), run },
};

fn is_available_externally(function: Function) -> bool {
    !function.is_declaration() && function.linkage() == Linkage::Imported && !function.is_kernel()
}

fn run(context: &Context, _: &mut State) -> Result<()> {
    let used = context.module.functions().filter(|&function| is_available_externally(function) && function.is_used());
    used.for_each(|function| Linkage::Local.set_on(function.value()));
    Ok(())
}
