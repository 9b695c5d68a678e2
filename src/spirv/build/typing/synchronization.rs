//! The type rules for scopes and memory semantics, and for the instructions that several invocations execute together.

use super::{Candidate, HOLDS, Rule, Shape};
use crate::spirv::Op::*;
use crate::spirv::grammar::MEMORY_MODEL_SEMANTICS;
use crate::spirv::{GroupOperation, MemorySemantics, Operand, Scope, StorageClass};

const ORDERS: MemorySemantics = MemorySemantics::ACQUIRE
    .union(MemorySemantics::RELEASE)
    .union(MemorySemantics::ACQUIRE_RELEASE)
    .union(MemorySemantics::SEQUENTIALLY_CONSISTENT);

const VULKAN_MEMORY: MemorySemantics = MemorySemantics::UNIFORM_MEMORY
    .union(MemorySemantics::WORKGROUP_MEMORY)
    .union(MemorySemantics::IMAGE_MEMORY)
    .union(MemorySemantics::OUTPUT_MEMORY);

/// The first rule that a scope or a memory semantics breaks.
pub(super) fn rule(it: &Candidate) -> Rule {
    let rules = it.operands.iter().zip(&it.inputs).enumerate().map(|(index, (operand, &shape))| match operand {
        Operand::IdScope(_) | Operand::IdMemorySemantics(_) if !shape.is_word() => {
            (false, "takes its scopes and its memory semantics as `i32`")
        }
        Operand::IdScope(_) | Operand::IdMemorySemantics(_) if shape.constant.is_none() => {
            (it.consumer.size_width.is_some(), "in a shader takes constants for its scopes and its memory semantics")
        }
        Operand::IdScope(_) => scope(it, index, shape),
        Operand::IdMemorySemantics(_) => semantics(it, index, shape),
        _ => HOLDS,
    });
    rules.into_iter().find(|rule| !rule.0).unwrap_or(HOLDS)
}

fn scope(it: &Candidate, index: usize, shape: Shape) -> Rule {
    let scope = shape.constant.and_then(|number| Scope::from_u32(number as u32));
    let is_of_group = matches!(scope, Some(Scope::Workgroup | Scope::Subgroup));
    let is_non_uniform =
        (GroupNonUniformElect..=GroupNonUniformQuadSwap).contains(&it.op) || it.op == GroupNonUniformRotateKHR;
    match scope {
        Some(Scope::QueueFamily) if shape.builder.has_vulkan_memory_model() && index > 0 => HOLDS,
        Some(Scope::QueueFamily) if shape.builder.has_vulkan_memory_model() && it.op == MemoryBarrier => HOLDS,
        Some(Scope::ShaderCallKHR) if it.consumer.size_width.is_none() && (index > 0 || it.op == MemoryBarrier) => {
            HOLDS
        }
        None | Some(Scope::QueueFamily | Scope::ShaderCallKHR) => (false, "has no such scope here"),
        _ if is_non_uniform && it.consumer.is_vulkan => {
            (scope == Some(Scope::Subgroup), "in Vulkan works on a subgroup")
        }
        _ if is_non_uniform && it.op != GroupNonUniformRotateKHR => {
            (scope == Some(Scope::Subgroup), "works on a subgroup")
        }
        _ if is_non_uniform => (is_of_group, "works on a subgroup or a workgroup"),
        _ if !it.consumer.is_vulkan => HOLDS,
        _ if it.op == ReadClockKHR => (
            matches!(scope, Some(Scope::Subgroup | Scope::Device)),
            "in Vulkan reads a subgroup's or the device's clock",
        ),
        _ if index == 0 && it.op != MemoryBarrier => (is_of_group, "in Vulkan works on a subgroup or a workgroup"),
        _ => (scope != Some(Scope::CrossDevice), "in Vulkan has no scope wider than the device"),
    }
}

fn semantics(it: &Candidate, index: usize, shape: Shape) -> Rule {
    let semantics = MemorySemantics::from_bits_retain(shape.constant.unwrap_or(0) as u32);
    let (order, is_kernel) = (semantics & ORDERS, it.consumer.size_width.is_some());

    let releases = order.intersects(MemorySemantics::RELEASE | MemorySemantics::ACQUIRE_RELEASE);
    let acquires = order.intersects(MemorySemantics::ACQUIRE | MemorySemantics::ACQUIRE_RELEASE);
    let only_loads = it.op == AtomicLoad || it.op == AtomicCompareExchange && index == 3;
    let has = |bit| semantics.contains(bit);
    if semantics.intersects(MEMORY_MODEL_SEMANTICS) && !shape.builder.has_vulkan_memory_model()
        || is_kernel && has(MemorySemantics::UNIFORM_MEMORY)
        || has(MemorySemantics::VOLATILE) && matches!(it.op, ControlBarrier | MemoryBarrier)
    {
        (false, "has no such memory semantics here")
    } else if has(MemorySemantics::MAKE_AVAILABLE) && !releases || has(MemorySemantics::MAKE_VISIBLE) && !acquires {
        (false, "makes writes available only where it releases, and visible only where it acquires")
    } else if order.bits().count_ones() > 1 {
        (false, "takes one memory order")
    } else if only_loads && releases || matches!(it.op, AtomicStore | AtomicFlagClear) && acquires {
        (false, "cannot release where it only loads, nor acquire where it only stores")
    } else if it.op == AtomicCompareExchange && index == 3 && is_stronger(order, it.at(2)) {
        (false, "cannot order more where it fails than where it succeeds")
    } else if !it.consumer.is_vulkan {
        HOLDS
    } else if order == MemorySemantics::SEQUENTIALLY_CONSISTENT {
        (false, "in Vulkan is never sequentially consistent")
    } else if order.is_empty() {
        (
            it.op != MemoryBarrier && !semantics.intersects(VULKAN_MEMORY),
            "in Vulkan needs an order for the memory that it names",
        )
    } else if it.at(index - 1).constant == Some(Scope::Invocation as u64)
        && matches!(it.operands[index - 1], Operand::IdScope(_))
    {
        (false, "in Vulkan is relaxed where its scope is the invocation")
    } else {
        (semantics.intersects(VULKAN_MEMORY), "in Vulkan must name the memory that it orders")
    }
}

