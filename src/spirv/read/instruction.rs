//! One instruction, as a view of its words.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use rspirv::binary::Disassemble;

use super::Operands;
use crate::diagnostic::cause::SpirvError;
use crate::diagnostic::{Error, Location, Result};
use crate::spirv::grammar::{self, Class, LogicalOperand, OperandKind, OperandQuantifier, unlisted};
use crate::spirv::{Id, Op, Word};

#[derive(Clone, Copy)]
pub struct Inst<'w> {
    pub class: Class,
    /// Where it starts in the module, in words.
    pub offset: usize,
    pub result_type: Option<Id>,
    pub result: Option<Id>,
    /// The words after the result.
    pub words: &'w [Word],
}

impl<'w> Inst<'w> {
    #[inline(always)]
    pub(in crate::spirv) fn decode(module: &'w [Word], offset: usize) -> Result<Self> {
        let (length, opcode) = ((module[offset] >> 16) as usize, module[offset] as u16);
        let class = unlisted::draft(opcode, length.wrapping_sub(1)).or_else(|| grammar::class_numbered(opcode));
        let class = class.ok_or_else(|| Error::from(SpirvError::UnknownOpcode { opcode }))?;
        let opname = class.opname;
        let words = module
            .get(offset..offset + length)
            .ok_or_else(|| Error::from(SpirvError::TruncatedInstruction { opname: Some(opname) }))?;
        let mut words =
            words.get(1..).ok_or_else(|| Error::from(SpirvError::ZeroWordCount { opname: Some(opname) }))?;
        let mut take = |kind| match class.operands.iter().take(2).any(|operand| operand.kind == kind) {
            true => words
                .split_off_first()
                .map(|&id| Some(id))
                .ok_or_else(|| Error::from(SpirvError::MissingResult { opname })),
            false => Ok(None),
        };
        let (result_type, result) = (take(OperandKind::IdResultType)?, take(OperandKind::IdResult)?);
        Ok(Self { class, offset, result_type, result, words })
    }

    fn result_words(self) -> usize {
        usize::from(self.result_type.is_some()) + usize::from(self.result.is_some())
    }

    /// The offset of the next instruction.
    pub fn end(self) -> usize {
        self.offset + 1 + self.result_words() + self.words.len()
    }

    /// Where [`Self::words`] lie in the module.
    pub fn operand_offsets(self) -> Range<usize> {
        self.end() - self.words.len()..self.end()
    }

    pub fn op(self) -> Op {
        self.class.opcode
    }

    /// The result id, or zero if the instruction has no result. No valid id is zero, so looking it up fails.
    pub fn id(self) -> Id {
        self.result.unwrap_or(0)
    }

    pub fn word(self, index: usize) -> Result<Word> {
        self.words.get(index).copied().ok_or_else(|| self.lacks_operands())
    }

    /// The first `N` words, and the rest.
    pub fn split<const N: usize>(self) -> Result<([Word; N], &'w [Word])> {
        self.words.split_first_chunk().map(|(first, rest)| (*first, rest)).ok_or_else(|| self.lacks_operands())
    }

    pub fn first<const N: usize>(self) -> Result<[Word; N]> {
        Ok(self.split()?.0)
    }

    /// The string that starts at word `index`.
    pub fn string(self, index: usize) -> Cow<'w, [u8]> {
        string(self.words.get(index..).unwrap_or_default())
    }

    pub fn text(self, index: usize) -> String {
        String::from_utf8_lossy(&self.string(index)).into_owned()
    }

    /// The operands, as the grammar divides the words.
    pub fn operands(self) -> Operands<'w> {
        Operands::new(&self.class.operands[self.result_words()..], self.words)
    }

    /// The ids among the operands, if they come first and the rest is plain to see, as in nearly every instruction of a
    /// body. [`Self::operands`] would then find no fault and no other id.
    #[inline]
    pub(super) fn leading_ids(self) -> Option<&'w [Id]> {
        use OperandKind::*;
        use OperandQuantifier::*;
        const ALIGNED: Word = crate::spirv::MemoryAccess::ALIGNED.bits();
        let wanted = &self.class.operands[self.result_words()..];
        let count = wanted.iter().take_while(|operand| operand.kind == IdRef && operand.quantifier == One).count();
        let (ids, rest) = self.words.split_at_checked(count)?;
        match (&wanted[count..], rest) {
            ([LogicalOperand { kind: IdRef, quantifier: ZeroOrMore }], _) => Some(self.words),
            ([], _)
            | ([LogicalOperand { kind: MemoryAccess, .. }], [ALIGNED, _])
            | ([LogicalOperand { kind: LiteralExtInstInteger, .. }, ..], [_, ..])
            | ([LogicalOperand { kind: LiteralInteger, .. }, LogicalOperand { kind: LiteralInteger, .. }], [_, _]) => {
                Some(ids)
            }
            _ => None,
        }
    }

    /// The instruction that an `OpSpecConstantOp` stands for.
    pub fn specialized_operation(self) -> Result<Self> {
        let ([opcode], words) = self.split()?;
        let class = u16::try_from(opcode).ok().and_then(grammar::class_numbered);
        let class = class.filter(|class| class.operands.first().is_some_and(|o| o.kind == OperandKind::IdResultType));
        let class = class.ok_or_else(|| Error::from(SpirvError::OpcodeMakesNoConstant { opcode }))?;
        Ok(Self { class, words, ..self })
    }

    /// Returns this instruction if its opcode is `op`. Otherwise the error says that its result was used as `what`.
    pub fn expect(self, op: Op, what: &str) -> Result<Self> {
        if self.op() == op { Ok(self) } else { Err(self.wrong_kind_error(what)) }
    }

    /// The error for using this instruction's result as `what`.
    #[cold]
    pub fn wrong_kind_error(self, what: &str) -> Error {
        SpirvError::WrongKindOfId { id: self.id(), expected: what.to_owned(), opname: self.class.opname }.into()
    }

    #[cold]
    fn lacks_operands(self) -> Error {
        SpirvError::TooFewOperands { opname: self.class.opname }.into()
    }

    pub fn location(self) -> Location {
        Location { word: Some(self.offset), instruction: Some(self.to_string()), ..Location::default() }
    }
}

/// The bytes of the string that `words` start with.
pub fn string(words: &[Word]) -> Cow<'_, [u8]> {
    words.iter().flat_map(|word| word.to_le_bytes()).take_while(|&byte| byte != 0).collect()
}

/// The instruction as assembly, for messages.
impl fmt::Display for Inst<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.result.map_or(Ok(()), |id| write!(f, "%{id} = "))?;
        write!(f, "Op{}", self.class.opname)?;
        self.result_type.map_or(Ok(()), |id| write!(f, " %{id}"))?;
        self.operands().map_while(Result::ok).try_for_each(|operand| match operand.kind {
            _ if let Some(id) = operand.id() => write!(f, " %{id}"),
            OperandKind::LiteralString => write!(f, " {:?}", String::from_utf8_lossy(&string(operand.words))),
            kind if let Some(known) = grammar::literal(kind, operand.word()) => write!(f, " {}", known.disassemble()),
            _ => write!(f, " {}", operand.word()),
        })
    }
}
