//! Which locations the variables of an entry point take. A location has four components of 32 bits.

use rustc_hash::FxHashSet;

use super::interface::malformed;
use crate::diagnostic::cause::VulkanError;
use crate::llvm::{Module, Type, TypeKind};

/// Devices have 32 locations, or a few times that.
const MAX_LOCATIONS: u32 = 4096;

/// Locations are counted apart for outputs, for patches, and for each `Index` of blending.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Space {
    pub is_output: bool,
    pub is_patch: bool,
    pub index: u32,
}

/// The components that are taken, counted through all locations.
#[derive(Default)]
pub struct Locations(FxHashSet<(Space, u32)>);

impl Locations {
    /// Places a type at a location and a component, and moves `location` past it.
    pub fn take<'c>(
        &mut self,
        module: Module<'c>,
        space: Space,
        ty: Type<'c>,
        location: &mut u32,
        component: u32,
    ) -> Result<(), VulkanError> {
        if ty.is_aggregate() && ty.member_count() > 0 {
            return ty.members().try_for_each(|member| self.take(module, space, member, location, component));
        }
        let words = match (ty.scalar().kind(), module.bits_in(ty.scalar())) {
            (TypeKind::Int(_) | TypeKind::Float(_), bits @ (16 | 32 | 64)) => bits.div_ceil(32) as u32,
            _ => return malformed("hold only numbers of 16, 32 or 64 bits, and no boolean"),
        };
        let count = words * ty.lanes().unwrap_or(1);
        if *location >= MAX_LOCATIONS || !component.is_multiple_of(words) || component > 4u32.saturating_sub(count) {
            return malformed("start at a location below 4096, and at a component that leaves it room");
        }
        let first = 4 * *location + component;
        if let Some(taken) = (first..first + count).find(|&component| !self.0.insert((space, component))) {
            return Err(VulkanError::OverlappingLocations { location: taken / 4 });
        }
        *location += count.div_ceil(4);
        Ok(())
    }
}
