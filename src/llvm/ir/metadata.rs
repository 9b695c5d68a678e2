//! Reading metadata: the nodes that are attached to values, and a module's named metadata.
//!
//! The C API wraps each node that it returns in a value, which allocates, and it turns `!{i32 1}` into `i32 1`. So
//! these methods use the shim.

use std::marker::PhantomData;

use super::{Module, Value};
use crate::llvm::shim::sys::{self, LLVMMetadataRef, LLVMValueKind};
use crate::llvm::shim::{Bytes, FromRaw, IntoRaw, checked_calls, checked_lists, handle};

/// An `MDNode`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Node<'c>(LLVMMetadataRef, PhantomData<&'c ()>);
handle!(Node, LLVMMetadataRef);

/// An operand of a node.
#[derive(Clone, Copy, Default)]
pub enum Metadata<'c> {
    Node(Node<'c>),
    String(&'c [u8]),
    Value(Value<'c>),
    #[default]
    Null,
}

/// The pointer may be null.
impl FromRaw<LLVMMetadataRef> for Metadata<'_> {
    #[inline]
    unsafe fn from_raw(raw: LLVMMetadataRef) -> Self {
        if raw.is_null() {
            return Self::Null;
        }
        // SAFETY: the shim takes metadata of any class, and says which class it is. The context owns a string's bytes.
        unsafe {
            let parts = sys::shim_metadata_parts(raw);
            match Option::<Value>::from_raw(parts.value) {
                Some(value) => Self::Value(value),
                None if parts.is_node => Self::Node(Node::from_raw(raw)),
                None if parts.is_string => Self::String(parts.string.get()),
                None => Self::Null,
            }
        }
    }
}

impl<'c> Metadata<'c> {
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
    pub fn operands(self) -> Vec<Metadata<'c>> {
        operands(self).collect()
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
    /// The node that is attached as `!kind`.
    pub fn attachment(self, kind: &str) -> Option<Node<'c>> {
        shim_attachment(self, kind)
    }

    /// The nodes that are attached to a function or a global variable, each with the name of its kind.
    pub fn attachments(self) -> Vec<(Vec<u8>, Node<'c>)> {
        extern "C" fn push<'c>(list: &mut Vec<(Vec<u8>, Node<'c>)>, kind: Bytes, node: Node<'c>) {
            // SAFETY: the context owns the names of the kinds.
            list.push((unsafe { kind.get() }.to_vec(), node))
        }
        let mut list = Vec::<(Vec<u8>, Node)>::new();
        // SAFETY: the shim takes any value, and only passes `list` on to `push`, whose signature it expects.
        unsafe { sys::shim_each_attachment(self.into_raw(), (&raw mut list).cast(), push as *const _) };
        list
    }

    /// What a `metadata` argument of an intrinsic holds.
    pub fn as_metadata(self) -> Metadata<'c> {
        let is_wrapper = LLVMGetValueKind(self) == LLVMValueKind::LLVMMetadataAsValueValueKind;
        if is_wrapper { LLVMValueAsMetadata(self) } else { Metadata::Value(self) }
    }
}

impl<'c> Module<'c> {
    /// The nodes of `!name`.
    pub fn named_metadata(self, name: &str) -> Vec<Node<'c>> {
        (0..).map_while(|index| shim_named_node(self, name, index)).collect()
    }

    /// Whether `!name` lists any node.
    pub fn has_named_metadata(self, name: &str) -> bool {
        shim_named_node(self, name, 0).is_some()
    }

    /// The value of a module flag that is an integer.
    pub fn flag(self, key: &str) -> Option<u32> {
        LLVMGetModuleFlag(self, key).as_word()
    }
}

checked_calls! {
    fn shim_operand_count(node: Node) -> u32;
    fn shim_attachment(value: Value<'c>, kind: &str) -> Option<Node<'c>>, if value.has_attachments();
    fn shim_named_node(module: Module<'c>, name: &str, index: u32) -> Option<Node<'c>>;
    fn LLVMGetValueKind(value: Value) -> LLVMValueKind;
    fn LLVMValueAsMetadata(value: Value<'c>) -> Metadata<'c>;
    fn LLVMGetModuleFlag(module: Module<'c>, key: &str) -> Metadata<'c> => (module, key, key.len());
}

checked_lists! {
    fn operands(node: Node<'c>) -> [Metadata<'c>; shim_operand_count(node)] = shim_operand;
}
