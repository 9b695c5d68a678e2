//! A process that does jobs for a host, seen from both ends.
//!
//! A worker is the `llvm-spirv` program, started with [`WORKER_FLAG`]. It is spawned, since a fork would copy the locks
//! that the host's other threads hold. It greets with its release, and then answers on standard output until standard
//! input ends. A frame is its length, in eight bytes, and then its contents.
//!
//! ```text
//! question = [flags, time limit] as JSON, input
//! answer   = Reply as JSON, output, specialised module
//! ```

use std::fmt;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::Path;
use std::process::{self, Child, Command, Stdio};
use std::time::Duration;

use platform::Channel;

use super::Reply;
use super::request::LastRequest;

/// The only argument of a worker.
pub const WORKER_FLAG: &str = "--serve-as-worker";
const GREETING: &[u8] = concat!("llvm-spirv-rs ", env!("CARGO_PKG_VERSION"), " is ready\n").as_bytes();
const TIME_TO_START: Duration = Duration::from_secs(20);

fn write_frames<const N: usize>(writer: impl Write, frames: [&[u8]; N]) -> io::Result<()> {
    let mut writer = BufWriter::with_capacity(1 << 16, writer);
    for frame in frames {
        writer.write_all(&(frame.len() as u64).to_le_bytes())?;
        writer.write_all(frame)?;
    }
    writer.flush()
}

/// The length is not trusted with an allocation, since a damaged worker may write anything.
fn read_frame(reader: &mut impl Read) -> io::Result<Vec<u8>> {
    let (mut length, mut frame) = ([0; 8], Vec::new());
    reader.read_exact(&mut length)?;
    let length = u64::from_le_bytes(length);
    let is_whole = reader.take(length).read_to_end(&mut frame)? as u64 == length;
    is_whole.then_some(frame).ok_or(io::ErrorKind::UnexpectedEof.into())
}

/// The whole life of a worker. It takes over the process: its files, its signals and its limit on memory.
///
/// # Safety
///
/// Nothing in the process may own a file yet, since this closes all but the standard streams.
#[expect(unsafe_code)]
pub unsafe fn serve() -> io::Result<()> {
    // SAFETY: the caller vouches for it.
    unsafe { platform::close_inherited_files() };
    platform::exit_on_crash("");
    let (mut questions, mut answers) = (io::stdin().lock(), io::stdout().lock());
    answers.write_all(GREETING)?;
    let last = LastRequest::default();
    while let Ok(head) = read_frame(&mut questions) {
        let (flags, limit): (Vec<String>, Duration) = serde_json::from_slice(&head)?;
        let input = read_frame(&mut questions)?;
        let mut request = last.for_flags(&flags).map_err(io::Error::other)?;
        // The host ends a worker that is late. This ends one whose host is gone.
        platform::end_after(Some(limit.saturating_add(Duration::from_secs(1))));
        request.job.cap_memory(input.len());
        let reply = request.answer(&input);
        platform::end_after(None);
        write_frames(&mut answers, [&serde_json::to_vec(&reply)?, &reply.output, &reply.specialized])?;
    }
    Ok(())
}

/// The host's end.
pub struct Worker {
    child: Child,
    /// The process that has started the worker.
    host: u32,
    /// Only [`Drop`] takes it.
    channel: Option<BufReader<Box<dyn Channel>>>,
}

impl Worker {
    pub fn start(program: &Path) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.arg(WORKER_FLAG).stderr(Stdio::null());
        let (child, channel) = platform::spawn_worker(command)?;
        let mut worker = Self { child, host: process::id(), channel: Some(BufReader::new(channel)) };
        let mut greeting = [0; GREETING.len()];
        match worker.channel(TIME_TO_START)?.read_exact(&mut greeting) {
            Ok(()) if greeting == GREETING => Ok(worker),
            _ => Err(io::Error::other(concat!("it does not answer as llvm-spirv-rs ", env!("CARGO_PKG_VERSION")))),
        }
    }

    fn channel(&mut self, patience: Duration) -> io::Result<&mut BufReader<Box<dyn Channel>>> {
        let channel = self.channel.as_mut().expect("the worker is not dropped");
        channel.get_ref().set_patience(patience).map(|()| channel)
    }

    /// After a `fork`, the workers stay the parent's.
    pub fn is_ours(&self) -> bool {
        self.host == process::id()
    }

    pub fn ask(&mut self, input: &[u8], flags: &[&str], limit: Duration) -> io::Result<Reply> {
        let channel = self.channel(limit)?;
        write_frames(channel.get_mut(), [&serde_json::to_vec(&(flags, limit))?, input])?;
        let reply = serde_json::from_slice(&read_frame(channel)?)?;
        Ok(Reply { output: read_frame(channel)?, specialized: read_frame(channel)?, ..reply })
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        if !self.is_ours() {
            // A daemon closes all that it inherits, so the channel's number may be that of another file by now.
            std::mem::forget(self.channel.take());
        } else if matches!(self.child.try_wait(), Ok(None)) {
            // Had the host reaped the worker itself, its number could be another process's.
            let _ = self.child.kill().and_then(|()| self.child.wait());
        }
    }
}

impl fmt::Debug for Worker {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Worker").field(&self.child.id()).finish()
    }
}
