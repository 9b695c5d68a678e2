//! An output is whole or absent.

use std::fs;
use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};

use crate::{KERNEL, PROGRAM, assert_fails, directory_with, functions, names_in, said, shell, spirv};

/// Its output is more than a pipe holds.
fn large() -> Vec<u8> {
    functions(2000).into_bytes()
}

#[test]
fn a_full_disk_leaves_what_was_there() {
    let directory = directory_with(&[("k.ll", &large()), ("old.spv", b"earlier")]);
    // A limit on the size of files stops a write half way, as a full disk does.
    for name in ["old.spv", "new.spv"] {
        assert_fails(&shell(directory.path(), &format!("ulimit -f 8; $0 k.ll -o {name}")), "cannot write it");
    }
    assert_fails(&shell(directory.path(), "$0 k.ll -o - >/dev/full"), "standard output: cannot write it: No space");
    assert_fails(&shell(directory.path(), "$0 k.ll --annotation-report=report -o - >/dev/full"), "No space");
    assert_eq!(names_in(directory.path()), ["k.ll", "old.spv"]);
    assert_eq!(fs::read(directory.path().join("old.spv")).unwrap(), b"earlier");
}

#[test]
fn a_closed_pipe_is_an_error_and_no_signal() {
    let directory = directory_with(&[("k.ll", &large())]);
    let output = shell(directory.path(), "$0 k.ll --annotation-report=report -o - | head -c 4");
    assert_fails(&output, "standard output: cannot write it: Broken pipe");
    assert_eq!(names_in(directory.path()), ["k.ll"]);
}

#[test]
fn a_kill_while_writing_leaves_nothing() {
    let directory = directory_with(&[("k.ll", &large())]);
    let mut command = Command::new(PROGRAM);
    command.current_dir(&directory).args(["k.ll", "--annotation-report=report", "-o", "-"]).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // The report has been written by now, and the program waits for room in the pipe.
    child.stdout.as_mut().unwrap().read_exact(&mut [0; 4]).unwrap();
    child.kill().unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(9));
    assert_eq!(names_in(directory.path()), ["k.ll"]);
}

#[test]
fn devices_and_links_are_written_through() {
    let directory = directory_with(&[("k.ll", KERNEL.as_bytes()), ("real.spv", b"")]);
    let line =
        "$0 k.ll -o /dev/null && test -c /dev/null && ln -s real.spv k.spv && $0 k.ll && test -L k.spv && $0 k.ll -o -";
    let output = shell(directory.path(), line);
    assert_eq!((said(&output), output.stdout), (String::new(), spirv(KERNEL)));
    assert_eq!(fs::read(directory.path().join("real.spv")).unwrap(), spirv(KERNEL));
    assert_eq!(names_in(directory.path()), ["k.ll", "k.spv", "real.spv"]);
}

#[test]
fn open_descriptors_keep_what_they_hold_and_dangling_links_are_followed() {
    let directory = directory_with(&[("k.ll", KERNEL.as_bytes()), ("log", b"earlier")]);
    let line = "$0 k.ll -o /dev/stdout >>log && $0 k.ll -o /dev/fd/3 3>>log && ln -s new.spv k.spv && $0 k.ll";
    assert_eq!(said(&shell(directory.path(), line)), "");
    let read = |name| fs::read(directory.path().join(name)).unwrap();
    assert_eq!(read("log"), [b"earlier".to_vec(), spirv(KERNEL), spirv(KERNEL)].concat());
    assert_eq!(read("new.spv"), spirv(KERNEL));
}

#[test]
fn a_final_slash_names_no_file() {
    let directory = directory_with(&[("k.ll", KERNEL.as_bytes()), ("notes", b"earlier")]);
    for name in ["notes/", "absent/", "absent/."] {
        assert_fails(&shell(directory.path(), &format!("$0 k.ll -o {name}")), "no such directory");
    }
    assert_eq!(names_in(directory.path()), ["k.ll", "notes"]);
    assert_eq!(fs::read(directory.path().join("notes")).unwrap(), b"earlier");
}

#[test]
fn paths_and_symbols_need_not_be_ascii() {
    let saved = format!("\u{feff}{}", KERNEL.trim_end().replace('\n', "\r\n"));
    let directory = directory_with(&[("ü 核/é.ll", saved.as_bytes())]);
    let line =
        r"cd 'ü 核' && $0 é.ll && cp é.ll $'\xff.ll' && $0 $'\xff.ll' && cmp é.spv $'\xff.spv' && $0 -r é.spv -S -o -";
    let output = shell(directory.path(), line);
    assert_eq!(said(&output), "");
    assert_eq!(fs::read(directory.path().join("ü 核/é.spv")).unwrap(), spirv(KERNEL));
    assert!(String::from_utf8(output.stdout).unwrap().contains(r#"@"gr\C3\B6\C3\9Fe\C2\B7\E6\A0\B8""#));
}
