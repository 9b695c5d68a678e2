//! The boundary with C and C++: the raw declarations of LLVM's C API and of the C++ files beside this one, and the
//! means to call them safely.

mod checked;
mod convert;
pub mod debug;
pub mod sys;

pub(super) use self::checked::{checked_calls, checked_lists, checked_texts};
pub use self::convert::{Bytes, FromRaw, IntoRaw};
pub(super) use self::convert::{handle, subclass};
