//! Analysing LLVM IR, and rewriting it into what SPIR-V can say.

use super::table::{errors, warnings};

errors! {
    /// Analysing LLVM IR, and rewriting it into what SPIR-V can say.
    Legalize(LegalizeError) {
        // Global variables and other symbols.
        ThreadLocalVariable => Unsupported "thread-local-variable" {
            "the variable is `thread_local`, but SPIR-V shares its memory among work-items";
            help "make it a local variable of the kernel, and pass its address"
        }
        IllegalBufferType { ty: String } => Unsupported "illegal-buffer-type" {
            "a buffer cannot have the type `{ty}`";
            help "Vulkan has integers of 8, 16, 32 and 64 bits, and vectors of 2 to 4 lanes"
        }
        NonNumericInitializer { ty: String, value: String } => Unsupported "non-numeric-initializer" {
            "an initialiser of the type `{ty}` must be made of plain numbers, but is `{value}`"
        }
        PrivateConstantEscapes { name: String } => Unsupported "private-constant-escapes" {
            "the address of `{name}`, a constant in address space 0, may outlive the function that takes it";
            help "put it in address space 2 (constant) or 1 (global)"
        }
        ExportedVariableAlias { name: String } => Unsupported "exported-variable-alias" {
            "SPIR-V cannot export a variable under the second name `{name}`";
            help "make the alias or its variable `static`, or export a pointer to the variable"
        }
        ExternWeakCompared { name: String } => Unsupported "extern-weak-compared" {
            "`{name}` is `extern_weak` and may be null, but SPIR-V has no import that can stay undefined";
            help "define the symbol, or remove the test"
        }
        Ifunc { name: String } => Unsupported "ifunc" {
            "`{name}` is an `ifunc`, and no loader resolves one on a device";
            help "call one of the versions by its own name"
        }
        MisusedBuiltinVariable => Unsupported "builtin-variable-not-just-read" {
            "a built-in variable can only be read, whole or by its components"
        }

        // Functions and calls.
        ConstructorSignature => InvalidInput "constructor-signature" {
            "a constructor or a destructor must take nothing and return nothing"
        }
        UncalledConstructor => Unsupported "uncalled-constructor" {
            "nothing in a shader runs a global constructor or destructor";
            help "call it from each entry point"
        }
        PrefixOrPrologueData => Unsupported "prefix-or-prologue-data" {
            "the function has `prefix` or `prologue` data, and SPIR-V has no place for it";
            help "keep the data in a variable, and the code in the body"
        }
        VariadicMustTail => Unsupported "variadic-musttail" {
            "a `musttail` call hands on a variadic function's further arguments";
            help "pass a `va_list`"
        }
        VariadicAddressTaken => Unsupported "variadic-address-taken" {
            "the function is variadic, and its address is taken";
            help "call it only by name, or pass the arguments in a struct"
        }
        VendorBuiltinTypes { name: String } => InvalidInput "vendor-builtin-types" {
            "`{name}` is declared with the wrong types"
        }
        UnavailableRoundingMode { operation: String, mode: String } => Unsupported "unavailable-rounding-mode" {
            "`{operation}` cannot have the rounding mode `{mode}` here";
            help "use the default mode, or set one for the whole entry point in !spirv.ExecutionMode"
        }

        // Memory.
        AllocaOutlivesIteration => Unsupported "alloca-outlives-iteration" {
            "an `alloca` in a loop makes new memory in each round, and its address is kept";
            help "SPIR-V has no stack; use an array with an element for each round, or mark a callee's parameter `captures(none)`"
        }
        PointerWidthMismatch => Unsupported "steps-over-pointers-of-other-width" {
            "the address steps over pointers, which the data layout gives another width than the triple";
            help "use the data layout of the triple, or none"
        }
        AtomicTooWide => Unsupported "atomic-too-wide" { "SPIR-V has no atomics of more than 64 bits" }
        AtomicTooNarrow => Unsupported "atomic-too-narrow" {
            "a shader has no atomics of fewer than 32 bits";
            help "use an atomic on the whole word, or align the access to 4 bytes"
        }
        AtomicWritesConstantMemory => Unsupported "atomic-writes-constant-memory" {
            "an atomic cannot write to constant memory"
        }

        // What has an illegal type, and cannot be retyped.
        IntrinsicWithIllegalType { name: String } => Unsupported "intrinsic-with-illegal-type" {
            "the intrinsic `llvm.{name}` has no translation to SPIR-V"
        }
        BuiltinWithIllegalType { name: String, extension: &'static str } => NotAllowed "builtin-with-illegal-type" {
            "the types of the built-in `{name}` need the extension {extension}";
            help "add --spirv-ext=+{extension}"
        }

        // Limits.
        TypeTooLargeToSplit { limit: u32 } => Limit "type-too-large-to-split" {
            "an integer of more than {limit} bits, or a vector of more lanes, is too large to take apart"
        }
        ValueTooLargeToSplit { limit: u32 } => Limit "value-too-large-to-split" {
            "a value of more than {limit} parts is too large to take apart"
        }
        LoopsTooDeep { limit: usize } => Limit "loops-too-deep" { "loops are nested more than {limit} deep" }
    }
}

warnings! {
    /// Rewriting LLVM IR into what SPIR-V can say.
    Legalize(LegalizeWarning) {
        EmulatedTiesAway => Dropped "emulated-rounding-mode" {
            "SPIR-V has no mode `round.tonearestaway`, so the result is corrected by a dozen more instructions";
            help "`round.tonearest` takes one instruction, and differs only at ties"
        }
    }
}
