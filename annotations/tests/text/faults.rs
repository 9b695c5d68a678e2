//! One test for each way in which llvm-spirv 22 mishandles annotation text.

use llvm_spirv_annotations::{Argument, Carrier, Group, LatencyLabels, Operand, Target, parse, print, with_arguments};

use crate::{check, expect, kept, on, read, refused, settings};

#[test]
fn fault_02_latency_operands_are_signed() {
    check(r#"{6173:"1,2,-5"}"#, &["LatencyControlConstraint 1 2 -5"], &[]);
    check(r#"{6172:"-1"}"#, &["LatencyControlLabel -1"], &[]);
    assert_eq!(settings(&read("{6172:-1}"))[0].operands(), [Operand::Number(u32::MAX)]);
    refused("{6173:a,b,c}", "a signed 32-bit number");
    refused("{6172:-2147483649}", "from -2147483648");
}

#[test]
fn fault_05_a_huge_block_is_read_and_cited_briefly() {
    let name = "x".repeat(20_000);
    check(&format!("{{merge:{name}:depth}}"), &[&format!(r#"Merge "{name}" "depth""#)], &[]);
    let annotation = read(&format!("{{numbanks:{name}}}"));
    assert!(annotation.diagnostics()[0].message.len() < 300);
}

#[test]
fn fault_06_true_dual_port_has_a_name() {
    check("{true_dual_port}", &["TrueDualPort"], &[]);
    check("{true_dual_port:1}", &["TrueDualPort"], &[]);
}

#[test]
fn fault_07_a_bad_number_never_becomes_zero() {
    for value in ["four", "-4", "4294967296"] {
        refused(&format!("{{numbanks:{value}}}"), "an unsigned 32-bit number");
    }
    refused("{numbanks:0x10}", "did you mean `16`?");
    refused(r#"{numbanks:"4"}"#, "did you mean `4`?");
    refused("{numbanks:}", "write `{numbanks:<count>}`");
    refused("{numbanks}", "has 0 operands");
    refused("{bank_bits:4,x}", "has `x`");
    refused("{bank_bits:4,}", "empty operand");
    refused("{cache-size:big}", "has `big`");
    check("{params:3}{cache-size:big}", &["BurstCoalesce", &kept("{params:3}"), &kept("{cache-size:big}")], &["big"]);
}

#[test]
fn fault_08_operands_are_counted() {
    refused("{5827}", "Numbanks takes 1");
    refused("{5825:1}", "write `{5825}`");
    refused("{6173:1,2}", "write `{6173:<label>,<kind>,<cycles>}`");
    check(r#"{5635:"a,b"}"#, &[&kept("a,b")], &[]);
    check(r#"{5834:"a,b",depth}"#, &[r#"Merge "a,b" "depth""#], &[]);
}

#[test]
fn fault_09_nothing_beside_a_good_block_is_dropped() {
    check("{pump:1} by hand", &["Singlepump", &kept(" by hand")], &["`by hand` is not a block"]);
    check("{pump:1}: 3", &["Singlepump", &kept(": 3")], &["is not a block"]);
    check("{pump:1}{FOO}", &["Singlepump", &kept("{FOO}")], &["unknown key `FOO`"]);
    refused("{numbanks:4", "is not closed");
    refused("{numbanks: 4}", "did you mean `{numbanks:4}`?");
    refused("{merge:a.b:depth}", "not a well-formed block");
    refused("{pump:3}", "1 (Singlepump) or 2 (Doublepump)");
    refused("{9999:1}", "no decoration");
    check("{42} is the answer", &[&kept("{42} is the answer")], &["{42}"]);
    let accesses = Target::new(Carrier::Pointer).enable(Group::MemoryAccesses);
    expect(&parse("{params:1}{pump:1}", accesses), &["BurstCoalesce", &kept("{pump:1}")], &["memory_attributes"]);
}

#[test]
fn fault_10_cache_controls_are_one_per_level_and_direction() {
    let all = ["CacheControlLoad 0 1", "CacheControlLoad 1 0", "CacheControlStore 0 1"];
    check(r#"{6442:"0,1"}{6442:"1,0"}{6443:"0,1"}"#, &all, &[]);
    check("{6442:0,1}{6442:0,2}", &[all[0], &kept("{6442:0,2}")], &["conflicts"]);
}

#[test]
fn fault_11_the_missing_extension_or_wrong_carrier_is_named() {
    let text = "{memory:MLAB}{5921:2}";
    let flags = ["--spirv-ext=+SPV_INTEL_fpga_memory_attributes", "--spirv-ext=+SPV_INTEL_fpga_buffer_location"];
    expect(&parse(text, Target::new(Carrier::Pointer)), &[&kept(text)], &flags);
    let on_variable = parse("{5921:2}{5827:4}", on(Carrier::Variable));
    expect(&on_variable, &[&kept("{5921:2}"), "Numbanks 4"], &["llvm.var.annotation"]);
}

#[test]
fn fault_12_slips_draw_a_suggestion() {
    refused("{numbank:4}", "did you mean `numbanks`?");
    refused("{merge:a}", "write `{merge:<name>:<direction>}`");
    refused("{params:384}", "unknown bits 0x180");
    check("{params:385}", &["BurstCoalesce", &kept("{params:385}")], &["unknown bits 0x180"]);
    check("{memory:MLBA}", &[r#"Memory "MLBA""#], &["did you mean `MLAB`?"]);
    check(r#"{memory:"MLAB"}"#, &[r#"Memory "\"MLAB\"""#], &["did you mean `MLAB`?"]);
    check("{register:0}", &["Register"], &["remove the block"]);

    let mut labels = LatencyLabels::default();
    labels.record(&read("{6173:3,1,5}"), ());
    assert!(labels.undefined()[0].1.message.contains("label 3, which nothing defines"));
}

#[test]
fn fault_13_repeats_have_one_winner_and_order_is_free() {
    check("{numbanks:4}{numbanks:8}", &["Numbanks 4", &kept("{numbanks:8}")], &["the earlier `Numbanks 4`"]);
    check("{numbanks:4}{5827:4}", &["Numbanks 4"], &[]);
    check("{memory:DEFAULT}{memory:MLAB}", &[r#"Memory "MLAB""#], &[]);
    check("{memory:MLAB}{5826:DEFAULT}", &[r#"Memory "MLAB""#], &[]);
    check("{cache-size:64}{params:2}", &["CacheSize 64"], &[]);
}

#[test]
fn fault_14_contradictions_are_emitted_with_a_warning() {
    check("{pump:2}{pump:1}", &["Doublepump", "Singlepump"], &["contradicts"]);
    check("{memory:MLAB}{register:1}", &[r#"Memory "MLAB""#, "Register"], &["contradicts"]);
    check("{simple_dual_port:1}{true_dual_port}", &["SimpleDualPort", "TrueDualPort"], &["contradicts"]);
    check("{numbanks:4}{bank_bits:3}", &["Numbanks 4", "BankBits 3"], &["2^1 banks, but there are 4"]);
    check("{numbanks:4}{bank_bits:3,2}", &["Numbanks 4", "BankBits 3 2"], &[]);
}

#[test]
fn fault_17_latency_control_without_an_access_is_kept() {
    let annotation = parse("{6172:1}{5921:2}", on(Carrier::Pointer).without_access());
    expect(&annotation, &[&kept("{6172:1}"), "BufferLocation 2"], &["reaches no load"]);
}

#[test]
fn fault_19_access_settings_are_emitted_once() {
    check("{params:3}{cache-size:32}", &["BurstCoalesce", "CacheSize 32"], &[]);
}

#[test]
fn fault_20_every_argument_is_kept() {
    let arguments = [Argument::Text("rows".into()), Argument::Float(2.0), Argument::Bool(true), Argument::Integer(-3)];
    assert_eq!(with_arguments("tag", &arguments), "tag: rows, 2.0, 1, -3");
}

#[test]
fn fault_21_an_invalid_cache_control_is_not_emitted() {
    refused("{6442:0,9}", "4 (constant)");
    refused("{6443:0,4}", "3 (streaming)");
}

#[test]
fn fault_24_a_round_trip_keeps_every_decoration() {
    let first = settings(&read(r#"{5834:"a.b",depth}{5921:2}{6172:-1}{6173:-1,2,3}{5902:128}"#));
    let printed = print(&first);
    let named = "{sycl-buffer-location:2}{sycl-latency-anchor-id:-1}{sycl-latency-constraint:-1,2,3}";
    assert_eq!(printed, [format!(r#"{{5834:"a.b","depth"}}{named}{{5902:128}}"#)]);
    assert_eq!(settings(&read(&printed[0])), first);
}
