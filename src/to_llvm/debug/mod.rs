//! Debug information, from any of the four extended instruction sets for it.
//!
//! Debug information never fails a translation: an operand of the wrong kind counts as missing. Each metadata node is
//! made when it is first needed. Every cycle passes through a composite type or a function definition, so those nodes
//! are made empty and completed at the end.

mod code;
mod macros;
mod scopes;
mod types;

use std::collections::HashMap;

use rustc_hash::{FxHashMap, FxHashSet};

pub use self::code::BodyDebugInfo;
use super::Walker;
use super::values::Slot;
use crate::llvm::{Entity, Kind, Metadata, Node};
use crate::mapping::debug::{DebugOp, FORWARD, Field, MAX_DEPTH, SETS, set_flags};
use crate::options::DebugFormat;
use crate::spirv::read::Inst;
use crate::spirv::{Id, Op, Word};

/// An instruction of a debug instruction set. `words` are its operands after the set and the opcode.
#[derive(Clone, Copy)]
pub struct Item<'w> {
    id: Id,
    op: DebugOp,
    format: DebugFormat,
    words: &'w [Word],
}

/// The module's debug instructions, and the nodes that have been made for them.
#[derive(Default)]
pub struct DebugInfo<'w, 'c> {
    sets: Vec<(Id, DebugFormat)>,
    /// The debug instructions outside functions.
    items: Vec<Item<'w>>,
    /// The node for each id. `None` means that it has no node, or that its node is still being made.
    nodes: FxHashMap<Id, Option<Node<'c>>>,
    /// The nodes that were made empty, and must be completed.
    pending: Vec<(Item<'w>, Node<'c>)>,
    /// For each composite or function, the instructions that name it as their parent or their target.
    children: FxHashMap<Id, Vec<Item<'w>>>,
    /// The composite that lists each member.
    owners: FxHashMap<Id, Id>,
    /// For each forward declaration of a composite, its definition.
    definitions: FxHashMap<Id, Id>,
    /// For each path, the first `DebugSource` that has a text or a checksum.
    texts: FxHashMap<Id, Item<'w>>,
    /// The `DebugFunction` of each function.
    functions: FxHashMap<Id, Id>,
    /// The subprograms that are attached to a function. LLVM allows only one function for each.
    attached: FxHashSet<Node<'c>>,
    /// The nodes that each compile unit lists, and that each function definition retains.
    listed: FxHashMap<Node<'c>, Vec<Node<'c>>>,
    units: Vec<Node<'c>>,
    /// The highest DWARF version of any compile unit.
    dwarf: u32,
    /// Whether argument numbers are literals, as llvm-spirv writes them even in the non-semantic sets.
    has_literal_arguments: bool,
    /// How deeply calls of `node` are nested.
    depth: u32,
}

impl<'w> Item<'w> {
    /// The operand that holds a field.
    fn field(self, field: Field) -> Option<Word> {
        self.words.get(self.op.fields(self.format).iter().position(|&known| known == field)?).copied()
    }

    /// The operands after the last field.
    fn tail(self) -> &'w [Word] {
        self.words.get(self.op.fields(self.format).len()..).unwrap_or_default()
    }

    /// Operand `index`, or 0, which is never a valid id.
    fn word(self, index: usize) -> Word {
        self.words.get(index).copied().unwrap_or(0)
    }
}

impl<'a, 'c> Walker<'a, 'c> {
    /// Whether an id is a debug instruction set that is being translated.
    pub fn is_debug_set(&self, set: Id) -> bool {
        self.debug.sets.iter().any(|known| known.0 == set)
    }

    pub fn find_debug_sets(&mut self) {
        let imports = self.outline.all(Op::ExtInstImport).filter(|_| self.options.debug_info);
        self.debug.sets = imports.filter_map(|import| Some((import.id(), SETS.llvm(&*import.text(0))?))).collect();
    }

    fn as_item(&self, instruction: Inst<'a>) -> Option<Item<'a>> {
        let (Op::ExtInst | Op::ExtInstWithForwardRefsKHR, &[set, number, ref words @ ..]) =
            (instruction.op(), instruction.words)
        else {
            return None;
        };
        let format = self.debug.sets.iter().find(|known| known.0 == set)?.1;
        Some(Item { id: instruction.id(), op: DebugOp::numbered(number)?, format, words })
    }

    /// The debug instruction with this id. A template resolves to its target, and a forward declaration to its
    /// definition.
    fn item(&self, id: Id) -> Option<Item<'a>> {
        let find = |id| self.as_item(self.binary.definition(id).ok()?);
        let item =
            find(id).and_then(|item| if item.op == DebugOp::Template { find(item.word(0)) } else { Some(item) })?;
        let definition = (item.op == DebugOp::Composite).then(|| self.debug.definitions.get(&item.id)).flatten();
        definition.map_or(Some(item), |&id| find(id))
    }

