//! One input's way through the library, and the messages about it.
//!
//! Nothing is freed: that takes a third as long as parsing, and the process is about to end.

use std::mem::ManuallyDrop;

use llvm_spirv::inkwell::context::Context;
use llvm_spirv::{Error, Warning, WarningKind};
use log::Level;

use crate::files::Place;
use crate::flags::{Flags, ReportFormat, Strictness};

pub struct Job<'a> {
    pub flags: &'a Flags,
    pub input: Place,
}

impl Job<'_> {
    /// The module, and the annotation report if the flags ask for one.
    pub fn to_spirv(&self) -> Result<(Vec<u8>, Option<Vec<u8>>), String> {
        let options = self.flags.options().map_err(|error| error.to_string())?;
        let context = ManuallyDrop::new(Context::create());
        let mut module = self.kept(llvm_spirv::read_llvm(&context, &self.read()?))?;
        let translation = self.kept(llvm_spirv::to_spirv_in_place(&mut module, &options))?;
        self.tell(&translation.warnings)?;

        let report = translation.annotation_report.as_ref().map(|report| match self.flags.report_format() {
            ReportFormat::Table => report.to_string().into_bytes(),
            ReportFormat::Json => report.to_json().into_bytes(),
        });
        Ok((
            if self.flags.spirv_tools_dis { translation.disassemble().into_bytes() } else { translation.to_bytes() },
            report,
        ))
    }

    pub fn to_llvm(&self) -> Result<Vec<u8>, String> {
        let options = self.flags.reverse_options().map_err(|error| error.to_string())?;
        let context = ManuallyDrop::new(Context::create());
        let translation = self.kept(llvm_spirv::bytes_to_llvm(&context, &self.read()?, &options))?;
        self.tell(&translation.warnings)?;
        Ok(if self.flags.writes_llvm_text() { translation.to_text().into_bytes() } else { translation.to_bitcode() })
    }

    /// In llvm-spirv's words, which PoCL parses.
    pub fn list_spec_constants(&self) -> Result<Vec<u8>, String> {
        let constants = self.kept(llvm_spirv::spec_constants(&self.read()?))?;
        let head = format!("Number of scalar specialization constants in the module = {}\n", constants.len());
        Ok(constants.iter().fold(head, |text, constant| text + &format!("{constant}\n")).into_bytes())
    }

    fn read(&self) -> Result<Vec<u8>, String> {
        self.input.read().map_err(|error| format!("{}: cannot read it: {error}", self.input))
    }

    /// A result that is never dropped, or else the error's message, after the warnings that led up to it.
    fn kept<T>(&self, outcome: Result<T, Error>) -> Result<ManuallyDrop<T>, String> {
        outcome.map(ManuallyDrop::new).map_err(|error| {
            error.warnings().iter().for_each(|warning| log::warn!("{}: {warning}", self.input));
            format!("{}: {error}", self.input)
        })
    }

    fn tell(&self, warnings: &[Warning]) -> Result<(), String> {
        let (input, is_strict) = (&self.input, self.flags.annotations == Strictness::Strict);
        let is_error = |warning: &&Warning| is_strict && warning.kind() == WarningKind::Annotation;
        for warning in warnings {
            log::log!(if is_error(&warning) { Level::Error } else { Level::Warn }, "{input}: {warning}");
        }
        match warnings.iter().filter(is_error).count() {
            0 => Ok(()),
            count => Err(format!("{input}: nothing is written under --annotations=strict (faults found: {count})")),
        }
    }
}
