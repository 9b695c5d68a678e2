//! What the pointers that a built-in takes and returns must be.
//!
//! The recovery of pointee types reads this to choose them, and the walker reads it to add a cast wherever another
//! pointee was chosen.

use super::{Action, Builtin, interpolates};
use crate::llvm::{Call, FloatKind, Type};
use crate::mapping::atomics::is_atomic;
use crate::mapping::mangling::Mangled;
use crate::mapping::matrices::moves_tensor;
use crate::mapping::opaque;
use crate::mapping::rays::{RAY_QUERY, takes_ray_query};
use crate::spirv::{AccessQualifier, Op, OpenclStd100Op as Cl};

impl<'c> Builtin<'c> {
    /// The mangled type of argument `index`. A result that is returned through a pointer has none.
    fn mangled(&self, call: Call<'c>, index: u32) -> Option<&Mangled<'c>> {
        let skipped = u32::from(call.argument_type_attribute(0, "sret").is_some());
        self.signature.parameters.get(index.checked_sub(skipped)? as usize)
    }

    /// The type that pointer argument `index` must point to, where that is known.
    pub fn pointee(&self, call: Call<'c>, index: u32) -> Option<Type<'c>> {
        let result = call.ty();
        let argument = |index| Some(call.argument(index)?.ty());
        let opaque = |name| Some(result.target(name, &[], &[]));
        let required = match (self.action, index) {
            (Action::Extended(op, _), _) => extended_pointee(op, index, result, argument(0)),
            (Action::Glsl(op), 0) if interpolates(op) => Some(result),
            (Action::Atomic { op: Op::AtomicCompareExchange, .. }, _) => argument(2),
            (Action::Atomic { op: Op::AtomicStore, .. } | Action::AtomicInit, 0) => argument(1),
            (Action::Atomic { op, .. }, 0) => atomic_pointee(op, call),
            (Action::Core(core), _) => match core.op {
                op if moves_tensor(op) => return None,
                Op::GroupWaitEvents => opaque(opaque::EVENT),
                Op::EnqueueMarker if index > 0 => opaque(opaque::DEVICE_EVENT),
                Op::EnqueueKernel if matches!(index, 4 | 5) => opaque(opaque::DEVICE_EVENT),
                Op::SubgroupBlockReadINTEL => Some(result.scalar()),
                Op::SubgroupBlockWriteINTEL => argument(1).map(Type::scalar),
                // The storage of a host pipe only starts with this struct. Intel's FPGA emulator needs one type for
                // all.
                Op::CreatePipeFromPipeStorage
                    if self.mangled(call, index).is_some() && self.opaque_argument(call, index).is_none() =>
                {
                    result.named_type(c"struct.ConstantPipeStorage").or(Some(result.int(8)))
                }
                op if takes_ray_query(op) => opaque(RAY_QUERY),
                Op::Load => Some(result),
                Op::Store => argument(1),
                op => atomic_pointee(op, call).filter(|_| index == 0),
            },
            (Action::EnqueueKernel { events: true, .. }, 4 | 5) => opaque(opaque::DEVICE_EVENT),
            _ => None,
        };
        required.filter(|ty| !ty.is_void() && !ty.is_pointer()).or_else(|| match self.mangled(call, index)? {
            Mangled::Pointer(pointee) => pointee.to_llvm(result),
            _ => None,
        })
    }

    /// The opaque type that argument `index` is, in IR that still passes those as pointers.
    pub fn opaque_argument(&self, call: Call<'c>, index: u32) -> Option<Type<'c>> {
        match self.action {
            Action::EnqueueKernel { .. } if index == 0 => Some(call.ty().target(opaque::QUEUE, &[], &[])),
            Action::Core(core) if self.signature.parameters.is_empty() => self.pipe_argument(core.op, call, index),
            _ => self.mangled(call, index)?.to_opaque(call.ty()),
        }
    }

    /// The pipe or the reservation of a pipe function, whose name is not mangled.
    fn pipe_argument(&self, op: Op, call: Call<'c>, index: u32) -> Option<Type<'c>> {
        use {AccessQualifier::*, Op::*};
        let (access, has_reservation) = match op {
            ReadPipe | ReadPipeBlockingALTERA | ReserveReadPipePackets | GroupReserveReadPipePackets => {
                (ReadOnly, false)
            }
            WritePipe | WritePipeBlockingALTERA | ReserveWritePipePackets | GroupReserveWritePipePackets => {
                (WriteOnly, false)
            }
            ReservedReadPipe | CommitReadPipe | GroupCommitReadPipe => (ReadOnly, true),
            ReservedWritePipe | CommitWritePipe | GroupCommitWritePipe => (WriteOnly, true),
            GetNumPipePackets | GetMaxPipePackets if self.signature.name.ends_with("_wo") => (WriteOnly, false),
            GetNumPipePackets | GetMaxPipePackets => (ReadOnly, false),
            _ => return None,
        };
        match index {
            0 => Some(call.ty().target(opaque::PIPE, &[], &[access as u32])),
            1 if has_reservation => Some(call.ty().target(opaque::RESERVE_ID, &[], &[])),
            _ => None,
        }
    }

    /// The opaque type that the result is, in IR that still returns those as pointers.
    pub fn opaque_result(&self, call: Call<'c>) -> Option<Type<'c>> {
        let name = match self.action {
            Action::SamplerInitializer => opaque::SAMPLER,
            Action::AsyncCopy { .. } => opaque::EVENT,
            Action::Core(core) => match core.op {
                Op::GroupAsyncCopy => opaque::EVENT,
                Op::GetDefaultQueue => opaque::QUEUE,
                Op::CreateUserEvent => opaque::DEVICE_EVENT,
                Op::ReserveReadPipePackets | Op::ReserveWritePipePackets => opaque::RESERVE_ID,
                Op::GroupReserveReadPipePackets | Op::GroupReserveWritePipePackets => opaque::RESERVE_ID,
                _ => return None,
            },
            _ => return None,
        };
        Some(call.ty().target(name, &[], &[]))
    }
}

/// What operand `index` of an OpenCL.std instruction points to, given the types of its result and its first operand.
pub fn extended_pointee<'c>(op: Cl, index: u32, result: Type<'c>, first: Option<Type<'c>>) -> Option<Type<'c>> {
    match op {
        Cl::fract | Cl::modf | Cl::sincos => Some(result),
        Cl::frexp | Cl::lgamma_r | Cl::remquo => Some(result.with_int_width(32)),
        Cl::vloadn => Some(result.scalar()),
        Cl::vstoren => first.map(Type::scalar),
        Cl::printf => (index == 0).then(|| result.int(8)),
        Cl::prefetch => None,
        _ => Some(result.float(FloatKind::Half)),
    }
}

/// What an atomic instruction works on, if `op` is one.
fn atomic_pointee(op: Op, call: Call) -> Option<Type> {
    match op {
        Op::AtomicFlagTestAndSet | Op::AtomicFlagClear => Some(call.ty().int(32)),
        Op::AtomicStore => Some(call.arguments().last()?.ty()),
        _ => is_atomic(op).then(|| call.ty()),
    }
}
