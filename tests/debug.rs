//! Debug information from clang: it changes no code, validators and drivers take it, and a debugger can use what comes back.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use judges::{Llvm, Validator, clang, filter, hlsl, incumbent};
use regex::{Captures, Regex};

/// Those that spirv-val knows come first.
const FORMATS: [&str; 4] = ["ocl-100", "nonsemantic-shader-100", "nonsemantic-shader-200", "legacy"];
const VALID_FORMATS: &[&str] = FORMATS.split_at(2).0;

fn run(flags: &[&str], input: &[u8]) -> Vec<u8> {
    filter(Command::new(env!("CARGO_BIN_EXE_llvm-spirv")).args(flags), input).unwrap()
}

fn text(flags: &[&str], input: &[u8]) -> String {
    String::from_utf8(run(flags, input)).unwrap()
}

fn flag(format: &str) -> String {
    format!("--spirv-debug-info-version={format}")
}

fn files(directory: &str, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().path());
    let found = Vec::from_iter(paths.filter(|path| path.extension().is_some_and(|own| own == extension)));
    assert!(!found.is_empty());
    found
}

/// The instructions of the functions without their markers, with what they use of the rest of the module. Ids are
/// numbered in the order of their first mention.
fn code(assembly: &str) -> Vec<String> {
    let id = Regex::new(r"%[A-Za-z0-9_.]+").unwrap();
    let lines = Vec::from_iter(assembly.lines().map(str::trim).filter(|line| !line.is_empty()));
    let (head, bodies) = lines.split_at(lines.iter().position(|line| line.contains("= OpFunction ")).unwrap());
    let declarations: HashMap<_, _> = head.iter().filter_map(|&line| Some((line.split_once(" = ")?.0, line))).collect();
    let is_marker = |line: &str| match Vec::from_iter(line.split_whitespace())[..] {
        ["OpLine" | "OpNoLine", ..] => true,
        [_, "=", "OpExtInst", _, set, ..] => declarations[set].to_lowercase().contains("debug"),
        _ => false,
    };

    let mut pending = Vec::from_iter(bodies.iter().copied().filter(|line| !is_marker(line)).rev());
    let (mut numbers, mut code) = (HashMap::new(), Vec::new());
    while let Some(line) = pending.pop() {
        let renumbered = id.replace_all(line, |found: &Captures| {
            let next = numbers.len();
            let number = numbers.entry(found[0].to_owned()).or_insert_with(|| {
                pending.extend(declarations.get(&found[0]));
                next
            });
            format!("%{number}")
        });
        code.push(renumbered.into_owned());
    }
    code
}

#[track_caller]
fn check_code(origin: &str, ir: &[u8], formats: &[&str]) {
    let stripped = code(&text(&["--spirv-tools-dis", "--strip-debug"], ir));
    for format in formats {
        let assembly = text(&["--spirv-tools-dis", &flag(format)], ir);
        assert!(assembly.to_lowercase().contains("debug"), "{origin} has no debug information as {format}");
        assert_eq!(code(&assembly), stripped, "{origin} as {format}");
    }
}

/// Checks that a module is valid, before and after a trip through LLVM IR that keeps its debug information.
#[track_caller]
fn check_validity(origin: &str, validator: &Validator, ir: &[u8], format: &str) {
    let module = run(&[&flag(format)], ir);
    validator.validate(&module).unwrap_or_else(|error| panic!("{origin} as {format}: {error}"));
    let back = text(&["-r", "-S"], &module);
    assert!(back.contains("!DILocation("), "{origin} as {format} comes back with no lines");
    let again = run(&[&flag(format)], back.as_bytes());
    validator.validate(&again).unwrap_or_else(|error| panic!("{origin} as {format}, after a trip: {error}"));
}

fn check_kernels(level: &str) {
    for path in files("tests/kernels", "cl") {
        // Only `integers.cl` needs the macros.
        let Some(ir) = clang(&path, &["-cl-std=CL2.0", "-DT=int", "-DT4=int4", "-g", level]) else { return };
        let origin = path.display().to_string();
        check_code(&origin, &ir, &FORMATS);
        let Some(validator) = Validator::find().filter(Validator::is_current) else { continue };
        for format in VALID_FORMATS {
            validator.validate(&run(&[&flag(format)], &ir)).unwrap_or_else(|error| panic!("{origin}: {error}"));
        }
    }
}

