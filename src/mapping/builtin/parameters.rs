//! The facts about an instruction's operands and result that a call needs, and that the grammar lacks.

use rspirv::grammar::reflect;

use super::motion;
use crate::mapping::atomics::is_atomic;
use crate::spirv::Op::{self, *};
use crate::spirv::{GlslStd450Op as Glsl, OpenclStd100Op as Cl, grammar};

/// What the mangled name of a built-in says. Each mask has a bit for each of the instruction's operands.
#[derive(Clone, Copy, Default)]
pub struct Traits {
    /// The operands that are unsigned integers, or pointers to unsigned integers. SPIR-V's own integers have no sign.
    pub unsigned: u32,
    /// The pointers to `const`.
    pub constant: u32,
    /// Whether a SPIR-V-friendly name spells the result's type, which the parameters leave open.
    pub names_result: bool,
    pub unsigned_result: bool,
}

const ALL: u32 = u32::MAX;

const fn at(operand: u32) -> u32 {
    1 << operand
}

impl Traits {
    /// The traits of the SPIR-V-friendly function that stands for the instruction.
    pub fn of(class: grammar::Class) -> Self {
        let (op, name) = (class.opcode, class.opname);
        let unsigned = match op {
            UConvert | ConvertUToF | SatConvertUToS | UDot | UDotAccSat | BitFieldUExtract => ALL,
            ConvertHandleToImageINTEL | ConvertHandleToSamplerINTEL | ConvertHandleToSampledImageINTEL => ALL,
            SubgroupBlockReadINTEL | SubgroupBlockWriteINTEL | SubgroupBlockPrefetchINTEL => ALL,
            AtomicUMin | AtomicUMax => at(0) | at(3),
            SUDot | SUDotAccSat | EnqueueMarker | SubgroupShuffleINTEL | SubgroupShuffleXorINTEL => at(1),
            BitFieldSExtract => at(1) | at(2),
            BitFieldInsert => at(2) | at(3),
            SubgroupShuffleDownINTEL | SubgroupShuffleUpINTEL | SubgroupImageBlockWriteINTEL => at(2),
            GroupAsyncCopy => at(3) | at(4),
            GroupNonUniformInverseBallot | GroupNonUniformBallotBitExtract => !at(0),
            GroupNonUniformBallotFindLSB | GroupNonUniformBallotFindMSB => !at(0),
            GroupUMin | GroupUMax | GroupNonUniformUMin | GroupNonUniformUMax => ALL << 2,
            GroupNonUniformBroadcast | GroupNonUniformBallotBitCount => ALL << 2,
            _ if name.starts_with("SubgroupAvc") => !motion::signed_operands(op),
            _ if name.starts_with("GroupNonUniformShuffle") => at(2),
            // The size of a cluster.
            _ if name.starts_with("GroupNonUniform") => at(3),
            _ => 0,
        };
        let constant = match op {
            GenericPtrMemSemantics | SubgroupBlockReadINTEL | SubgroupBlockPrefetchINTEL => at(0),
            GroupAsyncCopy => at(2),
            _ => 0,
        };
        let names_result = (ConvertFToU..=FConvert).contains(&op)
            || (SDot..=SUDotAccSat).contains(&op)
            || name.starts_with("CooperativeMatrixLoad")
            || name.starts_with("CreateTensor")
            || matches!(op, CooperativeMatrixConvertNV | CooperativeMatrixTransposeNV | CooperativeMatrixReduceNV)
            || op == Nop && name.contains("FTo")
            || matches!(op, SatConvertSToU | SatConvertUToS | Bitcast | ReadClockKHR | TaskSequenceCreateALTERA)
            || matches!(op, ImageRead | ImageSampleExplicitLod | ImageQuerySize | ImageQuerySizeLod)
            || matches!(op, SubgroupBlockReadINTEL | SubgroupImageBlockReadINTEL | SubgroupImageMediaBlockReadINTEL)
            || matches!(op, ConvertHandleToImageINTEL | ConvertHandleToSampledImageINTEL);
        let unsigned_result = matches!(op, ConvertFToU | UConvert | SatConvertSToU | UDot | UDotAccSat | ReadClockKHR);
        Self { unsigned, constant, names_result, unsigned_result }
    }

    /// The traits of the OpenCL C function that stands for the instruction.
    pub fn of_opencl(class: grammar::Class) -> Self {
        let traits = Self::of(class);
        match class.opcode {
            // These only move bits, and drivers expect them under the unsigned types.
            GroupAsyncCopy | GroupBroadcast | GroupNonUniformBroadcast | GroupNonUniformBroadcastFirst => {
                Self { unsigned: ALL, ..traits }
            }
            SubgroupImageMediaBlockWriteINTEL => Self { unsigned: at(4), ..traits },
            ConvertBF16ToFINTEL => Self { unsigned: at(0), ..traits },
            EnqueueMarker => Self { constant: at(2), ..traits },
            _ => traits,
        }
    }

