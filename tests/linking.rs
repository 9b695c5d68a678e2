//! Modules that are translated apart, linked by `spirv-link`, and run on PoCL.

use std::collections::HashMap;
use std::path::Path;
use std::process::Command;

use judges::{Launch, Pocl, Validator, compile, filter, from_bytes, skip};
use regex::Regex;

const LIBCLC: &str = "/usr/lib/clc/spirv64-mesa3d-.spv";

fn program(flags: &str, input: &[u8]) -> Vec<u8> {
    filter(Command::new(env!("CARGO_BIN_EXE_llvm-spirv")).args(flags.split_whitespace()), input).unwrap()
}

/// spirv-link takes only modules of one version, and libclc's is 1.0.
fn translated(source: &str, clang_flags: &str, flags: &str) -> Option<Vec<u8>> {
    let bitcode = compile(Path::new("-"), &Vec::from_iter(clang_flags.split(' ')), source.as_bytes())?;
    Some(program(&format!("--spirv-version=1.0 {flags}"), &bitcode))
}

/// Runs the kernel `test` on a buffer that starts as 1, 2, 3 and so on, and compares what that then starts with.
#[track_caller]
fn check_values(module: &[u8], wanted: &[f32]) {
    let Some(pocl) = Pocl::find() else { return };
    // PoCL's own parser crashes on a module that has been linked with libclc.
    let module = &program("", &program("-r", module));
    let launch = Launch::new("test", &[1]).buffer(&Vec::from_iter((1..=16).map(|number| number as f32)));
    let written: Vec<f32> = from_bytes(&pocl.run(module, &launch).unwrap()[0]);
    assert_eq!(written[..wanted.len()], *wanted);
}

/// Links the sources at different levels of optimisation, since each level shows other types for the same pointer.
#[track_caller]
fn check_linked(sources: [&str; 2], language: &str, flags: &str, link_flags: &[&str], wanted: &[f32]) {
    let Some(validator) = Validator::find().filter(Validator::is_current) else { return };
    for levels in [["-O0", "-O2"], ["-O2", "-O0"]] {
        let modules = [0, 1].map(|index| translated(sources[index], &format!("{language} {}", levels[index]), flags));
        let [Some(first), Some(second)] = modules else { return };
        let linked =
            validator.link(&[&first, &second], link_flags).unwrap_or_else(|error| panic!("{levels:?}: {error}"));
        validator.validate(&linked).unwrap();
        check_values(&linked, wanted);
    }
}

#[test]
fn pointers_have_one_type_in_the_importer_and_in_the_exporter() {
    let header = "
        typedef struct { float weight; int count; } Sample;
        float plain(global float *p);
        __attribute__((overloadable)) float mangled(global float4 *p, float *sum);
        float skip(global void *p, int bytes);
        float weigh(const Sample *sample);
        Sample copy(Sample sample, global float *p);
        extern global int last_step;";
    let library = "
        global int last_step;
        float plain(global float *p) { return p[1]; }
        __attribute__((overloadable)) float mangled(global float4 *p, float *sum) { return *sum = ((global float *)p)[5]; }
        float skip(global void *p, int bytes) { return *(global float *)((global char *)p + (last_step = bytes)); }
        float weigh(const Sample *sample) { return sample->count; }
        Sample copy(Sample sample, global float *p) { sample.weight += p[2]; return sample; }";
    let kernel = "
        kernel void test(global float *p) {
            float sum;
            Sample sample = {0.5f, 7};
            float results[] = {plain(p), mangled((global float4 *)p, &sum) + sum, skip(p, 36), (float)last_step, weigh(&sample),
                               copy(sample, p).weight};
            for (int i = 0; i < 6; i++) p[i] = results[i];
        }";
    let sources = [library, kernel].map(|source| format!("{header}{source}"));
    let (sources, wanted) = ([&*sources[0], &*sources[1]], [2.0, 12.0, 10.0, 36.0, 7.0, 3.5]);
    check_linked(sources, "-x clcpp", "", &[], &wanted);
    // In C, only the `overloadable` function has a name that says what its pointers point to.
    check_linked(sources, "-x cl -cl-std=CL2.0", "", &["--allow-pointer-mismatch"], &wanted);
}

