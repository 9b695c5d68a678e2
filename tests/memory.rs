//! Translations leave no memory behind. This is alone in its file, because another test would move the figure.
#![cfg(target_os = "linux")]

use std::num::NonZero;

use llvm_spirv::inkwell::context::Context;
use llvm_spirv::{Options, ReverseOptions, bytes_to_llvm, bytes_to_spirv, read_llvm, to_spirv};

const SOUND: &str = r#"target triple = "spir64"
    target datalayout = "e"
    define spir_func i32 @f(i32 %a) { ret i32 %a }
    define spir_kernel void @k() { ret void }"#;
const INDIRECT: &str = "target triple = \"spir64\" define void @f(ptr %g) { call void %g() ret void }";
const UNVERIFIABLE: &str = "target triple = \"spir64\" define void @f() { %a = add i32 %a, 1 ret void }";

fn kibibytes_in_use() -> usize {
    let rollup = std::fs::read_to_string("/proc/self/smaps_rollup").unwrap();
    let line = rollup.lines().find_map(|line| line.strip_prefix("Anonymous:")).unwrap();
    line.trim_end_matches("kB").trim().parse().unwrap()
}

#[test]
fn ten_thousand_translations_do_not_grow_the_process() {
    let (options, mut shared, reverse) = (Options::default(), Options::default(), ReverseOptions::default());
    shared.jobs = NonZero::new(2);
    let file = tempfile::NamedTempFile::new().unwrap();
    assert!(read_llvm(&Context::create(), SOUND.as_bytes()).unwrap().write_bitcode_to_path(file.path()));
    let bitcode = std::fs::read(file).unwrap();

    let ten_translations = |_| {
        let (context, spirv) = (Context::create(), bytes_to_spirv(SOUND.as_bytes(), &options).unwrap().to_bytes());
        assert_eq!(bytes_to_spirv(&bitcode, &shared).unwrap().timings.threads, 2);
        let back = bytes_to_llvm(&context, &spirv, &reverse).unwrap();
        assert!(
            !back.to_text().is_empty() && !back.to_bitcode().is_empty() && to_spirv(&back.module, &options).is_ok()
        );
        for faulty in [INDIRECT.as_bytes(), UNVERIFIABLE.as_bytes(), b"junk", &bitcode[..bitcode.len() / 8 * 4]] {
            assert!(bytes_to_spirv(faulty, &shared).is_err());
        }
        // Without its end, and with a terminator that is none.
        let end = spirv.len() - 4;
        for faulty in [&spirv[..end], &[&spirv[..end - 4], &[0, 0, 1, 0], &spirv[end..]].concat()] {
            assert!(bytes_to_llvm(&context, faulty, &reverse).is_err());
        }
    };
    (0..100).for_each(ten_translations);
    let before = kibibytes_in_use();
    (0..1000).for_each(ten_translations);
    let after = kibibytes_in_use();
    assert!(after < before + 256, "from {before} KiB to {after} KiB");
}
