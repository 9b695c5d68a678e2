//! Runs one of piglit's generated OpenCL tests. A comment at its start lists kernels, their arguments and their results.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use half::f16;
use judges::{Argument, Launch};
use kernel_on_vulkan::{Device, Program, Result};

pub fn passes(device: &Device, test: &Path) -> bool {
    let outcome = run(device, test);
    match &outcome {
        Ok(count) => println!("pass {} ({count} kernels)", test.display()),
        Err(error) => println!("FAIL {}: {error}", test.display()),
    }
    outcome.is_ok()
}

fn run(device: &Device, test: &Path) -> Result<usize> {
    let source = fs::read_to_string(test)?;
    let comment =
        source.split_once("/*!").and_then(|(_, rest)| rest.split_once("!*/")).ok_or("no tests")?.0.replace("\\\n", " ");
    let (shader, reflection) = crate::to_shader(
        &judges::clang(test, &["-O2", "-w", "-Wno-incompatible-pointer-types", "-cl-std=CL1.2"])
            .ok_or("clang 22 is needed")?,
    )?;
    let (mut program, sections) = (Program::new(device, &shader, &reflection), Vec::from_iter(comment.split("[test]")));
    for section in &sections[1..] {
        let setting = |key| values(section, key).chain(values(sections[0], key)).next().ok_or(format!("no {key}"));
        let sizes =
            setting("global_size")?.split_whitespace().map_while(|size| size.parse().ok().filter(|&size| size > 0));
        let name = setting("kernel_name")?;
        let [inputs, outputs] = ["arg_in", "arg_out"]
            .map(|key| values(section, key).map(Stated::parse).collect::<Result<BTreeMap<_, _>>>());
        let (inputs, outputs) = (inputs?, outputs?);
        let mut arguments = BTreeMap::from_iter(
            outputs.iter().map(|(&index, it)| (index, Argument::Buffer(vec![0xa5; it.bytes().len()]))),
        );
        arguments.extend(
            inputs
                .iter()
                .map(|(&index, it)| (index, if it.is_buffer { Argument::Buffer } else { Argument::Value }(it.bytes()))),
        );
        let buffers =
            Vec::from_iter(arguments.iter().filter(|(_, it)| it.content().is_some()).map(|(&index, _)| index));
        let launch = arguments.into_values().fold(Launch::new(name, &Vec::from_iter(sizes)), Launch::argument);
        for (index, found) in buffers.into_iter().zip(program.run(&launch)?.contents) {
            outputs
                .get(&index)
                .map_or(Ok(()), |expected| expected.check(&found))
                .map_err(|error| format!("{name}: {error}"))?;
        }
    }
    Ok(sections.len() - 1)
}

fn values<'t>(section: &'t str, key: &'t str) -> impl Iterator<Item = &'t str> {
    section
        .lines()
        .filter_map(move |line| Some(line.trim().strip_prefix(key)?.strip_prefix(':')?.split('#').next()?.trim()))
}

/// An argument, such as `0 buffer float4[2] 1 2 3 4 5 6 7 8 tolerance 2 ulp`.
struct Stated {
    is_buffer: bool,
    is_float: bool,
    /// The bytes in a lane.
    size: usize,
    /// The bits of each lane. The fourth lane of a vector of three has none.
    lanes: Vec<Option<u64>>,
    /// In units of the last place.
    tolerance: u64,
}

impl Stated {
    fn parse(text: &str) -> Result<(u32, Self)> {
        let (text, tolerance) = text.split_once("tolerance").unwrap_or((text, "0"));
        let mut words = text.split_whitespace().peekable();
        let (index, is_buffer) = (words.next().ok_or("no index")?.parse()?, words.next_if_eq(&"buffer").is_some());
        let ty = words.next().ok_or("no type")?.trim_end_matches(']');
        let (ty, count) = ty.split_once('[').unwrap_or((ty, "1"));
        let scalar = ty.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let (count, width): (usize, usize) = (count.parse()?, ty[scalar.len()..].parse().unwrap_or(1));
        let (size, is_float) = match scalar.trim_start_matches('u') {
            "char" => (1, false),
            "short" => (2, false),
            "int" => (4, false),
            "long" => (8, false),
            "half" => (2, true),
            "float" => (4, true),
            _ => (8, true),
        };
        let numbers = words
            .filter(|&word| word != "repeat")
            .map(|word| bits(word, size, is_float))
            .collect::<Result<Vec<_>>>()?;
        let mut numbers = numbers.into_iter().cycle();
        let padded = width.next_power_of_two();
        let lanes = (0..count * padded).map(|lane| (lane % padded < width).then(|| numbers.next()).flatten()).collect();
        let tolerance = tolerance.trim().trim_end_matches("ulp").trim().parse()?;
        Ok((index, Self { is_buffer, is_float, size, lanes, tolerance }))
    }

    fn bytes(&self) -> Vec<u8> {
        self.lanes.iter().flat_map(|lane| lane.unwrap_or(0).to_le_bytes().into_iter().take(self.size)).collect()
    }

    fn check(&self, found: &[u8]) -> Result<()> {
        let sign = 1 << (8 * self.size - 1);
        let infinity = bits("inf", self.size, true).unwrap_or_default();
        let is_nan = |bits: u64| self.is_float && bits & (sign - 1) > infinity;
        // Floats are in the order of these integers, and both zeros are the same.
        let rank =
            |bits: u64| if self.is_float && bits & sign != 0 { -i128::from(bits & (sign - 1)) } else { bits.into() };
        for (index, (expected, found)) in self.lanes.iter().zip(found.chunks(self.size)).enumerate() {
            let found = found.iter().rev().fold(0, |bits, &byte| bits << 8 | u64::from(byte));
            let Some(expected) = *expected else { continue };
            let is_near = !is_nan(expected) && rank(expected).abs_diff(rank(found)) <= self.tolerance.into();
            if is_nan(expected) != is_nan(found) || !is_nan(found) && !is_near {
                return Err(format!("lane {index} is {found:#x} and not {expected:#x}").into());
            }
        }
        Ok(())
    }
}

fn bits(word: &str, size: usize, is_float: bool) -> Result<u64> {
    let (sign, digits) = word.strip_prefix('-').map_or((1, word), |digits| (-1, digits));
    if !is_float {
        let magnitude =
            digits.strip_prefix("0x").map_or_else(|| digits.parse(), |hex| i128::from_str_radix(hex, 16))?;
        return Ok((sign * magnitude) as u64 & u64::MAX >> (64 - 8 * size));
    }
    let value: f64 = match digits.strip_prefix("0x").and_then(|hex| hex.split_once('p')) {
        None if digits.starts_with("0x") => bits(word, 8, false)?.cast_signed() as f64,
        None => word.parse()?,
        Some((significand, exponent)) => {
            let places = significand.split_once('.').map_or(0, |(_, fraction)| fraction.len() as i32);
            let significand = i128::from_str_radix(&significand.replace('.', ""), 16)?;
            (sign * significand) as f64 * 2f64.powi(exponent.parse::<i32>()? - 4 * places)
        }
    };
    Ok(match size {
        2 => f16::from_f64(value).to_bits().into(),
        4 => (value as f32).to_bits().into(),
        _ => value.to_bits(),
    })
}
