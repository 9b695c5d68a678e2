//! A type in memory as a shader sees it: what an access chain can select, and at which bytes.

pub mod packing;

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::llvm::{Module, Type, TypeKind};
use crate::mapping::device_addresses::is_device_address;
use crate::mapping::matrices::is_cooperative;
use crate::mapping::rays::is_ray_query;
use crate::mapping::shader::PADDING;

/// The extent of a runtime array. No buffer is this large.
pub const UNBOUNDED: u64 = 1 << 40;

pub enum Layout<'c> {
    /// A number, a device address, or what has no parts with addresses: a vector of booleans, a cooperative matrix or a
    /// ray query.
    Scalar,
    /// An array or a vector. A runtime array has no count.
    Elements {
        ty: Type<'c>,
        count: Option<u64>,
        stride: u64,
    },
    Members(Vec<Member<'c>>),
    /// Padding, or what cannot be in memory at all, such as a logical pointer.
    Hole,
}

#[derive(Clone, Copy)]
pub struct Member<'c> {
    /// The member's index in the SPIR-V struct.
    pub index: u32,
    pub offset: u64,
    pub ty: Type<'c>,
}

/// A cache of layouts, since working out a struct's layout takes time for each of its members.
#[derive(Default)]
pub struct Layouts<'c>(RefCell<FxHashMap<(Type<'c>, bool), Rc<Layout<'c>>>>);

impl<'c> Layouts<'c> {
    pub fn of(&self, memory: Memory<'c>, ty: Type<'c>) -> Rc<Layout<'c>> {
        self.0.borrow_mut().entry((ty, memory.is_explicit)).or_insert_with(|| Rc::new(memory.layout(ty))).clone()
    }
}

/// The members that may hold any of the bytes from `first` to `last`.
pub fn members_between<'m, 'c>(members: &'m [Member<'c>], first: i64, last: i64) -> &'m [Member<'c>] {
    let count_up_to = |byte: i64| members.partition_point(|member| member.offset as i64 <= byte);
    &members[count_up_to(first).saturating_sub(1)..count_up_to(last.max(first))]
}

/// A kind of memory, which decides how types are laid out.
#[derive(Clone, Copy)]
pub struct Memory<'c> {
    pub module: Module<'c>,
    /// Whether the memory has an explicit layout, with `Offset` and `ArrayStride`. Only then are holes left out of a
    /// struct's members, and only then can an array be a runtime array.
    pub is_explicit: bool,
}

impl<'c> Memory<'c> {
    pub fn layout(self, ty: Type<'c>) -> Layout<'c> {
        let elements = |ty, count| Layout::Elements { ty, count, stride: self.module.size_of(ty) };
        match ty.kind() {
            _ if self.extent(ty) == 0 => Layout::Hole,
            TypeKind::Int(_) | TypeKind::Float(_) | TypeKind::Pointer(_) | TypeKind::Target => Layout::Scalar,
            TypeKind::Vector(..) if ty.is_bool() => Layout::Scalar,
            TypeKind::Vector(lane, count) => elements(lane, Some(count.into())),
            TypeKind::Array(element, count) => elements(element, (count > 0).then_some(count)),
            TypeKind::Struct if let Some((last, count, stride)) = self.padded_array(ty) => {
                Layout::Elements { ty: last, count: Some(count), stride }
            }
            _ => {
                let (mut members, fields) = (Vec::new(), (0..).zip(ty.members()));
                for (field, member) in fields.filter(|&(_, member)| self.extent(member) > 0) {
                    let index = if self.is_explicit { members.len() as u32 } else { field as u32 };
                    members.push(Member { index, offset: self.module.offset_of(ty, field), ty: member });
                }
                Layout::Members(members)
            }
        }
    }

    /// The bytes that a type spans, without the padding that ends a vector. A hole has none.
    pub fn extent(self, ty: Type<'c>) -> u64 {
        match ty.kind() {
            TypeKind::Int(_) | TypeKind::Float(_) => self.module.bits_in(ty).div_ceil(8),
            TypeKind::Vector(lane, _) if !lane.is_pointer() => self.module.bits_in(ty).div_ceil(8),
            _ if is_device_address(ty) || is_cooperative(ty) || is_ray_query(ty) => self.module.size_of(ty),
            TypeKind::Array(element, _) if self.extent(element) == 0 || self.module.size_of(element) == 0 => 0,
            TypeKind::Array(_, 0) if self.is_explicit => UNBOUNDED,
            TypeKind::Array(..) => self.module.size_of(ty),
            TypeKind::Struct => match (0..ty.member_count())
                .rev()
                .filter_map(|index| ty.member(index))
                .map(|member| self.extent(member))
                .find(|&bytes| bytes > 0)
            {
                Some(UNBOUNDED) => UNBOUNDED,
                last => last.map_or(0, |_| self.module.size_of(ty)),
            },
            _ => 0,
        }
    }

    /// Recognises an array in a constant buffer, which clang spells `<{ [N-1 x <{ E, padding }>], E }>`. Returns `E`,
    /// `N` and the stride.
    fn padded_array(self, ty: Type<'c>) -> Option<(Type<'c>, u64, u64)> {
        let (TypeKind::Array(padded, count), last) = (ty.member(0)?.kind(), ty.member(1)?) else { return None };
        let has_shape = self.is_explicit
            && ty.name().is_none()
            && ty.member_count() == 2
            && padded.is_struct()
            && padded.member_count() == 2;
        (has_shape && padded.member(0) == Some(last) && padded.member(1)?.name() == Some(PADDING.as_bytes()))
            .then(|| (last, count + 1, self.module.size_of(padded)))
    }
}

/// Whether a type holds a logical pointer or a handle, neither of which a shader can keep in memory.
pub fn holds_opaque(ty: Type) -> bool {
    match ty.kind() {
        TypeKind::Pointer(_) => !is_device_address(ty),
        TypeKind::Target => ty.name() != Some(PADDING.as_bytes()) && !is_cooperative(ty) && !is_ray_query(ty),
        _ => ty.member_types().any(holds_opaque),
    }
}
