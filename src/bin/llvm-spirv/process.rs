//! Process control: catching a crash, capping memory, and forking a process for each input.
//!
//! LLVM's bitcode reader trusts its input, and a damaged file can make it fault, abort, or ask for any amount of
//! memory.
#![allow(unsafe_code)]

use std::ffi::{CString, c_char, c_int};
use std::io;
use std::num::NonZero;
use std::sync::atomic::{AtomicPtr, Ordering};

use rustix::process::{Pid, Resource, Rlimit, WaitOptions, WaitStatus};

const MIB: u64 = 1 << 20;

static LAST_WORDS: AtomicPtr<c_char> = AtomicPtr::new(std::ptr::null_mut());

extern "C" fn say_last_words(_signal: c_int) {
    let message = LAST_WORDS.load(Ordering::Relaxed);
    // SAFETY: the message is set before the handler is installed and is never freed, and these three calls are
    // async-signal-safe.
    unsafe {
        libc::write(libc::STDERR_FILENO, message.cast(), libc::strlen(message));
        libc::_exit(1)
    }
}

/// From now on, a crash prints `message` and exits with 1. Exceeding the file size limit fails the write, and does not
/// kill the process.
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

/// Ends the process with `SIGABRT`, which [`exit_on_crash`] would otherwise take for a crash.
pub fn abort() -> ! {
    // SAFETY: restoring the default action installs no handler.
    unsafe { libc::signal(libc::SIGABRT, libc::SIG_DFL) };
    std::process::abort()
}

/// The lower of the limits on address space and on data, in bytes, if there is either.
pub fn memory_limit() -> Option<u64> {
    [Resource::As, Resource::Data].into_iter().filter_map(|resource| rustix::process::getrlimit(resource).current).min()
}

/// `jobs`, or fewer threads if the memory limit has no room for them. A thread's stack and heap count against the limit
/// in full, even while they are unused.
pub fn affordable_threads(jobs: Option<NonZero<usize>>) -> Option<NonZero<usize>> {
    const ROOM_PER_THREAD: u64 = 512 * MIB;
    let Some(limit) = memory_limit() else { return jobs };
    let most = NonZero::new((limit / ROOM_PER_THREAD) as usize).unwrap_or(NonZero::<usize>::MIN);
    let wanted = jobs.or_else(|| std::thread::available_parallelism().ok());
    if wanted > Some(most) { Some(most) } else { jobs }
}

/// Limits memory to many times what a valid input of this size needs, unless the caller has already set a limit.
pub fn cap_memory(input_bytes: usize, jobs: Option<NonZero<usize>>) {
    if rustix::process::getrlimit(Resource::Data).current.is_some() {
        return;
    }
    let size = input_bytes as u64;
    // Counting the cores takes time, so it is skipped for a small input, which gets one thread. Each thread's stack
    // counts against the limit in full.
    let cores = || std::thread::available_parallelism().ok();
    let threads = jobs.or_else(|| (size > MIB / 16).then(cores)?).map_or(1, NonZero::get) as u64;
    let stacks = threads.saturating_mul(16 * MIB + (128 * size).min(512 * MIB));
    let cap = stacks.saturating_add(1024 * MIB + 256 * size);
    // A failure is ignored, since valid input translates without the cap too.
    let _ = rustix::process::setrlimit(Resource::Data, Rlimit { current: Some(cap), maximum: None });
}

/// Runs `work` in a child process, which exits with 0 if `work` succeeds. The calling process must have only one
/// thread.
pub fn fork(work: impl FnOnce() -> bool) -> io::Result<Pid> {
    // SAFETY: restoring the default action installs no handler. If our parent left `SIGCHLD` ignored, `wait` would find
    // no child.
    unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
    let parent = rustix::process::getpid();
    // SAFETY: with one thread, no lock is held when the process is copied.
    match unsafe { libc::fork() } {
        0 => std::process::exit((!(ends_with(parent) && work())).into()),
        child => Pid::from_raw(child.max(0)).ok_or_else(io::Error::last_os_error),
    }
}

/// Asks for this process to be killed when `parent` ends. Returns whether `parent` is still running.
fn ends_with(parent: Pid) -> bool {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_parent_process_death_signal(Some(rustix::process::Signal::KILL));
    rustix::process::getppid() == Some(parent)
}

/// Waits for any child process to end.
pub fn wait() -> io::Result<(Pid, WaitStatus)> {
    rustix::process::wait(WaitOptions::empty())?.ok_or_else(|| io::ErrorKind::WouldBlock.into())
}
