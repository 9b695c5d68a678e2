//! Runs a translation on one thread or on many, with the same result.
//!
//! # The problem
//!
//! An LLVM context can be used by one thread only, and loading and verifying bodies takes most of a translation's time.
//! Yet the output, the warnings and the first error must not depend on the number of threads.
//!
//! # The method
//!
//! Every thread opens the bitcode in a context of its own, which reads only the symbols, and runs the same function on
//! a [`Worker`]. That function is a series of *steps*, of three kinds:
//!
//! - [`Worker::on_symbols`]: every worker does the same work on its own copy of the symbols.
//! - [`Worker::on_bodies`] and [`Worker::on_tasks`]: each worker does the part that concerns its own bodies. In the
//!   first such step, a worker takes the next body that no other has, loads it and works on it, until none is left.
//!   Each further thread starts with one of the [largest](largest_bodies).
//! - [`Worker::exchange`]: the workers wait for each other, and each learns what the others have found.
//!
//! ```text
//! worker 0: symbols | @f, @h     | exchange | plan | write @f, @h     \
//! worker 1: symbols | @g, @i, @j | exchange | plan | write @g, @i, @j  > link in the order @f @g @h @i @j
//! ```
//!
//! Each warning and each error is tagged with its [`Turn`]: the step, and the position of the body. One thread would
//! meet them in the order of their turns, so they are sorted by it, and the error with the earliest turn is the one
//! reported.
//!
//! One thread is the same code with one worker. So is a module that is text, that the caller has read, or that some
//! pass needs whole: its bodies are all loaded, and are all that worker's.

mod team;
mod worker;

use std::cmp::Reverse;
use std::thread;

use self::team::Team;
pub use self::worker::Worker;
use self::worker::{Outcome, Turn};
use crate::diagnostic::{Result, Warning};
use crate::llvm::{Module, Owned, nesting};
use crate::options::Options;
use crate::runtime::guard::guarded;
use crate::runtime::stack::Stack;
use crate::runtime::timing::Stopwatch;

/// The file that a module comes from. Further threads open it for themselves.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub bytes: &'a [u8],
    /// The stack that reading it needs.
    pub stack: Stack,
}

/// Runs `work` on as many workers as the options ask for. `module` serves the calling thread, which `watch` times.
///
/// Returns the result of each worker, that of the calling thread first, and the warnings of all.
pub fn run<T: Send + 'static>(
    module: Module,
    source: Option<Source>,
    options: &Options,
    watch: &mut Stopwatch,
    work: impl Fn(&mut Worker) -> Result<T> + Sync,
) -> Result<(Vec<T>, Vec<Warning>)> {
    let source = source.filter(|_| module.is_lazy());
    let first_bodies = source.zip(options.jobs).map(|(source, jobs)| largest_bodies(module, source, jobs.get() - 1));
    let first_bodies = first_bodies.unwrap_or_default();
    log::debug!("sharing the bodies among {} threads", first_bodies.len() + 1);
    let (team, work) = (&Team::new(&first_bodies), &work);
    let outcomes = thread::scope(|scope| {
        let mut threads = Vec::new();
        for (body, source) in first_bodies.into_iter().filter_map(|body| Some((body, source?))) {
            let thread = thread::Builder::new().stack_size(source.stack.bytes());
            match thread.spawn_scoped(scope, move || run_apart(source, team, body, options, work)) {
                Ok(thread) => threads.push(thread),
                // The system has no room for another thread.
                Err(_) => team.shrink(body),
            }
        }
        let own = Worker::run(module, team, None, watch, work);
        let others = threads.into_iter().map(|thread| thread.join().expect("a worker catches its own panics"));
        Vec::from_iter([own].into_iter().chain(others))
    });
    if team.is_shared {
        watch.lap("wait");
    }
    merge(outcomes)
}

/// The positions of at most `count` bodies, the largest, for the further threads to start with. One body is left over.
///
/// A large body that was taken last would keep all other threads waiting. The calling thread takes bodies only in their
/// order, so each body before one that fails is still worked on.
fn largest_bodies(module: Module, source: Source, count: usize) -> Vec<usize> {
    let bodies = if count == 0 { 0 } else { module.definitions().count() };
    if bodies < 2 {
        return Vec::new();
    }
    let (sizes, mut positions) = (nesting::body_sizes(source.bytes, bodies), Vec::from_iter(0..bodies));
    positions.sort_by_key(|&position| Reverse(sizes[position]));
    positions.truncate(count.min(bodies - 1));
    positions
}

/// The life of a further thread.
fn run_apart<T: 'static>(
    source: Source,
    team: &Team,
    first_body: usize,
    options: &Options,
    work: impl Fn(&mut Worker) -> Result<T>,
) -> Outcome<T> {
    match guarded(|| Owned::open(source.bytes)) {
        Ok(owned) => {
            let outcome = Worker::run(owned.module(), team, Some(first_body), &mut Stopwatch::start(), work);
            owned.dispose(options.skip_teardown);
            outcome
        }
        Err(error) => {
            team.fail();
            Outcome { result: Err((Turn::default(), error)), warnings: Vec::new() }
        }
    }
}

/// Puts the workers' warnings and errors in the order in which one thread would have met them.
fn merge<T>(outcomes: Vec<Outcome<T>>) -> Result<(Vec<T>, Vec<Warning>)> {
    let (mut results, mut errors, mut warnings) = (Vec::new(), Vec::new(), Vec::new());
    for outcome in outcomes {
        warnings.extend(outcome.warnings);
        match outcome.result {
            Ok(result) => results.push(result),
            Err(error) => errors.push(error),
        }
    }
    let first_error = errors.into_iter().min_by_key(|&(turn, _)| turn);
    warnings.retain(|(turn, _)| first_error.as_ref().is_none_or(|(last, _)| turn <= last));
    warnings.sort_by_key(|&(turn, _)| turn);
    let warnings = warnings.into_iter().map(|(_, warning)| warning).collect();
    match first_error {
        Some((_, error)) => Err(error.after(warnings)),
        None => Ok((results, warnings)),
    }
}
