//! Side tables about a module. An analysis reads the IR and never changes it.

pub mod addresses;
mod callees;
mod calls;
mod findings;
mod flow;
pub mod lifetimes;
mod pipe_storage;
mod pointees;
mod samplers;

pub use self::callees::{Callee, Callees};
pub use self::calls::Calls;
pub use self::findings::Findings;
pub use self::flow::{BlockOrder, DEEPEST_LOOP, loops_too_deep};
pub use self::pipe_storage::pipe_storage_fields;
pub use self::pointees::{Pointees, Shape};
