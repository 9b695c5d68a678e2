//! The program's habits: files, streams, flags and exit codes.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

use llvm_spirv::inkwell::context::Context;

const KERNEL: &str =
    "target triple = \"spir64\"\ndefine spir_kernel void @k(i32 %a) {\n%b = add nsw i32 %a, 1\nret void\n}\n";
const MAGIC: [u8; 4] = [3, 2, 0x23, 7];

fn run(directory: &Path, arguments: &[&str], input: &[u8]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_llvm-spirv"));
    command.current_dir(directory).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A program that refuses its flags reads nothing.
    let _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

fn piped(arguments: &[&str], input: &[u8]) -> Output {
    run(tempfile::tempdir().unwrap().path(), arguments, input)
}

fn said(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

fn bitcode() -> Vec<u8> {
    let context = Context::create();
    let module = llvm_spirv::read_llvm(&context, KERNEL.as_bytes()).unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    assert!(module.write_bitcode_to_path(file.path()));
    fs::read(file).unwrap()
}

#[test]
fn content_tells_bitcode_from_text_and_the_output_is_named_after_the_input() {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("text.bc"), KERNEL).unwrap();
    fs::write(directory.path().join("größe.v2.ll"), bitcode()).unwrap();
    for name in ["text.bc", "größe.v2.ll"] {
        assert!(run(directory.path(), &[name], b"").status.success());
    }
    let from_text = fs::read(directory.path().join("text.spv")).unwrap();
    assert!(from_text.starts_with(&MAGIC));
    assert_eq!(fs::read(directory.path().join("größe.v2.spv")).unwrap(), from_text);
    assert_eq!(fs::read_dir(directory.path()).unwrap().count(), 4);
}

#[test]
fn text_from_reverse_replaces_only_its_own_kind_unless_the_file_is_named() {
    let directory = tempfile::tempdir().unwrap();
    let (directory, source) = (directory.path(), directory.path().join("k.ll"));
    fs::write(&source, KERNEL).unwrap();
    assert!(run(directory, &["k.ll"], b"").status.success());
    for flags in [&["-r", "-S", "k.spv"][..], &["-r", "-S", "k.spv", "-o", "."]] {
        let refused = run(directory, flags, b"");
        assert!(refused.status.code() == Some(1) && said(&refused).contains("-o"), "{}", said(&refused));
        assert_eq!(fs::read_to_string(&source).unwrap(), KERNEL);
    }
    assert!(run(directory, &["-r", "k.spv", "-o", "k.ll"], b"").status.success());
    assert_ne!(fs::read_to_string(&source).unwrap(), KERNEL);
    assert!(run(directory, &["-r", "-S", "k.spv"], b"").status.success());
}

#[test]
fn control_characters_in_a_file_name_are_shown_escaped() {
    let refused = piped(&["missing\x1b[2J.ll"], b"");
    assert!(said(&refused).contains("missing\\u{1b}[2J.ll") && !refused.stderr.contains(&0x1b), "{}", said(&refused));
}

#[test]
fn standard_input_goes_to_standard_output() {
    for arguments in [&[][..], &["-"], &["-", "-o", "-"], &["-o=-"], &["-o", "/dev/stdout"]] {
        assert!(piped(arguments, KERNEL.as_bytes()).stdout.starts_with(&MAGIC), "{arguments:?}");
    }
}

#[test]
fn text_as_editors_save_it_gives_the_same_module() {
    let clean = piped(&[], KERNEL.as_bytes()).stdout;
    for text in [KERNEL.replace('\n', "\r\n"), format!("\u{feff}{KERNEL}"), KERNEL.trim_end().to_owned()] {
        assert_eq!(piped(&[], text.as_bytes()).stdout, clean);
    }
}

#[test]
fn long_flags_take_one_dash_or_two_and_a_space_or_an_equals_sign() {
    for cap in [&["--spirv-max-version=1.1"][..], &["-spirv-max-version=1.1"], &["-spirv-max-version", "1.1"]] {
        let flags = [cap, &["-spirv-tools-dis", "-spirv-ext", "-all,+SPV_KHR_no_integer_wrap_decoration"]].concat();
        let listing = String::from_utf8(piped(&flags, KERNEL.as_bytes()).stdout).unwrap();
        assert!(listing.contains("; Version: 1.0") && listing.contains("OpDecorate %b NoSignedWrap"), "{listing}");
    }
}

#[test]
fn wrong_flags_are_named() {
    for (flag, message) in [
        ("--spirv-ext=+SPV_INTEL_fpga_regs", "nearest name is SPV_INTEL_fpga_reg"),
        ("--spirv-ext=SPV_INTEL_fpga_reg", "+SPV_INTEL_fpga_reg"),
        ("--spirv-max-version=2.0", "1.0 to 1.6"),
        ("-opaque-pointers", "--opaque-pointers"),
        ("-spirv-max-verison=1.0", "--spirv-max-version"),
    ] {
        let output = piped(&[flag], KERNEL.as_bytes());
        assert!(!output.status.success() && said(&output).contains(message), "{flag}: {}", said(&output));
    }
}

#[test]
fn bad_input_is_explained_and_leaves_the_old_output() {
    let (bitcode, spirv) = (bitcode(), piped(&[], KERNEL.as_bytes()).stdout);
    let utf16: Vec<u8> = KERNEL.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let inputs: [(&[u8], &str); 6] = [
        (b"", "empty"),
        (&bitcode[..bitcode.len() / 8 * 4], "truncated"),
        (b"int main() {}", "line 1"),
        (&spirv, "is SPIR-V"),
        (&utf16, "UTF-8"),
        (b"define void @f() {\nret void\n}", "no target triple"),
    ];
    for (input, message) in inputs {
        let directory = tempfile::tempdir().unwrap();
        fs::write(directory.path().join("in.bc"), input).unwrap();
        fs::write(directory.path().join("in.spv"), "earlier").unwrap();
        let output = run(directory.path(), &["in.bc"], b"");
        assert_eq!(output.status.code(), Some(1));
        assert!(said(&output).contains("in.bc") && said(&output).contains(message), "{}", said(&output));
        assert_eq!(fs::read(directory.path().join("in.spv")).unwrap(), b"earlier");
    }
}

#[test]
fn files_that_cannot_be_used_are_named() {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("k.spv"), KERNEL).unwrap();
    for (arguments, message) in [
        (&["absent.bc"][..], "absent.bc: cannot read"),
        (&["k.spv", "-o", "absent/k.spv"], "absent/k.spv: cannot write"),
        (&["k.spv"], "would replace the input"),
    ] {
        let output = run(directory.path(), arguments, b"");
        assert!(output.status.code() == Some(1) && said(&output).contains(message), "{}", said(&output));
    }
    assert_eq!(fs::read_to_string(directory.path().join("k.spv")).unwrap(), KERNEL);
}

