//! Sound inputs, damaged at random. The seeds are fixed, so a failure repeats.

use std::fs;
use std::panic::catch_unwind;

use differential::Random;
use judges::{from_bytes, instruction_offsets, to_bytes};
use llvm_spirv::{Extensions, Options, bytes_to_spirv, bytes_to_spt};
use rspirv::spirv::Op;

use crate::{bitcode, checks, directory_with, functions, names_in, shell};

/// The texts of the `.ll` files in some groups of `tests/cases`.
pub fn cases(groups: &[&str]) -> Vec<String> {
    let entries = groups.iter().flat_map(|group| fs::read_dir(format!("tests/cases/{group}")).unwrap());
    let mut paths = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "ll"));
    paths.sort();
    paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

fn binaries() -> Vec<Vec<u8>> {
    let mut options = Options::default();
    options.extensions = Extensions::all();
    let cases = cases(&[
        "annotations",
        "builtins",
        "control",
        "debug",
        "execution",
        "extensions",
        "fpga",
        "module",
        "pointers",
        "vulkan",
    ]);
    let translations = cases.iter().filter_map(|ir| bytes_to_spirv(ir.as_bytes(), &options).ok());
    translations.map(|translation| translation.to_bytes()).filter(|bytes| bytes.len() < 8192).collect()
}

/// One to three faults, each in pieces of `unit` bytes.
fn damaged(random: &mut Random, samples: &[Vec<u8>], unit: usize) -> Vec<u8> {
    let mut bytes = random.pick(samples);
    for _ in 0..random.between(1, 3) {
        let [here, there] = [(); 2].map(|()| random.below(bytes.len() / unit) * unit);
        match random.below(8) {
            0 if bytes.len() > unit => drop(bytes.drain(here..here + unit)),
            1 => bytes[here..here + unit].fill(random.pick(&[0, 0xff, b'9'])),
            2 => drop(bytes.splice(here..here, bytes[there..].iter().copied().take(4 * unit).collect::<Vec<_>>())),
            3..=5 => bytes.copy_within(there..there + unit, here),
            _ => bytes[here + random.below(unit)] ^= 1 << random.below(8),
        }
    }
    bytes
}

fn holds(check: fn(&[u8]) -> bool, samples: &[Vec<u8>], unit: usize, rounds: u64) {
    let is_accepted = |&seed: &u64| {
        let input = damaged(&mut Random::new(seed), samples, unit);
        catch_unwind(|| check(&input)).unwrap_or_else(|_| panic!("seed {seed}: {}", input.escape_ascii()))
    };
    let accepted = (0..rounds).filter(is_accepted).count() as u64;
    assert!(accepted > rounds / 50, "with {accepted} inputs accepted, the damage tests little but the first check");
}

#[test]
fn binaries_draw_no_panic() {
    holds(checks::binary, &binaries(), 4, 6000);
}

/// Random damage seldom hits upon a type's opcode, and LLVM asks for the size of nearly every type.
#[test]
fn a_type_without_a_size_in_place_of_any_other_draws_no_panic() {
    const TOKEN: u32 = 6113;
    let types = Op::TypeBool as u32..=Op::TypePipe as u32;
    let mut refused = 0;
    for bytes in binaries() {
        let words: Vec<u32> = from_bytes(&bytes);
        for start in instruction_offsets(&words).filter(|&start| types.contains(&(words[start] & 0xffff))) {
            for op in [TOKEN, Op::TypeVoid as u32] {
                let mut words = words.clone();
                words.splice(start..start + (words[start] >> 16) as usize, [2 << 16 | op, words[start + 1]]);
                refused += usize::from(!checks::binary(&to_bytes(&words)));
            }
        }
    }
    assert!(refused > 1000);
}

#[test]
fn the_text_form_draws_no_panic() {
    let texts = Vec::from_iter(binaries().iter().map(|bytes| bytes_to_spt(bytes).unwrap().into_bytes()));
    holds(checks::text, &texts, 1, 1000);
}

fn matches(pattern: &str, groups: &[&str]) -> Vec<String> {
    let (pattern, text) = (regex::Regex::new(pattern).unwrap(), cases(groups).concat());
    pattern.captures_iter(&text).map(|found| found[1].to_owned()).collect()
}

#[test]
fn annotations_draw_no_panic() {
    let texts = matches(r#"c"(\{[^"]*)\\00""#, &["annotations", "fpga"]);
    holds(checks::annotation, &Vec::from_iter(texts.iter().map(|text| text.replace("\\22", "\"").into())), 1, 500);
}

#[test]
fn mangled_names_draw_no_panic() {
    let names = matches(r"declare .*@_(Z\w+)", &["builtins", "extensions"]);
    let calls =
        names.iter().flat_map(|name| ["AA", "@@@", "@J@", "~J22", "GMNH"].map(|types| format!("{types} {name}")));
    holds(checks::mangled, &Vec::from_iter(calls.map(String::into_bytes)), 1, 1500);
}

#[test]
fn damaged_bitcode_ends_in_a_result_or_in_a_message_that_names_it() {
    let samples = [bitcode(&functions(4)), bitcode(include_str!("../../examples/fir.ll"))];
    for seed in 0..300 {
        let directory = directory_with(&[("in.bc", &damaged(&mut Random::new(seed), &samples, 1))]);
        let output = shell(directory.path(), ["exec $0 in.bc", "exec $0 -j2 in.bc"][seed as usize % 2]);
        if !output.status.success() {
            crate::assert_fails(&output, "error: in.bc: ");
            assert_eq!(names_in(directory.path()), ["in.bc"], "seed {seed}");
        }
    }
}
