//! Translating legal LLVM IR to SPIR-V.

use super::table::{errors, warnings};

errors! {
    /// Translating legal LLVM IR to SPIR-V.
    ToSpirv(ToSpirvError) {
    }
}

warnings! {
    /// Translating legal LLVM IR to SPIR-V.
    ToSpirv(ToSpirvWarning) {
    }
}
