//! The compute shaders in `tests/shaders`, on lavapipe.
//!
//! A GLSL shader must compute what glslang's module does after a trip through LLVM IR, with and without `opt -O2`.
//! An HLSL shader, compiled by clang at `-O0` and `-O3`, must compute what the host does.

use judges::{Device, Dispatch, Llvm, Translator, from_bytes, glslang, hlsl, instruction_offsets, recent_glslang};
use llvm_spirv::rspirv::spirv::{Decoration, Op};

/// Room for the output of any shader. The rest must stay zero.
const OUTPUT_WORDS: usize = 256;

const PROGRAM: Translator = Translator(env!("CARGO_BIN_EXE_llvm-spirv"));

fn run(device: &Device, stage: &str, spirv: &[u8], input: &[u32]) -> Vec<u32> {
    let dispatch = Dispatch { spirv, input, output_words: OUTPUT_WORDS };
    device.run(dispatch).unwrap_or_else(|error| panic!("{stage}: {error}"))
}

fn check(device: &Device, stage: &str, ir: &[u8], input: &[u32], expected: &[u32]) {
    for (index, found) in run(device, stage, &translate(stage, ir, &[]), input).into_iter().enumerate() {
        let wanted = expected.get(index).copied().unwrap_or_default();
        assert!(found == wanted, "{stage}: word {index} is {found:08x} and not {wanted:08x}");
    }
}

fn translate(stage: &str, input: &[u8], flags: &[&str]) -> Vec<u8> {
    PROGRAM.translate(input, flags).unwrap_or_else(|error| panic!("{stage}: {error}"))
}

/// Words that are all different. The first few mix odd with even, and positive with negative.
fn words() -> Vec<u32> {
    let mix = |n: u32| n.wrapping_mul(0x9e37_79b1) ^ n.wrapping_mul(0x9e37_79b1) >> 15;
    (10..).take(128).map(mix).map(mix).collect()
}

/// Odd halves from -7.5 to 7.5, so that their sums and products are exact in any order. None is zero, which has two signs.
fn halves() -> Vec<u32> {
    words().into_iter().map(|word| ((word >> 28) as f32 - 7.5).to_bits()).collect()
}

/// Sets boolean and 32-bit specialisation constants by their ids, as a host would.
fn specialise(spirv: &[u8], values: &[(u32, u32)]) -> Vec<u8> {
    const DECORATE: u32 = 4 << 16 | Op::Decorate as u32;
    const SPEC_CONSTANT: u32 = 4 << 16 | Op::SpecConstant as u32;
    const SPEC_FALSE: u32 = 3 << 16 | Op::SpecConstantFalse as u32;
    const SPEC_TRUE: u32 = 3 << 16 | Op::SpecConstantTrue as u32;
    const SPEC_ID: u32 = Decoration::SpecId as u32;
    let mut words = from_bytes(spirv);
    let starts = Vec::from_iter(instruction_offsets(&words));
    for &(id, value) in values {
        // glslang may give two constants one id.
        let mut targets = Vec::new();
        for &at in &starts {
            match words[at..] {
                [DECORATE, target, SPEC_ID, number, ..] if number == id => targets.push(target),
                [SPEC_CONSTANT, _, constant, ..] if targets.contains(&constant) => words[at + 3] = value,
                [SPEC_FALSE, _, constant, ..] if targets.contains(&constant) && value != 0 => words[at] = SPEC_TRUE,
                _ => {}
            }
        }
    }
    words.into_iter().flat_map(u32::to_le_bytes).collect()
}

fn check_specialised(name: &str, values: &[(u32, u32)]) {
    let original = glslang(format!("tests/shaders/{name}.comp").as_ref(), "vulkan1.3");
    let (Some(device), Some(llvm), Some(original)) = (Device::find(), Llvm::find(), original) else { return };
    let expected = run(&device, "from glslang", &specialise(&original, values), &words());
    assert_ne!(expected, run(&device, "with the defaults", &original, &words()));

    let ir = String::from_utf8(translate("with -r", &original, &["-r", "-S"])).unwrap();
    for (stage, ir) in [("after opt -O2", llvm.optimise(&ir, &["-O2"]).unwrap()), ("after a trip", ir)] {
        let spirv = translate(stage, ir.as_bytes(), &[]);
        assert_eq!(run(&device, stage, &specialise(&spirv, values), &words()), expected, "{stage}");
    }
}

