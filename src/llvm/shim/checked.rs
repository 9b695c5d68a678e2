//! The tables that turn functions of LLVM's C API and of the shim into safe ones.
//!
//! To the C API, every value is an `LLVMValueRef`, and a function casts it without checking. A row of a table says what
//! the function really takes. It defines a safe function of the same name, which is private to the table's file:
//!
//! ```text
//! checked_calls! {
//!     // The handle types are all that the function needs.
//!     fn LLVMGetInitializer(global: Global<'c>) -> Option<Value<'c>>;
//!     // `assert`: the wrapper panics unless the condition holds.
//!     fn LLVMGetAllocatedType(alloca: Instruction<'c>) -> Type<'c>, assert alloca.opcode() == Opcode::Alloca;
//!     // `if`: unless the condition holds, the wrapper makes no call, and returns `false`, zero or `None`.
//!     fn LLVMIsPackedStruct(ty: Type) -> bool, if ty.is_struct();
//!     // `=>`: the C function's arguments, where they differ from the wrapper's.
//!     fn LLVMSetValueName2(value: Value, name: &[u8]) => (value, name, name.len());
//! }
//! ```
//!
//! The compiler checks each row against the raw declaration, through [`IntoRaw`] and [`FromRaw`].
//!
//! # Safety
//!
//! A row is a promise, as a `safe fn` in an `extern` block is. Read the function's C++ before you write a row:
//!
//! - The types of the parameters, with the condition, must cover each cast that the function makes and each index that
//!   it uses.
//! - A pointer and a length must come from the same slice.
//! - The result must be of the class that the row names, and must be an `Option` if it can be null.
//!
//! A call that does not fit, because it transfers ownership or takes a callback, has an `unsafe` block of its own.

/// Defines a safe wrapper for each row, as the head of this file describes.
macro_rules! checked_calls {
    (@call $name:ident ($($parameter:ident),*) ($($argument:expr),*)) => {
        // SAFETY: the row's handle types and its condition, which has just been checked, are what the function needs.
        unsafe {
            $crate::llvm::shim::FromRaw::from_raw($crate::llvm::shim::sys::$name(
                $($crate::llvm::shim::IntoRaw::into_raw($argument)),*
            ))
        }
    };
    (@call $name:ident ($($parameter:ident),*)) => {
        $crate::llvm::shim::checked_calls!(@call $name () ($($parameter),*))
    };
    ($(
        fn $name:ident($($parameter:ident: $ty:ty),*) $(-> $result:ty)?
        $(, assert $assertion:expr)? $(, if $condition:expr)? $(=> ($($argument:expr),*))?;
    )*) => {$(
        #[inline]
        #[allow(non_snake_case, reason = "a wrapper has the name that LLVM's documentation uses")]
        #[allow(clippy::extra_unused_lifetimes, clippy::needless_lifetimes, clippy::unit_arg, reason = "rows vary")]
        fn $name<'c>($($parameter: $ty),*) $(-> $result)? {
            $(assert!($assertion);)?
            $(let applies: bool = $condition; if !applies { return Default::default(); })?
            $crate::llvm::shim::checked_calls!(@call $name ($($parameter),*) $(($($argument),*))?)
        }
    )*};
}

/// For each getter that takes an index, defines an iterator over all the items: `-> [item; count] = getter`.
///
/// The count must be zero, or panic, for an owner that is not of the getter's class.
macro_rules! checked_lists {
    ($(fn $name:ident($owner:ident: $ty:ty) -> [$item:ty; $count:expr] = $getter:ident;)*) => {$(
        #[inline]
        #[allow(clippy::needless_lifetimes, reason = "rows vary")]
        fn $name<'c>($owner: $ty) -> impl DoubleEndedIterator<Item = $item> + ExactSizeIterator {
            let count: u32 = $count;
            (0..count).map(move |index| {
                let owner = $crate::llvm::shim::IntoRaw::into_raw($owner);
                // SAFETY: counting has checked the owner's class, and the index is below the count.
                unsafe { $crate::llvm::shim::FromRaw::from_raw($crate::llvm::shim::sys::$getter(owner, index)) }
            })
        }
    )*};
}

/// For each getter that returns a pointer to text and writes its length, defines a wrapper that returns a slice.
macro_rules! checked_texts {
    ($(fn $name:ident($owner:ident: $ty:ty) $(, assert $assertion:expr)?;)*) => {$(
        #[inline]
        #[allow(non_snake_case, reason = "a wrapper has the name that LLVM's documentation uses")]
        fn $name<'c>($owner: $ty) -> &'c [u8] {
            $(assert!($assertion);)?
            let (owner, mut length) = ($crate::llvm::shim::IntoRaw::into_raw($owner), Default::default());
            // SAFETY: the owner is of the getter's class, and holds `length` bytes at `data`.
            unsafe {
                let data = $crate::llvm::shim::sys::$name(owner, &mut length);
                $crate::llvm::shim::Bytes { data, size: length as _ }.get()
            }
        }
    )*};
}

pub(in crate::llvm) use {checked_calls, checked_lists, checked_texts};
