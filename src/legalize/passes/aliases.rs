//! Replaces each use of an alias with its aliasee.
//!
//! SPIR-V gives an id only one linkage name. So an exported alias of a function becomes a function that calls the
//! aliasee, and an exported alias of an internal variable gives that variable its name.

use crate::diagnostic::Result;
use crate::diagnostic::cause::LegalizeError;
use crate::legalize::{Context, Pass, Scope, State};
use crate::llvm::{Builder, Function, Linkage, Value, ValueKind};

pub const PASS: Pass = Pass { name: "aliases", scope: Scope::Symbols(run) };

fn run(context: &Context, _: &mut State) -> Result<()> {
    for alias in context.module.aliases() {
        aliasee(alias).inspect(|&aliasee| alias.replace_all_uses_with(aliasee));
    }
    for alias in context.module.aliases().filter(|&alias| Linkage::of(alias) != Linkage::Local) {
        match aliasee(alias).map(|aliasee| aliasee.strip_casts().kind()) {
            Some(ValueKind::Function(function)) if !function.is_variadic() => {
                // Bitcode keeps a function's metadata with its body, which another thread may have. The clone needs it.
                function.load()?;
                forward(function.clone_for_alias(alias), function)
            }
            Some(ValueKind::Global(variable)) if variable.linkage() == Linkage::Local => {
                variable.take_name(alias);
                Linkage::of(alias).set_on(variable.value());
            }
            // Vulkan links nothing.
            _ if !context.target.links_modules() => {}
            _ => return Err(LegalizeError::ExportedVariableAlias { name: alias.display_name().to_string() }.into()),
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
