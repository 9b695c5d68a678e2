//! Replaces each use of an alias with what it stands for. SPIR-V gives an id one linkage name, so an exported alias of
//! a function becomes a function that calls it.

use super::Context;
use crate::diagnostic::{Result, Warning};
use crate::llvm::{Builder, Function, Linkage, Value, ValueKind};

pub(super) fn run(context: &mut Context) -> Result<()> {
    for alias in context.module.aliases() {
        aliasee(alias).inspect(|&aliasee| alias.replace_uses_with(aliasee));
    }
    for alias in context.module.aliases().filter(|&alias| Linkage::of(alias) != Linkage::Local) {
        match aliasee(alias).and_then(|aliasee| aliasee.strip_casts().as_function()) {
            Some(function) if !function.is_variadic() => forward(function.stand_in_for(alias), function),
            _ => {
                let message = format!(
                    "the name `{}` is not exported, because SPIR-V has no aliases of variables",
                    alias.display_name()
                );
                context.warnings.push(Warning::dropped(message, Default::default()));
            }
        }
    }
    Ok(())
}

fn aliasee(alias: Value) -> Option<Value> {
    if let ValueKind::Alias(aliasee) = alias.kind() { Some(aliasee) } else { None }
}

fn forward<'c>(from: Function<'c>, to: Function<'c>) {
    let builder = Builder::at_entry(from);
    builder.ret(builder.call(to, &Vec::from_iter(from.parameters())));
    builder.anchor().erase();
}
