//! The promises of the public API.
#![allow(unsafe_code)]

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
    assert_eq!(unsafe { to_spirv_in_place(&mut module, &options) }.unwrap().to_words(), words);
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
    let module = bytes_to_spirv(ir.as_bytes(), &Options::default()).unwrap().to_module().unwrap();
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
    assert_eq!(unsafe { to_spirv_in_place(&mut module, &Options::default()) }.unwrap().warnings.len(), 1);
}

#[test]
fn legalising_leaves_handles_valid() {
    let context = Context::create();
    let module = read_llvm(&context, NEEDS_REWRITING.as_bytes()).unwrap();
    let block = module.get_function("f").unwrap().get_first_basic_block().unwrap();
    let legal = llvm_spirv::legalize(&module, &Options::default()).unwrap();
    assert!(!legal.to_text().contains("call i32 @llvm.bswap"));
    assert_eq!(block.get_instructions().count(), 3);
}

#[test]
fn an_instruction_that_rspirv_lacks_is_an_error_and_no_nop() {
    let ir = format!("{TRIPLE}define i32 @f(i32 %x) {{ %y = freeze i32 %x ret i32 %y }}");
    let mut options = Options::default();
    options.extensions.enable("SPV_KHR_poison_freeze").unwrap();
    let error = bytes_to_spirv(ir.as_bytes(), &options).unwrap().to_module().unwrap_err();
    assert!(error.to_string().contains("OpFreezeKHR"), "{error}");
}

#[test]
fn a_large_module_gets_threads_only_on_request() {
    let functions = (0..8000).map(|n| format!("define i32 @f{n}(i32 %x) {{ %y = add i32 %x, {n} ret i32 %y }}\n"));
    let (ir, context) =
        (format!("{TRIPLE}target datalayout = \"e\"{}", String::from_iter(functions)), Context::create());
    let bitcode = read_llvm(&context, ir.as_bytes()).unwrap().write_bitcode_to_memory();
    let (bitcode, mut options) = (&bitcode.as_slice()[..bitcode.get_size() / 4 * 4], Options::default());
    assert_eq!(bytes_to_spirv(bitcode, &options).unwrap().timings.threads, 1);
    options.jobs = Some(llvm_spirv::worthwhile_jobs(bitcode.len()));
    assert_eq!(bytes_to_spirv(bitcode, &options).unwrap().timings.threads, options.jobs.unwrap().get());
}

#[test]
fn text_from_a_later_llvm_is_named_as_such() {
    let refusal = |ir: &str| bytes_to_spirv(ir.as_bytes(), &Options::default()).unwrap_err().to_string();
    let tenth = "@g = global float 1.000000e-01\n!llvm.ident = !{!0}\n!0 = !{!\"Debian clang version 23.1.3 (1)\"}";
    assert!(refusal(tenth).contains("from LLVM 23.1.3,"));
    assert!(refusal("@g = global float 1.100000e+00").contains("from LLVM 23 or later,"));
    assert!(refusal("@g = global float 0.1").contains("not valid LLVM IR"));
    assert!(refusal("@g = global float +inf").contains("from LLVM 23 or later,"));
}
