//! Translates many inputs in one run. Each input gets its own process, so a crash or a leak cannot affect the others.

use std::collections::HashMap;
use std::io::{self, IsTerminal, Write};
use std::num::NonZero;

use platform::{Copies, Ending};

use crate::files::Place;
use crate::flags::Flags;
use crate::messages::Failure;
use crate::task::Task;

/// Clears a terminal's line from the cursor on.
pub const CLEAR_LINE: &str = "\x1b[K";

pub fn shows_progress(flags: &Flags) -> bool {
    flags.inputs.len() > 1 && io::stderr().is_terminal()
}

pub fn run(flags: &Flags) -> Result<(), Failure> {
    let tasks = plan(flags)?;
    let width = flags.job.jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZero::get);
    let (mut waiting, mut copies, mut failures) = (tasks.iter().enumerate(), Copies::default(), 0);
    let system_fault = |error: io::Error| format!("cannot run a process for each input: {error}");
    for done in 0..tasks.len() {
        for (number, task) in waiting.by_ref().take(if done == 0 { width } else { 1 }) {
            #[expect(unsafe_code, reason = "only the copies translate, so this process has one thread")]
            unsafe { copies.start(number, || task.run().inspect_err(Failure::show).is_ok()) }.map_err(system_fault)?;
        }
        show(flags, &format!("{done} of {} inputs", tasks.len()));
        let (number, ending) = copies.wait().map_err(system_fault)?;
        if let Ending::Signal(signal) = ending {
            log::error!("{}: its process was ended by signal {signal}", tasks[number].input);
        }
        failures += usize::from(ending != Ending::Success);
    }
    show(flags, "");
    if failures == 0 { Ok(()) } else { Err(format!("{failures} of {} inputs failed", tasks.len()).into()) }
}

/// Shows the progress, and leaves the cursor at the start of the line so that the next message overwrites it.
fn show(flags: &Flags, progress: &str) {
    if shows_progress(flags) {
        let _ = io::stderr().write_all(format!("{CLEAR_LINE}{progress}\r").as_bytes());
    }
}

/// Makes a task for each input. Rejects flags that do not work with many inputs, before any task starts.
fn plan(flags: &Flags) -> Result<Vec<Task<'_>>, String> {
    let for_one = [
        (
            "--annotation-report without --annotation-report-merge",
            flags.report.annotation_report.is_some() && !flags.report.annotation_report_merge,
        ),
        ("--reflection", flags.reflection.is_some()),
        ("--fnvar-spv-out", flags.fnvar_spv_out.is_some()),
        ("--spec-const-info or --spirv-print-report", flags.job.describes()),
    ];
    if let Some((flag, _)) = for_one.into_iter().find(|flag| flag.1) {
        return Err(format!("{flag} takes one input"));
    }
    if let Some(path) = flags.output.as_ref().filter(|path| !path.is_dir()) {
        return Err(format!("{}: with several inputs, -o must name a directory", path.display()));
    }

    let mut tasks = Vec::from_iter(flags.inputs.iter().map(|path| Task::new(flags, path)));
    let mut owners =
        HashMap::<_, _>::from_iter(tasks.iter().filter_map(|task| Some((task.input.regular_file()?, None))));
    for task in &tasks {
        if task.input == Place::StandardInput {
            return Err("standard input cannot be one of several inputs".to_owned());
        }
        match task.output.regular_file().and_then(|path| owners.insert(path, Some(&task.input))) {
            Some(Some(other)) => {
                return Err(format!("{}: both {other} and {} would be written there", task.output, task.input));
            }
            Some(None) => return Err(format!("{}: writing it would replace an input", task.output)),
            None => {}
        }
    }
    tasks.iter_mut().for_each(|task| task.job.jobs = Some(NonZero::<usize>::MIN));
    Ok(tasks)
}
