//! The description of one run of a kernel.

use crate::bytes::{Scalar, to_bytes};

/// A kernel, the work-items to run it on, and its arguments.
///
/// ```
/// let launch = judges::Launch::new("scale", &[4]).local(&[2]).buffer(&[1.0_f32, 2.0, 3.0, 4.0]).value(0.5_f32);
/// assert_eq!(launch.arguments.len(), 2);
/// ```
#[derive(Clone, Debug)]
pub struct Launch {
    /// The name of the entry point.
    pub kernel: String,
    /// The number of work-items in each of one to three dimensions.
    pub global: Vec<usize>,
    /// The size of a work-group in each dimension. With `None` the driver chooses.
    pub local: Option<Vec<usize>>,
    /// The first global id in each dimension. With `None` it is zero.
    pub offset: Option<Vec<usize>>,
    /// One for each of the kernel's parameters.
    pub arguments: Vec<Argument>,
}

/// What is passed for one parameter of a kernel.
#[derive(Clone, Debug)]
pub enum Argument {
    /// Global or constant memory that starts with this content.
    Buffer(Vec<u8>),
    /// A scalar, vector or struct, passed by value.
    Value(Vec<u8>),
    /// This many bytes of local memory for each work-group.
    Local(usize),
    /// An `image2d_t` or an `image3d_t`, to read or to write.
    Image(Image),
    /// A sampler with these flags of OpenCL C.
    Sampler(u32),
}

/// An RGBA image.
#[derive(Clone, Debug)]
pub struct Image {
    /// The number of texels in a row.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
    /// The number of slices. An image with one has two dimensions.
    pub depth: usize,
    /// How a texel is stored.
    pub texel: Texel,
    /// The texels, row after row without padding.
    pub content: Vec<u8>,
}

/// The type of each of a texel's four channels. The numbers are OpenCL's `cl_channel_type`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Texel {
    /// A byte that the kernel sees as a float from 0 to 1.
    Unorm8 = 0x10d2,
    /// A signed byte.
    I8 = 0x10d7,
    /// An unsigned byte.
    U8 = 0x10da,
    /// A float.
    F32 = 0x10de,
}

impl Launch {
    /// A launch of `kernel` on `global` work-items, without arguments so far.
    pub fn new(kernel: &str, global: &[usize]) -> Self {
        Self { kernel: kernel.to_owned(), global: global.to_vec(), local: None, offset: None, arguments: Vec::new() }
    }

    /// Sets the size of a work-group.
    pub fn local(self, size: &[usize]) -> Self {
        Self { local: Some(size.to_vec()), ..self }
    }

    /// Sets the first global id.
    pub fn offset(self, offset: &[usize]) -> Self {
        Self { offset: Some(offset.to_vec()), ..self }
    }

    /// Appends an argument.
    pub fn argument(mut self, argument: Argument) -> Self {
        self.arguments.push(argument);
        self
    }

    /// Appends a buffer that starts with `values`.
    pub fn buffer<T: Scalar>(self, values: &[T]) -> Self {
        self.argument(Argument::Buffer(to_bytes(values)))
    }

    /// Appends a scalar argument.
    pub fn value<T: Scalar>(self, value: T) -> Self {
        self.argument(Argument::Value(to_bytes(&[value])))
    }
}

impl Argument {
    /// What a buffer or an image holds at the start. Other arguments are not read back, and give `None`.
    pub fn content(&self) -> Option<&[u8]> {
        match self {
            Self::Buffer(content) | Self::Image(Image { content, .. }) => Some(content),
            Self::Value(_) | Self::Local(_) | Self::Sampler(_) => None,
        }
    }
}
