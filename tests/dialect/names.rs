//! The program under the name `llvm-spirv-N`, which is how a driver asks for a release.

use std::os::unix::fs::symlink;
use std::process::Command;

use judges::feed;

use crate::{PROGRAM, run};

const IR: &[u8] = include_bytes!("hints.ll");

/// The output and the warnings of the program when it is called through a link with this name.
fn run_as(name: &str, flags: &str, input: &[u8]) -> (Vec<u8>, String) {
    let directory = tempfile::tempdir().unwrap();
    symlink(PROGRAM, directory.path().join(name)).unwrap();
    let output = feed(Command::new(directory.path().join(name)).args(flags.split_whitespace()), input).unwrap();
    let said = String::from_utf8_lossy(&output.stderr).into_owned();
    assert!(output.status.success(), "{said}");
    (output.stdout, said)
}

fn written_for(release: u32) -> (Vec<u8>, String) {
    (run(&format!("-s --llvm-version={release}"), IR).unwrap(), String::new())
}

#[test]
fn the_name_chooses_the_release_unless_the_flag_does() {
    assert!(run_as("llvm-spirv-18", "-s", IR) == written_for(18));
    assert!(run_as("llvm-spirv-20.1", "-s", IR) == written_for(20));
    assert!(run_as("llvm-spirv-18", "-s --llvm-version=21", IR) == written_for(21));
    assert!(written_for(18) != written_for(20) && written_for(18) != written_for(21));
}

#[test]
fn a_name_outside_the_range_gets_the_nearest_release() {
    assert!(run_as("llvm-spirv-23", "-s", IR) == written_for(22));
    let (output, said) = run_as("llvm-spirv-15", "-s", IR);
    assert!(output == written_for(17).0 && said.contains("warning") && said.contains("LLVM 15 may not read"), "{said}");
}

#[test]
fn other_names_choose_nothing() {
    for name in ["llvm-spirv-rs", "llvm-spirv-0.1.0", "translator-19"] {
        assert!(run_as(name, "-s", IR) == (run("-s", IR).unwrap(), String::new()), "{name}");
    }
}

#[test]
fn the_name_applies_to_the_reverse_translation_and_not_to_the_forward_one() {
    let ir = br#"target triple = "spir64" define spir_func void @f(ptr captures(none) %p) { ret void }"#;
    let spirv = run("", ir).unwrap();
    for name in ["llvm-spirv-14", "llvm-spirv-19", "llvm-spirv-23"] {
        assert!(run_as(name, "", ir) == (spirv.clone(), String::new()), "{name}");
    }
    for (name, parameter) in [("llvm-spirv-20", "ptr nocapture %p"), ("llvm-spirv-21", "ptr captures(none) %p")] {
        assert!(String::from_utf8(run_as(name, "-r -S", &spirv).0).unwrap().contains(parameter), "{name}");
    }
}
