//! The public functions, and the types that they return. `lib.rs` re-exports them.

pub mod forward;
pub mod reverse;
pub mod tools;
pub mod translation;
