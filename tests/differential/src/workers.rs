//! Spreading seeds over threads.

use std::ops::Range;
use std::sync::{Mutex, mpsc};
use std::thread;

/// Gives `work` the seeds, `step` at a time, on `threads` threads. `receive` gets each result on the calling thread.
pub fn share<T: Send>(
    seeds: Range<u64>,
    step: usize,
    threads: usize,
    work: impl Fn(Range<u64>) -> T + Sync,
    receive: impl FnMut(T),
) {
    let parts =
        Mutex::new(seeds.clone().step_by(step).map(|start| start..seeds.end.min(start.saturating_add(step as u64))));
    let next_part = || parts.lock().unwrap().next();
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        for sender in vec![sender; threads] {
            let (next_part, work) = (&next_part, &work);
            scope.spawn(move || while next_part().is_some_and(|part| sender.send(work(part)).is_ok()) {});
        }
        results.into_iter().for_each(receive);
    });
}
