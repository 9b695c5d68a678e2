//! Runs a translation on a stack of its own, so that it does not matter how small the caller's is.
//!
//! A stack is address space: only the pages that are used become memory.

use corosensei::stack::DefaultStack;

use super::guard::guarded;
use crate::diagnostic::Result;
use crate::diagnostic::cause::InputError;

/// The size of a stack.
#[derive(Clone, Copy)]
pub struct Stack(usize);

impl Stack {
    /// Enough for all that has a limit on its nesting, in a debug build too.
    pub const PLAIN: Self = Self(16 << 20);
    /// For a module that the caller has read, whose size is not known.
    pub const AMPLE: Self = Self(128 << 20);
    const MAX_BYTES: usize = 512 << 20;

    pub fn with_extra(bytes: usize) -> Self {
        Self(bytes.saturating_add(Self::PLAIN.0).min(Self::MAX_BYTES))
    }

    pub fn bytes(self) -> usize {
        self.0
    }

    /// Stays on the calling thread, and is [`guarded`].
    ///
    /// Where address space is short, a smaller stack serves all but extreme modules.
    pub fn run<T>(self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let stack = DefaultStack::new(self.0).or_else(|_| DefaultStack::new(Self::PLAIN.0));
        corosensei::on_stack(stack.map_err(|error| InputError::NoRoomForStack { reason: error.to_string() })?, || {
            guarded(work)
        })
    }
}
