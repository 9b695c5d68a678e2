//! Conversions between Rust's types and the raw types of C functions, for the tables of checked calls.

use std::ffi::{CStr, c_char};

use super::sys::{
    LLVMBool, LLVMDisposeMemoryBuffer, LLVMDisposeMessage, LLVMGetBufferSize, LLVMGetBufferStart, LLVMMemoryBufferRef,
};

/// What can be passed where a C function takes a `Raw`.
pub trait IntoRaw<Raw> {
    fn into_raw(self) -> Raw;
}

/// What the `Raw` result of a C function can be read as.
pub trait FromRaw<Raw> {
    /// # Safety
    /// A pointer must point to an object of the class that `Self` stands for, which lives as long as `Self` says. Only
    /// for an `Option` may the pointer be null.
    unsafe fn from_raw(raw: Raw) -> Self;
}

/// Implements the conversions of `#[repr(transparent)] struct Name<'c>(Raw, PhantomData<&'c ()>)`, and of its slices.
macro_rules! handle {
    ($name:ident, $raw:ty) => {
        impl $crate::llvm::shim::IntoRaw<$raw> for $name<'_> {
            #[inline]
            fn into_raw(self) -> $raw {
                self.0
            }
        }

        /// The C API takes arrays as `*mut`, but only reads them.
        impl $crate::llvm::shim::IntoRaw<*mut $raw> for &[$name<'_>] {
            #[inline]
            fn into_raw(self) -> *mut $raw {
                self.as_ptr().cast_mut().cast()
            }
        }

        impl $crate::llvm::shim::FromRaw<$raw> for $name<'_> {
            #[inline]
            unsafe fn from_raw(raw: $raw) -> Self {
                debug_assert!(!raw.is_null());
                Self(raw, std::marker::PhantomData)
            }
        }
    };
}

/// Implements `Deref` and the conversions of `struct Name<'c>(Base<'c>)`, which stands for a subclass of LLVM's
/// `Value`.
macro_rules! subclass {
    ($name:ident, $base:ident) => {
        impl<'c> std::ops::Deref for $name<'c> {
            type Target = $base<'c>;
            fn deref(&self) -> &$base<'c> {
                &self.0
            }
        }

        impl $crate::llvm::shim::IntoRaw<$crate::llvm::shim::sys::LLVMValueRef> for $name<'_> {
            #[inline]
            fn into_raw(self) -> $crate::llvm::shim::sys::LLVMValueRef {
                $crate::llvm::shim::IntoRaw::into_raw(self.0)
            }
        }

        impl $crate::llvm::shim::FromRaw<$crate::llvm::shim::sys::LLVMValueRef> for $name<'_> {
            #[inline]
            unsafe fn from_raw(raw: $crate::llvm::shim::sys::LLVMValueRef) -> Self {
                // SAFETY: an object of the subclass is also an object of its base class.
                Self(unsafe { $crate::llvm::shim::FromRaw::from_raw(raw) })
            }
        }
    };
}

pub(in crate::llvm) use {handle, subclass};

/// `ShimBytes` in shim.h: borrowed bytes, with no terminator.
#[repr(C)]
pub struct Bytes {
    pub data: *const c_char,
    pub size: usize,
}

impl Bytes {
    pub fn new(bytes: &[u8]) -> Self {
        Self { data: bytes.as_ptr().cast(), size: bytes.len() }
    }

    /// # Safety
    /// The bytes must live for `'a`.
    #[inline]
    pub unsafe fn get<'a>(self) -> &'a [u8] {
        // SAFETY: LLVM gives a null pointer only for empty text, and the caller vouches for the lifetime.
        if self.size == 0 { &[] } else { unsafe { std::slice::from_raw_parts(self.data.cast(), self.size) } }
    }
}

/// Numbers and enumerations pass as they are.
impl<T> IntoRaw<T> for T {
    #[inline]
    fn into_raw(self) -> T {
        self
    }
}

impl<T, H: IntoRaw<*mut T>> IntoRaw<*mut T> for Option<H> {
    #[inline]
    fn into_raw(self) -> *mut T {
        self.map_or(std::ptr::null_mut(), H::into_raw)
    }
}

impl<T> IntoRaw<*mut T> for &mut T {
    #[inline]
    fn into_raw(self) -> *mut T {
        self
    }
}

macro_rules! into_raw {
    ($($from:ty => $raw:ty: $convert:expr;)*) => {$(
        impl IntoRaw<$raw> for $from {
            #[inline]
            fn into_raw(self) -> $raw {
                let convert: fn(Self) -> $raw = $convert;
                convert(self)
            }
        }
    )*};
}

into_raw! {
    bool => LLVMBool: LLVMBool::from;
    usize => u32: |length| length as u32;
    &[u8] => Bytes: Bytes::new;
    &str => Bytes: |text| Bytes::new(text.as_bytes());
    &[u8] => *const c_char: |bytes| bytes.as_ptr().cast();
    &str => *const c_char: |text| text.as_ptr().cast();
    &CStr => *const c_char: CStr::as_ptr;
}

impl<T> FromRaw<T> for T {
    #[inline]
    unsafe fn from_raw(raw: T) -> T {
        raw
    }
}

impl FromRaw<LLVMBool> for bool {
    #[inline]
    unsafe fn from_raw(raw: LLVMBool) -> bool {
        raw != 0
    }
}

/// For a row whose `if` condition can fail.
impl FromRaw<u32> for Option<u32> {
    #[inline]
    unsafe fn from_raw(raw: u32) -> Self {
        Some(raw)
    }
}

impl<T, H: FromRaw<*mut T>> FromRaw<*mut T> for Option<H> {
    #[inline]
    unsafe fn from_raw(raw: *mut T) -> Self {
        // SAFETY: the pointer is not null, and the caller vouches for the rest.
        (!raw.is_null()).then(|| unsafe { H::from_raw(raw) })
    }
}

impl FromRaw<Bytes> for &[u8] {
    #[inline]
    unsafe fn from_raw(raw: Bytes) -> Self {
        // SAFETY: the caller vouches for the lifetime.
        unsafe { raw.get() }
    }
}

impl FromRaw<*const c_char> for Option<&CStr> {
    #[inline]
    unsafe fn from_raw(raw: *const c_char) -> Self {
        // SAFETY: the caller vouches for the terminator and the lifetime.
        (!raw.is_null()).then(|| unsafe { CStr::from_ptr(raw) })
    }
}

/// Takes a message that LLVM has allocated for the caller, and frees it.
impl FromRaw<*mut c_char> for String {
    unsafe fn from_raw(message: *mut c_char) -> Self {
        // SAFETY: the message is a C string from LLVM's allocator, and nothing else owns it.
        unsafe {
            let text = CStr::from_ptr(message).to_string_lossy().into_owned();
            LLVMDisposeMessage(message);
            text
        }
    }
}

/// Takes a buffer that LLVM has allocated for the caller, and frees it.
impl FromRaw<LLVMMemoryBufferRef> for Vec<u8> {
    unsafe fn from_raw(buffer: LLVMMemoryBufferRef) -> Self {
        // SAFETY: nothing else owns the buffer, and its bytes are copied before it is freed.
        unsafe {
            let bytes =
                std::slice::from_raw_parts(LLVMGetBufferStart(buffer).cast(), LLVMGetBufferSize(buffer)).to_vec();
            LLVMDisposeMemoryBuffer(buffer);
            bytes
        }
    }
}
