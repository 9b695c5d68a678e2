//! Turns a panic into an error: a bug of ours must not unwind into a driver.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::diagnostic::{Error, Result, Warning};

pub fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(Error::internal(message.unwrap_or("a panic")))
    })
}

/// Also collects the warnings of `work`, which an error takes along.
pub fn with_warnings<T>(work: impl FnOnce(&mut Vec<Warning>) -> Result<T>) -> Result<(T, Vec<Warning>)> {
    let mut warnings = Vec::new();
    match guarded(|| work(&mut warnings)) {
        Ok(result) => Ok((result, warnings)),
        Err(error) => Err(error.after(warnings)),
    }
}
