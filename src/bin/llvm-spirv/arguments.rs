//! Rewrites the conventions of LLVM's command lines, such as response files and single dashes, into what clap parses.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, Command};

/// The process's arguments, rewritten for `command`. Exits with a message if a response file cannot be expanded.
pub fn for_clap(command: &mut Command) -> Vec<OsString> {
    command.build();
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
    let path = argument.as_bytes().strip_prefix(b"@").map(|name| PathBuf::from(OsStr::from_bytes(name)));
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
    arguments.into_iter().try_for_each(|argument| expand(OsString::from_vec(argument), &within, expanded))
}

/// Rewrites LLVM's spellings for clap: any flag takes one dash or two, a value may start with a dash, and a switch may
/// be set to true or false.
fn respell(command: &Command, arguments: Vec<OsString>) -> Vec<OsString> {
    let (mut arguments, mut respelt) = (arguments.into_iter(), Vec::<OsString>::new());
    while let Some(argument) = arguments.next() {
        if argument == "--" {
            respelt.extend([argument].into_iter().chain(arguments));
            break;
        }
        let is_job_count = |name: &str| name.strip_prefix('j').is_some_and(|count| count.parse::<u32>().is_ok());
        // `-j4` and `-Wno-NAME` are a letter and its value, which clap reads as they are.
        let is_joined = |name: &str| is_job_count(name) || name.len() > 1 && argument.as_bytes().starts_with(b"-W");
        let Some((name, value)) = name_and_value(&argument).filter(|&(name, _)| !is_joined(name)) else {
            respelt.push(argument);
            continue;
        };
        let mut spelling = OsString::from(format!("{}{name}", if name.len() == 1 { "-" } else { "--" }));
        let flag = command.get_arguments().find(|flag| is_named(flag, name));
        let is_switch = flag.is_some_and(|flag| matches!(flag.get_action(), ArgAction::SetTrue));
        let value = match value.map(OsStr::as_bytes) {
            Some(b"true" | b"True" | b"TRUE" | b"1") if is_switch => None,
            Some(b"false" | b"False" | b"FALSE" | b"0") if is_switch => {
                respelt.retain(|earlier| *earlier != spelling);
                continue;
            }
            None if flag.is_some_and(needs_value) => arguments.next(),
            _ => value.map(OsStr::to_owned),
        };
        spelling.extend(value.iter().flat_map(|value| [OsStr::new("="), value]));
        respelt.push(spelling);
    }
    respelt
}

/// The parts of `-NAME`, `--NAME` or `-NAME=VALUE`.
fn name_and_value(argument: &OsStr) -> Option<(&str, Option<&OsStr>)> {
    let text = argument.as_bytes().strip_prefix(b"-")?;
    let mut parts = text.strip_prefix(b"-").unwrap_or(text).splitn(2, |&byte| byte == b'=');
    let name = str::from_utf8(parts.next()?).ok().filter(|name| !name.is_empty())?;
    let name = if matches!(name, "help-hidden" | "help-list" | "help-list-hidden") { "help" } else { name };
    Some((name, parts.next().map(OsStr::from_bytes)))
}

fn is_named(flag: &Arg, name: &str) -> bool {
    flag.get_long() == Some(name) || flag.get_short().is_some_and(|letter| name.chars().eq([letter]))
}

fn needs_value(flag: &Arg) -> bool {
    flag.get_num_args().is_some_and(|count| count.min_values() > 0)
}
