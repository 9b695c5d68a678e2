//! Threads share a module with debug information.

use std::fs;
use std::num::NonZero;

use llvm_spirv::inkwell::context::Context;
use llvm_spirv::{DebugFormat, Error, Options, ReverseOptions, bytes_to_llvm, bytes_to_spirv, read_llvm};

use crate::functions;

/// `@next` is defined, and inlined into each `@walk*`. Nothing but those bodies leads to it, or to the list's type.
fn module() -> String {
    let walker = |n: u32| {
        format!(
            "define spir_func void @walk{n}(ptr %list, ptr %out) !dbg !{n}0 {{
              #dbg_value(ptr %list, !9, !DIExpression(), !{n}2)
              #dbg_value(double 1.5, !{n}3, !DIExpression(), !{n}1)
              %next = load ptr, ptr %list, !dbg !{n}2
              store ptr %next, ptr %out, !dbg !{n}1
              ret void, !dbg !{n}1
            }}
            !{n}0 = distinct !DISubprogram(name: \"walk{n}\", file: !1, line: {n}, type: !3, unit: !0, spFlags: DISPFlagDefinition)
            !{n}1 = distinct !DILocation(line: {n}, scope: !{n}0)
            !{n}2 = !DILocation(line: 1, scope: !8, inlinedAt: !{n}1)
            !{n}3 = !DILocalVariable(name: \"weight\", scope: !{n}0, file: !1, type: !7)\n"
        )
    };
    let shared = r#"define spir_func ptr @next(ptr %list) !dbg !8 {
          %next = load ptr, ptr %list, !dbg !DILocation(line: 1, scope: !8)
          ret ptr %next
        }
        !llvm.dbg.cu = !{!0}
        !llvm.module.flags = !{!2}
        !0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug)
        !1 = !DIFile(filename: "list.cl", directory: "/")
        !2 = !{i32 2, !"Debug Info Version", i32 3}
        !3 = !DISubroutineType(types: !{null})
        !4 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "list", file: !1, size: 64, elements: !{!5})
        !5 = !DIDerivedType(tag: DW_TAG_member, name: "tail", scope: !4, file: !1, baseType: !6, size: 64)
        !6 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)
        !7 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
        !8 = distinct !DISubprogram(name: "next", file: !1, line: 1, type: !3, unit: !0, spFlags: DISPFlagDefinition)
        !9 = !DILocalVariable(name: "head", arg: 1, scope: !8, file: !1, type: !6)
        "#;
    functions(20) + &String::from_iter((1..5).map(walker)) + shared
}

/// LLVM's own parser would drop broken debug information.
fn bitcode(ir: &str) -> Vec<u8> {
    let (context, file) = (Context::create(), tempfile::NamedTempFile::new().unwrap());
    assert!(read_llvm(&context, ir.as_bytes()).unwrap().write_bitcode_to_path(file.path()));
    fs::read(file).unwrap()
}

/// The module as SPIR-V and its warnings, or the error. They must be the same with one thread and with four.
fn translate(ir: &str, format: DebugFormat) -> Result<(Vec<u8>, Vec<String>), String> {
    let (input, mut options) = (bitcode(ir), Options::default());
    options.debug_format = Some(format);
    let mut run = |jobs| {
        options.jobs = NonZero::new(jobs);
        let translation = bytes_to_spirv(&input, &options).map_err(|error: Error| error.to_string())?;
        assert_eq!(translation.timings.threads, jobs);
        Ok((translation.to_bytes(), Vec::from_iter(translation.warnings.iter().map(ToString::to_string))))
    };
    let alone = run(1);
    assert!((0..20).all(|_| run(4) == alone));
    alone
}

fn back(spirv: &[u8]) -> String {
    bytes_to_llvm(&Context::create(), spirv, &ReverseOptions::default()).unwrap().to_text()
}

#[test]
fn what_several_bodies_use_is_described_once() {
    use DebugFormat::*;
    for format in [OpenCl100, NonSemantic100, NonSemantic200, Legacy] {
        let ir = back(&translate(&module(), format).unwrap().0);
        for (node, count) in [("\"list\"", 1), ("\"tail\"", 1), ("\"next\"", 1), ("\"head\"", 1), ("\"weight\"", 4)] {
            assert_eq!(ir.matches(&format!("name: {node}")).count(), count, "{node} as {format:?} in {ir}");
        }
        assert!(ir.lines().any(|line| line.contains("@next(") && line.contains("!dbg")), "{ir}");
        assert_eq!(ir.matches("inlinedAt:").count(), 4, "{ir}");
    }
}

