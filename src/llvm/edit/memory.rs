//! Building local variables, addresses, memory accesses and atomics.

use std::slice;

use super::Builder;
use super::builder::UNNAMED;
use crate::llvm::ir::{Call, Context, Instruction, MEMORY_ACCESSES, ORDERED, Ordering, RmwOp, Type, Value};
use crate::llvm::shim::checked_calls;

/// The argument of `llvm.memcpy` that says whether it is volatile.
const MEMCPY_VOLATILE: u32 = 3;

impl<'c> Builder<'c> {
    /// An `alloca` at the builder's position, of `count` elements if that is given.
    pub fn alloca(&self, ty: Type<'c>, count: Option<Value<'c>>) -> Instruction<'c> {
        LLVMBuildArrayAlloca(self, ty, count)
    }

    /// A new local variable, at the start of the function.
    pub fn variable(&self, ty: Type<'c>, alignment: u32) -> Value<'c> {
        let variable = Self::at_entry(self.function()).alloca(ty, None);
        variable.set_alignment(alignment);
        variable.value()
    }

    /// The address `index` elements of type `element` after `pointer`.
    pub fn offset(&self, element: Type<'c>, pointer: Value<'c>, index: Value<'c>) -> Value<'c> {
        assert!(pointer.ty().is_pointer());
        if index.is_zero() {
            return pointer;
        }
        LLVMBuildGEP2(self, element, pointer, index)
    }

    pub fn offset_by_bytes(&self, pointer: Value<'c>, bytes: u64) -> Value<'c> {
        self.offset(self.int(8), pointer, self.module().size_type().constant(bytes))
    }

    pub fn load(&self, ty: Type<'c>, pointer: Value<'c>, alignment: u32, volatile: bool) -> Instruction<'c> {
        finish_access(LLVMBuildLoad2(self, ty, pointer), alignment, volatile)
    }

    pub fn store(&self, value: Value<'c>, pointer: Value<'c>, alignment: u32, volatile: bool) -> Instruction<'c> {
        finish_access(LLVMBuildStore(self, value, pointer), alignment, volatile)
    }

    /// Calls `llvm.memcpy`, with the alignment that both pointers have.
    pub fn copy_memory(&self, to: Value<'c>, from: Value<'c>, length: Value<'c>, alignment: u32, volatile: bool) {
        let call = LLVMBuildMemCpy(self, to, from, length, alignment);
        call.set_operand(MEMCPY_VOLATILE, self.int(1).constant(volatile.into()));
    }

    /// Makes a load or a store atomic, in the `syncscope` that is named.
    pub fn make_atomic(&self, access: Instruction<'c>, ordering: Ordering, scope: &[u8]) {
        access.set_ordering(ordering);
        LLVMSetAtomicSyncScopeID(access, self.sync_scope(scope))
    }

    /// A relaxed load, in the scope of the atomic instruction `model`.
    pub fn relaxed_load(
        &self,
        model: Instruction<'c>,
        ty: Type<'c>,
        pointer: Value<'c>,
        alignment: u32,
    ) -> Instruction<'c> {
        assert!(model.is_atomic());
        let load = self.load(ty, pointer, alignment, false);
        self.make_atomic(load, Ordering::LLVMAtomicOrderingMonotonic, model.sync_scope());
        load
    }

    /// A `cmpxchg` in the scope of the atomic instruction `model`, and with its ordering on success.
    pub fn compare_exchange(
        &self,
        model: Instruction<'c>,
        pointer: Value<'c>,
        expected: Value<'c>,
        desired: Value<'c>,
    ) -> Value<'c> {
        assert!(model.is_atomic() && expected.ty() == desired.ty());
        let relaxed = Ordering::LLVMAtomicOrderingMonotonic;
        let ordering =
            if model.ordering() == Ordering::LLVMAtomicOrderingUnordered { relaxed } else { model.ordering() };
        self.compare_exchange_in(model.sync_scope(), ordering, pointer, expected, desired)
    }

    /// A `cmpxchg` that is relaxed on failure.
    pub fn compare_exchange_in(
        &self,
        scope: &[u8],
        ordering: Ordering,
        pointer: Value<'c>,
        expected: Value<'c>,
        desired: Value<'c>,
    ) -> Value<'c> {
        LLVMBuildAtomicCmpXchgSyncScope(self, pointer, expected, desired, ordering, self.sync_scope(scope))
    }

    /// An `atomicrmw`, in the `syncscope` that is named.
    pub fn atomic_rmw(
        &self,
        op: RmwOp,
        pointer: Value<'c>,
        value: Value<'c>,
        ordering: Ordering,
        scope: &[u8],
    ) -> Value<'c> {
        LLVMBuildAtomicRMWSyncScope(self, op, pointer, value, ordering, self.sync_scope(scope))
    }

    /// A fence in the widest scope.
    pub fn fence(&self, ordering: Ordering) {
        LLVMBuildFence(self, ordering);
    }

    fn sync_scope(&self, name: &[u8]) -> u32 {
        LLVMGetSyncScopeID(self.module().context(), name)
    }
}

impl Instruction<'_> {
    pub fn make_volatile(self) {
        LLVMSetVolatile(self, true);
    }
}

fn finish_access(access: Instruction<'_>, alignment: u32, volatile: bool) -> Instruction<'_> {
    access.set_alignment(alignment);
    LLVMSetVolatile(access, volatile);
    access
}

checked_calls! {
    fn LLVMBuildArrayAlloca(builder: &Builder, ty: Type<'c>, count: Option<Value>) -> Instruction<'c>,
        assert ty.is_sized() => (builder, ty, count, UNNAMED);
    fn LLVMBuildGEP2(builder: &Builder, element: Type, pointer: Value<'c>, index: Value) -> Value<'c>
        => (builder, element, pointer, slice::from_ref(&index), 1u32, UNNAMED);
    fn LLVMBuildLoad2(builder: &Builder, ty: Type<'c>, pointer: Value) -> Instruction<'c>,
        assert ty.is_sized() => (builder, ty, pointer, UNNAMED);
    fn LLVMBuildStore(builder: &Builder<'c>, value: Value, pointer: Value) -> Instruction<'c>;
    fn LLVMSetVolatile(access: Instruction, volatile: bool), assert MEMORY_ACCESSES.contains(&access.opcode());
    fn LLVMBuildMemCpy(builder: &Builder<'c>, to: Value, from: Value, length: Value, alignment: u32) -> Call<'c>,
        assert alignment.is_power_of_two() => (builder, to, alignment, from, alignment, length);

    fn LLVMGetSyncScopeID(context: Context, name: &[u8]) -> u32 => (context, name, name.len());
    fn LLVMSetAtomicSyncScopeID(access: Instruction, scope: u32), assert ORDERED.contains(&access.opcode());
    fn LLVMBuildAtomicCmpXchgSyncScope(
        builder: &Builder<'c>, pointer: Value, expected: Value, desired: Value, success: Ordering, scope: u32
    ) -> Value<'c> => (builder, pointer, expected, desired, success, Ordering::LLVMAtomicOrderingMonotonic, scope);
    fn LLVMBuildAtomicRMWSyncScope(
        builder: &Builder<'c>, op: RmwOp, pointer: Value, value: Value, ordering: Ordering, scope: u32
    ) -> Value<'c>;
    fn LLVMBuildFence(builder: &Builder<'c>, ordering: Ordering) -> Value<'c> => (builder, ordering, false, UNNAMED);
}
