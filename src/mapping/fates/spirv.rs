//! The fates of SPIR-V's decorations, execution modes and memory operands.
//!
//! They hold both ways: for a module that `-r` reads, and for what LLVM IR asks for in `!spirv.*` metadata. So a hint
//! may be left out where its extension is off or the output has no place for it, and nothing else may.

use super::Fate::{self, Hint, Kept};
use super::{Fates, refused};
use crate::spirv::grammar::{OperandKind, unlisted};
use crate::spirv::{Decoration, ExecutionMode, MemoryAccess, Word};

const GRAPHICS_EXTRAS: Fate =
    refused("it belongs to a stage or a feature of graphics that is not supported", "compile the shader without it");
const WORK_GRAPHS: Fate = refused("work graphs are not supported", "write the node as a plain compute shader");

#[rustfmt::skip]
const DECORATIONS: Fates<Decoration> = {
    use Decoration::*;
    Fates(&[
        // Layout.
        (Kept, &[ArrayStride, Block, BufferBlock, CPacked, ColMajor, MatrixStride, Offset, RowMajor]),
        // What the host, a linker or another stage finds.
        (Kept, &[
            Binding, BuiltIn, Centroid, Component, DescriptorSet, Flat, HostAccessINTEL, IOPipeStorageALTERA, Index,
            InitModeALTERA, InputAttachmentIndex, Invariant, LinkageAttributes, Location, NoPerspective, Patch,
            PerPrimitiveEXT, Sample, SpecId, Stream, XfbBuffer, XfbStride,
        ]),
        // Memory.
        (Kept, &[Coherent, FuncParamAttr, NonUniform, SideEffectsINTEL, Volatile]),
        // In LLVM IR, all pointers may alias unless they say otherwise.
        (Hint, &[Aliased, AliasedPointer]),
        // Arithmetic.
        (Kept, &[
            FPMaxErrorDecorationINTEL, FPRoundingMode, FunctionDenormModeINTEL, FunctionFloatingPointModeINTEL,
            FunctionRoundingModeINTEL, NoContraction, SaturatedConversion, SaturatedToLargestFloat8NormalConversionEXT,
        ]),
        // How Intel's vector compiler calls and places things.
        (Kept, &[
            ClobberINTEL, FuncParamIOKindINTEL, GlobalVariableOffsetINTEL, MediaBlockIOINTEL, ReferencedIndirectlyINTEL,
            SIMTCallINTEL, SingleElementVectorINTEL, StackCallINTEL, VectorComputeCallableFunctionINTEL,
            VectorComputeFunctionINTEL, VectorComputeVariableINTEL,
        ]),
        // Promises, and permissions to be less exact.
        (Hint, &[
            AliasScopeINTEL, Alignment, AlignmentId, Constant, FPFastMathMode, MaxByteOffset, MaxByteOffsetId,
            NoAliasINTEL, NoSignedWrap, NoUnsignedWrap, NonReadable, NonWritable, RelaxedPrecision, Restrict,
            RestrictPointer, Uniform, UniformId,
        ]),
        // For tools that reflect on a module.
        (Hint, &[CounterBuffer, UserSemantic, UserTypeGOOGLE]),
        // These shape the hardware or its caches, and not the results.
        (Hint, &[
            BankBitsALTERA, BankwidthALTERA, BufferLocationALTERA, BurstCoalesceALTERA, CacheControlLoadINTEL,
            CacheControlStoreINTEL, CacheSizeALTERA, ConduitKernelArgumentALTERA, DontStaticallyCoalesceALTERA,
            DoublepumpALTERA, ForcePow2DepthALTERA, FuseLoopsInFunctionALTERA, ImplementInRegisterMapALTERA,
            InitiationIntervalALTERA, LatencyControlConstraintALTERA, LatencyControlLabelALTERA,
            MMHostInterfaceAddressWidthALTERA, MMHostInterfaceDataWidthALTERA, MMHostInterfaceLatencyALTERA,
            MMHostInterfaceMaxBurstALTERA, MMHostInterfaceReadWriteModeALTERA, MMHostInterfaceWaitRequestALTERA,
            MathOpDSPModeALTERA, MaxConcurrencyALTERA, MaxPrivateCopiesALTERA, MaxReplicatesALTERA, MemoryALTERA,
            MergeALTERA, NumbanksALTERA, PipelineEnableALTERA, PrefetchALTERA, RegisterALTERA,
            RegisterMapKernelArgumentALTERA, SimpleDualPortALTERA, SinglepumpALTERA, StableKernelArgumentALTERA,
            StallEnableALTERA, StallFreeALTERA, StridesizeALTERA, TrueDualPortALTERA, WordsizeALTERA,
        ]),
        (refused("it leaves the layout to the driver", "state the offsets and the strides"), &[GLSLPacked, GLSLShared]),
        (refused("LLVM IR cannot hold variants", "choose among them with --fnvar-spec-enable"), &[ConditionalINTEL]),
        (refused("only resources with a set and a binding are supported", "bind the resource through a descriptor set"), &[
            ArrayStrideIdEXT, BankNV, BindlessImageNV, BindlessSamplerNV, BlockMatchSamplerQCOM, BlockMatchTextureQCOM,
            BoundImageNV, BoundSamplerNV, MemberOffsetNV, OffsetIdEXT, WeightTextureQCOM,
        ]),
        (GRAPHICS_EXTRAS, &[
            ExplicitInterpAMD, HitObjectShaderRecordBufferEXT, HitObjectShaderRecordBufferNV, OverrideCoverageNV,
            PassthroughNV, PerTaskNV, PerVertexKHR, PerViewNV, SecondaryViewportRelativeNV, ViewportRelativeNV,
        ]),
        (WORK_GRAPHS, &[
            NodeMaxPayloadsAMDX, NodeSharesPayloadLimitsWithAMDX, PayloadDispatchIndirectAMDX, PayloadNodeArraySizeAMDX,
            PayloadNodeBaseIndexAMDX, PayloadNodeNameAMDX, PayloadNodeSparseArrayAMDX, TrackFinishWritingAMDX,
        ]),
    ])
};

