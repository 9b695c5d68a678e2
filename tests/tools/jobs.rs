use std::fs;

use crate::{KERNEL, assert_refused, incumbent, run, run_in, text};

#[test]
fn the_report_has_the_words_of_llvm_spirv() {
    let module = run("--spirv-max-version=1.1 --spirv-ext=+SPV_KHR_no_integer_wrap_decoration", KERNEL).unwrap();
    let report = text("--spirv-print-report", &module);
    assert!(report.contains(" Number of extensions: 1\n  Extension: SPV_KHR_no_integer_wrap_decoration\n"), "{report}");
    assert_eq!(text("--spirv-print-report --spirv-text", run("--to-text", &module).unwrap()), report);
    incumbent("--spirv-print-report", &module).inspect(|theirs| assert_eq!(String::from_utf8_lossy(theirs), report));
    assert_refused(run("--spirv-print-report", &module[..20]), "OpMemoryModel");
}

#[test]
fn the_report_gets_past_what_cannot_be_translated() {
    let module = "119734787 65536 0 1 0\n2 Capability 7999\n3 MemoryModel 2 2\n2 7998 0";
    assert!(text("--spirv-print-report --spirv-text", module).contains("  Capability: 7999\n"));
}

#[test]
fn legalised_ir_has_no_odd_integer_and_translates_as_the_input_does() {
    let ir = r#"
        target triple = "spir64"
        define spir_func i32 @low_sum(i32 %a) {
          %narrow = trunc i32 %a to i5
          %sum = add i5 %narrow, 9
          %wide = sext i5 %sum to i32
          ret i32 %wide
        }
    "#;
    assert!(!text("-s -S", ir).contains("i5"));
    assert!(text("-s -S --spirv-ext=+SPV_INTEL_arbitrary_precision_integers", ir).contains("add i5"));
    assert_eq!(run("", run("-s", ir).unwrap()), run("", ir));
    assert_refused(run("-s", r#"target triple = "x86_64""#), "x86_64");
}

#[test]
fn outputs_have_the_names_that_llvm_spirv_gives_them() {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("k.ll"), KERNEL).unwrap();
    let step = |flags, name, start: &[u8]| {
        let _ = fs::remove_file(directory.path().join(name));
        run_in(directory.path(), flags, b"").unwrap();
        assert!(fs::read(directory.path().join(name)).unwrap().starts_with(start), "{flags}");
    };
    step("-s k.ll", "k.regularized.bc", b"BC");
    step("-spirv-text k.ll", "k.spt", b"119734787 ");
    step("-to-binary k.spt", "k.spv", &[3, 2, 0x23, 7]);
    step("-to-text k.spv", "k.spt", b"119734787 ");
    step("-r -spirv-text k.spt", "k.bc", b"BC");
}