#[test]
fn unoptimised_kernels_keep_their_code_and_are_valid() {
    check_kernels("-O0");
}

#[test]
fn optimised_kernels_keep_their_code_and_are_valid() {
    check_kernels("-O2");
}

#[test]
fn shaders_keep_their_code_and_are_valid() {
    for (path, level) in files("tests/shaders", "hlsl").iter().flat_map(|path| [(path, "-O0"), (path, "-O3")]) {
        let Some(ir) = hlsl(path, &[level, "-debug-info-kind=constructor", "-dwarf-version=5"]) else { return };
        let origin = format!("{} {level}", path.display());
        check_code(&origin, &ir, &FORMATS[..1]);
        let Some(validator) = Validator::find().filter(Validator::is_current) else { continue };
        // HLSL packs a 3-vector into twelve bytes.
        check_validity(&origin, &validator.for_vulkan().with_scalar_layout(), &ir, FORMATS[0]);
    }
}

#[test]
fn classes_and_templates_are_valid_and_read_by_drivers() {
    for flags in
        ["-O0 -g", "-O2 -g -gembed-source", "-O2 -gline-tables-only", "-O2 -gdwarf-4 -fdebug-info-for-profiling"]
    {
        let arguments = Vec::from_iter(flags.split(' ').chain(["-cl-std=clc++2021"]));
        let Some(ir) = clang(Path::new("tests/debug/classes.clcpp"), &arguments) else { return };
        check_code(flags, &ir, &FORMATS);
        if let Some(validator) = Validator::find().filter(Validator::is_current) {
            VALID_FORMATS.iter().for_each(|format| check_validity(flags, &validator, &ir, format));
        }
        for format in FORMATS {
            let Some(mut driver) = incumbent() else { break };
            let read = filter(driver.args(["-r", "/dev/stdin", "-o", "-"]), &run(&[&flag(format)], &ir));
            let bitcode = read.unwrap_or_else(|error| panic!("{flags} as {format}: {error}"));
            assert!(text(&["-s", "-S"], &bitcode).contains("!DISubprogram(name: \"measure\""), "{flags} as {format}");
        }
    }
}

#[test]
fn a_debugger_finds_lines_variables_and_members_after_a_trip() {
    let ir = clang(Path::new("tests/debug/particles.cl"), &["-cl-std=CL2.0", "-O2", "-g"]);
    let (Some(ir), Some(llvm)) = (ir, Llvm::find()) else { return };
    for format in FORMATS {
        let back = text(&["-r", "-S"], &run(&[&flag(format)], &ir));
        let dwarf = llvm.dwarf(&back.replace("spir_kernel ", "").replace("spir_func ", "")).unwrap();
        let has = |tag: &str, attributes: &[&str]| {
            let matches = |entry: &str| attributes.iter().all(|attribute| entry.contains(attribute));
            let mut entries = dwarf.split("\n\n").filter(|entry| entry.contains(tag));
            assert!(entries.any(matches), "{format} has no {tag} with {attributes:?}:\n{dwarf}");
        };
        has("DW_TAG_subprogram", &["(\"weigh\")", "particles.cl\")", "decl_line\t(12)"]);
        has("DW_TAG_formal_parameter", &["\"pace\"", "DW_AT_location"]);
        has("DW_TAG_variable", &["(\"total\")", "\"float\"", "decl_line\t(13)"]);
        has("DW_TAG_variable", &["\"total\"", "DW_AT_location"]);
        has("DW_TAG_inlined_subroutine", &["\"energy\"", "call_line\t(13)"]);
        has("DW_TAG_variable", &["\"square\"", "DW_AT_location", "DW_AT_abstract_origin"]);
        has("DW_TAG_structure_type", &["(\"Particle\")", "byte_size\t(0x10)"]);
        has("DW_TAG_member", &["(\"charge\")", "\"int\"", "data_member_location\t(0x04)"]);
        has("DW_TAG_member", &["(\"neighbour\")", "\"Particle *\"", "data_member_location\t(0x08)"]);

        let rows = dwarf.lines().filter(|line| line.starts_with("0x0000000000"));
        let lines = Vec::from_iter(rows.filter_map(|row| row.split_whitespace().nth(1)));
        assert!(["8", "9", "14", "15"].iter().all(|line| lines.contains(line)), "{format} has lines {lines:?}");
    }
}
