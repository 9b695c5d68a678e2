//! Reading, making and stripping debug information: its metadata nodes, and the records among the instructions.

mod entity;
mod records;
mod symbols;

pub use self::entity::{DebugLocation, Entity};
pub use self::records::Record;
pub use super::shim::debug::Kind;
