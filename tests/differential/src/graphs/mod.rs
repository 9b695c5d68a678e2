//! Vulkan shaders with arbitrary control flow, which test the structuriser.
//!
//! ```text
//! seed -> Shape -> generate -> Shader -> print and interpret -> Sample
//! ```

mod generate;
mod interpret;
mod print;
mod shader;
mod shape;

use crate::samples::Sample;

pub fn sample(seed: u64) -> Sample {
    let shader = generate::generate(seed);
    let (module, output) = (shader.to_string(), shader.output().to_vec());
    Sample { module, output, input: shader.input, is_irreducible: shader.is_irreducible }
}
