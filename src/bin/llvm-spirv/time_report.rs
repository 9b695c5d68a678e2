//! The table of `--time-report`.

use std::time::Duration;

use llvm_spirv::Timings;

/// Formats the timings. The part of `total` that the library has not measured is shown as the program's own time.
pub fn table(timings: &Timings, total: Duration) -> String {
    let rest = total.saturating_sub(timings.stages.iter().map(|stage| stage.1).sum());
    let heading =
        format!("time report, with {} thread{}", timings.threads.max(1), if timings.threads > 1 { "s" } else { "" });
    let rows = timings.stages.iter().copied().chain([("input and output", rest), ("total", total)]);
    rows.fold(heading, |table, (stage, time)| {
        let (milliseconds, percent) = (time.as_secs_f64() * 1e3, time.div_duration_f64(total) * 1e2);
        format!("{table}\n  {stage:<18}{milliseconds:9.2} ms{percent:5.0}%")
    })
}
