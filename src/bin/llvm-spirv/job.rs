//! Runs one input through the library, and reports its warnings and errors.
//!
//! Nothing is freed, since freeing takes a third as long as parsing and the process is about to end.

use std::mem::ManuallyDrop;
use std::num::NonZero;
use std::path::Path;
use std::time::Instant;

use llvm_spirv::cause::InputWarning;
use llvm_spirv::inkwell::context::Context;
use llvm_spirv::report::Report;
use llvm_spirv::{Error, LlvmFormat, LlvmTranslation, LlvmVersion, Timings, Warning};

use crate::files::{self, Contents, Place};
use crate::flags::Flags;
use crate::messages::{self, Failure};
use crate::whole_design::WholeDesign;
use crate::{arguments, process, time_report};

const VARIANTS: &str = "SPV_INTEL_function_variants";
const NO_REFLECTION: &str = "--reflection describes OpenCL kernels on Vulkan, and there are none\n  help: it needs a kernel, and --spirv-target-env=vulkan1.3 or the like";
/// Metadata that identifies the output of `-r`, for a kernel and for a shader. Front ends do not write it.
const MARKS_OF_REVERSE: [&str; 2] = ["!spirv.MemoryModel = ", "!spirv.ParameterDecorations "];

pub struct Job<'a> {
    flags: &'a Flags,
    pub input: Place,
    pub output: Place,
    pub threads: Option<NonZero<usize>>,
}

struct Made {
    module: Box<dyn Contents>,
    second: Option<Second>,
    timings: Timings,
}

/// What a job writes besides its module.
enum Second {
    Report(Report),
    /// The kernels' reflection, or the SPIR-V with its variants chosen.
    Bytes(Vec<u8>),
}

impl<'a> Job<'a> {
    pub fn new(flags: &'a Flags, input: &Path) -> Self {
        let threads = process::affordable_threads(flags.jobs);
        Self { flags, input: Place::input(input), output: flags.output_for(input), threads }
    }

    pub fn run(&self) -> Result<(), Failure> {
        let (flags, start) = (self.flags, Instant::now());
        let crash = format!("{}: the translator crashed: the file is damaged, or memory has run out", self.input);
        process::exit_on_crash(&messages::error_line(&crash));
        if flags.spec_const_info || flags.tools.spirv_print_report {
            return Ok(files::write_all(&[(&Place::StandardOutput, &self.describe()?)])?);
        }
        let second = self.second_output()?;
        let made = ManuallyDrop::new(match flags {
            _ if flags.tools.to_text || flags.tools.to_binary => {
                Made { module: Box::new(self.convert()?), second: None, timings: Timings::default() }
            }
            _ if flags.tools.legalize => self.legalize()?,
            _ if flags.reverse => self.to_llvm()?,
            _ => self.to_spirv()?,
        });
        self.write(&made, second.as_ref())?;
        if flags.time_report {
            let table = format!("llvm-spirv: {}: {}\n", self.input, time_report::table(&made.timings, start.elapsed()));
            files::write_all(&[(&Place::StandardError, &table.into_bytes())])?;
        }
        Ok(())
    }

    fn write(&self, made: &Made, second: Option<&Place>) -> Result<(), String> {
        let (module, flags) = ((&self.output, &*made.module), &self.flags.report);
        match second.zip(made.second.as_ref()) {
            None => files::write_all(&[module]),
            Some((place, Second::Bytes(bytes))) => files::write_all(&[(place, bytes), module]),
            Some((place, Second::Report(report))) if flags.annotation_report_merge => {
                let whole = WholeDesign::open(place, &self.input, report.clone())?;
                let (parts_place, parts) = &whole.parts_file;
                files::write_all(&[(parts_place, parts), (place, &flags.render(&whole.report, place)), module])
            }
            Some((place, Second::Report(report))) => files::write_all(&[(place, &flags.render(report, place)), module]),
        }
    }

