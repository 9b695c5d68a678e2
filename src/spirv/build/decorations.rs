//! Names and decorations. An explicit decoration from the input replaces a derived decoration of its kind.

use rspirv::binary::Assemble;
use rspirv::dr::Instruction;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Builder, Section, Ty};
use crate::diagnostic::Result;
use crate::spirv::grammar::{self, unlisted};
use crate::spirv::read::Inst;
use crate::spirv::{Decoration, Id, Op, Operand, Word};

impl Builder {
    /// Names an id. Names have no semantics, so a name that `OpName` cannot hold is silently left out.
    pub fn name(&mut self, id: Id, name: &[u8]) {
        if !name.is_empty() && !name.contains(&0) {
            _ = self.module[Section::Names].write_text(Op::Name, id, &String::from_utf8_lossy(name));
        }
    }

    fn decoration(&mut self, section: Section, id: Id, operands: impl IntoIterator<Item = Operand>) -> Result<()> {
        let operands: Vec<_> = [Operand::IdRef(id)].into_iter().chain(operands).collect();
        let takes_ids = operands[1..].iter().any(|operand| operand.id_ref_any().is_some());
        self.state(section, if takes_ids { Op::DecorateId } else { Op::Decorate }, &operands)
    }

    pub fn decorate(
        &mut self,
        id: Id,
        decoration: Decoration,
        operands: impl IntoIterator<Item = Operand>,
    ) -> Result<()> {
        self.decoration(Section::Decorations, id, [decoration.into()].into_iter().chain(operands))
    }

    /// [`Self::decorate`], with the decoration as the first of `operands`.
    pub fn decorate_with(&mut self, id: Id, operands: Vec<Operand>) -> Result<()> {
        self.decoration(Section::Decorations, id, operands)
    }

    /// Declares an alias domain, scope or scope list. These instructions belong in the module's annotation section.
    pub fn alias_declaration(&mut self, op: Op, operands: Vec<Operand>) -> Result<Id> {
        let id = self.id();
        self.declare_in(Section::Aliasing, grammar::class(op), None, id, &operands).map(|()| id)
    }

    pub fn member_offset(&mut self, ty: Ty, member: u32, offset: u32) -> Result<()> {
        self.decorate_member(ty, member, vec![Decoration::Offset.into(), Operand::LiteralBit32(offset)])
    }

    /// Adds a decoration, given as the first of `operands`, to a member. The caller asks for what the decoration needs.
    pub fn decorate_member(&mut self, ty: Ty, member: u32, operands: Vec<Operand>) -> Result<()> {
        let operands = [vec![Operand::IdRef(self.type_id(ty)), Operand::LiteralBit32(member)], operands].concat();
        self.module[Section::Decorations].write(grammar::class(Op::MemberDecorate), [None, None], &operands)
    }

    /// Adds a decoration that is only a hint, if the options allow it.
    pub fn hint(&mut self, id: Id, decoration: Decoration, operands: impl IntoIterator<Item = Operand>) -> Result<()> {
        if self.requirements.is_available(&decoration.into()) {
            self.decorate(id, decoration, operands)
        } else {
            Ok(())
        }
    }

    /// Adds a decoration, given as the first of `operands`, in place of any of its kind from [`Self::decorate`].
    pub fn decorate_explicitly(&mut self, id: Id, operands: impl IntoIterator<Item = Operand>) -> Result<()> {
        self.decoration(Section::ExplicitDecorations, id, operands)
    }

    /// Notes that `cast` is `pointer` under another type or another id.
    pub fn note_cast(&mut self, pointer: Id, cast: Id) {
        self.casts.push((pointer, cast));
    }

    /// Copies the explicit decorations that `chosen` selects from each pointer to its [casts](Self::note_cast), and the
    /// name of such a pointer too. A cast keeps its own name, and its own decoration of the same kind.
    pub fn repeat_decorations_on_casts(&mut self, chosen: fn(Decoration) -> bool) {
        let explicit = &self.module[Section::ExplicitDecorations];
        let is_chosen = |decoration: &Inst| Decoration::from_u32(decoration.words[1]).is_some_and(chosen);
        if self.casts.is_empty() || !explicit.views().any(|decoration| is_chosen(&decoration)) {
            return;
        }
        let in_casts = FxHashSet::from_iter(self.casts.iter().flat_map(|&(source, cast)| [source, cast]));
        let mut held: FxHashMap<Id, Vec<Instruction>> = FxHashMap::default();
        for decoration in explicit.views().filter(is_chosen).filter(|it| in_casts.contains(&it.words[0])) {
            held.entry(decoration.words[0]).or_default().push(explicit.instruction(decoration));
        }
        if held.is_empty() {
            return;
        }
        let named = self.module[Section::Names].views().filter(|name| in_casts.contains(&name.words[0]));
        let mut names: FxHashMap<_, _> = named.map(|name| (name.words[0], name.text(1))).collect();
        for (source, cast) in std::mem::take(&mut self.casts) {
            let Some(inherited) = held.get(&source).cloned() else { continue };
            if let Some(name) = names.get(&source).filter(|_| !names.contains_key(&cast)).cloned() {
                self.name(cast, name.as_bytes());
                names.insert(cast, name);
            }
            for mut decoration in inherited {
                let (own, slot) = (held.entry(cast).or_default(), decoration_slot(&decoration.operands[1..]));
                if own.iter().all(|other| decoration_slot(&other.operands[1..]) != slot) {
                    decoration.operands[0] = Operand::IdRef(cast);
                    self.module[Section::ExplicitDecorations].push(&decoration);
                    own.push(decoration);
                }
            }
        }
    }

    /// Removes each derived decoration whose slot an explicit one takes.
    pub(super) fn drop_overruled_decorations(&mut self) {
        if self.module[Section::ExplicitDecorations].end() == 0 {
            return;
        }
        let mut derived = std::mem::take(&mut self.module[Section::Decorations]);
        let decorated = FxHashSet::from_iter(derived.views().map(|decoration| decoration.words[0]));
        let competing = self.module[Section::ExplicitDecorations].views().filter(|it| decorated.contains(&it.words[0]));
        let taken = FxHashSet::from_iter(competing.map(|it| (it.words[0], slot(&it.words[1..]))));
        derived.retain(|_, it| it.op() == Op::MemberDecorate || !taken.contains(&(it.words[0], slot(&it.words[1..]))));
        self.module[Section::Decorations] = derived;
    }
}

/// The leading words that identify a decoration's slot. An id can have only one decoration in each slot.
fn slot(decoration: &[Word]) -> &[Word] {
    use Decoration::*;
    match Decoration::from_u32(decoration[0]) {
        Some(FuncParamAttr | UserSemantic) => decoration,
        _ if decoration[0] == unlisted::ARGUMENT_ATTRIBUTE => decoration,
        // These are set for each cache level, or for each width of float.
        Some(
            CacheControlLoadINTEL
            | CacheControlStoreINTEL
            | FunctionRoundingModeINTEL
            | FunctionDenormModeINTEL
            | FunctionFloatingPointModeINTEL,
        ) => &decoration[..2],
        _ => &decoration[..1],
    }
}

/// The [slot] of a decoration that is given as operands.
pub fn decoration_slot(decoration: &[Operand]) -> Vec<Word> {
    slot(&Vec::from_iter(decoration.iter().flat_map(Assemble::assemble))).to_vec()
}
