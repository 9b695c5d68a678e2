//! What a kernel can do that a shader cannot. These run on lavapipe, with arguments passed as the reflection says.

use std::sync::LazyLock;

use judges::Launch;
use llvm_spirv::reflection::Passing;

use crate::program::Program;
use crate::run::Run;

static PROGRAM: LazyLock<Program> = LazyLock::new(|| Program::with_flags("vulkan.cl", &["-cl-std=CL2.0"]));

#[test]
fn pointers_in_memory_lead_to_every_kind_of_variable() {
    let run = Run::from(Launch::new("pointers_in_memory", &[2]).local(&[2])).output(&[2113, 1320, 2, 1]);
    PROGRAM.check_on_vulkan(&[run.input(&[2, 3]).input(&[10, 20]).local_memory::<i32>(2)]);
}

#[test]
fn only_a_kernel_that_leaves_pointers_in_a_buffer_takes_device_addresses() {
    let nodes = [0_i64, 10, 0, 11, 0, 12, 0, 13, 0, 14];
    PROGRAM.check_on_vulkan(&[Run::new("linked_list", 1).output(&[14_12_11_10_i64]).output(&nodes).value(5)]);
    for kernel in PROGRAM.reflections().flat_map(|reflection| &reflection.kernels) {
        let takes_address = matches!(kernel.arguments[0].passing, Passing::DeviceAddress { .. });
        assert_eq!(takes_address, kernel.name == "linked_list", "{}", kernel.name);
    }
}

#[test]
fn values_that_are_too_many_to_push_come_from_a_uniform_buffer() {
    let (table, lanes) = (Vec::from_iter(100..140), Vec::from_iter(0..16_i64));
    PROGRAM.check_on_vulkan(&[Run::new("many_values", 2)
        .output(&[151, 150])
        .value(-3_i8)
        .values(&table)
        .values(&lanes)]);
}

#[test]
fn a_volume_is_sampled_with_either_kind_of_coordinates() {
    let channels = Vec::from_iter((0..4 * 4 * 2 * 3).map(|channel| (channel / 4) as f32));
    let run = |flags, at: [f32; 4], texel| {
        Run::new("volume", 1)
            .output(&[texel, 11.0, 3.0, 1.0_f32])
            .input_volume([4, 2, 3], &channels)
            .sampler(flags)
            .values(&at)
    };
    PROGRAM.check(&[run(0x12, [2.5, 1.5, 2.5, 0.0], 22.0), run(0x13, [0.3, 0.8, 0.5, 0.0], 13.0)]);
}

#[test]
fn fma_rounds_once() {
    let mut state = 1_u64;
    let mut random = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        state ^ state >> 29
    };
    // Any bits, and then addends that nearly cancel the product, or lie near its last place.
    let operands = Vec::from_iter((0..3072).map(|index| {
        let [x, y, z] = [(); 3].map(|()| random());
        let [a, b] = [x, y].map(|bits| f64::from_bits(bits >> 12 | 1023 << 52));
        let scale = [-1.0, 0.5_f64.powi((z % 60) as i32)][index % 2];
        match index % 3 {
            0 => (
                [x, y, z].map(|bits| f32::from_bits(bits as u32 & !(1 << 30) | 1 << 29)),
                [x, y, z].map(|bits| f64::from_bits(bits & !(1 << 52))),
            ),
            _ => ([a, b, a * b * scale].map(|it| it as f32), [a, b, a * b * scale]),
        }
    }));
    let (narrow, wide): (Vec<_>, Vec<_>) = operands.into_iter().unzip();
    let run = Run::new("fused", wide.len())
        .output(&Vec::from_iter(narrow.iter().map(|[a, b, c]| a.mul_add(*b, *c).to_bits())))
        .output(&Vec::from_iter(wide.iter().map(|[a, b, c]| a.mul_add(*b, *c).to_bits())));
    PROGRAM.check_on_vulkan(&[run.input(narrow.as_flattened()).input(wide.as_flattened())]);
}

#[test]
fn scaling_rounds_to_a_subnormal_number_and_back() {
    PROGRAM.check_on_vulkan(&[Run::new("scaled", 1)
        .output(&[f64::from_bits(2), f64::INFINITY, 0.5, -1072.0])
        .value(2.5_f64)]);
}

#[test]
fn a_workgroup_of_any_size_scans_and_broadcasts() {
    let expected = Vec::from_iter((0..150).map(|id| id * (id - 1) / 2 + 149 + 9 * 15 + 7));
    PROGRAM.check_on_vulkan(&[Run::from(Launch::new("large_group", &[15, 10]).local(&[15, 10])).output(&expected)]);
}
