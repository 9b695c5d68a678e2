//! Constructs that have an older spelling, and hints that an older release does without.

use judges::{Reader, filter, incumbent};
use llvm_spirv::inkwell::context::Context;
use llvm_spirv::{LlvmFormat, LlvmVersion, ReverseOptions};

use crate::{RELEASES, assert_has, read, run, sorted_lines};

const EXTENSIONS: &str =
    "--spirv-ext=+SPV_INTEL_masked_gather_scatter,+SPV_INTEL_variable_length_array,+SPV_KHR_bit_instructions";

fn spirv() -> Vec<u8> {
    run(EXTENSIONS, include_bytes!("respelt.ll")).unwrap()
}

/// Checks that `release` has found in `respelt.ll` all that it says.
fn check_meaning(release: u32, module: &str) {
    let since = |first: u32, newer: &'static str, older: &'static str| if release >= first { newer } else { older };
    for pattern in [
        r"@third = .* getelementptr inbounds \(.*@table, i64 0, i\d+ 2\)",
        r"@beyond = .* getelementptr \(.*@table, i64 3, i\d+ 1\)",
        r#"c"captures\(none\) splat \(i32 1\) \\22;\(""#,
        since(21, r#"byval\(i32\).* captures\(none\) %"captures\(none\)""#, r#"nocapture byval\(i32\).* %"captures\("#),
        since(22, r"lifetime.start.p0\(ptr %triple\)", r"lifetime.start.p0\(i64 12, ptr %triple\)"),
        since(22, r"lifetime.end.p0\(ptr %triple\)", r"lifetime.end.p0\(i64 12, ptr %triple\)"),
        since(20, r"%a, splat \(i32 7\)", r"%a, <i32 7, i32 7, i32 7>"),
        since(20, r"%b, splat \(float 5.0+e-01\)", r"%b, <float 5.0+e-01, float 5.0+e-01>"),
        since(22, r"gather.* align 8 %\w+, <4 x i1>", r"gather.*\)> %\w+, i32 8, <4 x i1>"),
        since(22, r"scatter.* align 4 %\w+, <4 x i1>", r"scatter.*\)> %\w+, i32 4, <4 x i1>"),
        since(18, r"%mark = call ptr @llvm.stacksave.p0\(", r"%mark = call ptr @llvm.stacksave\("),
        r"memory\(read\)",
    ] {
        assert_has(module, pattern);
    }
}

#[test]
fn each_release_reads_what_is_written_for_it_and_what_is_written_by_default() {
    let spirv = spirv();
    for release in RELEASES {
        for flags in ["-r".to_owned(), format!("-r --llvm-version={release}")] {
            let Some((module, warnings)) = read(release, &flags, &spirv) else { continue };
            assert_eq!(warnings, "");
            check_meaning(release, &module);
        }
    }
}

#[test]
fn linkers_find_each_function_without_the_index() {
    let bitcode = run("-r", &spirv()).unwrap();
    for release in RELEASES {
        Reader::find(release).inspect(|reader| check_meaning(release, &reader.link(&bitcode).unwrap()));
    }
}

#[test]
fn llvm_22_upgrades_each_spelling_to_the_same_module() {
    let spirv = spirv();
    // The upgrade of lifetime markers leaves unused declarations behind.
    let code = |module: &str| {
        Vec::from_iter(sorted_lines(module).into_iter().filter(|line| !line.is_empty() && !line.starts_with("declare")))
    };
    let Some((expected, _)) = read(22, "-r --llvm-version=22", &spirv) else { return };
    for release in RELEASES {
        let (module, _) = read(22, &format!("-r --llvm-version={release}"), &spirv).unwrap();
        assert_eq!(code(&module), code(&expected), "{release}");
    }
}

#[test]
fn the_default_output_is_translated_again_as_that_of_llvm_22_is() {
    let spirv = spirv();
    let again = |flags: &str, jobs: u32| run(&format!("{EXTENSIONS} -j{jobs}"), &run(flags, &spirv).unwrap()).unwrap();
    let expected = again("-r --llvm-version=22", 1);
    assert!([again("-r", 1), again("-r", 3), again("-r -S", 1)].iter().all(|module| *module == expected));
}

#[test]
fn a_hint_is_kept_from_the_release_that_introduced_it() {
    let hints = [
        (18, "or disjoint"),
        (18, "zext nneg"),
        (18, "writable"),
        (18, "dead_on_unwind"),
        (18, "optdebug"),
        (19, "trunc nuw"),
        (19, "uitofp nneg"),
        (19, "getelementptr nuw i8"),
        (19, "getelementptr nuw (i8"),
        (19, "inbounds nuw"),
        (19, "inrange(-4, 8)"),
        (19, "range(i32 0, 9)"),
        (19, "range(i32 1, 5)"),
        (19, "initializes((0, 4))"),
        (19, "\"expected\""),
        (20, "icmp samesign"),
        (20, "fpext nnan"),
        (20, "call nnan"),
        (20, "nodivergencesource"),
        (20, "noext"),
        (21, "captures(address)"),
        (21, "dead_on_return"),
        (21, "errnomem"),
        (22, "nocreateundeforpoison"),
        (22, "= ptrtoaddr"),
        (22, "ptrtoaddr ("),
    ];
    for release in RELEASES {
        let flags = format!("-s --llvm-version={release}");
        let Some((module, _)) = read(release, &flags, include_bytes!("hints.ll")) else { continue };
        for (since, hint) in hints {
            assert_eq!(module.contains(hint), release >= since, "LLVM {release}, `{hint}`:\n{module}");
        }
        // No older spelling may promise more than the newer one did.
        assert_has(&module, r"%unsigned = getelementptr (nuw )?i8");
        assert_has(&module, r"@unsigned = .* getelementptr (nuw )?\(i8, .* i64 20\)");
        assert_has(&module, r"%inside = getelementptr inbounds");
        assert_has(&module, r"memory\((errnomem: write|write, argmem: none, inaccessiblemem: none)\)");
        assert_has(&module, r"memory\(read[,)]");
    }
}

#[test]
fn legalisation_is_shown_in_the_spelling_of_llvm_22_by_default() {
    let text = |flags| run(flags, include_bytes!("hints.ll")).unwrap();
    assert!(text("-s -S") == text("-s -S --llvm-version=22") && text("-s -S") != text("-s -S --llvm-version=21"));
}

#[test]
fn the_library_writes_the_programs_file_and_keeps_its_module_valid() {
    let (spirv, context) = (spirv(), Context::create());
    let translation = llvm_spirv::bytes_to_llvm(&context, &spirv, &ReverseOptions::default()).unwrap();
    let before = translation.to_text();
    for (version, flags) in [(None, "-r -S"), (Some(LlvmVersion::V20), "-r -S --llvm-version=20")] {
        assert!(translation.encode(LlvmFormat::Text, version).unwrap().bytes == run(flags, &spirv).unwrap());
    }
    let bitcode = translation.encode(LlvmFormat::Bitcode, Some(LlvmVersion::V17)).unwrap().bytes;
    Reader::find(17).inspect(|reader| check_meaning(17, &reader.read(&bitcode).unwrap()));
    translation.module.verify().unwrap();
    assert_eq!(translation.to_text(), before);
}

#[test]
fn handles_are_pointers_where_llvm_spirv_of_that_release_makes_them_so() {
    let ir = r#"
        target triple = "spir64-unknown-unknown"
        %spirv.Queue = type { target("spirv.Event"), i32 }
        define spir_func void @handles(target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %image, target("spirv.Sampler") %sampler,
            target("spirv.SampledImage", void, 1, 0, 0, 0, 0, 0, 0) %sampled, target("spirv.Pipe", 0) %pipe,
            target("spirv.Event") %event, target("spirv.DeviceEvent") %device_event, target("spirv.Queue") %queue,
            target("spirv.ReserveId") %reservation, target("spirv.AvcMcePayloadINTEL") %payload,
            target("spirv.VmeImageINTEL", void, 1, 0, 0, 0, 0, 0, 0) %motion,
            target("spirv.CooperativeMatrixKHR", i32, 3, 8, 8, 0) %matrix) {
          %holder = alloca %spirv.Queue
          store target("spirv.Event") zeroinitializer, ptr %holder
          ret void
        }
    "#;
    let spirv = run("--spirv-ext=+all", ir.as_bytes()).unwrap();
    let signature = |module: &str| module.lines().find(|line| line.starts_with("define")).unwrap().to_owned();
    for environment in ["CL1.2", "CL2.0", "SPV-IR"] {
        let flags = format!("-r --spirv-target-env={environment}");
        let (Some(mut theirs), Some(reader)) = (incumbent(), Reader::find(19)) else { return };
        let theirs = filter(theirs.args(flags.split(' ')).args(["/dev/stdin", "-o", "-"]), &spirv).unwrap();
        let expected = signature(&reader.read(&theirs).unwrap());
        for release in 17..=21 {
            let Some((module, _)) = read(release, &format!("{flags} --llvm-version={release}"), &spirv) else {
                continue;
            };
            assert_eq!(signature(&module), expected, "LLVM {release}, {environment}");
            assert_has(&module, "alloca %spirv.Queue");
        }
    }
    for flags in ["-r", "-r --llvm-version=22"] {
        read(22, flags, &spirv).inspect(|(module, _)| assert_eq!(signature(module).matches("target(").count(), 11));
    }
}
