//! Writes the decorations that [`fpga::Annotations`](crate::fpga::Annotations) has planned.

use llvm_spirv_annotations::{self as text, Setting};

use crate::diagnostic::cause::FpgaWarning;
use crate::diagnostic::{Error, Result};
use crate::fpga::Identity;
use crate::llvm::Call;
use crate::spirv::grammar::OperandKind;
use crate::spirv::{Id, Op, Operand, Typed};
use crate::to_spirv::Walker;
use crate::to_spirv::operands::Input;

impl<'c> Walker<'_, 'c> {
    /// Translates an annotation call, which normally only decorates its operand and yields the operand's id.
    pub fn annotation(&mut self, call: Call<'c>) -> Result<Option<Typed>> {
        let operand = self.value(call.operand(0))?;
        let landing = match self.annotations.landing(call) {
            Some(landing) => landing,
            // Inlining in a shader copies calls after the plan was made, so the plan does not know the copies.
            None if self.target.has_logical_pointers() => {
                self.warnings.push(FpgaWarning::InInlinedCopy.at(call.place()));
                return Ok(Some(operand));
            }
            None => return Err(Error::internal("an annotation has no plan")),
        };
        let result = match landing.result {
            Identity::Operand => operand,
            Identity::Register => self.emit_on(Op::FPGARegALTERA, operand.ty, &[operand])?,
            Identity::Copy => self.copy(operand, &[])?,
        };
        self.apply(result.id, &landing.settings)?;
        Ok(Some(result))
    }

    /// Decorates the variables and the functions that `llvm.global.annotations` lists.
    pub fn global_annotations(&mut self) -> Result<()> {
        for (value, settings) in self.annotations.on_globals(self.module) {
            let id = match value.as_function() {
                Some(function) => self.signature(function)?.id,
                None if value.as_global().is_some_and(|global| global.is_metadata()) => continue,
                None => self.constant(value)?.id,
            };
            self.apply(id, settings).map_err(|error| error.at(|| value.place()))?;
        }
        Ok(())
    }

    /// Decorates `id`, except with the `UserSemantic` texts that its metadata has already put there.
    fn apply(&mut self, id: Id, settings: &[Setting]) -> Result<()> {
        for setting in settings {
            if !self.stated_texts.is_empty() && self.stated_texts.contains(&(id, setting.clone())) {
                continue;
            }
            match self.settings.get(setting) {
                Some(operands) => self.spirv.decorate_explicitly(id, operands.iter().cloned()),
                None => self.translate_setting(setting).and_then(|it| self.spirv.decorate_explicitly(id, it)),
            }?;
        }
        Ok(())
    }

    fn translate_setting(&mut self, setting: &Setting) -> Result<Vec<Operand>> {
        let mut inputs = vec![Input::Word(setting.decoration() as u32)];
        inputs.extend(setting.operands().iter().map(|operand| match operand {
            text::Operand::Number(number) => Input::Word(*number),
            text::Operand::Text(text) => Input::Text(text),
        }));
        let operands = self.enumerant_operands(OperandKind::Decoration, inputs)?;
        self.settings.insert(setting.clone(), operands.clone());
        Ok(operands)
    }
}
