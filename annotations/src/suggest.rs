//! Suggests the known word that is nearest to a misspelt word. The cost does not depend on the misspelt word's length.

use std::fmt::Display;

use crate::diagnostic::cite;

/// A longer word cannot be within the allowed edit distance of any known word.
const LONGEST: usize = 40;

pub(crate) struct Near {
    pub word: &'static str,
    /// Whether the likeness alone shows that `word` was meant, as with `numbank` but not `registry` or `dump`.
    pub telling: bool,
}

/// The candidate that `word` most resembles, if any does. Case, quotes, `_` and `-` make no difference.
pub(crate) fn nearest(word: &str, candidates: impl Iterator<Item = &'static str>) -> Option<Near> {
    if word.len() > LONGEST {
        return None;
    }
    let word = fold(word);
    let near = candidates.filter_map(|candidate| {
        let known = fold(candidate);
        let allowed = known.len().div_ceil(3);
        if word.len().abs_diff(known.len()) > allowed {
            return None;
        }
        let distance = strsim::osa_distance(&word, &known);
        let telling = match known.len() {
            ..=5 => distance <= 1 && word.bytes().next() == known.bytes().next(),
            6..=8 => distance <= 1,
            _ => distance <= 2,
        };
        (distance <= allowed).then_some((distance, Near { word: candidate, telling }))
    });
    near.min_by_key(|(distance, _)| *distance).map(|(_, near)| near)
}

pub(crate) fn did_you_mean(word: impl Display) -> String {
    format!("did you mean {}?", cite(word))
}

/// Whether two words differ only in case, quotes, `_` and `-`.
pub(crate) fn is_same(word: &str, known: &str) -> bool {
    word.len() <= LONGEST && fold(word) == fold(known)
}

fn fold(word: &str) -> String {
    word.chars().filter(|c| !matches!(c, '_' | '-' | '"')).map(|c| c.to_ascii_lowercase()).collect()
}
