//! Decides which types are legal: those that SPIR-V has for this target and these extensions.

mod data_layout;
pub mod storage;

use std::cell::{Cell, RefCell};
use std::hash::BuildHasher;
use std::ops::{BitOr, BitOrAssign};

use rustc_hash::{FxBuildHasher, FxHashMap};

use self::data_layout::OpenClLayout;
use crate::llvm::{Global, Module, Type, TypeKind};
use crate::mapping::address_space::PRIVATE;
use crate::mapping::vector_compute;
use crate::options::Options;
use crate::spirv::Extension;
use crate::target::Target;

/// The widest integer and the longest vector that we split. The code for a product grows with the square of the width.
pub const LIMIT: u32 = 4096;

/// The ways in which a type, or any type inside it, is illegal. The default means that the type is legal.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Illegality {
    /// A vector has an illegal number of lanes, or lanes of pointers or of illegal integers.
    pub vectors: bool,
    /// An integer has an illegal width.
    pub integers: bool,
    /// In memory, the type would not have LLVM's layout. Booleans and arrays of length zero are legal only as values.
    pub in_memory: bool,
    /// A vector or an integer is both illegal and past [`LIMIT`].
    pub too_large: bool,
    /// The data layout gives a pointer another width than the triple does.
    pub foreign_pointers: bool,
}

impl Illegality {
    /// Whether the type is illegal even as an SSA value, and not only in memory.
    pub fn needs_retyping(self) -> bool {
        self.vectors || self.integers
    }
}

impl BitOr for Illegality {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self {
            vectors: self.vectors | other.vectors,
            integers: self.integers | other.integers,
            in_memory: self.in_memory | other.in_memory,
            too_large: self.too_large | other.too_large,
            foreign_pointers: self.foreign_pointers | other.foreign_pointers,
        }
    }
}

impl BitOrAssign for Illegality {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// Whether OpenCL has integers of this width. Its library takes no others, whatever the extensions.
pub fn is_native_width(width: u32) -> bool {
    matches!(width, 8 | 16 | 32 | 64)
}

/// Whether OpenCL has vectors of this length.
pub fn is_native_length(lanes: u32) -> bool {
    matches!(lanes, 2 | 3 | 4 | 8 | 16)
}

/// The narrowest native width that holds `width` bits, or the widest one.
pub fn container(width: u32) -> u32 {
    width.next_power_of_two().clamp(8, 64)
}

/// The extension that would let an illegal type stay as it is.
pub fn extension_for(ty: Type) -> Extension {
    match ty.kind() {
        TypeKind::Vector(_, lanes) if !is_native_length(lanes) => Extension::ExtLongVector,
        TypeKind::Vector(element, _) if element.is_pointer() => Extension::IntelMaskedGatherScatter,
        TypeKind::Vector(element, _) => extension_for(element),
        TypeKind::Int(4) => Extension::IntelInt4,
        _ if ty.is_aggregate() && ty.member_types().any(|member| member.lanes().is_some()) => Extension::ExtLongVector,
        _ => Extension::IntelArbitraryPrecisionIntegers,
    }
}

/// Whether a global is a constant in address space 0, where SPIR-V has only the variables of functions.
pub fn is_private_constant(global: Global) -> bool {
    global.ty().address_space() == Some(PRIVATE)
        && global.is_constant_variable()
        && global.value_type().is_sized()
        && !vector_compute::is_variable(global)
}

/// Works out, and caches, what is illegal about each type.
pub struct Legality<'c> {
    /// Whether an extension allows integers of any width.
    pub any_width: bool,
    /// Whether an extension allows vectors of any length.
    pub any_length: bool,
    pub has_int4: bool,
    pub has_pointer_vectors: bool,
    /// Whether a type must have LLVM's layout in memory. With logical pointers it need not, because each access is
    /// matched to the type of its variable.
    keeps_layout: bool,
    max_lanes: u32,
    layout: OpenClLayout<'c>,
    aggregates: RefCell<FxHashMap<Type<'c>, Illegality>>,
    /// A direct-mapped cache, indexed by the type's hash. The same few types are asked for at every instruction.
    recent: [Cell<Option<(Type<'c>, Illegality)>>; 32],
}

impl<'c> Legality<'c> {
    pub fn new(module: Module<'c>, options: &Options, target: Target) -> Self {
        let prefers = |extension| options.extensions.prefers(extension);
        Self {
            any_width: prefers(Extension::IntelArbitraryPrecisionIntegers),
            any_length: prefers(Extension::ExtLongVector) || prefers(Extension::IntelVectorCompute),
            has_int4: prefers(Extension::IntelInt4),
            has_pointer_vectors: prefers(Extension::IntelMaskedGatherScatter),
            keeps_layout: !target.has_logical_pointers(),
            max_lanes: target.max_lanes(),
            layout: OpenClLayout::new(module, target),
            aggregates: RefCell::default(),
            recent: Default::default(),
        }
    }

    #[inline]
    pub fn of(&self, ty: Type<'c>) -> Illegality {
        let slot = &self.recent[FxBuildHasher.hash_one(ty) as usize % self.recent.len()];
        slot.get().filter(|known| known.0 == ty).map(|known| known.1).unwrap_or_else(|| {
            let illegality = self.compute(ty);
            slot.set(Some((ty, illegality)));
            illegality
        })
    }

    fn compute(&self, ty: Type<'c>) -> Illegality {
        let none = Illegality::default();
        match ty.kind() {
            TypeKind::Int(1) => Illegality { in_memory: self.keeps_layout, ..none },
            TypeKind::Int(4) if self.has_int4 => none,
            TypeKind::Int(width) if !is_native_width(width) && !self.any_width => {
                Illegality { integers: true, in_memory: true, too_large: width > LIMIT, ..none }
            }
            TypeKind::Pointer(_) => {
                Illegality { foreign_pointers: self.keeps_layout && self.layout.has_other_width(ty), ..none }
            }
            TypeKind::Vector(element, lanes) => {
                let (inner, fits) =
                    (self.of(element), is_native_length(lanes) && lanes <= self.max_lanes || self.any_length);
                let vectors = !fits || inner.integers || element.is_pointer() && !self.has_pointer_vectors;
                inner | Illegality { vectors, in_memory: vectors, too_large: vectors && lanes > LIMIT, ..none }
            }
            TypeKind::Array(_, 0) => self.of_aggregate(ty) | Illegality { in_memory: self.keeps_layout, ..none },
            TypeKind::Array(..) | TypeKind::Struct => self.of_aggregate(ty),
            _ => none,
        }
    }

    fn of_aggregate(&self, ty: Type<'c>) -> Illegality {
        let known = self.aggregates.borrow().get(&ty).copied();
        known.unwrap_or_else(|| {
            let own =
                Illegality { in_memory: self.keeps_layout && self.layout.differs_for(ty), ..Illegality::default() };
            let illegality = ty.member_types().fold(own, |illegality, member| illegality | self.of(member));
            *self.aggregates.borrow_mut().entry(ty).or_insert(illegality)
        })
    }
}
