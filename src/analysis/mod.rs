//! Side tables about a module. An analysis reads the IR and never changes it.

pub mod annotations;
mod callees;
mod calls;
pub mod features;
mod findings;
mod flow;
pub mod layout;
mod legacy;
pub mod packing;
mod pointees;
mod regions;

pub use callees::{Callee, Callees};
pub use calls::Calls;
pub use findings::{Findings, PortableFindings};
pub use flow::{BlockOrder, DEEPEST_LOOP, loops_too_deep};
pub use legacy::LegacyTypes;
pub use pointees::{Pointees, Shape};
pub use regions::Regions;
