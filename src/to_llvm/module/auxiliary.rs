//! Restores the LLVM attributes and metadata that the instructions of `NonSemantic.AuxData` have preserved.

use crate::diagnostic::Result;
use crate::diagnostic::cause::ToLlvmWarning;
use crate::llvm::Metadata;
use crate::mapping::auxiliary::*;
use crate::spirv::read::Inst;
use crate::spirv::{Id, Op};
use crate::to_llvm::Walker;
use crate::to_llvm::values::Slot;

impl<'a, 'c> Walker<'a, 'c> {
    pub fn auxiliary_data(&mut self) -> Result<()> {
        for instruction in self.outline.all(Op::ExtInst).chain(self.outline.all(Op::ExtInstWithForwardRefsKHR)) {
            if self.instruction_set(instruction)? == SET {
                self.restore(instruction).map_err(|error| error.at(|| instruction.location()))?;
            }
        }
        Ok(())
    }

    fn restore(&mut self, instruction: Inst<'a>) -> Result<()> {
        let ([_, number, target, name], values) = instruction.split()?;
        // The target may be the wrapper of a kernel, which is not translated.
        let Slot::Value(symbol) = self.slot(target)? else { return Ok(()) };
        if symbol.as_function().is_none() && symbol.as_global().is_none() {
            return Err(self.binary.definition(target)?.wrong_kind_error("function or global variable"));
        }
        let text = |id: Id| Ok(self.binary.definition(id)?.expect(Op::String, "string")?.string(0));
        match number {
            FUNCTION_ATTRIBUTE | VARIABLE_ATTRIBUTE => {
                let value: Result<_> = values.first().map(|&id| text(id)).transpose();
                symbol.put_spelled_attribute(&text(name)?, &value?.unwrap_or_default());
            }
            FUNCTION_METADATA | VARIABLE_METADATA => {
                let kind = String::from_utf8_lossy(&text(name)?).into_owned();
                let operands = values.iter().map(|&id| match self.binary.definition(id)? {
                    string if string.op() == Op::String => Ok(self.module.string(string.string(0))),
                    _ => self.constant_operand(id).map(Metadata::Value),
                });
                let operands = operands.collect::<Result<Vec<_>>>()?;
                if !kind.is_empty() && kind != "dbg" && symbol.attachment(&kind).is_none() {
                    symbol.attach(&kind, self.module.node(operands));
                }
            }
            _ => self.warn(ToLlvmWarning::UnknownAuxiliaryData { number }, instruction),
        }
        Ok(())
    }
}
