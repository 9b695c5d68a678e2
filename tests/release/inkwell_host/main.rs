//! A compiler with its own inkwell, which uses parts of LLVM that the translator does not link.

use inkwell::OptimizationLevel;
use inkwell::context::Context;
use inkwell::memory_buffer::MemoryBuffer;
use inkwell::passes::PassBuilderOptions;
use inkwell::targets::{CodeModel, InitializationConfig, RelocMode, Target, TargetTriple};

const PRODUCT: &str = "target triple = \"spir64\" define i32 @f() { %a = mul i32 6, 7 ret i32 %a }";
/// LLVM's parser drops debug information that has no version, unless an option of the process says otherwise.
const OUTDATED: &str = "!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: \"a.c\", directory: \"\")";

fn main() {
    let context = Context::create();
    let parse = |text: &str| {
        let buffer = MemoryBuffer::create_from_memory_range_copy(text.as_bytes(), "text");
        context.create_module_from_ir(buffer).unwrap()
    };

    Target::initialize_x86(&InitializationConfig::default());
    let (triple, level) = (TargetTriple::create("x86_64"), OptimizationLevel::Default);
    let target = Target::from_triple(&triple).unwrap();
    let machine = target.create_target_machine(&triple, "", "", level, RelocMode::Default, CodeModel::Default).unwrap();
    let module = parse(PRODUCT);
    module.run_passes("instcombine", &machine, PassBuilderOptions::create()).unwrap();

    let spirv = llvm_spirv::to_spirv(&module, &Default::default()).unwrap().to_bytes();
    let back = llvm_spirv::bytes_to_llvm(&context, &spirv, &Default::default()).unwrap();
    assert!(back.module.to_string().contains("ret i32 42"));

    let has_unit = |module: inkwell::module::Module| module.get_global_metadata_size("llvm.dbg.cu") == 1;
    assert!(has_unit(llvm_spirv::read_llvm(&context, OUTDATED.as_bytes()).unwrap()));
    assert!(!has_unit(parse(OUTDATED)), "the library has changed an option of LLVM");
}
