//! What rspirv's grammar lacks: the numbers of extensions that are newer than it, or were never published.
//!
//! rspirv's enums are closed. So such an enumerant is held as a plain number, such a bit stays in its mask, and such an
//! instruction has a grammar of its own under the opcode `Nop`.

use rspirv::grammar::Instruction;

use super::OperandKind::{self, *};
use super::{Class, LogicalOperand, OperandQuantifier, one};
use crate::spirv::Extension::{self, *};
use crate::spirv::{Op, Word};

#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Capability {
    pub number: Word,
    pub extension: Extension,
}

const fn capability(number: Word, extension: Extension) -> Capability {
    Capability { number, extension }
}

pub const INT16_MOVES: Capability = capability(6260, Intel16bitAtomics);
pub const INT16_ATOMICS: Capability = capability(6261, Intel16bitAtomics);
pub const BFLOAT_MOVES: Capability = capability(6262, Intel16bitAtomics);
pub const BFLOAT_ATOMIC_ADD: Capability = capability(6255, Intel16bitAtomics);
pub const BFLOAT_ATOMIC_EXTREMA: Capability = capability(6256, Intel16bitAtomics);
pub const BFLOAT_ARITHMETIC: Capability = capability(6226, IntelBfloat16Arithmetic);
pub const DEVICE_BARRIER: Capability = capability(6185, IntelDeviceBarrier);
pub const FLOAT4_MATRICES: Capability = capability(6213, IntelFloat4);
pub const ROUNDED_DIVISION: Capability = capability(6265, IntelRoundedDivideSqrt);
pub const TF32_MATRICES: Capability = capability(6436, IntelJointMatrix);
pub const BFLOAT_MATRICES: Capability = capability(6437, IntelJointMatrix);
pub const POISON: Capability = capability(5156, KhrPoisonFreeze);
/// The matrices of oneAPI 2024, which cooperative matrices have since replaced.
const JOINT_MATRICES: Capability = capability(6118, IntelJointMatrix);
const CHECKED_MATRICES: Capability = capability(6192, IntelJointMatrix);
const OFFSET_MATRICES: Capability = capability(6238, IntelJointMatrix);
const MATRIX_ELEMENTS: Capability = capability(6435, IntelJointMatrix);
const FLOAT_CONVERSIONS: Capability = capability(6215, IntelFpConversions);
const INTEGER_CONVERSIONS: Capability = capability(6216, IntelFpConversions);
const PREDICATED: Capability = capability(6257, IntelPredicatedIo);
const COMPLEX: Capability = capability(6414, IntelComplexFloatMulDiv);
const THREAD_QUERIES: Capability = capability(6134, IntelHwThreadQueries);
const GLOBALS: Capability = capability(6146, IntelGlobalVariableDecorations);
const VECTOR_COMPUTE: Capability = capability(crate::spirv::Capability::VectorComputeINTEL as Word, IntelVectorCompute);
const FUNCTION_POINTERS: Capability =
    capability(crate::spirv::Capability::FunctionPointersINTEL as Word, IntelFunctionPointers);

pub struct Opcode {
    pub number: u16,
    pub class: Instruction<'static>,
    pub capability: Capability,
}

const fn optional(kind: OperandKind) -> LogicalOperand {
    LogicalOperand { kind, quantifier: OperandQuantifier::ZeroOrOne }
}

macro_rules! opcodes {
    ($($number:literal $name:ident($($kind:ident)* $(; $($optional:ident)*)?) $capability:expr;)*) => {
        &[$(Opcode {
            number: $number,
            class: Instruction {
                opname: stringify!($name),
                opcode: Op::Nop,
                capabilities: &[],
                extensions: &[],
                operands: &[$(one($kind),)* $($(optional($optional),)*)?],
            },
            capability: $capability,
        },)*]
    };
}