/// Whether a compare-exchange's order on failure is stronger than its semantics on success, where those are known.
fn is_stronger(on_failure: MemorySemantics, on_success: Shape) -> bool {
    let Some(bits) = on_success.constant else { return false };
    let on_success = MemorySemantics::from_bits_retain(bits as u32) & ORDERS;
    match on_failure {
        MemorySemantics::SEQUENTIALLY_CONSISTENT => on_success != on_failure,
        _ => !on_failure.is_empty() && on_success.is_empty(),
    }
}

/// The rule for a barrier, or for an instruction of a group, a pipe or a queue.
pub(super) fn collective_rule(it: &Candidate) -> Option<Rule> {
    let (result, [a, b, c]) = (it.result, [1, 2, 3].map(|index| it.at(index)));
    let is_ballot = |shape: Shape| shape.is_ints(32, 4);
    let moves_value = (result.has_numbers() || result.has_bools()) && a == result;
    let is_cluster = |shape: Shape| shape.is_constant() && shape.constant.is_none_or(u64::is_power_of_two);
    let operation = it.operands.get(1).and_then(|operand| match operand {
        Operand::GroupOperation(operation) => Some(*operation),
        _ => None,
    });
    let is_scan = operation.is_some_and(|operation| operation as u32 <= GroupOperation::ExclusiveScan as u32);
    let is_clustered = operation == Some(GroupOperation::ClusteredReduce) && is_cluster(c);
    let reduces = b == result && (is_scan && !c.is_value() || is_clustered);
    Some(match it.op {
        ControlBarrier | MemoryBarrier => HOLDS,
        GroupAll | GroupAny | GroupNonUniformAll | GroupNonUniformAny => {
            (result.is_bool() && a.is_bool(), "takes and gives a scalar")
        }
        GroupNonUniformElect => (result.is_bool(), "gives a scalar"),
        GroupNonUniformAllEqual => {
            (result.is_bool() && (a.has_numbers() || a.has_bools()), "takes numbers or booleans, and gives a scalar")
        }
        GroupBroadcast => (
            moves_value && b.has_ints() && b.lanes() <= 3,
            "takes numbers of its result's type, and up to three integers",
        ),
        GroupNonUniformBroadcastFirst => (moves_value, "takes and gives numbers or booleans of one type"),
        GroupNonUniformQuadSwap => (
            moves_value && b.is_constant() && b.constant.is_none_or(|direction| direction < 3),
            "takes numbers or booleans of its result's type, and a constant from 0 to 2",
        ),
        GroupNonUniformBroadcast
        | GroupNonUniformShuffle
        | GroupNonUniformShuffleXor
        | GroupNonUniformShuffleUp
        | GroupNonUniformShuffleDown
        | GroupNonUniformQuadBroadcast
        | GroupNonUniformRotateKHR => (
            moves_value && b.is_int() && (!c.is_value() || is_cluster(c)),
            "takes numbers or booleans of its result's type, and an integer",
        ),
        GroupNonUniformBallot => (is_ballot(result) && a.is_bool(), "takes a scalar, and gives a `<4 x i32>`"),
        GroupNonUniformInverseBallot | GroupNonUniformBallotBitExtract => (
            result.is_bool() && is_ballot(a) && (b.is_int() || !b.is_value()),
            "takes a `<4 x i32>`, and gives a scalar",
        ),
        GroupNonUniformBallotBitCount => {
            (result.is_int() && is_ballot(b) && is_scan, "reduces or scans a `<4 x i32>`, and gives an integer")
        }
        GroupNonUniformBallotFindLSB | GroupNonUniformBallotFindMSB => {
            (result.is_int() && is_ballot(a), "takes a `<4 x i32>`, and gives an integer")
        }
        GroupFAdd | GroupFMin | GroupFMax | GroupFMulKHR | GroupNonUniformFAdd | GroupNonUniformFMul
        | GroupNonUniformFMin | GroupNonUniformFMax => (
            reduces && result.has_floats(),
            "takes and gives floats of one type, in clusters of a constant power of two",
        ),
        GroupLogicalAndKHR
        | GroupLogicalOrKHR
        | GroupLogicalXorKHR
        | GroupNonUniformLogicalAnd
        | GroupNonUniformLogicalOr
        | GroupNonUniformLogicalXor => {
            (reduces && result.has_bools(), "takes and gives booleans, in clusters of a constant power of two")
        }
        _ if operation.is_some() => (
            reduces && result.has_ints(),
            "takes and gives integers of one type, in clusters of a constant power of two",
        ),
        GroupAsyncCopy => {
            let classes = [a.class(), b.class()];
            (
                [result, it.at(5)].iter().all(|event| event.is_opaque(TypeEvent))
                    && [StorageClass::Workgroup, StorageClass::CrossWorkgroup]
                        .iter()
                        .all(|&class| classes.contains(&Some(class)))
                    && a.pointee() == b.pointee()
                    && a.pointee().has_numbers()
                    && it.is_size(c)
                    && it.is_size(it.at(4)),
                "copies numbers between local and global memory, with two of `size_t` and an event",
            )
        }
        GroupWaitEvents => (a.is_word() && b.pointee().is_opaque(TypeEvent), "takes an `i32` and a pointer to events"),
        ReadClockKHR => (result.is_ints(64, 1) || result.is_ints(32, 2), "gives an `i64` or a `<2 x i32>`"),
        _ => return pipe_or_queue(it),
    })
}

