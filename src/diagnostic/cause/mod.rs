//! The causes of errors and warnings, as values that a caller can match.
//!
//! There is one enum for each stage of a translation, and one variant for each cause. A variant holds the names and the
//! numbers that its message shows. Later releases add variants, and may move one to another stage, so a program that
//! stores or compares causes should use [`Error::code`](crate::Error::code).

mod dialect;
mod fpga;
mod input;
mod kernels;
mod legalize;
mod llvm;
mod spirv;
mod table;
mod to_llvm;
mod to_spirv;
mod vulkan;

pub use self::dialect::*;
pub use self::fpga::*;
pub use self::input::*;
pub use self::kernels::*;
pub use self::legalize::*;
pub use self::llvm::*;
pub use self::spirv::*;
use self::table::{errors, subjects};
pub use self::to_llvm::*;
pub use self::to_spirv::*;
pub use self::vulkan::*;

subjects! {
    /// The cause of an [`Error`](crate::Error), by the stage that found it.
    ErrorCause: ErrorKind {
        /// The options, and the module as a whole.
        Input(InputError),
        /// Reading and verifying LLVM IR.
        Llvm(LlvmError),
        /// Reading, building and checking SPIR-V.
        Spirv(SpirvError),
        /// Rewriting LLVM IR into what SPIR-V can say.
        Legalize(LegalizeError),
        /// The passes that only shaders need.
        Vulkan(VulkanError),
        /// Turning OpenCL kernels into compute shaders.
        Kernels(KernelsError),
        /// Translating legal LLVM IR to SPIR-V.
        ToSpirv(ToSpirvError),
        /// Translating SPIR-V to LLVM IR.
        ToLlvm(ToLlvmError),
        /// Writing LLVM IR for an older release.
        Dialect(DialectError),
        /// A bug in the translator.
        Internal(InternalError),
    }
}

subjects! {
    /// The cause of a [`Warning`](crate::Warning), by the stage that found it.
    WarningCause: WarningKind {
        /// The module as a whole.
        Input(InputWarning),
        /// Reading, building and checking SPIR-V.
        Spirv(SpirvWarning),
        /// Annotations and FPGA settings.
        Fpga(FpgaWarning),
        /// Rewriting LLVM IR into what SPIR-V can say.
        Legalize(LegalizeWarning),
        /// Turning OpenCL kernels into compute shaders.
        Kernels(KernelsWarning),
        /// Translating legal LLVM IR to SPIR-V.
        ToSpirv(ToSpirvWarning),
        /// Translating SPIR-V to LLVM IR.
        ToLlvm(ToLlvmWarning),
        /// Writing LLVM IR for an older release.
        Dialect(DialectWarning),
    }
}

errors! {
    /// A bug in the translator.
    Internal(InternalError) {
        Bug { message: String } => Internal "internal-error" {
            "internal error: {message}";
            help "this is a bug in the translator; please report it, with the input"
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::{ErrorCause, WarningCause};

    #[test]
    fn each_code_names_one_cause_and_can_be_part_of_a_flag() {
        let mut seen = HashSet::new();
        let errors = ErrorCause::CODES.iter().copied().flatten().map(|row| row.0);
        for code in errors.chain(WarningCause::CODES.iter().copied().flatten().map(|row| row.0)) {
            assert!(code.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-')), "{code}");
            assert!(seen.insert(code), "two causes have the code {code}");
        }
        assert!(WarningCause::CODES.concat().iter().all(|row| !row.0.starts_with("no-")), "-Wno- negates a code");
    }
}
