//! Lints the FPGA settings that `!spirv.Decorations` and similar metadata state, as if they had been annotation text.

use std::collections::HashMap;
use std::rc::Rc;

use llvm_spirv_annotations::{self as text, Annotation, Setting, Target};

use crate::diagnostic::{Location, Warning};
use crate::llvm::{Function, Global, Module, Value};
use crate::mapping::decorations::stated_settings;
use crate::spirv::Decoration;

/// The FPGA settings in the metadata of one value. This has no tie to an LLVM context, so threads can exchange it.
#[derive(Clone)]
pub struct StatedSettings {
    settings: Vec<Setting>,
    pub(super) location: Location,
}

impl StatedSettings {
    pub(super) fn of_globals(module: Module) -> Vec<Self> {
        module.globals().map(Global::value).filter_map(Self::of).collect()
    }

    /// Those of the function's parameters and instructions.
    pub fn of_body(function: Function) -> Vec<Self> {
        let parameters = function.parameters().filter(|_| function.has_attachments());
        let instructions = function.instructions().map(|instruction| instruction.value());
        parameters.chain(instructions.filter(|value| value.has_attachments())).filter_map(Self::of).collect()
    }

    fn of(value: Value) -> Option<Self> {
        let settings = Vec::from_iter(stated_settings(value).into_iter().filter(|setting| setting.group().is_some()));
        (!settings.is_empty()).then(|| Self { settings, location: value.place() })
    }

    /// The settings without those that conflict with an earlier one.
    fn without_conflicts(&self, warnings: &mut Vec<Warning>) -> Vec<Setting> {
        let mut kept: Vec<Setting> = Vec::new();
        for setting in &self.settings {
            // The walker reports a repeat within one list. A buffer location alone can come from two lists.
            match kept.iter().find(|earlier| earlier.conflicts_with(setting)) {
                Some(earlier) if setting.decoration() == Decoration::BufferLocationALTERA => {
                    let message = format!("the metadata states both `{earlier}` and `{setting}`; the first one holds");
                    warnings.push(Warning::decoration(message, self.location.clone()));
                }
                Some(_) => {}
                None => kept.push(setting.clone()),
            }
        }
        kept
    }
}

/// Each value's settings as an annotation. The faults of one list of settings are reported at its first value.
pub fn lint(stated: &[StatedSettings], target: Target, warnings: &mut Vec<Warning>) -> Vec<Rc<Annotation>> {
    let mut parsed = HashMap::new();
    let annotation_of = |value: &StatedSettings| {
        let annotation = parsed.entry(value.without_conflicts(warnings)).or_insert_with_key(|settings| {
            let annotation = text::parse(&String::from_iter(settings.iter().map(Setting::to_block)), target);
            // What an annotation would keep as text, for want of its extension, is an error in metadata.
            if annotation.settings().all(|setting| setting.group().is_some()) {
                warnings.extend(annotation.diagnostics().iter().map(|found| warning(&value.location, found.clone())));
            }
            Rc::new(annotation)
        });
        Rc::clone(annotation)
    };
    stated.iter().map(annotation_of).collect()
}

pub fn warning(location: &Location, diagnostic: text::Diagnostic) -> Warning {
    let warning = Warning::decoration(format!("in metadata, {}", diagnostic.message), location.clone());
    diagnostic.help.into_iter().fold(warning, Warning::with_help)
}
