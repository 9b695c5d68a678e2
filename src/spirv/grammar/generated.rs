//! What Khronos' grammar says and rspirv's copy of it does not. This file is @generated: do not edit it.
//!
//! It is made from the grammar of SPIR-V 1.6 revision 7, of 2026-08-14. rspirv has that of vulkan-sdk-1.4.341.0.
//!
//! ```text
//! scripts/generate_grammar.py path/to/SPIRV-Headers 0d25db97cb9b8f725e4c95e4553001710e7fc39d
//! ```

#![allow(non_upper_case_globals, reason = "the names are those of spirv.h")]

use rspirv::dr::Operand;
use rspirv::grammar::Instruction;
use rspirv::grammar::OperandKind::*;
use rspirv::spirv::{Capability as Listed, Op, Word};

use super::extension::Extension;
use super::rows::{Capability, *};
use super::version::Version;

/// Calls a macro with the names of rspirv's enums and masks.
macro_rules! with_operand_kinds {
    ($callback:ident) => {
        $callback! {
            values: SourceLanguage ExecutionModel AddressingModel MemoryModel ExecutionMode StorageClass Dim
                SamplerAddressingMode SamplerFilterMode ImageFormat ImageChannelOrder ImageChannelDataType
                FPRoundingMode FPDenormMode QuantizationModes FPOperationMode OverflowModes LinkageType AccessQualifier
                HostAccessQualifier FunctionParameterAttribute Decoration BuiltIn Scope GroupOperation
                KernelEnqueueFlags Capability RayQueryIntersection RayQueryCommittedIntersectionType
                RayQueryCandidateIntersectionType PackedVectorFormat CooperativeMatrixLayout CooperativeMatrixUse
                TensorClampMode InitializationModeQualifier LoadCacheControl StoreCacheControl
                NamedMaximumNumberOfRegisters FPEncoding CooperativeVectorMatrixLayout ComponentType;
            masks: ImageOperands FPFastMathMode SelectionControl LoopControl FunctionControl MemorySemantics
                MemoryAccess KernelProfilingInfo RayFlags FragmentShadingRate RawAccessChainOperands
                CooperativeMatrixOperands CooperativeMatrixReduce TensorAddressingOperands
                MatrixMultiplyAccumulateOperands TensorOperands;
        }
    };
}
pub(super) use with_operand_kinds;

/// The version whose core has the opcode. `None` is 1.0, unless the grammar names an extension.
#[rustfmt::skip]
pub fn op_version(op: Op) -> Option<Version> {
    Some(match op {
        Op::TerminateInvocation | Op::SDot | Op::UDot | Op::SUDot | Op::SDotAccSat | Op::UDotAccSat | Op::SUDotAccSat |
            Op::DemoteToHelperInvocation => Version::V1_6,
        Op::CopyLogical | Op::PtrEqual | Op::PtrNotEqual | Op::PtrDiff | Op::DecorateString | Op::MemberDecorateString
            => Version::V1_4,
        Op::GroupNonUniformElect | Op::GroupNonUniformAll | Op::GroupNonUniformAny | Op::GroupNonUniformAllEqual |
            Op::GroupNonUniformBroadcast | Op::GroupNonUniformBroadcastFirst | Op::GroupNonUniformBallot |
            Op::GroupNonUniformInverseBallot | Op::GroupNonUniformBallotBitExtract | Op::GroupNonUniformBallotBitCount |
            Op::GroupNonUniformBallotFindLSB | Op::GroupNonUniformBallotFindMSB | Op::GroupNonUniformShuffle |
            Op::GroupNonUniformShuffleXor | Op::GroupNonUniformShuffleUp | Op::GroupNonUniformShuffleDown |
            Op::GroupNonUniformIAdd | Op::GroupNonUniformFAdd | Op::GroupNonUniformIMul | Op::GroupNonUniformFMul |
            Op::GroupNonUniformSMin | Op::GroupNonUniformUMin | Op::GroupNonUniformFMin | Op::GroupNonUniformSMax |
            Op::GroupNonUniformUMax | Op::GroupNonUniformFMax | Op::GroupNonUniformBitwiseAnd |
            Op::GroupNonUniformBitwiseOr | Op::GroupNonUniformBitwiseXor | Op::GroupNonUniformLogicalAnd |
            Op::GroupNonUniformLogicalOr | Op::GroupNonUniformLogicalXor | Op::GroupNonUniformQuadBroadcast |
            Op::GroupNonUniformQuadSwap => Version::V1_3,
        Op::ExecutionModeId | Op::DecorateId => Version::V1_2,
        Op::SizeOf | Op::TypePipeStorage | Op::ConstantPipeStorage | Op::CreatePipeFromPipeStorage |
            Op::GetKernelLocalSizeForSubgroupCount | Op::GetKernelMaxNumSubgroups | Op::TypeNamedBarrier |
            Op::NamedBarrierInitialize | Op::MemoryNamedBarrier | Op::ModuleProcessed => Version::V1_1,
        _ => return None,
    })
}