    /// Where [`Made::second`] goes. This also checks that no output would overwrite another of the job's files.
    fn second_output(&self) -> Result<Option<Place>, String> {
        let (flags, output) = (self.flags, &self.output);
        let (name, path) = match flags.reverse {
            true => ("specialised module", &flags.variants.fnvar_spv_out),
            false if flags.reflection.is_some() => ("reflection", &flags.reflection),
            false => ("report", &flags.report.annotation_report),
        };
        let second = path.as_deref().map(|path| match Place::output(path) {
            Place::StandardOutput if *output == Place::StandardOutput && !flags.reverse => Place::StandardError,
            place => place,
        });
        if let Some(clash) = second.iter().chain([output]).find(|place| place.is_same_file(&self.input)) {
            return Err(format!("{clash}: writing it would replace the input"));
        }
        if flags.reverse && flags.writes_llvm_text() && self.would_replace_source() {
            return Err(format!(
                "{output}: this IR does not come from -r, so it is not replaced\n  help: name the output with -o, even if it is this file"
            ));
        }
        let is_shared = |place: &Place| place.is_same_file(output) || [place, output] == [&Place::StandardOutput; 2];
        if second.as_ref().is_some_and(is_shared) {
            return Err(format!("{output}: the {name} would replace the output"));
        }
        Ok(second)
    }

    /// Whether the output would overwrite a file that the user has not named, and whose IR `-r` did not write. This
    /// protects `k.ll`, from which `k.spv` is often made.
    fn would_replace_source(&self) -> bool {
        let is_named = self.flags.output.as_ref().is_some_and(|path| Place::output(path) == self.output);
        let is_ours = |text: &str| {
            text.starts_with("target datalayout") && MARKS_OF_REVERSE.iter().any(|mark| text.contains(mark))
        };
        !is_named
            && self.output.regular_file().is_some()
            && self.output.read().is_ok_and(|bytes| !bytes.is_empty() && !is_ours(&String::from_utf8_lossy(&bytes)))
    }

    fn to_spirv(&self) -> Result<Made, Failure> {
        let mut options = self.flags.options()?;
        options.jobs = self.threads;
        let mut translation = self.explained(llvm_spirv::bytes_to_spirv(&self.read()?, &options))?;
        self.tell(&translation.warnings);

        let second = match (&self.flags.reflection, &translation.reflection) {
            (None, _) => translation.annotation_report.take().map(Second::Report),
            (Some(_), Some(reflection)) => Some(Second::Bytes(reflection.to_json().into_bytes())),
            (Some(_), None) => return Err(format!("{}: {NO_REFLECTION}", self.input).into()),
        };
        let timings = translation.timings.clone();
        let module: Box<dyn Contents> = match self.flags {
            flags if flags.spirv_tools_dis => Box::new(translation.disassemble().into_bytes()),
            flags if flags.tools.spirv_text => Box::new(self.spirv_file(translation.to_bytes())?),
            _ => Box::new(translation),
        };
        Ok(Made { module, second, timings })
    }

    fn to_llvm(&self) -> Result<Made, Failure> {
        let mut options = self.flags.reverse_options()?;
        let mut spirv = self.read_spirv()?;
        if let Some(device) = self.flags.variants.device() {
            if !options.extensions.contains(VARIANTS) {
                return Err(format!("--fnvar-spec-enable needs --spirv-ext=+{VARIANTS}").into());
            }
            let values = std::mem::take(&mut options.specialization);
            spirv = self.explained(llvm_spirv::specialize_variants(&spirv, &device, &values))?;
        }
        let context = ManuallyDrop::new(Context::create());
        let made = self.llvm_file(llvm_spirv::bytes_to_llvm(&context, &spirv, &options), self.llvm_version()?)?;
        let specialized = self.flags.variants.fnvar_spv_out.is_some().then(|| self.spirv_file(spirv)).transpose()?;
        Ok(Made { second: specialized.map(Second::Bytes), ..made })
    }

