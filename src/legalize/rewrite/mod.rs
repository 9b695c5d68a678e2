//! The tools that rules and passes are written with.

pub mod access;
pub mod control;
pub mod hidden_parameters;
mod site;

pub use self::site::{DeadInstructions, Expansion, Rule, Site, number, opaque_copy, width};
