//! Translates some of a library's functions into a module that has code of its own.

use std::collections::HashMap;

use super::Walker;
use super::module::header;
use super::values::Slot;
use crate::diagnostic::{Error, Result};
use crate::llvm::{Function, Module};
use crate::options::{Environment, ReverseOptions};
use crate::spirv::Op;
use crate::spirv::read::Outline;

/// Adds the functions with these symbols to `module`, with all that they call, and returns them in the same order.
///
/// Each becomes local, and has `prefix` before its name. One that an earlier call has added is not added again. All of
/// the library's variables are added, used or not.
pub fn add_functions<'c>(
    library: &Outline,
    symbols: &[&str],
    module: Module<'c>,
    prefix: &'static str,
) -> Result<Vec<Function<'c>>> {
    let options = ReverseOptions { environment: Environment::OpenCl20, ..ReverseOptions::default() };
    let mut warnings = Vec::new();
    let mut walker = Walker::new(library, module, &options, header::check(library, &options)?, &mut warnings)?;
    let exports = HashMap::<_, _>::from_iter(library.functions.iter().map(|it| (walker.symbol(it.id()).0, it.id())));
    let find = |symbol: &&str| {
        exports.get(symbol.as_bytes()).copied().ok_or_else(|| Error::internal(format!("the library lacks `{symbol}`")))
    };
    let wanted = symbols.iter().map(find).collect::<Result<Vec<_>>>()?;
    walker.local_prefix = Some(prefix);
    walker.declarations()?;

    let (mut pending, mut new) = (wanted.clone(), Vec::new());
    while let Some(id) = pending.pop() {
        if !matches!(walker.slot(id)?, Slot::Empty) {
            continue;
        } else if let Some(earlier) = module.symbol(&walker.symbol(id).0) {
            walker.set(id, Slot::Value(earlier))?;
            continue;
        }
        let definition = library.binary.definition(id)?;
        new.push((definition, walker.function(id)?));
        let calls = library.contents(definition).filter(|instruction| instruction.op() == Op::FunctionCall);
        pending.extend(calls.map(|call| call.words[0]));
    }
    new.into_iter().try_for_each(|(definition, function)| walker.translate_body(definition, function))?;
    walker.finish_builtins()?;
    wanted.into_iter().map(|id| walker.function(id)).collect()
}
