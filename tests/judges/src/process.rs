//! Running a program as a filter.

use std::ffi::OsStr;
use std::io::{self, Seek, Write};
use std::process::{Command, Output};

/// What `command` writes to standard output when it reads `input`, or else how it ended and what it said.
pub fn filter(command: &mut Command, input: &[u8]) -> Result<Vec<u8>, String> {
    let program = command.get_program().display().to_string();
    let output = feed(command, input).map_err(|error| format!("cannot run {program}: {error}"))?;
    if output.status.success() {
        Ok(output.stdout)
    } else {
        Err(format!("{}\n({program}, {})", String::from_utf8_lossy(&output.stderr).trim_end(), output.status))
    }
}

/// A command for `program` that ends with the exit code 124 if it takes more than a minute.
pub fn with_time_limit(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new("timeout");
    command.args(["--foreground", "--verbose", "60"]).arg(program);
    command
}

/// Runs `command` on `input`, through a file: a pipe would need a thread to fill it while the output is drained.
pub fn feed(command: &mut Command, input: &[u8]) -> io::Result<Output> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input)?;
    file.rewind()?;
    command.stdin(file).output()
}
