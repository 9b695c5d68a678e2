//! The call graph, and which kernels must forbid the contraction of floating-point operations.
//!
//! SPIR-V lets a consumer fuse a multiplication with an addition unless the kernel has `ContractionOff`. LLVM allows
//! that only where the instructions have the flag `contract`. So a kernel needs the mode when it, or anything that it
//! calls, adds or subtracts without that flag, or calls code that we cannot see. A kernel also needs the mode when it
//! has a product without the flag and a sum with the flag, which a driver's own optimisation may bring together.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Callees;
use crate::llvm::{FastMath, Function, Instruction, Opcode};

/// Functions are identified by their [position](Callees::position), so the table means the same in every thread.
#[derive(Clone, Default)]
pub struct Calls {
    callers: FxHashMap<usize, FxHashSet<usize>>,
    without_contraction: FxHashSet<usize>,
    with_strict_products: FxHashSet<usize>,
    with_contracting_sums: FxHashSet<usize>,
    /// The imported functions that anything refers to.
    used_imports: FxHashSet<usize>,
}

impl Calls {
    pub(super) fn new(callees: &Callees) -> Self {
        let used = callees.ordinary().filter(|(_, function)| function.is_declaration() && function.is_used());
        Self { used_imports: used.map(|(position, _)| position).collect(), ..Self::default() }
    }

    pub(super) fn observe<'c>(&mut self, caller: usize, instruction: Instruction<'c>, callees: &Callees<'c>) {
        let forbids = match instruction.as_call() {
            Some(call) => {
                let ordinary = call.callee().as_function().and_then(|callee| callees.position(callee));
                ordinary.map(|callee| self.callers.entry(callee).or_default().insert(caller));
                // An imported intrinsic is one operation of the driver's, and has no code that a linker would add.
                let is_unseen = |callee: Function| callee.is_declaration() && callee.intrinsic_name().is_none();
                call.function().is_none_or(|callee| ordinary.is_some() && is_unseen(callee))
            }
            None if matches!(instruction.opcode(), Opcode::FAdd | Opcode::FSub | Opcode::FMul) => {
                let may_contract = instruction.fast_math().contains(FastMath::CONTRACT);
                match (instruction.opcode(), may_contract) {
                    (Opcode::FMul, false) => _ = self.with_strict_products.insert(caller),
                    (Opcode::FAdd | Opcode::FSub, true) => _ = self.with_contracting_sums.insert(caller),
                    _ => {}
                }
                instruction.opcode() != Opcode::FMul && !may_contract
            }
            None => false,
        };
        if forbids {
            self.without_contraction.insert(caller);
        }
    }

    /// Adds what another thread has found.
    pub(super) fn unite(&mut self, other: &Self) {
        other.callers.iter().for_each(|(&callee, callers)| self.callers.entry(callee).or_default().extend(callers));
        self.without_contraction.extend(&other.without_contraction);
        self.with_strict_products.extend(&other.with_strict_products);
        self.with_contracting_sums.extend(&other.with_contracting_sums);
        self.used_imports.extend(&other.used_imports);
    }

    /// Propagates each property from callees to their callers.
    pub(super) fn conclude(&mut self) {
        for functions in
            [&mut self.without_contraction, &mut self.with_strict_products, &mut self.with_contracting_sums]
        {
            let mut pending = Vec::from_iter(functions.iter().copied());
            while let Some(function) = pending.pop() {
                let callers = self.callers.get(&function).into_iter().flatten();
                pending.extend(callers.filter(|&&caller| functions.insert(caller)));
            }
        }
        self.without_contraction.extend(self.with_strict_products.intersection(&self.with_contracting_sums));
    }

    pub fn is_called(&self, function: usize) -> bool {
        self.callers.contains_key(&function)
    }

    pub fn is_used_import(&self, function: usize) -> bool {
        self.used_imports.contains(&function)
    }

    /// Whether a function, or anything that it calls, needs `ContractionOff`.
    pub fn forbids_contraction(&self, function: usize) -> bool {
        self.without_contraction.contains(&function)
    }
}
