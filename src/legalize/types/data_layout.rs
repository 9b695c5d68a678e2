//! Finds the types that a module's data layout lays out otherwise than OpenCL C does. A kernel cannot state offsets, so
//! a consumer uses OpenCL C's layout.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use crate::llvm::{Module, Type, TypeKind};
use crate::target::Target;

pub struct OpenClLayout<'c> {
    module: Module<'c>,
    pointer_width: u32,
    struct_alignments: RefCell<FxHashMap<Type<'c>, u64>>,
}

impl<'c> OpenClLayout<'c> {
    pub fn new(module: Module<'c>, target: Target) -> Self {
        Self { module, pointer_width: target.pointer_width(), struct_alignments: RefCell::default() }
    }

    pub fn has_other_width(&self, pointer: Type<'c>) -> bool {
        self.module.bits_in(pointer) != u64::from(self.pointer_width)
    }

    /// Whether a consumer would give a struct other offsets or another size than the module does, if it agrees on the
    /// sizes of the members.
    pub fn differs_for(&self, ty: Type<'c>) -> bool {
        if !ty.is_struct() || ty.is_packed() || !ty.is_sized() {
            return false;
        }
        let mut end = 0u64;
        for (index, field) in (0..).zip(ty.members()) {
            let offset = end.next_multiple_of(self.alignment(field));
            if offset != self.module.offset_of(ty, index) {
                return true;
            }
            end = offset + self.module.size_of(field);
        }
        end.next_multiple_of(self.alignment(ty)) != self.module.size_of(ty)
    }

    /// OpenCL C aligns a scalar or a vector to its size.
    fn alignment(&self, ty: Type<'c>) -> u64 {
        match ty.kind() {
            TypeKind::Array(element, _) => self.alignment(element),
            TypeKind::Struct if ty.is_packed() => 1,
            TypeKind::Struct => {
                let known = self.struct_alignments.borrow().get(&ty).copied();
                known.unwrap_or_else(|| {
                    let widest = ty.member_types().map(|field| self.alignment(field)).max().unwrap_or(1);
                    *self.struct_alignments.borrow_mut().entry(ty).or_insert(widest)
                })
            }
            TypeKind::Int(..=64) | TypeKind::Float(_) | TypeKind::Pointer(_) | TypeKind::Vector(..) => {
                self.module.size_of(ty).next_power_of_two()
            }
            _ => self.module.alignment_of(ty).into(),
        }
    }
}
