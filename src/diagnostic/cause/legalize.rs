//! Rewriting LLVM IR into what SPIR-V can say.

use super::table::errors;

errors! {
    /// Rewriting LLVM IR into what SPIR-V can say.
    Legalize(LegalizeError) {
    }
}
