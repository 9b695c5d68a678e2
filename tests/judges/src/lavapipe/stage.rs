//! The stages of a pipeline.

use std::path::Path;

use crate::{Pipeline, glslang};

/// A stage of a pipeline, in the order of Vulkan's bits for them.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "these are Vulkan's names")]
pub enum Stage {
    Vertex,
    TessellationControl,
    TessellationEvaluation,
    Geometry,
    Fragment,
    Compute,
    Task,
    Mesh,
    RayGeneration,
    AnyHit,
    ClosestHit,
    Miss,
    Intersection,
    Callable,
}

/// The endings by which glslang knows the stage of a file.
const ENDINGS: [(&str, Stage); 14] = [
    ("vert", Stage::Vertex),
    ("tesc", Stage::TessellationControl),
    ("tese", Stage::TessellationEvaluation),
    ("geom", Stage::Geometry),
    ("frag", Stage::Fragment),
    ("comp", Stage::Compute),
    ("task", Stage::Task),
    ("mesh", Stage::Mesh),
    ("rgen", Stage::RayGeneration),
    ("rahit", Stage::AnyHit),
    ("rchit", Stage::ClosestHit),
    ("rmiss", Stage::Miss),
    ("rint", Stage::Intersection),
    ("rcall", Stage::Callable),
];

impl Stage {
    /// Compiles each of the `files` in `directory` with [`glslang()`], for the stage that its ending names.
    pub fn compile_all(directory: &str, files: &[&str], environment: &str) -> Option<Pipeline> {
        let module = |file: &&str| {
            let row = ENDINGS.into_iter().find(|row| file.rsplit('.').next() == Some(row.0));
            Some((row.expect("a stage's ending").1, glslang(&Path::new(directory).join(file), environment)?))
        };
        files.iter().map(module).collect()
    }
}
