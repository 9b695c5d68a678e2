//! Reads the value of one block against its row of the key table, regardless of the target and of other blocks.
//!
//! A block that cannot become valid SPIR-V is an `Err`. A valid block that looks mistaken is read, with warnings.

use std::fmt::Display;

use crate::DiagnosticKind::{self, InvalidValue, MalformedOperand, UnusualValue, WrongOperandCount};
use crate::diagnostic::{alternatives, cite};
use crate::keys::{Field, Form, KEYS, Key, Spelling, Type, Values, is_decimal};
use crate::scan::{Block, Fragment};
use crate::{Diagnostic, Operand, Setting, suggest};

/// The setting that a block asks for, and warnings about its unusual values.
pub(crate) struct Reading {
    pub setting: Setting,
    pub doubts: Vec<Diagnostic>,
}

impl<'t> Block<'t> {
    /// Reads a block whose key is `key`, written in `form`.
    pub fn read(&self, key: &Key, form: Form) -> Result<Reading, Diagnostic> {
        match (form, key.spelling) {
            (Form::Named, Spelling::Flag { .. }) => Ok(self.read_flag(key)),
            (Form::Named, Spelling::Choice { name, .. }) => self.read_choice(name),
            _ => self.read_operands(key, form),
        }
    }

    /// Reads the value of a `params` block.
    pub fn read_mask(&self) -> Result<u32, Diagnostic> {
        let missing = || {
            self.fault(WrongOperandCount, self.whole, "has no value")
                .with_help(format!("write `{{{}:<mask>}}`", self.key))
        };
        self.number(self.value.ok_or_else(missing)?, Type::Unsigned)
    }

    /// A warning about `part` of this block.
    pub fn fault(&self, kind: DiagnosticKind, part: Fragment<'_>, problem: impl Display) -> Diagnostic {
        Diagnostic::of(kind, part.span(), format!("{} {problem}", cite(self.whole)))
    }

    fn read_flag(&self, key: &Key) -> Reading {
        let doubt = self.value.filter(|value| value.text != "1").map(|value| {
            self.fault(UnusualValue, value, format!("requests {} whatever its value", key.title()))
                .with_help(format!("write `{{{}:1}}`, or remove the block to turn it off", self.key))
        });
        Reading { setting: Setting::of(key, Vec::new()), doubts: Vec::from_iter(doubt) }
    }

    fn read_choice(&self, name: &str) -> Result<Reading, Diagnostic> {
        let choices = KEYS.iter().filter_map(|key| match key.spelling {
            Spelling::Choice { name: other, value } if other == name => Some((key, value)),
            _ => None,
        });
        match choices.clone().find(|(_, value)| self.value.is_some_and(|given| given.text == *value)) {
            Some((key, _)) => Ok(Reading { setting: Setting::of(key, Vec::new()), doubts: Vec::new() }),
            None => {
                let known = alternatives(choices.map(|(key, value)| format!("{value} ({})", key.title())));
                let part = self.value.unwrap_or(self.whole);
                Err(self.fault(InvalidValue, part, "selects no decoration").with_help(format!("use {known}")))
            }
        }
    }

    fn read_operands(&self, key: &Key, form: Form) -> Result<Reading, Diagnostic> {
        let parts = self.parts(key, form);
        if !key.takes(parts.len()) {
            let plural = if parts.len() == 1 { "" } else { "s" };
            let at_least = if key.repeats { "at least " } else { "" };
            let (given, title, wanted) = (parts.len(), key.title(), key.fields.len());
            let problem = format!("has {given} operand{plural}, but {title} takes {at_least}{wanted}");
            let part = self.value.unwrap_or(self.whole);
            return Err(self.fault(WrongOperandCount, part, problem).with_help(self.usage(key, form)));
        }
        let (mut operands, mut doubts) = (Vec::new(), Vec::new());
        for (part, field) in parts.into_iter().zip(key.each_field()) {
            let operand = match field.ty {
                Type::Text => Operand::Text(self.text(part, form)?.to_owned()),
                Type::Unsigned | Type::Signed => Operand::Number(self.number(part, field.ty)?),
            };
            match self.doubt(part, field, &operand) {
                Some(doubt) if !operand.fits(field) => return Err(doubt),
                doubt => doubts.extend(doubt),
            }
            operands.push(operand);
        }
        Ok(Reading { setting: Setting::of(key, operands), doubts })
    }

