//! Debug metadata. Every class of node is read into, and made from, one plain [`Entity`].

use std::mem::MaybeUninit;

use crate::llvm::ir::{Context, Metadata, Module, Node};
use crate::llvm::shim::debug::{Fields, RawEntity, RawLocation};
use crate::llvm::shim::{Bytes, FromRaw, IntoRaw, checked_calls, sys};

/// The fields of a debug node. [`Kind`](super::Kind) says what they mean for each class.
pub type Entity<'c> = Fields<&'c [u8], Option<Node<'c>>, Metadata<'c>>;

/// A `DILocation`.
#[derive(Clone, Copy)]
pub struct DebugLocation<'c> {
    pub line: u32,
    pub column: u32,
    pub scope: Node<'c>,
    pub inlined_at: Option<Node<'c>>,
}

impl<'c> Node<'c> {
    #[inline]
    pub fn entity(self) -> Entity<'c> {
        let mut raw = MaybeUninit::uninit();
        // SAFETY: the shim takes a node of any class, and writes every field: text that the context owns, a node or
        // null, or in `extras` any metadata.
        unsafe {
            sys::shim_describe(self.into_raw(), raw.as_mut_ptr());
            raw.assume_init().map(|text| text.get(), |raw| FromRaw::from_raw(raw), |raw| Metadata::from_raw(raw))
        }
    }

    /// The fields of a `DILocation`, at a tenth of the cost of its [entity](Self::entity).
    pub fn as_location(self) -> Option<DebugLocation<'c>> {
        let RawLocation { line, column, scope, inlined_at } = shim_location(self);
        // SAFETY: each pointer is a node or null.
        let (scope, inlined_at): (Option<Node>, _) =
            unsafe { (FromRaw::from_raw(scope), FromRaw::from_raw(inlined_at)) };
        Some(DebugLocation { line, column, scope: scope?, inlined_at })
    }

    /// The operations of a `DIExpression`, each a DWARF opcode with its operands. Any other node has none.
    pub fn operations(self) -> Vec<&'c [u64]> {
        if !shim_is_expression(self) {
            return Vec::new();
        }
        let mut start = 0;
        let next = || {
            let mut length = 0;
            // SAFETY: the node is an expression, whose elements never change. The shim keeps each operation within
            // them, so `start` never passes their end.
            unsafe {
                let data = sys::shim_expression_operation(self.into_raw(), start, &mut length);
                start += length;
                (length > 0).then(|| std::slice::from_raw_parts(data, length))
            }
        };
        std::iter::from_fn(next).collect()
    }
}

impl<'c> Module<'c> {
    fn raw_entity(self, entity: &Entity) -> RawEntity {
        entity.map(Bytes::new, IntoRaw::into_raw, |metadata| self.intern(metadata).into_raw())
    }

    /// Makes a debug node. Each field must be of the class that LLVM expects: `scope` a scope, `ty` a type, and so on.
    pub fn make(self, entity: &Entity) -> Node<'c> {
        let raw = self.raw_entity(entity);
        // SAFETY: `raw` borrows from `entity`. The shim stores the fields without casting them, though LLVM takes their
        // classes for granted later.
        unsafe { Option::<Node>::from_raw(sys::shim_make(self.context().into_raw(), &raw)) }
            .expect("the shim can make a node of this kind")
    }

    /// [`Self::make`], for a `DILocation` that is not distinct.
    pub fn location(self, at: DebugLocation<'c>) -> Node<'c> {
        shim_make_location(self.context(), at.line, at.column, at.scope, at.inlined_at)
    }

    /// Sets the fields that may refer back to `node`, and so could not be given when it was made: the lists of a unit,
    /// of a composite type or of a subprogram's definition, and that definition's type.
    pub fn complete(self, node: Node<'c>, entity: &Entity) {
        // SAFETY: the raw entity borrows from `entity`, and the shim checks the class of the node and of each list.
        unsafe { sys::shim_complete(node.into_raw(), &self.raw_entity(entity)) }
    }

    /// The `DIExpression` with these elements, if they are valid.
    pub fn expression(self, elements: &[u64]) -> Option<Node<'c>> {
        shim_make_expression(self.context(), elements)
    }
}

checked_calls! {
    fn shim_make_location(context: Context<'c>, line: u32, column: u32, scope: Node, call: Option<Node>) -> Node<'c>;
    fn shim_is_expression(node: Node) -> bool;
    fn shim_location(node: Node) -> RawLocation;
    fn shim_make_expression(context: Context<'c>, elements: &[u64]) -> Option<Node<'c>>
        => (context, elements.as_ptr(), elements.len());
}
