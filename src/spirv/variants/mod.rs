//! SPV_INTEL_function_variants: turns a module for many devices into an ordinary module for one.
//!
//! LLVM IR has no form for the extension, so this pass rewrites the SPIR-V words before the translation. An instruction
//! whose condition is false is removed, with its names and decorations. An instruction whose condition is true loses
//! the condition. Each specialisation constant that a condition depends on becomes a plain constant, so that no later
//! specialisation can contradict the choice. Ids and the order of instructions stay as they were.

mod constants;
mod device;

use rustc_hash::FxHashSet;

use self::constants::Constants;
pub use self::device::Device;
use super::read::{self, Binary, Inst, Outline, string};
use super::specialization::Specialization;
use super::{Capability, Decoration, Extension, Id, Op, Word};
use crate::diagnostic::cause::SpirvError;
use crate::diagnostic::{Error, Result};

/// `OpDeviceRegistryVersion`, which the specification has and no grammar does.
const REGISTRY_VERSION: u16 = 6260;

pub fn specialize(words: &[Word], device: &Device, values: &Specialization) -> Result<Vec<Word>> {
    let (header, frames) = read::frames(words)?;
    let mut input = header.to_vec();
    for frame in frames {
        // The unknown instruction becomes as many `OpNop`s as it has words, which keeps the offsets in messages right.
        let is_version = frame.opcode() == REGISTRY_VERSION;
        input.extend(frame.0.iter().map(|&word| if is_version { 1 << 16 | Op::Nop as Word } else { word }));
    }
    let outline = Outline::new(&input)?;
    let choice = Choice::new(&outline, Constants::new(&outline, device, values)?)?;
    let mut output = header.to_vec();
    choice.write(&input, &mut output)?;
    Binary::decode(&output)
        .map_err(|error| SpirvError::VariantNeedsRemovedId { reason: error.diagnostic().message.clone() })?;
    Ok(output)
}

struct Choice<'a, 'w> {
    constants: Constants<'a, 'w>,
    /// The instructions that remain, each with its new opcode. A conditional instruction has lost its condition.
    kept: Vec<(Inst<'w>, Op)>,
    removed: FxHashSet<Id>,
    /// The functions that remain entry points, and the execution model and the name of each.
    entry_points: FxHashSet<Id>,
    entry_names: FxHashSet<(Word, Vec<u8>)>,
}

impl<'a, 'w> Choice<'a, 'w> {
    fn new(outline: &Outline<'w>, constants: Constants<'a, 'w>) -> Result<Self> {
        let (kept, removed, entry_points, entry_names) = Default::default();
        let mut choice = Self { constants, kept, removed, entry_points, entry_names };
        let mut in_removed_function = false;
        for instruction in outline.binary.instructions() {
            let locate = |error: Error| error.at(|| instruction.location());
            let is_removed = in_removed_function || !choice.is_enabled(outline, instruction).map_err(locate)?;
            match instruction.op() {
                Op::Function => in_removed_function = is_removed,
                Op::FunctionEnd => in_removed_function = false,
                _ => {}
            }
            if is_removed {
                choice.removed.extend(instruction.result);
            } else {
                choice.keep(instruction).map_err(locate)?;
            }
        }
        Ok(choice)
    }

    /// Whether the conditions in the decorations of the instruction's result hold.
    fn is_enabled(&mut self, outline: &Outline, instruction: Inst) -> Result<bool> {
        let Some(id) = instruction.result else { return Ok(true) };
        let decorations = outline.annotations.decorations(outline.binary.ordinal(id)?);
        let mut conditions = decorations.iter().filter(|decorated| decorated.is(Decoration::ConditionalINTEL));
        conditions.try_fold(true, |holds, condition| Ok(holds & self.constants.holds(condition.word())?))
    }

