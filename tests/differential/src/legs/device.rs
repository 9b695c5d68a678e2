//! Through the translator, and on PoCL.

use std::slice;

use judges::{Job, Launch, Pocl};

use super::{Forward, Leg, Outcome};
use crate::program::{Batch, UNWRITTEN};
use crate::report::{Class, Failure};

pub struct Device<'a> {
    pub forward: Forward<'a>,
    pub pocl: Pocl,
}

impl Leg for Device<'_> {
    fn name(&self) -> &'static str {
        if self.forward.is_optimised { "after-opt" } else { "before-opt" }
    }

    fn source(&self, batch: Batch) -> Result<String, Failure> {
        self.forward.source(batch)
    }

    fn compile(&self, batch: Batch) -> Result<Vec<u8>, Failure> {
        self.forward.spirv(batch)
    }

    fn without_faulty_passes(&self) -> Option<Box<dyn Leg + '_>> {
        Some(Box::new(Device { forward: self.forward, pocl: self.pocl.clone().without_faulty_passes() }))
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