#[test]
fn the_host_still_sizes_arrays_and_the_workgroup() {
    check_specialised("filter", &[(0, 16), (1, 5)]);
    check_specialised("tiles", &[(0, 5), (1, 4), (2, 7)]);
}

#[test]
fn optimising_asks_for_no_narrow_arithmetic() {
    let original = glslang("tests/shaders/storage.comp".as_ref(), "vulkan1.3");
    let (Some(device), Some(llvm), Some(original)) = (Device::find(), Llvm::find(), original) else { return };
    let ir = llvm.optimise(translate("with -r", &original, &["-r"]), &["-O2"]).unwrap();
    assert!(["fadd contract half", "add i8", "mul i16"].iter().all(|narrow| ir.contains(narrow)), "{ir}");
    let listing = device.validator.disassemble(&translate("after opt -O2", ir.as_bytes(), &[])).unwrap();
    for capability in ["Int8", "Int16", "Float16"] {
        assert!(!listing.contains(&format!("OpCapability {capability}")), "{listing}");
    }
}

fn check_glsl(name: &str, environment: &str, input: &[u32]) {
    let original = glslang(format!("tests/shaders/{name}.comp").as_ref(), environment);
    let (Some(device), Some(llvm), Some(original)) = (Device::find(), Llvm::find(), original) else { return };
    let expected = run(&device, "from glslang", &original, input);
    assert!(expected.iter().filter(|&&word| word != 0).count() >= 8, "too little is computed: {expected:x?}");

    let ir = String::from_utf8(translate("with -r", &original, &["-r", "-S"])).unwrap();
    check(&device, "after a trip", ir.as_bytes(), input, &expected);
    check(&device, "after opt -O2", llvm.optimise(&ir, &["-O2"]).unwrap().as_bytes(), input, &expected);
}

/// `expected` gives the words of each invocation, from its index and the input.
fn check_hlsl<const N: usize>(name: &str, invocations: usize, expected: impl Fn(usize, &[u32]) -> [u32; N]) {
    check_hlsl_on(Device::find(), name, invocations, expected);
}

fn check_hlsl_on<const N: usize>(
    device: Option<Device>,
    name: &str,
    invocations: usize,
    expected: impl Fn(usize, &[u32]) -> [u32; N],
) {
    let input = words();
    let expected = Vec::from_iter((0..invocations).flat_map(|index| expected(index, &input)));
    for level in ["-O0", "-O3"] {
        let ir = hlsl(format!("tests/shaders/{name}.hlsl").as_ref(), &[level]);
        let (Some(device), Some(ir)) = (&device, ir) else { return };
        check(device, level, &ir, &input, &expected);
    }
}

macro_rules! glsl_tests {
    ($($test:ident: $name:literal, $environment:literal, $input:ident;)*) => {$(
        #[test]
        fn $test() {
            check_glsl($name, $environment, &$input());
        }
    )*};
}

glsl_tests! {
    glsl_std430_structs: "particles", "vulkan1.3", halves;
    glsl_std430_structs_for_vulkan_1_0: "particles", "vulkan1.0", halves;
    glsl_std140_structs: "lights", "vulkan1.3", halves;
    glsl_vectors_of_three_lanes: "triples", "vulkan1.3", words;
    glsl_narrow_storage: "storage", "vulkan1.3", words;
    glsl_matrices: "matrices", "vulkan1.3", halves;
    glsl_shared_memory: "sort", "vulkan1.3", words;
    glsl_atomics: "histogram", "vulkan1.3", words;
    glsl_atomics_for_vulkan_1_0: "histogram", "vulkan1.0", words;
    glsl_specialisation_constants: "filter", "vulkan1.3", words;
    glsl_specialised_arrays: "tiles", "vulkan1.3", words;
    glsl_control_flow: "machine", "vulkan1.3", words;
    glsl_maths: "maths", "vulkan1.3", halves;
    glsl_bits_and_wide_numbers: "bits", "vulkan1.3", words;
    glsl_vulkan_memory_model: "message", "vulkan1.3", words;
    glsl_vulkan_memory_model_for_vulkan_1_1: "message", "vulkan1.1", words;
    glsl_subgroups: "compact", "vulkan1.3", words;
}

