//! With several jobs, the program goes on while LLVM's verifier and the lints still run. That must never show.

use std::process::{Command, Output};
use std::time::Duration;

use crate::{KERNEL, PROGRAM, assert_fails, bitcode, directory_with, names_in, said, shell, spirv};

/// Runs the program with one job and with two, which must make no difference.
fn either_way(input: &[u8], flags: &str) -> Output {
    let directory = directory_with(&[("in", input)]);
    let [alone, beside] = [1, 2].map(|jobs| shell(directory.path(), &format!("$0 in -o - -j{jobs} {flags}")));
    assert_eq!(said(&alone), said(&beside));
    assert!(alone == beside);
    beside
}

#[test]
fn what_the_verifier_rejects_is_an_error_whatever_the_walker_makes_of_it() {
    let bodies = [
        // This would give a valid module.
        "%a = add i32 0, 0\nbr label %next\nnext:\n%b = phi i32 [ 1, %0 ], [ 2, %0 ]\nret void",
        // This would be an internal error.
        "%a = add i32 %b, 1\n%b = add i32 %a, 1\nret void",
        // Following this pointer would never end.
        "%a = getelementptr i8, ptr %b, i64 0\n%b = getelementptr i8, ptr %c, i64 0\n%c = getelementptr i8, ptr %b, i64 0\n\
         call void @llvm.lifetime.start.p0(ptr %a)\nret void",
    ];
    for body in bodies {
        let ir = format!("target triple = \"spir64\"\ndefine spir_kernel void @k() {{\n{body}\n}}\n");
        for flags in ["", "-s"] {
            let output = either_way(ir.as_bytes(), flags);
            assert_fails(&output, "verifier");
            assert!(output.stdout.is_empty());
        }
    }
}

#[test]
fn broken_debug_information_is_dropped_with_one_warning() {
    let ir = format!("{KERNEL}!llvm.dbg.cu = !{{!0}}\n!0 = !{{}}\n");
    let output = either_way(ir.as_bytes(), "");
    assert_eq!(said(&output).matches("warning:").count(), 1, "{}", said(&output));
    assert_eq!(output.stdout, spirv(KERNEL));
}

#[test]
fn a_design_keeps_what_its_lints_find() {
    let design = |banks| {
        bitcode(&format!(
            r#"target triple = "spir64"
            @text = private constant [13 x i8] c"{{numbanks:{banks}}}\00", section "llvm.metadata"
            define spir_kernel void @k() {{
              %memory = alloca [64 x i32]
              call void @llvm.var.annotation.p0.p0(ptr %memory, ptr @text, ptr null, i32 0, ptr null)
              store i32 1, ptr %memory
              ret void
            }}"#
        ))
    };
    let flags = "--spirv-ext=+SPV_INTEL_fpga_memory_attributes";
    let [sound, faulty] = [4, 3].map(|banks| either_way(&design(banks), flags));
    assert!(sound.status.success() && sound.stderr.is_empty(), "{}", said(&sound));
    assert!(faulty.status.success() && said(&faulty).contains("power of two"), "{}", said(&faulty));
    assert_fails(&either_way(&design(3), &format!("{flags} -Werror")), "power of two");
}

#[test]
fn an_error_after_a_right_guess_has_its_message_and_its_ending() {
    let directory = directory_with(&[("k.ll", KERNEL.as_bytes())]);
    assert_fails(&shell(directory.path(), "$0 k.ll -j2 -o /dev/full"), "cannot write it");
    let aborted = shell(directory.path(), "$0 k.ll -j2 -o /dev/full --spirv-error-handling=abort; echo $?");
    assert_eq!(aborted.stdout, b"134\n");
    assert!(shell(directory.path(), "trap '' CHLD; exec $0 k.ll -j2").status.success());
    assert_eq!(names_in(directory.path()), ["k.ll", "k.spv"]);
}

#[test]
fn killing_the_program_ends_its_copy() {
    let directory = directory_with(&[("k.ll", KERNEL.as_bytes())]);
    assert!(shell(directory.path(), "mkfifo unread").status.success());
    let mut program =
        Command::new(PROGRAM).args(["k.ll", "-j2", "-o", "unread"]).current_dir(&directory).spawn().unwrap();
    let eventually = |look: &dyn Fn() -> Option<String>| {
        (0..6000).find_map(|_| {
            std::thread::sleep(Duration::from_millis(10));
            look()
        })
    };
    let children = format!("/proc/{0}/task/{0}/children", program.id());
    let copy = eventually(&|| std::fs::read_to_string(&children).ok().filter(|it| !it.is_empty()));
    program.kill().and_then(|()| program.wait()).unwrap();
    // A process that has ended has no command line, even before it is reaped.
    let command_line = format!("/proc/{}/cmdline", copy.expect("the program has forked").trim());
    let has_ended = || Some(std::fs::read_to_string(&command_line).unwrap_or_default()).filter(String::is_empty);
    assert!(eventually(&has_ended).is_some());
}
