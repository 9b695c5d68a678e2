//! Judges many calls with few processes, and finds the call that is to blame when a whole module fails.

use std::collections::BTreeMap;

use regex::Regex;

use crate::calls::Call;

/// What is wrong with each call that fails, by the call's name.
#[derive(Default)]
pub struct Faults(BTreeMap<String, Vec<String>>);

impl Faults {
    pub fn add(&mut self, call: &Call, message: impl AsRef<str>) {
        self.0.entry(call.name.clone()).or_default().push(format!("{}: {}", call.symbol, message.as_ref()));
    }

    pub fn extend(&mut self, other: Self) {
        other.0.into_iter().for_each(|(name, faults)| self.0.entry(name).or_default().extend(faults));
    }

    /// Fails the test with the first faults of each name.
    pub fn assert_none(&self) {
        let report =
            self.0.values().map(|all| format!("{} ({} in all)\n", all[..all.len().min(2)].join("\n"), all.len()));
        assert!(self.0.is_empty(), "{} names have faults:\n{}", self.0.len(), String::from_iter(report));
    }
}

/// Whether `SWEEP_ONLY` narrows the sweep. Its counts then say nothing.
pub fn is_narrowed() -> bool {
    std::env::var_os("SWEEP_ONLY").is_some()
}

/// The calls that `SWEEP_ONLY` selects, with those of one name side by side.
pub fn selected(mut calls: Vec<Call>) -> Vec<Call> {
    let only = Regex::new(&std::env::var("SWEEP_ONLY").unwrap_or_default()).unwrap();
    calls.retain(|call| only.is_match(&call.name));
    calls.sort_by(|a, b| a.name.cmp(&b.name));
    calls
}

/// The extensions to allow, each with its calls: all of them, and then with untyped pointers those that pass a pointer.
pub fn with_each_kind_of_pointer(calls: Vec<Call>) -> [(&'static str, Vec<Call>); 2] {
    let passes_pointer = |call: &&Call| call.arguments.iter().any(|argument| argument.ty.contains("ptr"));
    let untyped = calls.iter().filter(passes_pointer).cloned().collect();
    let typed = calls.into_iter().filter(|call| !call.name.starts_with("Untyped")).collect();
    [
        ("+all,+SPV_INTEL_masked_gather_scatter", typed),
        ("+all,+SPV_INTEL_masked_gather_scatter,+SPV_KHR_untyped_pointers", untyped),
    ]
}

/// Runs `judge` on batches of calls. It adds the faults of single calls, and gives an error if their module fails.
pub fn judge_all(calls: &[Call], mut judge: impl FnMut(&[Call], &mut Faults) -> Result<(), String>) -> Faults {
    const BATCH: usize = 1000;
    let mut faults = Faults::default();
    let mut pending = Vec::from_iter(calls.chunks(BATCH).rev());
    while let Some(mut batch) = pending.pop() {
        let Err(mut error) = judge(batch, &mut faults) else { continue };
        let names = Vec::from_iter(batch.chunk_by(|a, b| a.name == b.name));
        if names.len() > 1 {
            let (first, second) = batch.split_at(names[..names.len() / 2].iter().map(|name| name.len()).sum());
            pending.extend([second, first]);
            continue;
        }
        // One culprit for each name is enough, and keeps a failing sweep short.
        while batch.len() > 1 {
            let (first, second) = batch.split_at(batch.len() / 2);
            let failing = |half| Some((half, judge(half, &mut Faults::default()).err()?));
            let Some(narrower) = [first, second].into_iter().find_map(failing) else { break };
            (batch, error) = narrower;
        }
        faults.add(&batch[0], error);
    }
    faults
}
