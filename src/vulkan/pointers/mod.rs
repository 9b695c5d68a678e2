//! Turns LLVM's pointers, which are addresses, into Vulkan's logical pointers.

pub mod accesses;
pub mod bounds;
pub mod calls;
mod copies;
mod coverage;
mod distances;
mod offset;
pub mod places;
mod routes;
pub mod unions;
pub mod views;
