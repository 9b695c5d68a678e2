//! The tools that rules and passes are written with.

pub mod access;
mod arithmetic;
pub mod control;
pub mod hidden_parameters;
mod site;

pub use self::arithmetic::Arithmetic;
pub use self::site::{DeadInstructions, Expansion, Rule, Site, number, opaque_copy, width};
