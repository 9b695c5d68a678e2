//! Divides an instruction's words into operands, by the grammar.

use crate::diagnostic::cause::SpirvError;
use crate::diagnostic::{Error, Result};
use crate::spirv::grammar::{self, LogicalOperand, OperandKind, OperandQuantifier};
use crate::spirv::{Id, Word};

/// The words of an operand: several for a string, and one for any other kind.
#[derive(Clone, Copy)]
pub struct RawOperand<'w> {
    pub kind: OperandKind,
    pub words: &'w [Word],
}

impl RawOperand<'_> {
    pub fn word(self) -> Word {
        self.words[0]
    }

    pub fn id(self) -> Option<Id> {
        matches!(self.kind, OperandKind::IdRef | OperandKind::IdScope | OperandKind::IdMemorySemantics)
            .then(|| self.word())
    }
}

/// Iterates over an instruction's operands.
///
/// Words that the grammar alone cannot explain come out as integers. These are the words after an unknown enumerant,
/// and the operands of a switch's cases, an extended instruction, an `OpSpecConstantOp` and a loop control.
pub struct Operands<'w> {
    wanted: &'w [LogicalOperand],
    /// The latest enumerant's remaining parameters, in reverse order. They come before the rest of `wanted`.
    parameters: Vec<LogicalOperand>,
    words: &'w [Word],
}

impl<'w> Operands<'w> {
    pub fn new(wanted: &'w [LogicalOperand], words: &'w [Word]) -> Self {
        Self { wanted, parameters: Vec::new(), words }
    }

    #[inline]
    fn next_kind(&mut self) -> OperandKind {
        let repeats = |operand: &LogicalOperand| operand.quantifier == OperandQuantifier::ZeroOrMore;
        match (self.parameters.last(), self.wanted.first()) {
            (Some(next), _) | (None, Some(next)) if repeats(next) => Some(next.kind),
            (Some(_), _) => self.parameters.pop().map(|next| next.kind),
            (None, _) => self.wanted.split_off_first().map(|next| next.kind),
        }
        .unwrap_or(OperandKind::LiteralInteger)
    }

    /// Stops following the grammar, so that all remaining words come out as integers.
    fn lose_track(&mut self) {
        (self.wanted, self.parameters) = (&[], Vec::new());
    }

    fn fail(&mut self, cause: SpirvError) -> Error {
        self.lose_track();
        self.words = &[];
        cause.into()
    }
}

impl<'w> Iterator for Operands<'w> {
    type Item = Result<RawOperand<'w>>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        use OperandKind::*;
        let Some(&word) = self.words.first() else {
            let next = self.parameters.last().or(self.wanted.first())?;
            let kind = (next.quantifier == OperandQuantifier::One).then_some(next.kind)?;
            return Some(Err(self.fail(SpirvError::MissingOperand { kind })));
        };
        let (mut kind, mut length) = (self.next_kind(), 1);
        match kind {
            IdRef | IdScope | IdMemorySemantics | LiteralInteger | LiteralFloat => {}
            LiteralString => match self.words.iter().position(|word| word.to_le_bytes().contains(&0)) {
                Some(last) => length = last + 1,
                None => return Some(Err(self.fail(SpirvError::UnterminatedString))),
            },
            PairIdRefIdRef => kind = IdRef,
            PairIdRefLiteralInteger => {
                self.parameters.push(grammar::one(LiteralInteger));
                kind = IdRef;
            }
            LoopControl => self.lose_track(),
            _ => match grammar::parameters_of(kind, word) {
                Some(parameters) => self.parameters.extend(parameters.into_iter().rev()),
                None => self.lose_track(),
            },
        }
        self.words.split_off(..length).map(|words| Ok(RawOperand { kind, words }))
    }
}
