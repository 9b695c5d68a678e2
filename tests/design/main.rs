//! The FPGA report and the lints, on whole designs.
//!
//! `unoptimised.ll` and `optimised.ll` are `examples/sycl-design/spectrum.cpp` with its mistakes, as DPC++ compiles it
//! against the small headers in `include/`. `regenerate` makes them again.

mod lints;
mod page;
mod reach;
mod spectrum;
mod whole;

use std::path::Path;
use std::process::{Command, Output};

use llvm_spirv::report::{Item, Report};
use llvm_spirv::{Extensions, Options, SpirvTranslation, bytes_to_spirv};

const UNOPTIMISED: &str = include_str!("unoptimised.ll");
const OPTIMISED: &str = include_str!("optimised.ll");

fn translate_with(ir: &str, choose: impl FnOnce(&mut Options)) -> SpirvTranslation {
    let mut options = Options::default();
    (options.extensions, options.annotation_report) = (Extensions::all(), true);
    choose(&mut options);
    bytes_to_spirv(ir.as_bytes(), &options).unwrap_or_else(|error| panic!("{error}\n{ir}"))
}

fn report(ir: &str) -> Report {
    translate_with(ir, |_| {}).annotation_report.unwrap()
}

fn items(report: &Report) -> impl Iterator<Item = &Item> {
    report.kernels.iter().flat_map(|kernel| &kernel.items).chain(&report.outside_kernels)
}

/// A module in which `VAR(%p, TEXT)` and `PTR(%p, TEXT)` annotate `%p`. The line of each is its number among them.
fn module(code: &str) -> String {
    let (mut texts, mut line) = (String::new(), 0);
    let pattern = regex::Regex::new(r"(VAR|PTR)\(([%@]\w+), (.*)\)").unwrap();
    let code = pattern.replace_all(code, |found: &regex::Captures| {
        line += 1;
        let (text, length) = (found[3].replace('"', "\\22"), found[3].len() + 1);
        texts += &format!("@text{line} = private constant [{length} x i8] c\"{text}\\00\"\n");
        let callee = if &found[1] == "VAR" { "void @llvm.var.annotation" } else { "ptr @llvm.ptr.annotation" };
        format!("call {callee}(ptr {}, ptr @text{line}, ptr @file, i32 {line}, ptr null)", &found[2])
    });
    format!("target triple = \"spir64\"\n@file = private constant [5 x i8] c\"k.cl\\00\"\n{texts}{code}")
}

fn run(directory: &Path, arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_llvm-spirv"));
    command.current_dir(directory).env_remove("COLUMNS").arg("--spirv-ext=+all").args(arguments).output().unwrap()
}