/// The same for an enumerant, or for the newest bit of a mask.
#[rustfmt::skip]
pub fn operand_version(operand: &Operand) -> Option<Version> {
    use rspirv::spirv::*;
    Some(match *operand {
        Operand::ImageOperands(mask) if mask.bits() & 0x4000 != 0 => Version::V1_6,
        Operand::Capability(Capability::UniformDecoration | Capability::DemoteToHelperInvocation |
            Capability::DotProductInputAll | Capability::DotProductInput4x8Bit | Capability::DotProductInput4x8BitPacked
            | Capability::DotProduct) => Version::V1_6,
        Operand::PackedVectorFormat(PackedVectorFormat::PackedVectorFormat4x8Bit) => Version::V1_6,
        Operand::ImageOperands(mask) if mask.bits() & 0xf00 != 0 => Version::V1_5,
        Operand::MemorySemantics(mask) if mask.bits() & 0xf000 != 0 => Version::V1_5,
        Operand::MemoryAccess(mask) if mask.bits() & 0x38 != 0 => Version::V1_5,
        Operand::AddressingModel(AddressingModel::PhysicalStorageBuffer64) => Version::V1_5,
        Operand::MemoryModel(MemoryModel::Vulkan) => Version::V1_5,
        Operand::StorageClass(StorageClass::PhysicalStorageBuffer) => Version::V1_5,
        Operand::Decoration(Decoration::NonUniform | Decoration::RestrictPointer | Decoration::AliasedPointer) =>
            Version::V1_5,
        Operand::Scope(Scope::QueueFamily) => Version::V1_5,
        Operand::Capability(Capability::ShaderLayer | Capability::ShaderViewportIndex |
            Capability::StorageBuffer8BitAccess | Capability::UniformAndStorageBuffer8BitAccess |
            Capability::StoragePushConstant8 | Capability::ShaderNonUniform | Capability::RuntimeDescriptorArray |
            Capability::InputAttachmentArrayDynamicIndexing | Capability::UniformTexelBufferArrayDynamicIndexing |
            Capability::StorageTexelBufferArrayDynamicIndexing | Capability::UniformBufferArrayNonUniformIndexing |
            Capability::SampledImageArrayNonUniformIndexing | Capability::StorageBufferArrayNonUniformIndexing |
            Capability::StorageImageArrayNonUniformIndexing | Capability::InputAttachmentArrayNonUniformIndexing |
            Capability::UniformTexelBufferArrayNonUniformIndexing |
            Capability::StorageTexelBufferArrayNonUniformIndexing | Capability::VulkanMemoryModel |
            Capability::VulkanMemoryModelDeviceScope | Capability::PhysicalStorageBufferAddresses) => Version::V1_5,
        Operand::ImageOperands(mask) if mask.bits() & 0x3000 != 0 => Version::V1_4,
        Operand::LoopControl(mask) if mask.bits() & 0x1f0 != 0 => Version::V1_4,
        Operand::ExecutionMode(ExecutionMode::DenormPreserve | ExecutionMode::DenormFlushToZero |
            ExecutionMode::SignedZeroInfNanPreserve | ExecutionMode::RoundingModeRTE | ExecutionMode::RoundingModeRTZ)
            => Version::V1_4,
        Operand::StorageClass(StorageClass::TaskPayloadWorkgroupEXT) => Version::V1_4,
        Operand::Decoration(Decoration::UniformId | Decoration::NoSignedWrap | Decoration::NoUnsignedWrap |
            Decoration::CounterBuffer | Decoration::UserSemantic) => Version::V1_4,
        Operand::Capability(Capability::DenormPreserve | Capability::DenormFlushToZero |
            Capability::SignedZeroInfNanPreserve | Capability::RoundingModeRTE | Capability::RoundingModeRTZ) =>
            Version::V1_4,
        Operand::StorageClass(StorageClass::StorageBuffer) => Version::V1_3,
        Operand::BuiltIn(BuiltIn::SubgroupEqMask | BuiltIn::SubgroupGeMask | BuiltIn::SubgroupGtMask |
            BuiltIn::SubgroupLeMask | BuiltIn::SubgroupLtMask | BuiltIn::BaseVertex | BuiltIn::BaseInstance |
            BuiltIn::DrawIndex | BuiltIn::DeviceIndex | BuiltIn::ViewIndex) => Version::V1_3,
        Operand::GroupOperation(GroupOperation::ClusteredReduce) => Version::V1_3,
        Operand::Capability(Capability::GroupNonUniform | Capability::GroupNonUniformVote |
            Capability::GroupNonUniformArithmetic | Capability::GroupNonUniformBallot |
            Capability::GroupNonUniformShuffle | Capability::GroupNonUniformShuffleRelative |
            Capability::GroupNonUniformClustered | Capability::GroupNonUniformQuad | Capability::DrawParameters |
            Capability::StorageBuffer16BitAccess | Capability::UniformAndStorageBuffer16BitAccess |
            Capability::StoragePushConstant16 | Capability::StorageInputOutput16 | Capability::DeviceGroup |
            Capability::MultiView | Capability::VariablePointersStorageBuffer | Capability::VariablePointers) =>
            Version::V1_3,
        Operand::ExecutionMode(ExecutionMode::SubgroupsPerWorkgroupId | ExecutionMode::LocalSizeId |
            ExecutionMode::LocalSizeHintId) => Version::V1_2,
        Operand::Decoration(Decoration::AlignmentId | Decoration::MaxByteOffsetId) => Version::V1_2,
        Operand::LoopControl(mask) if mask.bits() & 0xc != 0 => Version::V1_1,
        Operand::ExecutionMode(ExecutionMode::Initializer | ExecutionMode::Finalizer | ExecutionMode::SubgroupSize |
            ExecutionMode::SubgroupsPerWorkgroup) => Version::V1_1,
        Operand::Decoration(Decoration::MaxByteOffset) => Version::V1_1,
        Operand::Capability(Capability::SubgroupDispatch | Capability::NamedBarrier | Capability::PipeStorage) =>
            Version::V1_1,
        Operand::Capability(Capability::Groups) => Version::V1_0,
        _ => return None,
    })
}

