//! Conversions of numbers of eight bits and fewer. LLVM holds them as integers, so a call must name their formats.

use super::calls::{Dialect, Effect};
use crate::diagnostic::Result;
use crate::diagnostic::cause::ToLlvmError;
use crate::llvm::Value;
use crate::mapping::builtin::narrow::{Conversion, Format};
use crate::spirv::read::Inst;
use crate::spirv::{Capability, Decoration, Id, Op};
use crate::to_llvm::Walker;

impl<'a, 'c> Walker<'a, 'c> {
    /// Whether the module can have floats of eight bits or fewer, or 4-bit integers.
    pub fn declares_narrow_numbers(&self) -> bool {
        self.declares(Capability::Int4TypeINTEL)
            || self.outline.all(Op::TypeFloat).any(|float| float.words.first() <= Some(&8))
    }

    /// The format of a scalar type, or of the components of a vector or a cooperative matrix.
    fn format(&self, ty: Id) -> Option<Format> {
        let mut definition = self.binary.definition(ty).ok()?;
        if matches!(definition.op(), Op::TypeVector | Op::TypeVectorIdEXT | Op::TypeCooperativeMatrixKHR) {
            definition = self.binary.definition(definition.word(0).ok()?).ok()?;
        }
        match (definition.op(), definition.words) {
            (Op::TypeInt, &[width, ..]) => Some(Format::Int(width)),
            (Op::TypeFloat, &[width, ref encoding @ ..]) => Some(Format::Float(width, encoding.first().copied())),
            _ => None,
        }
    }

    fn format_of(&self, value: Id) -> Option<Format> {
        self.format(self.binary.type_of(value).ok()?.id())
    }

    /// Translates a conversion from or to a narrow number. Returns `None` if the instruction does not depend on such a
    /// number's format.
    pub fn narrow_conversion(&mut self, instruction: Inst<'a>) -> Result<Option<Value<'c>>> {
        let (to, from) =
            (self.format_of(instruction.id()), instruction.words.first().and_then(|&id| self.format_of(id)));
        let is_held_in_integer = [from, to].into_iter().flatten().any(Format::is_held_in_integer);
        let conversion =
            Conversion::manner(instruction.class).zip(from.zip(to)).map(|((clamps, is_stochastic), (from, to))| {
                let is_saturated = self
                    .decoration(instruction.id(), Decoration::SaturatedToLargestFloat8NormalConversionEXT)
                    .is_some();
                Conversion { from, to, clamps: clamps || is_saturated, is_stochastic }
            });
        let has_nibbles = |found: &Conversion| {
            let is_plain = self.conversion_modes(instruction.id()) == (false, None);
            (found.from == Format::Int(4)
                || found.to == Format::Int(4) && found.from.width() == 16 && found.from != Format::Int(16))
                && is_plain
                && ![found.from, found.to].contains(&Format::Float(32, None))
                && self.declares(Capability::Int4TypeINTEL)
        };
        let Some(name) = conversion.filter(|found| is_held_in_integer || has_nibbles(found)).and_then(Conversion::name)
        else {
            let op = instruction.op();
            let computes = (Op::ConvertFToU..=Op::FConvert).contains(&op)
                || op == Op::CooperativeMatrixMulAddKHR
                || conversion.is_some();
            return match is_held_in_integer && computes {
                true => Err(ToLlvmError::NarrowFloatOperation.into()),
                false => Ok(None),
            };
        };
        let arguments =
            instruction.words.iter().map(|&id| self.argument(id, Dialect::Friendly)).collect::<Result<Vec<_>>>()?;
        let effect = if arguments.len() > 2 { Effect::Unknown } else { Effect::None };
        self.call_mangled(&name, self.result_type(instruction)?, &arguments, effect).map(Some)
    }
}
