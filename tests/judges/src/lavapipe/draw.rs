//! Drawing off screen with lavapipe.

use std::sync::LazyLock;

use super::{Lavapipe, Stage, runner};
use crate::bytes::{from_bytes, to_bytes};
use crate::runner::{Request, Runner};

/// The side of every image, in pixels.
const SIDE: usize = 32;
const OUTPUT_WORDS: usize = 256;

/// Two triangles, or two patches of three, drawn on 32 by 32 pixels. Each entry point is `main`. A pipeline with a
/// mesh shader launches two workgroups instead.
///
/// The input starts with six vertices, each a `vec4` at location 0 and an `ivec4` at location 1.
///
/// | Set 0 | Holds |
/// |---|---|
/// | Bindings 0 and 6 | 256 words that start as zeros: as a storage buffer, and as an `r32ui` texel buffer |
/// | Bindings 2 and 7 | The input: as a uniform buffer, and as an `rgba32f` texel buffer |
/// | Binding 1 | An `rgba8` texture of four levels, twice: with a nearest and with a linear sampler |
/// | Bindings 3 and 4 | That texture alone, and a linear sampler |
/// | Binding 5 | An `r32i` storage image |
///
/// The images start with the input from its word 256 on.
#[derive(Clone, Copy, Debug)]
pub struct Scene<'a> {
    /// The module of each stage.
    pub stages: &'a [(Stage, Vec<u8>)],
    /// At most 2,048 words.
    pub input: &'a [u32],
}

/// What a scene leaves behind.
#[derive(Debug)]
pub struct Picture {
    /// The storage buffer, and then the storage image.
    pub words: Vec<u32>,
    /// The four channels of each pixel, and then the depth of each.
    pub floats: Vec<f32>,
}

impl Lavapipe {
    /// Draws `scene`.
    pub fn draw(&self, scene: Scene) -> Result<Picture, String> {
        static RUNNER: LazyLock<Runner> = LazyLock::new(|| runner("lavapipe-draw", include_str!("draw.c")));

        let mut request = Request::default();
        request.number(1).list(scene.stages, |request, (stage, spirv)| request.number(*stage as usize).bytes(spirv));
        request.bytes(&to_bytes(scene.input));
        let (reply, ending) = RUNNER.execute(&self.variables(), &request.0);
        ending?;
        let mut words: Vec<u32> = from_bytes(&reply[..reply.len() - 1]);
        let floats = words.split_off(OUTPUT_WORDS + SIDE * SIDE).into_iter().map(f32::from_bits).collect();
        Ok(Picture { words, floats })
    }
}