/// The instructions whose operands Khronos has corrected since rspirv's grammar.
pub static CORRECTED: &[Instruction] = &[
    Instruction {
        opname: "HitObjectRecordFromQueryEXT",
        opcode: Op::HitObjectRecordFromQueryEXT,
        capabilities: &[Listed::ShaderInvocationReorderEXT],
        extensions: &[],
        operands: &[one(IdRef), one(IdRef), one(IdRef), one(IdRef), optional(IdRef)],
    },
    Instruction {
        opname: "ReadPipeBlockingALTERA",
        opcode: Op::ReadPipeBlockingALTERA,
        capabilities: &[Listed::BlockingPipesALTERA],
        extensions: &[],
        operands: &[one(IdRef), one(IdRef), one(IdRef), one(IdRef)],
    },
    Instruction {
        opname: "WritePipeBlockingALTERA",
        opcode: Op::WritePipeBlockingALTERA,
        capabilities: &[Listed::BlockingPipesALTERA],
        extensions: &[],
        operands: &[one(IdRef), one(IdRef), one(IdRef), one(IdRef)],
    },
    Instruction {
        opname: "CompositeConstructContinuedINTEL",
        opcode: Op::CompositeConstructContinuedINTEL,
        capabilities: &[Listed::LongCompositesINTEL],
        extensions: &[],
        operands: &[repeated(IdRef)],
    },
];

pub const CapabilityFloat6EXT: Capability = capability(4228, Extension::ExtOcpMicroscalingTypes);
pub const CapabilityFloat4EXT: Capability = capability(4229, Extension::ExtOcpMicroscalingTypes);
pub const CapabilityFloat8UnsignedE8M0EXT: Capability = capability(4230, Extension::ExtOcpMicroscalingTypes);
pub const CapabilityMXInt8EXT: Capability = capability(4231, Extension::ExtOcpMicroscalingTypes);
pub const CapabilityBitcastExtractEXT: Capability = capability(4232, Extension::ExtOcpMicroscalingTypes);
pub const CapabilityAbortKHR: Capability = capability(5120, Extension::KhrAbort);
pub const CapabilityPoisonFreezeKHR: Capability = capability(5156, Extension::KhrPoisonFreeze);
pub const CapabilityWeakLinkageAMD: Capability =
    Capability { implies: &[Listed::Linkage], ..capability(5181, Extension::AmdWeakLinkage) };
