//! Warnings by name: the `-W` flags, the count of repeats, and messages as JSON.

use std::fs;
use std::process::Command;

use llvm_spirv::inkwell::context::Context;
use llvm_spirv::{Options, ReverseOptions, WarningPolicy};
use serde_json::{Value, json};

/// Has the warnings `hint-needs-extension`, three times in one function, and `unknown-spirv-builtin`.
const IR: &str = r#"target triple = "spir64"
    declare spir_func void @__spirv_Nothing()
    define spir_kernel void @k(i1 %again) {
      call spir_func void @__spirv_Nothing()
      br label %a
    a: br i1 %again, label %a, label %b, !llvm.loop !0
    b: br i1 %again, label %b, label %c, !llvm.loop !1
    c: br i1 %again, label %c, label %d, !llvm.loop !2
    d: ret void
    }
    !0 = distinct !{!0, !3}
    !1 = distinct !{!1, !3}
    !2 = distinct !{!2, !3}
    !3 = !{!"llvm.loop.ii.count", i32 1}"#;

/// The exit code, whether the output exists, and standard error.
fn run(ir: &str, flags: &str) -> (i32, bool, String) {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("k.ll"), ir).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_llvm-spirv"));
    let output = command
        .current_dir(&directory)
        .env_remove("LLVM_SPIRV_LOG")
        .arg("k.ll")
        .args(flags.split_whitespace())
        .output()
        .unwrap();
    (output.status.code().unwrap(), directory.path().join("k.spv").exists(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn flags_silence_a_warning_or_make_it_an_error_as_clangs_do() {
    for (flags, expected) in [
        ("", "ww"),
        ("-w", "--"),
        ("-Wno-hint-needs-extension", "w-"),
        ("-Wno-hint-needs-extension -Whint-needs-extension", "ww"),
        ("-Wno-annotation", "w-"),
        ("-Wno-all -Wdropped", "w-"),
        ("-Werror", "ee"),
        ("-Werror -Wno-error", "ww"),
        ("-Werror -w", "--"),
        ("-Werror -Wno-unknown-spirv-builtin", "-e"),
        ("-Wno-error=hint-needs-extension -Werror", "ew"),
        ("-Wno-all -Werror=hint-needs-extension", "-e"),
        ("-Wno-all -Wno-error=hint-needs-extension", "--"),
        ("--annotations=strict", "we"),
        ("-Wno-error=hint-needs-extension --annotations=strict", "ww"),
    ] {
        let (code, is_written, said) = run(IR, flags);
        let level = |name: &str| {
            said.lines()
                .find(|line| line.ends_with(&format!("-W{name}]")))
                .map_or('-', |line| line.as_bytes()[12].into())
        };
        assert_eq!(
            String::from_iter(["unknown-spirv-builtin", "hint-needs-extension"].map(level)),
            expected,
            "{flags}: {said}"
        );
        assert_eq!((code, is_written), if expected.contains('e') { (1, false) } else { (0, true) }, "{flags}");
    }
}

#[test]
fn the_programs_own_warnings_have_names_too() {
    let quiet = "--spirv-expand-step -Wno-annotation -Wno-unknown-spirv-builtin";
    assert!(run(IR, quiet).2.trim_end().ends_with("[-Wflag-without-effect]"));
    assert_eq!(run(IR, &format!("{quiet} -Wno-flag-without-effect")), (0, true, String::new()));
    assert_eq!(run(IR, &format!("{quiet} -Werror")).0, 1);
}

#[test]
fn an_unknown_name_is_a_warning_with_the_nearest() {
    let (code, is_written, said) = run(IR, "-Werror=hint-need-extension");
    assert_eq!(run(IR, "-Wextra -Wno-everything -Werror=unknown-warning-option").0, 1);
    assert!(code == 0 && is_written && said.contains("did you mean `hint-needs-extension`?"), "{said}");
    assert!(WarningPolicy::default().apply("-W").is_err() && WarningPolicy::default().apply("error").is_err());
}

#[test]
fn repeats_are_counted_whatever_the_threads() {
    let said = run(IR, "").2;
    assert_eq!(said.matches("hint-needs-extension").count(), 1);
    assert!(said.contains("(3 times) [-Whint-needs-extension]"), "{said}");

    let context = Context::create();
    let bitcode = llvm_spirv::read_llvm(&context, IR.as_bytes()).unwrap().write_bitcode_to_memory();
    let mut options = Options::default();
    options.jobs = 3.try_into().ok();
    let warnings = llvm_spirv::bytes_to_spirv(bitcode.as_slice(), &options).unwrap().warnings;
    assert_eq!(Vec::from_iter(warnings.iter().map(|warning| warning.count())), [1, 3]);
}

#[test]
fn a_policy_holds_on_the_way_back_too() {
    let ir = r#"target triple = "spir64"
        define spir_func void @f(ptr %p) !dbg !3 { ret void }
        !llvm.dbg.cu = !{!0}
        !llvm.module.flags = !{!2}
        !0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug)
        !1 = !DIFile(filename: "k.cl", directory: "")
        !2 = !{i32 2, !"Debug Info Version", i32 3}
        !3 = distinct !DISubprogram(name: "f", file: !1, type: !DISubroutineType(types: !{null}), unit: !0, spFlags: DISPFlagDefinition)"#;
    let mut options = Options::default();
    options.debug_format = Some(llvm_spirv::DebugFormat::NonSemantic100);
    let mut spirv = llvm_spirv::bytes_to_spirv(ir.as_bytes(), &options).unwrap().to_bytes();
    // An instruction set that the reader does not know is left out, with a warning.
    let name = spirv.windows(6).position(|bytes| bytes == b"Shader").unwrap();
    spirv[name] = b'X';

    let (context, mut options) = (Context::create(), ReverseOptions::default());
    let warnings = llvm_spirv::bytes_to_llvm(&context, &spirv, &options).unwrap().warnings;
    assert!(warnings.len() == 1 && warnings[0].count() > 1, "{warnings:?}");
    options.warnings.apply(&format!("-Werror={}", warnings[0].code())).unwrap();
    assert_eq!(llvm_spirv::bytes_to_llvm(&context, &spirv, &options).unwrap_err().code(), "warnings-are-errors");
}

#[test]
fn each_message_is_one_line_of_json() {
    let lines = |ir: &str, flags: &str| {
        let said = run(ir, &format!("--message-format=json {flags}")).2;
        Vec::from_iter(said.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()))
    };
    let [warning, error] = &mut lines(&IR.replace("@k(", r#"@"k\22\0A"("#), "-Wno-dropped -Werror")[..] else {
        panic!()
    };
    assert!(
        warning["rendered"]
            .take()
            .as_str()
            .unwrap()
            .starts_with("llvm-spirv: error: k.ll: `llvm.loop.ii.count` is left out")
    );
    let expected = json!({
        "level": "error", "code": "hint-needs-extension", "input": "k.ll", "count": 3, "snippet": null, "rendered": null,
        "message": "`llvm.loop.ii.count` is left out, because it needs the extension SPV_INTEL_fpga_loop_controls",
        "location": { "function": "k\"\n", "global": null, "word": null, "line": null, "instruction": null, "source": null },
        "help": "add --spirv-ext=+SPV_INTEL_fpga_loop_controls",
    });
    assert_eq!(*warning, expected);
    assert_eq!(error["code"], "warnings-are-errors");
    assert_eq!(lines("nonsense", "")[0]["level"], "error");
    assert_eq!(lines(IR, "-w -o absent/k.spv")[0]["code"], Value::Null);
}
