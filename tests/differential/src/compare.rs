//! Runs programs on each leg, and compares their outputs with the oracle's.

use std::ops::Range;
use std::slice;

use judges::{Builtins, Llvm, Pocl};

use crate::generate::{Features, generate};
use crate::legs::{Device, Driver, Forward, Host, Leg, Outcome, Reverse, Stage, only_together};
use crate::program::{Batch, Difference, Program};
use crate::report::{Class, Failure, Finding, Report};
use crate::translator::Translator;
use crate::workers::share;

/// Checks that generated programs compute the same everywhere.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// The oracle.
    pub llvm: Llvm,
    /// What is tested. With none, LLVM is compared with itself, which tests the generator.
    pub routes: Vec<Route>,
    /// What the programs may contain.
    pub features: Features,
    /// How many programs share a module.
    pub batch_size: usize,
    /// How many batches run at once.
    pub threads: usize,
}

/// A way through the translator. The driver and the validator must be those for the programs' flavour.
#[derive(Clone, Debug)]
pub enum Route {
    /// The SPIR-V runs on the driver. This makes two legs, before and after `opt -O2`.
    Device(Translator, Driver),
    /// A kernel's SPIR-V is translated back, and runs on the host. This makes the same two legs.
    Reverse(Translator, Builtins),
    /// The SPIR-V is translated back, optimised and translated again, and that runs on the driver.
    RoundTrip(Translator, Driver),
}

impl Route {
    fn legs(&self, llvm: Llvm) -> Vec<Box<dyn Leg + '_>> {
        let stages: &[_] = if matches!(self, Self::RoundTrip(..)) {
            &[Stage::RoundTrip]
        } else {
            &[Stage::BeforeOpt, Stage::AfterOpt]
        };
        stages.iter().map(|&stage| self.leg(llvm, stage)).collect()
    }

    fn leg(&self, llvm: Llvm, stage: Stage) -> Box<dyn Leg + '_> {
        let forward = |translator| Forward { llvm, translator, stage };
        match self {
            Self::Device(translator, driver) | Self::RoundTrip(translator, driver) => {
                Box::new(Device { forward: forward(translator), driver: driver.clone() })
            }
            Self::Reverse(translator, builtins) => Box::new(Reverse { forward: forward(translator), builtins }),
        }
    }
}

/// A program, the oracle's output for it, and what is found so far.
struct Trial<'a> {
    program: &'a Program,
    expected: Vec<u8>,
    findings: Vec<Finding>,
}

impl Trial<'_> {
    fn difference(&self, found: &[u8]) -> Option<Difference> {
        self.program.difference(&self.expected, found)
    }

    fn record(&mut self, leg: &dyn Leg, failure: Failure) {
        let batch = Batch(slice::from_ref(&self.program));
        let module = batch.case(leg.source(batch).ok().as_deref(), &self.expected);
        self.findings.push(Finding { seed: self.program.seed, leg: leg.name(), failure, module });
    }

    /// Sets aside each crash of PoCL's compiler on SPIR-V that gives the right output by the `reverse` route.
    fn blame_compiler(&mut self, llvm: Llvm, reverse: &Route) {
        for Finding { leg, failure, .. } in &mut self.findings {
            if failure.class == Class::Driver
                && failure.message.starts_with(Pocl::COMPILER_CRASH)
                && let Some(stage) = Stage::ALL.into_iter().find(|stage| stage.name() == *leg)
                && reverse.leg(llvm, stage).run(&[self.program]).remove(0).is_ok_and(|found| found == self.expected)
            {
                *failure = Failure::new(Class::SetAside, &format!("right on the host: {}", failure.message));
            }
        }
    }
}

impl Comparison {
    /// Tries each seed, and tells `found` of each fault and each program set aside as they come.
    pub fn run(&self, seeds: Range<u64>, mut found: impl FnMut(&Finding)) -> Report {
        let mut report = Report::default();
        let receive = |seeds: Vec<Vec<Finding>>| {
            for findings in seeds {
                findings.iter().for_each(&mut found);
                report.count(&findings);
            }
        };
        share(seeds, self.batch_size, self.threads, |part| self.try_batch(part), receive);
        report
    }

