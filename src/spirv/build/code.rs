//! Instructions, encoded as words. This takes a tenth of the memory of rspirv's instructions, and needs
//! no allocation for each instruction.

use std::ops::Range;

use rspirv::binary::Assemble;
use rspirv::dr::Instruction;

use crate::diagnostic::Result;
use crate::spirv::grammar::{self, Class, OperandKind, limits};
use crate::spirv::read::{self, Inst};
use crate::spirv::{Id, Op, Operand, Word};

/// What a word holds. The grammar alone cannot always tell, and renumbering must find every id.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    Id,
    Number,
    /// Half of a 64-bit number.
    Wide,
    /// Four bytes of a string.
    Text,
    Other,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Code {
    words: Vec<Word>,
    /// The role of each word.
    roles: Vec<Role>,
}

impl Code {
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// The offset of the next instruction.
    pub fn end(&self) -> usize {
        self.words.len()
    }

    #[inline]
    fn put(&mut self, word: Word, role: Role) {
        self.words.push(word);
        self.roles.push(role);
    }

    #[inline(always)]
    fn put_operand(&mut self, operand: &Operand) {
        match *operand {
            Operand::IdRef(id) | Operand::IdScope(id) | Operand::IdMemorySemantics(id) => self.put(id, Role::Id),
            Operand::LiteralBit32(number) => self.put(number, Role::Number),
            Operand::MemoryAccess(mask) => self.put(mask.bits(), Role::Other),
            _ => self.put_rare(operand),
        }
    }

    fn put_rare(&mut self, operand: &Operand) {
        if let Operand::LiteralString(text) = operand {
            return self.put_text(text);
        }
        operand.assemble_into(&mut self.words);
        let role = if matches!(operand, Operand::LiteralBit64(_)) { Role::Wide } else { Role::Other };
        self.roles.resize(self.words.len(), role);
    }

    fn put_text(&mut self, text: &str) {
        let (words, rest) = text.as_bytes().as_chunks();
        let last = rest.iter().rev().fold(0, |word, &byte| word << 8 | Word::from(byte));
        self.words.extend(words.iter().copied().map(Word::from_le_bytes).chain([last]));
        self.roles.resize(self.words.len(), Role::Text);
    }

    /// Adds an instruction, unless it is too long.
    #[inline]
    fn enclose(&mut self, class: Class, put_operands: impl FnOnce(&mut Self)) -> Result<()> {
        let start = self.end();
        self.put(grammar::number(class).into(), Role::Other);
        put_operands(self);
        self.words[start] |= ((self.words.len() - start) as Word) << 16;
        limits::check_word_count(class, self.end() - start).inspect_err(|_| {
            self.words.truncate(start);
            self.roles.truncate(start);
        })
    }

    pub(super) fn write(&mut self, class: Class, [ty, result]: [Option<Id>; 2], operands: &[Operand]) -> Result<()> {
        self.enclose(class, |code| {
            ty.inspect(|&id| code.put(id, Role::Id));
            result.inspect(|&id| code.put(id, Role::Id));
            operands.iter().for_each(|operand| code.put_operand(operand));
        })
    }

    /// Adds an instruction that has an id and then a string, such as `OpName`.
    pub(super) fn write_text(&mut self, op: Op, id: Id, text: &str) -> Result<()> {
        self.enclose(grammar::class(op), |code| {
            code.put(id, Role::Id);
            code.put_text(text);
        })
    }

    /// Adds an instruction that the builder has made, and so has checked.
    pub fn push(&mut self, instruction: &Instruction) {
        let Instruction { class, result_type, result_id, operands } = instruction;
        self.write(class, [*result_type, *result_id], operands).expect("the builder has checked its length");
    }

    /// Adds the instructions that lie in a range of the words of `from`.
    pub fn copy(&mut self, from: &Self, range: Range<usize>) {
        self.words.extend_from_slice(&from.words[range.clone()]);
        self.roles.extend_from_slice(&from.roles[range]);
    }

    pub fn append(&mut self, other: &Self) {
        self.copy(other, 0..other.end());
    }

    pub fn reserve(&mut self, words: usize) {
        self.words.reserve_exact(words);
        self.roles.reserve_exact(words);
    }

    pub fn is_at(&self, offset: usize, op: Op) -> bool {
        self.words.get(offset).is_some_and(|&word| word as u16 == op as u16)
    }

    pub(super) fn function_id(&self) -> Option<Id> {
        self.is_at(0, Op::Function).then(|| self.words[2])
    }

    /// Replaces ids, from a word's offset on.
    pub fn set_ids(&mut self, offset: usize, ids: &[Id]) {
        debug_assert!(self.roles[offset..][..ids.len()].iter().all(|&role| role == Role::Id));
        self.words[offset..][..ids.len()].copy_from_slice(ids);
    }