#[test]
fn hlsl_integers() {
    check_hlsl("integers", 8, |i, input| {
        let (word, a, b) = (input[i], input[i].cast_signed(), input[i + 8].cast_signed() >> 20 | 1);
        let dot = ((a >> 16) * b).wrapping_add((b >> 16).wrapping_mul(a));
        [
            (a % b).cast_unsigned(),
            (a / b).cast_unsigned(),
            (b % 7).cast_unsigned(),
            (word >> i).ilog2(),
            (word << i).trailing_zeros(),
            word.count_ones().wrapping_add(word.reverse_bits()),
            (b.clamp(-500, 500) * a.signum()).cast_unsigned(),
            dot.wrapping_add(b.abs()).cast_unsigned(),
        ]
    });
}

#[test]
fn hlsl_floats() {
    check_hlsl("floats", 4, |i, input| {
        let [x, y, z] = [0, 1, 2].map(|lane| (input[i * 3 + lane] >> 26) as f32 * 0.25 - 8.0);
        let results = [
            x * y + y * z + z * x,
            x + (y - x) * 0.25,
            x.clamp(-2.0, 3.0),
            y - y.floor(),
            1.0 / (1 << i) as f32,
            z.clamp(0.0, 1.0),
            f32::from(y >= x),
            y * y - z * x,
            x * y + z,
            x.ceil().max(y),
        ];
        results.map(|result| ((result * 16.0) as i32).cast_unsigned())
    });
}

#[test]
fn hlsl_structs() {
    check_hlsl("structs", 2, |i, input| {
        [0, 1, 2].map(|n| {
            let word = if n == input[6] as usize % 3 { input[i * 3] } else { input[(1 - i) * 3 + n] };
            if word & 1 == 1 { word } else { word >> [8, 16][n & 1] }
        })
    });
}

#[test]
fn hlsl_constants() {
    check_hlsl("constants", 2, |i, input| {
        [1 + i, 3, 6, 8 + i, 13 + 4 * i, 22 + 4 * i, 23 + 4 * i, 28].map(|at| input[at])
    });
}

#[test]
fn hlsl_vectors_of_three_lanes() {
    let device = Device::find().map(Device::with_scalar_layout);
    check_hlsl_on(device, "triples", 2, |i, input| {
        let mut record: [u32; 11] = std::array::from_fn(|word| input[11 * (i + 1) + word]);
        record[0] = input[3 * (i + 2) + 1];
        record[10] = input[3].wrapping_add(input[4 + i]);
        record[6 + 3 * i] = input[7 - 3 * i];
        record
    });
}

#[test]
fn hlsl_tables() {
    check_hlsl("tables", 4, |i, input| {
        let (mut primes, word) = ([2, 3, 5, 7, 11], input[i] as usize);
        primes[i] *= 3;
        let count = input[..16].iter().filter(|&&word| word >> 30 == i as u32).count() as u32;
        [primes[word % 5] + primes[i], !count, [[5, 10, 15], [20, 25, 30]][i & 1][word % 3]]
    });
}

#[test]
fn hlsl_waves() {
    check_hlsl("waves", 4, |i, input| {
        let wave = &input[..4];
        let odd = Vec::from_iter(wave.iter().copied().filter(|word| word & 1 == 1));
        let sum = |words: &[u32]| words.iter().copied().fold(0, u32::wrapping_add);
        [
            sum(wave),
            *wave.iter().max().unwrap(),
            *wave.iter().min_by_key(|word| word.cast_signed()).unwrap(),
            wave[2],
            odd.len() as u32,
            u32::from(!odd.is_empty()) + 2 * u32::from(odd == wave),
            if i == 0 { 16 } else { i as u32 },
            if wave[i] & 1 == 1 { sum(&odd) } else { 0 },
        ]
    });
}

