//! Annotations and FPGA settings.

use super::table::warnings;

warnings! {
    /// Annotations and FPGA settings.
    Fpga(FpgaWarning) {
    }
}
