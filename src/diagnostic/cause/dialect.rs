//! Writing LLVM IR for an older release.

use super::table::{errors, warnings};

errors! {
    /// Writing LLVM IR for an older release.
    Dialect(DialectError) {
        NeedsNewerLlvm { version: String, feature: String, since: String } => Unsupported "needs-newer-llvm" {
            "LLVM {version} cannot express {feature}";
            help "it needs LLVM {since} or later, and --llvm-version={since}"
        }
    }
}

warnings! {
    /// Writing LLVM IR for an older release.
    Dialect(DialectWarning) {
        DebugInfoTooNew { version: String, feature: String, since: String } => Dropped "debug-info-needs-newer-llvm" {
            "the debug information is left out, because LLVM {version} cannot read {feature}";
            help "LLVM {since} can"
        }
    }
}
