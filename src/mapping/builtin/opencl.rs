//! The built-in functions of OpenCL C 1.2, 2.0 and 3.0, as clang names them.

use super::Action::{self, *};
use super::{ByClass, Core, ImageSize as Size, expanded, groups, intel, motion, narrow, precision};
use crate::llvm::FloatKind;
use crate::mapping::Table;
use crate::mapping::mangling::{Mangled, Scalar, Signature};
use crate::spirv::{BuiltIn, FPRoundingMode, MemorySemantics, Op, OpenclStd100Op as Cl, Scope, grammar};

const fn core(op: Op) -> Action {
    Action::Core(Core::new(op))
}

const fn clock(scope: Scope) -> Action {
    Action::Core(Core::scoped(Op::ReadClockKHR, scope))
}

pub const ROUNDING_MODES: Table<&str, FPRoundingMode> = Table(&[
    ("rte", FPRoundingMode::RTE),
    ("rtz", FPRoundingMode::RTZ),
    ("rtp", FPRoundingMode::RTP),
    ("rtn", FPRoundingMode::RTN),
]);

/// Mangled functions whose name alone decides the action, whatever the types of the parameters are.
pub(super) const BY_NAME: Table<&str, Action> = Table(&[
    ("get_global_id", Variable(BuiltIn::GlobalInvocationId)),
    ("get_global_size", Variable(BuiltIn::GlobalSize)),
    ("get_global_offset", Variable(BuiltIn::GlobalOffset)),
    ("get_global_linear_id", Variable(BuiltIn::GlobalLinearId)),
    ("get_local_id", Variable(BuiltIn::LocalInvocationId)),
    ("get_local_size", Variable(BuiltIn::WorkgroupSize)),
    ("get_local_linear_id", Variable(BuiltIn::LocalInvocationIndex)),
    ("get_enqueued_local_size", Variable(BuiltIn::EnqueuedWorkgroupSize)),
    ("get_group_id", Variable(BuiltIn::WorkgroupId)),
    ("get_num_groups", Variable(BuiltIn::NumWorkgroups)),
    ("get_work_dim", Variable(BuiltIn::WorkDim)),
    ("get_sub_group_size", Variable(BuiltIn::SubgroupSize)),
    ("get_max_sub_group_size", Variable(BuiltIn::SubgroupMaxSize)),
    ("get_num_sub_groups", Variable(BuiltIn::NumSubgroups)),
    ("get_enqueued_num_sub_groups", Variable(BuiltIn::NumEnqueuedSubgroups)),
    ("get_sub_group_id", Variable(BuiltIn::SubgroupId)),
    ("get_sub_group_local_id", Variable(BuiltIn::SubgroupLocalInvocationId)),
    ("get_sub_group_eq_mask", Variable(BuiltIn::SubgroupEqMask)),
    ("get_sub_group_ge_mask", Variable(BuiltIn::SubgroupGeMask)),
    ("get_sub_group_gt_mask", Variable(BuiltIn::SubgroupGtMask)),
    ("get_sub_group_le_mask", Variable(BuiltIn::SubgroupLeMask)),
    ("get_sub_group_lt_mask", Variable(BuiltIn::SubgroupLtMask)),
    ("work_group_barrier", Barrier(Scope::Workgroup)),
    ("barrier", Barrier(Scope::Workgroup)),
    ("sub_group_barrier", Barrier(Scope::Subgroup)),
    ("intel_work_group_barrier_arrive", SplitBarrier(Op::ControlBarrierArriveINTEL)),
    ("intel_work_group_barrier_wait", SplitBarrier(Op::ControlBarrierWaitINTEL)),
    ("intel_sub_group_shuffle", core(Op::SubgroupShuffleINTEL)),
    ("intel_sub_group_shuffle_down", core(Op::SubgroupShuffleDownINTEL)),
    ("intel_sub_group_shuffle_up", core(Op::SubgroupShuffleUpINTEL)),
    ("intel_sub_group_shuffle_xor", core(Op::SubgroupShuffleXorINTEL)),
    ("clock_read_device", clock(Scope::Device)),
    ("clock_read_work_group", clock(Scope::Workgroup)),
    ("clock_read_sub_group", clock(Scope::Subgroup)),
    ("clock_read_hilo_device", clock(Scope::Device)),
    ("clock_read_hilo_work_group", clock(Scope::Workgroup)),
    ("clock_read_hilo_sub_group", clock(Scope::Subgroup)),
    ("bitfield_insert", core(Op::BitFieldInsert)),
    ("bitfield_extract_signed", core(Op::BitFieldSExtract)),
    ("bitfield_extract_unsigned", core(Op::BitFieldUExtract)),
    ("bit_reverse", core(Op::BitReverse)),
    ("atomic_work_item_fence", Fence(None)),
    ("mem_fence", Fence(Some(MemorySemantics::ACQUIRE_RELEASE))),
    ("read_mem_fence", Fence(Some(MemorySemantics::ACQUIRE))),
    ("write_mem_fence", Fence(Some(MemorySemantics::RELEASE))),
    ("get_fence", FenceOf),
    ("atomic_init", AtomicInit),
    ("to_global", CastFromGeneric),
    ("to_local", CastFromGeneric),
    ("to_private", CastFromGeneric),
    ("async_work_group_copy", AsyncCopy { strided: false }),
    ("async_work_group_strided_copy", AsyncCopy { strided: true }),
    ("wait_group_events", Action::Core(Core::scoped(Op::GroupWaitEvents, Scope::Workgroup))),
    ("read_imagef", ReadImage(Scalar::Float(FloatKind::Float))),
    ("read_imageh", ReadImage(Scalar::Float(FloatKind::Half))),
    ("read_imagei", ReadImage(Scalar::Signed(32))),
    ("read_imageui", ReadImage(Scalar::Unsigned(32))),
    ("write_imagef", WriteImage(Scalar::Float(FloatKind::Float))),
    ("write_imageh", WriteImage(Scalar::Float(FloatKind::Half))),
    ("write_imagei", WriteImage(Scalar::Signed(32))),
    ("write_imageui", WriteImage(Scalar::Unsigned(32))),
    ("get_image_width", ImageSize(Size::Extent(0))),
    ("get_image_height", ImageSize(Size::Extent(1))),
    ("get_image_depth", ImageSize(Size::Extent(2))),
    ("get_image_dim", ImageSize(Size::Dimensions)),
    ("get_image_array_size", ImageSize(Size::Layers)),
    ("get_image_channel_order", ImageEnum(Op::ImageQueryOrder, 0x10B0)),
    ("get_image_channel_data_type", ImageEnum(Op::ImageQueryFormat, 0x10D0)),
    ("get_image_num_samples", core(Op::ImageQuerySamples)),
    ("get_image_num_mip_levels", core(Op::ImageQueryLevels)),
    ("is_valid_reserve_id", core(Op::IsValidReserveId)),
    ("get_default_queue", core(Op::GetDefaultQueue)),
    ("enqueue_marker", core(Op::EnqueueMarker)),
    ("create_user_event", core(Op::CreateUserEvent)),
    ("retain_event", core(Op::RetainEvent)),
    ("release_event", core(Op::ReleaseEvent)),
    ("is_valid_event", core(Op::IsValidEvent)),
    ("set_user_event_status", core(Op::SetUserEventStatus)),
    ("capture_event_profiling_info", core(Op::CaptureEventProfilingInfo)),
    ("ndrange_1D", NdRange { dimensions: 1, offset_first: true }),
    ("ndrange_2D", NdRange { dimensions: 2, offset_first: true }),
    ("ndrange_3D", NdRange { dimensions: 3, offset_first: true }),
    ("printf", Extended(Cl::printf, None)),
    ("prefetch", Extended(Cl::prefetch, None)),
]);