#[test]
fn inline_functions_and_template_instances_merge() {
    let header = "
        struct Counter { float total; __attribute__((noinline)) void add(float x) { total += x; } };
        template <class T> __attribute__((noinline)) T second(global T *p) { return p[1]; }
        template float second(global float *);
        float other(global float *p);";
    let library = "float other(global float *p) { Counter c{1}; c.add(second(p)); return c.total; }";
    let kernel = "kernel void test(global float *p) { Counter c{other(p)}; c.add(second(p + 4)); p[0] = c.total; }";
    let sources = [library, kernel].map(|source| format!("{header}{source}"));
    check_linked([&sources[0], &sources[1]], "-x clcpp", "--spirv-ext=+SPV_KHR_linkonce_odr", &[], &[9.0]);
}

#[test]
fn weak_functions_merge() {
    let header = "__attribute__((weak)) float hook(float x) { return x + 10; } float other(float x);";
    let library = "float other(float x) { return -hook(x); }";
    let kernel = "kernel void test(global float *p) { p[0] = hook(p[2]); p[1] = other(p[2]); }";
    let sources = [library, kernel].map(|source| format!("{header}{source}"));
    check_linked([&sources[0], &sources[1]], "-x cl", "--spirv-ext=+SPV_KHR_linkonce_odr", &[], &[13.0, -13.0]);
}

/// spirv-link would keep both if they were `LinkOnceODR`, and each module would then see only its own stores.
#[test]
fn weak_variables_are_not_linked_as_two() {
    let Some(validator) = Validator::find().filter(Validator::is_current) else { return };
    let source = "__attribute__((weak)) global int state = 1;";
    let Some(module) = translated(source, "-x cl -cl-std=CL2.0", "--spirv-ext=+SPV_KHR_linkonce_odr") else { return };
    let refusal = validator.link(&[&module, &module], &["--create-library"]).unwrap_err();
    assert!(refusal.contains("state"), "{refusal}");
}

/// The type of each exported function that has a mangled name, as the disassembler names it.
fn mangled_exports(listing: &str) -> HashMap<&str, &str> {
    let pairs = |pattern| -> HashMap<&str, &str> {
        let regex = Regex::new(pattern).unwrap();
        regex.captures_iter(listing).map(|found| found.extract()).map(|(_, [id, text])| (id, text)).collect()
    };
    let (types, functions) = (pairs(r"(%\S+) = OpTypeFunction (.*)"), pairs(r"(%\S+) = OpFunction \S+ \S+ (%\S+)"));
    let exports = pairs(r#"OpDecorate (%\S+) LinkageAttributes "(_Z\w+)" Export"#);
    exports.into_iter().filter_map(|(id, name)| Some((name, types[functions.get(id)?]))).collect()
}

#[test]
fn libclc_links_as_it_is_shipped_and_after_a_round_trip() {
    let Ok(shipped) = std::fs::read(LIBCLC) else {
        return skip("linking with libclc", "Debian's libclc-15 is not installed; scripts/test installs it");
    };
    let Some(validator) = Validator::find().filter(Validator::is_current) else { return };
    let again = program("--spirv-version=1.0", &program("-r --spirv-target-env=SPV-IR", &shipped));
    let listings = [&shipped, &again].map(|module| validator.disassemble(module).unwrap());
    let [theirs, ours] = [0, 1].map(|index| mangled_exports(&listings[index]));
    assert!(theirs.len() > 2000, "{}", theirs.len());
    for (name, ty) in theirs {
        assert_eq!(ours.get(name), Some(&ty), "{name}");
    }

    // The kernel shows only a byte's address for the quotient, so its type must come from the name.
    let source = "
        __attribute__((overloadable)) float __clc_remquo(float, float, private int *);
        __attribute__((overloadable)) float __clc_hypot(float, float);
        kernel void test(global float *p) {
            int quotients[2];
            p[0] = __clc_remquo(p[12], p[3], quotients + 1);
            p[1] = quotients[1];
            p[2] = __clc_hypot(p[4], p[11]);
        }";
    let Some(kernel) = translated(source, "-x cl -O2", "") else { return };
    for library in [&shipped, &again] {
        // The library imports a function that nothing defines.
        let linked = validator.link(&[&kernel, library], &["--allow-partial-linkage"]).unwrap();
        check_values(&validator.without_dead_functions(&linked).unwrap(), &[1.0, 3.0, 13.0]);
    }
}
