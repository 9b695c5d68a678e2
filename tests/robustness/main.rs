//! Whatever the input and whatever goes wrong around it, there is a whole result or a message.

mod batch;
mod checks;
mod damage;
mod debug_threads;
mod nesting;
mod outputs;
mod shortcuts;
mod speculation;
mod threads;
mod well_formed;

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use llvm_spirv::inkwell::context::Context;
use llvm_spirv::{Options, bytes_to_spirv};

const PROGRAM: &str = env!("CARGO_BIN_EXE_llvm-spirv");
const KERNEL: &str = "target triple = \"spir64\"
define spir_kernel void @\"größe·核\"(ptr addrspace(1) %out) {
  store i32 7, ptr addrspace(1) %out
  ret void
}
";

fn spirv(ir: impl AsRef<[u8]>) -> Vec<u8> {
    bytes_to_spirv(ir.as_ref(), &Options::default()).unwrap().to_bytes()
}

/// Through LLVM alone, so that it can be past the translator's limits.
fn bitcode(ir: &str) -> Vec<u8> {
    use llvm_spirv::inkwell::memory_buffer::MemoryBuffer;
    let convert = || {
        let (context, text) = (Context::create(), [ir.as_bytes(), &[0]].concat());
        let module = context.create_module_from_ir(MemoryBuffer::create_from_memory_range_copy(&text, "")).unwrap();
        let file = tempfile::NamedTempFile::new().unwrap();
        assert!(module.write_bitcode_to_path(file.path()));
        fs::read(file).unwrap()
    };
    std::thread::scope(|scope| {
        std::thread::Builder::new().stack_size(256 << 20).spawn_scoped(scope, convert).unwrap().join().unwrap()
    })
}

/// A module of `count` functions, with the layout that lets threads share it.
fn functions(count: usize) -> String {
    let function = |i| format!("define spir_func i32 @f{i}(i32 %a) {{\n%b = mul i32 %a, {i}\nret i32 %b\n}}\n");
    "target triple = \"spir64\"\ntarget datalayout = \"e\"\n".to_owned() + &String::from_iter((0..count).map(function))
}

/// Runs a line of shell in which `$0` is the program.
fn shell(directory: &Path, line: &str) -> Output {
    Command::new("bash").args(["-o", "pipefail", "-c", line, PROGRAM]).current_dir(directory).output().unwrap()
}

fn said(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

#[track_caller]
fn assert_fails(output: &Output, words: &str) {
    assert!(output.status.code() == Some(1) && said(output).contains(words), "{}: {}", output.status, said(output));
}

fn directory_with(files: &[(&str, &[u8])]) -> tempfile::TempDir {
    let directory = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        let path = directory.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, contents)).unwrap();
    }
    directory
}

fn names_in(directory: &Path) -> Vec<String> {
    let entries = fs::read_dir(directory).unwrap();
    let mut names = Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}
