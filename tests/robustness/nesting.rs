//! Deep nesting, through the library on a small stack: it is translated, or refused as past a limit.

use std::fmt::Write;

use llvm_spirv::inkwell::context::Context;
use llvm_spirv::{Error, ErrorKind, Options, ReverseOptions, bytes_to_llvm, bytes_to_spirv, spt_to_bytes};

use crate::bitcode;

const TRIPLES: [&str; 2] = ["spir64", "spirv-unknown-vulkan1.3-compute"];

fn on_small_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let small = std::thread::Builder::new().stack_size(512 << 10);
    std::thread::scope(|scope| small.spawn_scoped(scope, work).unwrap().join().unwrap())
}

fn back(spirv: &[u8]) -> Result<(), Error> {
    on_small_stack(|| {
        let context = Context::create();
        let translation = bytes_to_llvm(&context, spirv, &ReverseOptions::default())?;
        assert!(!translation.to_text().is_empty() && !translation.to_bitcode().is_empty());
        Ok(())
    })
}

/// As text and as bitcode, there and back.
fn outcomes(triple: &str, declarations: &str, body: &str) -> [Result<(), Error>; 2] {
    let (convention, space) = if triple == "spir64" { ("spir_kernel", "1") } else { ("", "10") };
    let ir = format!(
        r#"target triple = "{triple}"
        @v = internal addrspace(S) global i32 0
        {declarations}
        define {convention} void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" {{
          %x = load volatile i32, ptr addrspace(S) @v
          %c = icmp eq i32 %x, 7
          {body}
          ret void
        }}"#
    )
    .replace("(S)", &format!("({space})"));
    [bitcode(&ir), ir.into_bytes()]
        .map(|input| back(&on_small_stack(|| bytes_to_spirv(&input, &Options::default()))?.to_bytes()))
}

#[track_caller]
fn assert_translated(triples: &[&str], declarations: &str, body: &str) {
    triples.iter().flat_map(|triple| outcomes(triple, declarations, body)).for_each(Result::unwrap);
}

#[track_caller]
fn assert_limit(outcome: Result<(), Error>, words: &str) {
    let error = outcome.unwrap_err();
    assert!(error.kind() == ErrorKind::Limit && error.to_string().contains(words), "{error}");
}

#[track_caller]
fn assert_refused(triples: &[&str], declarations: &str, body: &str, words: &str) {
    for outcome in triples.iter().flat_map(|triple| outcomes(triple, declarations, body)) {
        assert_limit(outcome, words);
    }
}

/// `line` for each level, with `THIS` as its number and `LAST` as the one before.
fn chain(levels: impl Iterator<Item = usize>, line: &str) -> String {
    let at = |level: usize| line.replace("THIS", &(level + 1).to_string()).replace("LAST", &level.to_string());
    levels.map(|level| at(level) + "\n").collect()
}

fn nest(depth: usize, before: &str, core: &str, after: &str) -> String {
    before.repeat(depth) + core + &after.repeat(depth)
}

fn variable(ty: &str) -> String {
    format!("%a = alloca {ty}\nstore volatile i32 %x, ptr %a")
}

#[test]
fn literal_types() {
    for (before, after) in [("[1 x ", "]"), ("{", "}"), ("<{", "}>")] {
        assert_translated(&TRIPLES, "", &variable(&nest(255, before, "i32", after)));
        assert_translated(&["spir64"], "", &variable(&nest(512, before, "i32", after)));
        for depth in [513, 5000] {
            assert_refused(&TRIPLES, "", &variable(&nest(depth, before, "i32", after)), "deep");
        }
    }
}

#[test]
fn chains_of_named_types() {
    let line = "%tTHIS = type { %tLAST }";
    for types in [chain(0..255, line), chain((0..255).rev(), line)] {
        assert_translated(&TRIPLES, &format!("%t0 = type {{ i32 }}\n{types}"), &variable("%t255"));
    }
    for types in [chain(0..1000, line), chain((0..1000).rev(), line), chain(0..1000, "%tTHIS = type [1 x %tLAST]")] {
        assert_refused(&TRIPLES, &format!("%t0 = type {{ i32 }}\n{types}"), &variable("%t1000"), "512 deep");
    }
}

#[test]
fn types_that_double_at_each_level() {
    for line in ["%tTHIS = type { %tLAST, %tLAST }", "%tTHIS = type [1 x { %tLAST, %tLAST }]"] {
        assert_refused(&TRIPLES, &format!("%t0 = type {{ i32 }}\n{}", chain(0..50, line)), &variable("%t50"), "parts");
    }
}

#[test]
fn strings_comments_and_typed_pointers_are_no_nesting() {
    let brackets = "[{(<".repeat(1000);
    let types = chain(0..1000, "%tTHIS = type { %tLAST*, %tLAST addrspace(1)* }");
    let text =
        format!("; {brackets}\n/* {brackets} */ !n = !{{!0}}\n!0 = !{{!\"{brackets}\"}}\n%t0 = type {{}}\n{types}");
    assert_translated(&["spir64"], &text, &variable("%t1000"));
}

