//! What the translator's program and its workers ask of the operating system.
//!
//! `portable.rs` says what each function is for, and does what the standard library allows. `unix.rs` replaces those that
//! POSIX can do better, and `linux.rs` those that only Linux can. Two of those have files of their own: `heap.rs`
//! and `speculation.rs`.
#![allow(unsafe_code)]
#![allow(
    dead_code,
    missing_docs,
    clippy::missing_safety_doc,
    reason = "a file hides some functions of the one before it"
)]
#![warn(clippy::undocumented_unsafe_blocks)]

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod heap;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod linux;
mod portable;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod speculation;
#[cfg(unix)]
mod unix;

cfg_select! {
    all(target_os = "linux", target_env = "gnu") => { pub use linux::*; }
    unix => { pub use unix::*; }
    _ => { pub use portable::*; }
}
