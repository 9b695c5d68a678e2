//! Each lint speaks of a mistake, and is silent about the correct design beside it.

use crate::{module, translate_with};

/// The code and the line of each warning.
fn lints(code: &str) -> Vec<(&'static str, u32)> {
    let [with, without] = [true, false]
        .map(|report| translate_with(&module(code), |options| options.annotation_report = report).warnings);
    assert_eq!(with, without);
    with.iter()
        .map(|warning| (warning.code(), warning.diagnostic().location.source.as_ref().map_or(0, |line| line.line)))
        .collect()
}

fn kernel(body: &str) -> String {
    format!(
        "declare spir_func void @unknown(ptr)\ndefine spir_kernel void @k(ptr addrspace(1) %out, i64 %i) {{\n{body}\nret void\n}}"
    )
}

#[test]
fn banks_must_fit_the_variable_once_it_is_padded() {
    for (ty, text, code) in [
        ("[16 x i32]", "{numbanks:4}{bankwidth:16}", None),
        ("[16 x i32]", "{numbanks:8}{bankwidth:16}", Some("banks-exceed-memory")),
        ("[4 x i32]", "{numbanks:8}", Some("banks-exceed-memory")),
        ("[4 x i32]", "{bankwidth:32}", Some("banks-exceed-memory")),
        ("[4 x i32]", "{5827:2}{5884:4}", Some("banks-exceed-memory")),
        ("[3 x i32]", "{numbanks:4}", None),
        ("[5 x [5 x i32]]", "{numbanks:8}{bankwidth:32}", None),
        ("[2 x {i32, i32, i32}]", "{numbanks:2}{bankwidth:16}", None),
        ("[4 x {i16, i16}]", "{numbanks:8}", None),
        ("{i32, [8 x i32]}", "{numbanks:8}", None),
        ("[12 x i32]", "{numbanks:3}", Some("banks-not-power-of-two")),
        ("[12 x i32]", "{bankwidth:0}", Some("banks-not-power-of-two")),
        ("[16 x i32]", "{bank_bits:3,2}", None),
        ("[16 x i32]", "{bank_bits:4,3}", Some("bank-bit-past-address")),
        ("[16 x i32]", "{bankwidth:8}{bank_bits:3}", Some("bank-bit-past-address")),
        ("[2 x i32]", "{numbanks:4}{merge:m:depth}", None),
    ] {
        let found = lints(&kernel(&format!("%v = alloca {ty}\nVAR(%v, {text})\nstore i32 0, ptr %v")));
        assert_eq!(found, Vec::from_iter(code.map(|code| (code, 1))), "{ty} {text}");
    }
}

#[test]
fn a_member_is_a_memory_of_its_own_across_all_elements() {
    let member = |ty: &str, indices: &str| {
        lints(&kernel(&format!(
            "%v = alloca {ty}\n%m = getelementptr {ty}, ptr %v, {indices}\n%p = PTR(%m, {{numbanks:8}})\nstore i32 0, ptr %p"
        )))
    };
    assert_eq!(member("{[2 x i32], [64 x i32]}", "i64 0, i32 0"), [("banks-exceed-memory", 1)]);
    assert_eq!(member("{[2 x i32], [64 x i32]}", "i64 0, i32 1"), []);
    assert_eq!(member("[8 x {i32, i32}]", "i64 0, i64 %i, i32 1"), []);
}

#[test]
fn a_memory_has_the_shape_of_its_source_and_not_of_its_storage() {
    // An initialiser that ends in zeros, and a struct that is placed in an array of bytes.
    assert_eq!(
        lints(&kernel(
            "%v = alloca <{i32, i32, [62 x i32]}>\nVAR(%v, {numbanks:64}{bankwidth:4})\nstore i32 0, ptr %v"
        )),
        []
    );
    let placed =
        "%v = alloca [68 x i8]\n%m = getelementptr {i32, [16 x i32]}, ptr %v, i64 0, i32 1\n%p = PTR(%m, {numbanks:4})";
    let report = crate::report(&module(&kernel(&format!("{placed}\nstore i32 0, ptr %p"))));
    let item = &report.kernels[0].items[0];
    assert_eq!(
        (&*item.name, &item.layout.as_ref().unwrap().dimensions[..], item.accesses.len()),
        ("v.m", &[16][..], 1)
    );
}

#[test]
fn a_member_is_accessed_from_its_end_too() {
    let member = "%v = alloca {[4 x i32], i32}\n%m = getelementptr {[4 x i32], i32}, ptr %v, i64 0, i32 0\n%p = PTR(%m, {pump:2})";
    let access =
        "%end = getelementptr i32, ptr %p, i64 4\n%at = getelementptr i32, ptr %end, i64 %i\nstore i32 0, ptr %at";
    assert_eq!(lints(&kernel(&format!("{member}\n{access}"))), []);
    assert_eq!(lints(&kernel(member)), [("memory-without-access", 1)]);
}

#[test]
fn another_instance_of_a_template_may_use_its_variable() {
    let idle = |symbol: &str| {
        lints(&format!(
            "define spir_func void @{symbol}() {{\n%v = alloca [4 x i32]\nVAR(%v, {{pump:2}})\nret void\n}}"
        ))
    };
    assert_eq!(idle("_Z5stageILb0EEvv"), []);
    assert_eq!(idle("_Z5stagev"), [("memory-without-access", 1)]);
}

