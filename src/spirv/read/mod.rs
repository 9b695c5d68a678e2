//! A module's binary form, checked and indexed in place.
//!
//! rspirv's loader refuses a third of real modules, panics on damaged ones and allocates for every instruction. Our
//! decoder accepts instructions in any order, and stores only where each id is defined. After [`Binary::decode`], every
//! opcode is known, every instruction has the operands that its grammar demands, and every id that the grammar knows of
//! is defined exactly once. The caller checks that an id is of the right kind when it looks the id up.

mod annotations;
mod frames;
mod instruction;
mod operands;
mod outline;

use std::borrow::Cow;
use std::ops::Range;

pub use self::annotations::{Annotations, Decorated};
pub use self::frames::{Frame, frames};
pub use self::instruction::{Inst, string};
pub use self::operands::{Operands, RawOperand};
pub use self::outline::{FunctionOutline, Outline};

use super::grammar::{GENERATOR, limits};
use super::{Id, MAGIC_NUMBER, Version, Word};
use crate::diagnostic::cause::SpirvError;
use crate::diagnostic::{Error, Location, Result};

pub const HEADER_WORDS: usize = 5;

pub struct Binary<'w> {
    words: &'w [Word],
    pub version: Version,
    /// For each id, its [`Binary::ordinal`] plus one, or zero if it is undefined. A large bound is cheap, because the
    /// system does not commit zeroed pages until they are written.
    ordinals: Vec<u32>,
    /// Where each id is defined, in the module's order.
    definitions: Vec<u32>,
}

fn at_word(word: usize) -> Location {
    Location { word: Some(word), ..Location::default() }
}

/// The words of a `.spv` file, in whichever byte order they have. Only bytes that are not aligned are copied.
pub fn words_of(bytes: &[u8]) -> Result<Cow<'_, [Word]>> {
    let (words, rest) = bytes.as_chunks();
    let copy = |_| words.iter().copied().map(Word::from_ne_bytes).collect();
    let words = bytemuck::try_cast_slice(bytes).map_or_else(copy, Cow::Borrowed);
    in_host_order(&words[..words.len().min(1)])?;
    if rest.is_empty() {
        return Ok(words);
    }
    Err(SpirvError::PartialWord.at(at_word(words.len())))
}

/// The words with their bytes swapped, if the magic number says that they need it.
pub fn in_host_order(words: &[Word]) -> Result<Cow<'_, [Word]>> {
    match words.first() {
        Some(&MAGIC_NUMBER) => Ok(Cow::Borrowed(words)),
        Some(magic) if magic.swap_bytes() == MAGIC_NUMBER => Ok(words.iter().map(|word| word.swap_bytes()).collect()),
        Some(&magic) => Err(SpirvError::WrongMagicNumber { magic }.at(at_word(0))),
        None => Err(SpirvError::EmptyBinary.at(at_word(0))),
    }
}

/// The bytes of a little-endian `.spv` file. The library builds only for little-endian machines.
pub fn bytes_of(words: &[Word]) -> Vec<u8> {
    bytemuck::cast_slice(words).to_vec()
}

/// The version in the second word of a header.
pub fn version(word: Word) -> Result<Version> {
    Version::from_word(word).ok_or_else(|| {
        let [_, major, minor, _] = word.to_be_bytes();
        SpirvError::UnknownModuleVersion { major, minor }.at(at_word(1))
    })
}

impl<'w> Binary<'w> {
    /// Checks words that are [`in_host_order`].
    pub fn decode(words: &'w [Word]) -> Result<Self> {
        Self::decode_and_visit(words, |_| ())
    }

