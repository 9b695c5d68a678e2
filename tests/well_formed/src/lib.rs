//! Fuzzing with LLVM IR that the verifier accepts.
//!
//! [`Case::from_bytes`] turns any bytes into a kernel module or a compute shader, and into the options to translate it
//! with. The module is never run, so it may have undefined behaviour. [`Case::judge`] then asks for a refusal or for a
//! module that spirv-val accepts.

mod case;
mod choices;
mod generate;

// The sweeps' table of built-ins, and its reader.
#[allow(dead_code)]
#[path = "../../sweeps/calls.rs"]
mod calls;
#[allow(dead_code)]
#[path = "../../sweeps/signatures.rs"]
mod signatures;
#[path = "../../sweeps/types.rs"]
mod types;

pub use case::{Case, Verdict};
