//! Lints the FPGA settings that `!spirv.Decorations` and its kin state, as if they had been annotation text.

use std::collections::HashMap;
use std::rc::Rc;

use llvm_spirv_annotations::{self as text, Annotation, Setting, Target};

use crate::diagnostic::Warning;
use crate::llvm::{Function, Global, Module, Value};
use crate::mapping::decorations::stated_settings;
use crate::spirv::Decoration;

/// Each value whose metadata states settings, with those as an annotation.
pub fn find<'c>(module: Module<'c>, target: Target, warnings: &mut Vec<Warning>) -> Vec<(Value<'c>, Rc<Annotation>)> {
    let instructions = module.definitions().flat_map(Function::instructions).map(|instruction| instruction.value());
    let parameters = module.definitions().filter(|function| function.has_attachments()).flat_map(Function::parameters);
    let values =
        module.globals().map(Global::value).chain(parameters).chain(instructions.filter(|i| i.has_attachments()));

    let (mut found, mut parsed) = (Vec::new(), HashMap::new());
    for value in values {
        let mut settings: Vec<Setting> = Vec::new();
        for setting in stated_settings(value).into_iter().filter(|setting| setting.group().is_some()) {
            // The walker reports a repeat within one list. A buffer location alone can come from two.
            match settings.iter().find(|earlier| earlier.conflicts_with(&setting)) {
                Some(earlier) if setting.decoration() == Decoration::BufferLocationALTERA => {
                    let message = format!("the metadata states both `{earlier}` and `{setting}`; the first one holds");
                    warnings.push(Warning::decoration(message, value.place()));
                }
                Some(_) => {}
                None => settings.push(setting),
            }
        }
        if !settings.is_empty() {
            let annotation = parsed.entry(settings).or_insert_with_key(|settings| {
                let annotation = text::parse(&String::from_iter(settings.iter().map(Setting::to_block)), target);
                // What an annotation would keep as text, for want of its extension, is an error in metadata.
                if annotation.settings().all(|setting| setting.group().is_some()) {
                    warnings.extend(annotation.diagnostics().iter().map(|found| warning(value, found.clone())));
                }
                Rc::new(annotation)
            });
            found.push((value, annotation.clone()));
        }
    }
    found
}

pub fn warning(value: Value, diagnostic: text::Diagnostic) -> Warning {
    let warning = Warning::decoration(format!("in metadata, {}", diagnostic.message), value.place());
    diagnostic.help.into_iter().fold(warning, Warning::with_help)
}