    /// Each word in the range that is an id, and zero for any other. Skipping those would take a branch that is hard to
    /// predict.
    pub(super) fn ids_or_zeros(&self, range: Range<usize>) -> impl Iterator<Item = Id> {
        self.words_and_roles(range).map(|(word, role)| word * Id::from(role == Role::Id))
    }

    /// The words in the range, with other ids.
    pub(super) fn words_with(&self, range: Range<usize>, new_id: impl Fn(Id) -> Id) -> Vec<Word> {
        self.words_and_roles(range).map(|(word, role)| if role == Role::Id { new_id(word) } else { word }).collect()
    }

    fn words_and_roles(&self, range: Range<usize>) -> impl Iterator<Item = (Word, Role)> {
        self.words[range.clone()].iter().copied().zip(self.roles[range].iter().copied())
    }

    /// The first operand of one of these instructions, if that is an id.
    pub(super) fn first_id(&self, instruction: Inst) -> Option<Id> {
        self.ids_or_zeros(instruction.operand_offsets()).next().filter(|&id| id != 0)
    }

    pub(super) fn retain(&mut self, mut is_kept: impl FnMut(&Self, Inst) -> bool) {
        let (mut kept, mut start) = (Self::default(), 0);
        for instruction in self.views().filter(|&instruction| !is_kept(self, instruction)) {
            kept.copy(self, std::mem::replace(&mut start, instruction.end())..instruction.offset);
        }
        if start > 0 {
            kept.copy(self, start..self.end());
            *self = kept;
        }
    }

    pub(super) fn renumber(&mut self, new_ids: &[Id]) {
        for (word, &role) in self.words.iter_mut().zip(&self.roles) {
            // This avoids a branch on the role, which the processor would often mispredict.
            let is_id = role == Role::Id;
            *word = std::hint::select_unpredictable(is_id, new_ids[*word as usize * usize::from(is_id)], *word);
        }
    }

    /// The kind of the instruction that has this result, among those from an offset on.
    pub fn class_of(&self, result: Id, start: usize) -> Option<Class> {
        self.views_from(start).find(|view| view.result == Some(result)).map(|view| view.class)
    }

    pub(super) fn views(&self) -> impl Iterator<Item = Inst<'_>> {
        self.views_from(0)
    }

    fn views_from(&self, start: usize) -> impl Iterator<Item = Inst<'_>> {
        let at = |offset| (offset < self.end()).then(|| Inst::decode(&self.words, offset).expect("we wrote it"));
        std::iter::successors(at(start), move |view| at(view.end()))
    }

    pub(super) fn instructions(&self) -> impl Iterator<Item = Instruction> {
        self.views().map(|view| self.instruction(view))
    }

    pub(super) fn instruction(&self, view: Inst) -> Instruction {
        // The grammar may not know where a string or a wide number ends, so it only gives the kind of each word.
        let kinds = view.operands().flatten().flat_map(|raw| std::iter::repeat_n(raw.kind, raw.words.len()));
        let kinds = Vec::from_iter(kinds);
        let (roles, mut operands, mut index) = (&self.roles[view.operand_offsets()], Vec::new(), 0);
        while let rest @ &[word, ..] = &view.words[index..] {
            let mut length = 1;
            operands.push(match (roles[index], kinds.get(index).copied().unwrap_or(OperandKind::LiteralInteger)) {
                (Role::Id, OperandKind::IdScope) => Operand::IdScope(word),
                (Role::Id, OperandKind::IdMemorySemantics) => Operand::IdMemorySemantics(word),
                (Role::Id, _) => Operand::IdRef(word),
                (Role::Number, _) => Operand::LiteralBit32(word),
                (Role::Wide, _) => {
                    length = 2;
                    Operand::LiteralBit64(u64::from(rest[1]) << 32 | u64::from(word))
                }
                (Role::Text, _) => {
                    let text = read::string(rest);
                    length = text.len() / size_of::<Word>() + 1;
                    String::from_utf8_lossy(&text)[..].into()
                }
                (_, OperandKind::LiteralExtInstInteger) => Operand::LiteralExtInstInteger(word),
                (_, OperandKind::LiteralSpecConstantOpInteger) if let Some(op) = Op::from_u32(word) => {
                    Operand::LiteralSpecConstantOpInteger(op)
                }
                // A rounding mode is the only enumerant that an extended instruction takes.
                (_, kind) => {
                    grammar::literal(if view.op() == Op::ExtInst { OperandKind::FPRoundingMode } else { kind }, word)
                        .unwrap_or(Operand::LiteralBit32(word))
                }
            });
            index += length;
        }
        Instruction { class: view.class, result_type: view.result_type, result_id: view.result, operands }
    }
}
