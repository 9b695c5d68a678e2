//! What only the Vulkan flavour has: buffers with an explicit layout, access chains, device addresses, sizes that the
//! host sets, cooperative matrices, images behind descriptors, the variables between stages, rays, and the Vulkan
//! memory model.

mod device_addresses;
mod heaps;
mod images;
mod interface;
mod matrices;
mod memory;
mod memory_model;
mod printf;
mod rays;
mod reflection;
mod specialized;

pub use self::device_addresses::View;
pub use self::memory::LaidOut;
pub use self::printf::is_printf_format;
pub use self::rays::is_of_rays;