/// Functions that clang calls with no mangling, in place of built-ins that take any type.
pub(super) const UNMANGLED: Table<&str, Action> = Table(&[
    ("printf", Extended(Cl::printf, None)),
    ("__translate_sampler_initializer", SamplerInitializer),
    ("__hlsl_wave_get_lane_index", Variable(BuiltIn::SubgroupLocalInvocationId)),
    ("__to_global", CastFromGeneric),
    ("__to_local", CastFromGeneric),
    ("__to_private", CastFromGeneric),
    ("__read_pipe_2", core(Op::ReadPipe)),
    ("__write_pipe_2", core(Op::WritePipe)),
    ("__read_pipe_4", core(Op::ReservedReadPipe)),
    ("__write_pipe_4", core(Op::ReservedWritePipe)),
    ("__read_pipe_2_bl", core(Op::ReadPipeBlockingALTERA)),
    ("__write_pipe_2_bl", core(Op::WritePipeBlockingALTERA)),
    ("__reserve_read_pipe", core(Op::ReserveReadPipePackets)),
    ("__reserve_write_pipe", core(Op::ReserveWritePipePackets)),
    ("__commit_read_pipe", core(Op::CommitReadPipe)),
    ("__commit_write_pipe", core(Op::CommitWritePipe)),
    ("__get_pipe_num_packets_ro", core(Op::GetNumPipePackets)),
    ("__get_pipe_num_packets_wo", core(Op::GetNumPipePackets)),
    ("__get_pipe_max_packets_ro", core(Op::GetMaxPipePackets)),
    ("__get_pipe_max_packets_wo", core(Op::GetMaxPipePackets)),
    ("__enqueue_kernel_basic", EnqueueKernel { events: false, local_sizes: false }),
    ("__enqueue_kernel_basic_events", EnqueueKernel { events: true, local_sizes: false }),
    ("__enqueue_kernel_varargs", EnqueueKernel { events: false, local_sizes: true }),
    ("__enqueue_kernel_events_varargs", EnqueueKernel { events: true, local_sizes: true }),
    ("__get_kernel_work_group_size_impl", BlockQuery(Op::GetKernelWorkGroupSize)),
    ("__get_kernel_preferred_work_group_size_multiple_impl", BlockQuery(Op::GetKernelPreferredWorkGroupSizeMultiple)),
    ("__get_kernel_sub_group_count_for_ndrange_impl", BlockQuery(Op::GetKernelNDrangeSubGroupCount)),
    ("__get_kernel_max_sub_group_size_for_ndrange_impl", BlockQuery(Op::GetKernelNDrangeMaxSubGroupSize)),
]);

