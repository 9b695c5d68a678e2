//! On the host, through LLVM alone.

use judges::Llvm;

use super::lli::{self, with_main, without_target};
use super::{Leg, Outcome, llvm_failure};
use crate::program::Batch;
use crate::report::Failure;

/// Three opinions on what a program means, which share as little of LLVM as they can.
pub enum Host {
    /// The back end at `-O0`, on the program with its stand-ins. This is the oracle.
    Plain(Llvm),
    /// The back end at `-O2`, on what the translator gets after `opt -O2`.
    Optimised(Llvm),
    /// With the input as a constant, so that the optimiser works out most of the output and the back end little.
    Folded(Llvm),
}

impl Leg for Host {
    fn name(&self) -> &'static str {
        match self {
            Self::Plain(_) => "host",
            Self::Optimised(_) => "host-optimised",
            Self::Folded(_) => "host-folded",
        }
    }

    fn source(&self, batch: Batch) -> Result<String, Failure> {
        match *self {
            Self::Plain(_) | Self::Folded(_) => Ok(batch.module_with_stand_ins()),
            Self::Optimised(llvm) => llvm.optimise(batch.host_module(), &["-O2"]).map_err(llvm_failure),
        }
    }

    fn compile(&self, batch: Batch) -> Result<Vec<u8>, Failure> {
        let text = with_main(&self.source(batch)?, batch);
        let Self::Folded(llvm) = self else { return Ok(text.into_bytes()) };
        // Pointers keep their 64 bits in every address space, and `i64` its alignment.
        let flags = ["-passes=internalize,default<O2>", "-internalize-public-api-list=main", "-data-layout=e-i64:64"];
        let folded = llvm.optimise(&text, &flags).map_err(llvm_failure)?;
        Ok(without_target(&folded).into_bytes())
    }

    fn execute(&self, jobs: &[(Batch, Vec<u8>)]) -> Vec<Outcome> {
        let (llvm, flags) = match *self {
            Self::Plain(llvm) | Self::Folded(llvm) => (llvm, lli::PLAIN),
            Self::Optimised(llvm) => (llvm, lli::OPTIMISED),
        };
        lli::execute(llvm, flags, jobs, llvm_failure)
    }
}
