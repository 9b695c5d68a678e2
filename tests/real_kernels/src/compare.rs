//! Runs each kernel of a module on PoCL and on lavapipe, with made-up arguments, and compares all that it writes.
//!
//! The arguments follow from the parameters' types alone. Where they make a kernel leave its buffers or race, its result is
//! undefined, so a difference is a lead and no proof.

use judges::{Argument, Image, Launch, Pocl, Texel, from_bytes, to_bytes};
use kernel_on_vulkan::{Device, Program, Result};
use llvm_spirv::Options;
use llvm_spirv::reflection::{Kernel, Passing};

const SIDE: usize = 16;
const BUFFER_WORDS: usize = 1 << 18;
/// The drivers fuse different operations, and each function may be some units off in its last place.
const TOLERANCE: f32 = 1e-4;

pub fn count_differences(device: &Device, bitcode: &[u8], name: &str) -> Result<usize> {
    let (shader, reflection) = crate::to_shader(bitcode)?;
    let spirv = llvm_spirv::bytes_to_spirv(bitcode, &Options::default())?.to_bytes();
    let (pocl, mut differences) = (Pocl::find().ok_or("PoCL is needed")?, 0);
    for kernel in reflection.kernels.iter().filter(|kernel| kernel.name.contains(name)) {
        let launch = launch(kernel);
        let before = Vec::from_iter(launch.arguments.iter().filter_map(Argument::content));
        let verdict = match pocl.run(&spirv, &launch) {
            Err(_) => "does not run on PoCL".to_owned(),
            Ok(expected) if expected == before => "writes nothing".to_owned(),
            Ok(expected) => {
                let found = Program::new(device, &shader, &reflection).run(&launch)?.contents;
                let [before, expected, found] =
                    [before.concat(), expected.concat(), found.concat()].map(|it| from_bytes::<u32>(&it));
                let count = |other: &[u32], is_same: fn(u32, u32) -> bool| {
                    expected.iter().zip(other).filter(|(a, b)| !is_same(**a, **b)).count()
                };
                let written = count(&before, |a, b| a == b);
                match (count(&found, |a, b| a == b), count(&found, is_close)) {
                    (0, _) => format!("same, in {written} words"),
                    (_, 0) if has_floats(kernel) => format!("close, in {written} words"),
                    (inexact, far) => {
                        differences += 1;
                        format!("DIFFERS in {inexact} of {written} words, {far} by much")
                    }
                }
            }
        };
        println!("{}: {verdict}", kernel.name);
    }
    Ok(differences)
}

fn is_close(a: u32, b: u32) -> bool {
    let [x, y] = [a, b].map(f32::from_bits);
    a == b || x.is_nan() && y.is_nan() || (x - y).abs() <= TOLERANCE * x.abs().max(1.0)
}

fn is_float(type_name: &str) -> bool {
    type_name.starts_with("float") || type_name.starts_with("image")
}

fn has_floats(kernel: &Kernel) -> bool {
    kernel.arguments.iter().any(|argument| is_float(&argument.type_name))
}

/// Floats lie between 0 and 1. The first two integers are the size of the images, and any other is small.
fn launch(kernel: &Kernel) -> Launch {
    let (mut state, mut sizes) = (1_u32, 2);
    let mut words = |count: usize, type_name: &str| {
        let mut word = || {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            if is_float(type_name) { (0.1 + (state >> 8) as f32 / 2e7).to_bits() } else { 1 + (state >> 30) }
        };
        to_bytes(&Vec::from_iter((0..count).map(|_| word())))
    };
    let launch = match (kernel.required_workgroup_size, has_floats(kernel)) {
        (Some(size), _) => {
            Launch::new(&kernel.name, &size.map(|size| size as usize)).local(&size.map(|size| size as usize))
        }
        (None, true) => Launch::new(&kernel.name, &[SIDE, SIDE]).local(&[8, 8]),
        (None, false) => Launch::new(&kernel.name, &[8]).local(&[8]),
    };
    kernel.arguments.iter().fold(launch, |launch, parameter| {
        launch.argument(match (parameter.passing, parameter.type_name.as_str()) {
            (Passing::Value { .. }, "int") if sizes > 0 => {
                sizes -= 1;
                Argument::Value(to_bytes(&[SIDE as u32]))
            }
            (Passing::Value { size, .. }, name) => {
                Argument::Value(words(size.div_ceil(4) as usize, name)[..size as usize].to_vec())
            }
            (Passing::Workgroup { .. }, _) => Argument::Local(1 << 13),
            (Passing::Sampler(_), _) => Argument::Sampler(0x12),
            (Passing::SampledImage(_) | Passing::StorageImage(_), name) => {
                let depth = if name == "image3d_t" { SIDE } else { 1 };
                let content = words(4 * SIDE * SIDE * depth, name);
                Argument::Image(Image { width: SIDE, height: SIDE, depth, texel: Texel::F32, content })
            }
            (_, name) => Argument::Buffer(words(BUFFER_WORDS, name)),
        })
    })
}
