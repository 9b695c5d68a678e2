//! The type rules for pointers, accesses and atomics.

use super::{Candidate, Rule, Shape};
use crate::spirv::Op::*;
use crate::spirv::StorageClass::{self, CrossWorkgroup, Generic, Workgroup};
use crate::spirv::build::TypeDef;
use crate::spirv::{MemoryAccess, Operand};

impl Shape<'_> {
    pub(super) fn is_writable(self) -> bool {
        self.class().is_some_and(crate::spirv::is_writable)
    }

    /// Whether the value points to memory that a shader's invocations share.
    pub(super) fn is_in_shared_memory(self) -> bool {
        use StorageClass::{PhysicalStorageBuffer, StorageBuffer, Uniform};
        matches!(self.class(), Some(Workgroup | StorageBuffer | Uniform | PhysicalStorageBuffer))
    }

    /// Whether the value points to memory that a generic pointer can reach.
    fn is_in_generic_space(self) -> bool {
        use StorageClass::{DeviceOnlyALTERA, Function, HostOnlyALTERA};
        matches!(self.scalar().class(), Some(Workgroup | CrossWorkgroup | Function | DeviceOnlyALTERA | HostOnlyALTERA))
    }
}

pub(super) fn rule(it: &Candidate) -> Option<Rule> {
    let is_aligned = |pair: &[Operand]| match pair {
        [Operand::MemoryAccess(mask), Operand::LiteralBit32(bytes)] if mask.contains(MemoryAccess::ALIGNED) => {
            bytes.is_power_of_two()
        }
        _ => true,
    };
    if !it.operands.windows(2).all(is_aligned) {
        return Some((false, "takes an alignment that is a power of two"));
    }
    access(it).or_else(|| address(it)).or_else(|| atomic(it))
}

fn access(it: &Candidate) -> Option<Rule> {
    let (result, [a, b, c]) = (it.result, [0, 1, 2].map(|index| it.at(index)));
    Some(match it.op {
        Load => (a.points_to(result), "takes a pointer to its result's type"),
        Store => (
            a.points_to(b) && a.is_writable(),
            "takes a pointer to memory that can be written, and a value of its type",
        ),
        CopyMemory => {
            (a.is_writable() && a.pointee() == b.pointee(), "takes two pointers to one type, the first writable")
        }
        CopyMemorySized => (
            a.is_writable() && b.is_pointer() && c.is_int() && c.constant != Some(0),
            "takes a pointer to memory that can be written, another pointer, and a size that is not zero",
        ),
        LifetimeStart | LifetimeStop => {
            (a.class() == Some(StorageClass::Function), "takes a pointer to private memory")
        }
        CooperativeMatrixLoadKHR | CooperativeMatrixStoreKHR => {
            let (matrix, layout) = if it.op == CooperativeMatrixLoadKHR { (result, 1) } else { (b, 2) };
            let stride = it.at(layout + 1);
            (
                a.is_pointer()
                    && matrix.is_opaque(TypeCooperativeMatrixKHR)
                    && it.at(layout).is_int()
                    && (stride.is_int() || !stride.is_value()),
                "moves a cooperative matrix through a pointer, with integers for its layout and its stride",
            )
        }
        CooperativeMatrixLengthKHR => (result.is_word(), "gives an `i32`"),
        CooperativeMatrixMulAddKHR => (
            [result, a, b, c].iter().all(|matrix| matrix.is_opaque(TypeCooperativeMatrixKHR)),
            "takes and gives cooperative matrices",
        ),
        _ => return None,
    })
}

