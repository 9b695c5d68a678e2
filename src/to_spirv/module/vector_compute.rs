//! Translates the string attributes of SPV_INTEL_vector_compute to decorations and execution modes. As with other
//! hints, a decoration is dropped with a warning if its extension is off.

use super::entry_points::Mode;
use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvError;
use crate::llvm::{AttributeSite, Function, Value};
use crate::mapping::Table;
use crate::mapping::vector_compute::*;
use crate::spirv::grammar::{self, OperandKind, OperandQuantifier};
use crate::spirv::{Capability, Decoration, Id, Typed, Word};
use crate::to_spirv::Walker;
use crate::to_spirv::operands::Input;

impl<'c> Walker<'_, 'c> {
    pub fn function_text_attributes(&mut self, function: Function<'c>, id: Id, parameters: &[Typed]) -> Result<()> {
        self.text_attributes(function.value(), AttributeSite::Function, OF_FUNCTIONS, id)?;
        self.text_attributes(function.value(), AttributeSite::Return, OF_RESULTS, id)?;
        for (index, parameter) in (0..).zip(parameters) {
            self.text_attributes(function.value(), AttributeSite::Parameter(index), OF_PARAMETERS, parameter.id)?;
        }
        let control = number(function.value(), FLOAT_CONTROL)?.filter(|_| !function.is_kernel());
        for (setting, width) in control.into_iter().flat_map(FloatSetting::all_in) {
            if self
                .accept_hint(&setting.decoration.into(), &format_args!("\"{FLOAT_CONTROL}\""), || function.location())?
            {
                self.decorate_by_number(
                    id,
                    [setting.decoration as Word, width, setting.operand].map(Input::Word).to_vec(),
                )?;
            }
        }
        Ok(())
    }

    pub fn text_attributes(
        &mut self,
        owner: Value<'c>,
        site: AttributeSite,
        table: Table<&str, Word>,
        id: Id,
    ) -> Result<()> {
        for &(key, decoration) in table.rows() {
            let Some(value) = owner.string_attribute_at(site, key) else { continue };
            let is_indirect = decoration == Decoration::ReferencedIndirectlyINTEL as Word;
            let capability =
                if is_indirect { Capability::IndirectReferencesINTEL } else { Capability::VectorComputeINTEL };
            if !self.accept_hint(&capability.into(), &format_args!("\"{key}\""), || owner.place())? {
                continue;
            }
            let text = String::from_utf8_lossy(value);
            let operand = match grammar::parameters_of(OperandKind::Decoration, decoration).unwrap_or_default().first()
            {
                None => None,
                Some(wanted) if wanted.kind == OperandKind::LiteralString => Some(Input::Text(&text)),
                Some(wanted) if wanted.quantifier == OperandQuantifier::ZeroOrOne && matches!(&*text, "" | "0") => None,
                Some(_) => Some(Input::Word(parse(key, value)?)),
            };
            self.decorate_by_number(id, [Input::Word(decoration)].into_iter().chain(operand).collect())?;
        }
        Ok(())
    }
}

/// The execution modes that a kernel's text attributes ask for.
pub fn modes(kernel: Function) -> Result<Vec<Mode>> {
    let settings = number(kernel.value(), FLOAT_CONTROL)?.into_iter().flat_map(FloatSetting::all_in);
    let mut modes = Vec::from_iter(settings.map(|(setting, width)| (setting.mode, width)));
    for &(key, mode) in OF_KERNELS.rows() {
        modes.extend(number(kernel.value(), key)?.map(|operand| (mode, operand)));
    }
    Ok(modes.into_iter().map(|(mode, operand)| vec![Input::Word(mode as Word), Input::Word(operand)]).collect())
}

fn number(owner: Value, key: &str) -> Result<Option<Word>> {
    owner.string_attribute(key).map(|value| parse(key, value)).transpose()
}

fn parse(key: &str, value: &[u8]) -> Result<Word> {
    String::from_utf8_lossy(value).parse().map_err(|_| ToSpirvError::NonNumericAttribute { key: key.to_owned() }.into())
}