/// The pipe functions for groups, by what follows `__work_group_` or `__sub_group_`.
pub(super) const GROUP_PIPES: Table<&str, Op> = Table(&[
    ("reserve_read_pipe", Op::GroupReserveReadPipePackets),
    ("reserve_write_pipe", Op::GroupReserveWritePipePackets),
    ("commit_read_pipe", Op::GroupCommitReadPipe),
    ("commit_write_pipe", Op::GroupCommitWritePipe),
]);

/// Tests of floats.
pub(super) const RELATIONAL: Table<&str, Op> = Table(&[
    ("isequal", Op::FOrdEqual),
    ("isnotequal", Op::FUnordNotEqual),
    ("isgreater", Op::FOrdGreaterThan),
    ("isgreaterequal", Op::FOrdGreaterThanEqual),
    ("isless", Op::FOrdLessThan),
    ("islessequal", Op::FOrdLessThanEqual),
    ("islessgreater", Op::FOrdNotEqual),
    ("isordered", Op::Ordered),
    ("isunordered", Op::Unordered),
    ("isfinite", Op::IsFinite),
    ("isinf", Op::IsInf),
    ("isnan", Op::IsNan),
    ("isnormal", Op::IsNormal),
    ("signbit", Op::SignBitSet),
]);

/// OpenCL.std instructions whose name does not follow from the function's. The others have the same name, which
/// for an integer function starts with `s_` or `u_`.
pub(super) const IRREGULAR_MATHS: Table<&str, ByClass<Cl>> = Table(&[
    ("max", ByClass::each(Cl::s_max, Cl::u_max, Cl::fmax_common)),
    ("min", ByClass::each(Cl::s_min, Cl::u_min, Cl::fmin_common)),
    ("clamp", ByClass::each(Cl::s_clamp, Cl::u_clamp, Cl::fclamp)),
    ("clz", ByClass::integer(Cl::clz)),
    ("ctz", ByClass::integer(Cl::ctz)),
    ("popcount", ByClass::integer(Cl::popcount)),
    ("rotate", ByClass::integer(Cl::rotate)),
    // `nan(ushort)` makes a `half`, so the overload that makes a `bfloat` takes its code as a `bfloat`.
    ("nan", ByClass::all(Cl::nan)),
    ("select", ByClass::all(Cl::select)),
    ("bitselect", ByClass::all(Cl::bitselect)),
    ("shuffle", ByClass::all(Cl::shuffle)),
    ("shuffle2", ByClass::all(Cl::shuffle2)),
]);

