//! OpenCL C kernels, translated and then run: only that shows whether values flow as they should.
//!
//! A test names a kernel in `tests/kernels/`, gives its arguments, and computes on the host what it must write.
//! clang compiles the kernel at `-O0` and at `-O2`, `llvm-spirv` translates it, spirv-val judges the module, and PoCL
//! runs it twice: once with its own translator, and once with our `-r` in its place. The same bitcode then becomes a
//! compute shader, and runs on lavapipe. [`program`] does these steps, and [`run`] compares the results.

mod program;
mod run;
mod table;

mod atomics;
mod conversions;
mod groups;
mod images;
mod integers;
mod maths;
mod matrix;
mod memory;
mod printf;
mod relational;
mod structs;
mod variables;
mod vulkan;
mod work_items;
