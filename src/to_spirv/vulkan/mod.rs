//! What only the Vulkan flavour has: buffers with an explicit layout, access chains, and arrays of specialised length.

mod lengths;
mod memory;

pub use self::memory::LaidOut;
