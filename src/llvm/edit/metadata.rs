//! Making metadata, and attaching it to values and to the module.

use std::marker::PhantomData;

use crate::llvm::ir::{Context, Instruction, Metadata, Module, Node, Value};
use crate::llvm::shim::sys::LLVMMetadataRef;
use crate::llvm::shim::{FromRaw, IntoRaw, checked_calls, handle};

/// Metadata of any class that the context has interned. Unlike other handles this may be null, as an operand may.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct MetadataRef<'c>(LLVMMetadataRef, PhantomData<&'c ()>);
handle!(MetadataRef, LLVMMetadataRef);

impl<'c> Value<'c> {
    /// Attaches a node to an instruction, a function or a global as `!kind`.
    pub fn attach(self, kind: &str, node: Node<'c>) {
        shim_attach(self, kind, node)
    }
}

impl Instruction<'_> {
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
    /// Adds nodes to `!name`, which is made if the module lacks it.
    pub fn add_named_metadata(self, name: &str, nodes: impl IntoIterator<Item = Node<'c>>) {
        shim_add_named_nodes(self, name, &Vec::from_iter(nodes))
    }

    pub fn erase_named_metadata(self, name: &str) {
        shim_erase_named_metadata(self, name)
    }

    pub(in crate::llvm) fn intern(self, metadata: Metadata) -> MetadataRef<'c> {
        match metadata {
            Metadata::Node(node) => MetadataRef(node.into_raw(), PhantomData),
            Metadata::Value(value) => LLVMValueAsMetadata(value),
            Metadata::String(text) => LLVMMDStringInContext2(self.context(), text),
            Metadata::Null => MetadataRef(std::ptr::null_mut(), PhantomData),
        }
    }

    /// The uniqued node with these operands.
    pub fn node<'a>(self, operands: impl IntoIterator<Item = Metadata<'a>>) -> Node<'c> {
        let operands = Vec::from_iter(operands.into_iter().map(|operand| self.intern(operand)));
        LLVMMDNodeInContext2(self.context(), &operands)
    }

    /// A new `distinct` node. If its first operand is null, that operand becomes the node itself.
    pub fn distinct_node<'a>(self, operands: impl IntoIterator<Item = Metadata<'a>>) -> Node<'c> {
        let operands = Vec::from_iter(operands.into_iter().map(|operand| self.intern(operand)));
        shim_distinct_node(self.context(), &operands)
    }

    /// An `i32` as an operand.
    pub fn word(self, word: u32) -> Metadata<'c> {
        Metadata::Value(self.int(32).constant(word.into()))
    }

    /// A string as an operand, which lives as long as the context.
    pub fn string(self, text: impl AsRef<[u8]>) -> Metadata<'c> {
        let string = LLVMMDStringInContext2(self.context(), text.as_ref());
        // SAFETY: the context has just interned the string.
        unsafe { Metadata::from_raw(string.0) }
    }

    pub fn node_of_words(self, words: &[u32]) -> Node<'c> {
        self.node(words.iter().map(|&word| self.word(word)))
    }
}

checked_calls! {
    fn LLVMValueAsMetadata(value: Value) -> MetadataRef<'c>;
    fn LLVMMDStringInContext2(context: Context<'c>, text: &[u8]) -> MetadataRef<'c> => (context, text, text.len());
    fn LLVMMDNodeInContext2(context: Context<'c>, operands: &[MetadataRef]) -> Node<'c>
        => (context, operands, operands.len());
    fn shim_distinct_node(context: Context<'c>, operands: &[MetadataRef]) -> Node<'c>
        => (context, operands, operands.len());
    fn shim_erase_named_metadata(module: Module, name: &str);
    fn shim_attach(value: Value, kind: &str, node: Node);
    fn shim_add_named_nodes(module: Module, name: &str, nodes: &[Node]) => (module, name, nodes, nodes.len());
}
