//! LLVM's conventions for a command line.

use std::ffi::{OsStr, OsString};

use clap::{Arg, ArgAction, Command};
use clap_lex::OsStrExt;

/// Rewrites LLVM's spellings for clap: any flag takes one dash or two, a value may start with a dash, and a switch may
/// be set to true or false.
pub fn respell(command: &mut Command, arguments: Vec<OsString>) -> Vec<OsString> {
    command.build();
    let (mut arguments, mut respelt) = (arguments.into_iter(), Vec::<OsString>::new());
    while let Some(argument) = arguments.next() {
        if argument == "--" {
            respelt.extend([argument].into_iter().chain(arguments));
            break;
        }
        let is_job_count = |name: &str| name.strip_prefix('j').is_some_and(|count| count.parse::<u32>().is_ok());
        // `-j4` and `-Wno-NAME` are a letter and its value, which clap reads as they are.
        let is_joined = |name: &str| is_job_count(name) || name.len() > 1 && argument.starts_with("-W");
        let Some((name, value)) = name_and_value(&argument).filter(|&(name, _)| !is_joined(name)) else {
            respelt.push(argument);
            continue;
        };
        let mut spelling = OsString::from(format!("{}{name}", if name.len() == 1 { "-" } else { "--" }));
        let flag = command.get_arguments().find(|flag| is_named(flag, name));
        let is_switch = flag.is_some_and(|flag| matches!(flag.get_action(), ArgAction::SetTrue));
        let value = match value.map(OsStr::as_encoded_bytes) {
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
    let text = argument.strip_prefix("--").or(argument.strip_prefix("-"))?;
    let (name, value) = text.split_once("=").map_or((text, None), |(name, value)| (name, Some(value)));
    let name = name.to_str().filter(|name| !name.is_empty())?;
    Some((if matches!(name, "help-hidden" | "help-list" | "help-list-hidden") { "help" } else { name }, value))
}

fn is_named(flag: &Arg, name: &str) -> bool {
    flag.get_long() == Some(name) || flag.get_short().is_some_and(|letter| name.chars().eq([letter]))
}

fn needs_value(flag: &Arg) -> bool {
    flag.get_num_args().is_some_and(|count| count.min_values() > 0)
}
