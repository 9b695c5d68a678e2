//! The names and decorations of each id, with decoration groups resolved.

use std::borrow::Cow;

use super::{Binary, Inst, Operands, string};
use crate::diagnostic::Result;
use crate::diagnostic::cause::SpirvError;
use crate::spirv::grammar::{self, LogicalOperand, OperandKind};
use crate::spirv::{Decoration, Id, Op, Word};

/// The most decorations for each word of a module, once groups are expanded. Real modules have fewer than one.
const MAX_PER_WORD: usize = 16;

/// One decoration of an id, or of a member of a struct type.
#[derive(Clone, Copy, PartialEq)]
pub struct Decorated<'w> {
    pub member: Option<u32>,
    /// The decoration's number, then its operands.
    words: &'w [Word],
}

impl<'w> Decorated<'w> {
    pub const COHERENT: Self = Self { member: None, words: &[Decoration::Coherent as Word] };

    pub fn number(self) -> Word {
        self.words[0]
    }

    /// `None` for a decoration that rspirv's grammar lacks.
    pub fn decoration(self) -> Option<Decoration> {
        Decoration::from_u32(self.number())
    }

    pub fn is(self, decoration: Decoration) -> bool {
        self.number() == decoration as Word && self.member.is_none()
    }

    pub fn words(self) -> &'w [Word] {
        &self.words[1..]
    }

    /// The first operand. Call this only for a decoration whose grammar demands an operand.
    pub fn word(self) -> Word {
        self.words.get(1).copied().unwrap_or(0)
    }

    /// The number and the operands, as the grammar divides them.
    pub fn operands(self) -> Operands<'w> {
        const DECORATION: &[LogicalOperand] = &[grammar::one(OperandKind::Decoration)];
        Operands::new(DECORATION, self.words)
    }

    pub fn name(self) -> String {
        self.decoration().map_or(format!("number {}", self.number()), |decoration| format!("{decoration:?}"))
    }
}

/// The name and the decorations of each id, indexed by [`Binary::ordinal`].
pub struct Annotations<'w> {
    /// For each id, the position of its name in `texts`. The first of those is empty.
    names: Vec<u32>,
    texts: Vec<&'w [Word]>,
    decorations: Vec<Decorated<'w>>,
    /// Where each id's decorations start in `decorations`. One further entry marks the end of the last id's.
    starts: Vec<u32>,
}

impl<'w> Annotations<'w> {
    /// Collects the names and decorations from the instructions that lie outside functions.
    pub fn new(binary: &Binary<'w>, instructions: &[Inst<'w>]) -> Result<Self> {
        let (mut names, mut texts) = (vec![0; binary.id_count()], vec![&[][..]]);
        let mut found = Vec::new();
        for instruction in instructions {
            let (target, member, words) = match (instruction.op(), instruction.words) {
                (Op::Name, [target, name @ ..]) => {
                    names[binary.ordinal(*target)?] = texts.len() as u32;
                    texts.push(name);
                    continue;
                }
                (Op::Decorate | Op::DecorateId | Op::DecorateString, [target, words @ ..]) => (target, None, words),
                (Op::MemberDecorate | Op::MemberDecorateString, [target, member, words @ ..]) => {
                    (target, Some(*member), words)
                }
                _ => continue,
            };
            found.push((binary.ordinal(*target)?, Decorated { member, words }));
        }
        found.sort_by_key(|entry| entry.0);
        let own = found.len();
        for &instruction in instructions {
            apply_group(binary, instruction, own, &mut found).map_err(|error| error.at(|| instruction.location()))?;
        }
        found.sort_by_key(|entry| entry.0);

        let mut starts = vec![0; binary.id_count() + 1];
        found.iter().for_each(|entry| starts[entry.0 + 1] += 1);
        (1..starts.len()).for_each(|index| starts[index] += starts[index - 1]);
        Ok(Self { names, texts, decorations: found.into_iter().map(|entry| entry.1).collect(), starts })
    }

    /// The id's `OpName`, or an empty string if it has no name.
    pub fn name(&self, ordinal: usize) -> Cow<'w, [u8]> {
        string(self.texts[self.names[ordinal] as usize])
    }

    pub fn decorations(&self, ordinal: usize) -> &[Decorated<'w>] {
        &self.decorations[self.starts[ordinal] as usize..self.starts[ordinal + 1] as usize]
    }
}

/// If the instruction applies a decoration group, copies the group's decorations to each target. The first `own`
/// entries of `found` are the direct decorations, sorted by ordinal, and the group's are among them.
fn apply_group<'w>(
    binary: &Binary<'w>,
    instruction: Inst<'w>,
    own: usize,
    found: &mut Vec<(usize, Decorated<'w>)>,
) -> Result<()> {
    let target_words = match instruction.op() {
        Op::GroupDecorate => 1,
        Op::GroupMemberDecorate => 2,
        _ => return Ok(()),
    };
    let ([group], targets): ([Id; 1], _) = instruction.split()?;
    let group = binary.ordinal(binary.definition(group)?.expect(Op::DecorationGroup, "decoration group")?.id())?;
    let range = found[..own].partition_point(|e| e.0 < group)..found[..own].partition_point(|e| e.0 <= group);
    if found.len() + range.len() * targets.len() > MAX_PER_WORD * binary.word_count() {
        return Err(SpirvError::TooManyGroupDecorations { limit_per_word: MAX_PER_WORD }.into());
    }
    for target in targets.chunks(target_words) {
        let (ordinal, member) = (binary.ordinal(target[0])?, target.get(1).copied());
        range.clone().for_each(|index| found.push((ordinal, Decorated { member, ..found[index].1 })));
    }
    Ok(())
}
