//! OpenCL's barriers and fences. Vulkan has no sequential consistency, and calls global memory uniform.

use super::Lowering;
use super::atomics::{ORDERS, order_of, scope_of, semantics_of, within_device};
use crate::llvm::{Builder, Value};
use crate::mapping::atomics::FENCE_FLAGS;
use crate::mapping::builtin::Action;
use crate::spirv::{MemorySemantics as Semantics, Op, Scope};

impl<'c> Lowering<'_, 'c> {
    pub fn barrier_of_opencl_c(
        &mut self,
        builder: &Builder<'c>,
        action: Action,
        arguments: &[Value<'c>],
    ) -> Option<Value<'c>> {
        let flags = arguments.first()?.as_word().unwrap_or(u32::MAX);
        let memory: Semantics = FENCE_FLAGS.rows().filter(|row| flags & row.0 != 0).map(|row| row.1).collect();
        let scope = |index: usize, default| arguments.get(index).map_or(default, |&scope| scope_of(scope));
        Some(match action {
            Action::Barrier(group) => self.barrier(builder, Some(group), scope(1, group), memory | ORDERS),
            // Programs for OpenCL C 1.2 rely on `mem_fence` between work-groups.
            Action::Fence(Some(order)) => self.barrier(builder, None, Scope::Device, memory | order),
            _ => self.barrier(builder, None, scope(2, Scope::Device), memory | order_of(arguments.get(1))),
        })
    }

    /// `__spirv_ControlBarrier` and `__spirv_MemoryBarrier`.
    pub fn barrier_of_spirv(&mut self, builder: &Builder<'c>, op: Op, arguments: &[Value<'c>]) -> Option<Value<'c>> {
        let (group, scope, semantics) = match (op, arguments) {
            (Op::ControlBarrier, &[group, scope, semantics]) => {
                (Some(Scope::from_u32(group.as_word()?)?), scope, semantics)
            }
            (Op::MemoryBarrier, &[scope, semantics]) => (None, scope, semantics),
            _ => return None,
        };
        // Producers leave out the order of a barrier that names memory, and drivers give it one.
        let implied = if group.is_some() { ORDERS } else { Semantics::empty() };
        Some(self.barrier(builder, group, within_device(scope.as_word()), semantics_of(semantics) | implied))
    }

    /// A barrier for the work-items of `group`, or with none only a fence.
    pub fn barrier(
        &mut self,
        builder: &Builder<'c>,
        group: Option<Scope>,
        scope: Scope,
        semantics: Semantics,
    ) -> Value<'c> {
        let mut memory = semantics & (Semantics::WORKGROUP_MEMORY | Semantics::IMAGE_MEMORY);
        memory.set(Semantics::UNIFORM_MEMORY, semantics.contains(Semantics::CROSS_WORKGROUP_MEMORY));
        let semantics = match semantics & ORDERS {
            order if order.is_empty() || memory.is_empty() || scope == Scope::Invocation => Semantics::empty(),
            order @ (Semantics::ACQUIRE | Semantics::RELEASE) => memory | order,
            _ => memory | Semantics::ACQUIRE_RELEASE,
        };
        self.shader.has_ordering |= semantics.contains(Semantics::UNIFORM_MEMORY);
        let word = |number: u32| builder.int(32).constant(number.into());
        let (void, scope, bits) = (builder.int(32).void(), word(scope as u32), word(semantics.bits()));
        match group {
            Some(group) => builder.spirv("ControlBarrier", void, &[word(group as u32), scope, bits]),
            None if semantics.is_empty() => bits,
            None => builder.spirv("MemoryBarrier", void, &[scope, bits]),
        }
    }
}
