//! The FPGA stage: the report, strict mode, and what a case file cannot hold or spirv-dis cannot read.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use llvm_spirv::report::AccessKind;
use llvm_spirv::{Extensions, Options, SpirvTranslation, bytes_to_spirv};
use serde_json::json;

fn module(text: &str, body: &str) -> String {
    let spelled = text.replace('"', "\\22");
    format!(
        r#"target triple = "spir64"
        @text = private constant [{} x i8] c"{spelled}\00", section "llvm.metadata"
        @file = private constant [8 x i8] c"a\22\1B.cpp\00", section "llvm.metadata"
        define void @f(ptr addrspace(1) %p, i1 %again) {{
        entry:
          {}
          ret void
        }}
        !0 = distinct !{{!0, !{{!"llvm.loop.parallel_access_indices", !1, i32 3}}, !{{!"llvm.loop.intel.loopcount_max", i64 4294967301}}}}
        !1 = distinct !{{}}"#,
        text.len() + 1,
        body.replace("ANNOTATE(", "call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) ")
            .replace(", TEXT)", ", ptr @text, ptr @file, i32 7, ptr null)"),
    )
}

fn translate(ir: &str) -> SpirvTranslation {
    let mut options = Options::default();
    (options.extensions, options.annotation_report) = (Extensions::all(), true);
    bytes_to_spirv(ir.as_bytes(), &options).unwrap()
}

fn run(directory: &Path, ir: &str, flags: &[&str]) -> Output {
    fs::write(directory.join("in.ll"), ir).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_llvm-spirv"));
    command.current_dir(directory).args(["in.ll", "--spirv-ext=+all"]).args(flags).output().unwrap()
}

const LOAD_AND_PLAIN_STORE: &str = "%q = ANNOTATE(%p, TEXT)
    %next = getelementptr i32, ptr addrspace(1) %q, i64 1
    %0 = load i32, ptr addrspace(1) %next
    %1 = load i32, ptr addrspace(1) %q
    store i32 %0, ptr addrspace(1) %p";

#[test]
fn the_json_report_follows_version_1_of_its_schema() {
    let directory = tempfile::tempdir().unwrap();
    let output =
        run(directory.path(), &module("{6172:-1} \"note\"", LOAD_AND_PLAIN_STORE), &["--annotation-report=r.json"]);
    assert!(output.status.success() && directory.path().join("in.spv").exists());
    let mut report: serde_json::Value =
        serde_json::from_slice(&fs::read(directory.path().join("r.json")).unwrap()).unwrap();
    assert_eq!(report["annotations"][0]["warnings"].take().as_array().unwrap().len(), 1);
    let access = |kind, index, result, shared| json!({ "kind": kind, "function": "f", "block": "%entry", "index": index, "result": result, "source": null, "shared": shared });
    let block = |text, name, number, operand| json!({ "text": text, "decorations": [{ "name": name, "number": number, "operands": [operand] }], "instruction": null });
    let expected = json!({ "version": 1, "annotations": [{
        "carrier": "llvm.ptr.annotation",
        "source": { "file": "a\"\u{1b}.cpp", "line": 7 },
        "function": "f",
        "value": "%p",
        "text": "{6172:-1} \"note\"",
        "blocks": [
            block("{6172:-1}", "LatencyControlLabel", 6172, json!(-1)),
            block(" \"note\"", "UserSemantic", 5635, json!(" \"note\"")),
        ],
        "accesses": [access("load", 2, json!("%0"), false), access("load", 3, json!("%1"), false), access("store", 4, json!(null), true)],
        "warnings": null,
    }]});
    ["version", "annotations"].iter().for_each(|field| assert_eq!(report[field], expected[field]));
}

#[test]
fn the_table_goes_to_standard_output_unless_the_module_does() {
    let (directory, ir) = (tempfile::tempdir().unwrap(), module("{params:1}", LOAD_AND_PLAIN_STORE));
    let table = String::from_utf8(run(directory.path(), &ir, &["--annotation-report"]).stdout).unwrap();
    let row: Vec<_> =
        table.lines().last().unwrap().split("  ").filter(|cell| !cell.is_empty()).map(str::trim).collect();
    assert_eq!(row, ["a\"\\u{1b}.cpp:7", "access to p", "{params:1}", "BurstCoalesce", "2 loads in f"]);

    let piped = run(directory.path(), &ir, &["-annotation-report", "-o", "-"]);
    assert_eq!(piped.stdout, fs::read(directory.path().join("in.spv")).unwrap());
    assert_eq!(piped.stderr, table.as_bytes());
}

#[test]
fn a_failure_writes_neither_the_module_nor_the_report() {
    let strict = ["--annotations=strict", "--annotation-report=r.txt"];
    for (text, flags) in
        [("{numbank:4}", &strict[..]), ("{numbanks:4}", &["--annotation-report=r.txt", "-o", "absent/out.spv"])]
    {
        let directory = tempfile::tempdir().unwrap();
        assert_eq!(run(directory.path(), &module(text, LOAD_AND_PLAIN_STORE), flags).status.code(), Some(1));
        assert_eq!(fs::read_dir(directory.path()).unwrap().count(), 1);
    }
}

