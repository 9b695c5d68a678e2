//! The stages of each direction in their order, and the scheduler that runs them on one thread or many.

mod debug_info;
pub mod forward;
mod passes;
pub mod reverse;
pub mod schedule;
mod verify;
