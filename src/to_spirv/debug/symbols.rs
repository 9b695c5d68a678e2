//! Finds the function or the global variable that a debug node describes.

use rustc_hash::FxHashMap;

use crate::llvm::{Function, Global, Node};
use crate::spirv::Id;

/// The id of the `OpFunction` for each `DISubprogram`, and of the `OpVariable` for each `DIGlobalVariable`.
#[derive(Default)]
pub struct Symbols<'c>(FxHashMap<Node<'c>, Id>);

impl<'c> Symbols<'c> {
    pub fn add_function(&mut self, function: Function<'c>, id: Id) {
        if let Some(subprogram) = function.attachment("dbg").filter(|_| !function.is_declaration()) {
            self.add_subprogram(subprogram, id);
        }
    }

    pub fn add_subprogram(&mut self, subprogram: Node<'c>, function: Id) {
        self.0.insert(subprogram, function);
    }

    /// Whether a node describes a function or a variable that the module defines.
    pub fn describes(&self, node: Node<'c>) -> bool {
        self.0.contains_key(&node)
    }

    /// Returns the `DIGlobalVariableExpression`s that are attached to the variable. It has no id if it was left out.
    pub fn add_global(&mut self, global: Global<'c>, id: Option<Id>) -> Vec<Node<'c>> {
        let attached = global.attachments().into_iter().filter(|(kind, _)| kind == b"dbg");
        let expressions = Vec::from_iter(attached.map(|(_, node)| node));
        self.0.extend(expressions.iter().filter_map(|node| node.entity().extras[0].as_node().zip(id)));
        expressions
    }

    pub fn id_of(&self, node: Node<'c>) -> Option<Id> {
        self.0.get(&node).copied()
    }
}
