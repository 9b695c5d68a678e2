//! The outside programs that the tests rely on, because a translator cannot vouch for itself.
//!
//! | Program | Here | Role |
//! |---|---|---|
//! | clang 22 | [`clang()`], [`hlsl`], [`Builtins`] | Makes realistic input, and built-ins for the host. |
//! | clang 14 and 19 | [`clang_release`] | Make old bitcode, and call the program as a toolchain does. |
//! | llvm-spirv 19 | [`incumbent()`] | Reads and writes the forms that are its own. |
//! | glslang | [`glslang()`] | Makes realistic SPIR-V shaders. |
//! | LLVM 22 | [`Llvm`] | Optimises or links a module, runs it on the host, lists its DWARF, or makes a random one. |
//! | LLVM 17 to 22 | [`Reader`] | Read what `-r` writes for them. |
//! | SPIRV-Tools | [`Validator`] | Says whether a module is valid, and converts it to and from text. |
//! | PoCL | [`Pocl`] | Runs a module, which alone shows that it computes the right thing. |
//! | lavapipe | [`Lavapipe`] | Does the same for a Vulkan compute shader, draws with the graphics stages, and traces rays. |
//! | Chromium | [`Browser`] | Shows the FPGA report's page. |
//!
//! `scripts/test` installs them, those from conda-forge under `$SPIRV_TEST_TOOLS` (by default
//! `~/.cache/spirv-test-tools`). Asking for one that is missing gives `None`, after a note on standard error that
//! says what goes unchecked. With `CI=true` it panics instead, so that CI skips nothing.

mod browser;
mod builtins;
mod bytes;
mod clang;
mod device;
mod glslang;
mod incumbent;
mod installation;
mod lavapipe;
mod llvm;
mod pocl;
mod process;
mod reader;
mod runner;
mod validator;
mod words;

pub use browser::Browser;
pub use builtins::Builtins;
pub use bytes::{Scalar, from_bytes, to_bytes};
pub use clang::{clang, clang_release, compile, hlsl};
pub use device::{Device, Pipeline, Translator};
pub use glslang::{glslang, recent_glslang};
pub use incumbent::incumbent;
pub use installation::skip;
pub use lavapipe::{Dispatch, Lavapipe, Picture, Scene, Stage};
pub use llvm::Llvm;
pub use pocl::{Argument, Contents, Image, Job, Launch, Pocl, Texel};
pub use process::{feed, filter, with_time_limit};
pub use reader::Reader;
pub use validator::Validator;
pub use words::instruction_offsets;
