//! Running a module on the host, whose address spaces are all one memory.

use judges::Llvm;

use super::Outcome;
use crate::program::Batch;
use crate::report::Failure;

/// MCJIT compiles for the architecture's baseline, so the output is the same on every such processor.
pub const PLAIN: &[&str] = &["-O0", "-jit-kind=mcjit"];
pub const OPTIMISED: &[&str] = &["-O2", "-jit-kind=orc"];

/// Runs modules from [`with_main`].
pub fn execute(llvm: Llvm, flags: &[&str], jobs: &[(Batch, Vec<u8>)], blame: fn(String) -> Failure) -> Vec<Outcome> {
    let run = |(batch, text): &(Batch, Vec<u8>)| {
        let output = llvm.run(&String::from_utf8_lossy(text), flags).map_err(blame)?;
        let is_whole = output.len() == batch.output_size();
        is_whole.then_some(output).ok_or_else(|| blame("the host's output is cut short".to_owned()))
    };
    jobs.iter().map(run).collect()
}

pub fn without_target(module: &str) -> String {
    module.lines().filter(|line| !line.starts_with("target ")).flat_map(|line| [line, "\n"]).collect()
}

/// A module for the host, which calls the kernel and prints its output buffer. A trap prints it at once, and exits.
pub fn with_main(module: &str, batch: Batch) -> String {
    let module =
        without_target(module).replace("spir_kernel ", "").replace("call void @llvm.trap", "call void @finish");
    let (input, size, flavour) = (batch.input(), batch.output_size(), batch.flavour());
    let bytes: String = input.iter().map(|byte| format!("\\{byte:02X}")).collect();
    let (length, space, unwritten) = (input.len(), flavour.buffer_space() as u32, flavour.unwritten());
    format!(
        "{module}
@input = internal addrspace({space}) constant [{length} x i8] c\"{bytes}\", align 128
@output = internal addrspace({space}) global [{size} x i8] zeroinitializer, align 128
declare i64 @write(i32, ptr addrspace({space}), i64)
declare void @_exit(i32) noreturn
define internal void @finish() {{
  call i64 @write(i32 1, ptr addrspace({space}) @output, i64 {size})
  call void @_exit(i32 0)
  unreachable
}}
define i32 @main() {{
  call void @llvm.memset(ptr addrspace({space}) @output, i8 {unwritten}, i64 {size}, i1 false)
  call void @test(ptr addrspace({space}) @output, ptr addrspace({space}) @input)
  call void @finish()
  unreachable
}}
"
    )
}
