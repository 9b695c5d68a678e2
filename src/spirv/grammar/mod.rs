//! Look-ups in the SPIR-V grammar, and the one fact that rspirv's copy of it lacks: the version of each feature.

pub mod extension;
pub mod limits;
pub mod unlisted;
pub mod version;

use std::sync::OnceLock;

use rspirv::grammar::{
    self, ExtendedInstruction, GLSL_STD_450_INSTRUCTION_TABLE, INSTRUCTION_TABLE,
    NONSEMANTIC_SHADER_DEBUGINFO_100_INSTRUCTION_TABLE, OPENCL_DEBUGINFO_100_INSTRUCTION_TABLE,
    OPENCL_STD_100_INSTRUCTION_TABLE,
};
pub use rspirv::grammar::{LogicalOperand, OperandKind, OperandQuantifier};

use super::*;

pub type Class = &'static grammar::Instruction<'static>;

/// The grammar of an opcode.
pub fn class(op: Op) -> Class {
    class_numbered(op as u16).expect("one grammar made both")
}

/// rspirv's own look-up is a linear search.
#[inline]
pub fn class_numbered(opcode: u16) -> Option<Class> {
    /// The opcodes of the core specification lie below this, and those of extensions far above.
    const CORE_OPCODES: usize = 512;
    static CORE: OnceLock<[Option<Class>; CORE_OPCODES]> = OnceLock::new();
    let core = CORE.get_or_init(|| {
        let mut table = [None; CORE_OPCODES];
        for class in INSTRUCTION_TABLE.iter().filter(|class| (class.opcode as usize) < CORE_OPCODES) {
            table[class.opcode as usize] = Some(class);
        }
        table
    });
    let search = || {
        let listed = CORRECTED.iter().chain(INSTRUCTION_TABLE.iter()).find(|class| class.opcode as u16 == opcode);
        listed.or_else(|| Some(&unlisted::opcodes().find(|row| row.number == opcode)?.class))
    };
    core.get(usize::from(opcode)).copied().unwrap_or_else(search)
}

pub const fn one(kind: OperandKind) -> LogicalOperand {
    LogicalOperand { kind, quantifier: OperandQuantifier::One }
}

/// Instructions that rspirv's grammar has wrong. These take a pipe, a pointer, a size and an alignment.
static CORRECTED: [grammar::Instruction; 2] = {
    const OPERANDS: [LogicalOperand; 4] = [const { one(OperandKind::IdRef) }; 4];
    const fn blocking(opname: &'static str, opcode: Op) -> grammar::Instruction<'static> {
        let capabilities = &[Capability::BlockingPipesALTERA];
        grammar::Instruction { opname, opcode, capabilities, extensions: &[], operands: &OPERANDS }
    }
    [
        blocking("ReadPipeBlockingALTERA", Op::ReadPipeBlockingALTERA),
        blocking("WritePipeBlockingALTERA", Op::WritePipeBlockingALTERA),
    ]
};

/// The opcode as a module has it.
#[inline]
pub fn number(class: Class) -> u16 {
    unlisted::opcode(class).map_or(class.opcode as u16, |row| row.number)
}

/// The grammar of `Op<name>`, whether or not rspirv has it.
pub fn class_named(name: &str) -> Option<Class> {
    // DPC++ calls this one by its first name.
    let name = if name == "JointMatrixGetElementCoordINTEL" { "CooperativeMatrixGetElementCoordINTEL" } else { name };
    op_named(name).map(class).or_else(|| Some(&unlisted::opcodes().find(|row| row.class.opname == name)?.class))
}

/// The number of a built-in variable.
pub fn builtin_named(name: &str) -> Option<Word> {
    let unlisted = || Some(unlisted::enumerant_named(OperandKind::BuiltIn, name)?.number);
    name.parse::<BuiltIn>().ok().map(|builtin| builtin as Word).or_else(unlisted)
}

pub fn builtin_name(number: Word) -> Option<String> {
    let unlisted = || Some(unlisted::enumerant(OperandKind::BuiltIn, number)?.name.to_owned());
    BuiltIn::from_u32(number).map(|builtin| format!("{builtin:?}")).or_else(unlisted)
}

/// The opcode `Op<name>`. An instruction that has since changed vendors, or joined the core, keeps its old name.
pub fn op_named(name: &str) -> Option<Op> {
    let find = |name: &str| Some(INSTRUCTION_TABLE.iter().find(|class| class.opname == name)?.opcode);
    let renamed = |old: &str, new: &str| find(&format!("{}{new}", name.strip_suffix(old)?));
    find(name)
        .or_else(|| renamed("INTEL", "ALTERA"))
        .or_else(|| renamed("INTEL", "EXT"))
        .or_else(|| renamed("KHR", ""))
        .or_else(|| renamed("EXT", "INTEL"))
}

pub fn opcodes() -> impl Iterator<Item = Op> {
    INSTRUCTION_TABLE.iter().map(|class| class.opcode)
}

/// An opcode's name in SPIR-V-friendly IR, which keeps the vendor that the instruction first had.
pub fn friendly_name(class: Class) -> String {
    match class.opcode {
        Op::SDot | Op::UDot | Op::SUDot | Op::SDotAccSat | Op::UDotAccSat | Op::SUDotAccSat => {
            format!("{}KHR", class.opname)
        }
        _ => class.opname.replace("ALTERA", "INTEL"),
    }
}

pub fn has_result(op: Op) -> bool {
    class(op).operands.iter().any(|operand| operand.kind == OperandKind::IdResult)
}

pub fn has_result_type(op: Op) -> bool {
    class(op).operands.first().is_some_and(|operand| operand.kind == OperandKind::IdResultType)
}

/// An opcode's operands, without its result and result type.
pub fn inputs(op: Op) -> &'static [LogicalOperand] {
    inputs_of(class(op))
}