fn address(it: &Candidate) -> Option<Rule> {
    let (result, a, b) = (it.result, it.at(0), it.at(1));
    Some(match it.op {
        AccessChain | InBoundsAccessChain | PtrAccessChain | InBoundsPtrAccessChain => {
            let first = if matches!(it.op, AccessChain | InBoundsAccessChain) { 1 } else { 2 };
            let part = it.inputs[first..].iter().try_fold(a.pointee(), |whole, index| match whole.definition() {
                TypeDef::Struct(_) => Some(whole.member(index.constant.filter(|_| index.is_word())? as usize)),
                _ if whole.elementwise() != whole => Some(whole.elementwise()),
                _ => Some(whole.member(0)),
            });
            (
                a.class() == result.class()
                    && (first == 1 || it.consumer.size_width.is_some())
                    && it.inputs[1..].iter().all(|index| index.is_int())
                    && part == Some(result.pointee()),
                "takes a pointer and integers that lead to a member, which in a shader is within the pointee",
            )
        }
        UntypedAccessChainKHR
        | UntypedInBoundsAccessChainKHR
        | UntypedPtrAccessChainKHR
        | UntypedInBoundsPtrAccessChainKHR => (
            b.is_pointer() && b.class() == result.class() && it.inputs[2..].iter().all(|index| index.is_int()),
            "takes a pointer and integers, and gives a pointer of the same storage class",
        ),
        ArrayLength => (a.is_pointer() && result.is_word(), "takes a pointer to a buffer, and gives an `i32`"),
        ConvertPtrToU => (
            a.scalar().is_pointer() && result.has_ints() && a.lanes() == result.lanes(),
            "takes a pointer, and gives an integer",
        ),
        ConvertUToPtr => (
            a.has_ints() && result.scalar().is_pointer() && a.lanes() == result.lanes(),
            "takes an integer, and gives a pointer",
        ),
        PtrCastToGeneric => (
            a.is_in_generic_space() && result.scalar().class() == Some(Generic),
            "takes a global, local or private pointer, and gives a generic one",
        ),
        GenericCastToPtr | GenericCastToPtrExplicit => (
            a.scalar().class() == Some(Generic)
                && result.is_in_generic_space()
                && it.operands.get(1).is_none_or(|stated| Some(stated) == result.class().map(Operand::from).as_ref()),
            "takes a generic pointer, and gives a global, local or private one of the storage class that it names",
        ),
        GenericPtrMemSemantics => {
            (a.class() == Some(Generic) && result.is_word(), "takes a generic pointer, and gives an `i32`")
        }
        PtrEqual | PtrNotEqual | PtrDiff => (
            it.consumer.size_width.is_some()
                && a.is_pointer()
                && a == b
                && if it.op == PtrDiff { result.is_int() } else { result.is_bool() },
            "takes two of a kernel's pointers of one type, and gives a scalar",
        ),
        _ => return None,
    })
}

fn atomic(it: &Candidate) -> Option<Rule> {
    let (result, pointer) = (it.result, it.at(0));
    let is_int = |shape: Shape| shape.is_int() && (!it.consumer.is_vulkan || matches!(shape.width(), 32 | 64));
    let is_number = |shape: Shape| is_int(shape) || shape.has_floats();
    let values = it.inputs.iter().zip(it.operands).skip(1).filter(|(_, operand)| matches!(operand, Operand::IdRef(_)));
    let is_uniform = pointer.points_to(result) && values.clone().all(|(&value, _)| value == result);
    let rule = match it.op {
        AtomicStore => {
            (is_number(it.at(3)) && pointer.points_to(it.at(3)), "takes a pointer to a number, and such a number")
        }
        AtomicLoad | AtomicExchange => (is_number(result) && is_uniform, "works on a number of its result's type"),
        AtomicFAddEXT | AtomicFMinEXT | AtomicFMaxEXT => {
            (result.has_floats() && is_uniform, "works on a float of its result's type")
        }
        AtomicFlagTestAndSet | AtomicFlagClear => {
            (pointer.pointee().is_word() && (it.op == AtomicFlagClear || result.is_bool()), "works on an `i32`")
        }
        op if (AtomicCompareExchange..=AtomicXor).contains(&op) => {
            (is_int(result) && is_uniform, "works on an integer of its result's type")
        }
        _ => return None,
    };
    let is_shared = match it.consumer.size_width {
        Some(_) => pointer.is_in_generic_space() || pointer.class() == Some(Generic),
        None => pointer.is_in_shared_memory(),
    };
    Some(if is_shared { rule } else { (false, "cannot work on memory of this storage class") })
}
