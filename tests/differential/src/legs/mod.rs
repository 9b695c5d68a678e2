//! The ways to run a module. A new one implements [`Leg`], and joins the list in `compare.rs`.

mod device;
mod forward;
mod host;
mod lli;
mod reverse;

use std::slice;

pub use device::{Device, Driver};
pub use forward::{Forward, Stage};
pub use host::Host;
pub use reverse::Reverse;

use crate::program::{Batch, Program};
use crate::report::{Class, Failure};

/// The content of an output buffer.
pub type Outcome = Result<Vec<u8>, Failure>;

/// A way from a batch to its output, in a quick step and a slow one.
pub trait Leg {
    fn name(&self) -> &'static str;

    /// The LLVM IR that this leg starts from, which is saved when it fails.
    fn source(&self, batch: Batch) -> Result<String, Failure>;

    /// What `execute` takes.
    fn compile(&self, batch: Batch) -> Result<Vec<u8>, Failure>;

    /// Runs each batch's compiled form.
    fn execute(&self, jobs: &[(Batch, Vec<u8>)]) -> Vec<Outcome>;

    /// The same leg, with those optional passes of its driver turned off that are known to be wrong.
    fn without_faulty_passes(&self) -> Option<Box<dyn Leg + '_>> {
        None
    }

    /// Runs `programs` in as few modules as their failures allow, and gives the outcome of each.
    fn run(&self, programs: &[&Program]) -> Vec<Outcome> {
        if programs.is_empty() {
            return Vec::new();
        }
        if programs[..programs.len() - 1].iter().any(|program| program.may_trap) {
            return programs.split_inclusive(|program| program.may_trap).flat_map(|part| self.run(part)).collect();
        }
        let batch = Batch(programs);
        let failure = match self.compile(batch) {
            Ok(code) => match self.execute(&[(batch, code)]).remove(0) {
                Ok(output) => return batch.output_parts().into_iter().map(|part| Ok(output[part].to_vec())).collect(),
                Err(failure) => failure,
            },
            Err(failure) if programs.len() == 1 => failure,
            Err(failure) => {
                // Finding the culprits by compiling alone lets the others still share the slow step.
                let compiled: Vec<_> = programs.iter().map(|one| self.compile(Batch(slice::from_ref(one)))).collect();
                let sound =
                    programs.iter().zip(&compiled).filter(|(_, code)| code.is_ok()).map(|(&program, _)| program);
                let sound: Vec<_> = sound.collect();
                if sound.len() < programs.len() {
                    return fill_in(compiled, self.run(&sound));
                }
                failure
            }
        };
        if programs.len() == 1 {
            return vec![Err(failure)];
        }
        let (front, back) = programs.split_at(programs.len() / 2);
        let mut outcomes = [self.run(front), self.run(back)].concat();
        if outcomes.iter().all(Result::is_ok) {
            outcomes[0] = Err(only_together(failure, programs));
        }
        outcomes
    }

    /// Runs each program in a module of its own.
    fn run_apart(&self, programs: &[&Program]) -> Vec<Outcome> {
        let batches: Vec<_> = programs.chunks(1).map(Batch).collect();
        let compiled: Vec<_> = batches.iter().map(|&batch| self.compile(batch)).collect();
        let jobs = batches.into_iter().zip(&compiled).filter_map(|(batch, code)| Some((batch, code.clone().ok()?)));
        let outcomes = self.execute(&jobs.collect::<Vec<_>>());
        fill_in(compiled, outcomes)
    }
}

/// Puts `outcomes` in the places of the modules that were compiled.
fn fill_in(compiled: Vec<Result<Vec<u8>, Failure>>, outcomes: Vec<Outcome>) -> Vec<Outcome> {
    let mut outcomes = outcomes.into_iter();
    compiled.into_iter().map(|code| code.and_then(|_| outcomes.next().expect("an outcome for each module"))).collect()
}

/// Marks a failure that no program shows alone.
pub fn only_together(failure: Failure, programs: &[&Program]) -> Failure {
    let (first, last) = (programs[0].seed, programs[programs.len() - 1].seed);
    Failure {
        message: format!("only in one module with the seeds {first}..{}: {}", last + 1, failure.message),
        ..failure
    }
}

pub fn llvm_failure(message: String) -> Failure {
    Failure::new(Class::SetAside, &format!("LLVM fails: {message}"))
}
