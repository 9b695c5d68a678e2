//! Each service, as far as the standard library alone can give it.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::Duration;

/// A connection to a worker's standard input and output.
pub trait Channel: Read + Write + Send {
    /// Makes each read or write fail that waits for longer than this.
    fn set_patience(&self, _: Duration) -> io::Result<()> {
        Ok(())
    }
}

struct Pipes(ChildStdin, ChildStdout);

impl Channel for Pipes {}

impl Read for Pipes {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.1.read(buffer)
    }
}

impl Write for Pipes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Starts a worker. Writing to one that has ended is an error, and no signal.
pub fn spawn_worker(mut command: Command) -> io::Result<(Child, Box<dyn Channel>)> {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
    Ok((child, Box::new(Pipes(input, output))))
}

/// Closes the files that a worker has inherited from its host, whose readers would otherwise wait for it.
///
/// # Safety
///
/// Nothing in the process may own a file yet.
pub unsafe fn close_inherited_files() {}

/// Ends this process after a time. `None` withdraws that.
pub fn end_after(_: Option<Duration>) {}

/// The library or the program that this code is in.
pub fn file_of_this_code() -> Option<PathBuf> {
    std::env::current_exe().ok()
}

/// Whether the process has more rights than the user who has set its environment.
pub fn is_privileged() -> bool {
    false
}

/// From now on, a crash prints `message` and exits with 1. Exceeding the file size limit fails the write, and does not
/// kill the process.
pub fn exit_on_crash(_message: &str) {}

/// Ends the process abnormally, in a way that [`exit_on_crash`] does not take for a crash.
pub fn abort() -> ! {
    std::process::abort()
}

/// The lower of the limits on address space and on data that the process was started with, in bytes.
pub fn memory_limit() -> Option<u64> {
    None
}

/// Limits the process's data, unless it was started with such a limit. A later call replaces the limit.
pub fn cap_memory(_bytes: u64) {}

/// Tunes the allocator for a process that grows quickly, and need not give memory back.
pub fn tune_heap() {}

/// Gives a program the allocator that [`tune_heap`] tunes.
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
#[macro_export]
macro_rules! use_heap {
    () => {};
}

/// Says whether `check` passes, which may be a guess. If so, the check goes on beside the caller, and a wrong guess is
/// undone: all that the process has done since is forgotten, and this function returns a second time, with `false`.
///
/// The process must call [`confirm`] before it does anything that can be seen from outside.
pub fn speculate(check: &dyn Fn() -> bool) -> bool {
    check()
}

/// Waits until the guess of [`speculate`] has proved right. Returns `false` if there was none.
pub fn confirm() -> bool {
    false
}

/// Runs pieces of work side by side, each in a copy of this process. Here they run in turn, in the process itself.
#[derive(Default)]
pub struct Copies(Vec<(usize, Ending)>);

/// How a piece of work has ended.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Success,
    Failure,
    Signal(i32),
}

impl Copies {
    /// Starts `work`, which says whether it has succeeded.
    ///
    /// # Safety
    ///
    /// The process must have only one thread.
    pub unsafe fn start(&mut self, number: usize, work: impl FnOnce() -> bool) -> io::Result<()> {
        self.0.push((number, if work() { Ending::Success } else { Ending::Failure }));
        Ok(())
    }

    /// Waits for any piece to end, and gives its number.
    pub fn wait(&mut self) -> io::Result<(usize, Ending)> {
        self.0.pop().ok_or(io::ErrorKind::NotFound.into())
    }
}

/// Opens a file in `directory` that has no name, and so leaves nothing behind even if the process is killed.
pub fn open_nameless(_directory: &Path) -> io::Result<File> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Gives such a file a name.
pub fn give_name(_: &File, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Tells the file system how much is about to be written to a new file. It is only a hint.
pub fn reserve(_: &File, _bytes: usize) {}

/// The columns of the terminal that a stream is.
pub fn terminal_width<T>(_stream: T) -> Option<usize> {
    None
}

/// An argument from the bytes that a file has for it.
pub fn os_string(bytes: Vec<u8>) -> OsString {
    String::from_utf8_lossy(&bytes).into_owned().into()
}
