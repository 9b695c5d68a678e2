//! The program in the place of llvm-spirv: its clients' own command lines, and bitcode from other releases of LLVM.

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, iter};

use judges::{Launch, Pocl, Validator, clang, clang_release, filter, incumbent, to_bytes};

const PROGRAM: &str = env!("CARGO_BIN_EXE_llvm-spirv");
const HIP: &str = "-x hip --offload=spirv64 --offload-device-only --no-gpu-bundle-output -nogpulib -nogpuinc -c";

fn source(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/clients").join(name)
}

fn run(flags: &str, input: &[u8]) -> Vec<u8> {
    filter(Command::new(PROGRAM).args(flags.split_whitespace()), input).unwrap()
}

fn text(flags: &str, input: &[u8]) -> String {
    String::from_utf8(run(flags, input)).unwrap()
}

/// Checks that a module is valid, has at most the given minor version, and has a kernel of this name.
#[track_caller]
fn check(module: &[u8], minor_version: u8, kernel: &str) {
    assert!(module[5] <= minor_version, "the version is 1.{}", module[5]);
    let listing = text("--to-text", module);
    assert!(listing.lines().any(|line| line.contains("EntryPoint") && line.contains(kernel)), "{listing}");
    Validator::find().inspect(|validator| validator.validate(module).unwrap());
}

#[test]
fn the_command_lines_of_hip_and_chipstar_give_modules_that_drivers_read() {
    for level in ["-O0", "-O2"] {
        let Some(mut clang) = clang_release(22) else { return };
        clang.args(HIP.split(' ')).args([level, "-emit-llvm", "-o", "-"]).arg(source("scale.hip"));
        let bitcode = filter(&mut clang, &[]).unwrap();
        for (flags, minor_version) in [
            ("--spirv-max-version=1.1 --spirv-ext=+all", 1),
            ("--spirv-max-version=1.2 --spirv-ext=-all,+SPV_INTEL_function_pointers,+SPV_INTEL_subgroups", 2),
        ] {
            let module = run(flags, &bitcode);
            check(&module, minor_version, "\"scale\"");
            let Some(mut driver) = incumbent() else { continue };
            filter(driver.args(["-r", "/dev/stdin", "-o", "-"]), &module).unwrap();
        }
    }
}

#[test]
fn the_command_line_of_sycl_imports_genx_intrinsics() {
    let flags = "-spirv-max-version=1.4 -spirv-debug-info-version=ocl-100 -spirv-allow-extra-diexpressions \
                 -spirv-allow-unknown-intrinsics=llvm.genx. \
                 -spirv-ext=-all,+SPV_INTEL_subgroups,+SPV_INTEL_media_block_io,+SPV_KHR_no_integer_wrap_decoration";
    let module = run(flags, &fs::read(source("sycl.ll")).unwrap());
    check(&module, 4, "\"_ZTS7Shuffle\"");
    let listing = text("--to-text", &module);
    assert!(listing.contains("\"llvm.genx.cbit.i32\" Import") && listing.contains("\"SPV_INTEL_subgroups\""));
}

#[test]
fn the_command_lines_of_pocl_list_constants_and_give_opencl_2() {
    let ir = r#"
        target triple = "spir64-unknown-unknown"
        define spir_kernel void @count(ptr addrspace(1) %total) {
          %step = call spir_func i32 @_Z20__spirv_SpecConstantii(i32 7, i32 1)
          %old = atomicrmw add ptr addrspace(1) %total, i32 %step seq_cst
          ret void
        }
        declare spir_func i32 @_Z20__spirv_SpecConstantii(i32, i32)
    "#;
    let module = run("", ir.as_bytes());
    assert_eq!(
        text("--spec-const-info", &module),
        "Number of scalar specialization constants in the module = 1\nSpec const id = 7, size in bytes = 4, type = i32\n"
    );
    let bitcode = run("-r --spirv-target-env=CL2.0 --spec-const=7:i32:42", &module);
    let Some(back) = compiled_by_clang_19("-O0", &bitcode) else { return };
    assert!(back.lines().any(|line| line.contains("atomic_fetch_add_explicit") && line.contains("i32 42")), "{back}");
}

/// The IR that clang 19, which is the compiler inside PoCL, makes of bitcode or text. A warning is an error.
fn compiled_by_clang_19(level: &str, ir: &[u8]) -> Option<String> {
    let mut clang = clang_release(19)?;
    clang.args("-cc1 -triple spir64-unknown-unknown -Werror -emit-llvm -x ir - -o -".split(' ')).arg(level);
    Some(String::from_utf8(filter(&mut clang, ir).unwrap()).unwrap())
}

#[test]
fn clang_19_compiles_the_default_output_for_kernels_from_clang_22() {
    for name in ["constants.cl", "globals.cl", "matrix.cl", "structs.cl"] {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/kernels").join(name);
        let Some(bitcode) = clang(&path, &["-cl-std=CL2.0", "-O2", "-g"]) else { return };
        let module = run("", &bitcode);
        let kernels = text("--to-text", &module).matches(" EntryPoint ").count();
        for flags in ["-r", "-r -S"] {
            let Some(compiled) = compiled_by_clang_19("-O1", &run(flags, &module)) else { return };
            let is_kernel =
                |line: &&str| line.starts_with("define") && line.contains("spir_kernel") && line.contains("!dbg");
            assert_eq!(compiled.lines().filter(is_kernel).count(), kernels, "{name}, {flags}");
        }
    }
}

