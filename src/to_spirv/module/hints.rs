//! Translates hints: metadata that asks something of an FPGA or a GPU compiler, and does not change the program's
//! meaning.
//!
//! Front ends write hints without knowing our options. So a hint whose extension is off is dropped, with a warning that
//! names the flag. There is no warning if the caller has forbidden that extension.

use std::fmt::Display;

use crate::diagnostic::cause::{ToSpirvError, ToSpirvWarning};
use crate::diagnostic::{Location, Result};
use crate::llvm::{Function, Global, Instruction, Node, Value};
use crate::mapping::decorations::{ACCESS_CACHE_CONTROLS, buffer_locations};
use crate::mapping::metadata::{
    BUFFER_LOCATIONS, EXECUTION_MODES, INTERFACE, IO_PIPE, REGISTER_MODE, REGISTER_MODES, RUNTIME_ALIGNED,
    function_decorations, integers, is_for_fpga,
};
use crate::spirv::grammar::{OperandKind, unlisted};
use crate::spirv::{Decoration, Extension, Id, Operand, Typed};
use crate::to_spirv::Walker;
use crate::to_spirv::operands::Input;

impl<'c> Walker<'_, 'c> {
    /// Asks for what the enumerant of a hint needs. Returns `false`, perhaps with a warning, if the options do not
    /// allow that.
    pub fn accept_hint(
        &mut self,
        operand: &Operand,
        hint: &dyn Display,
        place: impl FnOnce() -> Location,
    ) -> Result<bool> {
        let requirements = &mut self.spirv.requirements;
        if requirements.is_available(operand) {
            return requirements.operand(operand).map(|()| true);
        }
        // If no extension is missing, the hint needs a later version than the user has chosen to allow, and is dropped
        // in silence.
        if let Some(extension) =
            requirements.missing_extension(operand).filter(|name| !self.options.extensions.forbids(name))
        {
            let hint = hint.to_string();
            self.warnings.push(ToSpirvWarning::HintNeedsExtension { hint, extension }.at(place()));
        }
        Ok(false)
    }

    /// Decorates `id` for the metadata `!kind`.
    fn decorate_for(
        &mut self,
        kind: &str,
        owner: Value<'c>,
        id: Id,
        decoration: Decoration,
        words: &[u32],
    ) -> Result<()> {
        if self.accept_hint(&decoration.into(), &format_args!("!{kind}"), || owner.place())? {
            let inputs = [decoration as u32].iter().chain(words).map(|&word| Input::Word(word)).collect();
            self.decorate_by_number(id, inputs)?;
        }
        Ok(())
    }

    pub fn function_hints(&mut self, function: Function<'c>, id: Id, parameters: &[Typed]) -> Result<()> {
        if !function.has_attachments() {
            return Ok(());
        }
        if !function.is_kernel() {
            let kinds = EXECUTION_MODES.rows().filter(|row| is_for_fpga(row.1)).map(|row| row.0).chain([INTERFACE]);
            for kind in kinds.filter(|kind| function.attachment(kind).is_some()) {
                self.warnings.push(ToSpirvWarning::KernelHintOnFunction { kind }.at(function.location()));
            }
        }
        for (kind, decoration, words) in function_decorations(function)? {
            self.decorate_for(kind, function.value(), id, decoration, &words)?;
        }
        let is_mode = function.is_kernel() && self.spirv.requirements.allows(Extension::IntelMaximumRegisters);
        let register_mode =
            function.attachment(REGISTER_MODE).filter(|_| !is_mode).and_then(|node| node.words()?.first().copied());
        if let Some(text) = register_mode.and_then(|mode| REGISTER_MODES.spirv(mode)) {
            self.spirv.hint(id, Decoration::UserSemantic, [text.into()])?;
        }

        for (index, location) in buffer_locations(function) {
            self.decorate_for(
                BUFFER_LOCATIONS,
                function.value(),
                parameters[index].id,
                Decoration::BufferLocationALTERA,
                &[location],
            )?;
        }
        self.runtime_aligned(function, parameters)
    }

    /// DPC++ adds this metadata to every accessor, though the source asks for nothing. So it is dropped without a
    /// warning if its extension is off.
    ///
    /// We write a decoration, because the reader in oneAPI 2024 crashes on the specification's `FuncParamAttr
    /// RuntimeAligned`.
    fn runtime_aligned(&mut self, function: Function<'c>, parameters: &[Typed]) -> Result<()> {
        let flags = integers(function.value(), RUNTIME_ALIGNED)?.unwrap_or_default();
        for (parameter, flag) in parameters.iter().zip(flags) {
            if flag != 0 && self.spirv.requirements.allows(Extension::IntelRuntimeAligned) {
                let operands = vec![Operand::LiteralBit32(unlisted::RUNTIME_ALIGNED), Operand::LiteralBit32(1)];
                self.spirv.requirements.literal(OperandKind::Decoration, unlisted::RUNTIME_ALIGNED)?;
                self.spirv.decorate_with(parameter.id, operands)?;
            }
        }
        Ok(())
    }

    pub fn pipe_hints(&mut self, storage: Global<'c>, id: Id) -> Result<()> {
        let Some(channel) = integers(storage.value(), IO_PIPE)? else { return Ok(()) };
        self.decorate_for(IO_PIPE, storage.value(), id, Decoration::IOPipeStorageALTERA, &channel)
    }

    /// Makes a decorated copy of each pointer operand that `instruction` has cache controls for, so that no other
    /// access is affected. Returns each such operand with its copy.
    pub fn cache_controlled_operands(&mut self, instruction: Instruction<'c>) -> Result<Vec<(Value<'c>, Typed)>> {
        let mut by_pointer: Vec<(Value, Vec<Vec<Input>>)> = Vec::new();
        for entry in instruction.attachment(ACCESS_CACHE_CONTROLS).into_iter().flat_map(Node::children) {
            let words = entry.words().unwrap_or_default();
            let pointer = words.last().and_then(|&index| instruction.operands().nth(index as usize));
            let (&[number, level, control, _], Some(pointer)) =
                (&words[..], pointer.filter(|value| value.ty().is_pointer()))
            else {
                return Err(ToSpirvError::MalformedCacheControl.into());
            };
            let decoration = Decoration::CacheControlLoadINTEL.into();
            if self.accept_hint(&decoration, &format_args!("!{ACCESS_CACHE_CONTROLS}"), || instruction.place())? {
                let inputs = [number, level, control].map(Input::Word).to_vec();
                match by_pointer.iter_mut().find(|(known, _)| *known == pointer) {
                    Some((_, entries)) => entries.push(inputs),
                    None => by_pointer.push((pointer, vec![inputs])),
                }
            }
        }
        let decorated_copy = |(pointer, entries): (Value<'c>, _)| {
            let original = self.value(pointer)?;
            let copy = self.copy(original, pointer.name())?;
            self.decorate_from_entries(copy.id, pointer, entries).map(|()| (pointer, copy))
        };
        by_pointer.into_iter().map(decorated_copy).collect()
    }
}
