//! The ray queries and the ray tracing pipeline in `tests/rays`, on lavapipe.
//!
//! They must compute what glslang's modules do after a trip through LLVM IR, with and without `opt -O2`.

use judges::{Device, Llvm, Pipeline, Stage, Translator, from_bytes, instruction_offsets};
use llvm_spirv::rspirv::spirv::{Capability, Op};

const PROGRAM: Translator = Translator(env!("CARGO_BIN_EXE_llvm-spirv"));

fn trace(device: &Device, when: &str, stages: &Pipeline) -> Vec<f32> {
    let words = device.trace(stages).unwrap_or_else(|error| panic!("{when}: {error}"));
    words.into_iter().map(f32::from_bits).collect()
}

/// Floats may differ by the rounding of a sum that is fused or reordered.
fn check(device: &Device, when: &str, stages: &Pipeline, expected: &[f32]) {
    for (index, (found, wanted)) in trace(device, when, stages).iter().zip(expected).enumerate() {
        assert!((found - wanted).abs() <= 1e-5 * wanted.abs().max(1.0), "{when}: {found} at {index}, not {wanted}");
    }
}

/// The capabilities for types of numbers that a module asks of the device.
fn number_types(spirv: &[u8]) -> Vec<Capability> {
    let words: Vec<u32> = from_bytes(spirv);
    let declared = instruction_offsets(&words).filter(|&at| words[at] as u16 == Op::Capability as u16);
    let declared = Vec::from_iter(declared.map(|at| words[at + 1]));
    let types = [Capability::Int8, Capability::Int16, Capability::Int64, Capability::Float16, Capability::Float64];
    types.into_iter().filter(|&capability| declared.contains(&(capability as u32))).collect()
}

/// Gives the output of glslang's modules, unless a program is missing.
fn check_glsl(files: &[&str], extensions: &str) -> Option<Vec<f32>> {
    let (device, llvm) = (Device::find()?, Llvm::find()?);
    let original = Stage::compile_all("tests/rays", files, "vulkan1.3")?;
    let expected = trace(&device, "from glslang", &original);
    let mut distinct = Vec::from_iter(expected.iter().map(|float| float.to_bits()));
    distinct.sort_unstable();
    distinct.dedup();
    assert!(distinct.len() > 80, "the output has only {} values", distinct.len());

    for (when, flag) in [("after a trip", "-passes=verify"), ("after opt -O2", "-O2")] {
        let mut stages = PROGRAM.trip(llvm, &original, flag, &[&format!("--spirv-ext={extensions}")]).unwrap();
        check(&device, when, &stages, &expected);
        for ((stage, before), (_, after)) in original.iter().zip(&stages) {
            assert_eq!(number_types(after), number_types(before), "{when}: {stage:?}");
        }
        // A payload must also suit a shader that has not made the trip.
        if stages.len() > 1 {
            stages[0] = original[0].clone();
            check(&device, &format!("{when}, called by the original first stage"), &stages, &expected);
        }
    }
    Some(expected)
}

#[test]
fn queries_are_kept_in_variables_and_arrays_and_passed_to_functions() {
    check_glsl(&["queries.comp"], "+SPV_KHR_ray_query");
}

#[test]
fn a_scene_comes_from_its_address_and_flags_skip_primitives() {
    check_glsl(&["address.comp"], "+SPV_KHR_ray_query");
}

#[test]
fn payloads_pass_through_every_stage_of_a_pipeline() {
    let files = ["camera.rgen", "shade.rchit", "holes.rahit", "slabs.rint", "sky.rmiss", "shadow.rmiss", "mix.rcall"];
    let Some(output) = check_glsl(&files, "+SPV_KHR_ray_tracing") else { return };
    // The fifth float of each ray counts what the any-hit shader did, and so shows that the scene tests it.
    let visits = Vec::from_iter(output.chunks(16).map(|ray| ray[4]));
    assert!(visits.iter().any(|visits| (1000.0..50000.0).contains(visits)), "no hit is ignored");
    assert!(visits.iter().any(|&visits| visits >= 50000.0), "no ray is terminated");
}

#[test]
fn a_payload_carries_a_device_address() {
    check_glsl(&["reference.rgen", "reference.rchit", "reference.rmiss", "slabs.rint"], "+SPV_KHR_ray_tracing");
}
