//! Which words the text form spells as names, and llvm-spirv's spelling of each.

use std::collections::HashMap;
use std::sync::OnceLock;

use rspirv::binary::Disassemble;
use rspirv::grammar::{NONSEMANTIC_SHADER_DEBUGINFO_100_INSTRUCTION_TABLE, OPENCL_DEBUGINFO_100_INSTRUCTION_TABLE};

use crate::spirv::grammar::{self, OperandKind, unlisted};
use crate::spirv::read::{Frame, string};
use crate::spirv::{Decoration, Id, Op, Word};

/// A set of words that have names.
#[derive(Clone, Copy, PartialEq)]
pub enum Vocabulary {
    Opcode,
    Capability,
    Decoration,
    Linkage,
    HostAccess,
    InitMode,
    OpenCl,
    Debug,
    AuxData,
}

type Spellings = &'static [(Word, &'static str)];

/// Every number in rspirv's grammar is below this bound. A higher number would merely lack its name.
const NUMBERS: Word = 1 << 13;

/// The capabilities that no grammar has, and those for which llvm-spirv has another name than the grammar's.
const CAPABILITIES: Spellings = &[
    (4433, "StorageUniformBufferBlock16"),
    (5254, "ShaderViewportIndexLayerNV"),
    (5284, "FragmentBarycentricNV"),
    (5288, "ComputeDerivativeGroupQuadsNV"),
    (5291, "ShadingRateNV"),
    (5297, "GroupNonUniformPartitionedNV"),
    (5350, "ComputeDerivativeGroupLinearNV"),
    (5943, "IOPipeINTEL"),
    (6112, "TokenTypeINTEL"),
    (6115, "Bfloat16ConversionINTEL"),
    (6118, "JointMatrixINTEL"),
    (6134, "HWThreadQueryINTEL"),
    (6146, "GlobalVariableDecorationsINTEL"),
    (6167, "SigmoidINTEL"),
    (6185, "DeviceBarrierINTEL"),
    (6192, "CooperativeMatrixCheckedInstructionsINTEL"),
    (6212, "Float4E2M1INTEL"),
    (6213, "Float4E2M1CooperativeMatrixINTEL"),
    (6226, "BFloat16ArithmeticINTEL"),
    (6238, "CooperativeMatrixOffsetInstructionsINTEL"),
    (6255, "AtomicBFloat16AddINTEL"),
    (6256, "AtomicBFloat16MinMaxINTEL"),
    (6260, "AtomicInt16CompareExchangeINTEL"),
    (6261, "Int16AtomicsINTEL"),
    (6262, "AtomicBFloat16LoadStoreINTEL"),
    (6263, "SubgroupScaledMatrixMultiplyAccumulateINTEL"),
    (6411, "CooperativeMatrixPrefetchINTEL"),
    (6414, "ComplexFloatMulDivINTEL"),
    (6435, "CooperativeMatrixInvocationInstructionsINTEL"),
    (6436, "JointMatrixTF32ComponentTypeINTEL"),
    (6437, "JointMatrixBF16ComponentTypeINTEL"),
    (6438, "JointMatrixPackedInt2ComponentTypeINTEL"),
    (6439, "JointMatrixPackedInt4ComponentTypeINTEL"),
    (6445, "SubgroupRequirementsINTEL"),
];

/// The same for decorations.
const DECORATIONS: Spellings = &[
    (5271, "PerPrimitiveNV"),
    (5285, "PerVertexNV"),
    (5625, "FuncParamIOKind"),
    (5634, "HlslCounterBufferGOOGLE"),
    (5940, "RuntimeAlignedINTEL"),
    (6147, "HostAccessINTEL"),
    (6148, "InitModeINTEL"),
    (6149, "ImplementInCSRINTEL"),
    (6247, "DecorationConditionalINTEL"),
    (6409, "ArgumentAttributeINTEL"),
    (9624, "FuncParamKindINTEL"),
    (9625, "FuncParamDescINTEL"),
];

/// These copy two mistakes of llvm-spirv: the comma in the first name, and the swapped names of 16 and 17.
const DEBUG_INSTRUCTIONS: Spellings = &[
    (13, "DebugTypePtrToMember,"),
    (16, "DebugTypeTemplateParameterPack"),
    (17, "DebugTypeTemplateTemplateParameter"),
    (200, "DebugModule"),
    (201, "DebugTypeSubrange"),
    (202, "DebugTypeArrayDynamic"),
    (203, "DebugTypeString"),
];

const AUX_DATA_INSTRUCTIONS: Spellings = &[
    (0, "NonSemanticAuxDataFunctionMetadata"),
    (1, "NonSemanticAuxDataFunctionAttribute"),
    (2, "NonSemanticAuxDataGlobalVariableMetadata"),
    (3, "NonSemanticAuxDataGlobalVariableAttribute"),
];

