//! Replaces each use of an alias with what it stands for. SPIR-V gives an id one linkage name, so an exported alias of
//! a function becomes a function that calls it, and that of a local variable gives the variable its name.

use super::Context;
use crate::diagnostic::{Error, Result};
use crate::llvm::{Builder, Function, Linkage, Value, ValueKind};

pub(super) fn run(context: &mut Context) -> Result<()> {
    for alias in context.module.aliases() {
        aliasee(alias).inspect(|&aliasee| alias.replace_uses_with(aliasee));
    }
    for alias in context.module.aliases().filter(|&alias| Linkage::of(alias) != Linkage::Local) {
        match aliasee(alias).map(|aliasee| aliasee.strip_casts().kind()) {
            Some(ValueKind::Function(function)) if !function.is_variadic() => {
                forward(function.stand_in_for(alias), function)
            }
            Some(ValueKind::Global(variable)) if variable.linkage() == Linkage::Local => {
                variable.take_name(alias);
                Linkage::of(alias).set_on(variable.value());
            }
            // Vulkan links nothing.
            _ if context.target.is_shader() => {}
            _ => {
                let name = alias.display_name();
                return Err(Error::unsupported(format!(
                    "SPIR-V cannot export a variable under the second name `{name}`"
                ))
                .with_help("make the alias or its variable `static`, or export a pointer to the variable"));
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
