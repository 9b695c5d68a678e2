//! Everything outside the bodies of functions: the header, types, constants, variables, signatures and entry points.

pub mod annotations;
mod auxiliary;
pub mod decorations;
pub mod entry_points;
pub mod fast_math;
pub mod functions;
pub mod globals;
mod header;
mod hints;
mod linkage;
mod types;
mod values;
mod vector_compute;
