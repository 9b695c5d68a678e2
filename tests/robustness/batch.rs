//! Many inputs in one call.

use std::fs;

use crate::{KERNEL, assert_fails, directory_with, functions, names_in, said, shell, spirv};

#[test]
fn each_input_gets_the_output_that_it_would_alone() {
    let other = functions(3);
    let directory = directory_with(&[("a.ll", KERNEL.as_bytes()), ("sub/b.ll", other.as_bytes())]);
    let line = "mkdir all one && $0 a.ll sub/b.ll && $0 -j1 a.ll sub/b.ll -o all && $0 sub/b.ll -o one && $0 -r all/*";
    assert_eq!(said(&shell(directory.path(), line)), "");
    for (name, ir) in [("a", KERNEL), ("all/a", KERNEL), ("sub/b", &other), ("all/b", &other), ("one/b", &other)] {
        assert_eq!(fs::read(directory.path().join(format!("{name}.spv"))).unwrap(), spirv(ir), "{name}");
    }
    assert_eq!(names_in(&directory.path().join("all")), ["a.bc", "a.spv", "b.bc", "b.spv"]);
}

#[test]
fn a_bad_input_does_not_stop_the_others() {
    let directory = directory_with(&[("bad.ll", b"junk"), ("good.ll", KERNEL.as_bytes())]);
    let output = shell(directory.path(), "$0 -j1 bad.ll absent.ll good.ll");
    for words in ["bad.ll: not valid", "absent.ll: cannot read", "2 of 3 inputs failed"] {
        assert_fails(&output, words);
    }
    assert_eq!(names_in(directory.path()), ["bad.ll", "good.ll", "good.spv"]);
}

#[test]
fn neither_does_a_crash_or_a_kill() {
    for (signal, words) in [("SEGV", "slow.ll: the translator crashed"), ("KILL", "slow.ll: its process was ended")] {
        let directory = directory_with(&[("good.ll", KERNEL.as_bytes())]);
        // Opening the pipe returns once the input's process reads it.
        let line = format!(
            "mkfifo slow.ll; $0 -j1 slow.ll good.ll & exec 3>slow.ll; kill -{signal} $(grep -ls \"^PPid:.$!$\" /proc/*/status | grep -o '[0-9]*'); wait $!"
        );
        assert_fails(&shell(directory.path(), &line), words);
        assert_eq!(names_in(directory.path()), ["good.ll", "good.spv", "slow.ll"]);
    }
}

#[test]
fn a_kill_ends_the_inputs_processes_too() {
    let directory = directory_with(&[("good.ll", KERNEL.as_bytes())]);
    // `cat` ends when the last process that has the program's output does. The input's own waits on an open pipe.
    let line =
        "mkfifo slow.ll out; $0 -j1 slow.ll good.ll >out & exec 4<out 3>slow.ll; kill -KILL $!; timeout 60 cat <&4";
    assert!(shell(directory.path(), line).status.success());
}

#[test]
fn children_that_the_shell_has_left_are_no_inputs() {
    let directory = directory_with(&[("a.ll", KERNEL.as_bytes()), ("b.ll", KERNEL.as_bytes())]);
    for prelude in ["false & false &", "trap '' CHLD;"] {
        let output = shell(directory.path(), &format!("{prelude} exec $0 -j1 a.ll b.ll"));
        assert!(output.status.success(), "{}", said(&output));
    }
}

#[test]
fn clashes_are_refused_before_anything_is_written() {
    let files = ["a.ll", "a.bc", "b.ll", "b.spv", "sub/a.ll"].map(|name| (name, KERNEL.as_bytes()));
    let directory = directory_with(&files);
    for (arguments, words) in [
        ("a.ll a.bc", "both a.ll and a.bc"),
        ("a.ll sub/../a.bc", "both a.ll and sub/../a.bc"),
        ("a.ll sub/a.ll -o sub", "both a.ll and sub/a.ll"),
        ("b.ll b.spv", "would replace an input"),
        ("a.ll b.ll -o c.spv", "must name a directory"),
        ("a.ll -", "standard input"),
        ("a.ll b.ll --annotation-report", "takes one input"),
    ] {
        assert_fails(&shell(directory.path(), &format!("$0 {arguments}")), words);
    }
    assert_eq!(names_in(directory.path()), ["a.bc", "a.ll", "b.ll", "b.spv", "sub"]);
}
