//! The process's arguments: its name, and the response files that they name.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use clap::Command;
use clap::error::ErrorKind;
use clap_lex::OsStrExt;
use llvm_spirv::job::respell;

/// The process's arguments, rewritten for `command`. Exits with a message if a response file cannot be expanded.
pub fn for_clap(command: &mut Command) -> Vec<OsString> {
    let mut given = std::env::args_os();
    let (program, mut expanded) = (given.next().unwrap_or_default(), Vec::new());
    if let Err(message) = given.try_for_each(|argument| expand(argument, &[], &mut expanded)) {
        command.error(ErrorKind::Io, message).exit();
    }
    [program].into_iter().chain(respell(command, expanded)).collect()
}

/// The `N` of a program that is called as `llvm-spirv-N` or `llvm-spirv-N.M`, as distributions name it.
pub fn release_in_program_name() -> Option<u32> {
    let program = std::env::args_os().next()?;
    let version = Path::new(&program).file_name()?.to_str()?.strip_prefix("llvm-spirv-")?;
    // LLVM has no release 0, so `llvm-spirv-0.1.0` is named after a version of this program.
    version.split('.').next()?.parse().ok().filter(|&major| major != 0)
}

/// Replaces `@FILE` with the arguments in that file, if the file exists. `within` lists the response files that are
/// being expanded.
fn expand(argument: OsString, within: &[PathBuf], expanded: &mut Vec<OsString>) -> Result<(), String> {
    let path = argument.strip_prefix("@").map(PathBuf::from);
    let Some(path) = path.filter(|path| path.exists()) else {
        expanded.push(argument);
        return Ok(());
    };
    let fault = |what: &str| format!("{}: {what}", argument.display());
    if within.contains(&path) {
        return Err(fault("the response file includes itself"));
    }
    let text = fs::read(&path).map_err(|error| fault(&format!("cannot read it: {error}")))?;
    let mut text = text.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(&text).to_vec();
    text.retain(|&byte| byte != b'\r');
    if text.contains(&0) {
        return Err(fault("the response file is not UTF-8 text"));
    }
    let arguments = shlex::bytes::split(&text).ok_or_else(|| fault("the response file ends within a quotation"))?;
    let within = [within, &[path]].concat();
    arguments.into_iter().try_for_each(|argument| expand(platform::os_string(argument), &within, expanded))
}
