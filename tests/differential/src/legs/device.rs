//! Through the translator, and on PoCL or lavapipe.

use std::slice;

use judges::{Dispatch, Job, Launch, Lavapipe, Pocl, from_bytes, to_bytes};
use kernel_on_vulkan::Program;

use super::{Forward, Leg, Outcome};
use crate::flavour::Flavour;
use crate::program::Batch;
use crate::report::{Class, Failure};

/// What runs SPIR-V.
#[derive(Clone, Debug)]
pub enum Driver {
    /// For kernels.
    Pocl(Pocl),
    /// For shaders.
    Lavapipe(Lavapipe),
    /// For kernels that have become shaders: lavapipe, with the host that reads their reflection.
    Host,
}

impl Driver {
    /// Finds the one for `flavour`. Gives `None`, after a skip note, without it.
    pub fn find(flavour: Flavour) -> Option<Self> {
        match flavour {
            Flavour::Kernel => Pocl::find().map(Pocl::afresh).map(Self::Pocl),
            Flavour::KernelOnVulkan => Lavapipe::find().map(|_| Self::Host),
            Flavour::Shader => Lavapipe::find().map(Lavapipe::quick).map(Self::Lavapipe),
        }
    }
}

pub struct Device<'a> {
    pub forward: Forward<'a>,
    pub driver: Driver,
}

impl Leg for Device<'_> {
    fn name(&self) -> &'static str {
        self.forward.stage.name()
    }

    fn source(&self, batch: Batch) -> Result<String, Failure> {
        self.forward.source(batch)
    }

    fn compile(&self, batch: Batch) -> Result<Vec<u8>, Failure> {
        self.forward.spirv(batch)
    }

    fn without_faulty_passes(&self) -> Option<Box<dyn Leg + '_>> {
        let Driver::Pocl(pocl) = &self.driver else { return None };
        Some(Box::new(Device { forward: self.forward, driver: Driver::Pocl(pocl.clone().without_faulty_passes()) }))
    }

    fn execute(&self, jobs: &[(Batch, Vec<u8>)]) -> Vec<Outcome> {
        let results = match &self.driver {
            Driver::Pocl(pocl) => launch(pocl, jobs),
            Driver::Lavapipe(lavapipe) => dispatch(lavapipe, jobs),
            Driver::Host => {
                let device = kernel_on_vulkan::Device::lavapipe().expect("the driver has been found");
                let run = |(batch, spirv): &(Batch, Vec<u8>)| self.run_by_reflection(&device, *batch, spirv);
                jobs.iter().map(|job| run(job).map_err(|error| error.to_string())).collect()
            }
        };
        results.into_iter().map(|result| result.map_err(|message| Failure::new(Class::Driver, &message))).collect()
    }
}

impl Device<'_> {
    fn run_by_reflection(
        &self,
        device: &kernel_on_vulkan::Device,
        batch: Batch,
        spirv: &[u8],
    ) -> kernel_on_vulkan::Result<Vec<u8>> {
        let json = self.source(batch).and_then(|source| self.forward.translator.reflect(&source));
        let reflection = serde_json::from_slice(&json.map_err(|failure| failure.message)?)?;
        Ok(Program::new(device, &from_bytes(spirv), &reflection).run(&launch_of(batch))?.contents.remove(0))
    }
}

fn launch_of(batch: Batch) -> Launch {
    let output = vec![Flavour::Kernel.unwritten(); batch.output_size()];
    Launch::new("test", &[1]).buffer(&output).buffer(&batch.input())
}

fn launch(pocl: &Pocl, jobs: &[(Batch, Vec<u8>)]) -> Vec<Result<Vec<u8>, String>> {
    let launches: Vec<_> = jobs.iter().map(|(batch, _)| launch_of(*batch)).collect();
    let jobs = jobs.iter().zip(&launches).map(|((_, spirv), launch)| Job { spirv, launches: slice::from_ref(launch) });
    let results = pocl.run_jobs(&jobs.collect::<Vec<_>>());
    results.into_iter().map(|result| result.map(|mut launches| launches.remove(0).remove(0))).collect()
}

fn dispatch(lavapipe: &Lavapipe, jobs: &[(Batch, Vec<u8>)]) -> Vec<Result<Vec<u8>, String>> {
    let inputs: Vec<Vec<u32>> = jobs.iter().map(|(batch, _)| from_bytes(&batch.input())).collect();
    let jobs = jobs.iter().zip(&inputs);
    let dispatches =
        jobs.map(|((batch, spirv), input)| Dispatch { spirv, input, output_words: batch.output_size() / 4 });
    let results = lavapipe.run_all(&dispatches.collect::<Vec<_>>());
    results.into_iter().map(|result| result.map(|words| to_bytes(&words))).collect()
}
