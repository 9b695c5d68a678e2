//! What `runner.c` reads and writes, in the terms of [`Request`].
//!
//! ```text
//! request  = list of job
//! job      = module, list of launch
//! launch   = kernel name, global size, local size, offset, list of argument
//! argument = 0, content | 1, value | 2, size | 3, width, height, depth, channel type, content | 4, flags
//! reply    = for each job, the bytes of every buffer and image end to end, then a zero byte
//! ```
//!
//! The sizes and the offset are lists of numbers, empty when left to the driver.

use super::{Argument, Contents, Job, Launch};
use crate::runner::Request;

/// The request to run `jobs`.
pub fn request(jobs: &[Job]) -> Vec<u8> {
    let mut request = Request::default();
    request.list(jobs, |request, job| request.bytes(job.spirv).list(job.launches, Request::launch));
    request.0
}

/// The results of as many `jobs` as the runner finished.
pub fn results(mut reply: &[u8], jobs: &[Job]) -> Vec<Vec<Contents>> {
    let finished = |job: &Job| {
        let results = job.launches.iter().map(|launch| take_contents(&mut reply, launch)).collect::<Option<_>>()?;
        reply.split_off_first().and(Some(results))
    };
    jobs.iter().map_while(finished).collect()
}

fn take_contents(reply: &mut &[u8], launch: &Launch) -> Option<Contents> {
    let sizes = launch.arguments.iter().filter_map(Argument::content).map(<[u8]>::len);
    sizes.map(|size| Some(reply.split_off(..size)?.to_vec())).collect()
}

impl Request {
    fn launch(&mut self, launch: &Launch) -> &mut Self {
        self.bytes(launch.kernel.as_bytes())
            .numbers(&launch.global)
            .numbers(launch.local.as_deref().unwrap_or_default())
            .numbers(launch.offset.as_deref().unwrap_or_default())
            .list(&launch.arguments, Self::argument)
    }

    fn argument(&mut self, argument: &Argument) -> &mut Self {
        match argument {
            Argument::Buffer(content) => self.number(0).bytes(content),
            Argument::Value(value) => self.number(1).bytes(value),
            Argument::Local(size) => self.number(2).number(*size),
            Argument::Sampler(flags) => self.number(4).number(*flags as usize),
            Argument::Image(image) => {
                self.number(3).number(image.width).number(image.height).number(image.depth);
                self.number(image.texel as usize).bytes(&image.content)
            }
        }
    }
}