    fn keep(&mut self, mut instruction: Inst<'w>) -> Result<()> {
        let op = match instruction.op() {
            Op::ConditionalCapabilityINTEL => Op::Capability,
            Op::ConditionalExtensionINTEL => Op::Extension,
            Op::ConditionalEntryPointINTEL => Op::EntryPoint,
            Op::ConditionalCopyObjectINTEL => Op::CopyObject,
            op => op,
        };
        if instruction.op() == Op::ConditionalCopyObjectINTEL {
            instruction.words = self.chosen_operand(instruction.words)?;
        } else if instruction.op() != op {
            let ([condition], words) = instruction.split()?;
            if !self.constants.holds(condition)? {
                return Ok(());
            }
            instruction.words = words;
        }
        if op == Op::EntryPoint {
            let [model, function] = instruction.first()?;
            self.entry_points.insert(function);
            if !self.entry_names.insert((model, instruction.string(2).into_owned())) {
                return Err(SpirvError::SeveralVariantsFit { entry_point: instruction.text(2) }.into());
            }
        }
        self.kept.push((instruction, op));
        Ok(())
    }

    /// The first operand whose condition holds. Several conditions may hold when the device is described only in part.
    fn chosen_operand(&mut self, pairs: &'w [Word]) -> Result<&'w [Word]> {
        for pair in pairs.chunks_exact(2) {
            if self.constants.holds(pair[0])? {
                return Ok(&pair[1..]);
            }
        }
        Err(SpirvError::NoVariantFits.into())
    }

    fn write(&self, input: &[Word], output: &mut Vec<Word>) -> Result<()> {
        for &(instruction, op) in
            self.kept.iter().filter(|&&(instruction, op)| !self.is_obsolete(instruction, op, input))
        {
            let (opcode, operands) = if self.constants.is_fixed(instruction.id()) {
                self.constants.plain(instruction).map(|(op, operands)| (op as Word, operands))?
            } else {
                let opcode = if op == instruction.op() { input[instruction.offset] & 0xFFFF } else { op as Word };
                let results = instruction.result_type.into_iter().chain(instruction.result);
                (opcode, results.chain(self.without_removed_ids(op, instruction.words)).collect())
            };
            output.push((operands.len() as Word + 1) << 16 | opcode);
            output.extend(operands);
        }
        Ok(())
    }

    /// Whether the instruction is only about the extension, or about something that has been removed.
    fn is_obsolete(&self, instruction: Inst, op: Op, input: &[Word]) -> bool {
        match (op, instruction.words) {
            (Op::Nop, _) => input[instruction.offset] as u16 == Op::Nop as u16,
            (Op::Capability, &[capability]) => matches!(
                Capability::from_u32(capability),
                Some(Capability::SpecConditionalINTEL | Capability::FunctionVariantsINTEL)
            ),
            (Op::Extension, name) => *string(name) == *Extension::IntelFunctionVariants.name().as_bytes(),
            (Op::ExecutionMode | Op::ExecutionModeId, [function, ..]) => !self.entry_points.contains(function),
            (Op::Decorate | Op::DecorateId | Op::DecorateString, [target, decoration, ..]) => {
                *decoration == Decoration::ConditionalINTEL as Word
                    || *decoration == Decoration::SpecId as Word && self.constants.is_fixed(*target)
                    || self.removed.contains(target)
            }
            (Op::Name | Op::MemberName | Op::MemberDecorate | Op::MemberDecorateString, [target, ..])
            | (Op::TypeForwardPointer, [target, ..]) => self.removed.contains(target),
            _ => false,
        }
    }

    /// The operands, with removed ids taken out of the lists that merely mention them.
    fn without_removed_ids(&self, op: Op, words: &[Word]) -> Vec<Word> {
        let (start, words_per_entry) = match op {
            Op::GroupDecorate => (1, 1),
            Op::GroupMemberDecorate => (1, 2),
            Op::EntryPoint => (2 + string(&words[2..]).len() / 4 + 1, 1),
            _ => return words.to_vec(),
        };
        let (head, list) = words.split_at(start.min(words.len()));
        let entries = list.chunks(words_per_entry).filter(|entry| !self.removed.contains(&entry[0]));
        head.iter().chain(entries.flatten()).copied().collect()
    }
}
