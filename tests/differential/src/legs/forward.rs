//! The step from a batch to SPIR-V, with which each leg through the translator starts.

use judges::Llvm;

use super::{llvm_failure, module};
use crate::program::Batch;
use crate::report::Failure;
use crate::translator::Translator;

#[derive(Clone, Copy)]
pub struct Forward<'a> {
    pub llvm: Llvm,
    pub translator: &'a Translator,
    pub is_optimised: bool,
}

impl Forward<'_> {
    pub fn source(&self, batch: Batch) -> Result<String, Failure> {
        module(self.llvm, batch, self.is_optimised)
    }

    pub fn spirv(&self, batch: Batch) -> Result<Vec<u8>, Failure> {
        let source = self.source(batch)?;
        // opt sometimes writes a module that LLVM cannot read, and that is right to refuse.
        let blame = |failure| self.llvm.optimise(&source, &["-disable-output"]).map_or_else(llvm_failure, |_| failure);
        self.translator.translate(&source).map_err(blame)
    }
}
