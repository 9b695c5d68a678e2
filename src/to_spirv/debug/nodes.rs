//! Gives each metadata node its id, and decides the order in which the nodes are written.
//!
//! An instruction must follow the instructions that it refers to, but LLVM's metadata has cycles: a struct lists its
//! methods, and each method names the struct as its scope. So [`Writer::id`] writes a node's operands first, by
//! recursion, and the node is *open* meanwhile. A node that nothing needs as an operand, such as a method, is
//! *deferred* until the recursion has ended.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::Writer;
use crate::diagnostic::Result;
use crate::diagnostic::cause::DebugLoss;
use crate::llvm::{Kind, Node};
use crate::mapping::debug::MAX_DEPTH;
use crate::spirv::Id;

#[derive(Default)]
pub struct Nodes<'c> {
    /// The compilation unit that is being written. It is the parent of a node that has no scope.
    pub unit: Option<Id>,
    ids: IndexMap<Node<'c>, Id, FxBuildHasher>,
    /// The members that a composite has referred to ahead of their definition, each with its id and the composite's.
    reserved: IndexMap<Node<'c>, (Id, Id), FxBuildHasher>,
    /// The scopes that are being written, and so cannot be referred to yet.
    open: FxHashSet<Node<'c>>,
    deferred: Vec<Node<'c>>,
    /// How many calls of [`Writer::id`] are in progress.
    depth: u32,
    /// What is kept after each body, if the plan has the common nodes.
    common: Option<Common>,
}

/// The current unit, and the length of each table, once the common nodes are written.
#[derive(Clone, Copy)]
struct Common {
    unit: Option<Id>,
    ids: usize,
    reserved: usize,
    sources: usize,
}

impl<'c> Nodes<'c> {
    /// The id of a node that has been written.
    pub fn id_of(&self, node: Node<'c>) -> Option<Id> {
        self.ids.get(&node).copied()
    }

    pub fn set_id(&mut self, node: Node<'c>, id: Id) {
        self.ids.insert(node, id);
    }

    /// Sets the node's id, unless writing its operands has given it an id already. Returns the id that holds.
    pub fn keep_first_id(&mut self, node: Node<'c>, id: Id) -> Id {
        *self.ids.entry(node).or_insert(id)
    }

    /// Makes `unit` the current compilation unit, if it has been written.
    pub fn enter_unit(&mut self, unit: Option<Node<'c>>) {
        self.unit = unit.and_then(|unit| self.id_of(unit)).or(self.unit);
    }

    /// The id that a member of `composite` will be written under.
    pub fn reserve_member(&mut self, member: Node<'c>, composite: Id, new_id: impl FnOnce() -> Id) -> Id {
        self.reserved.entry(member).or_insert_with(|| (new_id(), composite)).0
    }

    /// The id that was reserved for a member, and the id of its composite.
    pub fn reserved_member(&self, member: Node<'c>) -> Option<(Id, Id)> {
        self.reserved.get(&member).copied()
    }

    /// Marks a node as being written. Returns `false` if it is open already, which means that it leads to itself.
    pub fn open(&mut self, node: Node<'c>) -> bool {
        self.open.insert(node)
    }

    pub fn close(&mut self, node: Node<'c>) {
        self.open.remove(&node);
    }

    pub fn is_open(&self, node: Node<'c>) -> bool {
        self.open.contains(&node)
    }

    /// Leaves nodes for [`Writer::write_deferred`].
    pub fn defer(&mut self, nodes: impl IntoIterator<Item = Node<'c>>) {
        self.deferred.extend(nodes);
    }

    pub fn depth(&self) -> u32 {
        self.depth
    }
}

impl<'c> Writer<'_, 'c> {
    /// The instruction for a node, which is written on first use. `None` if the format has no instruction for the
    /// node, or if the node cannot be referred to from here.
    pub fn id(&mut self, node: Node<'c>) -> Result<Option<Id>> {
        if let Some(id) = self.nodes.id_of(node) {
            return Ok(Some(id));
        } else if self.nodes.depth >= MAX_DEPTH {
            self.out.losses.note(DebugLoss::DeepNesting);
            return Ok(None);
        }
        self.nodes.depth += 1;
        let entity = node.entity();
        let id = match entity.kind {
            Kind::Basic | Kind::String | Kind::Derived | Kind::Signature => self.simple_type(node, entity),
            // A composite records its own id, because what it returns may be only a forward declaration.
            Kind::Composite => return self.composite(node, entity).inspect(|_| self.nodes.depth -= 1).map(Some),
            _ => self.declaration(node, entity),
        }?;
        self.nodes.depth -= 1;
        self.nodes.ids.extend(id.map(|id| (node, id)));
        Ok(id)
    }

    /// Writes the nodes that several bodies may use. Those of the module's own functions come last, as a body's comes
    /// after what it has inlined.
    pub fn common_nodes(&mut self, mut nodes: Vec<Node<'c>>) -> Result<()> {
        nodes.sort_by_key(|&node| self.symbols.describes(node));
        for node in nodes {
            let entity = node.entity();
            match entity.kind {
                // Most of these describe only a function that is called. The others are written with what refers to them.
                Kind::Signature => {}
                Kind::Subprogram if !entity.is_definition => {}
                Kind::File => drop(self.sources.get(&mut self.out, Some(node))?),
                _ => drop(self.id(node)?),
            }
        }
        self.write_deferred()?;
        self.sources.get(&mut self.out, None)?;
        let Nodes { unit, ref ids, ref reserved, .. } = *self.nodes;
        self.nodes.common =
            Some(Common { unit, ids: ids.len(), reserved: reserved.len(), sources: self.sources.len() });
        Ok(())
    }

    /// Writes what a body has deferred.
    pub fn end_body(&mut self) -> Result<()> {
        self.write_deferred()?;
        if let Some(common) = self.nodes.common {
            self.nodes.unit = common.unit;
            self.nodes.ids.truncate(common.ids);
            self.nodes.reserved.truncate(common.reserved);
            self.sources.truncate(common.sources);
        }
        Ok(())
    }

    /// Writes the deferred nodes and templates, and all that those defer in turn.
    pub fn write_deferred(&mut self) -> Result<()> {
        while !self.nodes.deferred.is_empty() || !self.templates.is_empty() {
            std::mem::take(&mut self.nodes.deferred).into_iter().try_for_each(|node| self.id(node).map(drop))?;
            self.deferred_templates()?;
        }
        Ok(())
    }
}
