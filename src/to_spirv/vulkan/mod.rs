//! What only the Vulkan flavour has: buffers with an explicit layout, access chains, arrays of specialised length, images
//! behind descriptors, the variables between stages, and the Vulkan memory model.

mod images;
mod interface;
mod lengths;
mod memory;
mod memory_model;

pub use self::memory::LaidOut;
