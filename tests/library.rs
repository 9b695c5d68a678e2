//! The promises of the public API.

use llvm_spirv::inkwell::context::Context;
use llvm_spirv::{ErrorKind, Options, WarningKind, bytes_to_spirv, read_llvm, to_spirv, to_spirv_in_place};

const TRIPLE: &str = "target triple = \"spir64\"\n";
const NEEDS_REWRITING: &str = "target triple = \"spir64\"
define i32 @f(i32 %x, ptr %p, i64 %n) {
  call void @llvm.memset(ptr %p, i8 0, i64 %n, i1 false)
  %y = call i32 @llvm.bswap(i32 %x)
  ret i32 %y
}";

#[test]
fn a_borrowed_module_is_left_as_it_was_and_every_entry_gives_the_same_words() {
    let (context, options) = (Context::create(), Options::default());
    let mut module = read_llvm(&context, NEEDS_REWRITING.as_bytes()).unwrap();
    let before = module.print_to_string();
    let words = to_spirv(&module, &options).unwrap().to_words();
    assert_eq!(module.print_to_string(), before);
    assert_eq!(to_spirv_in_place(&mut module, &options).unwrap().to_words(), words);
    assert_eq!(bytes_to_spirv(NEEDS_REWRITING.as_bytes(), &options).unwrap().to_words(), words);
}

#[test]
fn an_error_has_a_kind_and_a_place() {
    let ir = format!("{TRIPLE}define void @f(ptr %g) {{\ncall void %g()\nret void\n}}");
    let error = bytes_to_spirv(ir.as_bytes(), &Options::default()).unwrap_err();
    let location = &error.diagnostic().location;
    assert_eq!(error.kind(), ErrorKind::NotAllowed);
    assert_eq!((location.function.as_deref(), location.instruction.as_deref()), (Some("f"), Some("call void %g()")));
}

#[test]
fn an_array_too_long_for_one_instruction_keeps_its_bytes() {
    let ir = format!("{TRIPLE}@big = addrspace(2) constant [70000 x i8] c\"{}y\"", "x".repeat(69_999));
    let module = bytes_to_spirv(ir.as_bytes(), &Options::default()).unwrap().to_module();
    let composites = module.types_global_values.iter().filter(|global| global.class.opname == "ConstantComposite");
    assert_eq!(Vec::from_iter(composites.map(|composite| composite.operands.len())), [65_532, 4_468, 2]);
}

#[test]
fn an_instruction_too_long_to_encode_is_refused() {
    let ir = format!(
        "{TRIPLE}@big = addrspace(1) global i8 0, !spirv.Decorations !{{!{{i32 5635, !\"{}\"}}}}",
        "x".repeat(300_000)
    );
    let error = bytes_to_spirv(ir.as_bytes(), &Options::default()).unwrap_err();
    assert_eq!((error.kind(), error.diagnostic().location.global.as_deref()), (ErrorKind::Limit, Some("big")));
}

#[test]
fn a_module_past_a_universal_limit_draws_a_warning() {
    let ir = format!("{TRIPLE}define void @f({}) {{\nret void\n}}", ["i32"; 256].join(", "));
    let warnings = bytes_to_spirv(ir.as_bytes(), &Options::default()).unwrap().warnings;
    assert_eq!(Vec::from_iter(warnings.iter().map(|warning| warning.kind())), [WarningKind::Limit]);
}

#[test]
fn text_from_the_input_stays_text_in_assembly_and_in_messages() {
    let ir = format!(
        "{TRIPLE}define spir_kernel void @\"a\\22 \\5C\\1B[2J\"() {{\nfence seq_cst, !spirv.Decorations !{{}}\nret void\n}}"
    );
    let translation = bytes_to_spirv(ir.as_bytes(), &Options::default()).unwrap();
    assert!(translation.disassemble().contains("\"a\\\" \\\\\u{1b}[2J\""));
    assert!(!translation.warnings[0].to_string().contains('\u{1b}'));
}

#[test]
fn a_borrowed_module_with_cyclic_debug_information_is_refused_and_kept() {
    let context = Context::create();
    let mut module = read_llvm(&context, include_bytes!("cases/debug/cyclic-scope.ll")).unwrap();
    let before = module.to_string();
    assert!(to_spirv(&module, &Options::default()).unwrap_err().to_string().contains("has a cycle"));
    assert_eq!(module.to_string(), before);
    assert_eq!(to_spirv_in_place(&mut module, &Options::default()).unwrap().warnings.len(), 1);
}
