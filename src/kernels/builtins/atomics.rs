//! OpenCL's atomic functions, as LLVM's atomic instructions. An order or a scope that is no constant becomes the strongest.

use crate::legalize::rewrite::Arithmetic;
use crate::legalize::rewrite::Site;
use crate::legalize::rewrite::control::if_then;
use crate::llvm::{Ordering, RmwOp, Value};
use crate::mapping::atomics::{
    MEMORY_ORDERS, MEMORY_SCOPES, ORDERINGS, READ_MODIFY_WRITE, SYNC_SCOPES, operand_counts,
};
use crate::spirv::{MemorySemantics, Op, Scope};

pub const ORDERS: MemorySemantics = MemorySemantics::ACQUIRE
    .union(MemorySemantics::RELEASE)
    .union(MemorySemantics::ACQUIRE_RELEASE)
    .union(MemorySemantics::SEQUENTIALLY_CONSISTENT);

/// The order that an argument of the type `memory_order` stands for.
pub fn order_of(argument: Option<&Value>) -> MemorySemantics {
    let bits = argument.and_then(|order| MEMORY_ORDERS.spirv(order.as_word()?));
    bits.map_or(MemorySemantics::SEQUENTIALLY_CONSISTENT, MemorySemantics::from_bits_truncate)
}

/// The scope that an argument of the type `memory_scope` stands for.
pub fn scope_of(argument: Value) -> Scope {
    within_device(argument.as_word().and_then(|scope| MEMORY_SCOPES.spirv(scope)))
}

pub fn within_device(scope: Option<u32>) -> Scope {
    scope.and_then(Scope::from_u32).filter(|&scope| scope != Scope::CrossDevice).unwrap_or(Scope::Device)
}

pub fn semantics_of(argument: Value) -> MemorySemantics {
    argument.as_word().map_or(MemorySemantics::all(), MemorySemantics::from_bits_truncate)
}

pub fn of_opencl_c<'c>(
    site: &Site<'_, 'c>,
    op: Op,
    negate: bool,
    legacy: bool,
    arguments: &[Value<'c>],
) -> Option<Value<'c>> {
    let [value_count, order_count] = operand_counts(op);
    let (pointer, (values, rest)) = (*arguments.first()?, arguments[1..].split_at_checked(value_count)?);
    let orders =
        (0..order_count).map(|index| if legacy { MemorySemantics::RELAXED } else { order_of(rest.get(index)) });
    let scope = rest.get(order_count).map_or(Scope::Device, |&scope| scope_of(scope));
    let atomic = Atomic { site, pointer, order: orders.collect(), scope };
    match *values {
        [value] if negate && value.ty().float_kind().is_some() => atomic.modify(RmwOp::LLVMAtomicRMWBinOpFSub, value),
        // C11 has the expected value in memory, and leaves the old one there if it differs.
        [slot, desired] if !legacy && slot.ty().is_pointer() => {
            let alignment = site.module().alignment_of(desired.ty());
            let [old, succeeded] =
                atomic.exchange_if(site.load(desired.ty(), slot, alignment, false).value(), desired)?;
            if_then(site, site.not(succeeded), [], || {
                site.store(old, slot, alignment, false);
                []
            });
            Some(site.resize(succeeded, site.instruction.ty().int_width()?, false))
        }
        _ => atomic.perform(op, values),
    }
}

/// `__spirv_Atomic*`.
pub fn of_spirv<'c>(site: &Site<'_, 'c>, op: Op, arguments: &[Value<'c>]) -> Option<Value<'c>> {
    let &[pointer, scope, ref rest @ ..] = arguments else { return None };
    let (orders, values) = rest.split_at_checked(operand_counts(op)[1])?;
    let order = orders.iter().map(|&order| semantics_of(order) & ORDERS).collect();
    // SPIR-V has the expected value last.
    let values = Vec::from_iter(values.iter().rev().copied());
    Atomic { site, pointer, order, scope: within_device(scope.as_word()) }.perform(op, &values)
}

/// `atomic_init`.
pub fn initialize<'c>(site: &Site<'_, 'c>, arguments: &[Value<'c>]) -> Option<Value<'c>> {
    let &[pointer, value] = arguments else { return None };
    pointer.ty().is_pointer().then(|| site.store(value, pointer, site.module().alignment_of(value.ty()), false).value())
}

