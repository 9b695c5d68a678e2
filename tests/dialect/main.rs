//! What `-r` and `-s` write for other releases of LLVM, judged by those releases.
//!
//! An older reader can misread bitcode in silence, but not text. So each file is written in both forms, and the reader
//! must find the same module in them.

mod debug;
mod names;
mod refusals;
mod spellings;

use std::ops::RangeInclusive;
use std::process::Command;

use judges::{Reader, feed, filter};
use regex::Regex;

const PROGRAM: &str = env!("CARGO_BIN_EXE_llvm-spirv");
const RELEASES: RangeInclusive<u32> = 17..=22;
const TRIPLE: &str = "target triple = \"spir64-unknown-unknown\"\n";

fn run(flags: &str, input: &[u8]) -> Result<Vec<u8>, String> {
    filter(Command::new(PROGRAM).args(flags.split_whitespace()), input)
}

/// The module that `release` finds in the program's output, and the program's warnings. `None` if it is not installed.
#[track_caller]
fn read(release: u32, flags: &str, input: &[u8]) -> Option<(String, String)> {
    let reader = Reader::find(release)?;
    let [bitcode, text] = [&[][..], &["-S"]].map(|form| {
        let output = feed(Command::new(PROGRAM).args(flags.split_whitespace()).args(form), input).unwrap();
        let said = String::from_utf8_lossy(&output.stderr).into_owned();
        assert!(output.status.success(), "{flags} {form:?}: {said}");
        let module = reader.read(&output.stdout).unwrap_or_else(|error| panic!("{flags} {form:?}: {error}"));
        (module, said)
    });
    assert!(sorted_lines(&bitcode.0) == sorted_lines(&text.0), "LLVM {release}, {flags}:\n{}\n{}", bitcode.0, text.0);
    assert_eq!(bitcode.1, text.1);
    Some(bitcode)
}

/// An upgrade declares its intrinsics anew, in an order of its own, which also renumbers the groups of attributes.
fn sorted_lines(module: &str) -> Vec<String> {
    let group = Regex::new(r"#\d+").unwrap();
    let mut lines = Vec::from_iter(module.lines().map(|line| group.replace_all(line, "#").into_owned()));
    lines.sort_unstable();
    lines
}

#[track_caller]
fn assert_has(module: &str, pattern: &str) {
    assert!(Regex::new(pattern).unwrap().is_match(module), "`{pattern}` is missing from:\n{module}");
}
