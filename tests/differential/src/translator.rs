//! The program under test.

use std::path::PathBuf;

use judges::{Validator, feed, with_time_limit};

use crate::report::{Class, Failure};

/// An `llvm-spirv` program, and the judge of what it writes.
#[derive(Clone, Debug)]
pub struct Translator {
    /// Its path.
    pub program: PathBuf,
    /// Flags for each run.
    pub flags: Vec<String>,
    /// Checks each module.
    pub validator: Validator,
}

impl Translator {
    /// Valid SPIR-V for the text `module`.
    pub(crate) fn translate(&self, module: &str) -> Result<Vec<u8>, Failure> {
        let mut command = with_time_limit(&self.program);
        command.args(&self.flags).args(["-", "-o", "-"]);
        let output = feed(&mut command, module.as_bytes())
            .map_err(|error| Failure::new(Class::Crash, &format!("cannot run it: {error}")))?;

        let said = String::from_utf8_lossy(&output.stderr);
        let error = said.split_once("error: ").map(|(_, error)| error).filter(|_| !said.contains("internal error"));
        match (output.status.code(), error) {
            (Some(0), _) => match self.validator.validate(&output.stdout) {
                Ok(()) => Ok(output.stdout),
                Err(message) => Err(Failure::new(Class::Invalid, &message)),
            },
            // The message starts with the name of the input.
            (Some(1), Some(error)) => {
                Err(Failure::new(Class::Refusal, error.split_once(": ").unwrap_or(("", error)).1))
            }
            _ => Err(Failure::new(Class::Crash, &format!("{}: {said}", output.status))),
        }
    }
}
