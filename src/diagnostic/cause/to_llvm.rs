//! Translating SPIR-V to LLVM IR.

use super::table::{errors, warnings};

errors! {
    /// Translating SPIR-V to LLVM IR.
    ToLlvm(ToLlvmError) {
    }
}

warnings! {
    /// Translating SPIR-V to LLVM IR.
    ToLlvm(ToLlvmWarning) {
    }
}
