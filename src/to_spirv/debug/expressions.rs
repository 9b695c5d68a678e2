//! Translates `DIExpression`, which says how a variable is computed from a value.

use super::emitter::Emitter;
use crate::diagnostic::Result;
use crate::mapping::debug::{DebugOp, FIRST_EXTRA_OPERATION, spirv_operation};
use crate::spirv::{Id, Operand};

impl Emitter<'_> {
    /// The `DebugExpression` for DWARF operations. `None` if the format lacks an operation, or an operand needs more
    /// than 32 bits.
    pub fn expression(&mut self, operations: &[&[u64]]) -> Result<Option<Id>> {
        let has_extras = self.set.has_extra_operations;
        let words = |operation: &&[u64]| -> Option<Vec<u32>> {
            let opcode = spirv_operation(operation[0]).filter(|&opcode| opcode < FIRST_EXTRA_OPERATION || has_extras);
            [opcode].into_iter().chain(operation[1..].iter().map(|&operand| operand.try_into().ok())).collect()
        };
        let Some(operations) = operations.iter().map(words).collect::<Option<Vec<_>>>() else { return Ok(None) };
        let mut ids = Vec::new();
        for words in operations {
            let operands = words.into_iter().map(|word| self.literal(word)).collect::<Result<_>>()?;
            ids.push(Operand::IdRef(self.intern(DebugOp::Operation, operands)?));
        }
        self.intern(DebugOp::Expression, ids).map(Some)
    }
}
