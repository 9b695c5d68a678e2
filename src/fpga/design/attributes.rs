//! Says what each request became, or why it was dropped.
//!
//! For an annotation, the plan already knows. Metadata is translated later, by the walker, which reads it through the
//! same functions of `mapping/` and asks the same [`Builder`] what the options allow.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Display;

use llvm_spirv_annotations::{self as text, Annotation, Group, Setting};

use crate::diagnostic::Warning;
use crate::diagnostic::cause::ToSpirvWarning;
use crate::fpga::finding::Finding;
use crate::fpga::landing::{self, Identity};
use crate::fpga::report::{Attribute, Outcome, Remark};
use crate::fpga::sites::Site;
use crate::fpga::sycl::{self, Syntax, spell_decoration};
use crate::llvm::{Metadata, Module, Node};
use crate::options::Options;
use crate::spirv::grammar::{self, OperandKind, unlisted};
use crate::spirv::{Builder, Decoration, Operand};
use crate::target::Target;

pub struct Judge<'a> {
    options: &'a Options,
    /// An empty module, which knows what the options and the target allow.
    builder: Builder,
    /// Whether a compiler has written the annotations, so that the user would not recognise their text.
    pub is_sycl: bool,
}

/// An enumerant without its vendor's suffix, and its operands.
pub fn enumerant(name: impl Display, operands: &[impl Display]) -> String {
    let name = name.to_string().trim_end_matches("ALTERA").trim_end_matches("INTEL").to_owned();
    operands.iter().fold(name, |text, operand| format!("{text} {operand}"))
}

/// A request is dropped for the reason that a warning gives.
pub fn dropped(warning: impl Into<Warning>) -> Outcome {
    let Remark { message, help, .. } = Remark::new(&warning.into());
    Outcome::Dropped { reason: message, remedy: help.unwrap_or("correct the request, or remove it".to_owned()) }
}

impl<'a> Judge<'a> {
    pub fn new(module: Module, target: Target, options: &'a Options) -> Self {
        let is_sycl = sycl::is_for_fpga(module) || module.definitions().any(sycl::is_kernel);
        Self { options, builder: target.new_builder(options), is_sycl }
    }

    /// A hint in metadata becomes `became`, if the options allow its enumerant.
    pub fn hint(&self, operand: impl Into<Operand>, became: String) -> Outcome {
        let (operand, requirements) = (operand.into(), &self.builder.requirements);
        match requirements.missing_extension(&operand) {
            _ if requirements.is_available(&operand) => Outcome::Became(became),
            Some(extension) => self.for_want_of(extension),
            None => Outcome::Dropped {
                reason: "the SPIR-V version or the target that was chosen has no such hint".to_owned(),
                remedy: "raise --spirv-max-version".to_owned(),
            },
        }
    }

    /// A decoration that is a hint in metadata.
    pub fn decoration_hint(&self, decoration: Decoration, words: &[u32], syntax: Syntax) -> Option<Attribute> {
        let outcome = self.hint(decoration, enumerant(format_args!("{decoration:?}"), words));
        Some(Attribute { asked: spell_decoration(decoration as u32, words, syntax)?, outcome })
    }

    fn for_want_of(&self, extension: &str) -> Outcome {
        let is_forbidden = self.options.extensions.forbids(extension);
        let remedy = match is_forbidden && self.is_sycl {
            true => "icpx allows it only for FPGA hardware: build with -fintelfpga -Xshardware".to_owned(),
            false => format!("add --spirv-ext=+{extension}"),
        };
        let state = if is_forbidden { "this build forbids" } else { "is not enabled" };
        Outcome::Dropped { reason: format!("it needs the extension {extension}, which {state}"), remedy }
    }

