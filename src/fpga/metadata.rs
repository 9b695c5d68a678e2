//! Lints the FPGA settings that `!spirv.Decorations` and similar metadata state, as if they had been annotation text.

use std::collections::HashMap;
use std::rc::Rc;

use llvm_spirv_annotations::{self as text, Annotation, Setting, Target};

use super::finding::warning_in_metadata;
use super::settings::stated_settings;
use crate::diagnostic::cause::FpgaWarning;
use crate::diagnostic::{Location, Warning};
use crate::llvm::{Function, Global, Module, Value};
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

    /// The settings of the function's parameters and instructions.
    pub fn of_body(function: Function) -> Vec<Self> {
        let parameters = function.parameters().filter(|_| function.has_attachments());
        let instructions = function.instructions().map(|instruction| instruction.value());
        parameters.chain(instructions.filter(|value| value.has_attachments())).filter_map(Self::of).collect()
    }

    fn of(value: Value) -> Option<Self> {
        let settings = Vec::from_iter(stated_settings(value).into_iter().filter(|setting| setting.group().is_some()));
        (!settings.is_empty()).then(|| Self { settings, location: value.place() })
    }

    /// Leaves out each setting that conflicts with an earlier setting.
    fn without_conflicts(&self, warnings: &mut Vec<Warning>) -> Vec<Setting> {
        let mut kept: Vec<Setting> = Vec::new();
        for setting in &self.settings {
            // The walker reports a conflict within one list of decorations. Only a buffer location has a second source,
            // `!kernel_arg_buffer_location`, so only its conflicts are reported here.
            match kept.iter().find(|earlier| earlier.conflicts_with(setting)) {
                Some(earlier) if setting.decoration() == Decoration::BufferLocationALTERA => {
                    let (first, second) = (earlier.to_string(), setting.to_string());
                    warnings.push(FpgaWarning::ConflictingBufferLocations { first, second }.at(self.location.clone()));
                }
                Some(_) => {}
                None => kept.push(setting.clone()),
            }
        }
        kept
    }
}

/// Parses each value's settings as an annotation. If several values have the same settings, the faults are reported
/// only at the first value.
pub fn lint(stated: &[StatedSettings], target: Target, warnings: &mut Vec<Warning>) -> Vec<Rc<Annotation>> {
    let mut parsed = HashMap::new();
    let annotation_of = |value: &StatedSettings| {
        let annotation = parsed.entry(value.without_conflicts(warnings)).or_insert_with_key(|settings| {
            let annotation = text::parse(&String::from_iter(settings.iter().map(Setting::to_block)), target);
            // A setting whose extension is missing parses as `UserSemantic`. In metadata that is an error, which the
            // walker reports, so a warning would be redundant.
            if annotation.settings().all(|setting| setting.group().is_some()) {
                warnings
                    .extend(annotation.diagnostics().iter().map(|found| warning_in_metadata(found, &value.location)));
            }
            Rc::new(annotation)
        });
        Rc::clone(annotation)
    };
    stated.iter().map(annotation_of).collect()
}
