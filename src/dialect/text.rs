//! Edits a module's printed text, for the older spellings that LLVM 22 cannot hold in memory.
//!
//! The text comes from LLVM's printer, so its spacing is known. One scan finds the keywords, and passes over names,
//! strings and comments.

use super::Dialect;
use super::attributes::CAPTURES_SINCE;
use super::instructions::GEP_FLAGS_SINCE;
use crate::options::LlvmVersion::{self, *};

/// The names of DWARF's constants that LLVM has gained, with their numbers, which every release reads.
const DWARF_CONSTANTS: &[(&str, u8, LlvmVersion)] = &[
    ("DW_CC_LLVM_DeviceKernel", 0xc7, V21),
    ("DW_LANG_HIP", 0x30, V19),
    ("DW_LANG_Assembly", 0x31, V19),
    ("DW_LANG_C_sharp", 0x32, V19),
    ("DW_LANG_GLSL", 0x34, V19),
    ("DW_LANG_GLSL_ES", 0x35, V19),
    ("DW_LANG_HLSL", 0x36, V19),
    ("DW_LANG_OpenCL_CPP", 0x37, V19),
    ("DW_LANG_CPP_for_OpenCL", 0x38, V19),
    ("DW_LANG_SYCL", 0x39, V19),
    ("DW_LANG_Metal", 0x3d, V20),
    ("DW_LANG_Ruby", 0x40, V19),
    ("DW_LANG_Move", 0x41, V19),
    ("DW_LANG_Hylo", 0x42, V19),
];

pub fn respell(text: &str, dialect: Dialect) -> String {
    let (mut output, mut copied, mut position) = (String::with_capacity(text.len()), 0, 0);
    // The lane count of the latest vector type, for each open parenthesis. A splat has that type, even where it follows
    // a constant expression that mentions other types.
    let mut lanes = vec![None];
    let bytes = text.as_bytes();
    while position < bytes.len() {
        let start = position;
        position += 1;
        match bytes[start] {
            b'"' => position += text[position..].find('"').map_or(0, |end| end + 1),
            b';' => position += text[position..].find('\n').unwrap_or(text.len() - position),
            b'(' => lanes.push(None),
            b')' if lanes.len() > 1 => lanes.truncate(lanes.len() - 1),
            b'<' if let (Some(count), Some(latest)) = (lane_count(&text[position..]), lanes.last_mut()) => {
                *latest = count
            }
            first if is_in_word(first) => {
                position = end_of_word(bytes, position);
                // Most words are names and numbers, which need no closer look.
                if first.is_ascii_alphabetic()
                    && let Some((replacement, after)) =
                        respell_word(&text[start..position], &text[position..], lanes[lanes.len() - 1], dialect)
                {
                    output.extend([&text[copied..start], &replacement]);
                    position = text.len() - after.len();
                    copied = position;
                }
            }
            _ => {}
        }
    }
    output + &text[copied..]
}

/// A name's sigil and a label's colon count as part of the word, so that neither is taken for a keyword.
fn is_in_word(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' | b'_' | b'.' | b'-' | b'$' | b'%' | b'@' | b'!' | b':' | b'\\')
}

fn end_of_word(bytes: &[u8], mut position: usize) -> usize {
    while position < bytes.len() && is_in_word(bytes[position]) {
        position += 1;
    }
    position
}

/// If the text after a `<` is that of a vector type, its lane count. A scalable vector has none.
fn lane_count(text: &str) -> Option<Option<usize>> {
    let (word, after) = text.split_at(end_of_word(text.as_bytes(), 0));
    after.starts_with(" x ").then(|| word.parse().ok())
}

/// The older spelling of the construct that starts with `word` and goes on in `rest`, and the text after it.
fn respell_word<'t>(word: &str, rest: &'t str, lanes: Option<usize>, dialect: Dialect) -> Option<(String, &'t str)> {
    match word.as_bytes() {
        b"captures" if dialect.predates(CAPTURES_SINCE) => Some(("nocapture".to_owned(), rest.strip_prefix("(none)")?)),
        b"ptrtoaddr" => Some(("ptrtoint".to_owned(), rest)),
        b"splat" if dialect.predates(V18) => {
            let (lane, after) = rest.strip_prefix(" (")?.split_once(')')?;
            Some((format!("<{}>", vec![lane; lanes?].join(", ")), after))
        }
        b"getelementptr" if dialect.predates(GEP_FLAGS_SINCE) => {
            let flags = rest.strip_prefix(" inbounds").unwrap_or(rest);
            let mut after = [" nusw", " nuw"].iter().fold(flags, |text, flag| text.strip_prefix(flag).unwrap_or(text));
            if after.starts_with(" inrange(") {
                after = after_parentheses(after)?;
            }
            (after.len() < flags.len()).then(|| ([word, &rest[..rest.len() - flags.len()]].concat(), after))
        }
        b"target" => {
            let space = dialect.handle_address_space(rest.strip_prefix("(\"")?.split_once('"')?.0)?;
            let pointer = if space == 0 { "ptr".to_owned() } else { format!("ptr addrspace({space})") };
            Some((pointer, after_parentheses(rest)?))
        }
        [b'D', b'W', b'_', b'C' | b'L', ..] => {
            let &(_, number, _) = DWARF_CONSTANTS.iter().find(|row| row.0 == word && dialect.predates(row.2))?;
            Some((number.to_string(), rest))
        }
        _ => None,
    }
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
