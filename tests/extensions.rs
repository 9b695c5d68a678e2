//! Extensions whose inputs are too long to keep in `tests/cases`, and are generated.

use judges::Validator;
use llvm_spirv::inkwell::context::Context;
use llvm_spirv::{ErrorKind, Options, ReverseOptions, SpirvTranslation, bytes_to_spirv, words_to_llvm};
use regex::Regex;

fn with(extensions: &str) -> Options {
    let mut options = Options::default();
    options.extensions.apply(extensions).unwrap();
    options
}

fn back(translation: &SpirvTranslation) -> String {
    let context = Context::create();
    words_to_llvm(&context, &translation.to_words(), &ReverseOptions::default()).unwrap().to_text()
}

fn count(translation: &SpirvTranslation, opname: &str) -> usize {
    translation.to_module().unwrap().all_inst_iter().filter(|instruction| instruction.class.opname == opname).count()
}

#[test]
fn a_long_struct_and_its_constant_are_continued_and_come_back_whole() {
    const FIELDS: usize = 140_000;
    let ty = vec!["i32"; FIELDS].join(", ");
    let values = Vec::from_iter((0..FIELDS).map(|index| format!("i32 {}", index % 251))).join(", ");
    let ir =
        format!("target triple = \"spir64\"\n%long = type {{ {ty} }}\n@g = addrspace(1) global %long {{ {values} }}");

    let error = bytes_to_spirv(ir.as_bytes(), &Options::default()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::NotAllowed);
    assert_eq!(error.diagnostic().help.as_deref(), Some("add --spirv-ext=+SPV_INTEL_long_composites"));

    let translation = bytes_to_spirv(ir.as_bytes(), &with("+SPV_INTEL_long_composites")).unwrap();
    assert_eq!(count(&translation, "TypeStructContinuedINTEL"), 2);
    assert_eq!(count(&translation, "ConstantCompositeContinuedINTEL"), 2);
    let again = back(&translation);
    assert!(again.contains(&ty) && again.contains(&values));
}

#[test]
fn the_assembly_of_a_bfloat_constant_keeps_its_bits() {
    let Some(validator) = Validator::find().filter(Validator::is_current) else { return };
    let ir = "target triple = \"spir64\"\n@g = addrspace(1) global bfloat 1.5";
    let translation = bytes_to_spirv(ir.as_bytes(), &with("+SPV_KHR_bfloat16")).unwrap();
    let assembled = validator.assemble(&translation.disassemble()).unwrap();
    let constant = |module: &[u8]| {
        let listing = validator.disassemble(module).unwrap();
        Regex::new(r"OpConstant \S+ (\S+)").unwrap().captures(&listing).unwrap()[1].to_owned()
    };
    assert_eq!(constant(&assembled), constant(&translation.to_bytes()));
}