    /// [`Self::decode`], which shows each instruction to `visit` once its operands are checked.
    fn decode_and_visit(words: &'w [Word], mut visit: impl FnMut(Inst<'w>)) -> Result<Self> {
        let Some(&[_, version, _, bound, _]) = words.first_chunk::<HEADER_WORDS>() else {
            return Err(SpirvError::TruncatedHeader.at(at_word(words.len())));
        };
        let version = self::version(version)?;
        if bound as usize > limits::MAX_ID_BOUND.max(words.len()) || u32::try_from(words.len()).is_err() {
            return Err(SpirvError::IdBoundTooLarge { bound, limit: limits::MAX_ID_BOUND }.at(at_word(3)));
        }
        let mut binary = Self { words, version, ordinals: vec![0; bound as usize], definitions: Vec::new() };
        let (mut offset, mut ahead) = (HEADER_WORDS, Vec::new());
        while offset < words.len() {
            let instruction = Inst::decode(words, offset).map_err(|error| error.at(|| at_word(offset)))?;
            binary.index(instruction, &mut ahead).map_err(|error| error.at(|| instruction.location()))?;
            visit(instruction);
            offset = instruction.end();
        }
        match ahead.into_iter().find(|&(id, _)| binary.ordinal(id).is_err()) {
            Some((id, user)) => Err(undefined(id).at(|| binary.at(user as usize).location())),
            None => Ok(binary),
        }
    }

    /// Records the instruction's result, and adds the ids that it uses before their definition to `ahead`.
    fn index(&mut self, instruction: Inst<'w>, ahead: &mut Vec<(Id, u32)>) -> Result<()> {
        let offset = instruction.offset as u32;
        let mut note_use = |id: Id| {
            if self.ordinals.get(id as usize).is_none_or(|&ordinal| ordinal == 0) {
                ahead.push((id, offset));
            }
        };
        instruction.result_type.inspect(|&id| note_use(id));
        if let Some(ids) = instruction.leading_ids() {
            ids.iter().for_each(|&id| note_use(id));
        } else {
            for operand in instruction.operands() {
                operand?.id().inspect(|&id| note_use(id));
            }
        }
        let Some(id) = instruction.result else { return Ok(()) };
        let bound = self.ordinals.len();
        match self.ordinals.get_mut(id as usize).filter(|_| id != 0) {
            Some(ordinal @ 0) => {
                self.definitions.push(offset);
                *ordinal = self.definitions.len() as u32;
                Ok(())
            }
            Some(ordinal) => {
                let first_word = self.definitions[*ordinal as usize - 1];
                Err(SpirvError::RedefinedId { id, first_word }.into())
            }
            None => Err(SpirvError::IdOutOfBound { id, bound }.into()),
        }
    }

    fn at(&self, offset: usize) -> Inst<'w> {
        Inst::decode(self.words, offset).expect("`decode` has checked it")
    }

    pub fn instructions(&self) -> impl Iterator<Item = Inst<'w>> + use<'w> {
        self.instructions_from(HEADER_WORDS)
    }

    /// The instruction at a word offset, and all after it.
    pub fn instructions_from(&self, offset: usize) -> impl Iterator<Item = Inst<'w>> + use<'w> {
        self.instructions_in(offset..self.words.len())
    }

    /// The instructions that lie between two word offsets.
    fn instructions_in(&self, Range { mut start, end }: Range<usize>) -> impl Iterator<Item = Inst<'w>> + use<'w> {
        let words = self.words;
        std::iter::from_fn(move || {
            (start < end).then(|| Inst::decode(words, start).ok())?.inspect(|instruction| start = instruction.end())
        })
    }

    /// Whether the header names llvm-spirv as the module's generator. Our own modules name it too.
    pub fn is_from_llvm(&self) -> bool {
        self.words[2] >> 16 == GENERATOR >> 16
    }

    pub fn word_count(&self) -> usize {
        self.words.len()
    }

    pub fn id_count(&self) -> usize {
        self.definitions.len()
    }

    /// The number of ids that are defined before `id`. Ids may be sparse, so tables are indexed by this number.
    pub fn ordinal(&self, id: Id) -> Result<usize> {
        let ordinal = self.ordinals.get(id as usize).and_then(|ordinal| ordinal.checked_sub(1));
        ordinal.map(|ordinal| ordinal as usize).ok_or_else(|| undefined(id))
    }

    /// The ordinals of the ids that are defined between two word offsets.
    pub fn ordinals_in(&self, extent: &Range<usize>) -> Range<usize> {
        let before = |end: usize| self.definitions.partition_point(|&offset| (offset as usize) < end);
        before(extent.start)..before(extent.end)
    }

    pub fn definition(&self, id: Id) -> Result<Inst<'w>> {
        Ok(self.at(self.definitions[self.ordinal(id)?] as usize))
    }

    /// The definition of a value's type.
    pub fn type_of(&self, value: Id) -> Result<Inst<'w>> {
        let definition = self.definition(value)?;
        self.definition(definition.result_type.ok_or_else(|| definition.wrong_kind_error("value"))?)
    }
}

#[cold]
fn undefined(id: Id) -> Error {
    SpirvError::UndefinedId { id }.into()
}
