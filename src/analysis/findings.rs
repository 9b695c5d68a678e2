//! Runs the analyses that decide signatures and the types of globals, in one walk over each body.
//!
//! Each thread [gathers](Findings::gather) facts from its own bodies, and imports the facts that the other threads have
//! exported. Every thread then [concludes](PartialFindings::conclude), and reaches the same result.

use rustc_hash::{FxHashMap, FxHashSet};

use super::pointees::PortablePointees;
use super::samplers::Samplers;
use super::{Callees, Calls, Pointees};
use crate::llvm::{Function, Module, Value};

pub struct Findings<'c> {
    pub pointees: Pointees<'c>,
    pub calls: Calls,
    /// The `i32` parameters that are samplers.
    pub samplers: FxHashSet<Value<'c>>,
    /// How many instructions of each of this thread's bodies have a result.
    pub value_counts: FxHashMap<Function<'c>, usize>,
}

/// The facts from some of the bodies, before the equations between functions are solved.
pub struct PartialFindings<'c> {
    pointees: Pointees<'c>,
    calls: Calls,
    samplers: Samplers,
    value_counts: FxHashMap<Function<'c>, usize>,
}

/// [`PartialFindings`] with no tie to an LLVM context.
pub struct PortableFindings {
    pointees: PortablePointees,
    calls: Calls,
    samplers: Samplers,
}

impl<'c> Findings<'c> {
    pub fn gather(
        module: Module<'c>,
        bodies: impl Iterator<Item = Function<'c>>,
        callees: &Callees<'c>,
    ) -> PartialFindings<'c> {
        let (mut pointees, mut calls, mut samplers) =
            (Pointees::new(module, callees), Calls::new(callees), Samplers::default());
        let (mut value_counts, void) = (FxHashMap::default(), module.int(8).void());
        for (position, function) in callees.ordinary().filter(|(_, function)| function.is_declaration()) {
            samplers.read_metadata(position, function);
        }
        for function in bodies {
            let position = callees.position(function).expect("a definition is an ordinary function");
            let count = value_counts.entry(function).or_default();
            for instruction in function.instructions() {
                *count += usize::from(instruction.ty() != void);
                pointees.observe(position, instruction, callees);
                calls.observe(position, instruction, callees);
                samplers.observe(position, instruction, callees);
            }
            pointees.end_body(position, function);
            samplers.read_metadata(position, function);
        }
        PartialFindings { pointees, calls, samplers, value_counts }
    }
}

impl<'c> PartialFindings<'c> {
    pub fn export(&self, module: Module<'c>) -> PortableFindings {
        PortableFindings {
            pointees: self.pointees.export(module),
            calls: self.calls.clone(),
            samplers: self.samplers.clone(),
        }
    }

    pub fn import(&mut self, theirs: &PortableFindings, module: Module<'c>, callees: &Callees<'c>) {
        self.pointees.import(&theirs.pointees, module, callees);
        self.calls.unite(&theirs.calls);
        self.samplers.unite(&theirs.samplers);
    }

    pub fn conclude(self, callees: &Callees<'c>) -> Findings<'c> {
        let Self { mut pointees, mut calls, samplers, value_counts } = self;
        pointees.conclude(callees);
        calls.conclude();
        Findings { pointees, calls, samplers: samplers.conclude(callees), value_counts }
    }
}