#[test]
fn constant_expressions() {
    let address = |depth| nest(depth, "getelementptr (i8, ptr addrspace(S) ", "@v", ", i64 1)");
    let global = |depth| format!("@g = addrspace(S) global ptr addrspace(S) {}", address(depth));
    let store = |depth| format!("store i8 1, ptr addrspace(S) {}", address(depth));
    assert_translated(&["spir64"], &global(255), &store(500));
    for depth in [600, 20_000] {
        assert_refused(&["spir64"], &global(depth), "", "deep");
        assert_refused(&TRIPLES, "", &store(depth), "deep");
    }
}

#[test]
fn chains_of_symbols() {
    let aliases = chain(0..5000, "@aTHIS = internal alias i32, ptr addrspace(S) @aLAST");
    assert_refused(&TRIPLES, &format!("@a0 = internal alias i32, ptr addrspace(S) @v\n{aliases}"), "", "deep");

    let (line, first) = ("@aTHIS = addrspace(S) global ptr addrspace(S) @aLAST", "@a0 = addrspace(S) global i32 0");
    assert_translated(&["spir64"], &format!("{first}\n{}", chain(0..5000, line)), "");
    assert_refused(&["spir64"], &format!("{}{first}", chain((0..5000).rev(), line)), "", "refer ahead");
}

#[test]
fn metadata_has_no_limit() {
    let nodes = chain(0..100_000, "!THIS = !{!LAST}");
    assert_translated(&["spir64"], &format!("!n = !{{!100000}}\n!0 = !{{}}\n{nodes}"), "");
}

#[test]
fn control_flow() {
    let nested = |depth: usize, way_in: &str, way_out: &str| {
        let (inwards, outwards) = (chain(0..depth, way_in), chain((0..depth).rev(), way_out));
        format!("br label %i0\n{inwards}i{depth}: br label %e{depth}\n{outwards}e0:")
    };
    let selections = nested(3000, "iLAST: br i1 %c, label %iTHIS, label %eTHIS", "eTHIS: br label %eLAST");
    let loops = nested(3000, "iLAST: br label %iTHIS", "eTHIS: br i1 %c, label %iLAST, label %eLAST");
    assert_translated(&TRIPLES, "", &selections);
    assert_translated(&TRIPLES[..1], "", &loops);
    assert_refused(&TRIPLES[1..], "", &loops, "loops are nested");

    let hint = "!0 = distinct !{!0, !1}\n!1 = !{!\"llvm.loop.unroll.disable\"}";
    let hinted =
        |depth| nested(depth, "iLAST: br label %iTHIS", "eTHIS: br i1 %c, label %iLAST, label %eLAST, !llvm.loop !0");
    assert_translated(&TRIPLES[..1], hint, &hinted(400));
    assert_refused(&TRIPLES[..1], hint, &hinted(3000), "loops are nested");
}

#[test]
fn types_and_constants_in_spirv() {
    let module = |depth: usize, line: &dyn Fn(usize, usize) -> String| {
        let mut text = format!("119734787 65536 0 {} 0\n2 Capability Kernel\n3 MemoryModel 2 2\n", depth + 5);
        text += "4 TypeInt 1 32 0\n4 Constant 1 2 1\n3 TypeStruct 3 1\n";
        (3..depth + 3).for_each(|last| writeln!(text, "{}", line(last + 1, last)).unwrap());
        back(&spt_to_bytes(text.as_bytes()).unwrap())
    };
    let array = |this, last| format!("4 TypeArray {this} {last} 2");
    module(500, &array).unwrap();
    assert_limit(module(10_000, &array), "512 deep");
    assert_limit(module(10_000, &|this, last| format!("3 TypeStruct {this} {last}")), "512 deep");
    assert_limit(module(50, &|this, last| format!("4 TypeStruct {this} {last} {last}")), "parts");
}

#[test]
fn short_code_that_stands_for_very_much() {
    let product = "define spir_func <4096 x i4096> @f(<4096 x i4096> %a) {\n%b = mul <4096 x i4096> %a, %a\nret <4096 x i4096> %b\n}";
    let ir = format!("target triple = \"spir64\"\n{product}");
    assert_limit(bytes_to_spirv(ir.as_bytes(), &Options::default()).map(drop), "written out");

    let declarations = "119734787 66560 0 400 0\n2 Capability Kernel\n3 MemoryModel 2 2\n4 TypeInt 1 32 0
        4 Constant 1 2 30000\n3 TypeStruct 4 1\n3 TypeStruct 5 1\n4 TypeArray 6 4 2\n4 TypeArray 7 5 2
        2 TypeVoid 8\n4 TypeFunction 9 8 6\n3 ConstantNull 4 10\n3 ConstantNull 6 99\n";
    let copies = chain(99..399, "4 CopyLogical 7 THIS 12");
    let function =
        format!("5 Function 8 11 0 9\n3 FunctionParameter 6 12\n2 Label 13\n{copies}1 Return\n1 FunctionEnd\n");
    for rest in [function, chain(99..399, "7 SpecConstantOp 6 THIS 82 10 LAST 0")] {
        assert_limit(back(&spt_to_bytes((declarations.to_owned() + &rest).as_bytes()).unwrap()), "written out");
    }
}
