//! Replaces loads of built-in variables with calls, since drivers provide them as functions.

use super::calls::{Argument, Effect};
use crate::diagnostic::Result;
use crate::diagnostic::cause::{ToLlvmError, ToLlvmWarning};
use crate::legalize;
use crate::llvm::{Global, Instruction, Opcode, Type, Value};
use crate::mapping::builtin::{Action, beyond_last_dimension, spelling};
use crate::mapping::decorations::DECORATIONS;
use crate::mapping::shader;
use crate::options::{BuiltinFormat, Environment};
use crate::spirv::{BuiltIn, Word};
use crate::to_llvm::Walker;

impl<'a, 'c> Walker<'a, 'c> {
    pub fn read_variables_by_calls(&mut self) -> Result<()> {
        if self.options.builtin_format == BuiltinFormat::Global {
            return Ok(());
        }
        for (variable, builtin) in std::mem::take(&mut self.builtin_variables) {
            if legalize::load_builtin_variable_whole(variable).is_ok() {
                self.replace_loads(variable, builtin)?;
            }
            if !variable.has_live_uses() {
                variable.erase();
            } else if self.target.has_opencl_library() {
                self.warnings.push(ToLlvmWarning::BuiltinVariableKept.at(variable.location()));
            }
        }
        Ok(())
    }

    fn replace_loads(&mut self, variable: Global<'c>, builtin: Word) -> Result<()> {
        let ty = variable.value_type();
        let by_dimension = ty.lanes().filter(|_| BuiltIn::from_u32(builtin).and_then(beyond_last_dimension).is_some());
        let loads = variable.users().filter_map(Value::as_instruction).filter(|user| user.opcode() == Opcode::Load);
        for load in Vec::from_iter(loads) {
            self.builder.move_before(load);
            let Some(lanes) = by_dimension else {
                replace(load, self.read_variable(builtin, ty, None)?);
                continue;
            };
            // Most loads only feed an `extractelement`, which becomes a call for that one dimension.
            let extracts =
                load.users().filter_map(Value::as_instruction).filter(|user| user.opcode() == Opcode::ExtractElement);
            for extract in Vec::from_iter(extracts) {
                self.builder.move_before(extract);
                let dimension = self.builder.resize(extract.operand(1), 32, false);
                replace(extract, self.read_variable(builtin, ty.scalar(), Some(dimension))?);
            }
            self.builder.move_before(load);
            if load.is_used() || load.attachment(DECORATIONS).is_some() {
                let components =
                    (0..lanes).map(|lane| self.read_variable(builtin, ty.scalar(), Some(self.int32(lane))));
                let components = components.collect::<Result<Vec<_>>>()?;
                replace(load, self.compose(ty, &components)?);
            } else {
                load.erase();
            }
        }
        Ok(())
    }

    fn read_variable(&mut self, builtin: Word, ty: Type<'c>, dimension: Option<Value<'c>>) -> Result<Value<'c>> {
        let (listed, friendly) = (BuiltIn::from_u32(builtin), spelling::friendly_variable(builtin).unwrap_or_default());
        if let Some((builtin, name)) = listed
            .and_then(|listed| Some((listed, shader::VARIABLES.llvm(listed)?)))
            .filter(|_| self.target.uses_hlsl_conventions())
        {
            let call = self.builder.try_intrinsic(name, ty, dimension.as_slice());
            return call.ok_or_else(|| ToLlvmError::BuiltinVariableType { builtin }.into());
        }
        let dimension = dimension.map(Argument::new);
        match listed
            .map(Action::Variable)
            .and_then(spelling::of)
            .filter(|_| self.options.environment != Environment::SpirvFriendly)
        {
            Some(name) => self.call_mangled(name, ty, dimension.map(Argument::unsigned).as_slice(), Effect::None),
            None => self.call_mangled(&friendly, ty, dimension.as_slice(), Effect::None),
        }
    }
}

fn replace<'c>(instruction: Instruction<'c>, call: Value<'c>) {
    call.as_instruction().inspect(|call| call.inherit_attachment(instruction, DECORATIONS));
    instruction.replace_all_uses_and_name(call);
    instruction.erase();
}
