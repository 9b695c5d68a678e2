//! What a kernel can do that a shader cannot. These run on lavapipe, with arguments passed as the reflection says.

use std::path::Path;
use std::sync::LazyLock;

use judges::Launch;
use llvm_spirv::reflection::Passing;
use llvm_spirv::{Error, Options, SpirvTranslation, VulkanVersion};

use crate::program::Program;
use crate::run::Run;

fn for_vulkan(bitcode: &[u8]) -> Result<SpirvTranslation, Error> {
    let mut options = Options::default();
    options.vulkan = Some(VulkanVersion::V1_3);
    llvm_spirv::bytes_to_spirv(bitcode, &options)
}

static PROGRAM: LazyLock<Program> = LazyLock::new(|| Program::with_flags("vulkan.cl", &["-cl-std=CL2.0"]));

#[test]
fn pointers_in_memory_lead_to_every_kind_of_variable() {
    let run = Run::from(Launch::new("pointers_in_memory", &[2]).local(&[2])).output(&[2113, 1320, 2, 1]);
    PROGRAM.check_on_vulkan(&[run.input(&[2, 3]).input(&[10, 20]).local_memory::<i32>(2)]);
}

#[test]
fn only_a_kernel_that_leaves_pointers_in_a_buffer_takes_device_addresses() {
    let nodes = [0_i64, 10, 0, 11, 0, 12, 0, 13, 0, 14];
    PROGRAM.check_on_vulkan(&[Run::new("linked_list", 1).output(&[141_211_i64]).output(&nodes).value(5)]);
    for kernel in PROGRAM.reflections().flat_map(|reflection| &reflection.kernels) {
        let takes_address = matches!(kernel.arguments[0].passing, Passing::DeviceAddress { .. });
        assert_eq!(takes_address, ["linked_list", "publish"].contains(&&*kernel.name), "{}", kernel.name);
    }
}

#[test]
fn a_block_keeps_the_pointers_that_it_captures() {
    PROGRAM.check_on_vulkan(&[Run::new("block", 1).update(&[0, 20], &[123, 20]).value(3)]);
}

#[test]
fn a_pointer_at_program_scope_lasts_from_one_kernel_to_the_next() {
    let follow = Run::new("follow", 1).output(&[3]).local_memory::<u8>(4);
    Program::with_flags("program_scope.cl", &["-cl-std=CL2.0"])
        .check_on_vulkan(&[Run::new("point", 1).value(2), follow]);
}

#[test]
fn maths_on_floats_needs_no_wide_integers() {
    let source = "kernel void k(global float *p) { *p = exp(*p) + sin(p[1]) + log(p[2]) + pow(p[3], p[4]); }";
    let flags = ["-x", "cl", "-O2", "--target=spir"];
    let Some(bitcode) = judges::compile(Path::new("-"), &flags, source.as_bytes()) else { return };
    let text = for_vulkan(&bitcode).unwrap().disassemble();
    assert!(text.contains("libclc") && !text.contains("Int64"));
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

#[test]
fn what_vulkan_cannot_do_is_refused_at_its_line() {
    for (code, source) in [
        (
            "recursion-in-shader",
            "int f(int n) {\n return n ? f(n - 1) * n : 1; }\n kernel void k(global int *p) { *p = f(*p); }",
        ),
        ("not-in-vulkan", "kernel void k(read_only pipe int in, global int *p) {\n read_pipe(in, p); }"),
        (
            "not-in-vulkan",
            "kernel void k(global int *p) {\n enqueue_kernel(get_default_queue(), 0, ndrange_1D(1), ^{ *p = 1; }); }",
        ),
        ("undefined-in-kernel", "int f(void); kernel void k(global int *p) {\n *p = f(); }"),
    ] {
        let flags = ["-x", "cl", "-cl-std=CL2.0", "-g", "-O0"];
        let Some(bitcode) = judges::compile(Path::new("-"), &flags, source.as_bytes()) else { return };
        let error = for_vulkan(&bitcode).unwrap_err();
        assert_eq!(
            (error.code(), error.diagnostic().location.source.as_ref().map(|source| source.line)),
            (code, Some(2)),
            "{error}"
        );
    }
}

#[test]
fn an_address_is_followed_through_integers_and_variables() {
    for (needs_them, body) in [
        (true, "*out = *(global int *)value.address;"),
        (true, "*out = *(global int *)(*numbers & 0xffffffffffff);"),
        (true, "local ulong l[8]; l[*out] = *numbers; barrier(1); *out = *(global int *)l[1];"),
        (true, "local Holder l[8]; l[*out].pointer = out; barrier(1); *(global Holder *)numbers = l[1];"),
        (true, "*(global ulong2 *)numbers = (ulong2)((ulong)out, 0);"),
        (false, "*numbers = (ulong)out & 15; *(global int *)((ulong)out / 16 * 16) = 1;"),
        (false, "Holder own[2] = {{out}, {out + 5}}; *numbers = own[*out].pointer - out; *own[out[1]].pointer = 1;"),
        (false, "printf(\"%p\", out);"),
    ] {
        let source = format!(
            "typedef struct {{ ulong address; int count; }} Value; typedef struct {{ global int *pointer; int count; }} Holder;
             kernel void k(global int *out, global ulong *numbers, Value value) {{ {body} }}"
        );
        for level in ["-O0", "-O2"] {
            let Some(bitcode) = judges::compile(Path::new("-"), &["-x", "cl", level], source.as_bytes()) else {
                return;
            };
            let reflection = for_vulkan(&bitcode).unwrap().reflection.unwrap();
            let passing = reflection.kernels[0].arguments[0].passing;
            assert_eq!(matches!(passing, Passing::DeviceAddress { .. }), needs_them, "{level}: {body}");
        }
    }
}
