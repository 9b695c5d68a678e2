//! Legalises the lists of global constructors and destructors.
//!
//! A driver runs kernels that have the mode `Initializer` or `Finalizer`, in any order. So a list that has other
//! functions, or several priorities, becomes one kernel that calls them all in order.

use crate::diagnostic::Result;
use crate::diagnostic::cause::LegalizeError;
use crate::legalize::{Context, Pass, Scope, State};
use crate::llvm::{Builder, Function, Global, Module, Value};
use crate::mapping::entry_points::is_library;
use crate::mapping::linkage::{CONSTRUCTOR_LISTS, listed_functions};
use crate::options::Options;
use crate::spirv::{ExecutionMode, Extension};

fn lists(module: Module<'_>) -> impl Iterator<Item = (Global<'_>, ExecutionMode)> {
    CONSTRUCTOR_LISTS.rows().filter_map(move |&(name, mode)| Some((module.symbol(name)?.as_global()?, mode)))
}

/// Each function in a list, with its priority.
fn entries(list: Global<'_>) -> Vec<(Option<u64>, Function<'_>)> {
    let entries = list.initializer().into_iter().flat_map(Value::members);
    entries
        .filter_map(|entry| Some((entry.member(0)?.as_u64(), entry.member(1)?.strip_casts().as_function()?)))
        .collect()
}

fn needs_kernel(list: Global, options: &Options) -> bool {
    let entries = entries(list);
    match entries.iter().all(|(_, function)| function.is_kernel()) {
        true => entries.iter().any(|(priority, _)| *priority != entries[0].0),
        // With function pointers, the list itself is in the output.
        false => !options.extensions.allows(Extension::IntelFunctionPointers),
    }
}

fn adds_kernel(context: &Context) -> bool {
    lists(context.module).any(|(list, _)| needs_kernel(list, context.options))
}

pub const PASS: Pass = Pass { name: "constructors", scope: Scope::Module { has_work: adds_kernel, run } };

fn run(context: &Context, _: &mut State) -> Result<()> {
    let module = context.module;
    for (list, mode) in Vec::from_iter(lists(module).filter(|&(list, _)| needs_kernel(list, context.options))) {
        let (mut entries, signature) = (entries(list), list.ty().void().function(&[]));
        entries.sort_by_key(|&(priority, _)| priority);
        if mode == ExecutionMode::Finalizer {
            entries.reverse();
        }
        let kernel = module.add_function(signature, module.program_address_space());
        kernel.set_name(format!("{}.{mode:?}", entries[0].1.display_name()).as_bytes());
        kernel.set_convention(true);
        let builder = Builder::at_end(kernel.append_block());
        for &(_, function) in &entries {
            if function.function_type() != signature {
                return Err(LegalizeError::ConstructorSignature.at(function.location()));
            }
            builder.call(function, &[]);
        }
        builder.ret_void();
        replace_list(list, kernel);
    }
    Ok(())
}

fn replace_list<'c>(list: Global<'c>, kernel: Function<'c>) {
    let entry = list.value_type().member(0).expect("the list has entries");
    let mut fields = Vec::from_iter(entry.members().map(|ty| ty.zero()));
    fields[1] = kernel.in_address_space(fields[1].ty());
    let replacement = list.declare_like(entry.array(1), list.ty().address_space().unwrap_or_default());
    replacement.set_initializer(replacement.value_type().aggregate(&[entry.aggregate(&fields)]));
    replacement.take_name(list.value());
    list.erase();
}

/// Checks that a shader calls its constructors. Vulkan runs nothing before an entry point, so the entry point must call
/// them itself, as it does in clang's HLSL.
pub const CHECK_CALLED: Pass = Pass {
    name: "calls of constructors",
    scope: Scope::Module { has_work: |context| lists(context.module).next().is_some(), run: check_called },
};

fn check_called(context: &Context, _: &mut State) -> Result<()> {
    let has_entry = !is_library(context.module, context.target);
    let mut listed = lists(context.module).filter(|_| has_entry).flat_map(|(list, _)| listed_functions(list));
    match listed.find(|function| function.calls().next().is_none()) {
        Some(function) => Err(LegalizeError::UncalledConstructor.at(function.location())),
        None => Ok(()),
    }
}
