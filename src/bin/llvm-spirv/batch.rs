//! Translates many inputs in one run. Each input gets its own process, so a crash or a leak cannot affect the others.

use std::collections::HashMap;
use std::io::{self, IsTerminal, Write};
use std::num::NonZero;

use crate::files::Place;
use crate::flags::Flags;
use crate::job::Job;
use crate::messages::Failure;
use crate::process;

/// Clears a terminal's line from the cursor on.
pub const CLEAR_LINE: &str = "\x1b[K";

pub fn shows_progress(flags: &Flags) -> bool {
    flags.inputs.len() > 1 && io::stderr().is_terminal()
}

pub fn run(flags: &Flags) -> Result<(), Failure> {
    flags.options().and(flags.reverse_options())?;
    let jobs = plan(flags)?;
    let width = flags.jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZero::get);
    let (mut waiting, mut running, mut failures) = (jobs.iter(), HashMap::new(), 0);
    let system_fault = |error: io::Error| format!("cannot run a process for each input: {error}");
    for done in 0..jobs.len() {
        for job in waiting.by_ref().take(width - running.len()) {
            let work = || job.run().inspect_err(Failure::show).is_ok();
            running.insert(process::fork(work).map_err(system_fault)?, job);
        }
        show(flags, &format!("{done} of {} inputs", jobs.len()));
        // A shell that started this program with `exec` may have left it other children, which are ignored.
        let (job, status) = loop {
            let (child, status) = process::wait().map_err(system_fault)?;
            if let Some(job) = running.remove(&child) {
                break (job, status);
            }
        };
        if let Some(signal) = status.terminating_signal() {
            log::error!("{}: its process was ended by signal {signal}", job.input);
        }
        failures += usize::from(status.exit_status() != Some(0));
    }
    show(flags, "");
    if failures == 0 { Ok(()) } else { Err(format!("{failures} of {} inputs failed", jobs.len()).into()) }
}

/// Shows the progress, and leaves the cursor at the start of the line so that the next message overwrites it.
fn show(flags: &Flags, progress: &str) {
    if shows_progress(flags) {
        let _ = io::stderr().write_all(format!("{CLEAR_LINE}{progress}\r").as_bytes());
    }
}

/// Makes a job for each input. Rejects flags that do not work with many inputs, before any job starts.
fn plan(flags: &Flags) -> Result<Vec<Job<'_>>, String> {
    let for_one = [
        (
            "--annotation-report without --annotation-report-merge",
            flags.report.annotation_report.is_some() && !flags.report.annotation_report_merge,
        ),
        ("--reflection", flags.reflection.is_some()),
        ("--fnvar-spv-out", flags.variants.fnvar_spv_out.is_some()),
        ("--spec-const-info", flags.spec_const_info),
        ("--spirv-print-report", flags.tools.spirv_print_report),
    ];
    if let Some((flag, _)) = for_one.into_iter().find(|flag| flag.1) {
        return Err(format!("{flag} takes one input"));
    }
    if let Some(path) = flags.output.as_ref().filter(|path| !path.is_dir()) {
        return Err(format!("{}: with several inputs, -o must name a directory", path.display()));
    }

    let mut jobs = Vec::from_iter(flags.inputs.iter().map(|path| Job::new(flags, path)));
    let mut owners = HashMap::<_, _>::from_iter(jobs.iter().filter_map(|job| Some((job.input.regular_file()?, None))));
    for job in &jobs {
        if job.input == Place::StandardInput {
            return Err("standard input cannot be one of several inputs".to_owned());
        }
        match job.output.regular_file().and_then(|path| owners.insert(path, Some(&job.input))) {
            Some(Some(other)) => {
                return Err(format!("{}: both {other} and {} would be written there", job.output, job.input));
            }
            Some(None) => return Err(format!("{}: writing it would replace an input", job.output)),
            None => {}
        }
    }
    jobs.iter_mut().for_each(|job| job.threads = Some(NonZero::<usize>::MIN));
    Ok(jobs)
}
