//! A short run of the differential tester. `docs/differential-testing.md` has the long ones, and how to read a fault.

use std::collections::BTreeSet;
use std::ops::Range;

use differential::Flavour::{Kernel, KernelOnVulkan, Shader};
use differential::{
    Class, Comparison, Driver, Failure, Feature, Features, Finding, Flavour, Route, Sampler, Stress, Subject,
    Translator,
};
use judges::{Builtins, Lavapipe, Llvm, Validator};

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

/// The translator, with a `sed` script on the bytes of the SPIR-V that it writes.
fn tampering(edit: &str) -> Option<Translator> {
    scripted(&format!(r#""$0" "$@" | LC_ALL=C sed '{edit}'"#), r#""$0" "$@""#)
}

/// The translator, with a `sed` script on the IR that `-r` gives.
fn tampering_on_the_way_back(edit: &str) -> Option<Translator> {
    scripted(r#""$0" "$@""#, &format!(r#""$0" -S "$@" | sed '{edit}'"#))
}

/// Each of these changes an instruction's first word, which is its opcode and its length.
const PRODUCTS_TO_SUMS: &str = r"s/\x84\x00\x05\x00/\x80\x00\x05\x00/g";
const XORS_TO_ORS: &str = r"s/\xc6\x00\x05\x00/\xc5\x00\x05\x00/g";
const ATOMIC_ANDS_TO_STORES: &str = r"s/\xf0\x00\x07\x00/\xe5\x00\x07\x00/g";

fn judged_as(flavour: Flavour, translator: Option<Translator>) -> Option<Translator> {
    let translator = translator?;
    let validator = translator.validator.clone();
    Some(Translator {
        validator: if flavour.is_for_vulkan() { validator.for_vulkan() } else { validator },
        flags: [translator.flags, flavour.flags()].concat(),
        ..translator
    })
}

fn device(flavour: Flavour, translator: Option<Translator>) -> Option<Route> {
    Some(Route::Device(judged_as(flavour, translator)?, Driver::find(flavour)?))
}

fn round_trip(flavour: Flavour, translator: Option<Translator>) -> Option<Route> {
    Some(Route::RoundTrip(judged_as(flavour, translator)?, Driver::find(flavour)?))
}

fn reverse(translator: Option<Translator>) -> Option<Route> {
    Some(Route::Reverse(translator?, Builtins::find()?))
}

fn tell(finding: &Finding) {
    println!("{finding}");
}

fn assert_agrees(flavour: Flavour, routes: impl IntoIterator<Item = Option<Route>>, seeds: Range<u64>) {
    let (Some(llvm), Some(routes)) = (Llvm::find(), routes.into_iter().collect()) else { return };
    let (features, batch_size) = (Features::all().in_flavour(flavour), flavour.batch_size());
    let report = Comparison { llvm, routes, features, batch_size, threads: 2 }.run(seeds.clone(), tell);
    // A broken oracle would set everything aside.
    assert!(report.faults() == 0 && report.passed() + 5 >= seeds.count(), "{report}");
}

/// Each of `legs` must report a failure of the class, with the wording, on one of the seeds.
fn assert_caught(
    route: Option<Route>,
    features: Features,
    seeds: Range<u64>,
    legs: &[&str],
    (class, wording): (Class, &str),
) {
    let (Some(llvm), Some(route)) = (Llvm::find(), route) else { return };
    let mut findings = Vec::new();
    Comparison { llvm, routes: vec![route], features, batch_size: 4, threads: 1 }
        .run(seeds, |finding| findings.push((finding.leg, finding.failure.clone())));
    for leg in legs {
        let is_it =
            |(name, found): &(&str, Failure)| name == leg && found.class == class && found.message.contains(wording);
        assert!(findings.iter().any(is_it), "{leg}: {findings:?}");
    }
}

const DEVICE_LEGS: &[&str] = &["before-opt", "after-opt"];
const REVERSE_LEGS: &[&str] = &["reverse-before-opt", "reverse-after-opt"];
const ANY_MISMATCH: (Class, &str) = (Class::Mismatch, "slot out+");

#[test]
fn generated_programs_compute_what_they_do_on_the_host_on_pocl_and_after_the_trip_back() {
    // Where PoCL crashes, the trip back tells whether the module or PoCL is at fault.
    assert_agrees(Kernel, [device(Kernel, translator()), reverse(translator())], 0..50);
}

#[test]
fn generated_programs_compute_the_same_with_the_builtins_of_opencl_2() {
    let reverse_flags = vec!["--spirv-target-env=CL2.0".to_owned()];
    assert_agrees(
        Kernel,
        [reverse(translator().map(|translator| Translator { reverse_flags, ..translator }))],
        100..150,
    );
}

#[test]
fn generated_programs_compute_on_lavapipe_what_they_do_on_the_host() {
    assert_agrees(Shader, [device(Shader, translator())], 0..20);
}

#[test]
fn generated_kernels_compute_on_lavapipe_what_they_do_on_the_host() {
    assert_agrees(KernelOnVulkan, [device(KernelOnVulkan, translator())], 0..20);
}

#[test]
fn generated_programs_compute_the_same_after_a_round_trip_through_the_optimiser() {
    assert_agrees(Kernel, [round_trip(Kernel, translator())], 150..200);
    assert_agrees(Shader, [round_trip(Shader, translator())], 40..60);
}

#[test]
fn a_translator_that_computes_other_values_is_caught() {
    let (features, products) = (Features::of(&[]), (Class::Mismatch, "= mul i"));
    assert_caught(device(Kernel, tampering(PRODUCTS_TO_SUMS)), features, 0..4, DEVICE_LEGS, products);
    assert_caught(
        device(Shader, tampering(PRODUCTS_TO_SUMS)),
        features.in_flavour(Shader),
        0..4,
        DEVICE_LEGS,
        ANY_MISMATCH,
    );
    assert_caught(reverse(tampering_on_the_way_back("s/= mul i/= add i/")), features, 0..4, REVERSE_LEGS, products);
}

#[test]
fn a_round_trip_that_computes_other_values_is_caught() {
    for flavour in [Kernel, Shader] {
        let route = round_trip(flavour, tampering_on_the_way_back("s/= mul i/= add i/"));
        assert_caught(route, Features::of(&[]).in_flavour(flavour), 0..4, &["round-trip"], ANY_MISMATCH);
    }
}

#[test]
fn a_store_that_spoils_its_neighbours_is_caught() {
    let features = Features::of(&[Feature::Unions]).in_flavour(Shader);
    assert_caught(device(Shader, tampering(ATOMIC_ANDS_TO_STORES)), features, 0..4, DEVICE_LEGS, ANY_MISMATCH);
}

#[test]
fn a_work_item_that_goes_on_after_a_trap_is_caught() {
    let going_on = r#"sed '/@llvm.trap/d; s/br i1 %v[0-9]*, label %failed/br i1 false, label %failed/' | "$0" "$@""#;
    for (flavour, seeds) in [(Kernel, 49..50), (Shader, 0..16)] {
        let features = Features::of(&[Feature::Traps, Feature::Control]).in_flavour(flavour);
        assert_caught(device(flavour, scripted(going_on, "")), features, seeds, &["before-opt"], ANY_MISMATCH);
    }
}

#[test]
fn a_builtin_with_a_wrong_name_is_caught() {
    let (route, features) =
        (reverse(tampering_on_the_way_back("s/@_Z/@wrong_Z/")), Features::of(&[Feature::Intrinsics]));
    assert_caught(route, features, 0..4, REVERSE_LEGS, (Class::Undefined, "wrong_Z"));
}

#[test]
fn a_call_with_a_wrong_convention_is_caught() {
    let route = reverse(tampering_on_the_way_back("s/call spir_func/call/"));
    assert_caught(route, Features::of(&[]), 0..4, REVERSE_LEGS, (Class::Invalid, "calling convention"));
}

#[test]
fn stress_modules_are_translated_or_clearly_refused() {
    let (Some(llvm), Some(translator)) = (Llvm::find(), translator()) else { return };
    let report = Stress { llvm, translator, threads: 1 }.run(0..60, tell);
    assert!(report.faults() == 0 && report.passed() > 0, "{report}");
}

fn sampler(subject: Subject, translator: Option<Translator>) -> Option<Sampler> {
    let translator = judged_as(Shader, translator)?;
    Some(Sampler { subject, llvm: Llvm::find()?, translator, lavapipe: Lavapipe::find()?, threads: 2 })
}

/// At least `legs` of the five legs must report a mismatch on one of the seeds.
fn assert_samples_caught(subject: Subject, translator: Option<Translator>, seeds: Range<u64>, legs: usize) {
    let Some(sampler) = sampler(subject, translator) else { return };
    let mut failed = BTreeSet::new();
    sampler.run(seeds, |finding| failed.extend((finding.failure.class == Class::Mismatch).then_some(finding.leg)));
    assert!(failed.len() >= legs, "{failed:?}");
}

#[test]
fn shaders_with_any_control_flow_compute_on_lavapipe_what_they_do_on_the_host() {
    let Some(graphs) = sampler(Subject::Graphs, translator()) else { return };
    let report = graphs.run(0..40, tell);
    assert!(report.passed() == 40 && report.irreducible() >= 10, "{report}");
}

#[test]
fn invocations_that_diverge_compute_on_lavapipe_what_they_do_on_the_host() {
    let Some(waves) = sampler(Subject::Waves, translator()) else { return };
    let report = waves.run(0..20, tell);
    // LLVM's inliner breaks the tokens of a few, which are set aside.
    assert!(report.faults() == 0 && report.passed() >= 18, "{report}");
}

#[test]
fn a_shader_that_takes_another_path_is_caught() {
    assert_samples_caught(Subject::Graphs, tampering(PRODUCTS_TO_SUMS), 0..2, 5);
    assert_samples_caught(Subject::Waves, tampering(XORS_TO_ORS), 0..2, 5);
}

#[test]
fn a_translator_that_ignores_convergence_tokens_is_caught() {
    let forward = r#"opt-22 -S | sed '/call token/d; s/\[ "convergencectrl"([^)]*) \]//' | "$0" "$@""#;
    assert_samples_caught(Subject::Waves, scripted(forward, r#""$0" "$@""#), 0..10, 1);
}
