//! Through the translator, and on PoCL.

use std::slice;

use judges::{Job, Launch, Llvm, Pocl};

use super::{Leg, Outcome, llvm_failure, module};
use crate::program::{Batch, UNWRITTEN};
use crate::report::{Class, Failure};
use crate::translator::Translator;

pub struct Device<'a> {
    pub llvm: Llvm,
    pub translator: &'a Translator,
    pub pocl: &'a Pocl,
    pub is_optimised: bool,
}

impl Leg for Device<'_> {
    fn name(&self) -> &'static str {
        if self.is_optimised { "after-opt" } else { "before-opt" }
    }

    fn source(&self, batch: Batch) -> Result<String, Failure> {
        module(self.llvm, batch, self.is_optimised)
    }

    fn compile(&self, batch: Batch) -> Result<Vec<u8>, Failure> {
        let source = self.source(batch)?;
        // opt sometimes writes a module that LLVM cannot read, and that is right to refuse.
        let blame = |failure| self.llvm.optimise(&source, &["-disable-output"]).map_or_else(llvm_failure, |_| failure);
        self.translator.translate(&source).map_err(blame)
    }

    fn execute(&self, jobs: &[(Batch, Vec<u8>)]) -> Vec<Outcome> {
        let launch = |batch: Batch| {
            Launch::new("test", &[1]).buffer(&vec![UNWRITTEN; batch.output_size()]).buffer(&batch.input())
        };
        let launches: Vec<_> = jobs.iter().map(|(batch, _)| launch(*batch)).collect();
        let jobs =
            jobs.iter().zip(&launches).map(|((_, spirv), launch)| Job { spirv, launches: slice::from_ref(launch) });
        let outcome = |result: Result<Vec<judges::Contents>, String>| match result {
            Ok(mut launches) => Ok(launches.remove(0).remove(0)),
            Err(message) => Err(Failure::new(Class::Driver, &message)),
        };
        self.pocl.run_jobs(&jobs.collect::<Vec<_>>()).into_iter().map(outcome).collect()
    }
}