    /// The attributes that an annotation asks for, and the findings that do not explain a dropped one.
    pub fn annotation(
        &self,
        site: &Site,
        asked: Option<&Annotation>,
        outcome: &landing::Outcome,
    ) -> (Vec<Attribute>, Vec<Remark>) {
        let loss = |finding: &Finding| {
            finding.missing_extension().map_or_else(|| dropped(finding.cause()), |name| self.for_want_of(name))
        };
        let Some(asked) = asked else {
            let outcome = match outcome.findings.first() {
                Some(finding) if outcome.landing.result != Identity::Register => loss(finding),
                _ => Outcome::Became("OpFPGAReg".to_owned()),
            };
            let asked = if site.is_register() { "fpga_reg" } else { "an annotation" }.to_owned();
            return (vec![Attribute { asked, outcome }], Vec::new());
        };

        let landed = HashSet::<_>::from_iter(outcome.pieces.iter().flat_map(|piece| &piece.settings));
        let findings = BTreeMap::from_iter(
            outcome.findings.iter().enumerate().map(|(index, found)| ((found.span().start, index), found)),
        );
        let (mut attributes, mut explained) = (Vec::new(), HashSet::new());
        // `{params:0}` asks for no decoration, so its text is kept although nothing is lost.
        let is_plain_unit = asked.concerns(Group::MemoryAccesses)
            && !asked.settings().any(|setting| setting.group() == Some(Group::MemoryAccesses));
        if is_plain_unit {
            let asked = if self.is_sycl { "lsu<>" } else { "{params:0}" }.to_owned();
            attributes.push(Attribute { asked, outcome: Outcome::Became("a plain access".to_owned()) });
        }
        let is_all_of_it = is_plain_unit && asked.pieces().len() == 1 && asked.diagnostics().is_empty();
        for piece in asked.pieces().iter().filter(|_| !is_all_of_it) {
            let (block, span) = (&asked.text()[piece.span.clone()], &piece.span);
            let finding = findings.range((span.start, 0)..(span.end, 0)).next();
            for setting in piece.settings.iter().filter(|_| !text::is_companion(block)) {
                let is_text = setting.group().is_none();
                let is_lost = if is_text { finding.is_some() } else { !landed.contains(setting) };
                let outcome = match finding.or(findings.first_key_value()).filter(|_| is_lost) {
                    Some((key, finding)) => {
                        explained.insert(key);
                        loss(finding)
                    }
                    None => Outcome::Became(if is_text { setting.name() } else { setting.to_string() }),
                };
                attributes.push(Attribute { asked: self.spell(setting, block), outcome });
            }
        }
        let others =
            findings.iter().filter(|(key, found)| !explained.contains(key) && found.missing_extension().is_none());
        (attributes, others.map(|(_, finding)| Remark::new(&finding.cause().into())).collect())
    }

    /// A setting as the user wrote it, which in SYCL is not as its block has it.
    pub fn spell(&self, setting: &Setting, block: &str) -> String {
        let is_numeric = block.trim_start_matches('{').starts_with(|c: char| c.is_ascii_digit());
        let operands = Vec::from_iter(setting.operands().iter().map(|operand| match operand {
            text::Operand::Number(number) if setting.is_signed() => number.cast_signed().to_string(),
            text::Operand::Number(number) => number.to_string(),
            text::Operand::Text(text) => format!("\"{text}\""),
        }));
        match (setting.decoration(), is_numeric) {
            _ if !self.is_sycl || setting.group().is_none() => block.trim().to_owned(),
            (Decoration::MemoryALTERA, true) => resource(&operands[0]),
            (Decoration::MemoryALTERA, false) if setting.is_default_memory() => "fpga_memory".to_owned(),
            (decoration, _) => {
                let syntax = if is_numeric { Syntax::Property } else { Syntax::Attribute };
                spell_decoration(decoration as u32, &operands, syntax).unwrap_or_else(|| block.to_owned())
            }
        }
    }
}

/// The property of an `fpga_mem` that asks for a type of memory. Every `fpga_mem` asks for the default.
fn resource(quoted: &str) -> String {
    match quoted.trim_matches('"').to_lowercase() {
        kind if kind == "default" => "fpga_mem".to_owned(),
        kind => format!("resource_{kind}"),
    }
}

/// The entries of a list such as `!spirv.Decorations` that shape hardware, each with its number and its integer
/// operands. A missing extension is an error there, so each becomes its decoration unless it repeats another.
pub fn stated(list: Option<Node>) -> Vec<(Vec<u32>, Attribute)> {
    let mut slots = HashSet::new();
    let describe = |entry: Node| {
        let items = entry.operands();
        let (number, items) = (items.first()?.as_word()?, &items[1..]);
        let shown = |item: &Metadata| {
            item.as_word().map(|word| word.to_string()).or(item.as_str().map(|text| format!("\"{text}\"")))
        };
        let mut operands = Vec::from_iter(items.iter().filter_map(shown));
        let asked = match (number == Decoration::MemoryALTERA as u32, operands.first()) {
            (true, Some(kind)) => resource(kind),
            _ => spell_decoration(number, &operands, Syntax::Property)?,
        };
        let listed = Decoration::from_u32(number).map(|decoration| format!("{decoration:?}"));
        let name = listed.or_else(|| Some(unlisted::enumerant(OperandKind::Decoration, number)?.name.to_owned()))?;
        // SYCL switches a decoration without operands on or off with a number.
        let takes_none = grammar::parameters_of(OperandKind::Decoration, number).is_some_and(|taken| taken.is_empty());
        if takes_none && operands.pop().is_some_and(|switch| switch == "0") {
            return None;
        }
        // The second operand of `HostAccess` is a symbol for the runtime.
        operands.truncate(if name.starts_with("HostAccess") { 1 } else { usize::MAX });
        let level = items.first().and_then(|level| level.as_word()).filter(|_| name.starts_with("CacheControl"));
        let outcome = match slots.insert((number, level)) {
            true => Outcome::Became(enumerant(&name, &operands)),
            false => dropped(ToSpirvWarning::RepeatedDecoration { decoration: name }),
        };
        let words = [number].into_iter().chain(items.iter().filter_map(|item| item.as_word())).collect();
        Some((words, Attribute { asked, outcome }))
    };
    list.into_iter().flat_map(Node::children).filter_map(describe).collect()
}
