//! Joins the output of several builders into exactly the module that a single builder would have made.
//!
//! Every builder starts by making the same *plan*: the header, the signatures and the globals. The rest of the module
//! is a sequence of *parts*. Each builder makes some of the parts, in order, with its own ids, types and constants. The
//! linker visits all parts in order and hands out ids as a single builder would have. It leaves out each declaration
//! that an earlier part has made too.

use std::collections::HashMap;
use std::ops::Range;

use rspirv::dr::{self, Instruction};
use rustc_hash::FxHashMap;

use super::decorations::Decorations;
use super::{Builder, Module};
use crate::spirv::{Id, Op, Operand};

/// What a builder has made between two cuts.
pub struct Part {
    ids: Range<Id>,
    module: Module,
    decorations: Decorations,
    shared: Vec<(Id, Vec<u8>)>,
}

/// The lists of instructions that come before the functions.
fn lists<'m>(head: &'m mut dr::Module, decorations: &'m mut Decorations) -> [&'m mut Vec<Instruction>; 10] {
    [
        &mut head.ext_inst_imports,
        &mut head.entry_points,
        &mut head.execution_modes,
        &mut head.debug_string_source,
        &mut head.debug_names,
        &mut head.debug_module_processed,
        &mut head.annotations,
        &mut head.types_global_values,
        &mut decorations.explicit,
        &mut decorations.aliasing,
    ]
}

impl Part {
    /// Whether two builders have made the same plan.
    pub fn is_same(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.module.head.global_inst_iter(), other.module.head.global_inst_iter());
        self.ids == other.ids && ours.eq(theirs)
    }
}

impl Builder {
    /// Lets the linker merge a declaration with any other that has the same contents and label, from any builder.
    pub fn share(&mut self, id: Id, label: &[u8]) {
        self.shared.push((id, label.to_owned()));
    }

    /// Takes out everything made since the last cut, as a part. Later parts can still refer to its ids.
    pub fn cut(&mut self) -> Part {
        Part {
            ids: std::mem::replace(&mut self.first_of_part, self.bound)..self.bound,
            module: std::mem::take(&mut self.module),
            decorations: std::mem::take(&mut self.decorations),
            shared: std::mem::take(&mut self.shared),
        }
    }
}

/// A declaration's opcode, type and operands, in the ids of the whole module, and its label.
type Identity = (&'static str, Option<Id>, Vec<Operand>, Vec<u8>);

pub struct Linker {
    whole: Builder,
    /// For each builder, the new id of each of its own.
    new_ids: Vec<Vec<Id>>,
    declared: HashMap<Identity, Id>,
}

impl Linker {
    /// Starts with the plan. The `builders` have been cut after each part, so only their requirements are left.
    pub fn new(plan: Part, builders: Vec<Builder>) -> Self {
        let new_ids = vec![Vec::from_iter(0..plan.ids.end); builders.len()];
        let mut builders = builders.into_iter();
        let mut whole = builders.next().expect("one has made the plan");
        builders.for_each(|other| whole.requirements.unite(other.requirements));
        (whole.bound, whole.module, whole.decorations) = (plan.ids.end, plan.module, plan.decorations);
        Self { whole, new_ids, declared: HashMap::new() }
    }

    /// Adds the next part, which comes from the builder with this index.
    pub fn add(&mut self, builder: usize, mut part: Part) {
        let repeated = self.assign_ids(builder, &mut part);
        let (whole, new_ids) = (&mut self.whole, &self.new_ids[builder]);
        let targets = lists(&mut whole.module.head, &mut whole.decorations);
        for (target, source) in targets.into_iter().zip(lists(&mut part.module.head, &mut part.decorations)) {
            let mut is_repeated = false;
            for mut instruction in source.drain(..) {
                // A declaration that is left out takes along its names, its decorations and its continuations.
                if !is_continuation(&instruction) {
                    let subject = instruction.result_id.or_else(|| instruction.operands.first()?.id_ref_any());
                    is_repeated = subject.is_some_and(|id| repeated.binary_search(&id).is_ok());
                }
                if !is_repeated {
                    renumber(&mut instruction, new_ids);
                    target.push(instruction);
                }
            }
        }
        let casts = part.decorations.casts.iter();
        whole
            .decorations
            .casts
            .extend(casts.map(|&(pointer, cast)| (new_ids[pointer as usize], new_ids[cast as usize])));
        part.module.imports.iter_mut().chain(&mut part.module.functions).for_each(|code| code.renumber(new_ids));
        whole.module.imports.append(&mut part.module.imports);
        whole.module.functions.append(&mut part.module.functions);
        whole.module.most_cases = whole.module.most_cases.max(part.module.most_cases);
    }

    /// Maps each id of a part to its id in the whole module. Returns the part's ids of the declarations that an earlier
    /// part has made too.
    fn assign_ids(&mut self, builder: usize, part: &mut Part) -> Vec<Id> {
        let (new_ids, head) = (&mut self.new_ids[builder], &part.module.head);
        let lists = [&head.types_global_values, &head.ext_inst_imports, &head.debug_string_source];
        let declarations = lists.into_iter().flat_map(|list| list.chunk_by(|_, next| is_continuation(next)));
        let declarations = FxHashMap::from_iter(declarations.map(|pieces| (pieces[0].result_id, pieces)));
        part.shared.sort_unstable_by_key(|&(id, _)| std::cmp::Reverse(id));

        let mut repeated = Vec::new();
        for id in part.ids.clone() {
            let mut new_id = self.whole.bound;
            if let Some((_, label)) = part.shared.pop_if(|shared| shared.0 == id) {
                let pieces = declarations[&Some(id)];
                let operands = pieces.iter().flat_map(|piece| piece.operands.iter().cloned()).collect();
                let mut declaration = Instruction { result_id: None, operands, ..pieces[0] };
                renumber(&mut declaration, new_ids);
                let identity = (declaration.class.opname, declaration.result_type, declaration.operands, label);
                new_id = *self.declared.entry(identity).or_insert(new_id);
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

/// Whether an instruction holds further members of the composite before it.
fn is_continuation(instruction: &Instruction) -> bool {
    use Op::*;
    matches!(
        instruction.class.opcode,
        TypeStructContinuedINTEL | ConstantCompositeContinuedINTEL | SpecConstantCompositeContinuedINTEL
    )
}

fn renumber(instruction: &mut Instruction, new_ids: &[Id]) {
    let operands = instruction.operands.iter_mut().filter_map(Operand::id_ref_any_mut);
    for id in instruction.result_type.iter_mut().chain(&mut instruction.result_id).chain(operands) {
        *id = new_ids[*id as usize];
    }
}
