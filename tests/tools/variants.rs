use std::fs;

use judges::{Launch, Pocl, Validator, from_bytes};
use llvm_spirv::{Device, ErrorKind, Specialization, specialize_variants};

use crate::{assert_refused, run, run_in, text};

const SOURCE: &str = include_str!("variants.spvasm");
const CHOOSE: &str = "-r --fnvar-spec-enable";

fn assembler() -> Option<Validator> {
    Validator::find().filter(Validator::is_current)
}

#[test]
fn each_device_gets_an_ordinary_module_that_runs_its_variant() {
    let Some(validator) = assembler() else { return };
    let module = validator.assemble(SOURCE).unwrap();
    for (device, number, local_size) in [
        ("--fnvar-target=4 --fnvar-features=9,8,7 --fnvar-arch=9", 2, Some(8)),
        ("--fnvar-target=4 --fnvar-features=7 --fnvar-arch=9", 1, None),
        ("--fnvar-target 4 --fnvar-capabilities 4,6 --fnvar-family 3", 1, Some(8)),
        ("--fnvar-target=5 --fnvar-category=1 --fnvar-family=2 --fnvar-arch=10", 3, Some(16)),
        ("--fnvar-target=5 --fnvar-category=2 --fnvar-arch=10", 1, None),
        ("--fnvar-target=5 --spec-const=5:i32:-1", 1, Some(16)),
    ] {
        let directory = tempfile::tempdir().unwrap();
        let ir = run_in(directory.path(), &format!("{CHOOSE} {device} --fnvar-spv-out one.spv"), &module).unwrap();
        let chosen = fs::read(directory.path().join("one.spv")).unwrap();
        validator.validate(&chosen).unwrap();
        assert_eq!(run("-r", &chosen).unwrap(), ir);

        let listing = text("--to-text", &chosen);
        assert!(!listing.contains("INTEL") && !listing.contains("SpecId"), "{listing}");
        assert_eq!(listing.contains("Float64"), number == 2, "{device}");
        assert_eq!(listing.contains("SPV_KHR_no_integer_wrap_decoration"), number == 3, "{device}");
        let modes = listing.lines().filter(|line| line.contains("ExecutionMode"));
        let sizes = Vec::from_iter(modes.map(|line| line.split(' ').nth(4).unwrap().parse::<u32>().unwrap()));
        assert_eq!(sizes, local_size.as_slice(), "{device}");

        let Some(pocl) = Pocl::find() else { continue };
        let buffers = pocl.run(&chosen, &Launch::new("test", &[1]).buffer(&[0u32])).unwrap();
        assert_eq!(from_bytes::<u32>(&buffers[0]), [number], "{device}");
    }
}

#[test]
fn a_choice_that_leaves_no_sound_module_is_refused() {
    let Some(validator) = assembler() else { return };
    let base = format!("{CHOOSE} --fnvar-target=5 --fnvar-arch=0");
    for (old, new, flags, words) in [
        ("", "", "-r", "--fnvar-spec-enable"),
        ("", "", CHOOSE, "several variants of the entry point `extra`"),
        ("", "", &format!("{base} --spirv-ext=-all"), "+SPV_INTEL_function_variants"),
        ("", "", &format!("{base} --spec-const=6:i32:0"), "no specialisation constant 6"),
        ("", "", &format!("{base} --fnvar-spv-out=a -o a"), "would replace the output"),
        ("%int %is_one %from_one", "%int", &base, "no variant fits"),
        ("OpStore %out %number", "OpStore %out %from_two", &base, "needs what has been removed"),
        ("%one ConditionalINTEL %is_one", "%one ConditionalINTEL %level", &base, "boolean type"),
        ("1 2 174 10", "1 2 128 10", &base, "does not compare architectures"),
    ] {
        assert_refused(run(flags, validator.assemble(&SOURCE.replacen(old, new, 1)).unwrap()), words);
    }
}

#[test]
fn a_damaged_module_is_never_a_bug() {
    let Some(validator) = assembler() else { return };
    let module = validator.assemble(SOURCE).unwrap();
    let mut device = Device::default();
    device.target = Some(5);
    for (index, byte) in (20..module.len()).step_by(2).flat_map(|index| [0, 1, 3, 20, 50].map(|byte| (index, byte))) {
        let mut damaged = module.clone();
        damaged[index] = byte;
        let kind = specialize_variants(&damaged, &device, &Specialization::default()).err().map(|error| error.kind());
        assert_ne!(kind, Some(ErrorKind::Internal), "{byte} at {index}");
    }
}
