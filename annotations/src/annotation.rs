//! The result of parsing one string. It owns its text, so it can be cached and shared by every call that uses it.

use std::ops::Range;

use crate::{Diagnostic, Group, Setting};

/// A block or a run of other text, and what it became.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Piece {
    /// Its bytes in the annotation's text.
    pub span: Range<usize>,
    /// Empty when the piece adds nothing: an exact repeat, a default or white space.
    pub settings: Vec<Setting>,
}

/// An annotation string as [`parse`](crate::parse()) understood it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Annotation {
    pub(crate) text: String,
    pub(crate) pieces: Vec<Piece>,
    pub(crate) diagnostics: Vec<Diagnostic>,
    /// Whether a `params` block applied.
    pub(crate) has_params: bool,
}

impl Annotation {
    /// The string that was parsed, which every span indexes.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The pieces in order. They cover the text without gap or overlap.
    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// The settings of all pieces in order. There is at least one, and no two conflict.
    pub fn settings(&self) -> impl Iterator<Item = &Setting> {
        self.pieces.iter().flat_map(|piece| &piece.settings)
    }

    /// Whether it says anything about `group`. `{params:0}` does, though it asks for no decoration.
    pub fn concerns(&self, group: Group) -> bool {
        self.has_params && group == Group::MemoryAccesses
            || self.settings().any(|setting| setting.group() == Some(group))
    }

    /// The warnings, in the order of the pieces that they concern.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }
}