/// The rule for a pipe, a device queue, an event or a named barrier. Each signature has a letter for each operand
/// after the scope, if there is a scope, and then a space and a letter for the result. `fits` decodes the letters.
fn pipe_or_queue(it: &Candidate) -> Option<Rule> {
    let (letters, rule) = match it.op {
        ReadPipe | WritePipe => ("Pgww w", "takes a pipe, a generic pointer and two `i32`, and gives an `i32`"),
        ReservedReadPipe | ReservedWritePipe => {
            ("PRwgww w", "takes a pipe, a reservation, an `i32`, a generic pointer and two `i32`, and gives an `i32`")
        }
        ReserveReadPipePackets
        | ReserveWritePipePackets
        | GroupReserveReadPipePackets
        | GroupReserveWritePipePackets => ("Pwww R", "takes a pipe and three `i32`, and gives a reservation"),
        CommitReadPipe | CommitWritePipe | GroupCommitReadPipe | GroupCommitWritePipe => {
            ("PRww", "takes a pipe, a reservation and two `i32`")
        }
        IsValidReserveId => ("R b", "takes a reservation, and gives a scalar"),
        GetNumPipePackets | GetMaxPipePackets => ("Pww w", "takes a pipe and two `i32`, and gives an `i32`"),
        CreatePipeFromPipeStorage => ("* P", "gives a pipe"),
        EnqueueMarker => ("Qwpp w", "takes a queue, an `i32` and two pointers, and gives an `i32`"),
        RetainEvent | ReleaseEvent => ("E", "takes an event"),
        CreateUserEvent => (" E", "gives an event"),
        IsValidEvent => ("E b", "takes an event, and gives a scalar"),
        SetUserEventStatus => ("Ew", "takes an event and an `i32`"),
        CaptureEventProfilingInfo => ("Ewp", "takes an event, an `i32` and a pointer"),
        GetDefaultQueue => (" Q", "gives a queue"),
        NamedBarrierInitialize => ("w N", "takes an `i32`, and gives a named barrier"),
        MemoryNamedBarrier => ("N", "takes a named barrier"),
        EnqueueKernel => ("Qw*wpp*pww w", "takes a queue, `i32` flags, a range, events, and a block with its literal"),
        GetKernelNDrangeSubGroupCount | GetKernelNDrangeMaxSubGroupSize | GetKernelLocalSizeForSubgroupCount => {
            ("**pww", "takes a block with its literal, and that literal's size and alignment as `i32`")
        }
        GetKernelWorkGroupSize | GetKernelPreferredWorkGroupSizeMultiple | GetKernelMaxNumSubgroups => {
            ("*pww", "takes a block with its literal, and that literal's size and alignment as `i32`")
        }
        BuildNDRange => return Some(HOLDS),
        _ => return None,
    };
    let fits = |(letter, shape): (char, &Shape)| match letter {
        'w' => shape.is_word(),
        'b' => shape.is_bool(),
        'p' => shape.is_pointer(),
        'g' => shape.class() == Some(StorageClass::Generic),
        'P' => shape.is_opaque(TypePipe),
        'R' => shape.is_opaque(TypeReserveId),
        'Q' => shape.is_opaque(TypeQueue),
        'E' => shape.is_opaque(TypeDeviceEvent),
        'N' => shape.is_opaque(TypeNamedBarrier),
        _ => true,
    };
    let (inputs, result) = letters.split_once(' ').unwrap_or((letters, ""));
    let first = usize::from(matches!(it.operands.first(), Some(Operand::IdScope(_))));
    Some((inputs.chars().zip(&it.inputs[first..]).chain(result.chars().zip([&it.result])).all(fits), rule))
}
