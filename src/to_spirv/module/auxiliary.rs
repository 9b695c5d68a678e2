//! Keeps what only another LLVM can use: attributes and metadata as `NonSemantic.AuxData`, and the names that the
//! source gives the types of a kernel's arguments.

use rspirv::dr;

use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvWarning;
use crate::llvm::{Function, Metadata, Value};
use crate::mapping::auxiliary::*;
use crate::mapping::decorations::{DECORATIONS, PARAMETER_DECORATIONS};
use crate::mapping::kernel_arguments::{KEPT_IN_STRINGS, to_string};
use crate::spirv::{Code, Id, Op, Operand, TypeDef};
use crate::to_spirv::Walker;

impl<'c> Walker<'_, 'c> {
    pub fn auxiliary_data(&mut self) -> Result<()> {
        let mut code = Code::default();
        for function in self.module.functions() {
            if let Some(id) = self.signatures.get(&function).map(|signature| signature.id) {
                self.symbol_auxiliary_data(function.value(), id, [FUNCTION_ATTRIBUTE, FUNCTION_METADATA], &mut code)?;
            }
        }
        for global in self.module.globals() {
            if let Some(variable) = self.constants.get(&global.value()) {
                self.symbol_auxiliary_data(
                    global.value(),
                    variable.id,
                    [VARIABLE_ATTRIBUTE, VARIABLE_METADATA],
                    &mut code,
                )?;
            }
        }
        if code.end() > 0 {
            self.spirv.requirements.non_semantic(&"auxiliary data")?;
            self.spirv.append(code);
        }
        Ok(())
    }

    fn symbol_auxiliary_data(
        &mut self,
        symbol: Value<'c>,
        id: Id,
        [attribute, metadata]: [u32; 2],
        code: &mut Code,
    ) -> Result<()> {
        for (key, value) in symbol.spelled_attributes() {
            let value = (!value.is_empty()).then_some(Metadata::String(&value));
            code.push(&self.auxiliary_instruction(attribute, id, &key, value.as_slice(), &[])?);
        }
        // These kinds of metadata have a translation of their own.
        let is_translated =
            |kind: &[u8]| ["dbg", DECORATIONS, PARAMETER_DECORATIONS].iter().any(|known| known.as_bytes() == kind);
        for (kind, node) in symbol.attachments().into_iter().filter(|(kind, _)| !is_translated(kind)) {
            let operands = node.operands();
            let constants =
                operands.iter().filter_map(|operand| operand.as_value()).map(|value| Ok(self.constant(value)?.id));
            match constants.collect::<Result<Vec<_>>>() {
                Ok(constants)
                    if operands.iter().all(|operand| matches!(operand, Metadata::String(_) | Metadata::Value(_))) =>
                {
                    code.push(&self.auxiliary_instruction(metadata, id, &kind, &operands, &constants)?);
                }
                _ => {
                    let kind = String::from_utf8_lossy(&kind).into_owned();
                    self.warnings.push(ToSpirvWarning::AuxiliaryMetadataLeftOut { kind }.at(symbol.place()));
                }
            }
        }
        Ok(())
    }

    /// `constants` has an id for each of the `values` that is not a string.
    fn auxiliary_instruction(
        &mut self,
        number: u32,
        target: Id,
        name: &[u8],
        values: &[Metadata],
        constants: &[Id],
    ) -> Result<dr::Instruction> {
        let set = self.spirv.instruction_set(SET);
        let mut operands = vec![Operand::IdRef(set), Operand::LiteralExtInstInteger(number), Operand::IdRef(target)];
        let mut constants = constants.iter().copied();
        for value in [Metadata::String(name)].iter().chain(values) {
            let id = match value {
                Metadata::String(text) => Some(self.spirv.string(&String::from_utf8_lossy(text))?),
                _ => constants.next(),
            };
            operands.extend(id.map(Operand::IdRef));
        }
        let (void, id) = (self.spirv.ty(TypeDef::Void)?, self.spirv.id());
        self.spirv.instruction(Op::ExtInst, Some(void), Some(id), operands)
    }

    pub fn keep_argument_types(&mut self, kernel: Function<'c>) -> Result<()> {
        for (kind, list) in KEPT_IN_STRINGS.into_iter().filter_map(|kind| Some((kind, kernel.attachment(kind)?))) {
            let items = list.operands().into_iter().map(|item| item.as_str().unwrap_or_default());
            self.spirv.string(&to_string(kind, &kernel.display_name(), items))?;
        }
        Ok(())
    }
}
