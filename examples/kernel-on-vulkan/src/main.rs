//! Runs `blur.cl` on PoCL and on lavapipe, from the same bitcode, and compares the results.
//!
//! ```sh
//! cargo run -p kernel-on-vulkan
//! ```

use std::path::Path;

use judges::{Argument, Image, Launch, Pocl, Texel, from_bytes, to_bytes};
use kernel_on_vulkan::{Device, Program, Result};
use llvm_spirv::{Options, VulkanVersion, bytes_to_spirv};

const WIDTH: usize = 64;
const HEIGHT: usize = 16;
const GROUP: usize = 16;
/// Both drivers are within OpenCL's bounds, of which the widest here is 16 units in the last place for `pow`.
const TOLERANCE: f32 = 1e-5;

fn main() -> Result<()> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("blur.cl");
    let bitcode = judges::clang(&source, &["-O2", "-cl-kernel-arg-info"]).ok_or("clang 22 is needed")?;
    let mut options = Options::default();
    let for_opencl = bytes_to_spirv(&bitcode, &options)?;
    options.vulkan = Some(VulkanVersion::V1_3);
    let for_vulkan = bytes_to_spirv(&bitcode, &options)?;
    let reflection = for_vulkan.reflection.as_ref().ok_or("the module has no kernel")?;
    for argument in &reflection.kernels[0].arguments {
        println!("{:8} {:?}", argument.name, argument.passing);
    }

    let channels = Vec::from_iter((0..4 * WIDTH * HEIGHT).map(|index| (index * 37 % 101 + 1) as f32 / 101.0));
    let picture = Image { width: WIDTH, height: HEIGHT, depth: 1, texel: Texel::F32, content: to_bytes(&channels) };
    let launch = Launch::new("blur", &[WIDTH, HEIGHT])
        .local(&[GROUP, 1])
        .argument(Argument::Image(picture))
        .buffer(&vec![0.0_f32; channels.len()])
        .argument(Argument::Local(16 * (GROUP + 4)))
        .value(1.5_f32)
        .value(2.2_f32);

    let on_pocl = Pocl::find().ok_or("PoCL is needed")?.run(&for_opencl.to_bytes(), &launch)?;
    let device = Device::lavapipe().ok_or("lavapipe is needed")?;
    let on_vulkan = Program::new(&device, &for_vulkan.to_words(), reflection).run(&launch)?.contents;

    let [expected, found] = [on_pocl, on_vulkan].map(|contents| from_bytes::<f32>(&contents[1]));
    let errors = Vec::from_iter(expected.iter().zip(&found).map(|(expected, found)| (found / expected - 1.0).abs()));
    println!(
        "{} values, which differ by at most {:e} of themselves",
        found.len(),
        errors.iter().copied().fold(0.0, f32::max)
    );
    if errors.iter().all(|&error| error <= TOLERANCE) { Ok(()) } else { Err("the drivers disagree".into()) }
}
