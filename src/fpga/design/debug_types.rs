//! Reads a variable's shape and members from its debug type, which is the source's. Its LLVM type may be that of a
//! union's largest member, or of an initialiser.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::layout::{MemberShape, Shape};
use crate::llvm::{Entity, Node};

const ARRAY: u32 = 0x01;
const MEMBER: u32 = 0x0d;
const BASE_CLASS: u32 = 0x1c;
/// The tags of `typedef`, `const`, `volatile`, `restrict` and `_Atomic`.
const QUALIFIERS: [u32; 5] = [0x16, 0x26, 0x35, 0x37, 0x47];
const STATIC_MEMBER: u32 = 1 << 12;
/// A type may contain itself, in damaged debug information.
const DEEPEST_TYPE: usize = 64;

/// The members and the base classes of each struct, by their offset.
#[derive(Default)]
pub struct DebugTypes<'c>(RefCell<FxHashMap<Node<'c>, Rc<[Entity<'c>]>>>);

impl<'c> DebugTypes<'c> {
    /// `None` for an array of no fixed length.
    pub fn shape(&self, ty: Node<'c>) -> Option<Shape> {
        let (mut dimensions, mut ty) = (Vec::new(), ty);
        for _ in 0..DEEPEST_TYPE {
            ty = element_of(ty, &mut dimensions)?;
            match &*self.fields(ty) {
                [only] => ty = only.ty?,
                fields => {
                    return Some(Shape {
                        dimensions,
                        element_bytes: ty.entity().size / 8,
                        has_members: !fields.is_empty(),
                    });
                }
            }
        }
        None
    }

    /// The members that lead from `ty` to the one at `offset` for which `is_last` holds, and that one's shape.
    pub fn path(
        &self,
        mut ty: Node<'c>,
        offset: u64,
        is_last: impl Fn(&Entity<'c>) -> bool,
    ) -> Option<(Vec<Entity<'c>>, MemberShape)> {
        let (mut path, mut outer, mut bits) = (Vec::new(), Vec::new(), offset.saturating_mul(8));
        for _ in 0..DEEPEST_TYPE {
            let fields = self.fields(element_of(ty, &mut outer)?);
            let before = &fields[..fields.partition_point(|field| field.offset <= bits)];
            // The members of a union share their offset.
            let sharing =
                before.iter().rev().take_while(|field| Some(field.offset) == before.last().map(|last| last.offset));
            let field = *sharing.max_by_key(|field| is_last(field))?;
            path.push(field);
            if is_last(&field) {
                return Some((path, MemberShape { outer, own: self.shape(field.ty?)? }));
            }
            (ty, bits) = (field.ty?, bits - field.offset);
        }
        None
    }

    fn fields(&self, ty: Node<'c>) -> Rc<[Entity<'c>]> {
        // An empty base class has the size of a byte, and takes no room.
        let takes_room = |field: &Entity| match field.tag {
            MEMBER => field.flags & STATIC_MEMBER == 0,
            BASE_CLASS => {
                field.ty.and_then(|base| element_of(base, &mut Vec::new())).is_some_and(|base| base.entity().size > 8)
            }
            _ => false,
        };
        let read = || {
            let elements = ty.entity().elements.into_iter().flat_map(Node::children).map(Node::entity);
            let mut fields = Vec::from_iter(elements.filter(takes_room));
            fields.sort_by_key(|field| field.offset);
            fields.into()
        };
        Rc::clone(self.0.borrow_mut().entry(ty).or_insert_with(read))
    }
}

/// Looks through qualifiers and arrays, and adds the length of each array to `dimensions`.
pub fn element_of<'c>(mut ty: Node<'c>, dimensions: &mut Vec<u64>) -> Option<Node<'c>> {
    for _ in 0..DEEPEST_TYPE {
        let entity = ty.entity();
        if entity.tag == ARRAY {
            for range in entity.elements?.children() {
                dimensions.push(range.entity().extras[0].as_value()?.as_i64()?.try_into().ok()?);
            }
        } else if !QUALIFIERS.contains(&entity.tag) {
            return Some(ty);
        }
        ty = entity.ty?;
    }
    None
}
