//! The passes that only shaders need.

use super::table::errors;

errors! {
    /// The passes that only shaders need.
    Vulkan(VulkanError) {
    }
}
