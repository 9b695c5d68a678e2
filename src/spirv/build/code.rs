//! A function's instructions, encoded as words. This takes a tenth of the memory of rspirv's instructions, and needs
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

    #[inline]
    fn put_operand(&mut self, operand: &Operand) {
        match *operand {
            Operand::IdRef(id) | Operand::IdScope(id) | Operand::IdMemorySemantics(id) => self.put(id, Role::Id),
            Operand::LiteralBit32(number) => self.put(number, Role::Number),
            Operand::MemoryAccess(mask) => self.put(mask.bits(), Role::Other),
            _ => self.put_rare(operand),
        }
    }

    fn put_rare(&mut self, operand: &Operand) {
        operand.assemble_into(&mut self.words);
        let role = if matches!(operand, Operand::LiteralBit64(_)) { Role::Wide } else { Role::Other };
        self.roles.resize(self.words.len(), role);
    }

    pub(super) fn write(
        &mut self,
        class: Class,
        results: [Option<Id>; 2],
        operands: impl IntoIterator<Item = impl std::borrow::Borrow<Operand>>,
    ) -> Result<()> {
        let start = self.end();
        self.put(grammar::number(class).into(), Role::Other);
        results.into_iter().flatten().for_each(|id| self.put(id, Role::Id));
        operands.into_iter().for_each(|operand| self.put_operand(operand.borrow()));
        self.words[start] |= ((self.words.len() - start) as Word) << 16;
        limits::check_word_count(class, self.end() - start)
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

    /// Each word that is an id, and zero for any other. Skipping those would take a branch that is hard to predict.
    pub(super) fn ids_or_zeros(&self) -> impl Iterator<Item = Id> {
        self.words.iter().zip(&self.roles).map(|(&word, &role)| word * Id::from(role == Role::Id))
    }

    pub(super) fn renumber(&mut self, new_ids: &[Id]) {
        for (word, &role) in self.words.iter_mut().zip(&self.roles) {
            // This avoids a branch on the role, which the processor would often mispredict.
            let is_id = role == Role::Id;
            *word = std::hint::select_unpredictable(is_id, new_ids[*word as usize * usize::from(is_id)], *word);
        }
    }

    pub(super) fn instructions(&self) -> impl Iterator<Item = Instruction> {
        let at = |offset| (offset < self.end()).then(|| Inst::decode(&self.words, offset).expect("we wrote it"));
        std::iter::successors(at(0), move |view| at(view.end())).map(|view| self.instruction(view))
    }

    fn instruction(&self, view: Inst) -> Instruction {
        let (mut roles, mut operands) = (&self.roles[view.end() - view.words.len()..], Vec::new());
        let mut raw_operands = view.operands().flatten();
        while let Some(raw) = raw_operands.next() {
            let (word, mut length) = (raw.word(), raw.words.len());
            operands.push(match (roles[0], raw.kind) {
                (Role::Id, OperandKind::IdScope) => Operand::IdScope(word),
                (Role::Id, OperandKind::IdMemorySemantics) => Operand::IdMemorySemantics(word),
                (Role::Id, _) => Operand::IdRef(word),
                (Role::Number, _) => Operand::LiteralBit32(word),
                (Role::Wide, _) => {
                    length = 2;
                    let high = raw_operands.next().map_or(0, |high| high.word());
                    Operand::LiteralBit64(u64::from(high) << 32 | u64::from(word))
                }
                (_, OperandKind::LiteralString) => String::from_utf8_lossy(&read::string(raw.words))[..].into(),
                (_, OperandKind::LiteralExtInstInteger) => Operand::LiteralExtInstInteger(word),
                // A rounding mode is the only enumerant that an extended instruction takes.
                (_, kind) => {
                    grammar::literal(if view.op() == Op::ExtInst { OperandKind::FPRoundingMode } else { kind }, word)
                        .unwrap_or(Operand::LiteralBit32(word))
                }
            });
            roles = &roles[length..];
        }
        Instruction { class: view.class, result_type: view.result_type, result_id: view.result, operands }
    }
}
