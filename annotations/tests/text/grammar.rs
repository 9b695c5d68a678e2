//! What one string means: every key, the carriers, and the text that must be left alone.

use llvm_spirv_annotations::{Carrier, FPGA_REG, parse, print};

use crate::{check, expect, kept, on, read, refused, settings};

/// The named form, the numeric form and the setting, in printing order.
const FORMS: &[(&str, &str, &str)] = &[
    ("{register:1}", "{5825}", "Register"),
    ("{memory:BLOCK_RAM}", r#"{5826:"BLOCK_RAM"}"#, r#"Memory "BLOCK_RAM""#),
    ("{bankwidth:16}", "{5828:16}", "Bankwidth 16"),
    ("{numbanks:4}", r#"{5827:"4"}"#, "Numbanks 4"),
    ("{private_copies:6}", "{5829:6}", "MaxPrivateCopies 6"),
    ("{pump:1}", "{5830}", "Singlepump"),
    ("{pump:2}", "{5831}", "Doublepump"),
    ("{max_replicates:5}", "{5832:5}", "MaxReplicates 5"),
    ("{simple_dual_port:1}", "{5833}", "SimpleDualPort"),
    ("{merge:taps:width}", r#"{5834:"taps,width"}"#, r#"Merge "taps" "width""#),
    ("{bank_bits:7,6,5}", r#"{5835:"7,6",5}"#, "BankBits 7 6 5"),
    ("{force_pow2_depth:1}", "{5836:1}", "ForcePow2Depth 1"),
    ("{stride_size:3}", "{5883:3}", "Stridesize 3"),
    ("{word_size:4294967295}", "{5884:4294967295}", "Wordsize 4294967295"),
    ("{true_dual_port}", "{5885}", "TrueDualPort"),
    ("{sycl-buffer-location:1}", "{5921:1}", "BufferLocation 1"),
    ("{sycl-latency-anchor-id:-1}", "{6172:4294967295}", "LatencyControlLabel -1"),
    ("{sycl-latency-constraint:9,3,2}", "{6173:9,3,2}", "LatencyControlConstraint 9 3 2"),
    ("{params:1}", "{5899}", "BurstCoalesce"),
    ("{params:2}{cache-size:8}", "{5900:8}", "CacheSize 8"),
    ("{params:4}", "{5901}", "DontStaticallyCoalesce"),
    ("{params:8}", "{5902:0}", "Prefetch 0"),
];

#[test]
fn both_forms_of_every_key_agree() {
    for &(named, numeric, setting) in FORMS {
        check(named, &[setting], &[]);
        check(numeric, &[setting], &[]);
        assert_eq!(print(&settings(&read(numeric))), [named]);
    }
}

#[test]
fn printing_has_a_fixed_order() {
    let backwards: String = FORMS.iter().rev().map(|form| form.1).collect();
    let named: String = FORMS.iter().map(|form| form.0).take_while(|named| !named.contains("params")).collect();
    let printed = print(&settings(&read(&format!("note{{6443:1,2}}{backwards}"))));
    assert_eq!(printed, [&format!("{named}{{params:15}}{{cache-size:8}}{{6443:1,2}}"), "note"]);
    assert!(print(&[]).is_empty());
}

#[test]
fn other_users_text_is_one_user_semantic_without_a_warning() {
    let json = [r#"{"memory": 4, "pump": {"a": [1]}}"#, "{name:widget,size:4}"];
    let words = ["", " ", "hello", "{FOO}{BAR} x", "{}", "{dump:1}", "{registry:a}", "{memory is tight}", FPGA_REG];
    for text in words.into_iter().chain(json) {
        check(text, &[&kept(text)], &[]);
    }
}

#[test]
fn intels_extra_keys_are_kept_without_a_warning() {
    for block in ["{sizeinfo:2,8}", "{anchor-id:-1}", "{target-anchor:0}", "{type:0}", "{cycle:0}"] {
        check(&format!("{{pump:1}} {block}"), &["Singlepump", &kept(block)], &[]);
    }
}

#[test]
fn a_cache_needs_both_the_request_and_the_size() {
    check("{params:2}", &["CacheSize 0"], &[]);
    check("{params:2}{5900:16}", &["CacheSize 16"], &[]);
    check("{params:1}{params:4}{cache-size:0}", &["BurstCoalesce", "DontStaticallyCoalesce"], &[]);
    check("{params:0}{cache-size:0}", &[&kept("{params:0}{cache-size:0}")], &[]);
    check("{params:0}{cache-size:16}", &[&kept("{params:0}{cache-size:16}")], &["add 2 to the mask"]);
    refused("{params}", "has no value");
}

#[test]
fn an_unusual_value_is_applied_with_a_warning() {
    check("{force_pow2_depth:2}", &["ForcePow2Depth 2"], &["0 (off) or 1 (on)"]);
    check("{memory:URAM}", &[r#"Memory "URAM""#], &["`DEFAULT`, `MLAB` or `BLOCK_RAM`"]);
    check("{merge:a:widht}", &[r#"Merge "a" "widht""#], &["did you mean `width`?"]);
    check("{6173:1,4,1}", &["LatencyControlConstraint 1 4 1"], &["3 (at least)"]);
}

#[test]
fn each_carrier_applies_its_own_groups() {
    let text = "{pump:1}{5899}{params:4}{6442:0,1}";
    for carrier in [Carrier::Variable, Carrier::Global] {
        let applied = ["Singlepump", "BurstCoalesce", &kept("{params:4}"), &kept("{6442:0,1}")];
        expect(&parse(text, on(carrier)), &applied, &[carrier.intrinsic(); 2]);
    }
    expect(&parse(text, on(Carrier::Value)), &[&kept(text)], &["on llvm.annotation"; 4]);
}

#[test]
fn a_warning_points_at_the_bad_part() {
    let annotation = read("é {Num_Banks:4}{bank_bits:1,x,3}{6442:\"0,7\"} {pump:1 {5826:MALB}");
    let parts: Vec<_> =
        annotation.diagnostics().iter().map(|warning| &annotation.text()[warning.span.clone()]).collect();
    assert_eq!(parts, ["é", "Num_Banks", "x", "7", "{pump:1", "MALB"]);
}