#[test]
fn help_has_examples_and_the_version_names_llvm() {
    assert!(String::from_utf8_lossy(&piped(&["-help"], b"").stdout).contains("Examples:"));
    assert!(String::from_utf8_lossy(&piped(&["--version"], b"").stdout).contains("LLVM version 22."));
}

#[test]
fn the_example_shows_its_decorations() {
    let flags = ["--spirv-tools-dis", "--spirv-ext=+SPV_INTEL_fpga_memory_attributes,+SPV_INTEL_fpga_memory_accesses"];
    let output = piped(&flags, include_bytes!("../examples/fir.ll"));
    let listing = String::from_utf8_lossy(&output.stdout);
    assert!(listing.contains("OpDecorate %taps NumbanksALTERA 4") && listing.contains("%source CacheSizeALTERA 1024"));
    assert_eq!(said(&output), "");
}

#[test]
fn the_manual_ends_with_the_list_of_extensions() {
    let list = String::from_utf8(piped(&["--list-extensions"], b"").stdout).unwrap();
    assert!(list.contains("| SPV_KHR_untyped_pointers | if needed |"), "{list}");
    let manual = include_str!("../docs/extensions.md");
    assert!(manual.ends_with(&format!("\n\n{list}")), "replace the last table of docs/extensions.md with:\n{list}");
}

#[test]
fn an_error_exits_or_aborts_as_asked() {
    use std::os::unix::process::ExitStatusExt;
    const SIGABRT: i32 = 6;
    for (mode, ending) in [("exit", (Some(1), None)), ("ignore", (Some(1), None)), ("abort", (None, Some(SIGABRT)))] {
        let flag = format!("--spirv-error-handling={mode}");
        let refused = piped(&[&flag, "-r"], KERNEL.as_bytes());
        assert_eq!((refused.status.code(), refused.status.signal()), ending, "{mode}");
        assert!(said(&refused).contains("error: ") && refused.stdout.is_empty(), "{}", said(&refused));
        assert!(piped(&[&flag], KERNEL.as_bytes()).status.success());
    }
}

#[test]
fn a_faulty_address_space_map_is_refused() {
    let spirv = piped(&[], KERNEL.as_bytes()).stdout;
    for (map, cause) in [("0", "two numbers"), ("0:x", "two numbers"), ("10:0", "0 to 9"), ("0:16777216", "highest")] {
        let refused = piped(&["-r", &format!("--spirv-addrspace-map={map}")], &spirv);
        assert!(!refused.status.success() && said(&refused).contains(cause), "{map}: {}", said(&refused));
    }
}