/// Instructions that we read but never write for an OpenCL C function, each with a replacement that guarantees at least
/// as much. llvm-spirv reads `fmax_common` as a function of that name, which OpenCL C lacks.
pub(super) const PREFERRED: Table<Cl, Action> = Table(&[
    (Cl::fmax_common, Extended(Cl::fmax, None)),
    (Cl::fmin_common, Extended(Cl::fmin, None)),
    (Cl::popcount, core(Op::BitCount)),
]);

/// Vector loads and stores, by their name without a lane count and by whether they have one and a rounding mode.
pub(super) const VECTOR_ACCESS: Table<(&str, bool, bool), Cl> = Table(&[
    (("vload", true, false), Cl::vloadn),
    (("vstore", true, false), Cl::vstoren),
    (("vload_half", false, false), Cl::vload_half),
    (("vload_half", true, false), Cl::vload_halfn),
    (("vloada_half", true, false), Cl::vloada_halfn),
    (("vstore_half", false, false), Cl::vstore_half),
    (("vstore_half", false, true), Cl::vstore_half_r),
    (("vstore_half", true, false), Cl::vstore_halfn),
    (("vstore_half", true, true), Cl::vstore_halfn_r),
    (("vstorea_half", true, false), Cl::vstorea_halfn),
    (("vstorea_half", true, true), Cl::vstorea_halfn_r),
    (("vloada_half", false, false), Cl::vload_half),
    (("vstorea_half", false, false), Cl::vstore_half),
    (("vstorea_half", false, true), Cl::vstore_half_r),
]);

/// Arithmetic atomics, by what follows `atomic_fetch_`, or in OpenCL C 1.2 `atomic_` or `atom_`. A float is subtracted
/// by adding its negation.
pub(super) const ATOMIC_ARITHMETIC: Table<&str, ByClass<Op>> = Table(&[
    ("add", ByClass::each(Op::AtomicIAdd, Op::AtomicIAdd, Op::AtomicFAddEXT)),
    ("sub", ByClass::each(Op::AtomicISub, Op::AtomicISub, Op::AtomicFAddEXT)),
    ("min", ByClass::each(Op::AtomicSMin, Op::AtomicUMin, Op::AtomicFMinEXT)),
    ("max", ByClass::each(Op::AtomicSMax, Op::AtomicUMax, Op::AtomicFMaxEXT)),
    ("and", ByClass::integer(Op::AtomicAnd)),
    ("or", ByClass::integer(Op::AtomicOr)),
    ("xor", ByClass::integer(Op::AtomicXor)),
]);

