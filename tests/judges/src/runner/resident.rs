//! A runner that stays for further requests, since a driver takes longer to start than to build a small module.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::{Command, Stdio};

use super::Runner;

/// It ends when this is dropped, or when our own process does.
#[derive(Debug)]
pub struct Resident {
    requests: UnixStream,
    reply: File,
}

impl Resident {
    /// `variables` gives the environment, from a scratch directory that lasts as long as the runner.
    pub fn start(runner: &Runner, variables: impl FnOnce(&Path) -> Vec<(&'static str, OsString)>) -> io::Result<Self> {
        let (scratch, (requests, theirs)) = (tempfile::tempdir()?.keep(), UnixStream::pair()?);
        let reply = File::create_new(scratch.join("reply"))?;
        Command::new("sh")
            .args(["-c", r#""$0" "$1" reply; rm -r "$2""#])
            .args([runner.program.as_os_str(), runner.seconds.to_string().as_ref(), scratch.as_os_str()])
            .current_dir(&scratch)
            .envs(variables(&scratch))
            .stdin(OwnedFd::from(theirs))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        Ok(Self { requests, reply })
    }

    /// The reply, if the runner finishes every job of the request.
    pub fn execute(&mut self, request: &[u8]) -> io::Result<Vec<u8>> {
        let mut reply = Vec::new();
        self.requests.write_all(request)?;
        self.requests.read_exact(&mut [0])?;
        self.reply.read_to_end(&mut reply).map(|_| reply)
    }
}
