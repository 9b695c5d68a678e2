//! Does the job on one input: reads it, shows the warnings, and writes the files.

use std::mem::ManuallyDrop;
use std::path::Path;
use std::time::Instant;

use llvm_spirv::cause::InputError;
use llvm_spirv::job::{Job, Made};

use crate::files::{self, Contents, Place};
use crate::flags::Flags;
use crate::messages::{self, Failure};
use crate::time_report;
use crate::whole_design::WholeDesign;

const NO_REFLECTION: &str = "--reflection describes OpenCL kernels on Vulkan, and there are none\n  help: it needs a kernel, and --spirv-target-env=vulkan1.3 or the like";
/// Metadata that identifies the output of `-r`, for a kernel and for a shader. Front ends do not write it.
const MARKS_OF_REVERSE: [&str; 2] = ["!spirv.MemoryModel = ", "!spirv.ParameterDecorations "];

pub struct Task<'a> {
    flags: &'a Flags,
    pub input: Place,
    pub output: Place,
    pub job: Job,
}

impl<'a> Task<'a> {
    pub fn new(flags: &'a Flags, input: &Path) -> Self {
        let mut job = flags.job.clone();
        job.text |= flags.names_text_file();
        Self { flags, input: Place::input(input), output: flags.output_for(input), job }
    }

    pub fn run(&self) -> Result<(), Failure> {
        let start = Instant::now();
        let crash = format!("{}: {}", self.input, llvm_spirv::Error::from(InputError::WorkerCrashed));
        platform::exit_on_crash(&messages::error_line(&crash));
        if self.job.describes() {
            return Ok(files::write_all(&[(&Place::StandardOutput, &self.make()?.output)])?);
        }
        let second = self.second_output()?;
        let made = ManuallyDrop::new(self.make()?);
        self.write(&made, second.as_ref())?;
        if self.flags.time_report {
            let table = format!("llvm-spirv: {}: {}\n", self.input, time_report::table(&made.timings, start.elapsed()));
            files::write_all(&[(&Place::StandardError, &table.into_bytes())])?;
        }
        Ok(())
    }

    fn make(&self) -> Result<Made, Failure> {
        let input =
            ManuallyDrop::new(self.input.read().map_err(|error| format!("{}: cannot read it: {error}", self.input))?);
        let mut job = self.job.clone();
        job.jobs = job.jobs.or(Some(llvm_spirv::worthwhile_jobs(input.len())));
        job.cap_memory(input.len());
        // What is logged before a guess is confirmed would be lost. The library returns its warnings, and logs only details.
        if job.jobs.is_some_and(|jobs| jobs.get() > 1) && log::max_level() <= log::Level::Warn {
            job.speculate = Some(platform::speculate);
        }
        let (outcome, done) = (job.run(&input), Instant::now());
        let has_guessed = platform::confirm();
        let mut made = outcome.map_err(|error| Failure::Library(Some(self.input.clone()), error))?;
        made.timings.stages.extend(has_guessed.then(|| ("wait for checks", done.elapsed())));
        messages::show_warnings(Some(&self.input), &made.warnings);
        Ok(made)
    }

    fn write(&self, made: &Made, second: Option<&Place>) -> Result<(), String> {
        let (module, flags): ((_, &dyn Contents), _) = ((&self.output, &made.output), &self.flags.report);
        let Some(place) = second else { return files::write_all(&[module]) };
        match made {
            Made { specialized: Some(spirv), .. } => files::write_all(&[(place, spirv), module]),
            Made { reflection, .. } if self.flags.reflection.is_some() => {
                let reflection = reflection.as_ref().ok_or_else(|| format!("{}: {NO_REFLECTION}", self.input))?;
                files::write_all(&[(place, &reflection.to_json().into_bytes()), module])
            }
            Made { annotation_report: Some(report), .. } if flags.annotation_report_merge => {
                let whole = WholeDesign::open(place, &self.input, report.clone())?;
                let (parts_place, parts) = &whole.parts_file;
                files::write_all(&[(parts_place, parts), (place, &flags.render(&whole.report, place)), module])
            }
            Made { annotation_report: Some(report), .. } => {
                files::write_all(&[(place, &flags.render(report, place)), module])
            }
            _ => files::write_all(&[module]),
        }
    }

    /// Where the report, the reflection or the specialised module goes. This also checks that no output would overwrite another of the task's files.
    fn second_output(&self) -> Result<Option<Place>, String> {
        let (flags, output) = (self.flags, &self.output);
        let (name, path) = match self.job.reverse {
            true => ("specialised module", &flags.fnvar_spv_out),
            false if flags.reflection.is_some() => ("reflection", &flags.reflection),
            false => ("report", &flags.report.annotation_report),
        };
        let second = path.as_deref().map(|path| match Place::output(path) {
            Place::StandardOutput if *output == Place::StandardOutput && !self.job.reverse => Place::StandardError,
            place => place,
        });
        if let Some(clash) = second.iter().chain([output]).find(|place| place.is_same_file(&self.input)) {
            return Err(format!("{clash}: writing it would replace the input"));
        }
        if self.job.reverse && self.job.text && self.would_replace_source() {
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
}
