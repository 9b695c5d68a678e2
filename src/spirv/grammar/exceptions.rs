//! Each place where the translator departs from Khronos' grammar, with the reason.

use rspirv::dr::Operand;
use rspirv::spirv::{Capability, Decoration, ExecutionMode, MemorySemantics, Op, Word};

use super::rows::{self, one, optional, repeated};
use super::version::Version;
use super::{Class, LogicalOperand, OperandKind, generated};

/// The version whose core has the opcode. `None` is 1.0, unless the grammar names an extension.
pub fn op_version(op: Op) -> Option<Version> {
    match op {
        // The grammar names the extension only on this opcode's capability, which so decides.
        Op::DemoteToHelperInvocation => None,
        _ => generated::op_version(op),
    }
}

/// The version whose core has the enumerant or the mask. `None` is 1.0, unless the grammar names an extension.
pub fn operand_version(operand: &Operand) -> Option<Version> {
    use Capability::*;
    match *operand {
        // These belong to SPIR-V 1.5. The translator declares them through SPV_EXT_descriptor_indexing in any version.
        Operand::Capability(
            InputAttachmentArrayDynamicIndexing
            | UniformTexelBufferArrayDynamicIndexing
            | StorageTexelBufferArrayDynamicIndexing
            | UniformBufferArrayNonUniformIndexing
            | SampledImageArrayNonUniformIndexing
            | StorageBufferArrayNonUniformIndexing
            | StorageImageArrayNonUniformIndexing
            | InputAttachmentArrayNonUniformIndexing
            | UniformTexelBufferArrayNonUniformIndexing
            | StorageTexelBufferArrayNonUniformIndexing,
        ) => None,
        _ => generated::operand_version(operand),
    }
}

/// The version that the specification of a capability's extension asks for, beside the extension itself.
pub fn further_version(capability: Capability) -> Option<Version> {
    matches!(capability, Capability::RayTracingKHR | Capability::MeshShadingEXT).then_some(Version::V1_4)
}

/// Whether a capability needs only one of those that the grammar says it implies. Ray queries and ray tracing pipelines
/// share this one, and a device may have either without the other.
pub fn implies_any_one(capability: Capability) -> bool {
    capability == Capability::RayTraversalPrimitiveCullingKHR
}

/// The bits that belong to Vulkan's memory model.
pub const MEMORY_MODEL_SEMANTICS: MemorySemantics = MemorySemantics::OUTPUT_MEMORY
    .union(MemorySemantics::MAKE_AVAILABLE)
    .union(MemorySemantics::MAKE_VISIBLE)
    .union(MemorySemantics::VOLATILE);

/// The corrections to rspirv's instructions that the translator follows. It has no use for the two that are left out.
pub(super) fn corrected_instructions() -> impl Iterator<Item = Class> {
    let is_left_out = |op| matches!(op, Op::HitObjectRecordFromQueryEXT | Op::CompositeConstructContinuedINTEL);
    generated::CORRECTED.iter().filter(move |class| !is_left_out(class.opcode))
}

/// Whether the translator accepts the enumerants that a capability enables. Of the formats of
/// SPV_EXT_ocp_microscaling_types, it has conversions only for 4-bit floats.
pub(super) fn translates(capability: rows::Capability) -> bool {
    use generated::{CapabilityFloat6EXT, CapabilityFloat8UnsignedE8M0EXT, CapabilityMXInt8EXT};
    ![CapabilityFloat6EXT, CapabilityFloat8UnsignedE8M0EXT, CapabilityMXInt8EXT].contains(&capability)
}

/// Whether a capability that is newer than rspirv is spelt by its name. In `.spt`, `BitcastExtractEXT` is a number.
pub(super) fn has_name(capability: Word) -> bool {
    capability != generated::CapabilityBitcastExtractEXT.number
}

/// Whether operands of this kind are decoded. The others are only the values of ids, or belong to extensions that the
/// translator does not know, and are read as plain numbers.
#[inline]
pub(super) fn decodes(kind: OperandKind) -> bool {
    use OperandKind::*;
    !matches!(
        kind,
        RayFlags
            | RayQueryIntersection
            | RayQueryCommittedIntersectionType
            | RayQueryCandidateIntersectionType
            | FragmentShadingRate
            | RawAccessChainOperands
            | CooperativeVectorMatrixLayout
            | ComponentType
            | TensorClampMode
            | TensorOperands
    )
}

/// The operands that follow an enumerant or a mask.
pub fn parameters(operand: &Operand) -> Vec<LogicalOperand> {
    match operand {
        // The grammar allows an empty list of bits, but the translator demands at least one.
        Operand::Decoration(Decoration::BankBitsALTERA) => {
            vec![one(OperandKind::LiteralInteger), repeated(OperandKind::LiteralInteger)]
        }
        // The grammar gives these two no operands, but llvm-spirv writes some.
        Operand::Decoration(Decoration::FuseLoopsInFunctionALTERA) => vec![one(OperandKind::LiteralInteger); 2],
        Operand::Decoration(Decoration::SingleElementVectorINTEL) => vec![optional(OperandKind::LiteralInteger)],
        _ => operand.additional_operands(),
    }
}

/// The capability that an extension's specification asks for in addition to those in the grammar.
pub fn further_capability(operand: &Operand) -> Option<Capability> {
    use {Capability::*, ExecutionMode::*};
    match operand {
        Operand::ExecutionMode(FloatingPointModeALTINTEL | FloatingPointModeIEEEINTEL) => Some(FloatingPointModeINTEL),
        Operand::Capability(CooperativeMatrixTensorAddressingNV) => Some(TensorAddressingNV),
        Operand::Capability(GroupUniformArithmeticKHR | SubgroupAvcMotionEstimationINTEL) => Some(Groups),
        Operand::Capability(SubgroupAvcMotionEstimationIntraINTEL) => Some(SubgroupAvcMotionEstimationINTEL),
        Operand::Capability(SubgroupAvcMotionEstimationChromaINTEL) => Some(SubgroupAvcMotionEstimationIntraINTEL),
        _ => None,
    }
}