    fn legs(&self) -> Vec<Box<dyn Leg + '_>> {
        let llvm = self.llvm;
        if self.routes.is_empty() {
            return vec![Box::new(Host::Optimised(llvm)), Box::new(Host::Folded(llvm))];
        }
        self.routes.iter().flat_map(|route| route.legs(llvm)).collect()
    }

    /// The findings of each seed.
    fn try_batch(&self, seeds: Range<u64>) -> Vec<Vec<Finding>> {
        let programs: Vec<_> = seeds.map(|seed| generate(seed, self.features)).collect();
        let programs: Vec<_> = programs.iter().collect();
        let oracle = Host::Plain(self.llvm);
        let outcomes = oracle.run(&programs);
        let start = |(&program, outcome): (_, Outcome)| {
            let mut trial = Trial { program, expected: outcome.clone().unwrap_or_default(), findings: Vec::new() };
            if let Err(failure) = outcome {
                trial.record(&oracle, failure);
            }
            trial
        };
        let mut trials: Vec<_> = programs.iter().zip(outcomes).map(start).collect();
        for leg in self.legs() {
            let mut judged: Vec<_> = trials.iter_mut().filter(|trial| !trial.expected.is_empty()).collect();
            self.try_leg(&*leg, &mut judged);
            blame_driver(&*leg, &mut judged);
        }
        if let Some(reverse) = self.routes.iter().find(|route| matches!(route, Route::Reverse(..))) {
            trials.iter_mut().for_each(|trial| trial.blame_compiler(self.llvm, reverse));
        }
        trials.into_iter().map(|trial| trial.findings).collect()
    }

    fn try_leg(&self, leg: &dyn Leg, trials: &mut [&mut Trial]) {
        let programs: Vec<_> = trials.iter().map(|trial| trial.program).collect();
        let mut suspects = Vec::new();
        for (trial, outcome) in trials.iter_mut().zip(leg.run(&programs)) {
            match outcome.map(|found| trial.difference(&found)) {
                Ok(None) => {}
                Ok(Some(difference)) => match self.doubt(leg, trial, &difference) {
                    Some(doubt) => trial.record(leg, Failure::new(Class::SetAside, &doubt)),
                    None => suspects.push((trial, difference)),
                },
                Err(failure) => trial.record(leg, failure),
            }
        }
        // A wrong store in one program can spoil the output of another.
        let alone = leg.run_apart(&suspects.iter().map(|(trial, _)| trial.program).collect::<Vec<_>>());
        for ((trial, in_batch), outcome) in suspects.into_iter().zip(alone) {
            let mismatch = |difference: Difference| Failure::new(Class::Mismatch, &difference.description);
            let failure = match outcome.map(|found| trial.difference(&found)) {
                Ok(None) => only_together(mismatch(in_batch), &programs),
                Ok(Some(difference)) => mismatch(difference),
                Err(failure) => failure,
            };
            trial.record(leg, failure);
        }
    }

    /// A reason to blame LLVM for the `difference` that `leg` shows, from the host's other opinions on that slot.
    fn doubt(&self, leg: &dyn Leg, trial: &Trial, difference: &Difference) -> Option<String> {
        let others = [Host::Optimised(self.llvm), Host::Folded(self.llvm)];
        let mut others = others.iter().filter(|other| other.name() != leg.name());
        let dissenter = others.find(|other| {
            let bytes = &difference.bytes;
            other
                .run(&[trial.program])
                .remove(0)
                .is_ok_and(|found| found[bytes.clone()] != trial.expected[bytes.clone()])
        });
        match (self.routes.as_slice(), dissenter) {
            ([_, ..], Some(other)) => Some(format!("{} differs too: {}", other.name(), difference.description)),
            // Undefined behaviour, or a wrong oracle, shows on both legs. One alone has a fault of its own.
            ([], None) => Some(format!("no other leg differs: {}", difference.description)),
            _ => None,
        }
    }
}

/// Sets aside each failure of `leg` that goes away, alone and in the batch, without the driver's faulty passes.
fn blame_driver(leg: &dyn Leg, trials: &mut [&mut Trial]) {
    let is_open = |finding: &Finding| {
        finding.leg == leg.name() && matches!(finding.failure.class, Class::Driver | Class::Mismatch)
    };
    let has_failed = |trial: &Trial| trial.findings.last().is_some_and(is_open);
    let Some(careful) = leg.without_faulty_passes().filter(|_| trials.iter().any(|trial| has_failed(trial))) else {
        return;
    };
    let together = careful.run(&trials.iter().map(|trial| trial.program).collect::<Vec<_>>());
    for (trial, in_batch) in trials.iter_mut().zip(together).filter(|(trial, _)| has_failed(trial)) {
        let is_right = |outcome: Outcome| outcome.is_ok_and(|found| found == trial.expected);
        if is_right(in_batch)
            && is_right(careful.run(&[trial.program]).remove(0))
            && let Some(Finding { failure, .. }) = trial.findings.last_mut()
        {
            let message = format!("right without the driver's faulty passes: {}: {}", failure.class, failure.message);
            *failure = Failure::new(Class::SetAside, &message);
        }
    }
}
