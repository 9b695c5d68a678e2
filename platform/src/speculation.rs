//! Runs a check beside the work that relies on it, though the two cannot share memory safely.
//!
//! The process forks. The copy takes it that the check passes and goes on, without a standard error. The original checks.
//!
//! ```text
//! original: check passes | lets the copy go on | waits, and ends as the copy has
//! copy:     work ..........  confirm | output
//!
//! original: check fails | kills the copy | goes on as if it had never forked
//! copy:     work, which may crash or hang
//! ```

use std::ffi::c_int;
use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Write};
use std::os::fd::{AsFd, AsRawFd, IntoRawFd, OwnedFd};
use std::os::unix::fs::MetadataExt;
use std::sync::atomic::{AtomicI32, Ordering};

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions, WaitStatus};

/// In a copy that is not confirmed yet: the pipe that brings the verdict, and the real standard error.
static VERDICT: AtomicI32 = AtomicI32::new(NONE);
static REAL_ERRORS: AtomicI32 = AtomicI32::new(NONE);
const NONE: c_int = -1;

/// Linux lists each thread in a folder, whose count of links is two more than theirs.
fn has_one_thread() -> bool {
    std::fs::metadata("/proc/self/task").is_ok_and(|threads| threads.nlink() == 3)
}

/// The files that a copy needs.
struct Files {
    pipe: (PipeReader, PipeWriter),
    real_errors: OwnedFd,
    no_errors: File,
}

impl Files {
    fn open() -> io::Result<Self> {
        let (real_errors, no_errors) =
            (io::stderr().as_fd().try_clone_to_owned()?, File::options().write(true).open("/dev/null")?);
        Ok(Self { pipe: io::pipe()?, real_errors, no_errors })
    }
}

pub fn speculate(check: &dyn Fn() -> bool) -> bool {
    confirm();
    let files = has_one_thread().then(Files::open);
    let Some(Ok(Files { pipe: (verdict, mut passed), real_errors, no_errors })) = files else { return check() };
    // SAFETY: the files are opened only if there is one thread.
    let Ok(copy) = (unsafe { crate::unix::fork() }) else { return check() };
    crate::heap::forget_free_blocks();
    let Some(copy) = copy else {
        // SAFETY: `confirm` puts the real file back.
        unsafe { libc::dup2(no_errors.as_raw_fd(), libc::STDERR_FILENO) };
        REAL_ERRORS.store(real_errors.into_raw_fd(), Ordering::Relaxed);
        VERDICT.store(verdict.into_raw_fd(), Ordering::Relaxed);
        return true;
    };
    let has_passed = check();
    if has_passed
        && passed.write_all(&[1]).is_ok()
        && let Some(status) = wait(copy)
    {
        end_like(status);
    }
    let _ = process::kill_process(copy, Signal::KILL);
    wait(copy);
    has_passed
}

/// A signal handler may call this.
pub fn confirm() -> bool {
    let verdict = VERDICT.swap(NONE, Ordering::Relaxed);
    if verdict == NONE {
        return false;
    }
    // SAFETY: nothing else owns the two files, and the buffer has room for one byte.
    unsafe {
        if libc::read(verdict, [0u8].as_mut_ptr().cast(), 1) != 1 {
            libc::_exit(1);
        }
        let real_errors = REAL_ERRORS.load(Ordering::Relaxed);
        libc::dup2(real_errors, libc::STDERR_FILENO);
        libc::close(real_errors);
        libc::close(verdict);
    }
    true
}

fn wait(copy: Pid) -> Option<WaitStatus> {
    Some(rustix::io::retry_on_intr(|| process::waitpid(Some(copy), WaitOptions::empty())).ok()??.1)
}

fn end_like(status: WaitStatus) -> ! {
    // This process's core would replace the copy's, which is the one of use.
    let _ = process::setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
    // SAFETY: restoring the default action installs no handler, and the copy has done all that an exit would.
    unsafe {
        if let Some(signal) = status.terminating_signal() {
            libc::signal(signal, libc::SIG_DFL);
            libc::raise(signal);
        }
        libc::_exit(status.exit_status().unwrap_or(1))
    }
}