/// By their names in [`unlisted`].
#[rustfmt::skip]
const UNLISTED: Fates<&str> = Fates(&[
    (Kept, &[
        "ArgumentAttributeINTEL", "FuncParamDescINTEL", "FuncParamKindINTEL", "HostAccess", "InitMode",
        "NamedSubgroupSizeINTEL",
    ]),
    (Hint, &["ArithmeticPoisonKHR", "ImplementInCSR", "RuntimeAlignedINTEL"]),
]);

#[rustfmt::skip]
const EXECUTION_MODES: Fates<ExecutionMode> = {
    use ExecutionMode::*;
    Fates(&[
        // When an entry point runs, and on how many invocations.
        (Kept, &[
            Finalizer, Initializer, LocalSize, LocalSizeId, SubgroupSize, SubgroupsPerWorkgroup, SubgroupsPerWorkgroupId,
        ]),
        // Which of them run together, and what they may use.
        (Kept, &[
            DerivativeGroupLinearKHR, DerivativeGroupQuadsKHR, MaximallyReconvergesKHR, NamedBarrierCountINTEL,
            QuadDerivativesKHR, Shader64BitIndexingEXT, SharedLocalMemorySizeINTEL, SubgroupUniformControlFlowKHR,
        ]),
        // Arithmetic.
        (Kept, &[
            ContractionOff, DenormFlushToZero, DenormPreserve, FPFastMathDefault, FloatingPointModeALTINTEL,
            FloatingPointModeIEEEINTEL, RoundingModeRTE, RoundingModeRTNINTEL, RoundingModeRTPINTEL, RoundingModeRTZ,
            SignedZeroInfNanPreserve,
        ]),
        // Promises about a launch, and advice on speed and on the hardware's shape.
        (Hint, &[
            LocalSizeHint, LocalSizeHintId, MaxWorkDimINTEL, MaxWorkgroupSizeINTEL, MaximumRegistersINTEL,
            MaximumRegistersIdINTEL, NamedMaximumRegistersINTEL, NoGlobalOffsetINTEL, NumSIMDWorkitemsINTEL,
            RegisterMapInterfaceINTEL, SchedulerTargetFmaxMhzINTEL, StreamingInterfaceINTEL, VecTypeHint,
        ]),
        // What the fixed functions around a graphics stage do.
        (Kept, &[
            DepthGreater, DepthLess, DepthReplacing, DepthUnchanged, EarlyFragmentTests, InputLines,
            InputLinesAdjacency, InputPoints, InputTrianglesAdjacency, Invocations, Isolines, OriginUpperLeft,
            OutputLineStrip, OutputLinesEXT, OutputPoints, OutputPrimitivesEXT, OutputTriangleStrip, OutputTrianglesEXT,
            OutputVertices, PointMode, Quads, SpacingEqual, SpacingFractionalEven, SpacingFractionalOdd, Triangles,
            VertexOrderCcw, VertexOrderCw,
        ]),
        (GRAPHICS_EXTRAS, &[
            EarlyAndLateFragmentTestsAMD, NonCoherentColorAttachmentReadEXT, NonCoherentDepthAttachmentReadEXT,
            NonCoherentStencilAttachmentReadEXT, NonCoherentTileAttachmentReadQCOM, OriginLowerLeft,
            PixelCenterInteger, PixelInterlockOrderedEXT,
            PixelInterlockUnorderedEXT, PostDepthCoverage, RequireFullQuadsKHR, SampleInterlockOrderedEXT,
            SampleInterlockUnorderedEXT, ShadingRateInterlockOrderedEXT, ShadingRateInterlockUnorderedEXT,
            StencilRefGreaterBackAMD, StencilRefGreaterFrontAMD, StencilRefLessBackAMD, StencilRefLessFrontAMD,
            StencilRefReplacingEXT, StencilRefUnchangedBackAMD, StencilRefUnchangedFrontAMD, TileShadingRateQCOM, Xfb,
        ]),
        (WORK_GRAPHS, &[
            CoalescingAMDX, IsApiEntryAMDX, MaxNodeRecursionAMDX, MaxNumWorkgroupsAMDX, ShaderIndexAMDX,
            SharesInputWithAMDX, StaticNumWorkgroupsAMDX,
        ]),
    ])
};