    pub fn of_extended(op: Cl) -> Self {
        let is_load = matches!(op, Cl::vloadn | Cl::vload_half | Cl::vload_halfn | Cl::vloada_halfn);
        let (unsigned, constant) = match op {
            _ if is_load => (at(0), at(1)),
            _ if (Cl::vstoren..=Cl::vstorea_halfn_r).contains(&op) => (at(1), 0),
            Cl::prefetch => (at(1), at(0)),
            Cl::s_upsample | Cl::shuffle => (at(1), 0),
            Cl::shuffle2 => (at(2), 0),
            _ if op == Cl::nan || grammar::opencl_name(op).starts_with("u_") => (ALL, 0),
            _ => (0, 0),
        };
        Self { unsigned, constant, names_result: is_load, unsigned_result: false }
    }
}

/// Whether an instruction takes the address of a fragment's input, and interpolates that input anew.
pub fn interpolates(op: Glsl) -> bool {
    matches!(op, Glsl::InterpolateAtCentroid | Glsl::InterpolateAtSample | Glsl::InterpolateAtOffset)
}

/// Whether the first value operand is a boolean, which OpenCL C passes as an integer.
pub fn takes_bool(op: Op) -> bool {
    matches!(
        op,
        Any | All | GroupAll | GroupAny | GroupNonUniformAll | GroupNonUniformAny | GroupNonUniformBallot | Select
    ) || is_logical_collective(op)
}

/// Whether operand `index` is an integer that must come from a constant instruction: a matrix's layout, a quad's
/// direction, or the size of a cluster.
pub fn takes_constant(op: Op, index: usize) -> bool {
    match op {
        CooperativeMatrixLoadKHR => index == 1,
        CooperativeMatrixStoreKHR | GroupNonUniformQuadSwap => index == 2,
        _ => {
            index == 3
                && ((GroupNonUniformIAdd..=GroupNonUniformLogicalXor).contains(&op) || op == GroupNonUniformRotateKHR)
        }
    }
}

/// Whether an instruction may depend on the pointee types of its operands, as an instruction that counts elements does.
/// Such an instruction cannot take untyped pointers.
pub fn reads_pointee_type(op: Op) -> bool {
    // SPV_KHR_untyped_pointers leaves these to typed pointers.
    if matches!(op, CopyMemory | AtomicFlagTestAndSet | AtomicFlagClear) {
        return true;
    }
    let says_type = (Load..=PtrAccessChain).contains(&op) || (ConvertPtrToU..=Bitcast).contains(&op);
    let counts_bytes = grammar::class(op).opname.starts_with("Untyped");
    let takes_any = matches!(op, InBoundsPtrAccessChain | PtrEqual | PtrNotEqual | FPGARegALTERA);
    !(says_type || counts_bytes || takes_any || is_atomic(op))
}

fn is_logical_collective(op: Op) -> bool {
    matches!(op, GroupNonUniformLogicalAnd | GroupNonUniformLogicalOr | GroupNonUniformLogicalXor)
        || matches!(op, GroupLogicalAndKHR | GroupLogicalOrKHR | GroupLogicalXorKHR)
}

pub fn gives_bool(op: Op) -> bool {
    let is_relational = (Any..=FUnordGreaterThanEqual).contains(&op) && op != Select;
    is_relational
        || is_logical_collective(op)
        || matches!(
            op,
            GroupAll | GroupAny | IsValidEvent | IsValidReserveId | AtomicFlagTestAndSet | PtrEqual | PtrNotEqual
        )
        || matches!(op, GroupNonUniformElect | GroupNonUniformAll | GroupNonUniformAny | GroupNonUniformAllEqual)
        || matches!(op, GroupNonUniformInverseBallot | GroupNonUniformBallotBitExtract)
}

/// Whether a call can stand for the instruction, which is so unless it belongs to the module's structure.
pub fn is_callable(op: Op) -> bool {
    let is_structure = op.is_type()
        || op.is_constant()
        || op.is_annotation()
        || op.is_debug()
        || reflect::is_block_terminator(op)
        || matches!(
            op,
            Function | FunctionParameter | FunctionEnd | Label | Phi | LoopMerge | SelectionMerge | Variable
        )
        || matches!(
            op,
            Extension | ExtInstImport | MemoryModel | EntryPoint | ExecutionMode | ExecutionModeId | Op::Capability
        );
    !is_structure
}
