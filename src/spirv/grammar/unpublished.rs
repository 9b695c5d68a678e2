//! The numbers that producers and drivers use but Khronos' grammar does not have, so that they must be typed by hand.
//!
//! Nearly all belong to Intel's preview extensions. When Khronos publishes one, regenerate `generated.rs` and delete
//! its rows here.

use rspirv::grammar::OperandKind::{CooperativeMatrixOperands, MatrixMultiplyAccumulateOperands};
use rspirv::spirv::{Capability as Listed, Word};

use super::extension::Extension::*;
use super::rows::{Bits, Capability, Enumerant, Opcode, capability, enumerant_rows, opcode_rows};

pub const INT16_MOVES: Capability = capability(6260, Intel16bitAtomics);
pub const INT16_ATOMICS: Capability = capability(6261, Intel16bitAtomics);
pub const BFLOAT_MOVES: Capability = capability(6262, Intel16bitAtomics);
pub const BFLOAT_ATOMIC_ADD: Capability = capability(6255, Intel16bitAtomics);
pub const BFLOAT_ATOMIC_EXTREMA: Capability = capability(6256, Intel16bitAtomics);
pub const BFLOAT_ARITHMETIC: Capability = capability(6226, IntelBfloat16Arithmetic);
pub const DEVICE_BARRIER: Capability = capability(6185, IntelDeviceBarrier);
pub const FLOAT4_MATRICES: Capability = capability(6213, IntelFloat4);
pub const TF32_MATRICES: Capability = capability(6436, IntelJointMatrix);
pub const BFLOAT_MATRICES: Capability = capability(6437, IntelJointMatrix);
/// The matrices of oneAPI 2024, which cooperative matrices have since replaced.
const JOINT_MATRICES: Capability = capability(6118, IntelJointMatrix);
const CHECKED_MATRICES: Capability = capability(6192, IntelJointMatrix);
const OFFSET_MATRICES: Capability = capability(6238, IntelJointMatrix);
const MATRIX_ELEMENTS: Capability = capability(6435, IntelJointMatrix);
const FLOAT_CONVERSIONS: Capability = capability(6215, IntelFpConversions);
const INTEGER_CONVERSIONS: Capability = capability(6216, IntelFpConversions);
const COMPLEX: Capability = capability(6414, IntelComplexFloatMulDiv);
const THREAD_QUERIES: Capability = capability(6134, IntelHwThreadQueries);
const GLOBALS: Capability = capability(6146, IntelGlobalVariableDecorations);
const VECTOR_COMPUTE: Capability = capability(Listed::VectorComputeINTEL as Word, IntelVectorCompute);
const FUNCTION_POINTERS: Capability = capability(Listed::FunctionPointersINTEL as Word, IntelFunctionPointers);

/// The capabilities that no row below asks for, because a type or a combination of operands needs them.
pub static FURTHER_CAPABILITIES: &[Capability] = &[
    INT16_MOVES,
    INT16_ATOMICS,
    BFLOAT_MOVES,
    BFLOAT_ATOMIC_ADD,
    BFLOAT_ATOMIC_EXTREMA,
    BFLOAT_ARITHMETIC,
    FLOAT4_MATRICES,
];

pub const TOKEN_TYPE: u16 = 6113;
pub const JOINT_MATRIX_TYPE: u16 = 6119;

pub static OPCODES: &[Opcode] = opcode_rows! {
    TOKEN_TYPE TypeTokenINTEL(IdResult) capability(6112, IntelTokenType);
    JOINT_MATRIX_TYPE TypeJointMatrixINTEL(IdResult IdRef IdRef IdRef IdRef IdRef; IdRef IdRef) JOINT_MATRICES;
    6120 JointMatrixLoadINTEL(IdResultType IdResult IdRef IdRef IdRef IdRef; IdRef) JOINT_MATRICES;
    6121 JointMatrixStoreINTEL(IdRef IdRef IdRef IdRef IdRef; IdRef) JOINT_MATRICES;
    6122 JointMatrixMadINTEL(IdResultType IdResult IdRef IdRef IdRef IdRef) JOINT_MATRICES;
    6128 JointMatrixSUMadINTEL(IdResultType IdResult IdRef IdRef IdRef IdRef) JOINT_MATRICES;
    6129 JointMatrixUSMadINTEL(IdResultType IdResult IdRef IdRef IdRef IdRef) JOINT_MATRICES;
    6130 JointMatrixUUMadINTEL(IdResultType IdResult IdRef IdRef IdRef IdRef) JOINT_MATRICES;
    6168 FSigmoidINTEL(IdResultType IdResult IdRef) capability(6167, IntelSigmoid);
    6193 CooperativeMatrixLoadCheckedINTEL(
        IdResultType IdResult IdRef IdRef IdRef IdRef IdRef IdRef; IdRef MemoryAccess
    ) CHECKED_MATRICES;
    6194 CooperativeMatrixStoreCheckedINTEL(IdRef IdRef IdRef IdRef IdRef IdRef IdRef; IdRef MemoryAccess)
        CHECKED_MATRICES;
    6195 CooperativeMatrixConstructCheckedINTEL(IdResultType IdResult IdRef IdRef IdRef IdRef IdRef) CHECKED_MATRICES;
    6216 ClampConvertFToFINTEL(IdResultType IdResult IdRef) FLOAT_CONVERSIONS;
    6217 StochasticRoundFToFINTEL(IdResultType IdResult IdRef IdRef; IdRef) FLOAT_CONVERSIONS;
    6218 ClampStochasticRoundFToFINTEL(IdResultType IdResult IdRef IdRef; IdRef) FLOAT_CONVERSIONS;
    6219 ClampStochasticRoundFToSINTEL(IdResultType IdResult IdRef IdRef; IdRef) INTEGER_CONVERSIONS;
    6239 CooperativeMatrixLoadOffsetINTEL(IdResultType IdResult IdRef IdRef IdRef IdRef IdRef; MemoryAccess)
        OFFSET_MATRICES;
    6240 CooperativeMatrixStoreOffsetINTEL(IdRef IdRef IdRef IdRef IdRef IdRef; MemoryAccess) OFFSET_MATRICES;
    6264 SubgroupScaledMatrixMultiplyAccumulateINTEL(
        IdResultType IdResult IdRef IdRef IdRef IdRef IdRef IdRef; MatrixMultiplyAccumulateOperands
    ) capability(6263, IntelSubgroupScaledMatrixMultiplyAccumulate);
    6410 JointMatrixWorkItemLengthINTEL(IdResultType IdResult IdRef) MATRIX_ELEMENTS;
    6415 ComplexFMulINTEL(IdResultType IdResult IdRef IdRef) COMPLEX;
    6416 ComplexFDivINTEL(IdResultType IdResult IdRef IdRef) COMPLEX;
    6424 ClampConvertFToSINTEL(IdResultType IdResult IdRef) INTEGER_CONVERSIONS;
    6440 CooperativeMatrixGetElementCoordINTEL(IdResultType IdResult IdRef IdRef) MATRIX_ELEMENTS;
    6448 CooperativeMatrixApplyFunctionINTEL(IdResultType IdResult IdRef IdRef) MATRIX_ELEMENTS;
    6449 CooperativeMatrixPrefetchINTEL(IdRef IdRef IdRef LiteralInteger IdRef; IdRef MemoryAccess)
        capability(6411, IntelJointMatrix);
};

