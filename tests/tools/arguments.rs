use std::fs;
use std::process::Command;

use crate::{KERNEL, assert_refused, run, run_in, text};

#[test]
fn response_files_nest_and_quote() {
    let directory = tempfile::tempdir().unwrap();
    let write = |name, contents: &str| fs::write(directory.path().join(name), contents).unwrap();
    write("my kernel.ll", KERNEL);
    write("outer", "\u{feff}\"my kernel.ll\"\r\n-o\r\n@inner --spirv-text");
    write("inner", r"my\ output");
    run_in(directory.path(), "@outer", b"").unwrap();
    assert_eq!(fs::read(directory.path().join("my output")).unwrap(), run("--spirv-text", KERNEL).unwrap());

    write("loop", "-r @./loop");
    write("open", "-o 'out");
    for (flags, words) in [("@loop", "includes itself"), ("@open", "quotation"), ("@absent", "@absent: cannot read")] {
        assert_refused(run_in(directory.path(), flags, b""), words);
    }
}

#[test]
fn a_switch_takes_a_truth_value_and_the_last_holds() {
    let (binary, listing) = (run("", KERNEL), run("--spirv-text", KERNEL));
    for flags in ["-spirv-text=true", "--spirv-text=1", "-spirv-text=0 -spirv-text", "-spirv-text -r=false --o -"] {
        assert_eq!(run(flags, KERNEL), listing, "{flags}");
    }
    for flags in ["-spirv-text=false", "--spirv-text -spirv-text=0"] {
        assert_eq!(run(flags, KERNEL), binary, "{flags}");
    }
    assert_refused(run("-spirv-text=perhaps", KERNEL), "perhaps");
    assert!(text("-help-hidden", "").contains("--fnvar-spec-enable"));
}

#[test]
fn file_names_may_start_with_a_dash() {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("-in.ll"), KERNEL).unwrap();
    run_in(directory.path(), "-o -out.spv -- -in.ll", b"").unwrap();
    assert_eq!(fs::read(directory.path().join("-out.spv")).unwrap(), run("", KERNEL).unwrap());
}

#[test]
fn flags_with_no_effect_say_so() {
    let plain = run("", KERNEL).unwrap();
    for (flag, warns) in [
        ("-spirv-lower-const-expr", false),
        ("-spirv-debug-info-version=nonsemantic-shader-200", false),
        ("--spirv-lower-const-expr=false", true),
        ("--spirv-erase-cl-md", true),
        ("--spirv-expand-step", true),
        ("--spirv-verify-regularize-passes", true),
        ("--spirv-use-llvm-backend-target", true),
    ] {
        let output = judges::feed(Command::new(env!("CARGO_BIN_EXE_llvm-spirv")).arg(flag), KERNEL.as_bytes()).unwrap();
        assert_eq!(output.stdout, plain, "{flag}");
        assert_eq!(String::from_utf8_lossy(&output.stderr).contains(&format!("{flag} has no effect")), warns, "{flag}");
    }
}

#[test]
fn flags_that_make_no_sense_together_are_refused() {
    for (flags, words) in [
        ("--to-text --to-binary", "cannot be used with"),
        ("--to-text -r", "cannot be used with"),
        ("-s -r", "cannot be used with"),
        ("--fnvar-spec-enable", "-r"),
        ("-r --fnvar-arch=3", "--fnvar-spec-enable"),
        ("-r --fnvar-spec-enable --fnvar-features=1,x", "'x'"),
        ("--spirv-debug-info-version=5", "ocl-100"),
    ] {
        assert_refused(run(flags, KERNEL), words);
    }
}
