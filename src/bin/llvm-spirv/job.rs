//! One input's way through the library, and the messages about it.
//!
//! Nothing is freed: that takes a third as long as parsing, and the process is about to end.

use std::mem::ManuallyDrop;

use llvm_spirv::inkwell::context::Context;
use llvm_spirv::{Error, LlvmTranslation, Warning, WarningKind};
use log::Level;

use crate::files::Place;
use crate::flags::{Flags, ReportFormat, Strictness};

const VARIANTS: &str = "SPV_INTEL_function_variants";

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
        let module = match self.flags.spirv_tools_dis {
            true => translation.disassemble().into_bytes(),
            false => self.spirv_file(translation.to_bytes())?,
        };
        Ok((module, report))
    }

    /// The module, and the SPIR-V that it was made from if variants have been chosen.
    pub fn to_llvm(&self) -> Result<(Vec<u8>, Option<Vec<u8>>), String> {
        let mut options = self.flags.reverse_options().map_err(|error| error.to_string())?;
        let mut spirv = self.read_spirv()?;
        if let Some(device) = self.flags.variants.device() {
            if !options.extensions.contains(VARIANTS) {
                return Err(format!("--fnvar-spec-enable needs --spirv-ext=+{VARIANTS}"));
            }
            let values = std::mem::take(&mut options.specialization);
            spirv = self.explained(llvm_spirv::specialize_variants(&spirv, &device, &values))?;
        }
        let context = ManuallyDrop::new(Context::create());
        let module = self.llvm_file(llvm_spirv::bytes_to_llvm(&context, &spirv, &options))?;
        Ok((module, self.flags.variants.fnvar_spv_out.is_some().then(|| self.spirv_file(spirv)).transpose()?))
    }

    pub fn legalize(&self) -> Result<Vec<u8>, String> {
        let options = self.flags.options().map_err(|error| error.to_string())?;
        let context = ManuallyDrop::new(Context::create());
        let module = self.explained(llvm_spirv::read_llvm(&context, &self.read()?))?;
        self.llvm_file(llvm_spirv::legalize(module, &options))
    }

    /// From one form of SPIR-V to the other.
    pub fn convert(&self) -> Result<Vec<u8>, String> {
        self.explained(match self.flags.tools.to_text {
            true => llvm_spirv::bytes_to_spt(&self.read()?).map(String::into_bytes),
            false => llvm_spirv::spt_to_bytes(&self.read()?),
        })
    }

    /// In llvm-spirv's words, which PoCL parses.
    pub fn describe(&self) -> Result<Vec<u8>, String> {
        let (spirv, mut text) = (self.read_spirv()?, String::new());
        if self.flags.spec_const_info {
            let constants = self.explained(llvm_spirv::spec_constants(&spirv))?;
            text += &format!("Number of scalar specialization constants in the module = {}\n", constants.len());
            text.extend(constants.iter().map(|constant| format!("{constant}\n")));
        }
        if self.flags.tools.spirv_print_report {
            text += &self.explained(llvm_spirv::summary(&spirv))?.to_string();
        }
        Ok(text.into_bytes())
    }

    /// The input as a binary, whichever form the flags say that it has.
    fn read_spirv(&self) -> Result<Vec<u8>, String> {
        let bytes = self.read()?;
        if self.flags.tools.spirv_text { self.explained(llvm_spirv::spt_to_bytes(&bytes)) } else { Ok(bytes) }
    }

    /// A binary in the form that the flags ask for.
    fn spirv_file(&self, bytes: Vec<u8>) -> Result<Vec<u8>, String> {
        match self.flags.tools.spirv_text {
            true => self.explained(llvm_spirv::bytes_to_spt(&bytes).map(String::into_bytes)),
            false => Ok(bytes),
        }
    }

    fn llvm_file(&self, outcome: Result<LlvmTranslation, Error>) -> Result<Vec<u8>, String> {
        let translation = self.kept(outcome)?;
        self.tell(&translation.warnings)?;
        Ok(if self.flags.writes_llvm_text() { translation.to_text().into_bytes() } else { translation.to_bitcode() })
    }

    fn read(&self) -> Result<Vec<u8>, String> {
        self.input.read().map_err(|error| format!("{}: cannot read it: {error}", self.input))
    }

    /// The same as [`Job::explained`], with a result that is never dropped.
    fn kept<T>(&self, outcome: Result<T, Error>) -> Result<ManuallyDrop<T>, String> {
        self.explained(outcome).map(ManuallyDrop::new)
    }

    /// The result, or else the error's message, after the warnings that led up to it.
    fn explained<T>(&self, outcome: Result<T, Error>) -> Result<T, String> {
        outcome.map_err(|error| {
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
