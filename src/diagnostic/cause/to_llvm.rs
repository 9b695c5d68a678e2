//! Translating SPIR-V to LLVM IR.

use rspirv::spirv::{BuiltIn, Decoration, Op};

use super::table::{errors, warnings};

errors! {
    /// Translating SPIR-V to LLVM IR.
    ToLlvm(ToLlvmError) {
        // The options and the module's header.
        UnmappableAddressSpace { space: u32, highest: u32 } => InvalidInput "unmappable-address-space" {
            "the address space {space} cannot be mapped: SPIR's are 0 to {highest}"
        }
        AddressSpaceTooHigh { space: u32, highest: u32 } => InvalidInput "address-space-too-high" {
            "LLVM has no address space {space}: its highest is {highest}"
        }
        RenumberedShader => Unsupported "shader-address-spaces-renumbered" {
            "the address spaces of a shader cannot be renumbered"
        }
        VersionTooNew { version: String, limit: String } => NotAllowed "module-version-too-new" {
            "the module is SPIR-V {version}, and the limit is {limit}";
            help "raise --spirv-max-version to {version}"
        }
        ForbiddenExtension { name: String } => NotAllowed "module-uses-forbidden-extension" {
            "the module uses the extension {name}, which is forbidden";
            help "add --spirv-ext=+{name}"
        }
        UnknownExtension { name: String } => Unsupported "module-uses-unknown-extension" {
            "the module uses the unknown extension `{name}`"
        }
        FunctionVariants => Unsupported "unresolved-function-variants" {
            "LLVM IR cannot hold the variants of SPV_INTEL_function_variants";
            help "choose among them with --fnvar-spec-enable, and the flags that describe the device"
        }
        NoMemoryModel => InvalidInput "module-lacks-memory-model" {
            "the module has no OpMemoryModel; it may be truncated"
        }
        VulkanMemoryModel => Unsupported "vulkan-memory-model" { "only a shader can have the Vulkan memory model" }
        VolatileAtomic => Unsupported "volatile-atomic" { "an atomic with the semantics Volatile is not supported" }
        UnsupportedAddressingModel => Unsupported "unsupported-addressing-model" {
            "the addressing model is not supported"
        }

        // Ids, and the types of operands and results.
        UseBeforeDefinition { id: u32 } => InvalidInput "use-before-definition" {
            "%{id} is used before its definition, or outside its function"
        }
        SelfDefinition { id: u32 } => InvalidInput "value-defined-by-itself" { "%{id} is defined by itself" }
        WrongValueType { id: u32, found: String, wanted: String } => InvalidInput "wrong-value-type" {
            "%{id} has the type {found}, where {wanted} is needed"
        }
        NotWordConstant { id: u32 } => InvalidInput "not-a-32-bit-constant" {
            "%{id} is no integer constant of 32 bits"
        }
        OperandTypes { types: Vec<String> } => InvalidInput "unsuitable-operand-types" {
            "the instruction does not fit operands of these types: {}", types.join(", ")
        }
        WrongResultType { found: String, declared: String } => InvalidInput "result-type-not-as-declared" {
            "the instruction gives the type {found}, but declares {declared}"
        }

        // Types.
        TypeBeforeDefinition { id: u32 } => InvalidInput "type-used-before-definition" {
            "the type %{id} is cyclic, or is used before its definition"
        }
        CyclicPointerType { id: u32 } => InvalidInput "cyclic-pointer-type" { "the pointer type %{id} is cyclic" }
        IntegerWidth { width: u32, limit: u32 } => Limit "integer-width-out-of-range" {
            "an integer has {width} bits, and the limits are 1 and {limit}"
        }
        UnknownFloat => Unsupported "unknown-float-encoding" { "LLVM has no float of this width and encoding" }
        LaneCount { lanes: u32, limit: u32 } => Limit "lane-count-out-of-range" {
            "a vector has {lanes} lanes, and the limits are 1 and {limit}"
        }
        MatrixShape => InvalidInput "invalid-matrix-shape" {
            "a matrix must have 2 to 16 columns, each a vector of up to 16 floats"
        }
        ArrayLengthNotConstant => InvalidInput "array-length-not-constant" {
            "an array's length is no integer constant"
        }
        WholeDescriptorArray => Unsupported "whole-descriptor-array" {
            "an array of images or samplers can only be indexed, once"
        }
        UnsupportedStorageClass { class: String } => Unsupported "storage-class-without-address-space" {
            "the storage class {class} has no address space"
        }

        // Constants, global variables and decorations.
        UnsupportedOutsideFunction { opcode: &'static str } => Unsupported "unsupported-outside-function" {
            "Op{opcode} has no translation outside a function"
        }
        LiteralType { ty: String } => InvalidInput "literal-of-non-numeric-type" {
            "a number cannot have the type {ty}"
        }
        LiteralTooShort { ty: String } => InvalidInput "literal-too-short" {
            "the number has too few words for the type {ty}"
        }
        ConstantTooLarge { limit: u32 } => Limit "expanded-constant-too-large" {
            "a constant has over {limit} parts when it is written out"
        }
        SamplerVariableUse => Unsupported "sampler-variable-not-only-loaded" {
            "a variable that holds a constant sampler can only be loaded from"
        }
        InitializerNotConstant => Unsupported "initializer-not-an-llvm-constant" {
            "LLVM has no constant for the initialiser"
        }
        UnknownBuiltinVariable { builtin: u32 } => Unsupported "unknown-builtin-variable-number" {
            "the built-in variable number {builtin} is unknown"
        }
        BuiltinVariableType { builtin: BuiltIn } => InvalidInput "builtin-variable-of-wrong-type" {
            "the built-in variable {builtin:?} has the wrong type"
        }
        DuplicateSymbol { name: String } => InvalidInput "duplicate-linkage-name" {
            "two symbols have the name `{name}`"
        }
        InvalidAlignment { bytes: u32 } => InvalidInput "alignment-not-power-of-two" {
            "the alignment {bytes} is no power of two"
        }
        LostDecoration { decoration: String, opcode: &'static str } => Unsupported "decoration-lost-in-llvm" {
            "the decoration {decoration} on an Op{opcode} bears on the results, and LLVM has no place for it";
            help "remove the decoration, or put it on a variable or an instruction"
        }

        // Functions and entry points.
        FunctionTypeMismatch => InvalidInput "function-differs-from-its-type" {
            "the function's result and parameters are not those of its type"
        }
        UnsupportedHeapUse => Unsupported "unsupported-descriptor-heap-use" {
            "a descriptor heap can only be indexed as an array of one kind of descriptor, which is loaded or gives a \
             typed pointer to its buffer"
        }
        UnsupportedExecutionModel => Unsupported "unsupported-execution-model" {
            "the execution model is not supported"
        }
        InvalidVectorTypeHint => InvalidInput "vec-type-hint-names-no-type" { "the hint names no type" }
        NoWorkgroupSize => InvalidInput "entry-point-lacks-local-size" { "the shader has no workgroup size" }
        WorkgroupSizeNotInteger => InvalidInput "workgroup-size-not-integer" { "a workgroup's size is no integer" }

        // Control flow and calls.
        OutsideBlock => InvalidInput "instruction-outside-block" { "the instruction is outside any block" }
        UnterminatedBlock => InvalidInput "unterminated-block" { "a block does not end in a branch or a return" }
        WrongReturn { returned: String } => InvalidInput "return-differs-from-function" {
            "the function returns the type {returned}"
        }
        CaseWithoutLabel => InvalidInput "switch-case-without-label" { "a case lacks its label" }
        PhiWithoutBlock => InvalidInput "phi-value-without-block" { "a value lacks its block" }
        PhiNotFromPredecessor { label: u32 } => InvalidInput "phi-block-not-predecessor" {
            "the block %{label} does not branch to the phi"
        }
        ArgumentCount { expected: usize } => InvalidInput "call-argument-count" {
            "the function takes {expected} arguments"
        }
        LoopControlOperand => InvalidInput "loop-control-lacks-operand" { "a loop control lacks an operand" }
        UnknownLoopControl { bit: u32 } => Unsupported "unknown-loop-control-bit" {
            "the loop control {bit:#x} is unknown"
        }
        IncompleteAssembly => InvalidInput "incomplete-inline-assembly" {
            "the assembly lacks its text or its constraints"
        }
        AssemblyConstraints => InvalidInput "assembly-constraints-mismatch" {
            "the assembly's constraints do not fit its operands"
        }

        // Composites and memory.
        WrongConstituents { ty: String } => InvalidInput "constituents-differ-from-type" {
            "the constituents do not make up the type {ty}"
        }
        NoSuchLane { lane: u32 } => InvalidInput "no-such-vector-lane" { "the vector has no lane {lane}" }
        LogicalCopyTooLarge { limit: u64 } => Limit "logical-copy-too-large" {
            "a copy between two types has over {limit} members"
        }
        MemoryOperandMissing => InvalidInput "memory-access-lacks-operand" { "a memory access lacks an operand" }
        IndexOutsideType { id: u32, ty: String } => InvalidInput "index-leads-out-of-type" {
            "the index %{id} leads out of the type {ty}"
        }

        // Instructions that become calls.
        UnsupportedInFunction { opcode: &'static str } => Unsupported "unsupported-in-function" {
            "Op{opcode} has no translation within a function"
        }
        UnknownExtendedInstruction { set: String, number: u32 } => Unsupported "unknown-ext-inst" {
            "the instruction {number} of `{set}` is unknown"
        }
        UncallableOperands => Unsupported "operands-no-call-can-take" {
            "the instruction has operands that no call can take"
        }
        NotAnImage { id: u32 } => InvalidInput "operand-not-an-image" { "%{id} is no image" }
        NarrowFloatOperation => Unsupported "unsupported-narrow-float-operation" {
            "LLVM IR has no way to say this of a float of eight bits or fewer"
        }
        UnknownGlslInstruction { number: u32 } => InvalidInput "unknown-glsl-instruction" {
            "GLSL.std.450 has no instruction {number} with these operands"
        }
        ScopeNotConstant => InvalidInput "shader-scope-not-constant" { "a shader's scope must be a constant" }
        UnsupportedShaderAtomic { op: Op } => Unsupported "unsupported-shader-atomic-opcode" {
            "Op{op:?} has no translation in a shader"
        }

        // A shader's buffers and specialisation constants.
        BufferNotStruct => Unsupported "buffer-not-a-struct" {
            "a buffer must be a struct, or be selected from an array of structs"
        }
        BufferWithoutBinding { id: u32 } => InvalidInput "buffer-lacks-binding" { "the resource %{id} has no binding" }
        PointerWithoutStride => InvalidInput "pointer-lacks-array-stride" { "the pointer's type lacks its ArrayStride" }
        ScatteredPointerEscapes => Unsupported "row-major-or-lane-pointer-escapes" {
            "a pointer into a row-major or a cooperative matrix, or to a lane of booleans, is chosen at run time or passed on";
            help "choose or pass the value in place of its address"
        }
        MissingLayout { decoration: Decoration } => InvalidInput "buffer-type-lacks-layout" {
            "a type in a buffer lacks its {decoration:?}"
        }
        OverlappingMembers => InvalidInput "buffer-member-offsets-overlap" { "two members of a buffer overlap" }
        BufferValueTooLarge { limit: u64 } => Limit "buffer-value-too-large" {
            "a value in a buffer has over {limit} parts"
        }
        ArrayWithoutLength => InvalidInput "specialized-array-lacks-length" { "the array has no length" }
        /// `what` names the size or the length that LLVM IR would need to know.
        OpenSpecConstant { what: &'static str } => Unsupported "depends-on-open-spec-constant" {
            "{what} depends on a specialisation constant, and LLVM IR cannot leave that open";
            help "give the constant its value with --spec-const; --spec-const-info lists the constants"
        }
        SpecConstantNeedsValue { spec_id: u32 } => Unsupported "spec-constant-needs-value" {
            "a type, an initialiser or an execution mode depends on a specialisation constant, \
             and LLVM IR cannot leave that open";
            help "give the constant {spec_id} its value with --spec-const"
        }
    }
}

warnings! {
    /// Translating SPIR-V to LLVM IR.
    ToLlvm(ToLlvmWarning) {
        DroppedDecoration { decoration: String, opcode: &'static str } => Dropped "hint-has-no-place-in-llvm" {
            "the decoration {decoration} on an Op{opcode} is left out: LLVM has no place for it"
        }
        DroppedInstructionSet { set: String } => Dropped "instruction-set-dropped" {
            "the instructions of `{set}` are left out"
        }
        UnknownAuxiliaryData { number: u32 } => Dropped "unknown-aux-data-instruction" {
            "the instruction {number} of `NonSemantic.AuxData` is left out"
        }
        BuiltinVariableKept => Dropped "builtin-variable-stays-global" {
            "the built-in variable is not only read, so it stays a global that a driver may not provide"
        }
    }
}
