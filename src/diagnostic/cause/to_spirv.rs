//! Translating legal LLVM IR to SPIR-V.

use rspirv::spirv::{Decoration, GlslStd450Op, Op, OpenclStd100Op, StorageClass};

use super::table::{errors, warnings};

errors! {
    /// Translating legal LLVM IR to SPIR-V.
    ToSpirv(ToSpirvError) {
        // What the input says and the output cannot.
        /// An attribute, a flag, a decoration or the like that is neither kept nor a hint. Both directions raise this.
        RefusedFeature { feature: String, reason: &'static str, remedy: &'static str }
            => Unsupported "refused-feature" { "{feature} has no translation: {reason}"; help "{remedy}" }

        // The header.
        UnknownMemoryModel => InvalidInput "unknown-stated-memory-model" { "!spirv.MemoryModel names a model that this target lacks" }
        DecorationOfOtherMemoryModel { decoration: Decoration } => InvalidInput "decoration-of-other-memory-model" {
            "under the Vulkan memory model, this cannot be {decoration:?}";
            help "make each access `volatile`, or give each image instruction the operands for it"
        }
        UnknownCapability { number: u32 } => InvalidInput "unknown-stated-capability" {
            "!spirv.Capability names the unknown capability {number}"
        }
        MinVersionTooHigh { lowest: String, highest: String, is_capped_by_triple: bool }
            => InvalidInput "min-version-too-high" {
            "SPIR-V {lowest} is asked for, but the {} allows only {highest}",
            if *is_capped_by_triple { "target triple" } else { "highest version" }
        }

        // Operands that the input spells as a flat list. The owner is an instruction, a decoration or a mode.
        NoEnumerantNumber { kind: String } => InvalidInput "metadata-without-enumerant" {
            "the metadata of a {kind} must start with its number"
        }
        UnknownEnumerant { kind: String, number: u32 } => InvalidInput "unknown-enumerant-in-metadata" {
            "there is no {kind} with the number {number}"
        }
        TooManyOperands { owner: String } => InvalidInput "too-many-stated-operands" {
            "{owner} is given too many operands"
        }
        InvalidOperand { owner: String, kind: String } => InvalidInput "invalid-stated-operand" {
            "{owner} is given an operand that is no valid {kind}"
        }
        MissingOperand { owner: String, kind: String } => InvalidInput "missing-stated-operand" {
            "{owner} lacks an operand, a {kind}"
        }

        // Metadata and attributes.
        MisplacedDecoration { decoration: Decoration, allowed: &'static str } => InvalidInput "misplaced-decoration" {
            "SPIR-V allows {decoration:?} only on {allowed}";
            help "move it there, or out of !spirv.Decorations"
        }
        NonIntegerMetadata { kind: String } => InvalidInput "non-integer-metadata" {
            "!{kind} must hold 32-bit integers"
        }
        NonNumericAttribute { key: String } => InvalidInput "non-numeric-attribute" {
            "the attribute \"{key}\" must hold a number"
        }
        MalformedCacheControl => InvalidInput "malformed-cache-control" {
            "each entry of !spirv.DecorationCacheControlINTEL must hold a decoration, a cache level, a control and the \
             index of a pointer operand"
        }
        MalformedLoopProperty { name: String } => InvalidInput "malformed-loop-property" {
            "`{name}` must hold an integer"
        }
        MalformedMaxError => InvalidInput "malformed-max-error" { "\"fpbuiltin-max-error\" must hold a number" }

        // Entry points.
        KernelReturnsValue => InvalidInput "kernel-returns-value" { "a kernel must return void" }
        ZeroWorkgroupSize { kind: &'static str } => InvalidInput "zero-work-group-size" { "!{kind} has a size of zero" }
        UnknownKernelInterface => InvalidInput "unknown-ip-interface" { "!ip_interface must name `streaming` or `csr`" }
        MalformedFastMathDefault => InvalidInput "malformed-fast-math-default" {
            "FPFastMathDefault takes a value of a scalar float type, and a mask of flags";
            help "the mask may not have `Fast`, and `AllowTransform` needs `AllowContract` and `AllowReassoc`"
        }
        UnsupportedStage { stage: String } => Unsupported "unsupported-hlsl-stage" {
            "the stage `{stage}` is not supported";
            help "the stages are compute, vertex, hull, domain, geometry, pixel, amplification, mesh, raygeneration, \
                  intersection, anyhit, closesthit, miss and callable"
        }
        ModeOfOtherStage { mode: String, model: String } => InvalidInput "mode-of-other-stage" {
            "a {model} entry point cannot have the execution mode {mode}"
        }
        ModeChoice { modes: String, model: String } => InvalidInput "wrong-choice-of-modes" {
            "a {model} entry point takes one of the execution modes {modes}";
            help "state it in !spirv.ExecutionMode"
        }
        MalformedHeapResource { rule: &'static str } => Unsupported "malformed-descriptor-heap-resource" {
            "a resource in a descriptor heap must {rule}"
        }
        ModeOfZero { mode: String } => InvalidInput "execution-mode-of-zero" {
            "the execution mode {mode} must be at least 1"
        }
        ShaderParameters => InvalidInput "shader-with-parameters" { "a shader's entry point cannot have parameters" }
        MalformedThreadCounts => InvalidInput "malformed-numthreads" {
            "the attribute \"hlsl.numthreads\" must hold three sizes, as in \"8,8,1\""
        }
        MalformedThreadCountIds => InvalidInput "malformed-numthreads-ids" {
            "the attribute \"spirv.numthreads.ids\" must have three places, as in \"3,,\""
        }

        // Functions and linkage.
        VariadicFunction => Unsupported "variadic-signature" { "SPIR-V has no variadic functions but printf" }
        AddressOfBuiltin { name: String } => Unsupported "address-of-builtin" {
            "the built-in `{name}` can only be called"
        }
        UndefinedFunction => Unsupported "undefined-function-in-shader" {
            "the function is not defined, and Vulkan links nothing"
        }
        InvalidSymbolName => Unsupported "invalid-symbol-name" {
            "a kernel or a linked symbol needs a name, in UTF-8 and with no null in it"
        }

        // Global variables and constants.
        RecursiveInitializer => Unsupported "recursive-initialiser" {
            "the initialiser refers to its own variable, and SPIR-V has no such cycles"
        }
        InitializerChainTooLong { limit: u32 } => Limit "initialiser-chain-too-long" {
            "initialisers refer ahead to each other in a chain of over {limit} constants";
            help "define each variable before those that refer to it"
        }
        InitializedInput => Unsupported "initialised-input-variable" { "an Input variable cannot have an initialiser" }
        InitializedLocalMemory => Unsupported "initialised-local-memory" {
            "a variable in local memory has an initialiser, and OpenCL never runs one";
            help "store the values at the start of the kernel, or put the variable in address space 2 (constant)"
        }
        GlobalStorageClass { class: StorageClass } => Unsupported "global-in-wrong-address-space" {
            "a global variable cannot have the storage class {class:?}";
            help "put it in address space 1 (global), 2 (constant) or 3 (local)"
        }
        UntranslatableValue { value: String } => Unsupported "value-without-spirv-form" {
            "the value `{value}` has no translation to SPIR-V"
        }

        // Types.
        UntranslatableType { ty: String } => Unsupported "type-without-spirv-form" {
            "the type `{ty}` has no translation to SPIR-V"
        }
        UnknownAddressSpace { space: u32 } => Unsupported "address-space-without-storage-class" {
            "address space {space} has no SPIR-V storage class"
        }
        ForeignStructLayout { ty: String } => Unsupported "foreign-struct-layout" {
            "the data layout puts the fields of `{ty}` elsewhere than a SPIR-V consumer will";
            help "use the data layout of the triple, or none"
        }
        UnknownMatrixUse { ty: String } => InvalidInput "unknown-matrix-use" {
            "the use of `{ty}` must be 0 (A), 1 (B) or 2 (accumulator)"
        }
        IncompatibleTypes => Unsupported "value-of-two-types" {
            "a value is used as two types that SPIR-V cannot cast between"
        }

        // Instructions.
        ChosenSampledImage => Unsupported "chosen-sampled-image" {
            "SPIR-V cannot choose between sampled images";
            help "choose the image and the sampler, and combine them where they are used"
        }
        UntranslatableInstruction => Unsupported "instruction-without-spirv-form" {
            "SPIR-V has no instruction for this"
        }
        BooleanArithmetic => Unsupported "arithmetic-on-booleans" {
            "SPIR-V's booleans are not numbers, and have no such operation"
        }
        SelectOfHandles => Unsupported "select-of-handles" {
            "SPIR-V cannot select between two images, events or other handles"
        }
        VectorExpected => InvalidInput "scalar-in-place-of-vector" { "a vector was expected in place of a scalar" }
        UnsupportedAtomicOperation => Unsupported "unsupported-atomicrmw" {
            "SPIR-V has no atomic instruction for this operation"
        }
        UnsupportedAtomicType { op: Op } => Unsupported "atomic-on-unsupported-type" {
            "Op{op:?} cannot work on this type"
        }
        InvalidAssemblyText => Unsupported "invalid-assembly-text" {
            "inline assembly must be in UTF-8, with no null in it"
        }
        MalformedAbort => InvalidInput "malformed-abort" {
            "`__spirv_AbortKHR` takes one argument, a message with no `i1` in it"
        }

        // Memory and pointers.
        HandleUsedAsPointer { value: String } => InvalidInput "handle-used-as-pointer" {
            "`{value}` is used as a pointer, but is none in SPIR-V"
        }
        PointerExpected => InvalidInput "value-in-place-of-pointer" {
            "a pointer was expected in place of another value"
        }
        VectorOfPointers => Unsupported "address-of-pointer-vector" { "SPIR-V has no vectors of pointers" }
        DynamicAlloca => Unsupported "variable-length-alloca" {
            "SPIR-V needs the size of a local variable to be a constant"
        }
        WriteToReadOnly { class: StorageClass } => Unsupported "write-to-read-only-memory" {
            "this writes to {class:?} memory, which can only be read"
        }
        AddressSpaceCast { from: StorageClass, to: StorageClass } => Unsupported "impossible-address-space-cast" {
            "SPIR-V has no cast between the address spaces of {from:?} and {to:?} pointers";
            help "a cast must go between generic memory and global, local or private memory"
        }

        // Intrinsics. The name lacks `llvm.`.
        UnknownIntrinsic { name: String } => Unsupported "unknown-intrinsic" {
            "the intrinsic `llvm.{name}` has no translation to SPIR-V";
            help "{IMPORT_INTRINSIC}{name}"
        }
        RefusedIntrinsic { name: String, reason: &'static str, remedy: &'static str }
            => Unsupported "refused-intrinsic" {
            "the intrinsic `llvm.{name}` has no translation to SPIR-V: {reason}";
            help "{remedy}; or, {IMPORT_INTRINSIC}{name}"
        }
        UnknownFpBuiltin { name: String } => Unsupported "unknown-fpbuiltin" {
            "the intrinsic `llvm.{name}` has no translation to SPIR-V"
        }

        // Built-ins that are declared or called wrongly.
        TooFewArguments => InvalidInput "too-few-builtin-arguments" { "the built-in is called with too few arguments" }
        ArgumentsDifferFromName => InvalidInput "arguments-differ-from-mangling" {
            "the built-in is called with other arguments than its name says"
        }
        BuiltinTypes { name: String } => InvalidInput "wrong-builtin-types" {
            "`{name}` is declared with the wrong types"
        }
        BuiltinLanes { name: String } => InvalidInput "wrong-builtin-lanes" {
            "`{name}` is declared with another number of lanes"
        }
        PredicateResultType => InvalidInput "wrong-predicate-result" {
            "the built-in is declared with the wrong types: it gives an integer for each lane"
        }
        OpenClStdTypes { name: String, op: OpenclStd100Op, expected: &'static str }
            => InvalidInput "wrong-opencl-std-types" {
            "`{name}` is declared with the wrong types: `{op:?}` takes {expected}"
        }
        ExtensionOperandTypes { instruction: &'static str, rule: &'static str }
            => InvalidInput "wrong-extension-operand-types" { "Op{instruction} {rule}" }
        NonIntegerBuiltinVariable { name: String } => InvalidInput "non-integer-builtin-variable" {
            "the built-in variable {name} is read with types that are no integers"
        }
        ShaderInstructionInKernel { op: Op } => Unsupported "shader-instruction-in-kernel" {
            "Op{op:?} belongs to shaders, and this module is for OpenCL"
        }
        UncallableInstruction { op: Op } => Unsupported "uncallable-instruction" {
            "Op{op:?} cannot be written as a call"
        }

        // Conversions.
        MisplacedRoundingMode { op: Op } => Unsupported "misplaced-rounding-mode" {
            "Op{op:?} cannot have a rounding mode here";
            help "a kernel can round any conversion, and a shader one to `half` that is only stored in a buffer"
        }
        FloatConversionTypes { op: Op, other_side: &'static str } => InvalidInput "wrong-float-conversion-types" {
            "Op{op:?} converts between 32-bit floats and as many {other_side}"
        }
        HandleWidth { op: Op } => InvalidInput "wrong-handle-width" { "Op{op:?} takes an integer as wide as a pointer" }
        UnknownNarrowConversion => Unsupported "unknown-narrow-conversion" { "SPIR-V has no such conversion" }
        NarrowConversionLanes => InvalidInput "wrong-narrow-conversion-lanes" {
            "the conversion has more numbers on one side than on the other"
        }
        NarrowConversionType { ty: String } => InvalidInput "wrong-narrow-conversion-type" {
            "the type {ty} does not hold the numbers that the conversion names"
        }

        // Specialisation constants.
        NonConstantSpecConstant => InvalidInput "non-constant-spec-constant" {
            "a specialisation constant needs a constant id and a constant default"
        }
        SpecConstantDefaultType => InvalidInput "wrong-spec-constant-default" {
            "a specialisation constant needs a default of its own type"
        }
        SpecCompositeMember { index: usize } => InvalidInput "wrong-spec-composite-member" {
            "argument {index} is no constant of its member's type"
        }
        SpecCompositeLength { ty: String, members: usize } => InvalidInput "wrong-spec-composite-length" {
            "a `{ty}` is not made of {members} members"
        }

        // Images and samplers.
        ImageExpected => InvalidInput "first-argument-not-image" { "the built-in's first argument must be an image" }
        NoImageCoordinates => InvalidInput "no-image-coordinates" { "an image is read without coordinates" }
        NoSuchImageDimension => InvalidInput "no-such-image-dimension" { "the image has no such dimension" }
        NonConstantSampler => Unsupported "non-constant-sampler" { "a sampler can be made from a constant only" }
        InvalidSampler { bits: u32 } => InvalidInput "invalid-sampler-addressing" {
            "the sampler {bits:#x} has no valid addressing mode"
        }

        // Device-side enqueue and task sequences.
        MalformedNdRange => InvalidInput "malformed-ndrange" { "a range is made of one to three sizes" }
        LocalBufferCount => InvalidInput "invalid-local-buffer-count" {
            "the number of local buffers must be a small constant"
        }
        UnknownEnqueuedBlock => Unsupported "unknown-enqueued-block" {
            "the block that is enqueued must be known at compile time"
        }
        TaskWithoutFunction => InvalidInput "task-sequence-without-function" {
            "a task sequence must be made of a function"
        }
        TaskOperandRange { operand: &'static str, least: i64, most: i64 } => InvalidInput "task-sequence-out-of-range" {
            "a task sequence's {operand} must be a constant from {least} to {most}"
        }

        // The built-ins of shaders.
        MalformedGlslCall { op: GlslStd450Op, arguments: usize } => InvalidInput "malformed-glsl-call" {
            "GLSL's {op:?} needs a Vulkan target and {arguments} arguments"
        }
        GlslOnDoubles { op: GlslStd450Op } => Unsupported "glsl-on-doubles" { "Vulkan has no {op:?} for doubles" }
        MalformedMatrix => InvalidInput "malformed-glsl-matrix" { "a matrix must be an array of 2 to 4 vectors" }
        UnknownShaderBuiltin { name: String } => Unsupported "builtin-variable-not-in-shaders" {
            "a shader has no built-in variable {name}"
        }
        BuiltinAcrossStages { name: String } => Unsupported "builtin-call-across-stages" {
            "a call cannot read {name} in a module that has both a vertex and a pixel shader";
            help "give each stage a global of its own in address space 7, with BuiltIn in its !spirv.Decorations"
        }
        ShaderBuiltinType { name: String, ty: String } => InvalidInput "wrong-shader-builtin-type" {
            "in Vulkan, the built-in variable {name} is a `{ty}` in address space 7"
        }

        // The buffers and variables of shaders.
        UnalignedBuffer { ty: String } => Unsupported "unaligned-buffer-member" {
            "a number in the buffer `{ty}` is not aligned to its size";
            help "Vulkan has no such layout: reorder the members, or pad them"
        }
        BufferTooLarge { ty: String } => Limit "buffer-type-too-large" { "the type `{ty}` is too large for a buffer" }
        BooleanInBuffer => Unsupported "boolean-in-buffer" {
            "a buffer cannot hold booleans";
            help "keep them as integers"
        }
        BooleanInInterface => Unsupported "boolean-in-interface" {
            "an input or an output of a shader cannot hold booleans";
            help "keep them as integers"
        }
        MisplacedRuntimeArray => Unsupported "misplaced-runtime-array" {
            "an array of no fixed length can only be the last member of a storage buffer"
        }
        NoRuntimeArray => InvalidInput "buffer-without-runtime-array" {
            "the buffer does not end in an array of no fixed length"
        }
        NoBinding => InvalidInput "buffer-without-binding" { "the buffer has no binding" }
        ReservedAddressSpace { space: u32 } => InvalidInput "reserved-address-space" {
            "address space {space} holds no variables";
            help "bind an image or a sampler with llvm.spv.resource.handlefrombinding"
        }
        MalformedMemberDecorations => InvalidInput "malformed-member-decorations" {
            "!spirv.MemberDecorations must list a block's members with the decorations of a stage's variables, each once"
        }
        VariableImageOffset => InvalidInput "variable-image-offset" {
            "the image operands ConstOffset and ConstOffsets take constants"
        }
        SampledTexelBuffer => InvalidInput "sampled-texel-buffer" {
            "from SPIR-V 1.6 on, a texel buffer cannot be combined with a sampler";
            help "bind it as a `spirv.Image`"
        }
        PointerInShaderGlobal => Unsupported "pointer-in-shader-global" {
            "a shader cannot keep a pointer or a handle in a global"
        }
        ShaderInitializer { class: StorageClass } => Unsupported "unsupported-shader-initialiser" {
            "a {class:?} variable cannot have this initialiser"
        }
        AddressInShaderInitializer => Unsupported "address-in-shader-initialiser" {
            "a shader's initialiser cannot hold an address or a cast of bits"
        }
        MisplacedMatrix => InvalidInput "misplaced-cooperative-matrix" {
            "only an invocation's own variables can hold cooperative matrices, tensor layouts and tensor views"
        }
        CallbackType { op: Op } => InvalidInput "matrix-callback-type" {
            "Op{op:?} takes a function that the module defines, with the parameters and the result that suit its matrix"
        }
        MalformedPrintf => InvalidInput "malformed-debug-printf" {
            "`__spirv_DebugPrintf` takes a constant string of UTF-8, and then numbers, vectors or device addresses"
        }
        AccessChainIndex => InvalidInput "access-chain-call-leaves-type" { "an index leads out of its type" }
        MalformedArrayLength => InvalidInput "malformed-array-length" {
            "the metadata for a length or a size is no 32-bit expression of specialisation constants";
            help "each node is `!{{i32 50, i32 id, i32 default}}` or `!{{i32 opcode, i32 poison, operands...}}`"
        }
    }
}

warnings! {
    /// Translating legal LLVM IR to SPIR-V.
    ToSpirv(ToSpirvWarning) {
        // Decorations and hints in metadata.
        HintNeedsExtension { hint: String, extension: &'static str } => Annotation "hint-needs-extension" {
            "{hint} is left out, because it needs the extension {extension}";
            help "add --spirv-ext=+{extension}"
        }
        KernelHintOnFunction { kind: &'static str } => Annotation "kernel-hint-on-function" {
            "!{kind} is left out, because the function is no kernel"
        }
        RepeatedDecoration { decoration: String } => Annotation "decoration-stated-twice" {
            "the metadata gives a value the decoration {decoration} twice; the first one holds"
        }
        MisplacedHint { decoration: Decoration, allowed: &'static str } => Annotation "misplaced-hint-decoration" {
            "SPIR-V allows {decoration:?} only on {allowed}, so it is left out"
        }
        NoResultToDecorate { opcode: String } => Annotation "decoration-without-result" {
            "!spirv.Decorations is left out, because a {opcode} has no result to decorate"
        }

        // Loops.
        NoNaturalLoop => Annotation "controls-without-natural-loop" {
            "the loop's controls are left out, because the branch that has them closes no natural loop"
        }
        MisspeltLoopProperty { name: String, suggestion: &'static str } => Annotation "misspelt-loop-property" {
            "`{name}` is no loop property, so it is left out";
            help "did you mean `{suggestion}`?"
        }
        RepeatedLoopProperty { name: String } => Annotation "repeated-loop-property" {
            "the loop has `{name}` twice; the first one holds"
        }
        UnusedIndexGroup => Annotation "unused-index-group" {
            "the loop's dependency hint is left out, because no access has its !llvm.index.group"
        }

        // Other things that are left out.
        StatedExtensionNotAllowed { name: String } => Dropped "stated-extension-not-allowed" {
            "`{name}` in !spirv.Extension is left out: it is not allowed";
            help "add --spirv-ext=+{name}"
        }
        UnknownStatedExtension { name: String } => Dropped "unknown-stated-extension" {
            "`{name}` in !spirv.Extension is left out: it is no SPIR-V extension that we know"
        }
        UnknownFriendlyName => Dropped "unknown-spirv-builtin" {
            "the name is no SPIR-V instruction or built-in that we know, so the function is imported"
        }
        AuxiliaryMetadataLeftOut { kind: String } => Dropped "metadata-not-in-auxiliary-data" {
            "!{kind} is left out: auxiliary data holds only strings and SPIR-V's constants"
        }
        DebugMacrosLeftOut => Dropped "debug-macros-left-out" {
            "the debug information's macros are left out, because the drivers in use crash on them";
            help "--spirv-debug-macros keeps them"
        }
        IncompleteDebugInfo { set: &'static str, losses: Vec<DebugLoss>, suggests_version_200: bool }
            => Dropped "debug-format-holds-less" {
            "{set} cannot hold all of the debug information: {}",
            Vec::from_iter(losses.iter().map(|loss| loss.text())).join("; ");
            maybe_help suggests_version_200.then(|| {
                "--spirv-debug-info-version=nonsemantic-shader-200 keeps more, but fewer tools take it".to_owned()
            })
        }

        // Output that some driver takes, and a validator does not.
        PrivateVectorComputeVariable => Invalid "private-vector-compute-variable" {
            "Intel's drivers expect a Private variable under a Function pointer here, which a validator rejects"
        }
        WideImageWithoutExtension => Invalid "64-bit-image-without-extension" {
            "an image of 64-bit integers is written without SPV_EXT_shader_image_int64, {REJECTED}"
        }
        OpenClStdLanes { op: OpenclStd100Op, lanes: u32 } => Invalid "opencl-std-on-odd-vector" {
            "OpenCL.std has no `{op:?}` of {lanes} lanes, {REJECTED}"
        }
        InterfacePointerPassed { class: StorageClass } => Invalid "interface-pointer-passed" {
            "the function passes a pointer to an {class:?} variable, {REJECTED}"
        }
        NonStandardBufferLayout { ty: String, feature: &'static str } => Invalid "non-standard-buffer-layout" {
            "the buffer `{ty}` has no standard layout, so the device must enable `{feature}`"
        }
    }
}

const IMPORT_INTRINSIC: &str = "if the driver knows it, import it with --spirv-allow-unknown-intrinsics=llvm.";
const REJECTED: &str = "so a validator will reject the module";

/// A part of LLVM's debug information that the chosen instruction set cannot hold. A warning lists them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum DebugLoss {
    /// The length of an array, where it is neither a positive constant nor an unsigned variable.
    VariableLengthArrays,
    /// The difference between a base class and a member.
    BaseClasses,
    /// The encoding of a basic type, such as a complex number.
    UnusualBasicTypes,
    /// The upper half of a 64-bit constant.
    WideConstants,
    /// The members that do not fit into the longest instruction.
    ExcessMembers,
    /// A size or an offset of more than 2³² bits.
    HugeSizes,
    /// The lower bound of an array.
    LowerBounds,
    /// The text of a source file that does not fit into one string.
    LongSourceText,
    /// The value of a variable.
    VariableValues,
    /// A `DW_TAG_variant_part`.
    VariantParts,
    /// A type or a scope at the end of a very long chain.
    DeepNesting,
}

impl DebugLoss {
    fn text(self) -> &'static str {
        match self {
            Self::VariableLengthArrays => "arrays of no fixed length, which are given one element",
            Self::BaseClasses => "base classes, which appear as members",
            Self::UnusualBasicTypes => "complex numbers, strings and other such types",
            Self::WideConstants => "constants of over 32 bits",
            Self::ExcessMembers => "members past the length of an instruction",
            Self::HugeSizes => "sizes of over 512 MiB",
            Self::LowerBounds => "the lower bounds of arrays",
            Self::LongSourceText => "the text of a long source file",
            Self::VariableValues => "the values of some variables, which appear as optimised out",
            Self::VariantParts => "the variants of Rust's enumerations",
            Self::DeepNesting => "what is nested too deeply",
        }
    }
}
