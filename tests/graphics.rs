//! The graphics stages in `tests/graphics`, drawn off screen on lavapipe.
//!
//! A pipeline of GLSL shaders must draw what glslang's modules do after a trip through LLVM IR, with and without
//! `opt -O2`. An HLSL shader, compiled by clang at `-O0` and `-O3`, must draw what its twin in GLSL does.

use judges::{Device, Llvm, Picture, Pipeline, Scene, Stage, Translator, hlsl};

const PROGRAM: Translator = Translator(env!("CARGO_BIN_EXE_llvm-spirv"));

fn draw(device: &Device, when: &str, stages: &Pipeline) -> Picture {
    device.draw(Scene { stages, input: &input() }).unwrap_or_else(|error| panic!("{when}: {error}"))
}

/// Draws the picture that others are compared with, which must not be nearly blank.
fn draw_original(device: &Device, stages: &Pipeline) -> Picture {
    let picture = draw(device, "from glslang", stages);
    let mut distinct = Vec::from_iter(picture.floats.iter().map(|float| float.to_bits()));
    distinct.sort_unstable();
    distinct.dedup();
    assert!(distinct.len() > 200, "the picture has only {} values", distinct.len());
    picture
}

/// Floats may differ by the rounding of a sum that is fused or reordered.
fn check(device: &Device, when: &str, stages: &Pipeline, expected: &Picture) {
    let found = draw(device, when, stages);
    assert!(found.words == expected.words, "{when}: the buffer or the storage image differs");
    for (index, (found, wanted)) in found.floats.iter().zip(&expected.floats).enumerate() {
        assert!((found - wanted).abs() <= 1e-4 * wanted.abs().max(1.0), "{when}: {found} at {index}, not {wanted}");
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

fn compile(files: &[&str], environment: &str) -> Option<Pipeline> {
    Stage::compile_all("tests/graphics", files, environment)
}

fn check_glsl(files: &[&str], environment: &str) {
    let (Some(device), Some(llvm), Some(original)) = (Device::find(), Llvm::find(), compile(files, environment)) else {
        return;
    };
    let expected = draw_original(&device, &original);
    for (when, flag) in [("after a trip", "-passes=verify"), ("after opt -O2", "-O2")] {
        let mut stages = PROGRAM.trip(llvm, &original, flag, &["--spirv-ext=+all"]).unwrap();
        check(&device, when, &stages, &expected);
        // A stage must also meet a neighbour that has not made the trip.
        stages[0] = original[0].clone();
        check(&device, &format!("{when}, behind the original first stage"), &stages, &expected);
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
fn a_task_shader_hands_its_payload_to_a_mesh_shader() {
    check_glsl(&["tiles.task", "tiles.mesh", "tiles.frag"], "vulkan1.3");
}

#[test]
fn a_mesh_shader_draws_lines_without_a_task_shader() {
    check_glsl(&["lines.mesh", "lines.frag"], "vulkan1.2");
}

#[test]
fn a_pixel_shader_in_hlsl_draws_what_its_twin_does() {
    let (Some(device), Some(mut stages)) = (Device::find(), compile(&["plain.vert", "twin.frag"], "vulkan1.3")) else {
        return;
    };
    let expected = draw_original(&device, &stages);
    for (level, triple) in [("-O0", "spirv1.6-unknown-vulkan1.3-pixel"), ("-O3", "spirv1.5-unknown-vulkan1.2-pixel")] {
        let flags = ["-triple", triple, level];
        let Some(ir) = hlsl("tests/graphics/twin.hlsl".as_ref(), &flags) else { return };
        stages[1].1 = PROGRAM.translate_silently(&ir, &[]).unwrap();
        check(&device, level, &stages, &expected);
    }
}
