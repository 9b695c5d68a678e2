//! Tracing rays with lavapipe.

use std::sync::LazyLock;

use super::{Lavapipe, Stage, runner};
use crate::bytes::from_bytes;
use crate::runner::{Request, Runner};

impl Lavapipe {
    /// Runs one workgroup of a compute shader, or a ray tracing pipeline on 8 by 8 rays, and gives the output. Each entry
    /// point is `main`.
    ///
    /// | Set 0 | Holds |
    /// |---|---|
    /// | Binding 0 | The output: a storage buffer of 4,096 words that start as zeros |
    /// | Binding 1 | The scene, twice |
    /// | Binding 2 | A uniform buffer with the addresses of the scene and of the output |
    ///
    /// The scene lies between -1 and 1 in x and y, and between 1 and 5 in z. It has two instances of two triangles, and
    /// one of two boxes. None is opaque, and their masks are 1, 2 and 4.
    ///
    /// The triangles have hit group 0, and the boxes group 1, which adds the intersection shader. Miss and callable
    /// shaders are numbered in their order. Each shader record holds eight floats that no other has.
    pub fn trace(&self, stages: &[(Stage, Vec<u8>)]) -> Result<Vec<u32>, String> {
        static RUNNER: LazyLock<Runner> = LazyLock::new(|| runner("lavapipe-trace", include_str!("trace.c")));

        let mut request = Request::default();
        request.number(1).list(stages, |request, (stage, spirv)| request.number(*stage as usize).bytes(spirv));
        let (reply, ending) = RUNNER.execute(&self.variables(), &request.0);
        ending.map(|_| from_bytes(&reply[..reply.len() - 1]))
    }
}
