//! One report for a build that translates its modules one by one.

use std::fs;
use std::path::Path;

use llvm_spirv::report::Report;

use crate::{module, run};

const MERGE: [&str; 2] = ["--annotation-report=all.json", "--annotation-report-merge"];

/// Writes a module with one kernel, and gives its path.
fn write(root: &Path, path: &str, kernel: &str) -> String {
    let body = "%v = alloca [8 x i32]\nVAR(%v, {numbanks:2})\nstore i32 0, ptr %v\nret void";
    fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
    fs::write(root.join(path), module(&format!("define spir_kernel void @{kernel}() {{\n{body}\n}}"))).unwrap();
    path.to_owned()
}

fn add(root: &Path, path: &str, kernel: &str) {
    assert!(run(root, &[&write(root, path, kernel), MERGE[0], MERGE[1]]).status.success());
}

fn kernels(root: &Path) -> Vec<String> {
    let report: Report = serde_json::from_slice(&fs::read(root.join("all.json")).unwrap()).unwrap();
    assert_eq!(report.entries.len(), report.kernels.len());
    report.kernels.into_iter().map(|kernel| kernel.name).collect()
}

#[test]
fn calls_at_once_lose_nothing_and_give_the_same_report_as_one_call() {
    let directory = tempfile::tempdir().unwrap();
    let (root, names) = (directory.path(), Vec::from_iter((10..26).map(|number| format!("k{number}"))));
    std::thread::scope(|scope| {
        names.iter().rev().for_each(|name| drop(scope.spawn(move || add(root, &format!("{name}.ll"), name))))
    });
    assert_eq!(kernels(root), names);

    let apart = fs::read(root.join("all.json")).unwrap();
    fs::remove_file(root.join("all.json")).unwrap();
    let inputs = Vec::from_iter(names.iter().map(|name| format!("{name}.ll")));
    assert!(run(root, &Vec::from_iter(inputs.iter().map(String::as_str).chain(MERGE))).status.success());
    assert_eq!(fs::read(root.join("all.json")).unwrap(), apart);
}

#[test]
fn a_new_build_replaces_the_old_one() {
    let directory = tempfile::tempdir().unwrap();
    let root = directory.path();
    [("first/0.ll", "a"), ("first/1.ll", "b"), ("first/1.ll", "c")]
        .iter()
        .for_each(|(path, kernel)| add(root, path, kernel));
    assert_eq!(kernels(root), ["a", "c"]);
    // A build that was killed leaves its directory behind.
    add(root, "second/0.ll", "c");
    assert_eq!(kernels(root), ["a", "c"]);
    fs::remove_dir_all(root.join("first")).unwrap();
    add(root, "second/1.ll", "d");
    assert_eq!(kernels(root), ["c", "d"]);
    fs::remove_file(root.join("all.json")).unwrap();
    add(root, "second/2.ll", "e");
    assert_eq!(kernels(root), ["e"]);
}

#[test]
fn a_failure_leaves_the_report_as_it_was() {
    let directory = tempfile::tempdir().unwrap();
    let root = directory.path();
    add(root, "a.ll", "a");
    assert!(!run(root, &[&write(root, "b.ll", "b"), MERGE[0], MERGE[1], "-o", "absent/b.spv"]).status.success());
    add(root, "c.ll", "c");
    assert_eq!(kernels(root), ["a", "c"]);

    fs::write(root.join("all.json.parts/modules.json"), "[{").unwrap();
    let refused = run(root, &["b.ll", MERGE[0], MERGE[1]]);
    assert!(
        !refused.status.success()
            && String::from_utf8_lossy(&refused.stderr).contains("all.json.parts: cannot add to it")
    );
    assert_eq!(kernels(root), ["a", "c"]);
    assert!(
        String::from_utf8_lossy(&run(root, &["b.ll", "--annotation-report", MERGE[1]]).stderr).contains("needs a file")
    );
}
