//! Reading and verifying LLVM IR.

use super::table::errors;

errors! {
    /// Reading and verifying LLVM IR.
    Llvm(LlvmError) {
    }
}
