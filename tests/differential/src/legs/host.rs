//! On the host, through LLVM alone. Its address spaces are all one memory.

use judges::Llvm;

use super::{Leg, Outcome, llvm_failure, module};
use crate::program::{Batch, UNWRITTEN};
use crate::report::{Class, Failure};

/// Three opinions on what a program means, which share as little of LLVM as they can.
pub enum Host {
    /// The back end at `-O0`, on the program with its stand-ins. This is the oracle.
    Plain(Llvm),
    /// The back end at `-O2`, on what the translator gets after `opt -O2`.
    Optimised(Llvm),
    /// With the input as a constant, so that the optimiser works out most of the output and the back end little.
    Folded(Llvm),
}

impl Leg for Host {
    fn name(&self) -> &'static str {
        match self {
            Self::Plain(_) => "host",
            Self::Optimised(_) => "host-optimised",
            Self::Folded(_) => "host-folded",
        }
    }

    fn source(&self, batch: Batch) -> Result<String, Failure> {
        match *self {
            Self::Plain(_) | Self::Folded(_) => Ok(batch.module_with_stand_ins()),
            Self::Optimised(llvm) => module(llvm, batch, true),
        }
    }

    fn compile(&self, batch: Batch) -> Result<Vec<u8>, Failure> {
        let text = with_main(&self.source(batch)?, batch);
        let Self::Folded(llvm) = self else { return Ok(text.into_bytes()) };
        // Pointers keep their 64 bits in every address space, and `i64` its alignment.
        let flags = ["-passes=internalize,default<O2>", "-internalize-public-api-list=main", "-data-layout=e-i64:64"];
        let folded = llvm.optimise(&text, &flags).map_err(llvm_failure)?;
        Ok(without_target(&folded).into_bytes())
    }

    fn execute(&self, jobs: &[(Batch, Vec<u8>)]) -> Vec<Outcome> {
        // MCJIT compiles for the architecture's baseline, so the oracle is the same on every such processor.
        let (llvm, flags) = match *self {
            Self::Plain(llvm) | Self::Folded(llvm) => (llvm, ["-O0", "-jit-kind=mcjit"]),
            Self::Optimised(llvm) => (llvm, ["-O2", "-jit-kind=orc"]),
        };
        let run = |(batch, text): &(Batch, Vec<u8>)| {
            let output = llvm.run(&String::from_utf8_lossy(text), &flags).map_err(llvm_failure)?;
            let is_whole = output.len() == batch.output_size();
            is_whole.then_some(output).ok_or_else(|| Failure::new(Class::SetAside, "the host's output is cut short"))
        };
        jobs.iter().map(run).collect()
    }
}

fn without_target(module: &str) -> String {
    module.lines().filter(|line| !line.starts_with("target ")).flat_map(|line| [line, "\n"]).collect()
}

/// A module for the host, which calls the kernel and prints its output buffer.
fn with_main(module: &str, batch: Batch) -> String {
    let module = without_target(module).replace("spir_kernel ", "");
    let (input, size) = (batch.input(), batch.output_size());
    let bytes: String = input.iter().map(|byte| format!("\\{byte:02X}")).collect();
    let length = input.len();
    format!(
        "{module}
@input = internal addrspace(1) constant [{length} x i8] c\"{bytes}\", align 128
@output = internal addrspace(1) global [{size} x i8] zeroinitializer, align 128
declare i64 @write(i32, ptr addrspace(1), i64)
define i32 @main() {{
  call void @llvm.memset(ptr addrspace(1) @output, i8 {UNWRITTEN}, i64 {size}, i1 false)
  call void @test(ptr addrspace(1) @output, ptr addrspace(1) @input)
  call i64 @write(i32 1, ptr addrspace(1) @output, i64 {size})
  ret i32 0
}}
"
    )
}