struct Atomic<'s, 'c> {
    site: &'s Site<'s, 'c>,
    pointer: Value<'c>,
    /// All the orders that the call names.
    order: MemorySemantics,
    scope: Scope,
}

impl<'c> Atomic<'_, 'c> {
    /// The ordering of an instruction that can only have the orders in `possible`.
    fn ordering(&self, possible: MemorySemantics) -> Ordering {
        let order =
            if ORDERINGS.llvm(self.order).is_some() { self.order } else { MemorySemantics::SEQUENTIALLY_CONSISTENT };
        let is_possible = order.is_empty() || possible.contains(order);
        ORDERINGS.llvm(order).filter(|_| is_possible).unwrap_or(Ordering::LLVMAtomicOrderingSequentiallyConsistent)
    }

    fn scope(&self) -> &'static [u8] {
        SYNC_SCOPES.llvm(self.scope).unwrap_or_default()
    }

    fn perform(&self, op: Op, values: &[Value<'c>]) -> Option<Value<'c>> {
        let (site, ty, word) = (self.site, self.site.instruction.ty(), self.site.int(32));
        self.pointer.ty().address_space()?;
        let size = |ty| site.module().size_of(ty) as u32;
        let (access, possible) = match (op, values) {
            (Op::AtomicLoad, _) if ty.is_sized() => {
                (site.load(ty, self.pointer, size(ty), false), MemorySemantics::ACQUIRE)
            }
            (Op::AtomicStore, &[value]) => {
                (site.store(value, self.pointer, size(value.ty()), false), MemorySemantics::RELEASE)
            }
            (Op::AtomicFlagClear, _) => return self.perform(Op::AtomicStore, &[word.zero()]),
            (Op::AtomicFlagTestAndSet, _) => {
                let old = self.modify(RmwOp::LLVMAtomicRMWBinOpXchg, word.constant(1))?;
                return Some(site.resize(site.not(site.is_zero(old)), ty.int_width()?, false));
            }
            (Op::AtomicIIncrement, _) => {
                return self.perform(Op::AtomicIAdd, &[ty.int_width().map(|_| ty.constant(1))?]);
            }
            (Op::AtomicIDecrement, _) => {
                return self.perform(Op::AtomicISub, &[ty.int_width().map(|_| ty.constant(1))?]);
            }
            (_, &[expected, desired]) => return Some(self.exchange_if(expected, desired)?[0]),
            (_, &[value]) => return self.modify(READ_MODIFY_WRITE.llvm(op)?, value),
            _ => return None,
        };
        site.make_atomic(access, self.ordering(possible), self.scope());
        Some(access.value())
    }

    fn modify(&self, op: RmwOp, value: Value<'c>) -> Option<Value<'c>> {
        use RmwOp::*;
        let (site, ty) = (self.site, value.ty());
        let is_on_floats = matches!(
            op,
            LLVMAtomicRMWBinOpFAdd | LLVMAtomicRMWBinOpFSub | LLVMAtomicRMWBinOpFMax | LLVMAtomicRMWBinOpFMin
        );
        // Buffers hold integers, so whatever is only moved is moved as one.
        let value = if op == LLVMAtomicRMWBinOpXchg { site.bits_of(value) } else { value };
        let fits = if is_on_floats { ty.float_kind().is_some() } else { value.ty().int_width().is_some() };
        let modify = || site.bitcast(site.atomic_rmw(op, self.pointer, value, self.ordering(ORDERS), self.scope()), ty);
        (fits && self.pointer.ty().is_pointer()).then(modify)
    }

    /// The old value, and whether it was replaced.
    fn exchange_if(&self, expected: Value<'c>, desired: Value<'c>) -> Option<[Value<'c>; 2]> {
        let (site, ty) = (self.site, desired.ty());
        let [expected, desired] = [expected, desired].map(|value| site.bits_of(value));
        expected.ty().int_width().filter(|_| expected.ty() == desired.ty() && self.pointer.ty().is_pointer())?;
        let outcome = site.compare_exchange_in(self.scope(), self.ordering(ORDERS), self.pointer, expected, desired);
        outcome.as_instruction()?.set_failure_ordering(self.ordering(ORDERS));
        Some([site.bitcast(site.member(outcome, 0), ty), site.member(outcome, 1)])
    }
}