pub fn inputs_of(class: Class) -> &'static [LogicalOperand] {
    let is_result =
        |operand: &&LogicalOperand| matches!(operand.kind, OperandKind::IdResult | OperandKind::IdResultType);
    &class.operands[class.operands.iter().take_while(is_result).count()..]
}

/// The OpenCL.std instruction `name`.
pub fn opencl_named(name: &str) -> Option<OpenclStd100Op> {
    let class = OPENCL_STD_100_INSTRUCTION_TABLE.iter().find(|class| class.opname == name)?;
    OpenclStd100Op::from_u32(class.opcode.into())
}

fn opencl_class(op: OpenclStd100Op) -> &'static grammar::ExtendedInstruction<'static> {
    OPENCL_STD_100_INSTRUCTION_TABLE.lookup_opcode(op as Word).expect("one grammar made both")
}

pub fn opencl_name(op: OpenclStd100Op) -> &'static str {
    opencl_class(op).opname
}

pub fn opencl_inputs(op: OpenclStd100Op) -> &'static [LogicalOperand] {
    opencl_class(op).operands
}

pub const OPENCL_STD: &str = "OpenCL.std";
pub const GLSL_STD: &str = "GLSL.std.450";

/// The name of an instruction of an extended set.
pub fn extended_name(set: &str, number: Word) -> Option<&'static str> {
    extended(set, number).map(|class| class.opname)
}

pub fn extended(set: &str, number: Word) -> Option<&'static ExtendedInstruction<'static>> {
    let table = match set {
        OPENCL_STD => &OPENCL_STD_100_INSTRUCTION_TABLE,
        GLSL_STD => &GLSL_STD_450_INSTRUCTION_TABLE,
        "OpenCL.DebugInfo.100" => &OPENCL_DEBUGINFO_100_INSTRUCTION_TABLE,
        "NonSemantic.Shader.DebugInfo.100" => &NONSEMANTIC_SHADER_DEBUGINFO_100_INSTRUCTION_TABLE,
        _ => return None,
    };
    table.lookup_opcode(number)
}

pub fn glsl_named(name: &str) -> Option<GlslStd450Op> {
    GlslStd450Op::from_u32(GLSL_STD_450_INSTRUCTION_TABLE.iter().find(|class| class.opname == name)?.opcode.into())
}

pub fn glsl_inputs(op: GlslStd450Op) -> &'static [LogicalOperand] {
    GLSL_STD_450_INSTRUCTION_TABLE.lookup_opcode(op as Word).expect("one grammar made both").operands
}

