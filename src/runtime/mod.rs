//! What keeps the host program alive: a stack of our own, a guard against panics, a limit on growth, and a stopwatch.

pub mod growth_limit;
pub mod guard;
pub mod stack;
pub mod timing;
