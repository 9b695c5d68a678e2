//! The services that only Linux and glibc have. `portable.rs` describes them.

use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::path::{Path, PathBuf};

use rustix::fs::{self, AtFlags, CWD, FallocateFlags, Mode, OFlags};
use rustix::process::{self, Signal};

pub use crate::heap::{Heap, tune_heap};
pub use crate::speculation::{confirm, speculate};
pub use crate::unix::*;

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

/// ext4 starts to write a file to the disk when it replaces another, unless its blocks have been chosen already.
pub fn reserve(file: &File, bytes: usize) {
    let _ = fs::fallocate(file, FallocateFlags::KEEP_SIZE, 0, bytes as u64);
}
