//! The program has faster forms of some of LLVM's functions, and the library has LLVM's own.

use llvm_spirv::inkwell::context::Context;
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