pub const CapabilityPredicatedIOINTEL: Capability = capability(6257, Extension::IntelPredicatedIo);
pub const CapabilityRoundedDivideSqrtINTEL: Capability = capability(6265, Extension::IntelRoundedDivideSqrt);

pub const OpBitcastExtractEXT: u16 = 4195;
pub const OpAbortKHR: u16 = 5121;
pub const OpPoisonKHR: u16 = 5158;
pub const OpFreezeKHR: u16 = 5159;
pub const OpPredicatedLoadINTEL: u16 = 6258;
pub const OpPredicatedStoreINTEL: u16 = 6259;
pub const ExecutionModeArithmeticPoisonKHR: Word = 5157;
pub const LinkageTypeWeakAMD: Word = 3;
pub const FPEncodingFloat6E2M3EXT: Word = 4223;
pub const FPEncodingFloat6E3M2EXT: Word = 4224;
pub const FPEncodingFloat4E2M1EXT: Word = 4225;
pub const FPEncodingFloat8UnsignedE8M0EXT: Word = 4226;
pub const FPEncodingMXInt8EXT: Word = 4227;

/// The capabilities that rspirv lacks.
pub static CAPABILITY_NAMES: &[(Word, &str)] = &[
    (CapabilityFloat6EXT.number, "Float6EXT"),
    (CapabilityFloat4EXT.number, "Float4EXT"),
    (CapabilityFloat8UnsignedE8M0EXT.number, "Float8UnsignedE8M0EXT"),
    (CapabilityMXInt8EXT.number, "MXInt8EXT"),
    (CapabilityBitcastExtractEXT.number, "BitcastExtractEXT"),
    (CapabilityAbortKHR.number, "AbortKHR"),
    (CapabilityPoisonFreezeKHR.number, "PoisonFreezeKHR"),
    (CapabilityWeakLinkageAMD.number, "WeakLinkageAMD"),
    (CapabilityPredicatedIOINTEL.number, "PredicatedIOINTEL"),
    (CapabilityRoundedDivideSqrtINTEL.number, "RoundedDivideSqrtINTEL"),
];

/// The instructions that rspirv lacks.
pub static OPCODES: &[Opcode] = opcode_rows! {
    OpBitcastExtractEXT BitcastExtractEXT(IdResultType IdResult IdRef IdRef) CapabilityBitcastExtractEXT;
    OpAbortKHR AbortKHR(IdRef IdRef) CapabilityAbortKHR;
    OpPoisonKHR PoisonKHR(IdResultType IdResult) CapabilityPoisonFreezeKHR;
    OpFreezeKHR FreezeKHR(IdResultType IdResult IdRef) CapabilityPoisonFreezeKHR;
    OpPredicatedLoadINTEL PredicatedLoadINTEL(IdResultType IdResult IdRef IdRef IdRef; MemoryAccess)
        CapabilityPredicatedIOINTEL;
    OpPredicatedStoreINTEL PredicatedStoreINTEL(IdRef IdRef IdRef; MemoryAccess) CapabilityPredicatedIOINTEL;
};

/// The enumerants that rspirv lacks.
pub static ENUMERANTS: &[Enumerant] = enumerant_rows! {
    ExecutionMode ArithmeticPoisonKHR = ExecutionModeArithmeticPoisonKHR, [], CapabilityPoisonFreezeKHR;
    LinkageType WeakAMD = LinkageTypeWeakAMD, [], CapabilityWeakLinkageAMD;
    FPEncoding Float6E2M3EXT = FPEncodingFloat6E2M3EXT, [], CapabilityFloat6EXT;
    FPEncoding Float6E3M2EXT = FPEncodingFloat6E3M2EXT, [], CapabilityFloat6EXT;
    FPEncoding Float4E2M1EXT = FPEncodingFloat4E2M1EXT, [], CapabilityFloat4EXT;
    FPEncoding Float8UnsignedE8M0EXT = FPEncodingFloat8UnsignedE8M0EXT, [], CapabilityFloat8UnsignedE8M0EXT;
    FPEncoding MXInt8EXT = FPEncodingMXInt8EXT, [], CapabilityMXInt8EXT;
};
