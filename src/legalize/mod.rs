//! LLVM-to-LLVM rewrites of what SPIR-V cannot say, so that the walker can stay a plain mapping.
//!
//! Each rewrite keeps the values that the program computes, and costs next to nothing where it finds nothing to do.
//! None optimises.

mod aliases;
mod builtin_variables;
mod control;
mod intrinsics;

use crate::Options;
use crate::diagnostic::{Error, Result, Warning};
use crate::llvm::{self, Module};

struct Context<'a, 'c> {
    module: Module<'c>,
    options: &'a Options,
    warnings: &'a mut Vec<Warning>,
}

type Rewrite = fn(&mut Context) -> Result<()>;

const REWRITES: &[(&str, Rewrite)] =
    &[("aliases", aliases::run), ("built-in variables", builtin_variables::run), ("intrinsics", intrinsics::run)];

pub fn legalize(module: Module, options: &Options, warnings: &mut Vec<Warning>) -> Result<()> {
    let mut context = Context { module, options, warnings };
    for (name, rewrite) in REWRITES {
        log::debug!("legalising {name}");
        rewrite(&mut context)?;
        // In a debug build, a fault points at the rewrite that made it.
        if cfg!(debug_assertions) {
            llvm::verify(module).map_err(|error| Error::internal(format!("after legalising {name}: {error}")))?;
        }
    }
    Ok(())
}
