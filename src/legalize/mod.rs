//! LLVM-to-LLVM rewrites of what SPIR-V cannot say, so that the walker in `to_spirv` can stay a plain mapping.
//!
//! Each rewrite keeps the values that the program computes, and no rewrite optimises. Each folder uses only the folders
//! above it in this table.
//!
//! | Folder | Job |
//! |---|---|
//! | [`types`] | Says which types are legal, and how an illegal one is stored |
//! | [`rewrite`] | The tools that rules and passes are written with |
//! | [`rules`] | Turn one instruction into simpler ones |
//! | [`retype`] | Replaces values of illegal types with parts of legal ones |
//! | [`globals`] | Legalises global variables |
//! | [`engine`] | Applies rules and retyping to a function until it is legal |
//! | [`passes`] | Handle what no single instruction shows, such as aliases and traps |

mod context;
pub mod engine;
pub mod globals;
mod pass;
pub mod passes;
mod retype;
pub mod rewrite;
mod rules;
pub mod types;

pub use self::context::Context;
pub use self::pass::{BodyRewrite, Pass, Scope, State};
pub use self::passes::builtin_variables::load_builtin_variable_whole;
