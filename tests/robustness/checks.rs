//! What must hold for any bytes at all. The fuzzers under `fuzz/` and the property tests share these.
//!
//! Each check panics at a fault, and otherwise says whether the input was accepted.

use llvm_spirv::annotations::{self, Carrier, Group, Target};
use llvm_spirv::inkwell::context::Context;
use llvm_spirv::{BuiltinFormat, Device, Environment, Error, ErrorKind, Extensions, Options, ReverseOptions};

/// A refusal is fine, unless it is for a bug of the translator's.
fn accepted<T>(outcome: Result<T, Error>) -> Option<T> {
    outcome.inspect_err(|error| assert_ne!(error.kind(), ErrorKind::Internal, "{error}")).ok()
}

/// A SPIR-V binary. The header's generator word means nothing to a reader, so it chooses the options.
pub fn binary(bytes: &[u8]) -> bool {
    let choice = bytes.get(8).map_or(0, |&byte| usize::from(byte));
    let mut options = ReverseOptions::default();
    options.environment = [Environment::OpenCl12, Environment::OpenCl20, Environment::SpirvFriendly][choice % 4 % 3];
    options.builtin_format = if choice & 4 == 0 { BuiltinFormat::Function } else { BuiltinFormat::Global };
    (options.auxiliary_data, options.code_address_space) = (choice & 8 != 0, choice & 16 != 0);
    (options.kernel_argument_names, options.kernel_argument_types) = (choice & 32 != 0, choice & 32 != 0);

    accepted(llvm_spirv::summary(bytes)).map(|summary| summary.to_string());
    if choice & 64 != 0 {
        for constant in accepted(llvm_spirv::spec_constants(bytes)).into_iter().flatten() {
            options.specialization.set(constant.id, &vec![1; constant.size.min(16)]);
        }
    }
    let mut device = Device::default();
    device.target = (choice & 128 != 0).then_some(1);
    accepted(llvm_spirv::specialize_variants(bytes, &device, &options.specialization));

    let context = Context::create();
    accepted(llvm_spirv::bytes_to_llvm(&context, bytes, &options)).is_some_and(|made| !made.to_bitcode().is_empty())
}

/// llvm-spirv's text form. What is read can be written, and is then read as the same.
pub fn text(text: &[u8]) -> bool {
    let Some(bytes) = accepted(llvm_spirv::spt_to_bytes(text)) else { return false };
    let Some(written) = accepted(llvm_spirv::bytes_to_spt(&bytes)) else { return false };
    assert_eq!(llvm_spirv::spt_to_bytes(written.as_bytes()).unwrap(), bytes);
    true
}

/// An annotation string: alone, and then on each carrier in a module.
pub fn annotation(text: &[u8]) -> bool {
    let lossy = String::from_utf8_lossy(text);
    let parsed = annotations::parse(&lossy, Group::ALL.into_iter().fold(Target::new(Carrier::Pointer), Target::enable));
    assert_eq!(String::from_iter(parsed.pieces().iter().map(|piece| &lossy[piece.span.clone()])), lossy);

    let (size, text) = (text.len() + 1, escaped(text));
    there_and_back(&format!(
        r#"
        @text = private constant [{size} x i8] c"{text}\00", section "llvm.metadata"
        @table = addrspace(1) global i32 0
        @llvm.global.annotations = appending global [1 x {{ ptr addrspace(1), ptr, ptr, i32, ptr }}]
          [{{ ptr addrspace(1), ptr, ptr, i32, ptr }} {{ ptr addrspace(1) @table, ptr @text, ptr null, i32 0, ptr null }}],
          section "llvm.metadata"
        define spir_kernel void @run(ptr addrspace(1) %in) {{
          %local = alloca i32
          call void @llvm.var.annotation(ptr %local, ptr @text, ptr null, i32 0, ptr null)
          %marked = call ptr addrspace(1) @llvm.ptr.annotation(ptr addrspace(1) %in, ptr @text, ptr null, i32 0, ptr null)
          %value = load i32, ptr addrspace(1) %marked
          %same = call i32 @llvm.annotation(i32 %value, ptr @text, ptr null, i32 0)
          store i32 %same, ptr %local
          ret void
        }}"#
    ))
}

#[rustfmt::skip]
const TYPES: [&str; 16] = [
    "i32", "float", "i64", "i8", "i1", "double", "half", "<4 x float>", "<2 x i32>", "ptr", "ptr addrspace(1)",
    "ptr addrspace(3)", "ptr addrspace(4)", r#"target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0)"#,
    r#"target("spirv.Sampler")"#, r#"target("spirv.Event")"#,
];

/// A call. Before the first space, a byte picks the type of the result and of each argument. The callee's name follows.
pub fn mangled(bytes: &[u8]) -> bool {
    let Some(space) = bytes.iter().position(|&byte| byte == b' ') else { return false };
    let ([result, parameters @ ..], name) = (&bytes[..space], escaped(&bytes[space + 1..])) else { return false };
    let ty = |byte: &u8| TYPES[usize::from(*byte) % TYPES.len()];
    let result = if *result == b'~' { "void" } else { ty(result) };
    let list = |item: &dyn Fn(usize, &u8) -> String| {
        Vec::from_iter(parameters.iter().enumerate().map(|(index, byte)| item(index, byte))).join(", ")
    };
    let named = list(&|index, byte| format!("{} %p{index}", ty(byte)));
    // A digit picks an integer constant, such as scopes and memory orders are.
    let arguments = list(&|index, byte| match byte {
        b'0'..=b'9' => format!("i32 {}", char::from(*byte)),
        _ => format!("{} %p{index}", ty(byte)),
    });
    let types = list(&|_, byte| if byte.is_ascii_digit() { "i32" } else { ty(byte) }.to_owned());
    there_and_back(&format!(
        r#"
        declare spir_func {result} @"_{name}"({types})
        define spir_func void @run({named}) {{
          call spir_func {result} @"_{name}"({arguments})
          ret void
        }}"#
    ))
}

fn escaped(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("\\{byte:02X}")).collect()
}

fn there_and_back(ir: &str) -> bool {
    let mut options = Options::default();
    (options.extensions, options.annotation_report) = (Extensions::all(), true);
    let ir = format!("target triple = \"spir64\"\n{ir}");
    let Some(translation) = accepted(llvm_spirv::bytes_to_spirv(ir.as_bytes(), &options)) else { return false };
    let report = translation.annotation_report.as_ref().unwrap();
    assert!(!report.to_json().is_empty() && translation.warnings.iter().all(|warning| !warning.to_string().is_empty()));
    let context = Context::create();
    accepted(llvm_spirv::bytes_to_llvm(&context, &translation.to_bytes(), &ReverseOptions::default())).is_some()
}
