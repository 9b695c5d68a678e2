//! Carries out the plan that `analysis::annotations` made.

use llvm_spirv_annotations::{self as text, Setting};

use crate::diagnostic::{Error, Result, Warning};
use crate::fpga::Identity;
use crate::llvm::Call;
use crate::spirv::grammar::OperandKind;
use crate::spirv::{Id, Op, Operand, Typed};
use crate::to_spirv::Walker;
use crate::to_spirv::operands::Input;

impl<'c> Walker<'_, 'c> {
    pub fn annotation(&mut self, call: Call<'c>) -> Result<Option<Typed>> {
        let operand = self.value(call.operand(0))?;
        let landing = match self.annotations.landing(call) {
            Some(landing) => landing,
            None if self.target.has_logical_pointers() => {
                self.warn_once(Warning::dropped("an annotation in an inlined function is left out", call.place()));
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

    fn apply(&mut self, id: Id, settings: &[Setting]) -> Result<()> {
        for setting in settings {
            if !self.stated_texts.is_empty() && self.stated_texts.contains(&(id, setting.clone())) {
                continue;
            }
            let operands = match self.settings.get(setting) {
                Some(operands) => operands.clone(),
                None => self.translate_setting(setting)?,
            };
            self.spirv.decorate_explicitly(id, operands)?;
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
