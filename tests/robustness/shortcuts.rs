//! The program has faster forms of some of LLVM's functions, and the library has LLVM's own.

use llvm_spirv::inkwell::context::Context;
use llvm_spirv::job::{Isolation, Translator};
use llvm_spirv::{Extensions, Options, ReverseOptions, bytes_to_llvm, bytes_to_spirv, read_llvm};

use crate::damage::cases;
use crate::{directory_with, shell};

#[test]
fn the_program_reads_and_writes_bitcode_as_the_library_does() {
    let (mut options, mut compared) = (Options::default(), 0);
    options.extensions = Extensions::all();
    for text in cases(&["debug", "fpga", "globals"]) {
        let context = Context::create();
        let Ok(module) = read_llvm(&context, text.as_bytes()) else { continue };
        let Ok(()) = llvm_spirv::to_spirv(&module, &options).map(drop) else { continue };
        let directory = directory_with(&[]);
        let path = directory.path().join("k.bc");
        assert!(module.write_bitcode_to_path(&path));
        let spirv = bytes_to_spirv(&std::fs::read(path).unwrap(), &options).unwrap().to_bytes();
        assert!(shell(directory.path(), "$0 --spirv-ext=+all <k.bc | tee k.spv").stdout == spirv, "{text}");

        let context = Context::create();
        let back = bytes_to_llvm(&context, &spirv, &ReverseOptions::default()).unwrap();
        let ours = shell(directory.path(), "$0 -r --llvm-version=22 <k.spv").stdout;
        assert!(ours == back.to_bitcode(), "{text}");
        compared += 1;
    }
    assert!(compared > 30);
}

/// The program skips the order of uses that clang records, and the library restores it.
#[test]
fn the_order_of_uses_changes_no_translation() {
    let source = "int twice(int x) { return x > 0 ? 2 * x : 0; }
        void put(global int *p, int x) { if (x) *p = twice(x); }
        kernel void k(global int *p) { for (int i = 0; i < 3; i++) { put(p + i, p[4]); put(p + 8, twice(i)); } put(p + 1, 2); }";
    let directory = directory_with(&[("k.cl", source.as_bytes())]);
    let flags = ["-O0", "-fno-discard-value-names", "-Xclang", "-emit-llvm-uselists"];
    let Some(bitcode) = judges::clang(&directory.path().join("k.cl"), &flags) else { return };
    std::fs::write(directory.path().join("k.bc"), &bitcode).unwrap();
    let mut here = Translator::default();
    here.isolation = Isolation::Never;
    for flag in ["--spirv-mem2reg", "--spirv-target-env=vulkan1.3"] {
        let library = here.run(&bitcode, &[flag]).output;
        assert!(
            !library.is_empty() && shell(directory.path(), &format!("$0 {flag} <k.bc")).stdout == library,
            "{flag}"
        );
    }
}
