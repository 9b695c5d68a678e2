//! Debug information reaches each release whole, or is left out with a warning.

use std::path::Path;

use judges::{Reader, clang};
use regex::Regex;

use crate::{RELEASES, TRIPLE, assert_has, read, run};

/// The names, lines, sizes and offsets in a module's debug information, and the number of its records.
fn facts(module: &str) -> (Vec<&str>, usize) {
    let field = Regex::new(r#"\b(name|line|column|size|offset|count): ("[^"]*"|\d+)"#).unwrap();
    let mut fields = Vec::from_iter(field.find_iter(module).map(|found| found.as_str()));
    fields.sort_unstable();
    (fields, module.matches("#dbg_").count() + module.matches("call void @llvm.dbg.").count())
}

#[test]
fn each_release_finds_all_that_clang_has_described() {
    for (name, level) in [("particles.cl", "-O2"), ("classes.clcpp", "-O0")] {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/debug").join(name);
        let Some(bitcode) = clang(&source, &["-gdwarf-4", level]) else { return };
        let spirv = run("", &bitcode).unwrap();
        let Some((expected, _)) = read(22, "-r --llvm-version=22", &spirv) else { return };
        let expected = facts(&expected);
        assert!(
            expected.0.contains(&"size: 32")
                && expected.0.iter().any(|fact| fact.starts_with("offset"))
                && expected.1 > 0
        );
        for release in RELEASES {
            for flags in ["-r".to_owned(), format!("-r --llvm-version={release}")] {
                let Some((module, warnings)) = read(release, &flags, &spirv) else { continue };
                assert_eq!(warnings, "");
                assert_eq!(facts(&module), expected, "{name}, LLVM {release}, {flags}");
            }
        }
    }
}

/// Debug information that every release reads.
const DESCRIBED: &str = r#"
    define spir_func i32 @f(i32 %x) !dbg !3 {
        #dbg_value(i32 %x, !5, !DIExpression(DW_OP_plus_uconst, 31, DW_OP_stack_value), !7)
      ret i32 %x, !dbg !7
    }
    !llvm.dbg.cu = !{!0}
    !llvm.module.flags = !{!2, !8}
    !0 = distinct !DICompileUnit(language: DW_LANG_SYCL, file: !1, emissionKind: FullDebug)
    !1 = !DIFile(filename: "f.cpp", directory: "/")
    !2 = !{i32 2, !"Debug Info Version", i32 3}
    !3 = distinct !DISubprogram(name: "f", file: !1, type: !4, unit: !0, spFlags: DISPFlagDefinition)
    !4 = !DISubroutineType(cc: DW_CC_LLVM_DeviceKernel, types: !{null})
    !5 = !DILocalVariable(name: "x", scope: !3, file: !1, type: !9)
    !6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
    !7 = !DILocation(line: 1, scope: !3)
    !8 = !{i32 2, !"Dwarf Version", i32 5}
    !9 = !DICompositeType(tag: DW_TAG_structure_type, name: "s", size: 96, elements: !{!10})
    !10 = !DIDerivedType(tag: DW_TAG_member, name: "m", scope: !9, baseType: !6, offset: 64)
"#;

const STATIC_MEMBER: (&str, &str) = ("DW_TAG_member,", "DW_TAG_variable, flags: DIFlagStaticMember,");

#[test]
fn newer_names_of_constants_and_an_operand_that_looks_like_a_newer_operation_are_kept() {
    for release in RELEASES {
        let ir = format!("{TRIPLE}{DESCRIBED}");
        let Some((module, warnings)) = read(release, &format!("-s --llvm-version={release}"), ir.as_bytes()) else {
            continue;
        };
        assert_eq!(warnings, "");
        for pattern in
            ["language: (DW_LANG_SYCL|57),", r"cc: DW_CC_LLVM_\w+Kernel", "plus_uconst, 31,", "size: 96", "offset: 64"]
        {
            assert_has(&module, pattern);
        }
    }
}

#[test]
fn what_a_release_cannot_read_is_left_out_with_a_warning() {
    for (since, (before, after)) in [
        (18, STATIC_MEMBER),
        (18, (r#"name: "f", file: !1"#, r#"name: "f", file: !DIFile(filename: "g", directory: "/", source: "x")"#)),
        (19, ("DW_TAG_member,", "DW_TAG_template_alias,")),
        (19, ("DW_OP_plus_uconst, 31,", "DW_OP_LLVM_extract_bits_zext, 0, 8,")),
        (20, ("size: 96,", "size: 96, num_extra_inhabitants: 3,")),
        (21, ("size: 96,", "size: !DIExpression(DW_OP_constu, 96),")),
        (21, ("unit: !0,", "unit: !0, keyInstructions: true,")),
        (
            21,
            (
                "!DIBasicType(name: \"int\", size: 32, encoding: DW_ATE_signed)",
                "!DISubrangeType(name: \"range\", size: 32)",
            ),
        ),
        (22, ("DW_OP_plus_uconst, 31,", "DW_OP_neg,")),
        (22, ("size: 32,", "size: 32, dataSize: 17,")),
        (22, ("language: DW_LANG_SYCL", "sourceLanguageName: DW_LNAME_C")),
        (22, ("#dbg_value", "#dbg_declare_value")),
    ] {
        let ir = format!("{TRIPLE}{DESCRIBED}").replace(before, after);
        // The release before refuses the input, so the warning is no false alarm.
        Reader::find(since - 1).inspect(|reader| assert!(reader.read(&in_older_spelling(&ir)).is_err(), "{after}"));
        for release in [since - 1, since] {
            let flags = format!("-s --llvm-version={release}");
            let Some((module, warnings)) = read(release, &flags, ir.as_bytes()) else { continue };
            let warning = format!("the debug information is left out, because LLVM {release} cannot read");
            assert_eq!(warnings.contains(&warning), release < since, "{after}: {warnings}");
            assert_eq!(module.contains("dbg"), release == since, "{after}:\n{module}");
            assert!(module.contains("ret i32 %x"));
        }
    }
}

/// The text with the constants and the record of [`DESCRIBED`] as LLVM 17 spells them.
fn in_older_spelling(ir: &str) -> Vec<u8> {
    let record = Regex::new(r"#dbg_value\(i32 %x, !5, (.*), !7\)").unwrap();
    let ir = record.replace(ir, "call void @llvm.dbg.value(metadata i32 %x, metadata !5, metadata $1), !dbg !7");
    let ir = ir.replace("DW_LANG_SYCL", "57").replace("DW_CC_LLVM_DeviceKernel", "199");
    format!("{ir} declare void @llvm.dbg.value(metadata, metadata, metadata)").into_bytes()
}

#[test]
fn the_reference_text_is_sound_in_each_release() {
    let text = in_older_spelling(&format!("{TRIPLE}{DESCRIBED}"));
    RELEASES.filter_map(Reader::find).for_each(|reader| assert_has(&reader.read(&text).unwrap(), "offset: 64"));
}

#[test]
fn the_default_output_keeps_what_the_oldest_release_cannot_read() {
    let ir = format!("{TRIPLE}{DESCRIBED}").replace(STATIC_MEMBER.0, STATIC_MEMBER.1);
    let spirv = run("", ir.as_bytes()).unwrap();
    for release in 18..=22 {
        let Some((module, warnings)) = read(release, "-r", &spirv) else { continue };
        assert!(warnings.is_empty() && module.contains("DW_TAG_variable"), "{warnings}{module}");
        assert_has(&module, "size: 96");
    }
    read(17, "-r --llvm-version=17", &spirv).inspect(|(_, warnings)| assert_has(warnings, "a static member"));
}
