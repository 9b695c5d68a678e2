//! Joins the output of several builders into exactly the module that a single builder would have made.
//!
//! Every builder starts by making the same *plan*: the header, the signatures and the globals. The rest of the module
//! is a sequence of *parts*. Each builder makes some of the parts, in order, with its own ids, types and constants. The
//! linker visits all parts in order and hands out ids as a single builder would have. It leaves out each declaration
//! that an earlier part has made too.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Builder, Code, Module, Section};
use crate::spirv::read::Inst;
use crate::spirv::{Id, Op, Word};

/// What a builder has made between two cuts.
pub struct Part {
    ids: Range<Id>,
    module: Module,
    casts: Vec<(Id, Id)>,
    shared: Vec<Shared>,
}

/// A declaration that the linker merges with any other that has the same words and label, from any builder.
pub(super) struct Shared {
    id: Id,
    section: Section,
    /// Its words, with those of its continuations.
    words: Range<usize>,
    label: Vec<u8>,
}

impl Part {
    /// Whether two builders have made the same plan.
    pub fn is_same(&self, other: &Self) -> bool {
        self.ids == other.ids && self.module.sections == other.module.sections
    }
}

impl Builder {
    /// Lets the linker merge the latest declaration with any other that has the same contents and label.
    pub fn share(&mut self, id: Id, label: &[u8]) {
        let (section, start) = self.latest_declaration;
        // The linker takes the plan as it is.
        if self.first_of_part > 1 {
            debug_assert_eq!(Inst::decode(self.module[section].words(), start).ok().and_then(|it| it.result), Some(id));
            self.shared.push(Shared { id, section, words: start..self.module[section].end(), label: label.to_owned() });
        }
    }

    /// Takes out everything made since the last cut, as a part. Later parts can still refer to its ids.
    pub fn cut(&mut self) -> Part {
        Part {
            ids: std::mem::replace(&mut self.first_of_part, self.bound)..self.bound,
            module: std::mem::take(&mut self.module),
            casts: std::mem::take(&mut self.casts),
            shared: std::mem::take(&mut self.shared),
        }
    }
}

pub struct Linker {
    whole: Builder,
    /// For each builder, the new id of each of its own.
    new_ids: Vec<Vec<Id>>,
    /// The id of each shared declaration, by its label and by its words in the ids of the whole module.
    declared: FxHashMap<(Vec<u8>, Vec<Word>), Id>,
}

impl Linker {
    /// Starts with the plan. The `builders` have been cut after each part, so only their requirements are left.
    pub fn new(plan: Part, builders: Vec<Builder>) -> Self {
        let new_ids = vec![Vec::from_iter(0..plan.ids.end); builders.len()];
        let mut builders = builders.into_iter();
        let mut whole = builders.next().expect("one has made the plan");
        builders.for_each(|other| whole.requirements.unite(other.requirements));
        (whole.bound, whole.module, whole.casts) = (plan.ids.end, plan.module, plan.casts);
        Self { whole, new_ids, declared: FxHashMap::default() }
    }

    /// Adds the next part, which comes from the builder with this index.
    pub fn add(&mut self, builder: usize, mut part: Part) {
        let repeated = self.assign_ids(builder, &mut part);
        let (whole, new_ids) = (&mut self.whole.module, &self.new_ids[builder]);
        for (target, mut source) in whole.sections.iter_mut().zip(part.module.sections) {
            leave_out(&mut source, &repeated);
            source.renumber(new_ids);
            target.append(&source);
        }
        part.module.imports.iter_mut().chain(&mut part.module.functions).for_each(|code| code.renumber(new_ids));
        whole.imports.append(&mut part.module.imports);
        whole.functions.append(&mut part.module.functions);
        whole.most_cases = whole.most_cases.max(part.module.most_cases);
        let casts = part.casts.iter().map(|&(pointer, cast)| (new_ids[pointer as usize], new_ids[cast as usize]));
        self.whole.casts.extend(casts);
    }

    /// Maps each id of a part to its id in the whole module. Returns the part's ids of the declarations that an earlier
    /// part has made too.
    fn assign_ids(&mut self, builder: usize, part: &mut Part) -> Vec<Id> {
        let (new_ids, mut repeated) = (&mut self.new_ids[builder], Vec::new());
        part.shared.sort_unstable_by_key(|shared| std::cmp::Reverse(shared.id));
        for id in part.ids.clone() {
            let mut new_id = self.whole.bound;
            if let Some(Shared { section, words, label, .. }) = part.shared.pop_if(|shared| shared.id == id) {
                let renumber = |used: Id| if used == id { 0 } else { new_ids[used as usize] };
                let words = part.module[section].words_with(words, renumber);
                new_id = *self.declared.entry((label, words)).or_insert(new_id);
            }
            if new_id == self.whole.bound {
                self.whole.bound += 1
            } else {
                repeated.push(id)
            }
            new_ids.push(new_id);
        }
        repeated
    }

    /// The builder of the whole module. Its interning tables are stale, so the caller must only finish it.
    pub fn into_builder(self) -> Builder {
        self.whole
    }
}

/// Removes the declarations with these ids, and their names, decorations and continuations.
fn leave_out(section: &mut Code, ids: &[Id]) {
    let mut is_kept = true;
    section.retain(|code, instruction| {
        if !is_continuation(instruction) {
            let subject = instruction.result.or_else(|| code.first_id(instruction));
            is_kept = subject.is_none_or(|id| ids.binary_search(&id).is_err());
        }
        is_kept
    });
}

/// Whether an instruction holds further members of the composite before it.
fn is_continuation(instruction: Inst) -> bool {
    use Op::*;
    matches!(
        instruction.op(),
        TypeStructContinuedINTEL | ConstantCompositeContinuedINTEL | SpecConstantCompositeContinuedINTEL
    )
}
