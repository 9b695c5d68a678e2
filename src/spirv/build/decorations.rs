//! Names and decorations. An explicit decoration from the input replaces a derived decoration of its kind.

use std::collections::HashSet;

use rspirv::dr::Instruction;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Builder, Ty};
use crate::diagnostic::Result;
use crate::spirv::grammar::unlisted;
use crate::spirv::{Decoration, Id, Op, Operand};

/// The instructions that are merged into the annotations only when the module is finished.
#[derive(Default)]
pub(super) struct Decorations {
    pub explicit: Vec<Instruction>,
    /// The declarations of alias domains, scopes and scope lists, which precede all decorations.
    pub aliasing: Vec<Instruction>,
    /// Each pointer that is cast or copied, with the result.
    pub casts: Vec<(Id, Id)>,
}

impl Builder {
    /// Names an id. Names have no semantics, so a name that `OpName` cannot hold is silently left out.
    pub fn name(&mut self, id: Id, name: &[u8]) {
        if !name.is_empty() && !name.contains(&0) {
            let operands = vec![Operand::IdRef(id), String::from_utf8_lossy(name).into_owned().into()];
            let name = self.instruction(Op::Name, None, None, operands);
            self.module.head.debug_names.extend(name);
        }
    }

    fn decoration(&mut self, id: Id, operands: impl IntoIterator<Item = Operand>) -> Result<Instruction> {
        let operands: Vec<_> = [Operand::IdRef(id)].into_iter().chain(operands).collect();
        let takes_ids = operands[1..].iter().any(|operand| operand.id_ref_any().is_some());
        self.statement(if takes_ids { Op::DecorateId } else { Op::Decorate }, operands)
    }

    pub fn decorate(
        &mut self,
        id: Id,
        decoration: Decoration,
        operands: impl IntoIterator<Item = Operand>,
    ) -> Result<()> {
        self.decorate_with(id, [decoration.into()].into_iter().chain(operands).collect())
    }

    /// [`Self::decorate`], with the decoration as the first of `operands`.
    pub fn decorate_with(&mut self, id: Id, operands: Vec<Operand>) -> Result<()> {
        let instruction = self.decoration(id, operands)?;
        self.module.head.annotations.push(instruction);
        Ok(())
    }

    /// Declares an alias domain, scope or scope list. These instructions belong in the module's annotation section.
    pub fn alias_declaration(&mut self, op: Op, operands: Vec<Operand>) -> Result<Id> {
        let id = self.id();
        let instruction = self.instruction(op, None, Some(id), operands)?;
        self.decorations.aliasing.push(instruction);
        Ok(id)
    }

    pub fn member_offset(&mut self, ty: Ty, member: u32, offset: u32) -> Result<()> {
        self.decorate_member(ty, member, vec![Decoration::Offset.into(), Operand::LiteralBit32(offset)])
    }

    /// Adds a decoration, given as the first of `operands`, to a member. The caller asks for what the decoration needs.
    pub fn decorate_member(&mut self, ty: Ty, member: u32, operands: Vec<Operand>) -> Result<()> {
        let operands = [vec![Operand::IdRef(self.type_id(ty)), Operand::LiteralBit32(member)], operands].concat();
        let instruction = self.instruction(Op::MemberDecorate, None, None, operands)?;
        self.module.head.annotations.push(instruction);
        Ok(())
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
    pub fn decorate_explicitly(&mut self, id: Id, operands: Vec<Operand>) -> Result<()> {
        let instruction = self.decoration(id, operands)?;
        self.decorations.explicit.push(instruction);
        Ok(())
    }

    /// Notes that `cast` is `pointer` under another type or another id.
    pub fn note_cast(&mut self, pointer: Id, cast: Id) {
        self.decorations.casts.push((pointer, cast));
    }

    /// Copies the explicit decorations that `chosen` selects from each pointer to its [casts](Self::note_cast), and the
    /// name of such a pointer too. A cast keeps its own name, and its own decoration of the same kind.
    pub fn repeat_decorations_on_casts(&mut self, chosen: fn(&Operand) -> bool) {
        if !self.decorations.explicit.iter().any(|decoration| chosen(&decoration.operands[1])) {
            return;
        }
        let in_casts = FxHashSet::from_iter(self.decorations.casts.iter().flat_map(|&(source, cast)| [source, cast]));
        let is_wanted =
            |it: &&Instruction| chosen(&it.operands[1]) && in_casts.contains(&it.operands[0].unwrap_id_ref());
        let mut held: FxHashMap<Id, Vec<Instruction>> = FxHashMap::default();
        for decoration in self.decorations.explicit.iter().filter(is_wanted) {
            held.entry(decoration.operands[0].unwrap_id_ref()).or_default().push(decoration.clone());
        }
        if held.is_empty() {
            return;
        }
        let named = |name: &Instruction| {
            (name.operands[0].unwrap_id_ref(), name.operands[1].unwrap_literal_string().to_owned())
        };
        let mut names: FxHashMap<_, _> = self.module.head.debug_names.iter().map(named).collect();
        for (source, cast) in std::mem::take(&mut self.decorations.casts) {
            let Some(inherited) = held.get(&source).cloned() else { continue };
            if let Some(name) = names.get(&source).filter(|_| !names.contains_key(&cast)).cloned() {
                self.name(cast, name.as_bytes());
                names.insert(cast, name);
            }
            for mut decoration in inherited {
                let (own, slot) = (held.entry(cast).or_default(), decoration_slot(&decoration.operands[1..]));
                if own.iter().all(|other| decoration_slot(&other.operands[1..]) != slot) {
                    decoration.operands[0] = Operand::IdRef(cast);
                    own.push(decoration.clone());
                    self.decorations.explicit.push(decoration);
                }
            }
        }
    }
}

/// The leading operands that identify a decoration's slot. An id can have only one decoration in each slot.
pub fn decoration_slot(decoration: &[Operand]) -> &[Operand] {
    match decoration[0] {
        Operand::Decoration(Decoration::FuncParamAttr | Decoration::UserSemantic) => decoration,
        Operand::LiteralBit32(unlisted::ARGUMENT_ATTRIBUTE) => decoration,
        // These are set for each cache level, or for each width of float.
        Operand::Decoration(
            Decoration::CacheControlLoadINTEL
            | Decoration::CacheControlStoreINTEL
            | Decoration::FunctionRoundingModeINTEL
            | Decoration::FunctionDenormModeINTEL
            | Decoration::FunctionFloatingPointModeINTEL,
        ) => &decoration[..2],
        _ => &decoration[..1],
    }
}

impl Decorations {
    /// Adds the explicit decorations to the `derived` list, and removes each derived decoration whose slot they take.
    pub(super) fn merge_into(self, derived: &mut Vec<Instruction>) {
        let Self { explicit, aliasing, .. } = self;
        fn key(decoration: &Instruction) -> (&Operand, &[Operand]) {
            (&decoration.operands[0], decoration_slot(&decoration.operands[1..]))
        }
        if !explicit.is_empty() {
            let decorated: FxHashSet<_> = derived.iter().map(|decoration| decoration.operands[0].clone()).collect();
            let competing = explicit.iter().filter(|decoration| decorated.contains(&decoration.operands[0]));
            let taken: HashSet<_> = competing.map(key).collect();
            derived.retain(|decoration| !taken.contains(&key(decoration)));
        }
        derived.extend(explicit);
        derived.splice(0..0, aliasing);
    }
}