/// The tests of cases and of kernels rely on this: PoCL has a translator of its own, and could pass them with that.
#[test]
fn pocl_runs_what_the_translator_that_it_is_given_writes() {
    let Some(pocl) = Pocl::find() else { return };
    let ir = r#"
        target triple = "spir64-unknown-unknown"
        define spir_kernel void @answer(ptr addrspace(1) captures(none) %out) {
          store i32 42, ptr addrspace(1) %out
          ret void
        }
    "#;
    let (module, launch) = (run("", ir.as_bytes()), Launch::new("answer", &[1]).buffer(&[0_u32]));
    let run_through = |name| pocl.clone().with_translator(PROGRAM, name).run(&module, &launch);
    for name in ["llvm-spirv", "llvm-spirv-19"] {
        assert_eq!(run_through(name), Ok(vec![to_bytes(&[42_u32])]), "{name}");
    }
    assert!(run_through("llvm-spirv-22").is_err(), "PoCL's LLVM 19 cannot read what is written for LLVM 22");
}

/// What clang makes of a source when it finds the program on `PATH`. It looks for `llvm-spirv-<release>` first.
fn through_clang(release: u32, flags: &str, name: &str) -> Option<Vec<u8>> {
    let directory = tempfile::tempdir().unwrap();
    for name in ["llvm-spirv".to_owned(), format!("llvm-spirv-{release}")] {
        symlink(PROGRAM, directory.path().join(name)).unwrap();
    }
    let inherited = env::var_os("PATH").unwrap();
    let path = env::join_paths(iter::once(directory.path().to_owned()).chain(env::split_paths(&inherited))).unwrap();
    let mut clang = clang_release(release)?;
    clang.env("PATH", path).env("LLVM_SPIRV_LOG", "debug").current_dir(&directory);
    let output = clang.args(flags.split(' ')).arg(source(name)).args(["-o", "out.spv"]).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && said.contains("llvm-spirv: debug: legalising"), "{said}");
    Some(fs::read(directory.path().join("out.spv")).unwrap())
}

#[test]
fn clang_22_calls_the_program_for_hip() {
    through_clang(22, HIP, "scale.hip").inspect(|module| check(module, 1, "\"scale\""));
}

#[test]
fn clang_19_calls_the_program_for_opencl_c() {
    through_clang(19, "--target=spirv64 -c", "scale.cl").inspect(|module| check(module, 6, "\"scale\""));
}

/// The types of a kernel's parameters, as the reverse translation spells them.
fn parameter_types(ir: &str, kernel: &str) -> Vec<String> {
    let definition = ir.lines().find(|line| line.starts_with("define") && line.contains(&format!("@{kernel}(")));
    let types = regex::Regex::new(r"target\([^)]*\)").unwrap();
    types.find_iter(definition.unwrap()).map(|found| found.as_str().to_owned()).collect()
}

#[test]
fn typed_pointers_from_clang_14_become_the_same_handles_as_those_of_today() {
    let Some(current) = clang(&source("handles.cl"), &["-cl-std=CL2.0"]) else { return };
    let expected = text("-r -S", &run("", &current));
    for level in ["-O0", "-O2"] {
        let Some(mut old) = clang_release(14) else { return };
        old.args(["--target=spir64", "-cl-std=CL2.0", level, "-c", "-emit-llvm", "-o", "-"]).arg(source("handles.cl"));
        let module = run("", &filter(&mut old, &[]).unwrap());
        check(&module, 6, "\"enqueues\"");
        let actual = text("-r -S", &module);
        for (kernel, handles) in [("images", 6), ("unused_handles", 4), ("pipes", 2)] {
            assert_eq!(parameter_types(&actual, kernel), parameter_types(&expected, kernel), "{level}");
            assert_eq!(parameter_types(&actual, kernel).len(), handles);
        }
    }
}

#[test]
fn bitcode_from_a_later_llvm_is_refused_with_both_versions() {
    // The producer's name is packed into six bits a character: letters from 0, capitals from 26, digits from 52.
    let packed = |name: &str| {
        let code = |c: u8| if c.is_ascii_digit() { c - b'0' + 52 } else { c - b'A' + 26 };
        Vec::from_iter(name.bytes().flat_map(|c| (0..6).map(move |bit| code(c) >> bit & 1)))
    };
    let bitcode = run("-s", br#"target triple = "spir64""#);
    let mut bits = Vec::from_iter(bitcode.iter().flat_map(|byte| (0..8).map(move |bit| byte >> bit & 1)));
    let (ours, later) = (packed("LLVM22"), packed("LLVM31"));
    let start = bits.windows(ours.len()).position(|window| window == ours).unwrap();
    bits[start..][..later.len()].copy_from_slice(&later);
    let patched = Vec::from_iter(bits.chunks(8).map(|byte| byte.iter().rfold(0, |all, bit| all << 1 | bit)));

    let said = filter(&mut Command::new(PROGRAM), &patched).unwrap_err();
    assert!(said.contains("from LLVM 31.") && said.contains("has LLVM 22.") && said.contains("status: 1"), "{said}");
}
