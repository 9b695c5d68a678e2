//! The names and decorations of each id, with decoration groups resolved.

use std::borrow::Cow;

use super::{Binary, Inst, Operands, string};
use crate::diagnostic::{Error, Result};
use crate::spirv::grammar::{self, LogicalOperand, OperandKind};
use crate::spirv::{Decoration, Id, Op, Word};

/// Groups may multiply a module's decorations to this many for each of its words. Real ones stay below one.
const MOST_PER_WORD: usize = 16;

/// One decoration of an id, or of a member of a struct type.
#[derive(Clone, Copy, PartialEq)]
pub struct Decorated<'w> {
    pub member: Option<u32>,
    /// The decoration's number, then its operands.
    words: &'w [Word],
}

impl<'w> Decorated<'w> {
    pub fn number(self) -> Word {
        self.words[0]
    }

    /// `None` for one that rspirv's grammar lacks.
    pub fn decoration(self) -> Option<Decoration> {
        Decoration::from_u32(self.number())
    }

    pub fn is(self, decoration: Decoration) -> bool {
        self.number() == decoration as Word && self.member.is_none()
    }

    pub fn words(self) -> &'w [Word] {
        &self.words[1..]
    }

    /// The first operand, of a decoration whose grammar demands one.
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

/// Indexed by [`Binary::ordinal`].
pub struct Annotations<'w> {
    names: Vec<&'w [Word]>,
    decorations: Vec<Decorated<'w>>,
    /// Where each id's decorations start, and at last where they all end.
    starts: Vec<u32>,
}

impl<'w> Annotations<'w> {
    /// Collects them from the instructions that lie outside functions.
    pub fn new(binary: &Binary<'w>, instructions: &[Inst<'w>]) -> Result<Self> {
        let mut names = vec![&[][..]; binary.id_count()];
        let mut found = Vec::new();
        for instruction in instructions {
            let (target, member, words) = match (instruction.op(), instruction.words) {
                (Op::Name, [target, name @ ..]) => {
                    names[binary.ordinal(*target)?] = name;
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
        Ok(Self { names, decorations: found.into_iter().map(|entry| entry.1).collect(), starts })
    }

    /// Empty for an id that has none.
    pub fn name(&self, ordinal: usize) -> Cow<'w, [u8]> {
        string(self.names[ordinal])
    }

    pub fn decorations(&self, ordinal: usize) -> &[Decorated<'w>] {
        &self.decorations[self.starts[ordinal] as usize..self.starts[ordinal + 1] as usize]
    }
}

/// If the instruction applies a group, adds its decorations, which are among the `own` sorted ones that come first.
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
    if found.len() + range.len() * targets.len() > MOST_PER_WORD * binary.word_count() {
        return Err(Error::limit(format!("groups make over {MOST_PER_WORD} decorations for each word of the module")));
    }
    for target in targets.chunks(target_words) {
        let (ordinal, member) = (binary.ordinal(target[0])?, target.get(1).copied());
        range.clone().for_each(|index| found.push((ordinal, Decorated { member, ..found[index].1 })));
    }
    Ok(())
}
