//! Everything outside the bodies of functions: the header, types, constants, variables, signatures and entry points.

mod annotations;
mod auxiliary;
mod decorations;
mod entry_points;
mod fast_math;
mod functions;
mod globals;
mod header;
mod hints;
mod linkage;
mod types;
mod values;
mod vector_compute;

pub use self::decorations::concerns_access;
pub use self::entry_points::{Mode, StatedModes, stated_modes};
pub use self::fast_math::uses_fast_math_defaults;
pub use self::functions::Signature;
