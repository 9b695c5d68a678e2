//! The releases of LLVM that drivers have inside them, as readers of the files that `-r` writes.

use std::path::{Path, PathBuf};

use crate::installation::{is_installed, skip, tools};
use crate::process::{feed, with_time_limit};

/// `opt` says this of a SPIR triple, for which LLVM has no back end.
const HARMLESS_WARNING: &str = "unable to get target for";

/// The programs of one release of LLVM. An `Err` from them holds their message, and a warning is an `Err` too: that is
/// all that LLVM says when it throws debug information away.
#[derive(Clone, Debug)]
pub struct Reader {
    opt: PathBuf,
    linker: PathBuf,
}

impl Reader {
    /// Finds Debian's LLVM 22, or conda-forge's build of an older release. Gives `None`, after a skip note, without it.
    pub fn find(release: u32) -> Option<Self> {
        let directory = tools().join(format!("llvm-{release}/bin"));
        let [opt, linker] = ["opt", "llvm-link"].map(|name| match release {
            22 => format!("{name}-22").into(),
            _ => directory.join(name),
        });
        if !(opt.is_file() || release == 22 && is_installed("opt-22")) {
            let reason = format!("LLVM {release} is not installed; scripts/test installs it where there is micromamba");
            skip("reading with other releases of LLVM", &reason);
            return None;
        }
        Some(Self { opt, linker })
    }

    /// The module that this release finds in bitcode or text, verified and printed without comments.
    pub fn read(&self, file: &[u8]) -> Result<String, String> {
        run(&self.opt, &["-passes=verify"], file)
    }

    /// The same, through the linker, which loads each function of bitcode only when it needs it.
    pub fn link(&self, file: &[u8]) -> Result<String, String> {
        run(&self.linker, &[], file)
    }
}

fn run(program: &Path, flags: &[&str], file: &[u8]) -> Result<String, String> {
    let output = feed(with_time_limit(program).args(flags).args(["-S", "-"]), file);
    let output = output.map_err(|error| format!("cannot run {}: {error}", program.display()))?;
    let said = String::from_utf8_lossy(&output.stderr);
    if !output.status.success() || said.lines().any(|line| !line.contains(HARMLESS_WARNING)) {
        return Err(format!("{said}({}, {})", program.display(), output.status));
    }
    // The order of a block's predecessors depends on the form of the file, and so does the name of a nameless module.
    let text = String::from_utf8_lossy(&output.stdout);
    let lines = text.lines().filter(|line| !line.starts_with(';') && !line.starts_with("source_filename"));
    Ok(lines.flat_map(|line| [line.split("; preds").next().unwrap_or(line).trim_end(), "\n"]).collect())
}