#[test]
fn macros_source_text_and_a_shared_declaration_come_back_once() {
    let ir = module()
        .replace("FullDebug", r#"FullDebug, macros: !{!DIMacro(type: DW_MACINFO_define, name: "END", value: "0")}"#)
        .replace(r#"directory: "/""#, r#"directory: "/", source: "// A list.""#)
        .replace("unit: !0,", "unit: !0, declaration: !100,")
        + r#"!100 = !DISubprogram(name: "declared", file: !1, line: 1, type: !3, spFlags: 0)"#;
    let ir = back(&translate(&ir, DebugFormat::NonSemantic100).unwrap().0);
    for text in [r#"name: "END""#, r#"source: "// A list.""#, r#"name: "declared""#] {
        assert_eq!(ir.matches(text).count(), 1, "{text} in {ir}");
    }
    assert_eq!(ir.matches("declaration: ").count(), 5, "{ir}");
}

#[test]
fn a_variable_has_a_constant_if_its_own_body_has_the_type() {
    let ir = module().replace("ret void, !dbg !21", "%one = uitofp i32 1 to double\nret void, !dbg !21");
    let (spirv, warnings) = translate(&ir, DebugFormat::OpenCl100).unwrap();
    assert_eq!(back(&spirv).matches("double 1.500000e+00").count(), 1);
    assert!(matches!(&warnings[..], [only] if only.contains("the values of some variables")), "{warnings:?}");
}

#[test]
fn an_operand_that_is_not_written_brings_no_type() {
    let lane = "%lane = extractelement <2 x i32> zeroinitializer, i16 1\nret void, !dbg";
    let ir = module().replace("double 1.5", "i16 -5").replace("ret void, !dbg", lane);
    let ir = back(&translate(&ir, DebugFormat::OpenCl100).unwrap().0);
    assert!(ir.contains("extractelement") && !ir.contains("i16"), "{ir}");
}

#[test]
fn a_fault_in_one_body_drops_the_debug_information_of_all() {
    let faults = [
        ("ret void, !dbg !31", "ret void, !dbg !21"),
        ("@f7(i32 %a)", "@f7(i32 %a) !dbg !8"),
        ("!DILocation(line: 3, scope: !30)", "!DILocation(line: 3, scope: !30, inlinedAt: !31)"),
        ("mul i32 %a, 7\n", "mul i32 %a, 7, !odd !{!DILocation(line: 1, scope: !30)}\n"),
        ("size: 64, elements: !{!5})", "size: 64, elements: !1)"),
    ];
    for (sound, broken) in faults {
        assert!(module().contains(sound));
        let (spirv, warnings) = translate(&module().replace(sound, broken), DebugFormat::OpenCl100).unwrap();
        assert!(matches!(&warnings[..], [only] if only.contains("debug information")), "{broken}: {warnings:?}");
        assert!(back(&spirv).contains("@walk4(") && !back(&spirv).contains("!DI"), "{broken}");
    }
}

#[test]
fn invalid_code_is_an_error_and_no_fault_of_the_debug_information() {
    let ir = module().replace("mul i32 %a, 7\n", "mul i32 %b, 7\n").replace("mul i32 %a, 9\n", "mul i32 %b, 9\n");
    let error = translate(&ir, DebugFormat::OpenCl100).unwrap_err();
    assert!(error.contains("`f7`") && !error.contains("debug"), "{error}");
}

#[test]
fn a_variable_keeps_a_constant_that_its_body_uses() {
    for constant in
        ["{ i32, float } { i32 1, float 2.000000e+00 }", "<2 x float> <float undef, float 5.000000e-01>", "i16 -3"]
    {
        let ir = module().replace("double 1.5", constant);
        // A struct's type comes back with a name.
        let value = constant.trim_start_matches("{ i32, float } ");
        let ir = ir.replace("ret void, !dbg", &format!("store {constant}, ptr %list\nret void, !dbg"));
        let (spirv, warnings) = translate(&ir, DebugFormat::OpenCl100).unwrap();
        assert_eq!((back(&spirv).matches(value).count(), warnings), (8, vec![]), "{}", back(&spirv));
    }
}

#[test]
fn a_wrapper_and_its_padding_change_nothing() {
    let plain = bitcode(&module());
    let header = [0x0B17C0DE, 0, 20, plain.len() as u32, 0].map(u32::to_le_bytes);
    let mut options = Options::default();
    options.jobs = NonZero::new(2);
    let [plain, wrapped] = [plain.clone(), [header.as_flattened(), &plain, &[0; 16]].concat()]
        .map(|input| bytes_to_spirv(&input, &options).unwrap());
    assert_eq!((wrapped.to_bytes(), wrapped.timings.threads), (plain.to_bytes(), 2));
}