static OPCODES: &[Opcode] = opcodes! {
    4195 BitcastExtractEXT(IdResultType IdResult IdRef IdRef) capability(4232, ExtOcpMicroscalingTypes);
    5121 AbortKHR(IdRef IdRef) capability(5120, KhrAbort);
    5158 PoisonKHR(IdResultType IdResult) POISON;
    5159 FreezeKHR(IdResultType IdResult IdRef) POISON;
    6113 TypeTokenINTEL(IdResult) capability(6112, IntelTokenType);
    6119 TypeJointMatrixINTEL(IdResult IdRef IdRef IdRef IdRef IdRef; IdRef IdRef) JOINT_MATRICES;
    6120 JointMatrixLoadINTEL(IdResultType IdResult IdRef IdRef IdRef IdRef; IdRef) JOINT_MATRICES;
    6121 JointMatrixStoreINTEL(IdRef IdRef IdRef IdRef IdRef; IdRef) JOINT_MATRICES;
    6122 JointMatrixMadINTEL(IdResultType IdResult IdRef IdRef IdRef IdRef) JOINT_MATRICES;
    6128 JointMatrixSUMadINTEL(IdResultType IdResult IdRef IdRef IdRef IdRef) JOINT_MATRICES;
    6129 JointMatrixUSMadINTEL(IdResultType IdResult IdRef IdRef IdRef IdRef) JOINT_MATRICES;
    6130 JointMatrixUUMadINTEL(IdResultType IdResult IdRef IdRef IdRef IdRef) JOINT_MATRICES;
    6168 FSigmoidINTEL(IdResultType IdResult IdRef) capability(6167, IntelSigmoid);
    6193 CooperativeMatrixLoadCheckedINTEL(IdResultType IdResult IdRef IdRef IdRef IdRef IdRef IdRef; IdRef MemoryAccess)
        CHECKED_MATRICES;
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
    6258 PredicatedLoadINTEL(IdResultType IdResult IdRef IdRef IdRef; MemoryAccess) PREDICATED;
    6259 PredicatedStoreINTEL(IdRef IdRef IdRef; MemoryAccess) PREDICATED;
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

const TASKS: Capability = capability(crate::spirv::Capability::TaskSequenceALTERA as Word, IntelTaskSequence);

/// oneAPI 2024 has a draft of SPV_INTEL_task_sequence. Its opcodes are those of the specification, but each takes the
/// sequence's address and the task's, and no literals. The other two opcodes fit the grammar as it is.
static DRAFTS: &[Opcode] = opcodes! {
    6163 TaskSequenceCreateINTEL(IdResultType IdResult IdRef IdRef IdRef) TASKS;
    6165 TaskSequenceGetINTEL(IdResultType IdResult IdRef IdRef IdRef IdRef) TASKS;
};

/// The draft form of an opcode, if it has one with this many words after the first.
#[inline]
pub fn draft(number: u16, word_count: usize) -> Option<Class> {
    DRAFTS.iter().find(|row| row.number == number && row.class.operands.len() == word_count).map(|row| &row.class)
}

pub const ABORT: u16 = 5121;
pub const POISON_VALUE: u16 = 5158;
pub const FREEZE: u16 = 5159;
pub const TOKEN_TYPE: u16 = 6113;
pub const JOINT_MATRIX_TYPE: u16 = 6119;

/// The grammar of one of the opcodes that are named above.
pub fn class(number: u16) -> Class {
    &opcodes().find(|row| row.number == number).expect("each named opcode has a row").class
}

pub fn opcodes() -> impl Iterator<Item = &'static Opcode> {
    OPCODES.iter()
}

/// The row of an instruction, unless rspirv has it.
#[inline]
pub fn opcode(class: Class) -> Option<&'static Opcode> {
    (class.opcode == Op::Nop).then(|| opcodes().chain(DRAFTS).find(|row| row.class.opname == class.opname)).flatten()
}

pub struct Enumerant {
    pub kind: OperandKind,
    pub number: Word,
    pub name: &'static str,
    pub parameters: &'static [OperandKind],
    pub capability: Capability,
}

pub const WEAK_LINKAGE: Word = 3;
pub const ARITHMETIC_POISON: Word = 5157;
pub const RUNTIME_ALIGNED: Word = 5940;
pub const ARGUMENT_ATTRIBUTE: Word = 6409;
pub const PARAMETER_KIND: Word = 9624;
pub const PARAMETER_DESCRIPTION: Word = 9625;
pub const NAMED_SUBGROUP_SIZE: Word = 6446;
pub const FLOAT4_EXT: Word = 4225;
pub const FLOAT4_INTEL: Word = 6214;

macro_rules! enumerants {
    ($($kind:ident $name:ident = $number:expr, [$($parameter:ident)*], $capability:expr;)*) => {
        &[$(Enumerant {
            kind: $kind,
            number: $number,
            name: stringify!($name),
            parameters: &[$($parameter),*],
            capability: $capability,
        },)*]
    };
}

