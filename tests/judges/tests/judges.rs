//! The judges themselves, on modules written by hand: one that passed everything would hide every fault.

use judges::{Dispatch, Job, Launch, Lavapipe, Pocl, Validator, from_bytes, glslang};

const KERNELS: &str = include_str!("kernels.spvasm");

fn pocl_and_module() -> Option<(Pocl, Vec<u8>)> {
    Some((Pocl::find()?, Validator::find()?.assemble(KERNELS).unwrap()))
}

#[test]
fn assembling_keeps_the_version_and_the_numeric_ids() {
    let Some(validator) = Validator::find() else { return };
    let text = validator.disassemble(&validator.assemble(KERNELS).unwrap()).unwrap();
    assert!(text.contains("; Version: 1.1\n"), "{text}");
    assert!(text.contains("%70 = OpFunction "), "{text}");
}

#[test]
fn the_validator_tells_valid_from_invalid() {
    let Some(validator) = Validator::find() else { return };
    assert_eq!(validator.validate(&validator.assemble(KERNELS).unwrap()), Ok(()));

    let invalid = validator.assemble(&KERNELS.replace("OpIAdd", "OpFAdd")).unwrap();
    let error = validator.validate(&invalid).unwrap_err();
    assert!(error.contains("FAdd"), "{error}");
}

#[test]
fn launches_of_one_module_get_their_own_results() {
    let Some((pocl, module)) = pocl_and_module() else { return };
    let launches = [
        Launch::new("add", &[1]).buffer(&[1_u32, 7]).value(2_u32),
        Launch::new("add", &[1]).buffer(&[30_u32]).value(40_u32),
    ];
    let results = pocl.run_all(&module, &launches).unwrap();
    let sums: Vec<Vec<u32>> = results.iter().map(|contents| from_bytes(&contents.concat())).collect();
    assert_eq!(sums, [vec![3, 7], vec![70]]);
}

#[test]
fn a_refusal_by_the_driver_is_an_error() {
    let Some((pocl, module)) = pocl_and_module() else { return };
    let error = pocl.run(&module, &Launch::new("absent", &[1])).unwrap_err();
    assert!(error.contains("no kernel `absent`"), "{error}");

    let error = pocl.run(b"not a module", &Launch::new("add", &[1])).unwrap_err();
    assert!(error.contains("clCreateProgramWithIL"), "{error}");
}

#[test]
fn a_crash_fails_its_own_job_only() {
    let Some((pocl, module)) = pocl_and_module() else { return };
    let add = Job { spirv: &module, launches: &[Launch::new("add", &[1]).buffer(&[1_u32]).value(2_u32)] };
    let crash = Job { spirv: &module, launches: &[Launch::new("store_at", &[1]).value(8_u64)] };
    let [before, crashed, after] = pocl.run_jobs(&[add, crash, add]).try_into().unwrap();

    let error = crashed.unwrap_err();
    assert!(error.contains("SIGSEGV") && !error.starts_with(Pocl::COMPILER_CRASH), "{error}");
    for result in [before, after] {
        assert_eq!(from_bytes::<u32>(&result.unwrap()[0][0]), [3]);
    }
}

#[test]
fn a_hang_is_an_error() {
    let Some((pocl, module)) = pocl_and_module() else { return };
    let error = pocl.time_limit(1).run(&module, &Launch::new("wait", &[1]).buffer(&[0_u32])).unwrap_err();
    assert!(error.contains("time limit"), "{error}");
}

#[test]
fn a_kernel_is_not_valid_for_vulkan() {
    let Some(validator) = Validator::find().map(Validator::for_vulkan) else { return };
    let error = validator.validate(&validator.assemble(KERNELS).unwrap()).unwrap_err();
    assert!(error.contains("Vulkan"), "{error}");
}

#[test]
fn each_shader_gets_its_own_buffers_and_its_own_failure() {
    let shader = glslang("tests/bindings.comp".as_ref(), "vulkan1.3");
    let (Some(lavapipe), Some(spirv)) = (Lavapipe::find(), &shader) else { return };
    let first = Dispatch { spirv, input: &[7, 8, 9], output_words: 5 };
    let dispatches = [first, Dispatch { spirv: &spirv[..20], ..first }, Dispatch { input: &[1, 2], ..first }];
    let outputs = Vec::from_iter(lavapipe.run_all(&dispatches).into_iter().map(Result::ok));
    assert_eq!(outputs, [Some(vec![7, 8, 9, 3, 0]), None, Some(vec![1, 2, 0, 2, 0])]);
}
