//! From SPIR-V to LLVM IR.
//!
//! ```text
//! decode -> outline -> declarations -> [each body: build] -> verify
//! ```
//!
//! Spelling the result for an older LLVM is a later stage, [`dialect`](crate::dialect), which runs when it is written.

use super::verify::{drop_debug_info, seems_flawless};
use crate::diagnostic::{Result, Warning};
use crate::llvm::{self, Module};
use crate::options::ReverseOptions;
use crate::runtime::guard::with_warnings;
use crate::runtime::stack::Stack;
use crate::runtime::timing::{Stopwatch, Timings};
use crate::spirv::Word;
use crate::spirv::read::{self, Outline};
use crate::to_llvm;

/// The stack that LLVM needs to verify a chain of metadata, for each word that it takes in SPIR-V.
const STACK_PER_WORD: usize = 64;

/// Fills an empty module.
pub fn translate(words: &[Word], module: Module, options: &ReverseOptions) -> Result<(Vec<Warning>, Timings)> {
    let mut watch = Stopwatch::start();
    let ((), warnings) = with_warnings(|warnings| {
        Stack::with_extra(words.len().saturating_mul(STACK_PER_WORD)).run(|| {
            let words = read::in_host_order(words)?;
            let outline = Outline::new(&words)?;
            watch.lap("decode");
            module.edit(|| to_llvm::translate(&outline, module, options, warnings))?;
            watch.lap("walk");
            if !seems_flawless(module, options.speculate) && !llvm::verify(module)? {
                drop_debug_info(module, warnings);
            }
            Ok(())
        })
    })?;
    watch.lap("verify");
    Ok((warnings, watch.timings(1)))
}
