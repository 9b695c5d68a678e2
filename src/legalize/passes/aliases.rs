//! Replaces each use of an alias with what it stands for. SPIR-V gives an id one linkage name, so an exported alias of
//! a function becomes a function that calls it, and that of a local variable gives the variable its name.

use crate::diagnostic::{Error, Result};
use crate::legalize::{Context, Pass, Scope, State};
use crate::llvm::{Builder, Function, Linkage, Value, ValueKind};

pub const PASS: Pass = Pass {
    name: "aliases",
    scope: Scope::Module { has_work: |context| context.module.aliases().next().is_some(), run },
};

fn run(context: &Context, _: &mut State) -> Result<()> {
    for alias in context.module.aliases() {
        aliasee(alias).inspect(|&aliasee| alias.replace_all_uses_with(aliasee));
    }
    for alias in context.module.aliases().filter(|&alias| Linkage::of(alias) != Linkage::Local) {
        match aliasee(alias).map(|aliasee| aliasee.strip_casts().kind()) {
            Some(ValueKind::Function(function)) if !function.is_variadic() => {
                forward(function.clone_for_alias(alias), function)
            }
            Some(ValueKind::Global(variable)) if variable.linkage() == Linkage::Local => {
                variable.take_name(alias);
                Linkage::of(alias).set_on(variable.value());
            }
            // Vulkan links nothing.
            _ if !context.target.links_modules() => {}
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
