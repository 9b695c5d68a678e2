//! What has no older spelling is an error for a release that lacks it, and is kept when no release is named.

use judges::Reader;
use llvm_spirv::inkwell::context::Context;
use llvm_spirv::{ErrorKind, LlvmFormat, LlvmVersion, Options};

use crate::{TRIPLE, read, run};

/// Checks that the release before `since` is refused with a message that names `what`, and that `since` reads it.
#[track_caller]
fn check_boundary(flags: &str, input: &[u8], since: u32, what: &str) {
    let said = run(&format!("{flags} --llvm-version={}", since - 1), input).unwrap_err();
    for part in [&format!("LLVM {} cannot express", since - 1), what, &format!("--llvm-version={since}"), "status: 1"] {
        assert!(said.contains(part), "`{part}` is missing from:\n{said}");
    }
    assert!(String::from_utf8(run(&format!("{flags} -S"), input).unwrap()).unwrap().contains(what));
    read(since, &format!("{flags} --llvm-version={since}"), input)
        .inspect(|(module, _)| assert!(module.contains(what)));
}

#[test]
fn an_intrinsic_needs_the_release_that_introduced_it() {
    for (since, name, call) in [
        (18, "llvm.exp10.f32", "float @llvm.exp10.f32(float %x)"),
        (19, "llvm.tan.f32", "float @llvm.tan.f32(float %x)"),
        (20, "llvm.atan2.f32", "float @llvm.atan2.f32(float %x, float %x)"),
    ] {
        let ir = format!("{TRIPLE} define spir_func float @f(float %x) {{ %y = call {call} ret float %y }}");
        check_boundary("-s", ir.as_bytes(), since, name);
    }
}

#[test]
fn an_imported_intrinsic_needs_the_release_that_introduced_it() {
    let ir = format!("{TRIPLE} define spir_func i64 @f() {{ %t = call i64 @llvm.readsteadycounter() ret i64 %t }}");
    let spirv = run("--spirv-allow-unknown-intrinsics", ir.as_bytes()).unwrap();
    check_boundary("-r", &spirv, 19, "llvm.readsteadycounter");
}

#[test]
fn an_attribute_that_asks_for_other_code_is_not_left_out() {
    for (since, attribute) in [
        (19, "sanitize_numerical_stability"),
        (20, "sanitize_realtime"),
        (20, "sanitize_realtime_blocking"),
        (20, "sanitize_type"),
        (22, "sanitize_alloc_token"),
    ] {
        let ir = format!("{TRIPLE} define spir_func void @f() {attribute} {{ ret void }}");
        let spirv = run("--spirv-preserve-auxdata", ir.as_bytes()).unwrap();
        check_boundary("-r --spirv-preserve-auxdata", &spirv, since, attribute);
    }
}

/// No translation leaves these in a module, but a caller of the library may add them before it writes the file.
#[test]
fn an_atomic_operation_needs_the_release_that_introduced_it() {
    let context = Context::create();
    let parse = |ir: &str| llvm_spirv::read_llvm(&context, format!("{TRIPLE}{ir}").as_bytes()).unwrap();
    let mut translation = llvm_spirv::legalize(parse(""), &Options::default()).unwrap();
    for (since, operation) in [
        (19, "atomicrmw fadd ptr %p, <2 x half> zeroinitializer monotonic"),
        (20, "atomicrmw usub_sat ptr %p, i32 1 monotonic"),
        (21, "atomicrmw fmaximum ptr %p, float 1.000000e+00 monotonic"),
        (22, "load atomic <2 x i32>, ptr %p monotonic, align 8"),
    ] {
        translation.module = parse(&format!("define void @f(ptr %p) {{ %old = {operation} ret void }}"));
        let write = |release| translation.encode(LlvmFormat::Bitcode, LlvmVersion::from_major(release));
        let error = write(since - 1).unwrap_err();
        assert!(error.kind() == ErrorKind::Unsupported && error.to_string().contains(operation), "{error}");
        let bitcode = write(since).unwrap().bytes;
        Reader::find(since).inspect(|reader| assert!(reader.read(&bitcode).unwrap().contains(operation)));
        Reader::find(since - 1).inspect(|reader| assert!(reader.read(&bitcode).is_err(), "{operation}"));
    }
}

#[test]
fn a_shader_needs_llvm_22() {
    let ir = r#"
        target triple = "spirv1.6-unknown-vulkan1.3-compute"
        define void @main() "hlsl.shader"="compute" "hlsl.numthreads"="1,1,1" { ret void }
    "#;
    check_boundary("-r", &run("", ir.as_bytes()).unwrap(), 22, "shader");
}

#[test]
fn a_release_outside_the_range_is_a_fault_of_the_command_line() {
    for value in ["16", "23", "19.1", "new"] {
        let said = run(&format!("-r --llvm-version={value}"), &[]).unwrap_err();
        assert!(said.contains("choose from 17 to 22") && said.contains("status: 2"), "{said}");
    }
}
