//! What a run finds.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

/// A kind of outcome other than success.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    /// The translator declines a program that it must accept.
    Refusal,
    /// The translator panics, dies, hangs, or reports an internal error.
    Crash,
    /// spirv-val rejects the translator's SPIR-V, or LLVM the IR that comes back.
    Invalid,
    /// The IR that comes back calls a function that the host has no definition of.
    Undefined,
    /// PoCL, lavapipe or `lli` cannot build a valid module, or dies or hangs in running it.
    Driver,
    /// The output is not the oracle's.
    Mismatch,
    /// LLVM fails on the program or disagrees with itself about it, or a known fault of PoCL shows. This is no fault.
    SetAside,
}

impl Display for Class {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Refusal => "refusal",
            Self::Crash => "crash",
            Self::Invalid => "invalid module",
            Self::Undefined => "undefined built-in",
            Self::Driver => "driver failure",
            Self::Mismatch => "mismatch",
            Self::SetAside => "set aside",
        })
    }
}

/// Parts of the lines that LLVM's programs print whatever is wrong.
const NOISE: &[&str] = &["failed to create target machine", "PLEASE submit", "Stack dump", "Program arguments"];

/// Why a module gave no output, or a wrong one.
#[derive(Clone, Debug)]
pub struct Failure {
    /// Its kind.
    pub class: Class,
    /// On one line.
    pub message: String,
}

impl Failure {
    /// Keeps the start of a program's `message`.
    pub(crate) fn new(class: Class, message: &str) -> Self {
        let is_news = |line: &&str| !line.is_empty() && !NOISE.iter().any(|noise| line.contains(noise));
        let lines: Vec<_> = message.lines().map(str::trim).filter(is_news).take(4).collect();
        Self { class, message: lines.join(" ").chars().take(500).collect() }
    }
}

/// A failure of one seed.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The seed.
    pub seed: u64,
    /// The way that it was run.
    pub leg: &'static str,
    /// What went wrong.
    pub failure: Failure,
    /// The module that shows it, as the text of a `.ll` file.
    pub module: String,
}

impl Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "seed {}: {} ({}): {}", self.seed, self.failure.class, self.leg, self.failure.message)
    }
}

/// The tally of a run. It prints as a few lines.
#[derive(Debug, Default)]
pub struct Report {
    seeds: usize,
    passed: usize,
    irreducible: usize,
    findings: BTreeMap<(Class, &'static str), usize>,
    /// The refusals that are allowed, by their wording.
    refusals: BTreeMap<String, usize>,
}

impl Report {
    /// Counts a seed, which has passed if nothing was found.
    pub(crate) fn count(&mut self, findings: &[Finding]) {
        self.seeds += 1;
        self.passed += usize::from(findings.is_empty());
        for finding in findings {
            *self.findings.entry((finding.failure.class, finding.leg)).or_default() += 1;
        }
    }

    pub(crate) fn count_clear_refusal(&mut self, kind: String) {
        self.seeds += 1;
        *self.refusals.entry(kind).or_default() += 1;
    }

    pub(crate) fn count_irreducible(&mut self, is_irreducible: bool) {
        self.irreducible += usize::from(is_irreducible);
    }

    /// The number of seeds with a loop that has several entries.
    pub fn irreducible(&self) -> usize {
        self.irreducible
    }

    /// The number of faults.
    pub fn faults(&self) -> usize {
        self.findings.iter().filter(|((class, _), _)| *class != Class::SetAside).map(|(_, count)| count).sum()
    }

    /// The number of seeds that were neither refused, nor set aside, nor at fault.
    pub fn passed(&self) -> usize {
        self.passed
    }
}

impl Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} seeds, {} passed, {} faults", self.seeds, self.passed, self.faults())?;
        if self.irreducible > 0 {
            write!(out, ", {} irreducible", self.irreducible)?;
        }
        for ((class, leg), count) in &self.findings {
            write!(out, "\n{count:7} {class} ({leg})")?;
        }
        for (kind, count) in &self.refusals {
            write!(out, "\n{count:7} clearly refused: {kind}")?;
        }
        Ok(())
    }
}
