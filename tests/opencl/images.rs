//! Images and samplers.

use std::array;

use judges::{Launch, Texel};

use crate::program::Program;
use crate::run::Run;
use crate::table::pairs;

const WIDTH: i32 = 8;
const HEIGHT: i32 = 4;
const SIZE: [usize; 2] = [WIDTH as usize, HEIGHT as usize];

/// The source image, continued beyond its edges. Whole numbers keep the filters exact.
fn texel(x: i32, y: i32) -> [f32; 4] {
    let (x, y) = (x.clamp(0, WIDTH - 1), y.clamp(0, HEIGHT - 1));
    [x + 1, y + 1, x * x + 3 * y, (x * 5 + y * 3) % 7].map(|channel| channel as f32)
}

fn image(texel: impl Fn(i32, i32) -> [f32; 4]) -> Vec<f32> {
    (0..WIDTH * HEIGHT).flat_map(|i| texel(i % WIDTH, i / WIDTH)).collect()
}

fn on_source(run: Run) -> Run {
    run.input_image(SIZE, Texel::F32, &image(texel))
}

#[test]
fn blur() {
    let weight = |distance: i32| if distance == 0 { 0.5 } else { 0.25 };
    let neighbours = pairs(&[-1, 0, 1], &[-1, 0, 1]);
    let blurred = image(|x, y| {
        array::from_fn(|channel| {
            neighbours.iter().map(|&[dx, dy]| weight(dx) * weight(dy) * texel(x + dx, y + dy)[channel]).sum()
        })
    });
    let run = on_source(Launch::new("blur", &SIZE).into()).output_image(SIZE, Texel::F32, &blurred);
    Program::new("images.cl").check(&[run]);
}

#[test]
fn sampler_modes() {
    let border = [0.0; 4];
    let halfway = array::from_fn(|channel| texel(1, 1)[channel].midpoint(texel(2, 1)[channel]));
    let (repeated, mirrored, unsampled) = (texel(1, 0), texel(WIDTH - 2, 0), texel(3, 2));
    let run = on_source(Run::new("sample", 1)).output([border, halfway, repeated, mirrored, unsampled].as_flattened());
    Program::new("images.cl").check(&[run]);
}

#[test]
fn queries() {
    Program::new("images.cl").check(&[on_source(Run::new("describe", 1)).output(&[WIDTH, HEIGHT, 1, 1])]);
}

#[test]
fn integer_texels_keep_their_sign() {
    let bytes = [1_u8, 127, 128, 255];
    let run = Run::new("widen", 1).input_image([1, 1], Texel::I8, &bytes).input_image([1, 1], Texel::U8, &bytes);
    Program::new("images.cl").check(&[run.output(&[1, 127, -128, -1, 1, 127, 128, 255])]);
}
