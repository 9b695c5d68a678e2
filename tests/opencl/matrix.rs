//! Local memory and barriers.

use judges::Launch;

use crate::program::Program;
use crate::run::Run;

#[test]
fn tiled_product() {
    let (height, depth, width, tile) = (8, 16, 12, 4);
    // Small whole numbers keep every sum exact, whatever its order.
    let a: Vec<f32> = (0..height * depth).map(|i| (i * 7 % 11) as f32 - 5.0).collect();
    let b: Vec<f32> = (0..depth * width).map(|i| (i * 5 % 13) as f32 - 6.0).collect();
    let element = |row, column| (0..depth).map(|k| a[row * depth + k] * b[k * width + column]).sum();
    let product: Vec<f32> = (0..height * width).map(|i| element(i / width, i % width)).collect();

    let run = Run::from(Launch::new("multiply", &[width, height]).local(&[tile, tile]));
    let run = run.input(&a).input(&b).value(depth as i32).local_memory::<f32>(tile * tile).output(&product);
    Program::new("matrix.cl").check(&[run]);
}
