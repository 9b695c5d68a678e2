//! The options, the module as a whole, and the limits of the process.

use super::table::{errors, warnings};

errors! {
    /// The options, the module as a whole, and the limits of the process.
    Input(InputError) {
        NoTriple => Unsupported "no-triple" { "the module has no target triple"; help "{TRIPLES}" }
        UnknownTriple { triple: String } => Unsupported "unknown-triple" {
            "the target triple `{triple}` is not one of SPIR-V's";
            help "{TRIPLES}"
        }
        UnknownVulkanVersion { version: String } => Unsupported "unknown-vulkan-version" { "Vulkan {version} is unknown" }
        UnknownLlvmVersion { text: String, oldest: String, newest: String } => InvalidInput "unknown-llvm-version" {
            "cannot write for LLVM `{text}`: choose from {oldest} to {newest}"
        }
        NoWarningFlag { flag: String } => InvalidInput "no-warning-flag" {
            "`{flag}` is neither -w nor a flag that starts with -W"
        }
        UnknownWarning { name: String, suggestion: Option<&'static str> } => InvalidInput "unknown-warning" {
            "no warning has the name `{name}`";
            help "{}", suggestion.map_or("--list-warnings shows the names".to_owned(), |name| format!("did you mean `{name}`?"))
        }
        WarningsAreErrors { count: usize } => NotAllowed "warnings-are-errors" {
            "nothing is written, because -Werror or strict mode makes errors of warnings (found: {count})"
        }
        BigEndian => Unsupported "big-endian" {
            "the data layout is big-endian, and devices are little-endian";
            help "use the data layout of the triple, or none"
        }
        ModuleAssembly => Unsupported "module-assembly" {
            "the module has assembly outside its functions, and SPIR-V has no place for it";
            help "remove the `module asm`, which comes from an `asm` declaration at file scope"
        }
        CyclicDebugInfo => InvalidInput "cyclic-debug-info" {
            "the debug information has a cycle, so LLVM can neither verify nor copy it";
            help "`to_spirv_in_place` leaves it out"
        }
        TooManyInstructions { limit: usize } => Limit "too-many-instructions" {
            "written out part by part, the code has over {limit} instructions"
        }
        NoRspirvOpcode { name: &'static str } => Unsupported "no-rspirv-opcode" {
            "the module has Op{name}, which rspirv cannot hold";
            help "take the module's words"
        }

        // Jobs and their workers.
        BadFlags { message: String } => InvalidInput "bad-flags" { "{message}" }
        VariantsForbidden { extension: &'static str } => NotAllowed "variants-forbidden" {
            "--fnvar-spec-enable needs --spirv-ext=+{extension}"
        }
        NoWorker { tried: String, variable: &'static str } => Installation "no-worker" {
            "cannot start a worker process:\n    {tried}";
            help "name the llvm-spirv program of this library in {variable}, or turn isolation off for input that you trust"
        }
        WorkerCrashed => InvalidInput "translator-crashed" {
            "the translator crashed: the file is damaged, or memory has run out"
        }
        OutOfTime { limit: std::time::Duration } => Limit "out-of-time" {
            "the translation has not ended after {limit:?}";
            help "if the file is not damaged, raise the time limit"
        }

        NoRoomForStack { reason: String } => Limit "no-room-for-stack" {
            "there is no room for a stack: {reason}";
            help "raise the process's limit on memory"
        }
    }
}

warnings! {
    /// The module as a whole.
    Input(InputWarning) {
        BrokenDebugInfo => Dropped "broken-debug-info" { "the debug information is broken or outdated, and is left out" }

        // These three are about flags.
        UnknownWarningFlag { flag: String, help: Option<String> } => Dropped "unknown-warning-option" {
            "{flag} names no warning, and has no effect";
            maybe_help help.clone()
        }
        IdleFlag { flag: &'static str, reason: &'static str } => Dropped "flag-without-effect" {
            "{flag} has no effect: {reason}"
        }
        ReaderTooOld { named: u32, oldest: u32 } => Limit "llvm-too-old" {
            "LLVM {named} may not read the output, which is written for LLVM {oldest}"
        }
    }
}

const TRIPLES: &str =
    "compile for spir, spir64, spirv32, spirv64 or spirv-unknown-vulkan, as with clang --target=spir64";
