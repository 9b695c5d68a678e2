//! Extensions whose inputs are too long to keep in `tests/cases`, and are generated.

use std::collections::BTreeSet;
use std::path::Path;

use judges::{Validator, compile};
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
    translation.to_module().all_inst_iter().filter(|instruction| instruction.class.opname == opname).count()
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

fn opencl(source: &str, more_flags: &[&str]) -> Option<String> {
    let flags = [&["-x", "cl", "-cl-std=CL2.0", "-cl-no-stdinc", "-include", "opencl-c.h"], more_flags].concat();
    compile(Path::new("-"), &flags, source.as_bytes()).map(|text| String::from_utf8(text).unwrap())
}

/// OpenCL C that calls each function for motion estimation in clang's header.
fn motion_calls(header: &str) -> String {
    let declaration = r"(\w+)\s+__attribute__\(\(overloadable\)\)\s+(intel_sub_group_avc_\w+)\s*\(([^)]*)\)";
    let mut source = "#pragma OPENCL EXTENSION cl_intel_device_side_avc_motion_estimation : enable\n".to_owned();
    for (index, found) in Regex::new(declaration).unwrap().captures_iter(header).enumerate() {
        let (_, [result, name, parameters]) = found.extract();
        let names = parameters.split(',').filter_map(|parameter| parameter.split_whitespace().skip(1).last());
        source +=
            &format!("{result} f{index}({parameters}) {{ return {name}({}); }}\n", Vec::from_iter(names).join(", "));
    }
    source
}

#[test]
fn each_function_for_motion_estimation_becomes_instructions_and_comes_back() {
    let Some(header) = opencl("", &["-E", "-P"]) else { return };
    let ir = opencl(&motion_calls(&header), &["-O1", "-S"]).unwrap();
    let declaration = Regex::new(r"(?m)^declare .*@(\w+)\(").unwrap();
    let declared = |ir: &str| BTreeSet::from_iter(declaration.captures_iter(ir).map(|found| found[1].to_owned()));
    let before = declared(&ir);
    assert!(before.len() > 100, "{before:?}");

    let error = bytes_to_spirv(ir.as_bytes(), &Options::default()).unwrap_err();
    assert!(error.to_string().contains("SPV_INTEL_device_side_avc_motion_estimation"), "{error}");
    let translation = bytes_to_spirv(ir.as_bytes(), &with("+all")).unwrap();
    assert_eq!(count(&translation, "FunctionCall"), 0);

    // A function that every phase has is the common one, between conversions.
    let after = declared(&back(&translation));
    assert_eq!(after.difference(&before).next(), None);
    let phase = Regex::new("avc_(?:ime|ref|sic)_([a-z_]+?)(?:[hjm]+|mDv2_jh)?3[67]ocl").unwrap();
    for name in before.difference(&after) {
        let common = format!("avc_mce_{}", &phase.captures(name).unwrap_or_else(|| panic!("{name}"))[1]);
        assert!(after.iter().any(|other| other.contains(&common)), "{name}");
    }
}
