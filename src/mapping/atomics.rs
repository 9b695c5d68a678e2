//! Atomic operations, memory orders and scopes, as LLVM IR and as OpenCL C spell them.

use super::{Table, address_space};
use crate::llvm::{Ordering, RmwOp};
use crate::spirv::{MemorySemantics, Op, Scope};

pub const ORDERINGS: Table<Ordering, MemorySemantics> = Table(&[
    (Ordering::LLVMAtomicOrderingMonotonic, MemorySemantics::RELAXED),
    (Ordering::LLVMAtomicOrderingUnordered, MemorySemantics::RELAXED),
    (Ordering::LLVMAtomicOrderingAcquire, MemorySemantics::ACQUIRE),
    (Ordering::LLVMAtomicOrderingRelease, MemorySemantics::RELEASE),
    (Ordering::LLVMAtomicOrderingAcquireRelease, MemorySemantics::ACQUIRE_RELEASE),
    (Ordering::LLVMAtomicOrderingSequentiallyConsistent, MemorySemantics::SEQUENTIALLY_CONSISTENT),
]);

/// A `syncscope` that has no row is treated as the widest scope, which is always safe.
pub const SYNC_SCOPES: Table<&[u8], Scope> = Table(&[
    (b"", Scope::CrossDevice),
    (b"device", Scope::Device),
    (b"queuefamily", Scope::QueueFamily),
    (b"workgroup", Scope::Workgroup),
    (b"subgroup", Scope::Subgroup),
    (b"singlethread", Scope::Invocation),
    (b"work_item", Scope::Invocation),
    (b"sub_group", Scope::Subgroup),
]);

pub const READ_MODIFY_WRITE: Table<RmwOp, Op> = Table(&[
    (RmwOp::LLVMAtomicRMWBinOpXchg, Op::AtomicExchange),
    (RmwOp::LLVMAtomicRMWBinOpAdd, Op::AtomicIAdd),
    (RmwOp::LLVMAtomicRMWBinOpSub, Op::AtomicISub),
    (RmwOp::LLVMAtomicRMWBinOpAnd, Op::AtomicAnd),
    (RmwOp::LLVMAtomicRMWBinOpOr, Op::AtomicOr),
    (RmwOp::LLVMAtomicRMWBinOpXor, Op::AtomicXor),
    (RmwOp::LLVMAtomicRMWBinOpMax, Op::AtomicSMax),
    (RmwOp::LLVMAtomicRMWBinOpMin, Op::AtomicSMin),
    (RmwOp::LLVMAtomicRMWBinOpUMax, Op::AtomicUMax),
    (RmwOp::LLVMAtomicRMWBinOpUMin, Op::AtomicUMin),
    (RmwOp::LLVMAtomicRMWBinOpFAdd, Op::AtomicFAddEXT),
    (RmwOp::LLVMAtomicRMWBinOpFMax, Op::AtomicFMaxEXT),
    (RmwOp::LLVMAtomicRMWBinOpFMin, Op::AtomicFMinEXT),
    // SPIR-V has no atomic subtraction of floats, so the operand is negated and added.
    (RmwOp::LLVMAtomicRMWBinOpFSub, Op::AtomicFAddEXT),
]);

/// OpenCL C's `memory_order`. The strongest is last, and stands for any other number.
pub const MEMORY_ORDERS: Table<u32, u32> = Table(&[
    (0, MemorySemantics::RELAXED.bits()),
    (2, MemorySemantics::ACQUIRE.bits()),
    (3, MemorySemantics::RELEASE.bits()),
    (4, MemorySemantics::ACQUIRE_RELEASE.bits()),
    (5, MemorySemantics::SEQUENTIALLY_CONSISTENT.bits()),
]);

/// OpenCL C's `memory_scope`. The widest is last, and stands for any other number.
pub const MEMORY_SCOPES: Table<u32, u32> = Table(&[
    (0, Scope::Invocation as u32),
    (4, Scope::Subgroup as u32),
    (1, Scope::Workgroup as u32),
    (2, Scope::Device as u32),
    (3, Scope::CrossDevice as u32),
]);

/// The bits of OpenCL C's `cl_mem_fence_flags`.
pub const FENCE_FLAGS: Table<u32, MemorySemantics> = Table(&[
    (1, MemorySemantics::WORKGROUP_MEMORY),
    (2, MemorySemantics::CROSS_WORKGROUP_MEMORY),
    (4, MemorySemantics::IMAGE_MEMORY),
]);

/// The memory that an OpenCL C atomic on this address space orders.
pub fn ordered_memory(space: u32) -> MemorySemantics {
    match space {
        address_space::LOCAL => MemorySemantics::WORKGROUP_MEMORY,
        address_space::GLOBAL | address_space::GLOBAL_DEVICE | address_space::GLOBAL_HOST => {
            MemorySemantics::CROSS_WORKGROUP_MEMORY
        }
        address_space::GENERIC => MemorySemantics::WORKGROUP_MEMORY | MemorySemantics::CROSS_WORKGROUP_MEMORY,
        _ => MemorySemantics::RELAXED,
    }
}

pub fn is_atomic(op: Op) -> bool {
    crate::spirv::grammar::class(op).opname.starts_with("Atomic")
}

/// The numbers of values and of orders that an atomic built-in takes.
pub fn operand_counts(op: Op) -> [usize; 2] {
    match op {
        Op::AtomicLoad
        | Op::AtomicIIncrement
        | Op::AtomicIDecrement
        | Op::AtomicFlagTestAndSet
        | Op::AtomicFlagClear => [0, 1],
        Op::AtomicCompareExchange | Op::AtomicCompareExchangeWeak => [2, 2],
        _ => [1, 1],
    }
}
