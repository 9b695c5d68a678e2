//! The services that only Linux and glibc have. `portable.rs` describes them.

use std::ffi::c_int;
use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::path::{Path, PathBuf};

use rustix::fs::{self, AtFlags, CWD, Mode, OFlags};
use rustix::process::{self, Signal};

pub use crate::unix::*;

/// Page faults are otherwise a fifth of a run.
pub fn tune_heap() {
    const MIB: usize = 1 << 20;
    const HUGE_PAGE: usize = 2 * MIB;
    /// The heap grows by this much address space at a time.
    const STEP: usize = 64 * MIB;

    // SAFETY: these calls change where memory comes from and how it is paged, and never what it holds.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, (32 * MIB) as c_int);
        libc::mallopt(libc::M_TRIM_THRESHOLD, c_int::MAX);
        libc::mallopt(libc::M_TOP_PAD, STEP as c_int);
        // This allocation grows the heap by its first step. Huge pages start after the first MiB, so a small input
        // never touches them.
        let start = libc::sbrk(0).addr();
        drop(std::hint::black_box(Vec::<u8>::with_capacity(MIB)));
        let (first, end) = ((start + MIB).next_multiple_of(HUGE_PAGE), libc::sbrk(0));
        libc::madvise(end.with_addr(first), end.addr().saturating_sub(first), libc::MADV_HUGEPAGE);
    }
}

/// The kernel's name for the file stays right when the host changes its directory, unlike the loader's.
pub fn file_of_this_code() -> Option<PathBuf> {
    let holds_this = |line: &&[u8]| {
        let bounds = line.split(|byte| b"- ".contains(byte));
        let mut bounds = bounds.map(|hex| usize::from_str_radix(str::from_utf8(hex).ok()?, 16).ok());
        let here = Some((file_of_this_code as *const ()).addr());
        (bounds.next().flatten()..bounds.next().flatten()).contains(&here)
    };
    let maps = std::fs::read("/proc/self/maps").unwrap_or_default();
    let line = maps.split(|&byte| byte == b'\n').find(holds_this).unwrap_or_default();
    let path = line.iter().position(|&byte| byte == b'/').map(|start| os_string(line[start..].to_vec()).into());
    path.or_else(crate::unix::file_of_this_code)
}

/// Asks for this process to be killed when its parent ends.
pub(crate) fn end_with_parent() {
    let _ = process::set_parent_process_death_signal(Some(Signal::KILL));
}

/// Not every file system supports this.
pub fn open_nameless(directory: &Path) -> io::Result<File> {
    Ok(fs::open(directory, OFlags::TMPFILE | OFlags::WRONLY, Mode::from(0o666))?.into())
}

/// This needs `/proc`.
pub fn give_name(file: &File, name: &Path) -> io::Result<()> {
    Ok(fs::linkat(CWD, format!("/proc/self/fd/{}", file.as_raw_fd()), CWD, name, AtFlags::SYMLINK_FOLLOW)?)
}
