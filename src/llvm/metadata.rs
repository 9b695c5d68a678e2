//! Metadata nodes: those attached to values, and a module's named ones.

use std::ffi::CString;

use super::shim::{self, Bytes};
use super::{Instruction, Module, Value, sys::*};

/// A metadata node, in the wrapper that makes it a value.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Node<'c>(Value<'c>);

/// An operand of a node.
#[derive(Clone, Copy)]
pub enum Metadata<'c> {
    Node(Node<'c>),
    String(&'c [u8]),
    Value(Value<'c>),
    Null,
}

impl<'c> Metadata<'c> {
    fn new(raw: LLVMValueRef) -> Self {
        let Some(value) = Value::optional(raw) else { return Self::Null };
        let mut length = 0;
        unsafe {
            if LLVMGetValueKind(raw) != LLVMValueKind::LLVMMetadataAsValueValueKind {
                Self::Value(value)
            } else if LLVMIsAMDString(raw).is_null() {
                if LLVMIsAMDNode(raw).is_null() { Self::Null } else { Self::Node(Node(value)) }
            } else {
                let data = LLVMGetMDString(raw, &mut length);
                Self::String(std::slice::from_raw_parts(data.cast(), length as usize))
            }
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
    pub fn operands(self) -> Vec<Metadata<'c>> {
        let mut raw = vec![std::ptr::null_mut(); unsafe { LLVMGetMDNodeNumOperands(self.0.raw()) } as usize];
        unsafe { LLVMGetMDNodeOperands(self.0.raw(), raw.as_mut_ptr()) };
        raw.into_iter().map(Metadata::new).collect()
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
        Value::optional(unsafe { shim::shim_attachment(self.raw(), Bytes::new(kind.as_bytes())) }).map(Node)
    }

    /// What a `metadata` argument of an intrinsic holds.
    pub fn as_metadata(self) -> Metadata<'c> {
        Metadata::new(self.raw())
    }
}

impl<'c> Instruction<'c> {
    /// Takes over what `original` has attached as `!kind`.
    pub fn inherit_attachment(self, original: Self, kind: &str) {
        if let Some(node) = original.attachment(kind) {
            self.attach(kind, node.0.raw());
        }
    }

    fn attach(self, kind: &str, node: LLVMValueRef) {
        unsafe {
            let kind = LLVMGetMDKindIDInContext(self.ty().context(), kind.as_ptr().cast(), kind.len() as u32);
            LLVMSetMetadata(self.raw(), kind, node);
        }
    }

    /// Adds a list of integers to the list that is attached as `!kind`.
    pub fn extend_attachment(self, kind: &str, words: &[u32]) {
        let context = self.ty().context();
        let as_metadata = |value: Value| unsafe { LLVMValueAsMetadata(value.raw()) };
        let node = |mut items: Vec<_>| unsafe { LLVMMDNodeInContext2(context, items.as_mut_ptr(), items.len()) };
        let entry = node(words.iter().map(|&word| as_metadata(self.ty().int(32).constant(word.into()))).collect());
        let earlier = self.attachment(kind).into_iter().flat_map(Node::children).map(|child| as_metadata(child.0));
        let list = node(earlier.chain([entry]).collect());
        self.attach(kind, unsafe { LLVMMetadataAsValue(context, list) });
    }
}

impl<'c> Module<'c> {
    /// The nodes of `!name`.
    pub fn named_metadata(self, name: &str) -> Vec<Node<'c>> {
        let name = CString::new(name).expect("metadata names are ours");
        let count = unsafe { LLVMGetNamedMetadataNumOperands(self.raw(), name.as_ptr()) };
        let mut raw = vec![std::ptr::null_mut(); count as usize];
        unsafe { LLVMGetNamedMetadataOperands(self.raw(), name.as_ptr(), raw.as_mut_ptr()) };
        raw.into_iter().map(|node| Node(Value::new(node))).collect()
    }
}