impl Vocabulary {
    /// What a message calls a name of this vocabulary.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Opcode => "opcode",
            Self::Capability => "capability",
            Self::Decoration => "decoration",
            Self::Linkage => "linkage type",
            Self::HostAccess => "host access qualifier",
            Self::InitMode => "initialisation mode",
            Self::OpenCl | Self::Debug | Self::AuxData => "instruction of this extended set",
        }
    }

    /// The name that llvm-spirv writes and reads.
    pub fn name(self, word: Word) -> Option<String> {
        if let Some(row) = self.own_spellings().find(|row| row.0 == word) {
            return Some(row.1.to_owned());
        }
        if self == Self::Opcode {
            return grammar::class_numbered(word.try_into().ok()?).map(grammar::friendly_name);
        }
        // llvm-spirv keeps the extension's suffix on enumerants that have since joined the core.
        let suffix = match (self, word) {
            (Self::Capability, 5301..=5312 | 5347 | 5379) | (Self::Decoration, 5300 | 5355 | 5356) => "EXT",
            (Self::Capability, 5345 | 5346 | 6016..=6019) => "KHR",
            _ => "",
        };
        Some(self.name_in_grammar(word)?.replace("ALTERA", "INTEL") + suffix)
    }

    /// The word for a name. SPV_INTEL_global_variable_decorations shares two decoration names with its
    /// successors. Its own decorations are followed by a number, and its successors' by a name.
    pub fn word(self, name: &str, is_before_number: bool) -> Option<Word> {
        const COUNT: usize = Vocabulary::AuxData as usize + 1;
        static WORDS: [OnceLock<HashMap<String, Word>>; COUNT] = [const { OnceLock::new() }; COUNT];
        let own = self.own_spellings().find(|row| is_before_number && row.1 == name).map(|row| row.0);
        own.or_else(|| WORDS[self as usize].get_or_init(|| self.words_by_name()).get(name).copied())
    }

    /// The names that rspirv lacks, or that llvm-spirv spells differently.
    fn own_spellings(self) -> impl Iterator<Item = (Word, &'static str)> {
        let spellings: Spellings = match self {
            Self::Capability => CAPABILITIES,
            Self::Decoration => DECORATIONS,
            Self::Linkage => &[(unlisted::WEAK_LINKAGE, "WeakAMD")],
            Self::Debug => DEBUG_INSTRUCTIONS,
            Self::AuxData => AUX_DATA_INSTRUCTIONS,
            _ => &[],
        };
        let newer_than_rspirv = (self == Self::Capability).then(unlisted::capability_names);
        spellings.iter().copied().chain(newer_than_rspirv.into_iter().flatten())
    }

    fn name_in_grammar(self, word: Word) -> Option<String> {
        let enumerant = |kind| grammar::literal(kind, word).map(|operand| operand.disassemble());
        match self {
            Self::Opcode => Some(grammar::class_numbered(word.try_into().ok()?)?.opname.to_owned()),
            Self::Capability => enumerant(OperandKind::Capability),
            Self::Decoration => enumerant(OperandKind::Decoration),
            Self::Linkage => enumerant(OperandKind::LinkageType),
            Self::HostAccess => enumerant(OperandKind::HostAccessQualifier),
            Self::InitMode => enumerant(OperandKind::InitializationModeQualifier),
            Self::OpenCl => grammar::extended_name(grammar::OPENCL_STD, word).map(str::to_owned),
            Self::Debug => {
                [&OPENCL_DEBUGINFO_100_INSTRUCTION_TABLE, &NONSEMANTIC_SHADER_DEBUGINFO_100_INSTRUCTION_TABLE]
                    .into_iter()
                    .find_map(|table| Some(table.lookup_opcode(word)?.opname.to_owned()))
            }
            Self::AuxData => None,
        }
    }

    /// Every name that the reader accepts. If two words have the same name, llvm-spirv's spelling wins, and
    /// then the higher number.
    fn words_by_name(self) -> HashMap<String, Word> {
        let all = |name: fn(Self, Word) -> _| (0..NUMBERS).filter_map(move |word| Some((name(self, word)?, word)));
        let own = self.own_spellings().map(|(word, name)| (name.to_owned(), word));
        all(Self::name_in_grammar).chain(own).chain(all(Self::name)).collect()
    }
}

/// The names of one module, which depend on the extended instruction sets that it has imported so far.
#[derive(Default)]
pub struct Names {
    sets: HashMap<Id, Vocabulary>,
}

impl Names {
    /// Records the instruction set that an `OpExtInstImport` imports. Call this after each instruction.
    pub fn learn(&mut self, instruction: Frame) {
        let (Some(Op::ExtInstImport), [id, name @ ..]) = (instruction.op(), instruction.operands()) else { return };
        let vocabulary = match &*string(name) {
            b"OpenCL.std" => Vocabulary::OpenCl,
            b"SPIRV.debug" | b"OpenCL.DebugInfo.100" => Vocabulary::Debug,
            b"NonSemantic.Shader.DebugInfo.100" | b"NonSemantic.Shader.DebugInfo.200" => Vocabulary::Debug,
            b"NonSemantic.AuxData" => Vocabulary::AuxData,
            _ => return,
        };
        self.sets.insert(*id, vocabulary);
    }

    /// The vocabulary of an instruction's next word, given the words so far.
    pub fn vocabulary(&self, start: Frame) -> Option<Vocabulary> {
        let is_last = start.0.len() + 1 == (start.0[0] >> 16) as usize;
        match (start.op()?, start.operands()) {
            (Op::Capability, []) | (Op::ConditionalCapabilityINTEL, [_]) => Some(Vocabulary::Capability),
            (Op::Decorate | Op::DecorateId | Op::DecorateString, [_])
            | (Op::MemberDecorate | Op::MemberDecorateString, [_, _]) => Some(Vocabulary::Decoration),
            (Op::Decorate, [_, decoration, operands @ ..]) => match (Decoration::from_u32(*decoration)?, operands) {
                (Decoration::LinkageAttributes, [_, ..]) if is_last => Some(Vocabulary::Linkage),
                (Decoration::HostAccessINTEL, []) => Some(Vocabulary::HostAccess),
                (Decoration::InitModeALTERA, []) => Some(Vocabulary::InitMode),
                _ => None,
            },
            (Op::SpecConstantArchitectureINTEL, [_, _, _, _]) => Some(Vocabulary::Opcode),
            (Op::ExtInst, [_, _, set]) => self.sets.get(set).copied(),
            _ => None,
        }
    }
}
