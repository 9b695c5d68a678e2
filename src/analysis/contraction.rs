//! Which kernels must keep their floating-point operations apart.
//!
//! SPIR-V lets a consumer fuse a multiplication with an addition unless the kernel has `ContractionOff`; LLVM lets it
//! only where the instructions say `contract`. So a kernel needs the mode when it, or anything that it calls, adds or
//! subtracts without that flag, or calls code that we cannot see.

use rustc_hash::FxHashSet;

use super::Callees;
use crate::llvm::{FastMath, Function, Instruction, Opcode};

/// The functions that forbid contraction by themselves. The walker shows it each instruction, which saves a pass.
#[derive(Default)]
pub struct Contraction<'c>(FxHashSet<Function<'c>>);

impl<'c> Contraction<'c> {
    pub fn observe(&mut self, instruction: Instruction<'c>, callees: &Callees<'c>) {
        let forbids = match instruction.as_call().map(|call| call.function()) {
            Some(Some(callee)) => callee.is_declaration() && callees.get(callee).is_none(),
            Some(None) => true,
            None => {
                matches!(instruction.opcode(), Opcode::FAdd | Opcode::FSub)
                    && !instruction.fast_math().contains(FastMath::CONTRACT)
            }
        };
        if forbids {
            self.0.insert(instruction.block().function());
        }
    }

    /// Every function that forbids contraction, by itself or through what it calls.
    pub fn forbidding(self) -> FxHashSet<Function<'c>> {
        let mut found = self.0;
        let mut pending = Vec::from_iter(found.iter().copied());
        while let Some(function) = pending.pop() {
            pending.extend(function.calls().map(|call| call.block().function()).filter(|&caller| found.insert(caller)));
        }
        found
    }
}
