//! A short run of the differential tester. `docs/differential-testing.md` has the long ones, and how to read a fault.

use std::ops::Range;

use differential::{Class, Comparison, Feature, Features, Finding, Graphs, Route, Stress, Translator};
use judges::{Builtins, Lavapipe, Llvm, Pocl, Validator};

const PROGRAM: &str = env!("CARGO_BIN_EXE_llvm-spirv");

fn translator() -> Option<Translator> {
    let validator = Validator::find().filter(Validator::is_current)?;
    Some(Translator { program: PROGRAM.into(), flags: Vec::new(), reverse_flags: Vec::new(), validator })
}

/// The translator within a shell script for each direction, in which it is `"$0"`.
fn scripted(forward: &str, reverse: &str) -> Option<Translator> {
    let [flags, reverse_flags] = [forward, reverse].map(|script| ["-c", script, PROGRAM].map(str::to_owned).to_vec());
    Some(Translator { program: "sh".into(), flags, reverse_flags, ..translator()? })
}

fn device(translator: Option<Translator>) -> Option<Route> {
    Some(Route::Device(translator?, Pocl::find()?))
}

fn reverse(translator: Option<Translator>) -> Option<Route> {
    Some(Route::Reverse(translator?, Builtins::find()?))
}

/// The way back, with a `sed` script on the IR that it gives.
fn spoilt_reverse(edit: &str) -> Option<Route> {
    reverse(scripted(r#""$0" "$@""#, &format!(r#""$0" -S "$@" | sed '{edit}'"#)))
}

fn tell(finding: &Finding) {
    println!("{finding}");
}

fn assert_agrees(route: Option<Route>, seeds: Range<u64>) {
    let (Some(llvm), Some(route)) = (Llvm::find(), route) else { return };
    let comparison = Comparison { llvm, routes: vec![route], features: Features::all(), batch_size: 50, threads: 2 };
    let report = comparison.run(seeds.clone(), tell);
    // A broken oracle would set everything aside.
    assert!(report.faults() == 0 && report.passed() + 5 >= seeds.count(), "{report}");
}

fn assert_caught(route: Option<Route>, features: &[Feature], class: Class, wording: &str) {
    let (Some(llvm), Some(route)) = (Llvm::find(), route) else { return };
    let mut findings = Vec::new();
    Comparison { llvm, routes: vec![route], features: Features::of(features), batch_size: 4, threads: 1 }
        .run(0..4, |finding| findings.push(finding.failure.clone()));
    assert!(findings.iter().any(|found| found.class == class && found.message.contains(wording)), "{findings:?}");
}

#[test]
fn generated_programs_compute_on_pocl_what_they_do_on_the_host() {
    assert_agrees(device(translator()), 0..100);
}

#[test]
fn generated_programs_compute_the_same_after_the_trip_back() {
    assert_agrees(reverse(translator()), 0..100);
}

#[test]
fn generated_programs_compute_the_same_with_the_builtins_of_opencl_2() {
    let reverse_flags = vec!["--spirv-target-env=CL2.0".to_owned()];
    assert_agrees(reverse(translator().map(|translator| Translator { reverse_flags, ..translator })), 100..150);
}

#[test]
fn a_translator_that_computes_other_values_is_caught() {
    assert_caught(device(scripted(r#"sed 's/= mul i/= add i/' | "$0" "$@""#, "")), &[], Class::Mismatch, "= mul i");
    assert_caught(spoilt_reverse("s/= mul i/= add i/"), &[], Class::Mismatch, "= mul i");
}

#[test]
fn a_builtin_with_a_wrong_name_is_caught() {
    assert_caught(spoilt_reverse("s/@_Z/@wrong_Z/"), &[Feature::Intrinsics], Class::Undefined, "wrong_Z");
}

#[test]
fn a_call_with_a_wrong_convention_is_caught() {
    assert_caught(spoilt_reverse("s/call spir_func/call/"), &[], Class::Invalid, "calling convention");
}

#[test]
fn stress_modules_are_translated_or_clearly_refused() {
    let (Some(llvm), Some(translator)) = (Llvm::find(), translator()) else { return };
    let report = Stress { llvm, translator, threads: 1 }.run(0..60, tell);
    assert!(report.faults() == 0 && report.passed() > 0, "{report}");
}

fn graphs(translator: Option<Translator>) -> Option<Graphs> {
    let mut translator = translator?;
    translator.validator = translator.validator.for_vulkan();
    Some(Graphs { llvm: Llvm::find()?, translator, lavapipe: Lavapipe::find()?, threads: 2 })
}

#[test]
fn shaders_with_any_control_flow_compute_on_lavapipe_what_they_do_on_the_host() {
    let Some(graphs) = graphs(translator()) else { return };
    let report = graphs.run(0..40, tell);
    assert!(report.passed() == 40 && report.irreducible() >= 10, "{report}");
}

#[test]
fn a_shader_that_takes_another_path_is_caught() {
    let Some(graphs) = graphs(scripted(r#"sed 's/= lshr i32/= shl i32/' | "$0" "$@""#, "")) else { return };
    let mut classes = Vec::new();
    graphs.run(0..2, |finding| classes.push(finding.failure.class));
    assert!(classes.contains(&Class::Mismatch), "{classes:?}");
}
