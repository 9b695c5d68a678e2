//! What the program does beside translating: the text form, function variants, reports, and LLVM's command lines.

mod arguments;
mod jobs;
mod manual;
mod text_form;
mod variants;

use std::path::Path;
use std::process::Command;

const KERNEL: &str = r#"
    target triple = "spir64"
    @"\22quoted\22\5C;\0A" = addrspace(1) global i32 7
    define spir_kernel void @root(ptr addrspace(1) %out, float %x, i32 %a) {
      %root = call float @llvm.sqrt.f32(float %x)
      store float %root, ptr addrspace(1) %out
      %b = add nsw i32 %a, 1
      ret void
    }
"#;

/// The program's output, or else its messages and how it ended.
fn run_in(directory: &Path, flags: &str, input: &[u8]) -> Result<Vec<u8>, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_llvm-spirv"));
    judges::filter(command.current_dir(directory).args(flags.split_whitespace()), input)
}

fn run(flags: &str, input: impl AsRef<[u8]>) -> Result<Vec<u8>, String> {
    run_in(tempfile::tempdir().unwrap().path(), flags, input.as_ref())
}

fn text(flags: &str, input: impl AsRef<[u8]>) -> String {
    String::from_utf8(run(flags, input).unwrap()).unwrap()
}

/// The output of llvm-spirv 19, which reads only files.
fn incumbent(flag: &str, input: &[u8]) -> Option<Vec<u8>> {
    Some(judges::filter(judges::incumbent()?.args([flag, "/dev/stdin", "-o", "-"]), input).unwrap())
}

#[track_caller]
fn assert_refused(outcome: Result<Vec<u8>, String>, words: &str) {
    let said = outcome.map(drop).expect_err(words);
    assert!(said.contains(words) && !said.contains("panicked") && !said.contains("internal error"), "{said}");
}
