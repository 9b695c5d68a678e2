//! The services that POSIX has. `portable.rs` describes them.

use std::collections::HashMap;
use std::ffi::{CStr, CString, OsString, c_char, c_int};
use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::ffi::OsStringExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicPtr, Ordering};
use std::time::Duration;

use rustix::process::{self, Pid, Resource, Rlimit, WaitOptions};

pub use crate::portable::*;

impl Channel for UnixStream {
    fn set_patience(&self, time: Duration) -> io::Result<()> {
        self.set_read_timeout(Some(time)).and_then(|()| self.set_write_timeout(Some(time)))
    }
}

/// A socket, unlike a pipe, can be written to without `SIGPIPE`. A process group of its own keeps the terminal's
/// signals from the worker.
pub fn spawn_worker(mut command: Command) -> io::Result<(Child, Box<dyn Channel>)> {
    // A clone never takes the number of a standard stream that the host has closed, as the originals may.
    let (ours, theirs) = UnixStream::pair().and_then(|(ours, theirs)| Ok((ours.try_clone()?, theirs.try_clone()?)))?;
    command.stdin(OwnedFd::from(theirs.try_clone()?)).stdout(OwnedFd::from(theirs)).process_group(0);
    Ok((command.spawn()?, Box::new(ours)))
}

pub unsafe fn close_inherited_files() {
    let names = std::fs::read_dir("/dev/fd").into_iter().flatten().flatten().map(|entry| entry.file_name());
    let open = Vec::<c_int>::from_iter(names.filter_map(|name| name.to_str()?.parse().ok()));
    for descriptor in open.into_iter().filter(|&descriptor| descriptor > libc::STDERR_FILENO) {
        // SAFETY: the caller vouches that nothing owns it.
        unsafe { libc::close(descriptor) };
    }
}

pub fn end_after(time: Option<Duration>) {
    let seconds = time.map_or(0, |time| time.as_secs_f64().ceil().clamp(1.0, c_int::MAX.into()) as u32);
    // SAFETY: all zeros are an empty set of signals, and the default action installs no handler. The host may have
    // blocked or ignored the signal.
    unsafe {
        libc::sigprocmask(libc::SIG_SETMASK, &std::mem::zeroed(), std::ptr::null_mut());
        libc::signal(libc::SIGALRM, libc::SIG_DFL);
        libc::alarm(seconds);
    }
}

pub fn file_of_this_code() -> Option<PathBuf> {
    // SAFETY: all zeros are a valid `Dl_info`, and a name in it is a C string that lasts as long as this code.
    let name = unsafe {
        let mut info: libc::Dl_info = std::mem::zeroed();
        libc::dladdr(file_of_this_code as *const _, &mut info);
        info.dli_fname.as_ref().map(|name| CStr::from_ptr(name))
    };
    Some(PathBuf::from(os_string(name?.to_bytes().to_vec()))).filter(|path| path.is_absolute())
}

pub fn is_privileged() -> bool {
    process::getuid() != process::geteuid() || process::getgid() != process::getegid()
}

static LAST_WORDS: AtomicPtr<c_char> = AtomicPtr::new(std::ptr::null_mut());

extern "C" fn say_last_words(_signal: c_int) {
    // A crash that follows from a wrong guess is undone with the guess.
    crate::confirm();
    let message = LAST_WORDS.load(Ordering::Relaxed);
    // SAFETY: the message is set before the handler is installed and is never freed, and these three calls are
    // async-signal-safe.
    unsafe {
        libc::write(libc::STDERR_FILENO, message.cast(), libc::strlen(message));
        libc::_exit(1)
    }
}

pub fn exit_on_crash(message: &str) {
    LAST_WORDS.store(CString::new(message).unwrap_or_default().into_raw(), Ordering::Relaxed);
    // SAFETY: all zeros are a valid `sigaction`. Rust gives each thread an alternate signal stack, on which the handler
    // can run after a stack overflow.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        (action.sa_sigaction, action.sa_flags) = (say_last_words as *const () as usize, libc::SA_ONSTACK);
        for signal in [libc::SIGSEGV, libc::SIGBUS, libc::SIGILL, libc::SIGFPE, libc::SIGTRAP, libc::SIGABRT] {
            libc::sigaction(signal, &action, std::ptr::null_mut());
        }
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
    }
}

pub fn abort() -> ! {
    // SAFETY: restoring the default action installs no handler.
    unsafe { libc::signal(libc::SIGABRT, libc::SIG_DFL) };
    std::process::abort()
}

/// The limit on data from before any [`cap_memory`].
static GIVEN_DATA_LIMIT: LazyLock<Option<u64>> = LazyLock::new(|| process::getrlimit(Resource::Data).current);

pub fn memory_limit() -> Option<u64> {
    process::getrlimit(Resource::As).current.into_iter().chain(*GIVEN_DATA_LIMIT).min()
}

pub fn cap_memory(bytes: u64) {
    if GIVEN_DATA_LIMIT.is_none() {
        // A failure is ignored, since valid input translates without the cap too.
        let _ = process::setrlimit(Resource::Data, Rlimit { current: Some(bytes), maximum: None });
    }
}

/// Copies this process. Gives the copy's number, and `None` in the copy, which on Linux ends when this process does.
///
/// # Safety
///
/// The process must have only one thread.
pub(crate) unsafe fn fork() -> io::Result<Option<Pid>> {
    let parent = process::getpid();
    // SAFETY: with one thread, no lock is held when the process is copied. Restoring the default action installs no
    // handler. If our parent left `SIGCHLD` ignored, `wait` would find no child.
    let child = unsafe {
        libc::signal(libc::SIGCHLD, libc::SIG_DFL);
        libc::fork()
    };
    if child != 0 {
        return Pid::from_raw(child.max(0)).map(Some).ok_or_else(io::Error::last_os_error);
    }
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    crate::linux::end_with_parent();
    if process::getppid() != Some(parent) {
        std::process::exit(1);
    }
    Ok(None)
}

#[derive(Default)]
pub struct Copies(HashMap<Pid, usize>);

impl Copies {
    pub unsafe fn start(&mut self, number: usize, work: impl FnOnce() -> bool) -> io::Result<()> {
        // SAFETY: the caller vouches that there is one thread.
        let Some(child) = (unsafe { fork() })? else { std::process::exit((!work()).into()) };
        self.0.insert(child, number);
        Ok(())
    }

    pub fn wait(&mut self) -> io::Result<(usize, Ending)> {
        // A shell that started this program with `exec` may have left it other children, which are ignored.
        loop {
            let (child, status) = process::wait(WaitOptions::empty())?.ok_or(io::ErrorKind::WouldBlock)?;
            if let Some(number) = self.0.remove(&child) {
                let exit = if status.exit_status() == Some(0) { Ending::Success } else { Ending::Failure };
                return Ok((number, status.terminating_signal().map_or(exit, Ending::Signal)));
            }
        }
    }
}

pub fn terminal_width(stream: impl AsFd) -> Option<usize> {
    Some(rustix::termios::tcgetwinsize(stream).ok()?.ws_col.into())
}

pub fn os_string(bytes: Vec<u8>) -> OsString {
    OsString::from_vec(bytes)
}
