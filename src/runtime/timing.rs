//! Where a translation's time went.

use std::time::{Duration, Instant};

/// The time that each stage took, on the clock on the wall. Which stages there are may change between releases.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Timings {
    /// By their names, in the order that they began in.
    pub stages: Vec<(&'static str, Duration)>,
    /// How many threads shared the work. The times are those of the calling one.
    pub threads: usize,
}

#[derive(Clone)]
pub(crate) struct Stopwatch {
    since: Instant,
    stages: indexmap::IndexMap<&'static str, Duration>,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { since: Instant::now(), stages: Default::default() }
    }

    /// Puts the time since the last lap down to a stage.
    pub fn lap(&mut self, stage: &'static str) {
        let now = Instant::now();
        *self.stages.entry(stage).or_default() += now - std::mem::replace(&mut self.since, now);
    }

    pub fn timings(&self, threads: usize) -> Timings {
        Timings { stages: self.stages.iter().map(|(&stage, &time)| (stage, time)).collect(), threads }
    }
}