/// The other atomics, by what follows `atomic_` or `atom_`, each with whether it belongs to OpenCL C 1.2.
pub(super) const OTHER_ATOMICS: Table<&str, (Op, bool)> = Table(&[
    ("load", (Op::AtomicLoad, false)),
    ("store", (Op::AtomicStore, false)),
    ("exchange", (Op::AtomicExchange, false)),
    ("compare_exchange_strong", (Op::AtomicCompareExchange, false)),
    ("compare_exchange_weak", (Op::AtomicCompareExchange, false)),
    ("flag_test_and_set", (Op::AtomicFlagTestAndSet, false)),
    ("flag_clear", (Op::AtomicFlagClear, false)),
    ("xchg", (Op::AtomicExchange, true)),
    ("cmpxchg", (Op::AtomicCompareExchange, true)),
    ("inc", (Op::AtomicIIncrement, true)),
    ("dec", (Op::AtomicIDecrement, true)),
]);

/// By whether each factor is signed: the plain opcode, the accumulating one, and whether the factors swap.
pub(super) const INTEGER_DOTS: Table<&str, (Op, Op, bool)> = Table(&[
    ("ss", (Op::SDot, Op::SDotAccSat, false)),
    ("uu", (Op::UDot, Op::UDotAccSat, false)),
    ("su", (Op::SUDot, Op::SUDotAccSat, false)),
    ("us", (Op::SUDot, Op::SUDotAccSat, true)),
]);

pub(super) fn resolve(signature: &Signature) -> Option<Action> {
    if let Some(conversion) = narrow::Conversion::resolve(signature.name) {
        return Some(Narrow(conversion));
    } else if !signature.is_mangled {
        return UNMANGLED.spirv(signature.name).or_else(|| precision::resolve(signature.name).map(core)).or_else(
            || {
                let (scope, name) = groups::SCOPES.strip_prefix(signature.name.strip_prefix("__")?)?;
                Some(Action::Core(Core::scoped(GROUP_PIPES.spirv(name)?, scope)))
            },
        );
    }
    let families = [
        groups::resolve,
        intel::resolve,
        motion::resolve,
        expanded::resolve,
        atomic,
        conversion,
        vector_access,
        relational,
        dot,
        maths,
    ];
    BY_NAME.spirv(signature.name).or_else(|| families.iter().find_map(|resolve| resolve(signature)))
}

/// The scalar of the first parameter, if that is a number.
fn first_number(signature: &Signature) -> Option<Scalar> {
    if let Mangled::Number(scalar, _) = signature.parameters.first()? { Some(*scalar) } else { None }
}

/// Splits `_rte` or the like from the end of a name.
fn split_rounding(name: &str) -> (&str, Option<FPRoundingMode>) {
    let split = name.rsplit_once('_').and_then(|(name, suffix)| Some((name, Some(ROUNDING_MODES.spirv(suffix)?))));
    split.unwrap_or((name, None))
}

fn maths(signature: &Signature) -> Option<Action> {
    let (name, scalar) = (signature.name, first_number(signature)?);
    let op = match (IRREGULAR_MATHS.spirv(name), scalar) {
        (Some(ops), _) => ops.get(scalar)?,
        (None, Scalar::Signed(_)) => grammar::opencl_named(&format!("s_{name}"))?,
        (None, Scalar::Unsigned(_)) => grammar::opencl_named(&format!("u_{name}"))?,
        (None, Scalar::Float(_)) => grammar::opencl_named(name)?,
        (None, Scalar::Bool) => return None,
    };
    let fits = grammar::opencl_inputs(op).len() == signature.parameters.len()
        && signature.parameters.iter().all(|parameter| parameter.scalar().is_some());
    fits.then(|| PREFERRED.spirv(op).unwrap_or(Extended(op, None)))
}

