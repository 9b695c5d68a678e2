//! Writing LLVM IR for an older release.

use super::table::{errors, warnings};

errors! {
    /// Writing LLVM IR for an older release.
    Dialect(DialectError) {
    }
}

warnings! {
    /// Writing LLVM IR for an older release.
    Dialect(DialectWarning) {
    }
}
