//! Reading, building and checking SPIR-V.

use rspirv::grammar::OperandKind;
use rspirv::spirv::MAGIC_NUMBER;

use super::table::{errors, warnings};

errors! {
    /// Reading, building and checking SPIR-V.
    Spirv(SpirvError) {
        // The options that name versions and extensions.
        UnknownMaxVersion { text: String } => InvalidInput "unknown-spirv-version" {
            "`{text}` is no SPIR-V version: choose from 1.0 to 1.6"
        }
        UnsignedExtension { item: String } => InvalidInput "extension-without-sign" {
            "the extension `{item}` has no sign";
            help "write +{item} to allow it, or -{item} to forbid it"
        }
        UnknownExtension { name: String, nearest: &'static str } => InvalidInput "unknown-extension" {
            "unknown extension `{name}`";
            help "the nearest name is {nearest}"
        }

        // Features that the options or the flavour rule out.
        NeedsVersion { feature: String, version: String, is_capped_by_triple: bool } => NotAllowed "needs-version" {
            "{feature} needs SPIR-V {version}";
            help "{}", how_to_raise(version, *is_capped_by_triple)
        }
        NeedsExtension { feature: String, extension: &'static str } => NotAllowed "needs-extension" {
            "{feature} needs the extension {extension}";
            help "add --spirv-ext=+{extension}"
        }
        NeedsVersionOrExtension {
            feature: String, version: String, extension: &'static str, is_capped_by_triple: bool
        } => NotAllowed "needs-version-or-extension" {
            "{feature} needs SPIR-V {version} or the extension {extension}";
            help "{}, or add --spirv-ext=+{extension}", how_to_raise(version, *is_capped_by_triple)
        }
        NeedsUnsupportedExtension {
            feature: String, extensions: Vec<&'static str>
        } => Unsupported "needs-unsupported-extension" {
            "{feature} needs {}, which is not supported", extensions.join(" or ")
        }
        NeedsKernelCapability { feature: String } => Unsupported "needs-kernel-capability" {
            "{feature} belongs to OpenCL's flavour of SPIR-V, and Vulkan lacks it"
        }

        // The module that is being built.
        InstructionTooLong { opname: &'static str, words: usize, limit: usize } => Limit "instruction-too-long" {
            "Op{opname} would take {words} words, and SPIR-V allows an instruction {limit}"
        }
        NeedsVulkanMemoryModel => InvalidInput "needs-vulkan-memory-model" {
            "the module uses a part of the Vulkan memory model, and has another model";
            help "in a shader, add `!spirv.MemoryModel = !{{!n}}` with `!n = !{{i32 0, i32 3}}`"
        }
        SeveralPushConstantBlocks { entry_point: String } => Unsupported "several-push-constant-blocks" {
            "`{entry_point}` uses several blocks of push constants, and Vulkan has one";
            help "make them members of one struct"
        }
        /// The instruction is a core opcode, such as `OpIAdd`, or belongs to an extended set, such as `sqrt`.
        LongArrayOfHandles => Limit "long-array-of-handles" {
            "an array of images, samplers or pipes is too long to be set to null element by element"
        }
        BrokenTypeRule { instruction: String, rule: &'static str } => InvalidInput "built-in-breaks-type-rule" {
            "the built-in is called wrongly: {instruction} {rule}"
        }

        // The header of a binary.
        EmptyBinary => InvalidInput "empty-spirv-binary" { "the input is empty, or shorter than a word" }
        WrongMagicNumber { magic: u32 } => InvalidInput "wrong-magic-number" {
            "the input is no SPIR-V binary: its magic number is {magic:#010x}";
            maybe_help what_magic_suggests(*magic).map(str::to_owned)
        }
        PartialWord => InvalidInput "partial-word" { "the module is truncated: its size is no whole number of words" }
        TruncatedHeader => InvalidInput "truncated-header" { "the module is truncated within its header" }
        UnknownModuleVersion { major: u8, minor: u8 } => Unsupported "unknown-module-version" {
            "the module has the unknown SPIR-V version {major}.{minor}"
        }
        IdBoundTooLarge { bound: u32, limit: usize } => Limit "id-bound-too-large" {
            "the id bound is {bound}, and SPIR-V's limit is {limit}"
        }

        // The instructions of a binary.
        UnknownOpcode { opcode: u16 } => Unsupported "unknown-opcode" { "the opcode {opcode} is unknown" }
        /// Tools that only divide a module into instructions give no `opname`.
        ZeroWordCount { opname: Option<&'static str> } => InvalidInput "zero-word-count" {
            "{} has a length of zero", instruction(*opname)
        }
        /// Tools that only divide a module into instructions give no `opname`.
        TruncatedInstruction { opname: Option<&'static str> } => InvalidInput "truncated-instruction" {
            "{} runs past the end: the module is truncated", instruction(*opname)
        }
        MissingResult { opname: &'static str } => InvalidInput "missing-result-id" { "Op{opname} lacks its result" }
        TooFewOperands { opname: &'static str } => InvalidInput "too-few-spirv-operands" {
            "Op{opname} has too few operands"
        }
        MissingOperand { kind: OperandKind } => InvalidInput "missing-spirv-operand" {
            "the instruction lacks an operand, a {kind:?}"
        }
        UnterminatedString => InvalidInput "unterminated-literal-string" { "a string has no end" }
        OpcodeMakesNoConstant { opcode: u32 } => InvalidInput "opcode-makes-no-constant" {
            "the opcode {opcode} makes no constant"
        }

        // The ids of a binary.
        UndefinedId { id: u32 } => InvalidInput "undefined-id" { "%{id} is used, but never defined" }
        RedefinedId { id: u32, first_word: u32 } => InvalidInput "redefined-id" {
            "%{id} is defined twice, first at word {first_word}"
        }
        IdOutOfBound { id: u32, bound: usize } => InvalidInput "id-out-of-bound" {
            "the id {id} is not between 0 and the module's bound, {bound}"
        }
        WrongKindOfId { id: u32, expected: String, opname: &'static str } => InvalidInput "wrong-kind-of-id" {
            "%{id} is used as a {expected}, but comes from Op{opname}"
        }

        // The layout of a binary.
        MalformedMemoryModel => InvalidInput "malformed-memory-model" {
            "the module has no sound OpMemoryModel; it may be truncated"
        }
        UnpairedFunctionEnd => InvalidInput "unpaired-function-end" { "OpFunction and OpFunctionEnd do not pair up" }
        TruncatedFunction => InvalidInput "truncated-function" {
            "the module is truncated: its last function has no end"
        }
        TooManyGroupDecorations { limit_per_word: usize } => Limit "too-many-group-decorations" {
            "groups make over {limit_per_word} decorations for each word of the module"
        }

        // llvm-spirv's text form, `.spt`.
        SptIsBinary => InvalidInput "spt-is-binary" {
            "the input is a SPIR-V binary, not text";
            help "leave out --spirv-text, or make text of it with --to-text"
        }
        SptEmpty => InvalidInput "spt-empty" { "the input is empty, or has only comments" }
        SptBadHeader { line: usize } => InvalidInput "spt-bad-header" {
            "{BAD_TEXT} {line}: the header must be five numbers, of which the first is {MAGIC_NUMBER}"
        }
        SptBadToken { line: usize } => InvalidInput "spt-bad-token" {
            "{BAD_TEXT} {line}: this is neither a name nor a decimal number of 32 bits"
        }
        SptUnclosedString { line: usize } => InvalidInput "spt-unclosed-string" {
            "{BAD_TEXT} {line}: this string has no closing quote"
        }
        SptBadInstructionStart { line: usize } => InvalidInput "spt-bad-instruction-start" {
            "{BAD_TEXT} {line}: an instruction must start with its length, from 1 to 65535, and its opcode"
        }
        SptMisplacedName { line: usize } => InvalidInput "spt-misplaced-name" {
            "{BAD_TEXT} {line}: a number or a string belongs here, or the length is wrong"
        }
        /// `expected` is a noun, such as `opcode` or `capability`.
        SptUnknownName { line: usize, expected: &'static str } => InvalidInput "spt-unknown-name" {
            "{BAD_TEXT} {line}: this is no known {expected}"
        }
        SptWrongWordCount { line: usize, actual: usize, stated: u32 } => InvalidInput "spt-wrong-word-count" {
            "{BAD_TEXT} {line}: the instruction has {actual} words, not {stated}"
        }

        // Values for specialisation constants.
        MalformedSpecialization { entry: String } => InvalidInput "malformed-specialization" {
            "the specialisation `{entry}` is not of the form ID:TYPE:VALUE"
        }
        BadSpecializationId { entry: String } => InvalidInput "bad-specialization-id" {
            "the specialisation `{entry}` has an id that is no 32-bit unsigned integer"
        }
        BadSpecializationType { entry: String } => InvalidInput "bad-specialization-type" {
            "the specialisation `{entry}` has an unknown type";
            help "use i1, i8, i16, i32, i64, f16, f32 or f64"
        }
        BadSpecializationValue { entry: String, type_name: String } => InvalidInput "bad-specialization-value" {
            "the specialisation `{entry}` has a value that is no {type_name}"
        }
        UnknownSpecId { id: u32 } => InvalidInput "unknown-spec-id" {
            "the module has no specialisation constant {id}";
            help "--spec-const-info lists the module's constants"
        }
        WrongSpecializationSize {
            id: u32, type_name: String, size: usize, given: usize
        } => InvalidInput "wrong-specialization-size" {
            "the specialisation constant {id} is an {type_name} of {size} bytes, but its value has {given}"
        }

        // SPV_INTEL_function_variants.
        BadArchitectureComparison { opcode: u32 } => InvalidInput "bad-architecture-comparison" {
            "the opcode {opcode} does not compare architectures"
        }
        UncomputableCondition { id: u32 } => Unsupported "uncomputable-variant-condition" {
            "the condition %{id} cannot be computed";
            help "it must be made of scalar constants by logic, comparisons, sums and products"
        }
        NoVariantFits => InvalidInput "no-variant-fits" { "no variant fits the device"; help "{DESCRIBE_THE_DEVICE}" }
        SeveralVariantsFit { entry_point: String } => InvalidInput "several-variants-fit" {
            "several variants of the entry point `{entry_point}` fit the device";
            help "{DESCRIBE_THE_DEVICE}"
        }
        /// `reason` is the message of the error that the remaining module gives.
        VariantNeedsRemovedId { reason: String } => InvalidInput "variant-needs-removed-id" {
            "a variant that remains needs what has been removed: {reason}";
            help "{DESCRIBE_THE_DEVICE}"
        }
        NumberExpected => InvalidInput "number-expected" { "a value has another type where a number is needed" }
    }
}

warnings! {
    /// Reading, building and checking SPIR-V.
    Spirv(SpirvWarning) {
        /// `counted` is a plural noun, such as `global variables`.
        PastUniversalLimit { counted: &'static str, count: usize, limit: usize } => Limit "past-universal-limit" {
            "the module has {count} {counted}; a consumer may refuse more than {limit}"
        }
    }
}

const BAD_TEXT: &str = "not valid SPIR-V text, at line";
const DESCRIBE_THE_DEVICE: &str = "check the --fnvar-* flags; one that is left out meets every demand";

fn instruction(opname: Option<&str>) -> String {
    opname.map_or_else(|| "an instruction".to_owned(), |opname| format!("Op{opname}"))
}

fn how_to_raise(version: &str, is_capped_by_triple: bool) -> String {
    match is_capped_by_triple {
        true => format!("compile for a triple that takes SPIR-V {version}"),
        false => format!("raise --spirv-max-version to {version}"),
    }
}

/// Advice for an input whose first four bytes show that it has another format.
fn what_magic_suggests(magic: u32) -> Option<&'static str> {
    match &magic.to_le_bytes() {
        b"BC\xC0\xDE" => Some("this is LLVM bitcode; to translate it to SPIR-V, leave out -r"),
        b"1197" => Some("this is llvm-spirv's text form; read it with --spirv-text or --to-binary"),
        bytes if bytes.iter().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace()) => {
            Some("this is text; if it is SPIR-V assembly, run spirv-as on it first")
        }
        _ => None,
    }
}