#[test]
fn the_variables_of_a_merge_must_agree_about_their_ram() {
    let pair = |first: &str, second: &str| {
        lints(&kernel(&format!(
            "%a = alloca [8 x i32]\n%b = alloca [8 x i32]\nVAR(%a, {first})\nVAR(%b, {second})\nstore i32 0, ptr %a\nstore i32 0, ptr %b"
        )))
    };
    let disagree = [("memory-settings-disagree", 2)];
    assert_eq!(pair("{merge:m:depth}", "{merge:m:width}"), disagree);
    assert_eq!(pair("{merge:m:depth}{memory:MLAB}", "{merge:m:depth}{memory:BLOCK_RAM}"), disagree);
    assert_eq!(pair("{merge:m:depth}{pump:1}", "{merge:m:depth}{pump:2}"), disagree);
    assert_eq!(pair("{merge:m:depth}{pump:1}", "{merge:n:depth}{pump:2}"), []);
    assert_eq!(pair("{merge:m:width}{memory:MLAB}{bankwidth:4}", "{merge:m:width}{memory:DEFAULT}{bankwidth:8}"), []);
}

#[test]
fn a_callee_must_agree_with_the_variable_that_it_is_given() {
    let design = |text: &str| {
        let callee =
            format!("define spir_func void @f(ptr %p) {{\n%q = PTR(%p, {text})\nstore i32 0, ptr %q\nret void\n}}\n");
        lints(&(callee + &kernel("%v = alloca [16 x i32]\nVAR(%v, {numbanks:4})\ncall spir_func void @f(ptr %v)")))
    };
    assert_eq!(design("{numbanks:8}"), [("memory-settings-disagree", 1)]);
    assert_eq!(design("{numbanks:4}{pump:2}"), []);
}

#[test]
fn arguments_in_one_buffer_location_share_its_interface() {
    let design = |second: &str| {
        let ir = format!(
            r#"target triple = "spir64_fpga"
            define spir_kernel void @k(ptr addrspace(1) %a, ptr addrspace(1) %b) !spirv.ParameterDecorations !{{!0, !1}} {{ ret void }}
            !0 = !{{!{{i32 5921, i32 1}}, !{{i32 6178, i32 64}}}}
            !1 = !{{{second}}}"#
        );
        Vec::from_iter(translate_with(&ir, |_| {}).warnings.iter().map(|warning| warning.diagnostic().message.clone()))
    };
    assert_eq!(
        design("!{i32 5921, i32 1}, !{i32 6178, i32 32}"),
        ["the buffer location 1 has `dwidth<32>` here, but `dwidth<64>` on `a`"]
    );
    assert!(design("!{i32 5921, i32 2}, !{i32 6178, i32 32}").is_empty() && design("!{i32 5921, i32 1}").is_empty());
}

#[test]
fn an_annotation_without_an_access_is_named_unless_one_may_be_hidden() {
    let variable = |uses: &str| {
        lints(&kernel(&format!("%v = alloca [8 x i32]\n%slot = alloca ptr\nVAR(%v, {{memory:MLAB}})\n{uses}")))
    };
    let idle = [("memory-without-access", 1)];
    assert_eq!(variable(""), idle);
    assert_eq!(variable("store ptr %v, ptr %slot\n%p = load ptr, ptr %slot\n%same = icmp eq ptr %p, %v"), idle);
    for hidden in [
        "call spir_func void @unknown(ptr %v)",
        "store ptr %v, ptr %slot\ncall spir_func void @unknown(ptr %slot)",
        "store ptr %v, ptr %slot\n%number = load i64, ptr %slot",
        "store ptr %v, ptr addrspace(1) %out",
        "%number = ptrtoint ptr %v to i64",
        "%pair = insertvalue {ptr, i32} poison, ptr %v, 0",
    ] {
        assert_eq!(variable(hidden), [], "{hidden}");
    }
    let pointer = |uses: &str| lints(&kernel(&format!("%v = alloca i32\n%p = PTR(%v, {{params:1}})\n{uses}")));
    assert_eq!(pointer("store i32 0, ptr %v"), [("pointer-without-access", 1)]);
    assert_eq!(pointer("store i32 0, ptr %p"), []);
    assert_eq!(lints("define spir_func ptr @f(ptr %p) {\n%q = PTR(%p, {params:1})\nret ptr %q\n}"), []);
}

#[test]
fn an_annotation_that_only_some_callers_use_is_no_mistake() {
    let callee = "define spir_func ptr @f(ptr %p) {\n%q = PTR(%p, {params:1})\nret ptr %q\n}\n";
    let body =
        "%v = alloca i32\n%a = call spir_func ptr @f(ptr %v)\n%b = call spir_func ptr @f(ptr %v)\nstore i32 0, ptr %b";
    assert_eq!(lints(&(callee.to_owned() + &kernel(body))), []);
}

#[test]
fn a_register_that_the_optimiser_has_emptied_is_no_mistake() {
    assert_eq!(
        lints(
            "define spir_kernel void @k() local_unnamed_addr {\n%v = alloca [4 x i32]\nVAR(%v, {register:1})\nret void\n}"
        ),
        []
    );
}
