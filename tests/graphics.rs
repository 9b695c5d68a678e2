//! The graphics stages in `tests/graphics`, drawn off screen on lavapipe.
//!
//! A pipeline of GLSL shaders must draw what glslang's modules do after a trip through LLVM IR, with and without
//! `opt -O2`. An HLSL shader, compiled by clang at `-O0` and `-O3`, must draw what its twin in GLSL does.

use std::path::Path;
use std::process::Command;

use judges::{Lavapipe, Llvm, Picture, Scene, Stage, Validator, feed, glslang, hlsl};

type Pipeline = Vec<(Stage, Vec<u8>)>;

struct Device {
    validator: Validator,
    lavapipe: Lavapipe,
}

impl Device {
    fn find() -> Option<Self> {
        let validator = Validator::find().filter(Validator::is_current)?.for_vulkan();
        Some(Self { validator, lavapipe: Lavapipe::find()? })
    }

    fn draw(&self, when: &str, stages: &Pipeline) -> Picture {
        let validity = stages.iter().try_for_each(|(_, spirv)| self.validator.validate(spirv));
        let picture = validity.and_then(|()| self.lavapipe.draw(Scene { stages, input: &input() }));
        picture.unwrap_or_else(|error| panic!("{when}: {error}"))
    }

    /// Draws the picture that others are compared with, which must not be nearly blank.
    fn draw_original(&self, stages: &Pipeline) -> Picture {
        let picture = self.draw("from glslang", stages);
        let mut distinct = Vec::from_iter(picture.floats.iter().map(|float| float.to_bits()));
        distinct.sort_unstable();
        distinct.dedup();
        assert!(distinct.len() > 200, "the picture has only {} values", distinct.len());
        picture
    }

    /// Floats may differ by the rounding of a sum that is fused or reordered.
    fn check(&self, when: &str, stages: &Pipeline, expected: &Picture) {
        let found = self.draw(when, stages);
        assert!(found.words == expected.words, "{when}: the buffer or the storage image differs");
        for (index, (found, wanted)) in found.floats.iter().zip(&expected.floats).enumerate() {
            assert!((found - wanted).abs() <= 1e-4 * wanted.abs().max(1.0), "{when}: {found} at {index}, not {wanted}");
        }
    }
}

/// Two triangles that fill the picture, with a depth and signed numbers at each corner. Then quarters up to word 256,
/// and noise for the images.
fn input() -> Vec<u32> {
    let corners = [(-1, -1), (1, -1), (-1, 1), (1, 1), (1, -1), (-1, 1)];
    let vertex = |(x, y): (i32, i32)| {
        let position = [x as f32, y as f32, 0.5 + 0.125 * (x + 2 * y) as f32, 1.0].map(f32::to_bits);
        position.into_iter().chain([-7 * x, 3 * y, x - 5, x * y].map(i32::cast_unsigned))
    };
    let noise = |n: u32| (n.wrapping_mul(0x9e37_79b1) ^ n.wrapping_mul(0x9e37_79b1) >> 15).wrapping_mul(0x85eb_ca6b);
    let quarters = (48..256).map(|n| ((noise(n) >> 29) as f32 * 0.25 - 0.75).to_bits());
    corners.into_iter().flat_map(vertex).chain(quarters).chain((256..2048).map(noise)).collect()
}

fn translate(input: &[u8], flags: &[&str]) -> Vec<u8> {
    let output = feed(Command::new(env!("CARGO_BIN_EXE_llvm-spirv")).args(flags), input).unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

fn compile(files: &[&str], environment: &str) -> Option<Pipeline> {
    let module = |file: &&str| {
        let stage = match file.rsplit('.').next() {
            Some("vert") => Stage::Vertex,
            Some("tesc") => Stage::TessellationControl,
            Some("tese") => Stage::TessellationEvaluation,
            Some("geom") => Stage::Geometry,
            _ => Stage::Fragment,
        };
        Some((stage, glslang(&Path::new("tests/graphics").join(file), environment)?))
    };
    files.iter().map(module).collect()
}

fn check_glsl(files: &[&str], environment: &str) {
    let (Some(device), Some(llvm), Some(original)) = (Device::find(), Llvm::find(), compile(files, environment)) else {
        return;
    };
    let expected = device.draw_original(&original);
    for (when, flag) in [("after a trip", "-passes=verify"), ("after opt -O2", "-O2")] {
        let trip = |(stage, spirv): &(Stage, Vec<u8>)| {
            let ir = String::from_utf8(translate(spirv, &["-r", "-S"])).unwrap();
            (*stage, translate(llvm.optimise(&ir, &[flag]).unwrap().as_bytes(), &[]))
        };
        let mut stages = Vec::from_iter(original.iter().map(trip));
        device.check(when, &stages, &expected);
        // A stage must also meet a neighbour that has not made the trip.
        stages[0] = original[0].clone();
        device.check(&format!("{when}, behind the original vertex shader"), &stages, &expected);
    }
}

#[test]
fn blocks_matrices_and_integers_pass_between_stages() {
    check_glsl(&["rich.vert", "rich.frag"], "vulkan1.3");
    check_glsl(&["rich.vert", "rich.frag"], "vulkan1.0");
}

#[test]
fn textures_are_sampled_in_every_way() {
    check_glsl(&["plain.vert", "sampling.frag"], "vulkan1.3");
    check_glsl(&["plain.vert", "sampling.frag"], "vulkan1.0");
}

#[test]
fn derivatives_stay_out_of_branches_and_discarded_fragments_write_nothing() {
    check_glsl(&["plain.vert", "discard.frag"], "vulkan1.3");
    check_glsl(&["plain.vert", "discard.frag"], "vulkan1.1");
}

#[test]
fn storage_images_and_texel_buffers_are_written() {
    check_glsl(&["plain.vert", "storage.frag"], "vulkan1.3");
}

#[test]
fn patches_are_tessellated_and_triangles_emitted() {
    check_glsl(&["plain.vert", "patches.tesc", "patches.tese", "shrink.geom", "plain.frag"], "vulkan1.2");
}

#[test]
fn a_pixel_shader_in_hlsl_draws_what_its_twin_does() {
    let (Some(device), Some(mut stages)) = (Device::find(), compile(&["plain.vert", "twin.frag"], "vulkan1.3")) else {
        return;
    };
    let expected = device.draw_original(&stages);
    for (level, triple) in [("-O0", "spirv1.6-unknown-vulkan1.3-pixel"), ("-O3", "spirv1.5-unknown-vulkan1.2-pixel")] {
        let flags = ["-triple", triple, level];
        let Some(ir) = hlsl("tests/graphics/twin.hlsl".as_ref(), &flags) else { return };
        stages[1].1 = translate(&ir, &[]);
        device.check(level, &stages, &expected);
    }
}