/// The words that say which trip it is, and the module after it.
type Trip = (&'static str, Vec<u8>);

/// What a shader for a recent glslang becomes after a trip through LLVM IR, and after one with `opt -O2`.
fn trips(name: &str) -> Option<(Vec<u8>, [Trip; 2])> {
    let (original, llvm) = (recent_glslang(format!("tests/shaders/{name}.comp").as_ref(), "vulkan1.3")?, Llvm::find()?);
    let ir = String::from_utf8(translate("with -r", &original, &["-r", "-S"])).unwrap();
    let stages = [("after opt -O2", llvm.optimise(&ir, &["-O2"]).unwrap()), ("after a trip", ir)];
    Some((original, stages.map(|(stage, ir)| (stage, translate(stage, ir.as_bytes(), &["--spirv-ext=+all"])))))
}

/// Each trip must compute what the original does, under each of `settings`, and need no further type of number.
fn check_trips(name: &str, input: &[u32], settings: &[&[(u32, u32)]]) {
    let (Some(device), Some((original, trips))) = (Device::find(), trips(name)) else { return };
    for values in settings {
        let expected = run(&device, "from glslang", &specialise(&original, values), input);
        assert!(expected.iter().filter(|&&word| word != 0).count() >= 16, "too little is computed: {expected:x?}");
        for (stage, spirv) in &trips {
            assert_eq!(run(&device, stage, &specialise(spirv, values), input), expected, "{stage}, with {values:?}");
        }
    }
    for ((stage, spirv), number) in trips.iter().flat_map(|trip| ["Int8", "Int16", "Int64"].map(|it| (trip, it))) {
        let needs = |spirv| device.validator.disassemble(spirv).unwrap().contains(&format!("OpCapability {number}\n"));
        assert!(needs(&original) || !needs(spirv), "{stage}: {number} is needed");
    }
}

#[test]
fn device_addresses() {
    check_trips("references", &words(), &[&[]]);
    check_trips("addresses", &words(), &[&[]]);
}

#[test]
fn cooperative_matrices() {
    check_trips("cooperative", &halves(), &[&[], &[(1, 3), (2, 1)]]);
    check_trips("reductions", &halves(), &[&[]]);
}

#[test]
fn the_host_sizes_arrays_in_buffers() {
    check_trips("settings", &words(), &[&[], &[(0, 9), (1, 3)]]);
}

/// Each trip must be valid, and its assembly must have each of `parts`.
fn check_assembly(name: &str, parts: &[&str]) {
    let (Some(device), Some((_, trips))) = (Device::find(), trips(name)) else { return };
    for (stage, spirv) in trips {
        device.validator.validate(&spirv).unwrap_or_else(|error| panic!("{stage}: {error}"));
        let text = device.validator.disassemble(&spirv).unwrap();
        parts.iter().for_each(|part| assert!(text.contains(part), "{stage}: `{part}` is not in\n{text}"));
    }
}

#[test]
fn a_decoded_block_keeps_its_layout() {
    check_assembly("tensors", &["SpecId 2", "1 Offset 2", "ArrayStride 34", "OpCooperativeMatrixLoadTensorNV"]);
}

#[test]
fn descriptors_stay_in_their_heaps() {
    let heaps =
        ["BuiltIn ResourceHeapEXT", "BuiltIn SamplerHeapEXT", "OpTypeBufferEXT Uniform", "OpTypeBufferEXT Storage"];
    check_assembly("heaps", &[&heaps[..], &["Coherent", "NonWritable", "NonUniform", "OpArrayLength"]].concat());
}

#[test]
fn debug_printf_keeps_its_messages() {
    check_assembly(
        "printing",
        &["NonSemantic.DebugPrintf", "full", "\"%u is empty\"", "\"%v3f, %d\"", "OpString \"\""],
    );
}
