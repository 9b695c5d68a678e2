//! Reading, building and checking SPIR-V.

use super::table::{errors, warnings};

errors! {
    /// Reading, building and checking SPIR-V.
    Spirv(SpirvError) {
    }
}

warnings! {
    /// Reading, building and checking SPIR-V.
    Spirv(SpirvWarning) {
    }
}
