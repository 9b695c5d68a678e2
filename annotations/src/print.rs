//! Writes settings as annotation text that parses back to them.
//!
//! The named form is preferred, since FPGA back ends read it. Whether it is lossless is found by reading it back, so
//! the grammar is not stated a second time here.

use crate::keys::{Field, Form, KEYS, PARAMS, Spelling, Type};
use crate::scan::Block;
use crate::{Operand, Setting, Target, parse};

/// The annotation strings for the decorations of one value.
///
/// The first holds all FPGA settings in a fixed order, and is left out if there are none. Memory accesses are written
/// as `params`, which only [`Carrier::Pointer`](crate::Carrier::Pointer) applies; for another carrier, join the
/// results of [`Setting::to_block`]. The text of each `UserSemantic` follows verbatim, so a block that was kept as
/// text for want of an extension is applied by a later translation that has it.
///
/// ```
/// use llvm_spirv_annotations::{Carrier, Group, Target, parse, print};
///
/// let target = Target::new(Carrier::Pointer).enable(Group::MemoryAttributes).enable(Group::MemoryAccesses);
/// let annotation = parse(r#"{5900:64}{5834:"a.b",depth}{sizeinfo:4}{5827:2}"#, target);
/// let settings: Vec<_> = annotation.settings().cloned().collect();
/// assert_eq!(print(&settings), [r#"{numbanks:2}{5834:"a.b","depth"}{params:2}{cache-size:64}"#, "{sizeinfo:4}"]);
/// ```
pub fn print(settings: &[Setting]) -> Vec<String> {
    let mut params = settings.iter().fold(0, |mask, setting| mask | params_bit(setting));
    let mut blocks = String::new();
    for key in KEYS.iter().filter(|key| key.group.is_some()) {
        if key.mask() != 0 && params != 0 {
            blocks += &format!("{{{PARAMS}:{}}}", std::mem::take(&mut params));
        }
        for setting in settings.iter().filter(|setting| setting.decoration() == key.decoration) {
            if params_bit(setting) == 0 {
                blocks += &block(setting);
            } else if let Some(name) = key.name() {
                blocks += &spell(name, setting, Form::Named);
            }
        }
    }
    let texts = settings.iter().filter(|setting| setting.group().is_none()).filter_map(Setting::text);
    (!blocks.is_empty()).then_some(blocks).into_iter().chain(texts.map(str::to_owned)).collect()
}

/// See [`Setting::to_block`].
pub(crate) fn block(setting: &Setting) -> String {
    match (setting.group(), setting.text()) {
        (None, Some(text)) if text.contains('"') || parse(text, Target::permissive()).settings().eq([setting]) => {
            text.to_owned()
        }
        _ => {
            named(setting).unwrap_or_else(|| spell(&(setting.decoration() as u32).to_string(), setting, Form::Numeric))
        }
    }
}

/// Whether either form can hold the operands. Only the named one can hold quotes, and then only in pairs.
pub(crate) fn is_writable(setting: &Setting) -> bool {
    !setting.operands().iter().any(Operand::has_quote) || named(setting).is_some()
}

/// The value of `word` as an operand for `field`.
pub(crate) fn number(word: u32, field: &Field) -> i64 {
    if field.ty == Type::Signed { word.cast_signed().into() } else { word.into() }
}

/// The bit of `params` that stands for `setting`, or 0 if that would lose an operand.
fn params_bit(setting: &Setting) -> u32 {
    let key = setting.key();
    if key.name().is_some() || setting.number().unwrap_or(0) == 0 { key.mask() } else { 0 }
}

/// The one named block that means `setting`, if there is one.
fn named(setting: &Setting) -> Option<String> {
    let key = setting.key();
    match key.spelling {
        Spelling::NumericOnly | Spelling::Mask { .. } => None,
        Spelling::Flag { name, value: None } => Some(format!("{{{name}}}")),
        Spelling::Flag { name, value: Some(value) } | Spelling::Choice { name, value } => {
            Some(format!("{{{name}:{value}}}"))
        }
        Spelling::Operands { name, .. } => {
            let text = spell(name, setting, Form::Named);
            let reading = Block::spanning(&text)?.read(key, Form::Named).ok()?;
            (reading.setting == *setting).then_some(text)
        }
    }
}

/// A block that lists the operands of `setting` after `word`.
fn spell(word: &str, setting: &Setting, form: Form) -> String {
    let key = setting.key();
    let mut block = format!("{{{word}");
    for (index, (operand, field)) in setting.operands().iter().zip(key.each_field()).enumerate() {
        block.push(if index == 0 { ':' } else { key.separator(form) });
        match (operand, form) {
            (Operand::Number(word), _) => block += &number(*word, field).to_string(),
            (Operand::Text(text), Form::Named) => block += text,
            (Operand::Text(text), Form::Numeric) => block.extend(["\"", text, "\""]),
        }
    }
    block + "}"
}