    /// Indexes the debug instructions, and makes the compile units. Constants and global variables must be translated.
    pub fn begin_debug_info(&mut self) {
        if self.debug.sets.is_empty() {
            return;
        }
        let items =
            Vec::from_iter(self.outline.declarations.iter().filter_map(|&instruction| self.as_item(instruction)));
        self.match_declarations(&items);
        for &item in &items {
            match item.op {
                DebugOp::Composite => self.debug.owners.extend(item.tail().iter().map(|&member| (member, item.id))),
                DebugOp::Function if !item.format.is_non_semantic() => {
                    self.debug.functions.extend(item.tail().first().map(|&function| (function, item.id)))
                }
                DebugOp::Source if item.words.len() > 1 => drop(self.debug.texts.entry(item.word(0)).or_insert(item)),
                DebugOp::Definition => drop(self.debug.functions.insert(item.word(1), item.word(0))),
                DebugOp::Local if let [argument] = *item.tail() => {
                    self.debug.has_literal_arguments |= self.constant_integer(argument).is_none()
                }
                _ => {}
            }
            let parent = match item.op {
                DebugOp::Template => Some(item.word(0)),
                _ => item.field(Field::Parent).filter(|_| item.op == DebugOp::Declaration),
            };
            if let Some(parent) = parent.and_then(|id| self.item(id)) {
                self.debug.children.entry(parent.id).or_default().push(item);
            }
        }
        self.debug.items = items;
        self.make_units();
    }

    fn match_declarations(&mut self, items: &[Item<'a>]) {
        let composites = items.iter().filter(|item| item.op == DebugOp::Composite);
        let key = |item: &Item| {
            [Field::Name, Field::LinkageName, Field::Source, Field::Line, Field::Size].map(|field| item.field(field))
        };
        let is_declared = |item: &&Item| {
            let mut entity = Entity::default();
            set_flags(&mut entity, self.literal(item.format, item.field(Field::Flags).unwrap_or(0)));
            entity.flags & FORWARD != 0
        };
        let (declared, defined): (Vec<_>, Vec<_>) = composites.partition(is_declared);
        let defined: HashMap<_, _> = defined.into_iter().map(|item| (key(item), item.id)).collect();
        self.debug.definitions =
            declared.into_iter().filter_map(|item| Some((item.id, *defined.get(&key(item))?))).collect();
    }

    /// The node for an instruction, if it has one.
    fn node(&mut self, id: Id) -> Option<Node<'c>> {
        self.node_that(id, |_| true)
    }

    fn node_that(&mut self, id: Id, fits: impl FnOnce(DebugOp) -> bool) -> Option<Node<'c>> {
        self.item(id).filter(|item| fits(item.op)).and_then(|item| self.node_of(item))
    }

    fn node_of(&mut self, item: Item<'a>) -> Option<Node<'c>> {
        if let Some(&known) = self.debug.nodes.get(&item.id) {
            return known;
        } else if self.debug.depth >= MAX_DEPTH {
            return None;
        }
        self.debug.depth += 1;
        self.debug.nodes.insert(item.id, None);
        let node = if item.op.is_type() { self.debug_type(item) } else { self.debug_declaration(item) };
        self.debug.nodes.insert(item.id, node);
        self.debug.depth -= 1;
        node
    }

    /// A numeric operand. The non-semantic sets give it as the id of a constant, and the others as a literal.
    fn literal(&self, format: DebugFormat, word: Word) -> u32 {
        if format.is_non_semantic() { self.constant_integer(word).unwrap_or(0) as u32 } else { word }
    }

    /// The text of an `OpString`, or an empty text for any other id.
    fn debug_text(&self, id: Id) -> &'c [u8] {
        let string = self.binary.definition(id).ok().filter(|definition| definition.op() == Op::String);
        string.map_or(&[], |string| self.intern_string(&string.string(0)))
    }

    /// Interns a text as an `MDString`, so that it lives as long as the context.
    fn intern_string(&self, text: &[u8]) -> &'c [u8] {
        if let Metadata::String(kept) = self.module.string(text) { kept } else { &[] }
    }

    /// Reads an instruction's fields into the description of a node.
    fn entity(&mut self, item: Item, kind: Kind, tag: u32) -> Entity<'c> {
        let mut entity = Entity { kind, tag, ..Entity::default() };
        for (&field, &word) in item.op.fields(item.format).iter().zip(item.words) {
            match field {
                Field::Name => entity.name = self.debug_text(word),
                Field::LinkageName => entity.linkage_name = self.debug_text(word),
                Field::Text(index) => entity.texts[index] = self.debug_text(word),
                Field::Type => entity.ty = self.type_node(word),
                Field::Source => entity.file = self.file(word),
                Field::Parent => entity.scope = self.scope_node(word),
                Field::Line => entity.line = self.literal(item.format, word),
                Field::Column => entity.column = self.literal(item.format, word),
                Field::Flags => set_flags(&mut entity, self.literal(item.format, word)),
                Field::Number => entity.number = self.literal(item.format, word).into(),
                Field::Size => entity.size = self.constant_integer(word).unwrap_or(0),
                Field::Offset => entity.offset = self.constant_integer(word).unwrap_or(0),
                Field::Own => {}
            }
        }
        entity
    }

    /// A constant, or the address of a variable or a function.
    fn constant_metadata(&mut self, id: Id) -> Metadata<'c> {
        match self.slot(id) {
            Ok(Slot::Value(value)) if value.is_constant() => Metadata::Value(value),
            _ => Metadata::Null,
        }
    }

    fn node_list(&self, nodes: impl IntoIterator<Item = Node<'c>>) -> Option<Node<'c>> {
        Some(self.module.node(nodes.into_iter().map(Metadata::Node)))
    }
}