#[rustfmt::skip]
pub const MEMORY_OPERANDS: Fates<MemoryAccess> = Fates(&[
    // An alignment may be below the type's own.
    (Kept, &[MemoryAccess::ALIGNED, MemoryAccess::VOLATILE]),
    (Hint, &[MemoryAccess::ALIAS_SCOPE_INTEL_MASK, MemoryAccess::NO_ALIAS_INTEL_MASK, MemoryAccess::NONTEMPORAL]),
    // In LLVM IR these are the decoration `Coherent` on the buffer.
    (Kept, &[
        MemoryAccess::MAKE_POINTER_AVAILABLE, MemoryAccess::MAKE_POINTER_VISIBLE, MemoryAccess::NON_PRIVATE_POINTER,
    ]),
]);

fn fate_of_unlisted(kind: OperandKind, number: Word) -> Fate {
    UNLISTED.of(unlisted::enumerant(kind, number).map_or("", |row| row.name))
}

pub fn fate_of_decoration(number: Word) -> Fate {
    Decoration::from_u32(number)
        .map_or_else(|| fate_of_unlisted(OperandKind::Decoration, number), |known| DECORATIONS.of(known))
}

pub fn fate_of_mode(number: Word) -> Fate {
    ExecutionMode::from_u32(number)
        .map_or_else(|| fate_of_unlisted(OperandKind::ExecutionMode, number), |known| EXECUTION_MODES.of(known))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Khronos' registry has given out no larger number.
    const NUMBERS: std::ops::Range<Word> = 0..1 << 16;

    #[test]
    fn every_decoration_is_classified() {
        DECORATIONS.assert_covers(&Vec::from_iter(NUMBERS.filter_map(Decoration::from_u32)));
    }

    #[test]
    fn every_execution_mode_is_classified() {
        EXECUTION_MODES.assert_covers(&Vec::from_iter(NUMBERS.filter_map(ExecutionMode::from_u32)));
    }

    #[test]
    fn every_memory_operand_is_classified() {
        MEMORY_OPERANDS.assert_covers(&Vec::from_iter(MemoryAccess::all().iter()));
    }

    #[test]
    fn what_the_grammar_lacks_is_classified() {
        let names = |kind| NUMBERS.filter_map(move |number| Some(unlisted::enumerant(kind, number)?.name));
        UNLISTED
            .assert_covers(&Vec::from_iter(names(OperandKind::Decoration).chain(names(OperandKind::ExecutionMode))));
    }

    #[test]
    fn an_unknown_number_is_refused() {
        assert!(fate_of_decoration(60_000).check("it").is_err() && fate_of_mode(60_000).check("it").is_err());
    }
}
