//! Settings by themselves, and several annotations on one value or in one module.

use llvm_spirv_annotations::Operand::{Number, Text};
use llvm_spirv_annotations::spirv::Decoration;
use llvm_spirv_annotations::{Applied, LatencyLabels, Setting};

use crate::{read, settings};

fn setting(block: &str) -> Setting {
    settings(&read(block)).remove(0)
}

#[test]
fn a_setting_is_checked_when_it_is_made() {
    assert_eq!(Setting::new(Decoration::BankBitsALTERA, [Number(2), Number(1)]), Some(setting("{bank_bits:2,1}")));
    assert_eq!(Setting::new(Decoration::UserSemantic, [Text("\"".into())]), Some(Setting::user_semantic("\"")));
    assert_eq!(Setting::new(Decoration::Alignment, [Number(4)]), None);
    assert_eq!(Setting::new(Decoration::BankBitsALTERA, []), None);
    assert_eq!(Setting::new(Decoration::BufferLocationALTERA, [Text("1".into())]), None);
    assert_eq!(Setting::new(Decoration::MemoryALTERA, [Number(1)]), None);
    assert_eq!(Setting::new(Decoration::MemoryALTERA, [Text("a\"b".into())]), None);
    assert_eq!(Setting::new(Decoration::CacheControlLoadINTEL, [Number(0), Number(9)]), None);
}

#[test]
fn only_two_values_for_one_slot_conflict() {
    let conflict = |a, b| setting(a).conflicts_with(&setting(b));
    assert!(conflict("{numbanks:2}", "{numbanks:4}") && conflict("{6442:0,1}", "{6442:0,2}"));
    for (a, b) in [("{5827:2}", "{5827:2}"), ("{6442:0,1}", "{6442:1,2}"), ("{6442:0,1}", "{6443:0,2}"), ("a", "b")] {
        assert!(!conflict(a, b), "{a} {b}");
    }
}

#[test]
fn text_that_reads_as_a_setting_is_wrapped() {
    assert_eq!(Setting::user_semantic("hello").to_block(), "hello");
    assert_eq!(Setting::user_semantic("{pump:1}").to_block(), r#"{5635:"{pump:1}"}"#);
}

#[test]
fn metadata_wins_over_an_annotation() {
    let mut value = Applied::default();
    value.insert(setting("{5900:16}"));
    let outcome = value.apply(&read("{params:3}"));
    assert_eq!(outcome.added, [setting("{5899}"), Setting::user_semantic("{params:3}")]);
    assert_eq!(outcome.pieces[0].settings, outcome.added);
    assert!(outcome.diagnostics[0].message.contains("CacheSize 16"));
}

#[test]
fn a_repeat_holds_but_only_text_accumulates() {
    let (mut value, annotation) = (Applied::default(), read("{numbanks:2}{sizeinfo:4}"));
    assert_eq!(value.apply(&annotation).added, settings(&annotation));
    let again = value.apply(&annotation);
    assert_eq!(again.added, [Setting::user_semantic("{sizeinfo:4}")]);
    assert_eq!(again.pieces, annotation.pieces());
    assert_eq!(again.diagnostics, []);
}

#[test]
fn only_contradictions_with_earlier_annotations_are_reported_again() {
    let mut value = Applied::default();
    assert_eq!(value.apply(&read("{pump:1}{pump:2}")).diagnostics, []);
    let outcome = value.apply(&read("{register:1}"));
    assert_eq!(outcome.added, [setting("{register:1}")]);
    assert_eq!(outcome.diagnostics[0].message, "`{register:1}` contradicts the earlier `Singlepump`");
}

#[test]
fn a_label_may_be_defined_anywhere() {
    let mut labels = LatencyLabels::default();
    for (line, text) in ["{6173:1,1,1}", "{6173:-9,1,1}", "{6173:-7,1,1}", "{6172:1}"].into_iter().enumerate() {
        labels.record(&read(text), line);
    }
    labels.define(-9);
    let undefined: Vec<_> = labels.undefined().into_iter().map(|(line, warning)| (line, warning.help)).collect();
    assert_eq!(undefined, [(2, Some("the nearest defined label is -9".to_owned()))]);
}
