//! Reconciles everything that decorates one value: metadata, and any number of annotations.
//!
//! The first setting of each slot wins, so nothing that the caller has emitted is ever taken back.

use crate::scan::Fragment;
use crate::slots::{Slots, Verdict};
use crate::{Annotation, Diagnostic, Piece, Setting};

/// What has landed on one value so far.
///
/// ```
/// use llvm_spirv_annotations::{Applied, Carrier, Group, Setting, Target, parse};
///
/// let target = Target::new(Carrier::Pointer).enable(Group::MemoryAttributes);
/// let mut value = Applied::default();
/// value.apply(&parse("{memory:MLAB}{numbanks:4}", target));
///
/// let outcome = value.apply(&parse("{memory:MLAB}{numbanks:8}", target));
/// assert_eq!(outcome.added, [Setting::user_semantic("{numbanks:8}")]);
/// assert!(outcome.diagnostics[0].message.contains("conflicts with the earlier `Numbanks 4`"));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Applied {
    slots: Slots,
}

/// What one annotation did to a value.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// What each piece became on this value. A setting that the value already had is listed, since it holds.
    pub pieces: Vec<Piece>,
    /// The decorations that must now be emitted on the value.
    pub added: Vec<Setting>,
    /// Conflicts and contradictions with what came earlier. The annotation's own warnings are not repeated.
    pub diagnostics: Vec<Diagnostic>,
}

impl Applied {
    /// Records a decoration that the value has from elsewhere, such as metadata. It wins over later annotations.
    pub fn insert(&mut self, setting: Setting) {
        self.slots.insert(&setting);
    }

    /// Adds an annotation. An equal repeat is not added again, except that `UserSemantic` accumulates, and a block
    /// that conflicts with an earlier setting is kept as text.
    pub fn apply(&mut self, annotation: &Annotation) -> Outcome {
        let pieces = Vec::with_capacity(annotation.pieces().len());
        let mut outcome = Outcome { pieces, added: Vec::new(), diagnostics: Vec::new() };
        for piece in annotation.pieces() {
            self.settle(piece, Fragment::new(annotation.text()).slice(piece.span.clone()), &mut outcome);
        }
        // The settings are inserted only now, since parsing has already checked them against each other.
        outcome.added.iter().for_each(|setting| self.slots.insert(setting));
        outcome
    }

    fn settle(&self, piece: &Piece, source: Fragment<'_>, outcome: &mut Outcome) {
        let mut settings = Vec::with_capacity(piece.settings.len());
        let mut displaced = false;
        for setting in &piece.settings {
            match self.slots.judge(setting, source) {
                Verdict::New(contradiction) => {
                    outcome.diagnostics.extend(contradiction);
                    outcome.added.push(setting.clone());
                    settings.push(setting.clone());
                }
                Verdict::Repeat => settings.push(setting.clone()),
                Verdict::Conflict(why) => {
                    outcome.diagnostics.push(why);
                    displaced = true;
                }
            }
        }
        // A `params` block that applied only in part already carries its text.
        if displaced && settings.iter().all(|setting| setting.group().is_some()) {
            let text = Setting::user_semantic(source.text);
            outcome.added.push(text.clone());
            settings.push(text);
        }
        outcome.pieces.push(Piece { span: piece.span.clone(), settings });
    }
}
