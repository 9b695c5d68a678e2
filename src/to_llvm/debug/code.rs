//! Debug information within a function's body: source locations, scopes, and the records that locate variables.

use rustc_hash::FxHashMap;

use super::scopes::subprogram_of;
use super::{Item, MAX_DEPTH};
use crate::llvm::{Block, DebugLocation, Entity, Function, Instruction, Kind, Node, Record};
use crate::mapping::debug::{ARGUMENT, DebugOp, FRAGMENT};
use crate::spirv::read::Inst;
use crate::spirv::{Id, Op};
use crate::to_llvm::Walker;
use crate::to_llvm::values::Slot;

/// The current source position, from which a `DILocation` is made.
#[derive(Clone, Copy, Default, PartialEq)]
struct DebugLoc<'c> {
    scope: Option<Node<'c>>,
    inlined_at: Option<Node<'c>>,
    /// The line, the file and the column.
    line: Option<(u32, Option<Node<'c>>, u32)>,
}

/// A `DebugDeclare` or a `DebugValue`. It waits for the end of the body, since its value may be defined later.
struct Pending<'w, 'c> {
    item: Item<'w>,
    place: DebugLoc<'c>,
    block: Block<'c>,
    after: Option<Instruction<'c>>,
}

#[derive(Default)]
pub struct BodyDebugInfo<'w, 'c> {
    /// The function's `DISubprogram`. A function without one may still hold inlined code that has debug information.
    subprogram: Option<Node<'c>>,
    place: DebugLoc<'c>,
    /// The place that the builder has. It follows only at an instruction, since several markers often stand in a row.
    built_at: DebugLoc<'c>,
    records: Vec<Pending<'w, 'c>>,
    /// The function definition around each scope.
    owners: FxHashMap<Node<'c>, Option<Node<'c>>>,
    /// For each scope, the one that stands for it in another file.
    in_files: FxHashMap<(Node<'c>, Node<'c>), Node<'c>>,
    /// The scope, the line and the size of each variable.
    variables: FxHashMap<Node<'c>, (Option<Node<'c>>, u32, u64)>,
    /// The file of the last line, with its id.
    file: (Id, Option<Node<'c>>),
    /// The last location that has been made.
    last: Option<(DebugLoc<'c>, Node<'c>)>,
}

impl<'a, 'c> Walker<'a, 'c> {
    /// Attaches a function's `DISubprogram`, if it has one.
    pub fn begin_body_debug_info(&mut self, definition: Inst<'a>, function: Function<'c>) {
        if self.debug.units.is_empty() || self.body.extent.is_empty() {
            return;
        }
        let has_definitions = self.debug.sets.iter().any(|(_, format)| format.is_non_semantic());
        let mut items =
            self.outline.contents(definition).take_while(|_| has_definitions).filter_map(|it| self.as_item(it));
        let stated = items.find(|item| item.op == DebugOp::Definition);
        let described = stated.map(|item| item.word(0)).or(self.debug.functions.get(&definition.id()).copied());
        let subprogram = described.and_then(|id| self.node_that(id, |op| op == DebugOp::Function));
        self.body.debug.subprogram = subprogram.filter(|&node| self.debug.attached.insert(node));
        self.body.debug.subprogram.inspect(|&node| function.add_debug_attachment(node));
    }

    /// Updates the builder's debug location for an instruction that is about to be translated, and queues debug
    /// records.
    pub fn track_debug_location(&mut self, instruction: Inst<'a>) {
        if self.debug.units.is_empty() {
            return;
        }
        let BodyDebugInfo { subprogram, mut place, .. } = self.body.debug;
        match (instruction.op(), instruction.words, self.as_item(instruction)) {
            (Op::Line, &[file, line, column], _) => place.line = Some((line, self.file_of_line(file), column)),
            (Op::NoLine, ..) => place.line = None,
            (.., Some(item)) => match item.op {
                DebugOp::Line => {
                    place.line = Some((
                        self.literal(item.format, item.word(1)),
                        self.file_of_line(item.word(0)),
                        self.literal(item.format, item.word(3)),
                    ))
                }
                DebugOp::NoLine => place.line = None,
                DebugOp::Scope | DebugOp::NoScope => {
                    (place.scope, place.inlined_at) =
                        (self.scope_node(item.word(0)), self.node_that(item.word(1), |op| op == DebugOp::InlinedAt));
                    place.scope = place.scope.filter(|&scope| self.body.debug.holds(scope, place.inlined_at));
                }
                DebugOp::Declare | DebugOp::Value if self.body.is_in_block => {
                    let block = self.builder.block();
                    return self.body.debug.records.push(Pending {
                        item,
                        place,
                        block,
                        after: block.last_instruction(),
                    });
                }
                _ => return,
            },
            (Op::Label, ..) => {
                place = DebugLoc::default();
                self.build_at(place)
            }
            // LLVM's verifier demands a location on any call that could be inlined.
            (Op::FunctionCall, ..) if place.scope.is_none() => {
                self.build_at(DebugLoc { scope: subprogram, ..DebugLoc::default() })
            }
            _ => self.build_at(place),
        }
        self.body.debug.place = place;
    }

