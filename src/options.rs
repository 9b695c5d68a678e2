//! What a caller can choose.

use crate::spirv::{Extensions, Version};

/// The choices for a translation. Start from the default, and set fields.
///
/// ```
/// use llvm_spirv::{Options, Version};
///
/// let mut options = Options::default();
/// options.max_version = Version::V1_2;
/// options.extensions.enable("SPV_INTEL_fpga_memory_attributes")?;
/// # Ok::<(), llvm_spirv::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The highest version to write; 1.6 by default. A module gets the lowest one that carries all of its features.
    pub max_version: Version,
    /// The extensions that a module may use; none by default.
    pub extensions: Extensions,
    /// Whether to make [`SpirvTranslation::annotation_report`](crate::SpirvTranslation::annotation_report); not by default.
    pub annotation_report: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { max_version: Version::V1_6, extensions: Extensions::none(), annotation_report: false }
    }
}
