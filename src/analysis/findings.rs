//! What the plan of a module must know of its bodies, from one look at each instruction.
//!
//! Where threads share the bodies, each looks at its own and hears of the others' before it concludes.

use rustc_hash::FxHashMap;

use super::pointees::PortablePointees;
use super::{Callees, Calls, Pointees};
use crate::llvm::{Function, Module};

pub struct Findings<'c> {
    pub pointees: Pointees<'c>,
    pub calls: Calls,
    /// How many instructions of each body have a result.
    pub value_counts: FxHashMap<Function<'c>, usize>,
}

/// Findings with no tie to a context.
pub struct PortableFindings(PortablePointees, Calls);

impl<'c> Findings<'c> {
    /// Of the bodies that are loaded.
    pub fn gather(module: Module<'c>, callees: &Callees<'c>) -> Self {
        let (mut pointees, mut calls) = (Pointees::new(module, callees), Calls::new(callees));
        let (mut value_counts, void) = (FxHashMap::default(), module.int(8).void());
        for (position, function) in callees.ordinary().filter(|(_, function)| function.has_blocks()) {
            let count = value_counts.entry(function).or_default();
            for instruction in function.instructions() {
                *count += usize::from(instruction.ty() != void);
                pointees.observe(position, instruction, callees);
                calls.observe(position, instruction, callees);
            }
            pointees.end_body(position, function);
        }
        Self { pointees, calls, value_counts }
    }

    /// `None` if the bodies bear on each other in a way that this cannot carry.
    pub fn export(&self) -> Option<PortableFindings> {
        Some(PortableFindings(self.pointees.export()?, self.calls.clone()))
    }

    pub fn import(&mut self, theirs: &PortableFindings, module: Module<'c>, callees: &Callees<'c>) -> Option<()> {
        self.calls.unite(&theirs.1);
        self.pointees.import(&theirs.0, module, callees)
    }

    pub fn conclude(mut self, callees: &Callees<'c>) -> Self {
        self.pointees.conclude(callees);
        self.calls.conclude();
        self
    }
}