static ENUMERANTS: &[Enumerant] = enumerants! {
    LinkageType WeakAMD = WEAK_LINKAGE, [], capability(5181, AmdWeakLinkage);
    ExecutionMode ArithmeticPoisonKHR = ARITHMETIC_POISON, [], POISON;
    Decoration RuntimeAlignedINTEL = RUNTIME_ALIGNED, [LiteralInteger],
        capability(crate::spirv::Capability::RuntimeAlignedAttributeALTERA as Word, IntelRuntimeAligned);
    Decoration HostAccess = 6147, [LiteralInteger LiteralString], GLOBALS;
    Decoration InitMode = 6148, [LiteralInteger], GLOBALS;
    Decoration ImplementInCSR = 6149, [LiteralInteger], GLOBALS;
    Decoration ArgumentAttributeINTEL = ARGUMENT_ATTRIBUTE, [LiteralInteger FunctionParameterAttribute], FUNCTION_POINTERS;
    Decoration FuncParamKindINTEL = PARAMETER_KIND, [LiteralInteger], VECTOR_COMPUTE;
    Decoration FuncParamDescINTEL = PARAMETER_DESCRIPTION, [LiteralString], VECTOR_COMPUTE;
    ExecutionMode NamedSubgroupSizeINTEL = NAMED_SUBGROUP_SIZE, [LiteralInteger], capability(6445, IntelSubgroupRequirements);
    BuiltIn SubDeviceIDINTEL = 6135, [], THREAD_QUERIES;
    BuiltIn GlobalHWThreadIDINTEL = 6136, [], THREAD_QUERIES;
    BuiltIn DeviceBarrierValidINTEL = 6186, [], DEVICE_BARRIER;
    FPEncoding Float4E2M1EXT = FLOAT4_EXT, [], capability(4229, ExtOcpMicroscalingTypes);
    FPEncoding Float4E2M1INTEL = FLOAT4_INTEL, [], capability(6212, IntelFloat4);
};

pub fn enumerant(kind: OperandKind, number: Word) -> Option<&'static Enumerant> {
    ENUMERANTS.iter().find(|row| row.kind == kind && row.number == number)
}

pub fn enumerant_named(kind: OperandKind, name: &str) -> Option<&'static Enumerant> {
    ENUMERANTS.iter().find(|row| row.kind == kind && row.name == name)
}

/// Bits of a mask, none of which takes an operand.
pub struct Bits {
    kind: OperandKind,
    pub mask: Word,
    pub extension: Extension,
    pub capability: Option<Capability>,
}

#[rustfmt::skip]
static BITS: &[Bits] = &[
    Bits { kind: CooperativeMatrixOperands, mask: 0x20, extension: IntelJointMatrix, capability: Some(TF32_MATRICES) },
    Bits { kind: CooperativeMatrixOperands, mask: 0x1c0, extension: IntelJointMatrix, capability: Some(BFLOAT_MATRICES) },
    Bits { kind: MatrixMultiplyAccumulateOperands, mask: 0x3_c000, extension: IntelSubgroupMatrixMultiplyAccumulateFloat8, capability: None },
    Bits { kind: MatrixMultiplyAccumulateOperands, mask: 0xc_0000, extension: IntelSubgroupMatrixMultiplyAccumulateFloat4, capability: None },
    Bits { kind: MatrixMultiplyAccumulateOperands, mask: 0x30_0000, extension: IntelSubgroupScaledMatrixMultiplyAccumulate, capability: None },
];

/// The rows for the bits that are set in `word`.
pub fn bits(kind: OperandKind, word: Word) -> impl Iterator<Item = &'static Bits> {
    BITS.iter().filter(move |row| row.kind == kind && row.mask & word != 0)
}

/// The capability with this number, if rspirv lacks it and we know it.
pub fn capability_numbered(number: Word) -> Option<Capability> {
    let of_types_and_operands = [
        INT16_MOVES,
        INT16_ATOMICS,
        BFLOAT_MOVES,
        BFLOAT_ATOMIC_ADD,
        BFLOAT_ATOMIC_EXTREMA,
        BFLOAT_ARITHMETIC,
        FLOAT4_MATRICES,
        ROUNDED_DIVISION,
    ];
    let of_rows = opcodes().map(|row| row.capability).chain(ENUMERANTS.iter().map(|row| row.capability));
    let mut all = of_rows.chain(BITS.iter().filter_map(|row| row.capability)).chain(of_types_and_operands);
    all.find(|capability| capability.number == number)
}
