//! Tracks the decorations of one value, and checks each new decoration against them.
//!
//! A *conflict* is a second value for one slot, and only the first is emitted. A *contradiction* is a pair of different
//! decorations that no hardware can honour together; both are emitted, since neither is known to be the mistake.

use std::collections::BTreeMap;

use spirv::Decoration::{self, *};

use crate::diagnostic::cite;
use crate::scan::Fragment;
use crate::setting::Slot;
use crate::{Diagnostic, DiagnosticKind, Group, Setting};

/// Every contradiction is among the memory attributes, which are numbered in this range.
const MEMORY_ATTRIBUTES: (Decoration, Decoration) = (RegisterALTERA, TrueDualPortALTERA);

/// The first setting of each slot. `UserSemantic` has no slot and is not stored.
#[derive(Clone, Debug, Default)]
pub(crate) struct Slots(BTreeMap<Slot, Setting>);

/// What becomes of a setting that is offered to [`Slots`].
pub(crate) enum Verdict {
    /// It is to be emitted, with a warning if it contradicts another.
    New(Option<Diagnostic>),
    Repeat,
    /// It is to be kept as text.
    Conflict(Diagnostic),
}

impl Slots {
    pub fn insert(&mut self, setting: &Setting) {
        if let Some(slot) = setting.slot() {
            self.0.entry(slot).or_insert_with(|| setting.clone());
        }
    }

    /// Judges `setting`, which the block `source` asks for, without inserting it.
    pub fn judge(&self, setting: &Setting, source: Fragment<'_>) -> Verdict {
        let warn = |kind, verb: &str, earlier: &Setting, help: String| {
            let message = format!("{} {verb} the earlier {}", cite(source), cite(earlier));
            Diagnostic::of(kind, source.span(), message).with_help(help)
        };
        match setting.slot().and_then(|slot| self.0.get(&slot)) {
            Some(earlier) if earlier == setting => Verdict::Repeat,
            Some(earlier) => {
                let help = "the first wins; remove one".to_owned();
                Verdict::Conflict(warn(DiagnosticKind::Conflict, "conflicts with", earlier, help).kept())
            }
            None => Verdict::New(
                self.contradicted_by(setting)
                    .map(|(earlier, why)| warn(DiagnosticKind::Contradiction, "contradicts", earlier, why)),
            ),
        }
    }

    fn contradicted_by(&self, setting: &Setting) -> Option<(&Setting, String)> {
        let (first, last) = MEMORY_ATTRIBUTES;
        self.0.range((first, 0)..=(last, 0)).find_map(|(_, earlier)| Some((earlier, contradiction(earlier, setting)?)))
    }
}

/// Why two different memory attributes cannot both hold.
pub(crate) fn contradiction(a: &Setting, b: &Setting) -> Option<String> {
    let are_attributes = [a, b].iter().all(|setting| setting.group() == Some(Group::MemoryAttributes));
    (are_attributes && a.decoration() != b.decoration()).then(|| in_this_order(a, b).or_else(|| in_this_order(b, a)))?
}

/// Each pair is listed in one order only.
fn in_this_order(a: &Setting, b: &Setting) -> Option<String> {
    match (a.decoration(), b.decoration()) {
        (RegisterALTERA, _) => Some("a variable held in registers has no memory to configure".to_owned()),
        (SinglepumpALTERA, DoublepumpALTERA) => Some("a memory is either single-pumped or double-pumped".to_owned()),
        (SimpleDualPortALTERA, TrueDualPortALTERA) => Some("a memory has one kind of dual port".to_owned()),
        (NumbanksALTERA, BankBitsALTERA) => {
            let (banks, bits) = (a.number()?, b.operands().len());
            let agree = banks.is_power_of_two() && banks.ilog2() as usize == bits;
            (!agree).then(|| format!("the bank bits select one of 2^{bits} banks, but there are {banks}"))
        }
        _ => None,
    }
}
