//! The metadata of functions and kernels, which is mostly for FPGAs.

use super::Table;
use super::mangling::Scalar;
use crate::diagnostic::Result;
use crate::diagnostic::cause::ToSpirvError;
use crate::llvm::{FloatKind, Function, Metadata, Type, Value};
use crate::spirv::{Decoration, ExecutionMode, MemoryAccess, grammar};

/// Kernel metadata whose integers are the operands of an execution mode. Sizes that are left out are 1.
pub const EXECUTION_MODES: Table<&str, ExecutionMode> = Table(&[
    ("reqd_work_group_size", ExecutionMode::LocalSize),
    ("work_group_size_hint", ExecutionMode::LocalSizeHint),
    ("intel_reqd_sub_group_size", ExecutionMode::SubgroupSize),
    ("max_work_group_size", ExecutionMode::MaxWorkgroupSizeINTEL),
    ("max_global_work_dim", ExecutionMode::MaxWorkDimINTEL),
    ("no_global_work_offset", ExecutionMode::NoGlobalOffsetINTEL),
    ("num_simd_work_items", ExecutionMode::NumSIMDWorkitemsINTEL),
    ("scheduler_target_fmax_mhz", ExecutionMode::SchedulerTargetFmaxMhzINTEL),
]);

/// Of a module: a list of `!{ptr @kernel, i32 mode, operands...}`.
pub const STATED_MODES: &str = "spirv.ExecutionMode";

/// On a kernel: strings that name its interface.
pub const INTERFACE: &str = "ip_interface";
/// Each kind of interface, with its mode and with the optional string that sets the mode's operand to 1.
pub const INTERFACES: Table<&str, (ExecutionMode, &str)> = Table(&[
    ("streaming", (ExecutionMode::StreamingInterfaceINTEL, "stall_free_return")),
    ("csr", (ExecutionMode::RegisterMapInterfaceINTEL, "wait_for_done_write")),
]);

/// The execution modes that a kernel's metadata asks for, each with its kind of metadata and its operands.
pub fn kernel_modes(kernel: Function) -> Result<Vec<(&'static str, ExecutionMode, Vec<u32>)>> {
    let mut modes = Vec::new();
    for &(kind, mode) in EXECUTION_MODES.rows() {
        if let Some(mut words) = integers(kernel.value(), kind)? {
            if mode == ExecutionMode::LocalSize && words.contains(&0) {
                return Err(ToSpirvError::ZeroWorkgroupSize { kind }.into());
            }
            words.resize(grammar::parameters(&mode.into()).len(), 1);
            modes.push((kind, mode, words));
        }
    }
    if let Some(interface) = kernel.attachment(INTERFACE) {
        let strings: Vec<_> = interface.operands().into_iter().filter_map(Metadata::as_str).collect();
        let row = strings.iter().find_map(|&name| INTERFACES.spirv(name));
        let (mode, option) = row.ok_or(ToSpirvError::UnknownKernelInterface)?;
        modes.push((INTERFACE, mode, vec![strings.contains(&option).into()]));
    }
    Ok(modes)
}

pub fn is_for_fpga(mode: ExecutionMode) -> bool {
    mode as u32 >= ExecutionMode::MaxWorkgroupSizeINTEL as u32
}

/// How the integers of a function's metadata become a decoration's operands.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// The integers are the operands.
    Operands,
    /// A zero means that there is no decoration.
    UnlessZero,
    /// The only integer is a flag, and the operand is its opposite.
    Negated,
    /// The integers are followed by the integer in the named metadata, or by zero if that is missing.
    With(&'static str),
}

pub const FUNCTION_DECORATIONS: Table<&str, (Decoration, Form)> = Table(&[
    ("stall_enable", (Decoration::StallEnableALTERA, Form::UnlessZero)),
    ("stall_free", (Decoration::StallFreeALTERA, Form::UnlessZero)),
    ("loop_fuse", (Decoration::FuseLoopsInFunctionALTERA, Form::Operands)),
    ("prefer_dsp", (Decoration::MathOpDSPModeALTERA, Form::With("propagate_dsp_preference"))),
    ("initiation_interval", (Decoration::InitiationIntervalALTERA, Form::UnlessZero)),
    ("max_concurrency", (Decoration::MaxConcurrencyALTERA, Form::Operands)),
    ("pipeline_kernel", (Decoration::PipelineEnableALTERA, Form::Operands)),
    ("disable_loop_pipelining", (Decoration::PipelineEnableALTERA, Form::Negated)),
]);

