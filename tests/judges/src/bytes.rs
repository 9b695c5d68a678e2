//! Numbers as the bytes that a kernel sees.

use std::fmt::Debug;

/// A number that the host and a kernel lay out alike.
pub trait Scalar: Copy + Debug + PartialEq + 'static {
    /// The number's bytes.
    fn bytes(self) -> impl Iterator<Item = u8>;

    /// The number with these bytes. Panics unless there are as many as it takes.
    fn with_bytes(bytes: &[u8]) -> Self;
}

macro_rules! scalars {
    ($($type:ty)*) => {$(
        impl Scalar for $type {
            fn bytes(self) -> impl Iterator<Item = u8> {
                self.to_le_bytes().into_iter()
            }

            fn with_bytes(bytes: &[u8]) -> Self {
                Self::from_le_bytes(bytes.try_into().expect("the bytes of one whole number"))
            }
        }
    )*};
}

scalars!(i8 u8 i16 u16 i32 u32 i64 u64 f32 f64);

/// The content of a buffer that holds `values`.
pub fn to_bytes<T: Scalar>(values: &[T]) -> Vec<u8> {
    values.iter().flat_map(|value| value.bytes()).collect()
}

/// The values in a buffer. Panics if the buffer ends within one.
///
/// ```
/// assert_eq!(judges::from_bytes::<u16>(&judges::to_bytes(&[0x0002_0001_u32])), [1, 2]);
/// ```
pub fn from_bytes<T: Scalar>(bytes: &[u8]) -> Vec<T> {
    bytes.chunks(size_of::<T>()).map(T::with_bytes).collect()
}