    fn legalize(&self) -> Result<Made, Failure> {
        let options = self.flags.options()?;
        let context = ManuallyDrop::new(Context::create());
        let module = self.explained(llvm_spirv::read_llvm(&context, &self.read()?))?;
        // This output shows what legalisation does, so by default it is not rewritten for an older LLVM.
        self.llvm_file(llvm_spirv::legalize(module, &options), self.llvm_version()?.or(Some(LlvmVersion::NEWEST)))
    }

    /// Converts between SPIR-V's binary form and its text form.
    fn convert(&self) -> Result<Vec<u8>, Failure> {
        self.explained(match self.flags.tools.to_text {
            true => llvm_spirv::bytes_to_spt(&self.read()?).map(String::into_bytes),
            false => llvm_spirv::spt_to_bytes(&self.read()?),
        })
    }

    /// Describes the module in llvm-spirv's exact words, since PoCL parses them.
    fn describe(&self) -> Result<Vec<u8>, Failure> {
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

    /// Reads the input as a SPIR-V binary, converting it from text if the flags say so.
    fn read_spirv(&self) -> Result<Vec<u8>, Failure> {
        let bytes = self.read()?;
        if self.flags.tools.spirv_text { self.explained(llvm_spirv::spt_to_bytes(&bytes)) } else { Ok(bytes) }
    }

    /// Converts a SPIR-V binary to the text form, if the flags ask for that.
    fn spirv_file(&self, bytes: Vec<u8>) -> Result<Vec<u8>, Failure> {
        match self.flags.tools.spirv_text {
            true => self.explained(llvm_spirv::bytes_to_spt(&bytes).map(String::into_bytes)),
            false => Ok(bytes),
        }
    }

    /// The release of LLVM that must read the output. A compiler driver passes none of our own flags, but it looks for
    /// a program called `llvm-spirv-N`, so that name is the default.
    fn llvm_version(&self) -> Result<Option<LlvmVersion>, Failure> {
        let (None, Some(named)) = (self.flags.llvm_version, arguments::release_in_program_name()) else {
            return Ok(self.flags.llvm_version);
        };
        let oldest = LlvmVersion::OLDEST.major();
        if named < oldest {
            let warning = InputWarning::ReaderTooOld { named, oldest }.into();
            self.tell(&self.explained(self.flags.messages.policy().judge(vec![warning]))?);
        }
        Ok(LlvmVersion::from_major(named.clamp(oldest, LlvmVersion::NEWEST.major())))
    }

    fn llvm_file(
        &self,
        outcome: Result<LlvmTranslation, Error>,
        version: Option<LlvmVersion>,
    ) -> Result<Made, Failure> {
        let mut translation = ManuallyDrop::new(self.explained(outcome)?);
        self.tell(&translation.warnings);
        let (start, mut timings) = (Instant::now(), translation.timings.clone());
        let format = if self.flags.writes_llvm_text() { LlvmFormat::Text } else { LlvmFormat::Bitcode };
        let file = self.explained(translation.encode_in_place(format, version))?;
        self.tell(&file.warnings);
        timings.stages.push(("encode", start.elapsed()));
        Ok(Made { module: Box::new(file.bytes), second: None, timings })
    }

    fn read(&self) -> Result<Vec<u8>, Failure> {
        let bytes = self.input.read().map_err(|error| format!("{}: cannot read it: {error}", self.input))?;
        process::cap_memory(bytes.len(), self.threads);
        Ok(bytes)
    }

    /// Names the input in an error.
    fn explained<T>(&self, outcome: Result<T, Error>) -> Result<T, Failure> {
        outcome.map_err(|error| Failure::Library(Some(self.input.clone()), error))
    }

    fn tell(&self, warnings: &[Warning]) {
        messages::show_warnings(Some(&self.input), warnings);
    }
}