/// The decorations that a function's metadata asks for, each with its kind of metadata and its operands.
pub fn function_decorations(function: Function) -> Result<Vec<(&'static str, Decoration, Vec<u32>)>> {
    let mut found: Vec<(_, Decoration, _)> = Vec::new();
    for &(kind, (decoration, form)) in FUNCTION_DECORATIONS.rows() {
        let is_new = found.iter().all(|earlier| earlier.1 != decoration);
        let Some(mut words) = integers(function.value(), kind)?.filter(|_| is_new) else { continue };
        match form {
            Form::UnlessZero if words == [0] => continue,
            Form::UnlessZero => words.truncate(grammar::parameters(&decoration.into()).len()),
            Form::Negated => words.iter_mut().for_each(|word| *word = (*word == 0).into()),
            Form::With(other) => words.extend(integers(function.value(), other)?.unwrap_or(vec![0])),
            Form::Operands => {}
        }
        found.push((kind, decoration, words));
    }
    Ok(found)
}

/// The integers in the metadata `!kind`, if `owner` has such metadata.
pub fn integers(owner: Value, kind: &str) -> Result<Option<Vec<u32>>> {
    let malformed = || ToSpirvError::NonIntegerMetadata { kind: kind.to_owned() }.into();
    owner.attachment(kind).map(|node| node.words().ok_or_else(malformed)).transpose()
}

/// On a function: an integer for each parameter, which is -1 where it has no buffer location.
pub const BUFFER_LOCATIONS: &str = "kernel_arg_buffer_location";
/// On a function: a flag for each parameter.
pub const RUNTIME_ALIGNED: &str = "kernel_arg_runtime_aligned";
/// On a pipe's storage: the number of the I/O channel that it stands for.
pub const IO_PIPE: &str = "io_pipe_id";

/// On an instruction: the lists of the scopes that it is in and of the scopes that it does not alias. Each has a form
/// as a memory operand and a form as a decoration.
pub const ALIASING: Table<&str, (MemoryAccess, Decoration)> = Table(&[
    ("alias.scope", (MemoryAccess::ALIAS_SCOPE_INTEL_MASK, Decoration::AliasScopeINTEL)),
    ("noalias", (MemoryAccess::NO_ALIAS_INTEL_MASK, Decoration::NoAliasINTEL)),
]);

/// On an instruction: the error that it may have, in units of the last place.
pub const ACCURACY: &str = "fpmath";
/// The attribute of a call that says the same as [`ACCURACY`].
pub const ACCURACY_ATTRIBUTE: &str = "fpbuiltin-max-error";

/// On a kernel: a number of registers, a node with one, or [`AUTOMATIC_REGISTERS`].
pub const MAXIMUM_REGISTERS: &str = "MaximumRegisters";
/// On a kernel, this means the same as [`MAXIMUM_REGISTERS`] if `SPV_INTEL_maximum_registers` is allowed. Otherwise it
/// holds one of [`REGISTER_MODES`].
pub const REGISTER_MODE: &str = "RegisterAllocMode";
pub const AUTOMATIC_REGISTERS: &str = "AutoINTEL";

/// The values of `!RegisterAllocMode`, and the `UserSemantic` text that Intel's GPU compiler reads for each.
pub const REGISTER_MODES: Table<u32, &str> =
    Table(&[(0, "num-thread-per-eu 0"), (1, "num-thread-per-eu 8"), (2, "num-thread-per-eu 4")]);

const HINTED_SCALARS: [Scalar; 7] = [
    Scalar::Signed(8),
    Scalar::Signed(16),
    Scalar::Signed(32),
    Scalar::Signed(64),
    Scalar::Float(FloatKind::Half),
    Scalar::Float(FloatKind::Float),
    Scalar::Float(FloatKind::Double),
];

/// On a kernel: a value of the type that `VecTypeHint` names, and whether that is a signed integer.
pub const VECTOR_TYPE_HINT: &str = "vec_type_hint";

/// The operand of `VecTypeHint`, which has the lane count in its upper half and the number of the scalar type in its
/// lower half.
pub fn vector_type_hint(ty: Type) -> Option<u32> {
    let scalar = HINTED_SCALARS.iter().position(|&scalar| Some(scalar) == Scalar::of(ty, true))?;
    Some(ty.lanes().unwrap_or(0) << 16 | scalar as u32)
}

/// The type that an operand of `VecTypeHint` stands for. `any` is any type of the LLVM context.
pub fn hinted_type(hint: u32, any: Type) -> Option<Type> {
    let scalar = HINTED_SCALARS.get(usize::from(hint as u16))?.to_llvm(any);
    Some(if hint >> 16 > 1 { scalar.vector(hint >> 16) } else { scalar })
}

/// Named metadata whose node is the operands of `OpMemoryModel`.
pub const MEMORY_MODEL: &str = "spirv.MemoryModel";
/// Named metadata whose nodes list capabilities that the module declares, whether or not it uses them.
pub const CAPABILITIES: &str = "spirv.Capability";
