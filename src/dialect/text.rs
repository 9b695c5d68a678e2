//! The changes to a module's text that LLVM 22 cannot hold in a module.
//!
//! The text comes from LLVM's printer, so its spacing is known. One scan finds the keywords, and passes over names,
//! strings and comments.

use super::Dialect;
use super::LlvmVersion::{self, *};
use super::attributes::CAPTURES_SINCE;
use super::instructions::GEP_FLAGS_SINCE;

/// Words that an older reader takes in another spelling, with the release that introduced each. DWARF's constants are
/// written as numbers, which every release reads.
const REPLACEMENTS: &[(&str, &str, LlvmVersion)] = &[
    ("captures(none)", "nocapture", CAPTURES_SINCE),
    ("ptrtoaddr", "ptrtoint", V22),
    ("DW_CC_LLVM_DeviceKernel", "199", V21),
    ("DW_LANG_HIP", "48", V19),
    ("DW_LANG_Assembly", "49", V19),
    ("DW_LANG_C_sharp", "50", V19),
    ("DW_LANG_GLSL", "52", V19),
    ("DW_LANG_GLSL_ES", "53", V19),
    ("DW_LANG_HLSL", "54", V19),
    ("DW_LANG_OpenCL_CPP", "55", V19),
    ("DW_LANG_CPP_for_OpenCL", "56", V19),
    ("DW_LANG_SYCL", "57", V19),
    ("DW_LANG_Metal", "61", V20),
    ("DW_LANG_Ruby", "64", V19),
    ("DW_LANG_Move", "65", V19),
    ("DW_LANG_Hylo", "66", V19),
];

pub fn respell(text: &str, dialect: Dialect) -> String {
    let (mut output, mut copied, mut position) = (String::with_capacity(text.len()), 0, 0);
    // The lane count of the latest vector type, for each open parenthesis. A splat has that type, even where it follows
    // a constant expression that mentions other types.
    let mut lanes = vec![None];
    while let Some(&byte) = text.as_bytes().get(position) {
        let rest = &text[position..];
        let mut length = 1;
        match byte {
            b'"' => length += rest[1..].find('"').map_or(0, |end| end + 1),
            b';' => length = rest.find('\n').unwrap_or(rest.len()),
            b'(' => lanes.push(None),
            b')' if lanes.len() > 1 => lanes.truncate(lanes.len() - 1),
            b'<' if let (Some(count), Some(latest)) = (lane_count(&rest[1..]), lanes.last_mut()) => *latest = count,
            _ if is_in_word(byte) => match respell_word(rest, lanes[lanes.len() - 1], dialect) {
                Some((replacement, after)) => {
                    output.extend([&text[copied..position], &replacement]);
                    length = rest.len() - after.len();
                    copied = position + length;
                }
                None => length = word_length(rest),
            },
            _ => length = rest.chars().next().map_or(1, char::len_utf8),
        }
        position += length;
    }
    output + &text[copied..]
}

/// A name's sigil and a label's colon count as part of the word, so that neither is taken for a keyword.
fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'-' | b'$' | b'%' | b'@' | b'!' | b':' | b'\\')
}

fn word_length(text: &str) -> usize {
    text.bytes().position(|byte| !is_in_word(byte)).unwrap_or(text.len())
}

/// If the text after a `<` is that of a vector type, its lane count. A scalable vector has none.
fn lane_count(text: &str) -> Option<Option<usize>> {
    let (word, after) = text.split_at(word_length(text));
    after.starts_with(" x ").then(|| word.parse().ok())
}

/// The older spelling of what `text` starts with, and the text that follows it.
fn respell_word(text: &str, lanes: Option<usize>, dialect: Dialect) -> Option<(String, &str)> {
    if let Some(operand) = text.strip_prefix("splat (").filter(|_| dialect.predates(V18)) {
        let (lane, after) = operand.split_once(')')?;
        return Some((format!("<{}>", vec![lane; lanes?].join(", ")), after));
    }
    if let Some(flags) = text.strip_prefix("getelementptr ").filter(|_| dialect.predates(GEP_FLAGS_SINCE)) {
        let start = text.len() - flags.strip_prefix("inbounds ").unwrap_or(flags).len();
        let after = ["nusw ", "nuw "].iter().fold(&text[start..], |rest, flag| rest.strip_prefix(flag).unwrap_or(rest));
        let after =
            after.strip_prefix("inrange(").and_then(|range| range.split_once(") ")).map_or(after, |parts| parts.1);
        return Some((text[..start].to_owned(), after));
    }
    if let Some(name) = text.strip_prefix("target(\"") {
        let space = dialect.handle_address_space(name.split_once('"')?.0)?;
        let pointer = if space == 0 { "ptr".to_owned() } else { format!("ptr addrspace({space})") };
        return Some((pointer, after_parentheses(text)?));
    }
    REPLACEMENTS.iter().find_map(|&(newer, older, since)| {
        let after = text.strip_prefix(newer).filter(|after| word_length(after) == 0 && dialect.predates(since))?;
        Some((older.to_owned(), after))
    })
}

/// The text after the first opening parenthesis has been closed.
fn after_parentheses(text: &str) -> Option<&str> {
    let (mut depth, mut is_quoted) = (0, false);
    let end = text.bytes().position(|byte| {
        is_quoted ^= byte == b'"';
        depth += if is_quoted { 0 } else { i32::from(byte == b'(') - i32::from(byte == b')') };
        byte == b')' && depth == 0
    })?;
    Some(&text[end + 1..])
}