const TASKS: Capability = capability(Listed::TaskSequenceALTERA as Word, IntelTaskSequence);

/// oneAPI 2024 implements a draft of SPV_INTEL_task_sequence. The draft has the specification's opcodes, but these two
/// take the addresses of the sequence and of the task, and no literals. Its other two opcodes fit the grammar as it is.
pub static DRAFTS: &[Opcode] = opcode_rows! {
    6163 TaskSequenceCreateINTEL(IdResultType IdResult IdRef IdRef IdRef) TASKS;
    6165 TaskSequenceGetINTEL(IdResultType IdResult IdRef IdRef IdRef IdRef) TASKS;
};

pub const RUNTIME_ALIGNED: Word = 5940;
pub const ARGUMENT_ATTRIBUTE: Word = 6409;
pub const PARAMETER_KIND: Word = 9624;
pub const PARAMETER_DESCRIPTION: Word = 9625;
pub const NAMED_SUBGROUP_SIZE: Word = 6446;
pub const FLOAT4_INTEL: Word = 6214;

pub static ENUMERANTS: &[Enumerant] = enumerant_rows! {
    Decoration RuntimeAlignedINTEL = RUNTIME_ALIGNED, [LiteralInteger],
        capability(Listed::RuntimeAlignedAttributeALTERA as Word, IntelRuntimeAligned);
    Decoration HostAccess = 6147, [LiteralInteger LiteralString], GLOBALS;
    Decoration InitMode = 6148, [LiteralInteger], GLOBALS;
    Decoration ImplementInCSR = 6149, [LiteralInteger], GLOBALS;
    Decoration ArgumentAttributeINTEL = ARGUMENT_ATTRIBUTE, [LiteralInteger FunctionParameterAttribute],
        FUNCTION_POINTERS;
    Decoration FuncParamKindINTEL = PARAMETER_KIND, [LiteralInteger], VECTOR_COMPUTE;
    Decoration FuncParamDescINTEL = PARAMETER_DESCRIPTION, [LiteralString], VECTOR_COMPUTE;
    ExecutionMode NamedSubgroupSizeINTEL = NAMED_SUBGROUP_SIZE, [LiteralInteger],
        capability(6445, IntelSubgroupRequirements);
    BuiltIn SubDeviceIDINTEL = 6135, [], THREAD_QUERIES;
    BuiltIn GlobalHWThreadIDINTEL = 6136, [], THREAD_QUERIES;
    BuiltIn DeviceBarrierValidINTEL = 6186, [], DEVICE_BARRIER;
    FPEncoding Float4E2M1INTEL = FLOAT4_INTEL, [], capability(6212, IntelFloat4);
};

pub static BITS: &[Bits] = &[
    Bits { kind: CooperativeMatrixOperands, mask: 0x20, extension: IntelJointMatrix, capability: Some(TF32_MATRICES) },
    Bits {
        kind: CooperativeMatrixOperands,
        mask: 0x1c0,
        extension: IntelJointMatrix,
        capability: Some(BFLOAT_MATRICES),
    },
    Bits {
        kind: MatrixMultiplyAccumulateOperands,
        mask: 0x3_c000,
        extension: IntelSubgroupMatrixMultiplyAccumulateFloat8,
        capability: None,
    },
    Bits {
        kind: MatrixMultiplyAccumulateOperands,
        mask: 0xc_0000,
        extension: IntelSubgroupMatrixMultiplyAccumulateFloat4,
        capability: None,
    },
    Bits {
        kind: MatrixMultiplyAccumulateOperands,
        mask: 0x30_0000,
        extension: IntelSubgroupScaledMatrixMultiplyAccumulate,
        capability: None,
    },
];
