//! LLVM's own programs, which say what a module means by running it on the host.

use std::io::Write;
use std::process::Command;

use tempfile::NamedTempFile;

use crate::installation::{is_installed, skip};
use crate::process::{feed, filter, with_time_limit};

const TOOLS: [&str; 6] = ["opt-22", "llvm-link-22", "lli-22", "llvm-stress-22", "llc-22", "llvm-dwarfdump-22"];

/// An installation of LLVM 22's programs. An `Err` from it holds the program's own message.
#[derive(Clone, Copy, Debug)]
pub struct Llvm(());

impl Llvm {
    /// Finds the programs on `PATH`. Gives `None`, after a skip note, without them.
    pub fn find() -> Option<Self> {
        let is_installed = TOOLS.into_iter().all(is_installed);
        if !is_installed {
            skip("running LLVM IR on the host", "llvm-22 is not installed; scripts/test installs it");
        }
        is_installed.then_some(Self(()))
    }

    /// The text of `module` after `opt` with these flags.
    pub fn optimise(self, module: impl AsRef<[u8]>, flags: &[&str]) -> Result<String, String> {
        text(filter(tool("opt-22").arg("-S").args(flags), module.as_ref()))
    }

    /// The text of `module`, verified, with those definitions from `library` that it needs.
    pub fn link(self, module: &[u8], library: &[u8]) -> Result<String, String> {
        let file = NamedTempFile::new().and_then(|mut file| file.write_all(library).map(|()| file));
        let file = file.map_err(|error| format!("cannot write the library: {error}"))?;
        text(filter(tool("llvm-link-22").args(["-S", "--only-needed", "-"]).arg(file.path()), module))
    }

    /// The linter's remarks on `module`, which are about undefined behaviour and oddities.
    pub fn lint(self, module: &str) -> Result<String, String> {
        let output = feed(tool("opt-22").args(["-passes=lint", "-disable-output"]), module.as_bytes());
        let output = output.map_err(|error| format!("cannot run opt-22: {error}"))?;
        let said = String::from_utf8_lossy(&output.stderr).into_owned();
        if output.status.success() { Ok(said) } else { Err(said) }
    }

    /// What the `main` of `module` writes to standard output, when `lli` compiles it with these flags.
    pub fn run(self, module: &str, flags: &[&str]) -> Result<Vec<u8>, String> {
        filter(tool("lli-22").args(flags), module.as_bytes())
    }

    /// The entries and the line table of the DWARF, verified, that `module` has when it is compiled for the host.
    pub fn dwarf(self, module: &str) -> Result<String, String> {
        let portable = Vec::from_iter(module.lines().filter(|line| !line.starts_with("target "))).join("\n");
        let object = filter(tool("llc-22").arg("-filetype=obj"), portable.as_bytes())?;
        filter(tool("llvm-dwarfdump-22").args(["--verify", "-"]), &object)?;
        text(filter(tool("llvm-dwarfdump-22").args(["--debug-info", "--debug-line", "-"]), &object))
    }

    /// The text of a random module from `llvm-stress`, of about `size` instructions. It has no target.
    pub fn stress(self, seed: u64, size: usize) -> Result<String, String> {
        text(filter(tool("llvm-stress-22").arg(format!("--seed={seed}")).arg(format!("--size={size}")), &[]))
    }
}

fn tool(name: &str) -> Command {
    let mut command = with_time_limit(name);
    // Naming the functions in a crash's trace takes seconds.
    command.env("LLVM_DISABLE_SYMBOLIZATION", "1");
    command
}

fn text(output: Result<Vec<u8>, String>) -> Result<String, String> {
    Ok(String::from_utf8_lossy(&output?).into_owned())
}