    /// The text of each operand. Only the numeric form strips quotes.
    fn parts(&self, key: &Key, form: Form) -> Vec<Fragment<'t>> {
        let parts = self.value.map_or_else(Vec::new, |value| value.split(key.separator(form)));
        if form == Form::Named {
            return parts;
        }
        // SYCL quotes a list as a whole, `{6442:"0,1"}`, so a quoted comma separates unless it can be part of a string.
        let commas_are_text = key.takes(parts.len()) && key.fields.iter().any(|field| field.ty == Type::Text);
        let parts = parts.into_iter().map(Fragment::unquote);
        if commas_are_text { parts.collect() } else { parts.flat_map(|part| part.split(',')).collect() }
    }

    fn text(&self, part: Fragment<'t>, form: Form) -> Result<&'t str, Diagnostic> {
        match form {
            Form::Named if part.text.is_empty() => {
                Err(self.fault(MalformedOperand, self.whole, "has an empty operand"))
            }
            Form::Numeric if part.text.contains('"') => Err(self
                .fault(MalformedOperand, part, "has a quote inside an operand")
                .with_help("quote the whole operand".to_owned())),
            _ => Ok(part.text),
        }
    }

    fn number(&self, part: Fragment<'_>, ty: Type) -> Result<u32, Diagnostic> {
        decimal(part.text, ty).ok_or_else(|| {
            if part.text.is_empty() {
                return self.fault(MalformedOperand, self.whole, "has an empty operand");
            }
            let (wanted, min, max) = match ty {
                Type::Signed => ("a signed", i64::from(i32::MIN), i64::from(i32::MAX)),
                _ => ("an unsigned", 0, i64::from(u32::MAX)),
            };
            let hexadecimal = part.text.strip_prefix("0x").and_then(|digits| u32::from_str_radix(digits, 16).ok());
            let help = match hexadecimal.or_else(|| decimal(part.unquote().trim().text, Type::Unsigned)) {
                Some(meant) => suggest::did_you_mean(meant),
                None => format!("write a decimal number from {min} to {max}"),
            };
            let problem = format!("has {} where {wanted} 32-bit number belongs", cite(part));
            self.fault(MalformedOperand, part, problem).with_help(help)
        })
    }

    /// A warning if `operand` is none of the values that `field` gives a meaning.
    fn doubt(&self, part: Fragment<'_>, field: &Field, operand: &Operand) -> Option<Diagnostic> {
        let help = match (&field.values, operand) {
            (Values::Words(words), Operand::Text(text)) if !words.contains(&text.as_str()) => {
                match suggest::nearest(text, words.iter().copied()) {
                    Some(near) => suggest::did_you_mean(near.word),
                    None => format!("use {}", alternatives(words.iter().map(cite))),
                }
            }
            (Values::Codes(codes) | Values::Enumerants(codes), Operand::Number(number))
                if codes.iter().all(|(code, _)| code != number) =>
            {
                format!("use {}", alternatives(codes.iter().map(|(code, meaning)| format!("{code} ({meaning})"))))
            }
            _ => return None,
        };
        let kind = if operand.fits(field) { UnusualValue } else { InvalidValue };
        Some(self.fault(kind, part, format!("has the unknown {} {}", field.name, cite(part))).with_help(help))
    }

    /// Advice such as ``write `{merge:<name>:<direction>}` ``.
    fn usage(&self, key: &Key, form: Form) -> String {
        let mut fields: Vec<_> = key.fields.iter().map(|field| format!("<{}>", field.name)).collect();
        fields.extend(key.repeats.then(|| "...".to_owned()));
        let colon = if fields.is_empty() { "" } else { ":" };
        let fields = fields.join(&key.separator(form).to_string());
        format!("write {}", cite(format_args!("{{{}{colon}{fields}}}", self.key)))
    }
}

/// Parses a decimal number. A signed field also takes a number's two's complement, which is how llvm-spirv prints it.
fn decimal(text: &str, ty: Type) -> Option<u32> {
    match text.strip_prefix('-') {
        Some(digits) if ty == Type::Signed && is_decimal(digits) => text.parse().ok().map(i32::cast_unsigned),
        None if is_decimal(text) => text.parse().ok(),
        _ => None,
    }
}
