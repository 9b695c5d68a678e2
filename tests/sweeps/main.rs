//! Calls every built-in, so that none is known only by a sample.
//!
//! | Sweep | The calls come from | The judges |
//! |---|---|---|
//! | [`opencl`] | clang's `opencl-c.h` | spirv-val, the header, and llvm-spirv 19 as a reader |
//! | [`friendly`] | The SPIR-V grammar, with the types in `signatures.txt` | spirv-val, and llvm-spirv 19's names |
//!
//! With `--nocapture`, each test prints its counts. `SWEEP_ONLY` is a regular expression that narrows a sweep to the
//! functions or instructions whose names match it.

mod batches;
mod calls;
mod friendly;
mod header;
mod meanings;
mod mistakes;
mod opencl;
mod programs;
mod signatures;
mod types;
mod vendors;
