//! Everything outside the bodies of functions: the header, types, constants, variables, signatures and entry points.

pub mod address_spaces;
pub mod annotations;
mod auxiliary;
pub mod constants;
mod constructors;
mod declarations;
mod decorations;
pub mod fast_math;
pub mod functions;
pub mod globals;
pub mod header;
mod kernel_arguments;
pub mod kernels;
mod types;
mod vector_compute;