/// The operand of this kind that is encoded as `word`, if there is one. Ids and strings are not made here.
pub fn literal(kind: OperandKind, word: Word) -> Option<Operand> {
    macro_rules! by_kind {
        (values: $($value:ident)*; masks: $($mask:ident)*;) => {
            match kind {
                $(OperandKind::$value => $value::from_u32(word).map(Operand::$value),)*
                $(OperandKind::$mask => {
                    let listed = unlisted::bits(kind, word).fold(word, |rest, row| rest & !row.mask);
                    $mask::from_bits(listed).map(|_| Operand::$mask($mask::from_bits_retain(word)))
                })*
                OperandKind::LiteralInteger | OperandKind::LiteralFloat => Some(Operand::LiteralBit32(word)),
                _ => None,
            }
        };
    }
    by_kind! {
        values: SourceLanguage ExecutionModel AddressingModel MemoryModel ExecutionMode StorageClass Dim
            SamplerAddressingMode SamplerFilterMode ImageFormat ImageChannelOrder ImageChannelDataType FPRoundingMode
            FPDenormMode QuantizationModes FPOperationMode OverflowModes LinkageType AccessQualifier
            HostAccessQualifier FunctionParameterAttribute Decoration BuiltIn Scope GroupOperation KernelEnqueueFlags
            Capability PackedVectorFormat CooperativeMatrixLayout CooperativeMatrixUse InitializationModeQualifier
            LoadCacheControl StoreCacheControl NamedMaximumNumberOfRegisters FPEncoding;
        masks: ImageOperands FPFastMathMode SelectionControl LoopControl FunctionControl MemorySemantics MemoryAccess
            KernelProfilingInfo CooperativeMatrixOperands MatrixMultiplyAccumulateOperands;
    }
}

/// The operands that follow an enumerant or a mask.
pub fn parameters(operand: &Operand) -> Vec<LogicalOperand> {
    // rspirv's grammar has these wrong.
    match operand {
        Operand::Decoration(Decoration::BankBitsALTERA) => {
            let more = LogicalOperand { quantifier: OperandQuantifier::ZeroOrMore, ..one(OperandKind::LiteralInteger) };
            vec![one(OperandKind::LiteralInteger), more]
        }
        Operand::Decoration(Decoration::FuseLoopsInFunctionALTERA) => vec![one(OperandKind::LiteralInteger); 2],
        Operand::Decoration(Decoration::SingleElementVectorINTEL) => {
            vec![LogicalOperand { quantifier: OperandQuantifier::ZeroOrOne, ..one(OperandKind::LiteralInteger) }]
        }
        _ => operand.additional_operands(),
    }
}

/// What follows the enumerant or the mask `word`, or `None` if the grammar lacks it.
pub fn parameters_of(kind: OperandKind, word: Word) -> Option<Vec<LogicalOperand>> {
    match literal(kind, word) {
        // rspirv orders the operands of a mask by their kinds, and the binary form by their bits.
        Some(Operand::MemoryAccess(mask)) if !word.is_power_of_two() => {
            Some(mask.iter().flat_map(|bit| parameters(&bit.into())).collect())
        }
        Some(operand) => Some(parameters(&operand)),
        None => Some(unlisted::enumerant(kind, word)?.parameters.iter().copied().map(one).collect()),
    }
}

/// The capabilities that an extension's specification asks for beside those in the grammar.
pub fn further_capability(operand: &Operand) -> Option<Capability> {
    use {Capability::*, ExecutionMode::*};
    match operand {
        Operand::ExecutionMode(FloatingPointModeALTINTEL | FloatingPointModeIEEEINTEL) => Some(FloatingPointModeINTEL),
        Operand::Capability(GroupUniformArithmeticKHR | SubgroupAvcMotionEstimationINTEL) => Some(Groups),
        Operand::Capability(SubgroupAvcMotionEstimationIntraINTEL) => Some(SubgroupAvcMotionEstimationINTEL),
        Operand::Capability(SubgroupAvcMotionEstimationChromaINTEL) => Some(SubgroupAvcMotionEstimationIntraINTEL),
        _ => None,
    }
}

/// The version whose core has this opcode, where that is not 1.0 and no capability says so already.
pub fn op_version(op: Op) -> Option<Version> {
    match op {
        Op::SizeOf | Op::ModuleProcessed => Some(Version::V1_1),
        Op::ExecutionModeId | Op::DecorateId => Some(Version::V1_2),
        Op::CopyLogical | Op::PtrEqual | Op::PtrNotEqual | Op::PtrDiff => Some(Version::V1_4),
        Op::DecorateString | Op::MemberDecorateString => Some(Version::V1_4),
        Op::SDot | Op::UDot | Op::SUDot | Op::SDotAccSat | Op::UDotAccSat | Op::SUDotAccSat => Some(Version::V1_6),
        _ => None,
    }
}

