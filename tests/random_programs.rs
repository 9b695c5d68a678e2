//! A short run of the differential tester. `docs/differential-testing.md` has the long ones, and how to read a fault.

use differential::{Class, Comparison, Features, Finding, Stress, Translator};
use judges::{Llvm, Pocl, Validator};

fn translator() -> Option<Translator> {
    let validator = Validator::find().filter(Validator::is_current)?;
    Some(Translator { program: env!("CARGO_BIN_EXE_llvm-spirv").into(), flags: Vec::new(), validator })
}

fn tell(finding: &Finding) {
    println!("{finding}");
}

#[test]
fn generated_programs_compute_on_pocl_what_they_do_on_the_host() {
    let (Some(llvm), Some(device)) = (Llvm::find(), translator().zip(Pocl::find())) else { return };
    let comparison = Comparison { llvm, device: Some(device), features: Features::all(), batch_size: 50, threads: 2 };
    let report = comparison.run(0..100, tell);
    // A broken oracle would set everything aside.
    assert!(report.faults() == 0 && report.passed() >= 95, "{report}");
}

#[test]
fn a_translator_that_computes_other_values_is_caught() {
    let (Some(llvm), Some((translator, pocl))) = (Llvm::find(), translator().zip(Pocl::find())) else { return };
    let script = r#"sed 's/= mul i/= add i/' | "$0" "$@""#;
    let flags = ["-c", script, env!("CARGO_BIN_EXE_llvm-spirv")].map(str::to_owned).to_vec();
    let device = Some((Translator { program: "sh".into(), flags, ..translator }, pocl));
    let mut findings = Vec::new();
    Comparison { llvm, device, features: Features::of(&[]), batch_size: 4, threads: 1 }
        .run(0..4, |finding| findings.push(finding.failure.clone()));
    let is_caught = findings.iter().any(|found| found.class == Class::Mismatch && found.message.contains("= mul i"));
    assert!(is_caught, "{findings:?}");
}

#[test]
fn stress_modules_are_translated_or_clearly_refused() {
    let (Some(llvm), Some(translator)) = (Llvm::find(), translator()) else { return };
    let report = Stress { llvm, translator, threads: 1 }.run(0..60, tell);
    assert!(report.faults() == 0 && report.passed() > 0, "{report}");
}
