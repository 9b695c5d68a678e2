//! Metadata nodes: those attached to values, and a module's named ones.
//!
//! The C API hands nodes out wrapped in values, which allocates, and turns `!{i32 1}` into `i32 1`. So this goes through
//! the shim.

use std::marker::PhantomData;

use super::shim::{self, Bytes};
use super::{Instruction, Module, Value, sys::*};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Node<'c>(LLVMMetadataRef, PhantomData<&'c ()>);

/// An operand of a node.
#[derive(Clone, Copy, Default)]
pub enum Metadata<'c> {
    Node(Node<'c>),
    String(&'c [u8]),
    Value(Value<'c>),
    #[default]
    Null,
}

impl<'c> Metadata<'c> {
    pub(super) fn new(raw: LLVMMetadataRef) -> Self {
        let parts = unsafe { shim::shim_metadata_parts(raw) };
        match Value::optional(parts.value) {
            Some(value) => Self::Value(value),
            None if parts.is_node => Self::Node(Node::new(raw)),
            None if parts.is_string => Self::String(unsafe { parts.string.get() }),
            None => Self::Null,
        }
    }

    pub fn as_node(self) -> Option<Node<'c>> {
        if let Self::Node(node) = self { Some(node) } else { None }
    }

    pub fn as_str(self) -> Option<&'c str> {
        if let Self::String(bytes) = self { std::str::from_utf8(bytes).ok() } else { None }
    }

    pub fn as_value(self) -> Option<Value<'c>> {
        if let Self::Value(value) = self { Some(value) } else { None }
    }

    pub fn as_word(self) -> Option<u32> {
        self.as_value()?.as_word()
    }
}

impl<'c> Node<'c> {
    pub(super) fn new(raw: LLVMMetadataRef) -> Self {
        Self(raw, PhantomData)
    }

    pub(super) fn optional(raw: LLVMMetadataRef) -> Option<Self> {
        (!raw.is_null()).then(|| Self::new(raw))
    }

    pub(super) fn raw(self) -> LLVMMetadataRef {
        self.0
    }

    pub fn operands(self) -> Vec<Metadata<'c>> {
        let count = unsafe { shim::shim_operand_count(self.0) };
        (0..count).map(|index| Metadata::new(unsafe { shim::shim_operand(self.0, index) })).collect()
    }

    /// The operands that are nodes.
    pub fn children(self) -> impl Iterator<Item = Self> {
        self.operands().into_iter().filter_map(Metadata::as_node)
    }

    /// The operands, if all are integers that fit 32 bits.
    pub fn words(self) -> Option<Vec<u32>> {
        self.operands().into_iter().map(Metadata::as_word).collect()
    }
}

impl<'c> Value<'c> {
    /// Whether this instruction, function or global has metadata besides a debug location.
    pub fn has_attachments(self) -> bool {
        unsafe { shim::shim_has_attachments(self.raw()) }
    }

    /// The node that is attached as `!kind`.
    pub fn attachment(self, kind: &str) -> Option<Node<'c>> {
        if !self.has_attachments() {
            return None;
        }
        Node::optional(unsafe { shim::shim_attachment(self.raw(), Bytes::new(kind.as_bytes())) })
    }

    /// Attaches a node to an instruction, a function or a global as `!kind`.
    pub fn attach(self, kind: &str, node: Node<'c>) {
        unsafe { shim::shim_attach(self.raw(), Bytes::new(kind.as_bytes()), node.0) }
    }

    /// What a `metadata` argument of an intrinsic holds.
    pub fn as_metadata(self) -> Metadata<'c> {
        let is_wrapper = unsafe { LLVMGetValueKind(self.raw()) } == LLVMValueKind::LLVMMetadataAsValueValueKind;
        if is_wrapper { Metadata::new(unsafe { LLVMValueAsMetadata(self.raw()) }) } else { Metadata::Value(self) }
    }
}

impl<'c> Instruction<'c> {
    /// Takes over what `original` has attached as `!kind`.
    pub fn inherit_attachment(self, original: Self, kind: &str) {
        if let Some(node) = original.attachment(kind) {
            self.attach(kind, node);
        }
    }

    /// Adds a list of integers to the list that is attached as `!kind`.
    pub fn extend_attachment(self, kind: &str, words: &[u32]) {
        let module = Module::of(self.block().function());
        let earlier = self.attachment(kind).into_iter().flat_map(Node::children);
        self.attach(kind, module.node(earlier.chain([module.node_of_words(words)]).map(Metadata::Node)));
    }
}

impl<'c> Module<'c> {
    /// The nodes of `!name`.
    pub fn named_metadata(self, name: &str) -> Vec<Node<'c>> {
        let node =
            |index| Node::optional(unsafe { shim::shim_named_node(self.raw(), Bytes::new(name.as_bytes()), index) });
        (0..).map_while(node).collect()
    }

    /// Adds nodes to `!name`, which is made if the module lacks it.
    pub fn add_named_metadata(self, name: &str, nodes: impl IntoIterator<Item = Node<'c>>) {
        let nodes = Vec::from_iter(nodes.into_iter().map(|node| node.0));
        unsafe { shim::shim_add_named_nodes(self.raw(), Bytes::new(name.as_bytes()), nodes.as_ptr(), nodes.len()) }
    }

    pub(super) fn raw_metadata(self, metadata: Metadata) -> LLVMMetadataRef {
        match metadata {
            Metadata::Node(node) => node.0,
            Metadata::Value(value) => unsafe { LLVMValueAsMetadata(value.raw()) },
            Metadata::String(text) => unsafe {
                LLVMMDStringInContext2(self.context(), text.as_ptr().cast(), text.len())
            },
            Metadata::Null => std::ptr::null_mut(),
        }
    }

    /// The one node with these operands.
    pub fn node<'a>(self, operands: impl IntoIterator<Item = Metadata<'a>>) -> Node<'c> {
        let mut raw = Vec::from_iter(operands.into_iter().map(|operand| self.raw_metadata(operand)));
        Node::new(unsafe { LLVMMDNodeInContext2(self.context(), raw.as_mut_ptr(), raw.len()) })
    }

    /// A node that is like no other. A null as its first operand becomes the node itself.
    pub fn distinct_node<'a>(self, operands: impl IntoIterator<Item = Metadata<'a>>) -> Node<'c> {
        let raw = Vec::from_iter(operands.into_iter().map(|operand| self.raw_metadata(operand)));
        Node::new(unsafe { shim::shim_distinct_node(self.context(), raw.as_ptr(), raw.len()) })
    }

    /// An `i32` as an operand.
    pub fn word(self, word: u32) -> Metadata<'c> {
        Metadata::Value(self.int(32).constant(word.into()))
    }

    /// A string as an operand, which lives as long as the context.
    pub fn string(self, text: impl AsRef<[u8]>) -> Metadata<'c> {
        Metadata::new(self.raw_metadata(Metadata::String(text.as_ref())))
    }

    pub fn node_of_words(self, words: &[u32]) -> Node<'c> {
        self.node(words.iter().map(|&word| self.word(word)))
    }
}