    fn file_of_line(&mut self, id: Id) -> Option<Node<'c>> {
        if self.body.debug.file.0 != id {
            self.body.debug.file = (id, self.file(id));
        }
        self.body.debug.file.1
    }

    fn build_at(&mut self, place: DebugLoc<'c>) {
        if std::mem::replace(&mut self.body.debug.built_at, place) != place {
            let location = self.location(place);
            self.builder.set_debug_location(location);
        }
    }

    fn location(&mut self, place: DebugLoc<'c>) -> Option<Node<'c>> {
        if let Some((_, location)) = self.body.debug.last.filter(|last| last.0 == place) {
            return Some(location);
        }
        let (mut scope, (line, file, column)) = (place.scope?, place.line.unwrap_or_default());
        if let Some(file) = file {
            scope = *self.body.debug.in_files.entry((scope, file)).or_insert_with(|| {
                let path = |file: Node<'c>| (file.entity().texts[0], file.entity().name);
                let in_file =
                    Entity { kind: Kind::BlockFile, scope: Some(scope), file: Some(file), ..Entity::default() };
                if scope.entity().file.map(path) == Some(path(file)) { scope } else { self.module.make(&in_file) }
            });
        }
        let location = self.module.location(DebugLocation { line, column, scope, inlined_at: place.inlined_at });
        Some(self.body.debug.last.insert((place, location)).1)
    }

    /// Inserts the queued debug records, once the whole body is translated.
    pub fn end_body_debug_info(&mut self) {
        self.builder.set_debug_location(None);
        for Pending { item, place, block, after } in std::mem::take(&mut self.body.debug.records) {
            self.record(item, place).inspect(|&record| block.add_record(after, record));
        }
    }

    fn record(&mut self, item: Item<'a>, mut place: DebugLoc<'c>) -> Option<Record<'c>> {
        let variable = self.node_that(item.word(0), |op| matches!(op, DebugOp::Local | DebugOp::InlinedVariable))?;
        let body = &mut self.body.debug;
        let (scope, line, size) = *body.variables.entry(variable).or_insert_with(|| {
            let Entity { scope, line, ty, .. } = variable.entity();
            (scope, line, super::types::size_of(ty))
        });
        if body.owner(place.scope) != body.owner(scope) {
            let line = place.line.or(Some((line, None, 0)));
            place = DebugLoc { scope: scope.filter(|&scope| body.holds(scope, None)), inlined_at: None, line };
        }
        let stated = self.node_that(item.word(2), |op| op == DebugOp::Expression);
        let operations = stated.map(Node::operations).unwrap_or_default();
        // Further operands are indices that select a part of the variable, which a `DIExpression` cannot do.
        let is_known = stated.is_some()
            && item.words.len() == 3
            && operations.iter().all(|operation| operation[0] != ARGUMENT || operation[1..] == [0]);
        let value = match self.slot(item.word(1)) {
            Ok(Slot::Value(value)) if is_known && value.ty().is_sized() => Some(value),
            _ => None,
        };
        let fragment = operations.last().copied().filter(|last| last[0] == FRAGMENT);
        let expression = match fragment {
            // LLVM rejects a fragment that covers the whole variable, or reaches past its end.
            Some(&[_, 0, bits]) if bits >= size && size != 0 => {
                self.module.expression(&operations[..operations.len() - 1].concat())
            }
            Some(&[_, offset, bits]) if offset + bits > size && size != 0 => None,
            _ => stated.filter(|_| value.is_some()).or_else(|| self.module.expression(fragment.unwrap_or_default())),
        };
        let is_address = item.op == DebugOp::Declare && value.is_none_or(|value| value.ty().is_pointer());
        Some(Record { is_address, value, variable, expression: expression?, location: self.location(place)? })
    }
}

impl<'c> BodyDebugInfo<'_, 'c> {
    fn owner(&mut self, scope: Option<Node<'c>>) -> Option<Node<'c>> {
        *self.owners.entry(scope?).or_insert_with(|| subprogram_of(scope))
    }

    /// Whether code in `scope`, inlined at `inlined_at`, may appear in this function.
    fn holds(&mut self, scope: Node<'c>, inlined_at: Option<Node<'c>>) -> bool {
        let outer = |call: Option<Node<'c>>| call?.as_location();
        let calls =
            std::iter::successors(outer(inlined_at), |call| outer(call.inlined_at)).take(MAX_DEPTH as usize * 4);
        let owner =
            self.owner(Some(scope)).and_then(|own| calls.last().map_or(Some(own), |it| self.owner(Some(it.scope))));
        owner.is_some() && (self.subprogram.is_none() || owner == self.subprogram)
    }
}
