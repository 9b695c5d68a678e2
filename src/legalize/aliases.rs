//! Replaces each use of an alias with what it stands for.

use super::Context;
use crate::diagnostic::Result;
use crate::llvm::ValueKind;

pub(super) fn run(context: &mut Context) -> Result<()> {
    for alias in context.module.aliases() {
        if let ValueKind::Alias(aliasee) = alias.kind() {
            alias.replace_uses_with(aliasee);
        }
    }
    Ok(())
}
