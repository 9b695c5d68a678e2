//! Tests of the crate through its public interface.

mod faults;
mod grammar;
mod properties;
mod values;

use llvm_spirv_annotations::{Annotation, Carrier, Group, Setting, Target, parse};

/// A target on `carrier` with every extension enabled.
fn on(carrier: Carrier) -> Target {
    Group::ALL.into_iter().fold(Target::new(carrier), Target::enable)
}

fn read(text: &str) -> Annotation {
    parse(text, on(Carrier::Pointer))
}

fn settings(annotation: &Annotation) -> Vec<Setting> {
    annotation.settings().cloned().collect()
}

/// How `text` displays once it is kept as text.
fn kept(text: &str) -> String {
    Setting::user_semantic(text).to_string()
}

/// Asserts the settings and, for each warning in order, a phrase of its message or help.
#[track_caller]
fn expect(annotation: &Annotation, settings: &[&str], warnings: &[&str]) {
    let text = annotation.text();
    assert_eq!(annotation.settings().map(Setting::to_string).collect::<Vec<_>>(), settings, "{text}");
    let said = annotation.diagnostics();
    assert_eq!(said.len(), warnings.len(), "{text}: {said:#?}");
    for (warning, phrase) in said.iter().zip(warnings) {
        let all = format!("{}\n{}", warning.message, warning.help.as_deref().unwrap_or_default());
        assert!(all.contains(phrase), "{text}: {all:?} lacks {phrase:?}");
    }
}

/// Asserts [`expect`] of `text` on a pointer with every extension enabled.
#[track_caller]
fn check(text: &str, settings: &[&str], warnings: &[&str]) {
    expect(&read(text), settings, warnings);
}

/// Asserts that `block` is kept as text with one warning that names it, both alone and beside a good block.
#[track_caller]
fn refused(block: &str, phrase: &str) {
    check(block, &[&kept(block)], &[phrase]);
    check(&format!("{{word_size:2}}{block}"), &["Wordsize 2", &kept(block)], &[block]);
}
