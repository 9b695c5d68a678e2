//! The passes that stand alone. `pipeline::passes` has their order.

pub mod aliases;
pub mod available_externally;
pub mod builtin_variables;
pub mod constructors;
pub mod mem2reg;
pub mod parameters;
pub mod personalities;
pub mod refusals;
pub mod traps;
pub mod variadics;
