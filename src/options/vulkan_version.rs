//! The releases of Vulkan.

use crate::spirv::Version;

/// A release of Vulkan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum VulkanVersion {
    /// Vulkan 1.0.
    V1_0,
    /// Vulkan 1.1.
    V1_1,
    /// Vulkan 1.2.
    V1_2,
    /// Vulkan 1.3.
    V1_3,
    /// Vulkan 1.4.
    V1_4,
}

impl VulkanVersion {
    /// Each release, at the index of its minor version.
    pub(crate) const ALL: [Self; 5] = [Self::V1_0, Self::V1_1, Self::V1_2, Self::V1_3, Self::V1_4];

    /// The highest version of SPIR-V that the release takes.
    pub fn spirv_version(self) -> Version {
        match self {
            Self::V1_0 => Version::V1_0,
            Self::V1_1 => Version::V1_3,
            Self::V1_2 => Version::V1_5,
            Self::V1_3 | Self::V1_4 => Version::V1_6,
        }
    }
}