/// The version whose core has this operand. `None` is 1.0, unless the grammar names an extension.
pub fn operand_version(operand: &Operand) -> Option<Version> {
    use {BuiltIn as B, Capability as C, Decoration as D, ExecutionMode as M, LoopControl as L};
    Some(match *operand {
        Operand::Capability(C::Groups) => Version::V1_0,

        Operand::Capability(C::SubgroupDispatch | C::NamedBarrier | C::PipeStorage)
        | Operand::Decoration(D::MaxByteOffset)
        | Operand::ExecutionMode(M::Initializer | M::Finalizer | M::SubgroupSize | M::SubgroupsPerWorkgroup) => {
            Version::V1_1
        }

        Operand::Decoration(D::AlignmentId | D::MaxByteOffsetId)
        | Operand::ExecutionMode(M::SubgroupsPerWorkgroupId | M::LocalSizeId | M::LocalSizeHintId) => Version::V1_2,

        Operand::Capability(
            C::GroupNonUniform
            | C::GroupNonUniformVote
            | C::GroupNonUniformArithmetic
            | C::GroupNonUniformBallot
            | C::GroupNonUniformShuffle
            | C::GroupNonUniformShuffleRelative
            | C::GroupNonUniformClustered
            | C::GroupNonUniformQuad,
        )
        | Operand::BuiltIn(
            B::SubgroupEqMask | B::SubgroupGeMask | B::SubgroupGtMask | B::SubgroupLeMask | B::SubgroupLtMask,
        )
        | Operand::Capability(C::VariablePointers | C::VariablePointersStorageBuffer | C::StorageBuffer16BitAccess)
        | Operand::Capability(C::UniformAndStorageBuffer16BitAccess | C::StoragePushConstant16)
        | Operand::StorageClass(StorageClass::StorageBuffer) => Version::V1_3,

        Operand::Capability(
            C::StorageBuffer8BitAccess | C::UniformAndStorageBuffer8BitAccess | C::StoragePushConstant8,
        )
        | Operand::Capability(C::RuntimeDescriptorArray) => Version::V1_5,

        Operand::Capability(
            C::DenormPreserve
            | C::DenormFlushToZero
            | C::SignedZeroInfNanPreserve
            | C::RoundingModeRTE
            | C::RoundingModeRTZ,
        )
        | Operand::ExecutionMode(
            M::DenormPreserve
            | M::DenormFlushToZero
            | M::SignedZeroInfNanPreserve
            | M::RoundingModeRTE
            | M::RoundingModeRTZ,
        )
        | Operand::Decoration(
            D::NoSignedWrap | D::NoUnsignedWrap | D::UserSemantic | D::UniformId | D::CounterBuffer,
        ) => Version::V1_4,
        Operand::ImageOperands(mask) if mask.intersects(ImageOperands::SIGN_EXTEND | ImageOperands::ZERO_EXTEND) => {
            Version::V1_4
        }
        Operand::LoopControl(mask)
            if mask.intersects(
                L::MIN_ITERATIONS | L::MAX_ITERATIONS | L::ITERATION_MULTIPLE | L::PEEL_COUNT | L::PARTIAL_COUNT,
            ) =>
        {
            Version::V1_4
        }
        Operand::LoopControl(mask) if mask.intersects(L::DEPENDENCY_INFINITE | L::DEPENDENCY_LENGTH) => Version::V1_1,

        Operand::Capability(C::ShaderNonUniform) | Operand::Decoration(D::NonUniform) => Version::V1_5,

        Operand::Capability(
            C::DotProduct | C::DotProductInputAll | C::DotProductInput4x8Bit | C::DotProductInput4x8BitPacked,
        )
        | Operand::Capability(C::UniformDecoration)
        | Operand::PackedVectorFormat(_) => Version::V1_6,

        _ => return None,
    })
}

/// The two dialects of SPIR-V, named after the capability that a module of each declares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flavour {
    /// For OpenCL.
    Kernel,
    /// For Vulkan, which has none of what the capabilities `Kernel` and `Addresses` stand for.
    Shader,
}
