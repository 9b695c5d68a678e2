//! The step from a batch to SPIR-V, with which each leg through the translator starts.

use judges::Llvm;

use super::llvm_failure;
use crate::program::Batch;
use crate::report::{Class, Failure};
use crate::translator::Translator;

/// What happens to a module before the translation whose output runs.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// Nothing.
    BeforeOpt,
    /// `opt -O2`.
    AfterOpt,
    /// A translation to SPIR-V, one back, and `opt -O2`.
    RoundTrip,
}

impl Stage {
    pub const ALL: [Self; 3] = [Self::BeforeOpt, Self::AfterOpt, Self::RoundTrip];

    pub fn name(self) -> &'static str {
        match self {
            Self::BeforeOpt => "before-opt",
            Self::AfterOpt => "after-opt",
            Self::RoundTrip => "round-trip",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Forward<'a> {
    pub llvm: Llvm,
    pub translator: &'a Translator,
    pub stage: Stage,
}

impl Forward<'_> {
    /// What the translator first gets of `module`.
    pub fn prepare(&self, module: String) -> Result<String, Failure> {
        if self.stage == Stage::AfterOpt { self.optimise(module) } else { Ok(module) }
    }

    /// The SPIR-V that runs, for a module from [`Self::prepare`].
    pub fn translate(&self, source: &str) -> Result<Vec<u8>, Failure> {
        let spirv = self.translate_once(source)?;
        if self.stage != Stage::RoundTrip {
            return Ok(spirv);
        }
        let returned = self.translator.translate_back(&spirv)?;
        // The optimiser's own faults are set aside, but not a module that it cannot read.
        let blame = |failure| match self.llvm.optimise(&returned, &["-disable-output"]) {
            Ok(_) => failure,
            Err(message) => Failure::new(Class::Invalid, &format!("after -r: {message}")),
        };
        self.translate_once(&self.optimise(&returned).map_err(blame)?)
            .map_err(|failure| Failure { message: format!("the second time: {}", failure.message), ..failure })
    }

    pub fn source(&self, batch: Batch) -> Result<String, Failure> {
        self.prepare(batch.module())
    }

    pub fn spirv(&self, batch: Batch) -> Result<Vec<u8>, Failure> {
        self.translate(&self.source(batch)?)
    }

    fn optimise(&self, module: impl AsRef<[u8]>) -> Result<String, Failure> {
        self.llvm.optimise(module, &["-O2"]).map_err(llvm_failure)
    }

    fn translate_once(&self, source: &str) -> Result<Vec<u8>, Failure> {
        // opt sometimes writes a module that LLVM cannot read, and that is right to refuse.
        let blame = |failure| self.llvm.optimise(source, &["-disable-output"]).map_or_else(llvm_failure, |_| failure);
        self.translator.translate(source).map_err(blame)
    }
}
