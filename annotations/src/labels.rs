//! Checks that each latency constraint refers to a label. A label may follow its use, so the answer comes at the end.

use std::collections::BTreeSet;
use std::ops::Range;

use spirv::Decoration::{LatencyControlConstraintALTERA, LatencyControlLabelALTERA};

use crate::diagnostic::cite;
use crate::{Annotation, Diagnostic, DiagnosticKind, Piece};

/// The latency labels and constraints of a module. `T` is the caller's record of where an annotation is.
///
/// ```
/// use llvm_spirv_annotations::{Carrier, Group, LatencyLabels, Target, parse};
///
/// let target = Target::new(Carrier::Pointer).enable(Group::LatencyControl);
/// let mut labels = LatencyLabels::default();
/// labels.record(&parse("{6173:8,1,5}", target), "line 10");
/// labels.record(&parse("{6172:7}", target), "line 20");
///
/// let (place, warning) = &labels.undefined()[0];
/// assert_eq!((*place, warning.help.as_deref()), ("line 10", Some("the nearest defined label is 7")));
/// ```
#[derive(Clone, Debug)]
pub struct LatencyLabels<T> {
    defined: BTreeSet<i32>,
    constraints: Vec<Constraint<T>>,
}

#[derive(Clone, Debug)]
struct Constraint<T> {
    place: T,
    label: i32,
    span: Range<usize>,
    citation: String,
}

impl<T> Default for LatencyLabels<T> {
    fn default() -> Self {
        Self { defined: BTreeSet::new(), constraints: Vec::new() }
    }
}

impl<T> LatencyLabels<T> {
    /// Notes the label and the constraint of an annotation at `place`.
    pub fn record(&mut self, annotation: &Annotation, place: T)
    where
        T: Clone,
    {
        for Piece { span, settings } in annotation.pieces() {
            for setting in settings {
                match (setting.decoration(), setting.number().map(u32::cast_signed)) {
                    (LatencyControlLabelALTERA, Some(label)) => self.define(label),
                    (LatencyControlConstraintALTERA, Some(label)) => {
                        let citation = cite(&annotation.text()[span.clone()]);
                        self.constraints.push(Constraint { place: place.clone(), label, span: span.clone(), citation });
                    }
                    _ => {}
                }
            }
        }
    }

    /// Notes a label that comes from elsewhere, such as metadata.
    pub fn define(&mut self, label: i32) {
        self.defined.insert(label);
    }

    /// A warning for each constraint on a label that nothing defines, in the order recorded.
    pub fn undefined(self) -> Vec<(T, Diagnostic)> {
        let Self { defined, constraints } = self;
        let warn = |Constraint { place, label, span, citation }| {
            let neighbours = defined.range(..label).next_back().into_iter().chain(defined.range(label..).next());
            let help = match neighbours.min_by_key(|other| other.abs_diff(label)) {
                Some(nearest) => format!("the nearest defined label is {nearest}"),
                None => format!("label the other access with `{{{}:{label}}}`", LatencyControlLabelALTERA as u32),
            };
            let message = format!("{citation} refers to the latency label {label}, which nothing defines");
            (place, Diagnostic::of(DiagnosticKind::UndefinedLabel, span, message).with_help(help))
        };
        constraints.into_iter().filter(|constraint| !defined.contains(&constraint.label)).map(warn).collect()
    }
}
