//! Lints text that asks for no known key: unknown blocks, and the runs between blocks.
//!
//! Annotations have many users beside FPGA tools, so such text draws a warning only if it seems meant for an FPGA:
//! it stands beside an FPGA block, or itself looks like a mistyped FPGA block.

use spirv::Decoration;

use crate::DiagnosticKind::{MalformedBlock, StrayText, UnknownKey};
use crate::diagnostic::cite;
use crate::keys::{self, KEYS, Meaning, Spelling, is_decimal};
use crate::scan::{Block, Fragment};
use crate::{Diagnostic, suggest};

/// The warning for a block whose key is unknown, if it deserves one.
pub(crate) fn unknown_block(block: &Block<'_>, beside_fpga: bool) -> Option<Diagnostic> {
    if is_decimal(block.key.text) {
        return Some(block.fault(
            UnknownKey,
            block.key,
            "has a number that is no decoration an annotation can ask for",
        ));
    }
    let unknown = || block.fault(UnknownKey, block.key, format!("has the unknown key {}", cite(block.key)));
    let near = suggest::nearest(block.key.text, keys::names());
    if near.as_ref().is_none_or(|near| !near.telling)
        && let Some(key) = key_for_decoration(block.key.text)
    {
        return Some(unknown().with_help(suggest::did_you_mean(key)));
    }
    (beside_fpga || near.as_ref().is_some_and(|near| near.telling))
        .then(|| unknown().with_help(near.map(|near| suggest::did_you_mean(near.word))))
}

/// The right key for a block that uses a decoration's name, such as `doublepump`, as its key. `prefetch` gets no
/// suggestion, because it is an ordinary word that other tools may use.
fn key_for_decoration(name: &str) -> Option<String> {
    let key = KEYS.iter().find(|key| key.group.is_some() && suggest::is_same(name, &key.title()))?;
    match key.spelling {
        Spelling::Choice { name, value } => Some(format!("{name}:{value}")),
        _ if key.decoration == Decoration::PrefetchALTERA => None,
        _ => Some((key.decoration as u32).to_string()),
    }
}

/// The warnings for a run of text that holds no block.
pub(crate) fn other_text(run: Fragment<'_>, beside_fpga: bool) -> Vec<Diagnostic> {
    let stray = |text: Fragment<'_>| {
        let text = text.trim();
        (beside_fpga && !text.text.is_empty())
            .then(|| Diagnostic::of(StrayText, text.span(), format!("{} is not a block", cite(text))))
    };
    let (mut warnings, mut end) = (Vec::new(), 0);
    for (open, _) in run.text.match_indices('{') {
        let attempt = attempted_block(run.tail(open));
        if has_fpga_key(attempt) {
            warnings.extend(stray(run.slice(end..open)));
            warnings.push(malformed(attempt));
            end = open + attempt.text.len();
        }
    }
    warnings.extend(stray(run.tail(end)));
    warnings
}

/// From the `{` that opens `text` through the next `}`, but not into the next `{`.
fn attempted_block(text: Fragment<'_>) -> Fragment<'_> {
    let end = match text.text[1..].match_indices(['{', '}']).next() {
        Some((at, "}")) => at + 2,
        Some((at, _)) => at + 1,
        None => text.text.len(),
    };
    text.slice(0..end).trim()
}

fn has_fpga_key(attempt: Fragment<'_>) -> bool {
    let inner = attempt.text[1..].trim_start();
    let (key, rest) = inner.split_at(inner.find(|c| !is_key_character(c)).unwrap_or(inner.len()));
    // `{memory is tight}` is prose, while `{memory = MLAB}` and `{memory MLAB}` are mistyped blocks.
    let is_prose = rest.trim_start().starts_with(|c: char| c.is_lowercase());
    let is_slip =
        || rest.trim_start().starts_with(':') && suggest::nearest(key, keys::names()).is_some_and(|near| near.telling);
    !is_prose && (Meaning::of(key).group().is_some() || matches!(Meaning::of(key), Meaning::Unknown) && is_slip())
}

fn is_key_character(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '_' | '-')
}

fn malformed(attempt: Fragment<'_>) -> Diagnostic {
    let closed = attempt.text.ends_with('}');
    let separator = if attempt.text.contains(':') { "" } else { ":" };
    let words = attempt.text[1..].trim_end_matches('}').split_whitespace();
    let mut mended = format!("{{{}", Vec::from_iter(words).join(separator));
    mended.push('}');
    let help = match Block::spanning(&mended) {
        Some(block) => suggest::did_you_mean(block.whole),
        None => "outside a pair of double quotes, a block holds only letters, digits, `_`, `-`, `:` and `,`".to_owned(),
    };
    let problem = if closed { "is not a well-formed block" } else { "is not closed" };
    Diagnostic::of(MalformedBlock, attempt.span(), format!("{} {problem}", cite(attempt))).with_help(help)
}
