//! Properties of generated settings and text. The seeds are fixed, so a failure repeats.

use std::collections::HashSet;

use llvm_spirv_annotations::spirv::Decoration;
use llvm_spirv_annotations::{Applied, Carrier, Group, Operand, Setting, Target, parse, print};

use crate::{read, settings};

const ROUNDS: u64 = 2_000;

#[rustfmt::skip]
const SCRAPS: &[&str] = &[
    "{", "}", "}{", ":", ",", "\"", "\"\"", "-", ".", " ", "\n", "é", "0", "1", "2", "15", "4294967296", "x", "MLAB",
    "depth", "{memory:", "{merge:", "{params:", "{cache-size:", "{bank_bits:", "{numbank", "{5635:", "{5834:", "{6442:",
    "{6173:", "{pump:1}", "{register}", "{params:3}", "{cache-size:8}", "{5826:DEFAULT}", "{memory:MLAB}", "{type:0}",
];

/// A linear congruential generator with Knuth's MMIX constants.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    fn text(&mut self, most_scraps: usize) -> String {
        (0..self.below(most_scraps + 1)).map(|_| self.pick(SCRAPS)).collect()
    }

    fn target(&mut self) -> Target {
        let carrier = self.pick(&[Carrier::Pointer, Carrier::Pointer, Carrier::Variable, Carrier::Value]);
        Group::ALL.into_iter().filter(|_| self.below(4) > 0).fold(Target::new(carrier), Target::enable)
    }

    fn operand(&mut self) -> Operand {
        match self.below(3) {
            0 => Operand::Text(self.text(3)),
            _ => Operand::Number(self.pick(&[0, 1, 2, 3, 128, 1 << 31, u32::MAX])),
        }
    }

    /// FPGA settings of which no two conflict. `Setting::new` picks the valid ones from random guesses.
    fn settings(&mut self, decorations: &[Decoration]) -> Vec<Setting> {
        let mut settings = Vec::<Setting>::new();
        for _ in 0..self.below(60) {
            let operands: Vec<_> = (0..self.below(4)).map(|_| self.operand()).collect();
            if let Some(new) = Setting::new(self.pick(decorations), operands)
                && new.group().is_some()
                && !settings.iter().any(|old| *old == new || old.conflicts_with(&new))
            {
                settings.push(new);
            }
        }
        settings
    }
}

#[test]
fn parsing_what_was_printed_gives_the_same_settings() {
    let numbers = (5825..=5836).chain(5883..=5885).chain(5899..=5902).chain([5921, 6172, 6173, 6442, 6443]);
    let decorations: Vec<_> = numbers.filter_map(Decoration::from_u32).collect();
    let mut seen = HashSet::new();
    for seed in 0..ROUNDS {
        let mut original = Random(seed).settings(&decorations);
        original.push(Setting::user_semantic(format!("note {seed}")));
        for setting in &original {
            assert_eq!(settings(&read(&setting.to_block())), std::slice::from_ref(setting), "seed {seed}");
            seen.insert(setting.decoration());
        }
        let again: Vec<_> = print(&original).iter().flat_map(|text| settings(&read(text))).collect();
        assert_eq!(again.len(), original.len(), "seed {seed}");
        assert_eq!(HashSet::<_>::from_iter(again), HashSet::from_iter(original), "seed {seed}");
    }
    assert!(decorations.iter().all(|decoration| seen.contains(decoration)));
}

#[test]
fn text_without_quotes_survives_as_a_block() {
    for seed in 0..ROUNDS {
        let setting = Setting::user_semantic(Random(seed).text(6).replace('"', ""));
        assert_eq!(settings(&read(&setting.to_block())), [setting], "seed {seed}");
    }
}

#[test]
fn arbitrary_text_loses_nothing() {
    for seed in 0..10 * ROUNDS {
        let mut random = Random(seed);
        let (text, target) = (random.text(12), random.target());
        let annotation = parse(&text, target);
        let all = settings(&annotation);

        let sources: Vec<_> = annotation.pieces().iter().map(|piece| &text[piece.span.clone()]).collect();
        assert_eq!(sources.concat(), text);
        for (piece, source) in annotation.pieces().iter().zip(sources) {
            let accounted_for = match piece.settings.as_slice() {
                [] => adds_nothing(source, &all),
                [only] if only.group().is_none() => *only == Setting::user_semantic(source) || source.contains("5635"),
                _ => source.starts_with('{') && source.ends_with('}'),
            };
            assert!(accounted_for, "{source:?} in {text:?}");
        }
        for setting in &all {
            assert_eq!(Setting::new(setting.decoration(), setting.operands()).as_ref(), Some(setting), "{text:?}");
            assert!(!all.iter().any(|other| other.conflicts_with(setting)), "{text:?}");
        }
        for warning in annotation.diagnostics() {
            assert!(text.get(warning.span.clone()).is_some() && !warning.message.contains('\n'), "{text:?}");
        }
        let outcome = Applied::default().apply(&annotation);
        assert_eq!((outcome.added, outcome.diagnostics), (all, Vec::new()), "{text:?}");
    }
}

/// Whether `source` is blank, asks for nothing, or asks only for what `all` has.
fn adds_nothing(source: &str, all: &[Setting]) -> bool {
    let has = |decoration| all.iter().any(|setting| setting.decoration() == decoration);
    let held = |setting: &Setting| match setting.decoration() {
        Decoration::UserSemantic => source.starts_with("{params:") || source.starts_with("{cache-size:"),
        Decoration::CacheSizeALTERA => has(Decoration::CacheSizeALTERA),
        Decoration::MemoryALTERA if source.contains("DEFAULT") => has(Decoration::MemoryALTERA),
        _ => all.contains(setting),
    };
    source.trim().is_empty() || read(source).settings().all(held)
}

#[test]
fn long_repetitive_text_gives_proportionate_warnings() {
    let long = format!("{{memory:{}}}", "x".repeat(50_000));
    for unit in ["{memory:MLAB}", "{", "{a\"", "{a\"{b}", "{pump:", "\"", "{numbank:4}"] {
        let annotation = read(&(long.clone() + &unit.repeat(5_000)));
        assert!(annotation.diagnostics().len() <= 10_001, "{unit}");
        assert!(annotation.diagnostics().iter().all(|warning| warning.message.len() < 300), "{unit}");
    }
}