fn relational(signature: &Signature) -> Option<Action> {
    match (signature.name, first_number(signature)?) {
        ("any", Scalar::Signed(_)) => Some(SignBits(Op::Any)),
        ("all", Scalar::Signed(_)) => Some(SignBits(Op::All)),
        (name, Scalar::Float(_)) => RELATIONAL.spirv(name).map(core),
        _ => None,
    }
}

fn dot(signature: &Signature) -> Option<Action> {
    let rest = signature.name.strip_prefix("dot")?;
    let (accumulates, rest) = rest.strip_prefix("_acc_sat").map_or((false, rest), |rest| (true, rest));
    let sign = |index| if matches!(signature.scalar(index), Some(Scalar::Signed(_))) { 's' } else { 'u' };
    let signs = match (rest, signature.parameters.first()?) {
        ("", Mangled::Number(Scalar::Float(_), 1)) if !accumulates => return Some(core(Op::FMul)),
        ("", Mangled::Number(Scalar::Float(_), _)) if !accumulates => return Some(core(Op::Dot)),
        ("", Mangled::Number(_, 2..)) => String::from_iter([sign(0), sign(1)]),
        _ => rest.strip_prefix("_4x8packed_")?.get(..2)?.to_owned(),
    };
    let (plain, accumulating, swap) = INTEGER_DOTS.spirv(&*signs)?;
    Some(IntegerDot { op: if accumulates { accumulating } else { plain }, swap })
}

fn vector_access(signature: &Signature) -> Option<Action> {
    let (name, rounding) = split_rounding(signature.name);
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let key = (stem, stem != name, rounding.is_some());
    Some(Extended(VECTOR_ACCESS.rows().find(|row| row.0 == key)?.1, rounding))
}

/// `convert_<type>[_sat][_<rounding>]`.
fn conversion(signature: &Signature) -> Option<Action> {
    use Scalar::*;
    let (name, rounding) = split_rounding(signature.name.strip_prefix("convert_")?);
    let (name, saturated) = name.strip_suffix("_sat").map_or((name, false), |name| (name, true));
    let exact = |op| Core { saturated, ..Core::new(op) };
    let rounded = |op| Core { rounding, ..exact(op) };
    Some(Action::Core(match (first_number(signature)?, Scalar::of_type_name(name)?) {
        (Bool, _) | (_, Bool) => return None,
        (Float(_), Float(_)) => rounded(Op::FConvert),
        (Float(_), Signed(_)) => rounded(Op::ConvertFToS),
        (Float(_), Unsigned(_)) => rounded(Op::ConvertFToU),
        (Signed(_), Float(_)) => rounded(Op::ConvertSToF),
        (Unsigned(_), Float(_)) => rounded(Op::ConvertUToF),
        (Signed(_), Unsigned(_)) if saturated => Core::new(Op::SatConvertSToU),
        (Unsigned(_), Signed(_)) if saturated => Core::new(Op::SatConvertUToS),
        (Signed(_), _) => exact(Op::SConvert),
        (Unsigned(_), _) => exact(Op::UConvert),
    }))
}

fn atomic(signature: &Signature) -> Option<Action> {
    let name = signature.name.strip_prefix("atomic_").or_else(|| signature.name.strip_prefix("atom_"))?;
    let name = name.strip_suffix("_explicit").unwrap_or(name);
    let Mangled::Pointer(pointee) = signature.parameters.first()? else { return None };
    if let Some((op, legacy)) = OTHER_ATOMICS.spirv(name) {
        return Some(Atomic { op, negate: false, legacy });
    }
    let (legacy, name) = name.strip_prefix("fetch_").map_or((true, name), |name| (false, name));
    let op = ATOMIC_ARITHMETIC.spirv(name)?.get(pointee.scalar()?)?;
    Some(Atomic { op, negate: name == "sub" && op == Op::AtomicFAddEXT, legacy })
}
