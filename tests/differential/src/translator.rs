//! The program under test.

use std::path::PathBuf;

use judges::{Validator, feed, with_time_limit};

use crate::report::{Class, Failure};

/// An `llvm-spirv` program, and the judge of what it writes.
#[derive(Clone, Debug)]
pub struct Translator {
    /// Its path.
    pub program: PathBuf,
    /// Flags for each run to SPIR-V.
    pub flags: Vec<String>,
    /// Flags for each run with `-r`.
    pub reverse_flags: Vec<String>,
    /// Checks each SPIR-V module.
    pub validator: Validator,
}

impl Translator {
    /// Valid SPIR-V for `module`, as text or bitcode.
    pub(crate) fn translate(&self, module: impl AsRef<[u8]>) -> Result<Vec<u8>, Failure> {
        let spirv = self.run(&self.flags, &["-o", "-"], module.as_ref())?;
        self.validator.validate(&spirv).map_err(|message| Failure::new(Class::Invalid, &message))?;
        Ok(spirv)
    }

    /// The JSON that says how to run the kernels of `module` on Vulkan.
    pub(crate) fn reflect(&self, module: &str) -> Result<Vec<u8>, Failure> {
        self.run(&self.flags, &["--reflection=-", "-o", "/dev/null"], module.as_bytes())
    }

    /// The LLVM module for `spirv`.
    pub(crate) fn translate_back(&self, spirv: &[u8]) -> Result<Vec<u8>, Failure> {
        self.run(&self.reverse_flags, &["-r", "-o", "-"], spirv)
            .map_err(|failure| Failure { message: format!("with -r: {}", failure.message), ..failure })
    }

    fn run(&self, flags: &[String], outputs: &[&str], input: &[u8]) -> Result<Vec<u8>, Failure> {
        let mut command = with_time_limit(&self.program);
        command.args(flags).args(outputs).arg("-");
        let output = feed(&mut command, input)
            .map_err(|error| Failure::new(Class::Crash, &format!("cannot run it: {error}")))?;

        let said = String::from_utf8_lossy(&output.stderr);
        let error = said.split_once("error: ").map(|(_, error)| error).filter(|_| !said.contains("internal error"));
        match (output.status.code(), error) {
            (Some(0), _) => Ok(output.stdout),
            // The message starts with the name of the input.
            (Some(1), Some(error)) => {
                Err(Failure::new(Class::Refusal, error.split_once(": ").unwrap_or(("", error)).1))
            }
            _ => Err(Failure::new(Class::Crash, &format!("{}: {said}", output.status))),
        }
    }
}
