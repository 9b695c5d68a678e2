//! Khronos' SPIRV-Tools: the validator, the disassembler, the assembler and the linker.

use std::iter;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use crate::installation::{search_path, skip, tools};
use crate::process::filter;

/// The year and number of the release that the tests are written for, which `scripts/test` installs.
const CURRENT_RELEASE: (u32, u32) = (2026, 4);

/// An installation of SPIRV-Tools. An `Err` from it holds the tool's own message.
#[derive(Clone, Debug)]
pub struct Validator {
    directory: PathBuf,
    release: Option<(u32, u32)>,
    is_for_vulkan: bool,
    has_scalar_layout: bool,
}

impl Validator {
    /// Finds conda-forge's SPIRV-Tools, or else the one on `PATH`. Gives `None`, after a skip note, without either.
    pub fn find() -> Option<Self> {
        static INSTALLED: LazyLock<Option<Validator>> =
            LazyLock::new(|| iter::once(tools().join("khronos/bin")).chain(search_path()).find_map(Validator::at));

        if INSTALLED.is_none() {
            skip("validating SPIR-V", "spirv-val is not installed; scripts/test installs it");
        }
        INSTALLED.clone()
    }

    fn at(directory: PathBuf) -> Option<Self> {
        let banner = filter(Command::new(directory.join("spirv-val")).arg("--version"), &[]).ok()?;
        let release = release(&String::from_utf8_lossy(&banner));
        Some(Self { directory, release, is_for_vulkan: false, has_scalar_layout: false })
    }

    /// Whether this release knows the newer FPGA enumerants and their present names. Debian's does not: then the
    /// answer comes after a skip note.
    pub fn is_current(&self) -> bool {
        let is_current = self.release >= Some(CURRENT_RELEASE);
        if !is_current {
            skip(
                "judging SPIR-V that needs a current SPIRV-Tools",
                "the installed one is too old; scripts/test installs a newer one where micromamba or conda is present",
            );
        }
        is_current
    }

    /// The same installation, which also applies the rules of Vulkan 1.3, and assembles SPIR-V 1.4 by default.
    pub fn for_vulkan(self) -> Self {
        Self { is_for_vulkan: true, ..self }
    }

    /// The same installation, for a device with the feature `scalarBlockLayout`.
    pub fn with_scalar_layout(self) -> Self {
        Self { has_scalar_layout: true, ..self }
    }

    /// Checks `module` against the rules of the SPIR-V version that it declares.
    pub fn validate(&self, module: &[u8]) -> Result<(), String> {
        let mut flags = if self.is_for_vulkan { vec!["--target-env", "vulkan1.3"] } else { Vec::new() };
        flags.extend(self.has_scalar_layout.then_some("--scalar-block-layout"));
        self.run("spirv-val", &flags, module).map(drop)
    }

    /// The text of `module`, with its header comments and with names for ids.
    pub fn disassemble(&self, module: &[u8]) -> Result<String, String> {
        Ok(String::from_utf8_lossy(&self.run("spirv-dis", &[], module)?).into_owned())
    }

    /// The module that `text` spells. Numeric ids keep their numbers. The SPIR-V version is that of the
    /// `; Version:` comment, or the assembler's latest when there is none.
    pub fn assemble(&self, text: &str) -> Result<Vec<u8>, String> {
        let version = text.lines().find_map(|line| line.trim_start().strip_prefix("; Version:"));
        let environment =
            version.or(self.is_for_vulkan.then_some("1.4")).map(|version| format!("spv{}", version.trim()));
        let mut flags = vec!["--preserve-numeric-ids", "-o", "-"];
        if let Some(environment) = &environment {
            flags.extend(["--target-env", environment]);
        }
        self.run("spirv-as", &flags, text.as_bytes())
    }

    /// What `spirv-link` makes of the modules.
    pub fn link(&self, modules: &[&[u8]], flags: &[&str]) -> Result<Vec<u8>, String> {
        let directory = tempfile::tempdir().map_err(|error| error.to_string())?;
        let mut command = Command::new(self.directory.join("spirv-link"));
        for (index, module) in modules.iter().enumerate() {
            let path = directory.path().join(index.to_string());
            std::fs::write(&path, module).map_err(|error| error.to_string())?;
            command.arg(path);
        }
        filter(command.args(flags).args(["-o", "-"]), &[])
    }

    /// The module without the functions that no entry point reaches.
    pub fn without_dead_functions(&self, module: &[u8]) -> Result<Vec<u8>, String> {
        self.run("spirv-opt", &["--eliminate-dead-functions", "--skip-validation", "-o", "-"], module)
    }

    fn run(&self, tool: &str, flags: &[&str], input: &[u8]) -> Result<Vec<u8>, String> {
        filter(Command::new(self.directory.join(tool)).args(flags).arg("-"), input)
    }
}

/// The year and number in what `spirv-val --version` prints.
fn release(banner: &str) -> Option<(u32, u32)> {
    let mut numbers = banner.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
    numbers.next().zip(numbers.next())
}

#[cfg(test)]
mod tests {
    use super::release;

    #[test]
    fn the_release_is_read_from_either_packagers_banner() {
        assert_eq!(release("SPIRV-Tools 2026.4 2026.4, 0\nTargets:\n  SPIR-V 1.0"), Some((2026, 4)));
        assert_eq!(release("SPIRV-Tools v2023.1 unknown hash, 2023-02-10T12:00:00"), Some((2023, 1)));
        assert_eq!(release("SPIRV-Tools"), None);
    }
}