#[test]
fn fault_05_a_huge_block_is_kept_whole() {
    let text = format!("{{memory:{}}}", "A".repeat(200_000));
    let translation = translate(&module(&text, "%q = ANNOTATE(%p, TEXT)"));
    assert!(translation.disassemble().contains(&format!("MemoryALTERA \"{}\"", "A".repeat(200_000))));
    assert!(translation.warnings[0].to_string().len() < 1000);
}

#[test]
fn fault_30_one_string_on_many_stores_lands_on_each_and_warns_once() {
    let store = |i| {
        format!(
            "%p{i} = getelementptr i32, ptr addrspace(1) %p, i64 {i}\n%q{i} = ANNOTATE(%p{i}, TEXT)\nstore i32 0, ptr addrspace(1) %q{i}\n"
        )
    };
    let translation = translate(&module("{params:1}{bankwdith:4}", &String::from_iter((0..20_000).map(store))));
    assert_eq!(translation.disassemble().matches("BurstCoalesce").count(), 20_000);
    assert_eq!(translation.warnings.len(), 1);
    let entries = translation.annotation_report.unwrap().entries;
    assert!(entries.iter().all(|entry| entry.accesses.iter().map(|access| access.kind).eq([AccessKind::Store])));
}

#[test]
fn a_loop_names_its_arrays_and_its_trip_counts() {
    let body = "br label %loop
    loop:
      %element = getelementptr i32, ptr addrspace(1) %p, i64 1, !llvm.index.group !1
      br i1 %again, label %loop, label %done, !llvm.loop !0
    done:";
    let listing = translate(&module("", body)).disassemble();
    let controls = "DependencyArrayALTERA|LoopCountALTERA 1 %p 3 18446744073709551615 4294967301 18446744073709551615";
    assert!(listing.contains(&format!("OpLoopMerge %done %loop {controls}")), "{listing}");
}

#[test]
fn decorations_that_no_grammar_has_are_written_by_number() {
    let ir = r#"target triple = "spir64"
        @g = addrspace(1) global i32 0, !spirv.Decorations !{!{i32 6147, i32 1, !"g"}, !{i32 6149, i1 true}}
        define void @f() !loop_fuse !{i32 3, i32 1} { ret void }"#;
    let listing = translate(ir).disassemble();
    for line in [
        "OpCapability !6146",
        "OpDecorate %g !6147 !1 \"g\"",
        "OpDecorate %g !6149 !1",
        "%f FuseLoopsInFunctionALTERA 3 1",
    ] {
        assert!(listing.contains(line), "{listing}");
    }
}

#[test]
fn the_example_stage_reports_and_then_catches_a_typo() {
    let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/fpga-stage");
    let Some(_) = judges::clang(&example.join("histogram.cl"), &[]) else { return };
    let out = tempfile::tempdir().unwrap();
    let output = Command::new(example.join("run"))
        .arg(out.path())
        .env("LLVM_SPIRV", env!("CARGO_BIN_EXE_llvm-spirv"))
        .output()
        .unwrap();
    let (shown, said) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    assert!(
        output.status.success() && shown.contains("Numbanks 4") && shown.contains("CacheSize 1024"),
        "{shown}{said}"
    );
    assert!(said.contains("histogram.cl:13") && said.contains("`numbanks`") && !out.path().join("typo.spv").exists());
    if let Some(validator) = judges::Validator::find().filter(judges::Validator::is_current) {
        validator.validate(&fs::read(out.path().join("histogram.spv")).unwrap()).unwrap();
    }
}

#[test]
fn the_report_has_siblings_as_shared_and_no_unreachable_code() {
    let body = "%a = ANNOTATE(%p, TEXT)
      %b = ANNOTATE(%p, TEXT)
      store i32 0, ptr addrspace(1) %b
      ret void
    dead:
      %c = ANNOTATE(%p, TEXT)
      store i32 0, ptr addrspace(1) %a";
    let entries = translate(&module("{params:1}", body)).annotation_report.unwrap().entries;
    let shared = entries.iter().map(|entry| Vec::from_iter(entry.accesses.iter().map(|access| access.shared)));
    assert_eq!(Vec::from_iter(shared), [[true], [false]]);
}

#[test]
fn the_report_of_a_pointer_walk_grows_with_its_length() {
    let step = |i: usize| {
        format!("%q{i} = ANNOTATE(%p{i}, TEXT)\nstore i8 0, ptr addrspace(1) %q{i}\n")
            + &format!("%p{} = getelementptr i8, ptr addrspace(1) %q{i}, i64 1\n", i + 1)
    };
    let body = String::from_iter((0..2000).map(step)).replace("%p0", "%p");
    let entries = translate(&module("{6172:1}", &body)).annotation_report.unwrap().entries;
    assert!(entries.iter().all(|entry| (1..=17).contains(&entry.accesses.len())));
}
